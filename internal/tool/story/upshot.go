package story

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// upshot returns a clause for what an event came to, which only the rest of the tick shows.
func (n *narrator) upshot(e sim.Event, later []sim.Event) string {
	switch {
	case e.Type == sim.EventCast && n.cameToNothing(e, later):
		return ", to no effect"
	case e.Type == sim.EventGain || e.Type == sim.EventApply:
		return n.total(e, later)
	default:
		return ""
	}
}

// cameToNothing can tell only for a cast whose every effect has an event that names it.
func (n *narrator) cameToNothing(cast sim.Event, later []sim.Event) bool {
	skill := n.speaker.Scenario.Skills[cast.Skill]
	unnamed := slices.ContainsFunc(skill.Effects, func(effect content.Effect) bool { return effect.Leave || effect.Use != "" })
	if unnamed || skill.Applies != nil || skill.Leaves != "" || len(skill.Effects) == 0 {
		return false
	}
	return !slices.ContainsFunc(later, func(next sim.Event) bool {
		return next.Wave > cast.Wave && next.Skill == cast.Skill && (next.Source == cast.Source || next.Type == sim.EventSpawn)
	})
}

// total follows the tick's last gain of a resource, or of some stacks, with what they came to, since each has a limit.
// It leaves out that of a shield which has yet to take a blow.
func (n *narrator) total(e sim.Event, later []sim.Event) string {
	if slices.ContainsFunc(later, func(next sim.Event) bool {
		return next.Resource == e.Resource && next.Condition == e.Condition &&
			(next.Type == e.Type && next.Target == e.Target || next.Type == sim.EventAbsorb && next.Source == e.Target)
	}) {
		return ""
	}
	if amount, has := n.battle.ResourceOf(e.Target, e.Resource); has {
		return fmt.Sprintf(", ending on%s%v", unbroken, amount)
	}
	for stored := range n.battle.StoredConditionsOf(e.Target) {
		if stored.Condition == e.Condition && stored.Stacks > e.Stacks {
			return fmt.Sprintf(", ending on%s%d", unbroken, stored.Stacks)
		}
	}
	return ""
}
