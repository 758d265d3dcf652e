package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// meets returns those of a character's cards that share a beat with a blow, in timeline order.
func (s blow) meets(someone *character) []*card {
	if someone == nil {
		return nil
	}
	return keep(someone.cards, func(held *card) bool { return held.start < s.end && s.start < held.end })
}

func (s blow) overlays(someone *character) []*content.Overlay {
	var found []*content.Overlay
	for _, held := range s.meets(someone) {
		if held.skill.Overlay != nil {
			found = append(found, held.skill.Overlay)
		}
	}
	return found
}

// guard returns the victim's best guard against a blow, or nil.
func (s blow) guard() *card {
	guards := keep(s.meets(s.victim), func(held *card) bool { return held.is(components.ActionGuard) })
	if len(guards) == 0 {
		return nil
	}
	return lowest(guards, func(guard *card) components.Fixed { return -guard.skill.Defense })[0]
}
