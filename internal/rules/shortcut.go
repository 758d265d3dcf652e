package rules

import (
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Way is how Decision can try a slot on an empty timeline without the planner's checks.
type Way uint8

// The ways. All but the first are for a whole-tick skill that costs no stamina, and has no formula that is read as
// it is placed. They begin by checking its resources and its open triggers, if it has any.
const (
	ByPlanner Way = iota
	ByAim         // then only its aim can fail
	ByNearest     // then it passes, and locks the nearest enemy, unless it needs to see that one and can't
	ByStep        // then it passes, and takes one local step towards the nearest enemy
	ByRoute       // likewise, but the step is routed
)

// Shortcut is one slot of a list, ready for a chooser whose entry of List.ByDistance has it.
type Shortcut struct {
	Card     components.Card // but for its owner and its aim
	Timeline components.Timeline
	Slot     *Slot
	Cooldown uint16
	Way      Way
	Stage    vocabulary.Stage
	Guarded  bool // it costs a resource, or has an open trigger
	Sight    bool
	Nearby   bool // it fails unless someone close by passes its filter
}

// exactDistances is the furthest bound that List.ByDistance holds exactly.
const exactDistances = 14

func (b *Book) shortcut(slot *Slot, id int32) Shortcut {
	skill := slot.Skill
	shortcut := Shortcut{
		Card: components.Card{Slot: id, Skill: skill.Index, Wait: skill.TickCost}, Timeline: skill.Timeline, Slot: slot,
		Cooldown: skill.Cooldown, Stage: skill.Stage, Guarded: len(slot.Open)+len(skill.Cost) > 0, Sight: skill.Sight,
	}
	nearest := slot.Target == Enemy && slot.Criterion == Nearest && slot.Filter.Reads == 0 && !skill.Duels
	evenGround := !b.FirstTerrain.Costly && !b.FirstTerrain.Selective // A local step goes by what is defined, on the board or not.
	switch {
	case skill.Timed || skill.Stamina > 0 || skill.Varies || skill.OnOwner || slot.Start > 0 || !slot.If.Is(components.One):
	case slot.Simple && skill.Action == Move && !slot.Away && skill.Distance == 1 && b.Routed:
		shortcut.Way = ByRoute
	case slot.Simple && skill.Action == Move && !slot.Away && skill.Distance == 1 && b.Lookahead == grid.WindowRadius && evenGround:
		shortcut.Way = ByStep
	case nearest && skill.Action != Move && skill.Range <= exactDistances && !skill.NeedsWounds() && (skill.Action != Charge || !b.Routed):
		shortcut.Way = ByNearest
	default:
		shortcut.Way = ByAim
		shortcut.Nearby = slot.Target == Ally && skill.Action != Move && slot.Reach() <= grid.Margin && !slot.Filter.AlsoLockers
	}
	return shortcut
}

// Reach returns the furthest that a slot's pick can be, if the slot is to pass.
func (s *Slot) Reach() int32 {
	if s.Skill.Action == Move {
		return s.Filter.Far
	}
	return min(s.Filter.Far, s.Skill.Range)
}

// openTriggers returns the triggers that neither List.ByDistance nor the slot's own pick settles.
func (s *Slot) openTriggers() []Trigger {
	return slices.DeleteFunc(slices.Clone(s.Triggers), func(trigger Trigger) bool {
		byDistance := trigger.Scope == Enemy && trigger.Plain && trigger.Near <= 1 && trigger.Far >= 1 && trigger.Far <= exactDistances
		sameTests := slices.EqualFunc(trigger.Checks, s.Filter.Checks, func(a, b vocabulary.Check) bool { return reflect.DeepEqual(a.Written, b.Written) })
		return byDistance || !trigger.Not && trigger.Scope == s.Target && s.Target != Self && sameTests
	})
}
