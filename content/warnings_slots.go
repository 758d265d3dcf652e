package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func item(section string, index int, field string) []string {
	return []string{section, strconv.Itoa(index), field}
}

// kit is a resolved skill list, with its definitions and its owner's traits.
type kit struct {
	use
	slots   []Slot
	skills  []Skill
	opening map[string]components.Fixed // the trait resources
}

// owner judges the list of a character or an army, or with no section, of an archetype that nobody has.
func (a *adviser) owner(section string, index int, own *Traits, archetype string, where standing) {
	a.replaces(section, index, own, archetype)
	kind := a.kinds[archetype]
	traits := own.over(&kind.Traits)
	list := kit{slots: traits.Skills, opening: traits.Resources, use: use{
		archetype: archetype, stamina: optional.Or(traits.Stamina, traits.maxStamina()), most: traits.maxStamina(),
		regen: optional.Or(traits.StaminaRegen, defaultStaminaRegen), control: traits.Control, standing: where,
	}}
	if traits.Resources != nil {
		list.resources = fmt.Sprint(traits.Resources)
	}
	if a.Count() >= mostWarnings || own.Skills == nil && a.judged[list.use] {
		return
	}
	written := own.Skills
	if written == nil {
		written, a.judged[list.use] = a.scenario.Archetypes[archetype].Skills, true
	} else {
		list.slots = checker{library: a.library, Report: &schema.Report{}}.list(copyWritten(written))
	}
	for _, slot := range list.slots {
		list.skills = append(list.skills, a.scenario.Skills[slot.Skill])
	}
	for place := range written {
		cause := a.slotFault(&list, place, written)
		if cause == "" {
			continue
		}
		cause = spelling.Quote(written[place].Skill) + " " + cause
		switch {
		case own.Skills != nil:
			a.warnOnce(append(item(section, index, "skills"), strconv.Itoa(place)), cause)
		case a.hasStockList(archetype): // The slot is in no file of the user's.
			a.warnOnce([]string{section, strconv.Itoa(index)}, "in the archetype "+archetype+", "+cause)
		default:
			a.warnOnce([]string{"archetypes", archetype, "skills", strconv.Itoa(place)}, cause)
		}
	}
}

// copyWritten copies slots for the checker, which writes to them, since other goroutines may be reading the set.
func copyWritten(slots []Slot) []Slot {
	traits := Traits{Skills: slots}
	format().traits.Detach(&traits)
	return traits.Skills
}

func (a *adviser) warnOnce(path []string, cause string) {
	if key := strings.Join(path, ".") + cause; !a.said[key] {
		a.said[key] = true
		a.warnAt(path, cause)
	}
}

// slotFault returns the first thing that is surely wrong with a slot, as the end of a sentence, or "".
func (a *adviser) slotFault(list *kit, place int, asWritten []Slot) string {
	slot, skill, written := &list.slots[place], &list.skills[place], &asWritten[place]
	switch unpaid := a.costFault(list, skill); {
	case !*slot.Enabled:
		return ""
	case unpaid != "":
		return "can never be paid for: " + unpaid
	case list.control == components.ControlPlayer:
		return "" // Commands play any slot, and footwork that isn't in the list.
	case skill.Reach != nil && !a.canGetTo(list, skill.Reach):
		return fmt.Sprintf("reaches from %s to %s, but engagements open at %s, and its owner has no manoeuvre that gets there",
			skill.Reach[0], skill.Reach[1], a.scenario.Rules.OpeningRange)
	case skill.needsRange() && skill.Range == 0 && skill.RangeFormula == "" && slot.hasCandidates():
		return "has a range of 0, so its target is always out of range"
	case len(written.Filter) > 0 && !slot.hasCandidates():
		return "has a filter, which doesn't apply to the target " + string(slot.Target) + "; use a trigger, or another target"
	case written.Where+written.Prefer != "" && !slot.hasCandidates():
		return "has a where or a prefer, which doesn't apply to the target " + string(slot.Target) + "; use an if, or another target"
	}
	for earlier := range place {
		if a.shadows(list, earlier, place) {
			return fmt.Sprintf("can never be reached: %s, above it, is always chosen first", spelling.Quote(list.slots[earlier].Skill))
		}
	}
	for _, field := range written.formulas() {
		if cause := a.formulaFault(*field.text); cause != "" {
			return "has a slip in its " + field.key + ": " + cause
		}
	}
	return cmp.Or(a.testsFault(slot), a.retreatFault(list, place), a.rootingFault(list, place, len(asWritten)), a.criterionFault(list, place, written))
}

// costFault returns why a skill's owner can never pay for it, or "".
func (a *adviser) costFault(list *kit, skill *Skill) string {
	switch {
	case skill.Stamina > list.most:
		return fmt.Sprintf("it costs %v stamina, and its owner's maximum is %v", skill.Stamina, list.most)
	case skill.Stamina > list.stamina && list.regen == 0 && !list.recovers() && !a.can.gained["stamina"]:
		return fmt.Sprintf("it costs %v stamina, and its owner has %v and regains none", skill.Stamina, list.stamina)
	case skill.Cost == nil:
		return ""
	}
	for _, id := range sortedIDs(skill.Cost) {
		cost, resource := skill.Cost[id], a.scenario.Resources[id]
		if most, isConstant := resource.Max.constant(); isConstant && cost > most {
			return fmt.Sprintf("it costs %v %s, and the maximum is %v", cost, id, most)
		}
		opening, isOwn := list.opening[id]
		if !isOwn {
			opening = optional.Or(resource.Start, cost) // With no start it opens full.
		}
		if cost > opening && !resource.Regen.mayBePositive() && !a.can.gained[id] && list.control != components.ControlPlayer {
			return fmt.Sprintf("it costs %v %s, its owner starts with %v, and no regen or effect gives more", cost, id, opening)
		}
	}
	return ""
}

func (s *Slot) hasCandidates() bool {
	return s.Target == components.TargetEnemy || s.Target == components.TargetAlly || vocabulary.IsGroupTarget(s.Target)
}

func (s *Skill) needsRange() bool {
	return s.Reach == nil && s.Action != move && s.Action != guard && s.Action != manoeuvre
}

func (k *kit) recovers() bool {
	return k.control == components.ControlPlayer || slices.ContainsFunc(k.skills, func(skill Skill) bool { return skill.Recover > 0 })
}

// canGetTo reports whether a list's own footwork can bring an engagement within a reach.
func (a *adviser) canGetTo(list *kit, reach []components.Range) bool {
	var rungs []int
	for _, opening := range a.openings {
		rungs = append(rungs, rungOf(opening))
	}
	for next := 0; next < len(rungs); next++ {
		if rungs[next] >= rungOf(reach[0]) && rungs[next] <= rungOf(reach[1]) {
			return true
		}
		for place := range list.slots {
			rung := min(max(rungs[next]+list.skills[place].Steps, 0), mostSteps)
			if *list.slots[place].Enabled && !slices.Contains(rungs, rung) {
				rungs = append(rungs, rung)
			}
		}
	}
	return false
}

// shadows reports whether one slot ends the scan whenever a later one could have been chosen.
func (a *adviser) shadows(list *kit, earlier, later int) bool {
	first, skill, second := &list.slots[earlier], &list.skills[earlier], &list.slots[later]
	if !*first.Enabled || skill.Time != 0 || !skill.isAlwaysReady() {
		return false
	}
	if len(first.Triggers) > 0 && !reflect.DeepEqual(first.Triggers, second.Triggers) || first.If != "" && (first.If != second.If || first.Skill != second.Skill) {
		return false
	}
	if first.Skill == second.Skill && first.Target == second.Target && first.Criterion == second.Criterion &&
		first.Where == second.Where && first.Prefer == second.Prefer &&
		reflect.DeepEqual(first.Filter, second.Filter) && reflect.DeepEqual(first.At, second.At) {
		return true
	}
	if !a.alwaysSteps(list, earlier, later) {
		return false
	}
	if first.Target == components.TargetSelf || first.Target == components.TargetHex {
		return true
	}
	return len(first.Filter) == 0 && first.Where == "" && (first.Target == second.Target || first.Target == components.TargetEnemy && a.alwaysEnemies)
}

// isAlwaysReady counts a cooldown of 1, which runs out in the tick that the card leaves.
func (s *Skill) isAlwaysReady() bool { return s.Cooldown <= 1 && s.CooldownFormula == "" }

// alwaysSteps reports whether a slot is a move that can be played whenever a later slot can, given a target.
func (a *adviser) alwaysSteps(list *kit, earlier, later int) bool {
	skill := &list.skills[earlier]
	// A move has no range to fail on, but a timed card above it leaves it no room.
	crowded := list.skills[later].Time != 0 && slices.ContainsFunc(list.skills[:earlier], func(other Skill) bool { return other.Time != 0 })
	return *list.slots[earlier].Enabled && skill.Action == move && skill.Time == 0 && skill.isAlwaysReady() &&
		skill.Stamina == 0 && skill.Cost == nil && !crowded && !a.preventsOnly(skill, &list.skills[later])
}

func (a *adviser) preventsOnly(prevented, allowed *Skill) bool {
	return slices.ContainsFunc(a.preventers, func(condition *Condition) bool { return condition.prevents(prevented) && !condition.prevents(allowed) })
}

func (c *Condition) prevents(skill *Skill) bool {
	return slices.Contains(c.Prevents, skill.Action) ||
		slices.ContainsFunc(skill.Tags, func(tag string) bool { return slices.Contains(c.PreventsTagged, tag) })
}

func (a *adviser) testsFault(slot *Slot) string {
	var tests []Test
	if slot.hasCandidates() {
		tests = slices.Clone(slot.Filter)
	}
	for _, trigger := range slot.Triggers {
		if !trigger.Not {
			tests = append(tests, trigger.Tests...)
		}
	}
	for _, test := range tests {
		if cause := a.neverPasses(test); cause != "" && !test.Not {
			return "can never be chosen: " + cause
		}
	}
	return ""
}

func (a *adviser) neverPasses(test Test) string {
	switch kind := test.Kind; {
	case (kind == components.TestHPBelow || kind == components.TestStaminaBelow) && test.Share == 0,
		kind == components.TestHPAbove && test.Share == components.One:
		return fmt.Sprintf("nobody passes %s %v", kind, test.Share)
	case kind == components.TestRangeBelow && test.Range == components.RangeClinch,
		kind == components.TestRangeAbove && test.Range == components.RangeFar:
		return fmt.Sprintf("nobody passes %s %s", kind, test.Range)
	case kind == components.TestTagged && a.placed && !has(a.tags, test.Tag):
		return noneTagged("nobody has", test.Tag, a.tags)
	case kind == components.TestChanneling && test.Skill != "" && a.scenario.Skills[test.Skill].TickCost == 0 && a.scenario.Skills[test.Skill].TickCostFormula == "":
		return spelling.Quote(test.Skill) + " has no wind-up, so nobody is ever channeling it"
	}
	return ""
}
