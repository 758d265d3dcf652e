package content

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/spelling"
)

// standing is what the rest of a scenario means for one skill list.
type standing struct {
	manyEnemies, manyAllies bool // it may have more than one to pick from
	mustWalk                bool // it doesn't start next to an enemy
}

// census counts each team, and finds the team on each listed hex.
func (a *adviser) census() {
	a.members, a.teamAt = map[string]int{}, make(map[hex.Hex]string, len(a.scenario.Characters))
	for index := range a.scenario.Characters {
		character := &a.scenario.Characters[index]
		team := a.team(character.Faction)
		a.members[team], a.teamAt[character.At], a.population = a.members[team]+1, team, a.population+1
	}
	for _, army := range a.scenario.Armies {
		a.members[a.team(army.Faction)] += army.Count
		a.population += army.Count
	}
}

// standingOf takes the hex of a listed character, or nil for an army.
func (a *adviser) standingOf(faction string, at *hex.Hex) standing {
	team := a.team(faction)
	return standing{
		manyEnemies: a.population-a.members[team] > 1, manyAllies: a.members[team] > 2,
		mustWalk: at == nil || !slices.ContainsFunc(a.steps, func(step hex.Hex) bool {
			other, found := a.teamAt[at.Add(step)]
			return found && other != team
		}),
	}
}

// retreatFault finds a retreat that is chosen whenever an attack below it has someone in range.
func (a *adviser) retreatFault(list *kit, place int) string {
	skill := &list.skills[place]
	if list.slots[place].Target != components.TargetEnemy || skill.Reach == nil && (!skill.needsRange() || skill.RangeFormula != "") {
		return ""
	}
	for earlier := range place {
		retreat := &list.slots[earlier]
		if retreat.Behavior != components.BehaviorAway || retreat.If != "" || len(retreat.Triggers) != 1 ||
			retreat.Target == components.TargetAlly || retreat.Target == components.TargetAllies ||
			len(retreat.Filter) > 0 || retreat.Where != "" || !a.alwaysSteps(list, earlier, place) {
			continue
		}
		trigger := retreat.Triggers[0]
		if near, reach := trigger.Tests[0], max(skill.Range, 1); trigger.Scope == components.TargetEnemy && !trigger.Not &&
			len(trigger.Tests) == 1 && near.limitsRange() && near.Distance >= reach {
			return fmt.Sprintf("can never be chosen: it reaches %d, and %s, above it, retreats from any enemy within %d; "+
				"put the attack first, or retreat only from closer", reach, spelling.Quote(retreat.Skill), near.Distance)
		}
	}
	return ""
}

func (t Test) limitsRange() bool { return t.Kind == components.TestInRange && !t.Not }

// rootingFault finds a timed slot that is played whenever the scan gets to it, and so leaves no room for any move.
func (a *adviser) rootingFault(list *kit, place, written int) string {
	if !list.alwaysTimed(place) {
		return ""
	}
	wantsToMove := false
	for other := range list.slots {
		skill := &list.skills[other]
		if skill.Action != move && skill.Action != charge || !*list.slots[other].Enabled {
			continue
		}
		if other < place || skill.Time != 0 || a.preventsOnly(&list.skills[place], skill) {
			return ""
		}
		wantsToMove = wantsToMove || other < written || list.mustWalk && list.fights()
	}
	for earlier := range place {
		wantsToMove = wantsToMove && !list.alwaysTimed(earlier)
	}
	if !wantsToMove {
		return ""
	}
	return "is timed and always passes, which leaves no room for a move below it, so its owner never moves; " +
		"give it a trigger, put a move above it, or disable the move"
}

func (k *kit) alwaysTimed(place int) bool {
	slot, skill := &k.slots[place], &k.skills[place]
	return *slot.Enabled && len(slot.Triggers) == 0 && slot.If == "" && skill.isAlwaysReady() &&
		skill.Cost == nil && skill.Stamina <= min(k.stamina, k.regen) &&
		(skill.Action == guard || slot.Target == components.TargetFocal && skill.Steps == 0)
}

func (k *kit) fights() bool {
	return slices.ContainsFunc(k.skills, func(skill Skill) bool { return skill.Action == attack || skill.Action == charge })
}

// criterionFault finds a slot that fails whenever its best candidate is out of range, though another is in range.
func (a *adviser) criterionFault(list *kit, place int, written *Slot) string {
	slot, skill, stock := &list.slots[place], &list.skills[place], &a.scenario.stock().values
	many := slot.Target == components.TargetEnemy && list.manyEnemies || slot.Target == components.TargetAlly && list.manyAllies
	switch {
	case a.scenario.Rules.Targeting != "" || slot.Criterion == components.CriterionNearest || !many || !a.can.moves,
		!skill.needsRange() || skill.RangeFormula != "" || skill.Range >= 2*a.scenario.Board.Radius,
		written.Criterion == "" && slot.Criterion == stock.Skills[slot.Skill].Criterion,
		slices.ContainsFunc(slot.Filter, func(test Test) bool { return test.limitsRange() && test.Distance <= skill.Range }):
		return ""
	}
	for later := place + 1; later < len(list.slots); later++ { // A list may mean to chase its pick, or to settle for another.
		next := &list.slots[later]
		chases := list.skills[later].Action == move && next.Criterion == slot.Criterion && reflect.DeepEqual(next.Filter, slot.Filter)
		if *next.Enabled && next.Target == slot.Target && (chases || next.Skill == slot.Skill) {
			return ""
		}
	}
	return fmt.Sprintf("picks by %s from the whole board, and fails if that one is beyond its range of %d; "+
		"add the filter {test: in_range, value: %[2]d}, or set rules.targeting: usable", slot.Criterion, skill.Range)
}
