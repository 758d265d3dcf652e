package rules

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Slot is a compiled slot. Equal ones are interned.
type Slot struct {
	// With thousands of lists, Decision waits for each cache line of a slot, so what it reads comes first.
	Skill     *Skill
	Target    Target
	Criterion Criterion
	Start     uint8
	Away      bool
	Enabled   bool
	Simple    bool      // it picks the nearest enemy, with no filter and no need of sight
	Open      []Trigger // those that must still be asked once List.ByDistance has let it through
	If        Number
	Filter    Query
	At        grid.Point

	Triggers   []Trigger
	Unfiltered Query        // for a commanded card
	Source     content.Slot // resolved
	index      int32
}

// Trigger is a compiled trigger.
type Trigger struct {
	Scope Target
	Not   bool
	Query
}

func (c *Catalog) compileSlot(source content.Slot) *Slot {
	slot := &Slot{
		Skill: c.book.Skill(source.Skill), Source: source, If: c.book.test(source.If, ""),
		Target:    Target(number(vocabulary.Targets(), source.Target)),
		Criterion: Criterion(number(vocabulary.Criteria(), source.Criterion)),
		Start:     uint8(optional.Or(source.Start, 0) / components.Beat),
		Away:      source.Behavior == components.BehaviorAway,
		Enabled:   optional.Or(source.Enabled, true),
	}
	slot.Filter, slot.Unfiltered = c.Query(slot.Target, source.Settings), c.Query(slot.Target, content.Settings{Prefer: source.Prefer})
	slot.Simple = slot.Target == Enemy && slot.Criterion == Nearest && slot.Filter.Reads == 0 && !slot.Skill.Duels && !slot.Skill.Sight
	if c.book.UsableTargets && slot.Skill.NeedsWounds() {
		slot.Filter.Usable, slot.Unfiltered.Usable = c.wounded(slot.Target, source.Settings), c.wounded(slot.Target, content.Settings{Prefer: source.Prefer})
		slot.Simple = false
	}
	if source.At != nil {
		slot.At = grid.FromHex(*source.At)
	}
	for _, trigger := range source.Triggers {
		scope := Target(number(vocabulary.Targets(), trigger.Scope))
		slot.Triggers = append(slot.Triggers, Trigger{Query: c.Query(scope, content.Settings{Filter: trigger.Tests}), Scope: scope, Not: trigger.Not})
	}
	slot.Open = slot.openTriggers()
	return slot
}

func (c *Catalog) wounded(scope Target, settings content.Settings) *Query {
	settings.Filter = append(slices.Clip(settings.Filter), content.Test{Kind: components.TestHPBelow, Share: components.One})
	return content.Ref(c.Query(scope, settings))
}

// cacheable reports whether an engaged character's use of the slot depends only on ranges and its own stamina.
func (s *Slot) cacheable() bool {
	if s.If.Formula != nil || s.Skill.Varies || len(s.Skill.Cost) > 0 {
		return false
	}
	for _, trigger := range s.Triggers {
		ownStamina := trigger.Scope == Self && trigger.Reads == cache.Stamina
		engagedEnemy := trigger.Scope == Enemy && (trigger.Plain && trigger.Near <= 1 || trigger.OnlyRanges && trigger.Ranges&Unengaged == 0)
		if !ownStamina && !engagedEnemy {
			return false
		}
	}
	byRange := s.Filter.OnlyRanges && s.Criterion <= Furthest
	return s.Skill.Action == Guard || s.Skill.Timed && s.Skill.Duels && (s.Target == Focal || byRange)
}

// enemyBounds says where the enemy must be for a slot to have any chance: the nearest one from near to
// far hexes away, and, if ranges isn't AnyRange, one engaged at one of those rungs.
func (s *Slot) enemyBounds() (near, far int32, ranges uint16) {
	near, far, ranges = 0, Unbounded, AnyRange
	need := func(query *Query) {
		far = min(far, query.Far)
		if query.Ranges&Unengaged == 0 {
			far, ranges = min(far, 1), query.Ranges
		}
	}
	for index := range s.Triggers {
		switch trigger := &s.Triggers[index]; {
		case trigger.Scope != Enemy:
		case !trigger.Not:
			need(&trigger.Query)
		case trigger.Plain && trigger.Near <= 1:
			near = max(near, trigger.Far+1)
		}
	}
	if s.Target == Enemy {
		far = min(far, s.Skill.Range)
		need(&s.Filter)
	}
	if s.Skill.Duels && (s.Target == Enemy || s.Skill.Steps != 0) {
		far = min(far, 1)
	}
	return near, far, ranges
}
