package story

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// cardPlayed notes what later events of movement leave unsaid: whom a move is about, and which cards changed a range.
func (n *narrator) cardPlayed(e sim.Event) {
	switch skill := n.speaker.Scenario.Skills[e.Skill]; {
	case skill.Action == components.ActionMove:
		n.aims[e.Source] = e.Target
		n.cast.of(e.Source).stall.moves++
	case skill.Steps != 0:
		n.footwork[e.Source] = append(n.footwork[e.Source], e.Skill)
	}
}

func (n *narrator) move(e sim.Event) {
	behavior := n.speaker.Scenario.Skills[e.Skill].Behavior
	for _, slot := range n.battle.SlotsOf(e.Source) {
		if slot.ID == e.Slot {
			behavior = slot.Settings.Behavior
		}
	}
	step := move{mover: e.Source, target: n.aims[e.Source], gait: closing}
	n.cast.of(e.Source).stall, n.moves.ends[e.Source] = stall{}, e.To
	switch {
	case behavior == components.BehaviorAway:
		step.gait = backing
	case step.target == 0:
		step.gait = marching
	}
	if len(n.moves.all) == 0 {
		n.movesAt = len(n.lines)
	}
	n.moves.add(step)
}

// halt tells of a move that a zone of control ended short, on its way to someone else.
func (n *narrator) halt(move sim.Event) string {
	skill, mover := n.speaker.Scenario.Skills[move.Skill], n.cast.of(move.Source)
	if skill.IgnoresZones || move.From.Distance(move.To) >= skill.Distance || n.cast.of(n.aims[mover.ID]).At.Distance(move.To) == 1 {
		return ""
	}
	for _, other := range n.cast.present {
		if other.Team != mover.Team && other.At.Distance(move.To) == 1 && hasZone(n.speaker.Scenario, other) {
			return fmt.Sprintf("%s stops in %s's zone of control", n.cast.name(mover.ID), n.cast.name(other.ID))
		}
	}
	return ""
}

// rangeChanged credits the change to the cards that pulled its way.
func (n *narrator) rangeChanged(e sim.Event) string {
	ladder := components.Ladder()
	closer := slices.Index(ladder, e.Range) < slices.Index(ladder, e.PreviousRange)
	var cards []string
	pulled := map[components.CharacterID]bool{}
	for _, id := range []components.CharacterID{e.Source, e.Target} {
		for _, skill := range n.footwork[id] {
			if n.speaker.Scenario.Skills[skill].Steps < 0 == closer {
				pulled[id] = true
				if !slices.Contains(cards, n.speaker.Skill(skill)) {
					cards = append(cards, n.speaker.Skill(skill))
				}
			}
		}
	}
	first, second := n.cast.name(e.Source), n.cast.name(e.Target)
	if !pulled[e.Source] {
		first, second = second, first
	}
	var who string
	switch alone := len(pulled) == 1; {
	case alone && closer:
		who = first + " presses " + second
	case alone:
		who = first + " draws back from " + second
	case closer:
		who = first + " and " + second + " close"
	default:
		who = first + " and " + second + " part"
	}
	return fmt.Sprintf("%s to %s range (%s)", who, e.Range, wording.List(cards))
}
