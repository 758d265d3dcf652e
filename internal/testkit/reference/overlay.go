package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// overlays returns those of a character's manoeuvres that overlap an attack, in timeline order.
func overlays(someone *character, attack *card) []*content.Overlay {
	var found []*content.Overlay
	for _, held := range someone.cards {
		if held.skill.Overlay != nil && held.overlaps(attack) && attack.is(components.ActionAttack) {
			found = append(found, held.skill.Overlay)
		}
	}
	return found
}

// guardAgainst returns the defender's best overlapping guard, or nil.
func guardAgainst(attack *card, defender *character) *card {
	guards := keep(defender.cards, func(held *card) bool { return held.is(components.ActionGuard) && held.overlaps(attack) })
	if len(guards) == 0 {
		return nil
	}
	return lowest(guards, func(guard *card) components.Fixed { return -guard.skill.Defense })[0]
}
