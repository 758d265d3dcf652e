package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/optional"
)

// The defaults of a character.
const (
	defaultHP           = 100
	defaultStamina      = 10 * components.One
	defaultStaminaRegen = 4 * components.One
)

// archetype is an archetype with its slots resolved.
type archetype struct {
	Traits
	fault string // why the rules leave no room for the skill list of a stock archetype
}

// archetype checks one. A file may change the rules so that a stock archetype no longer fits them,
// and that is a mistake only where somebody has its skill list.
func (c checker) archetype(id string, traits *Traits) {
	c.amounts(traits, traits)
	own, fault := traits, ""
	if stock, found := c.scenario.stock().values.Archetypes[id]; found {
		trial := checker{library: c.library, Report: &schema.Report{}}
		resolved := trial.traits(traits)
		if trial.Count() == 0 {
			c.kinds[id] = archetype{Traits: resolved}
			return
		}
		if reflect.DeepEqual(traits.Skills, stock.Skills) {
			own, fault = Ref(*traits), errorsOf(trial.Report, format().traits)[0].String()
			own.Skills = nil
		}
	}
	c.kinds[id] = archetype{Traits: c.traits(own), fault: fault}
}

// traits checks the lists that are given, and returns the traits with their skill list resolved.
func (c checker) traits(traits *Traits) Traits {
	for index, tag := range traits.Tags {
		traits.Tags[index] = spelling.Fold(tag)
	}
	referKeys(c, "stats", "stat", c.stats, &traits.Stats, "")
	referKeys(c, "resources", "resource", c.resources, &traits.Resources, "")
	c.passives(&traits.Passives)
	listed := map[string]bool{}
	eachItem(c.Report, "conditions", traits.Conditions, func(_ int, stored *StoredCondition) {
		if c.stored(stored); listed[stored.Condition] {
			c.Fail("condition", "%s is listed twice", spelling.Quote(stored.Condition))
		}
		listed[stored.Condition] = true
	})
	resolved := *traits
	if traits.Skills != nil {
		resolved.Skills = c.list(traits.Skills)
	}
	return resolved
}

func instances(slots []Slot, skill string) (count int) {
	for index := range slots {
		if slots[index].Skill == skill {
			count++
		}
	}
	return count
}

func (c checker) list(slots []Slot) []Slot {
	resolved := make([]Slot, 0, len(slots)+len(c.innate))
	eachItem(c.Report, "skills", slots, func(_ int, slot *Slot) {
		resolved = append(resolved, c.slot(slot))
		if count := instances(resolved, slot.Skill); count > 1 && count-1 == c.scenario.Skills[slot.Skill].MaxInstances {
			c.Fail("", "too many instances of %s: its max_instances is %d", spelling.Quote(slot.Skill), count-1)
		}
	})
	for _, innate := range c.innate {
		if instances(resolved, innate.Skill) == 0 {
			resolved = append(resolved, innate)
		}
	}
	if most := c.scenario.Rules.MaxSlots; len(resolved) > most && len(resolved) > len(slots) {
		c.Fail("skills", "has %d slots, counting the innate %s, and rules.max_slots is %d", len(resolved), spelling.Quote(resolved[len(slots)].Skill), most)
	} else if len(resolved) > most {
		c.Fail("skills", "has %d slots, and rules.max_slots is %d", len(resolved), most)
	}
	return resolved
}

// amounts checks HP and stamina against their maximums, where the own traits have a part in them.
func (c checker) amounts(own, merged *Traits) {
	if merged.MaxHP != 0 && merged.HP > merged.MaxHP && !c.Spoiled("max_hp") {
		if own.HP != 0 {
			c.Fail("hp", "%d is above max_hp, which is %d", merged.HP, merged.MaxHP)
		} else if own.MaxHP != 0 {
			c.Fail("max_hp", "%d is below the archetype's hp, which is %d; set hp too", merged.MaxHP, merged.HP)
		}
	}
	if merged.Stamina != nil && merged.MaxStamina != nil && *merged.Stamina > *merged.MaxStamina && !c.Spoiled("max_stamina") {
		if own.Stamina != nil {
			c.Fail("stamina", "%v is above max_stamina, which is %v", *merged.Stamina, *merged.MaxStamina)
		} else if own.MaxStamina != nil {
			c.Fail("max_stamina", "%v is below the archetype's stamina, which is %v; set stamina too", *merged.MaxStamina, *merged.Stamina)
		}
	}
}

// character checks one, and returns its traits over those of its archetype.
func (c checker) character(character *Character) Traits {
	own := c.traits(&character.Traits)
	c.refer("archetype", "archetype", c.archetypes, &character.Archetype)
	return c.inherit("archetype", &own, character.Archetype)
}

// inherit lays resolved traits over an archetype, which the given field names.
func (c checker) inherit(field string, own *Traits, id string) Traits {
	kind := c.kinds[id]
	if kind.fault != "" && own.Skills == nil {
		c.Fail(field, "the stock's %s doesn't fit this content: %s", id, kind.fault)
	}
	merged := own.over(&kind.Traits)
	c.amounts(own, &merged)
	return merged
}

func (t *Traits) over(inherited *Traits) Traits {
	wounds := t.Wounds
	if t.HP == 0 { // Its own hp says how well it is, or an exported character could never be whole.
		wounds = cmp.Or(wounds, inherited.Wounds)
	}
	return Traits{
		HP: cmp.Or(t.HP, inherited.HP), MaxHP: cmp.Or(t.MaxHP, inherited.MaxHP),
		Stamina: cmp.Or(t.Stamina, inherited.Stamina), MaxStamina: cmp.Or(t.MaxStamina, inherited.MaxStamina),
		StaminaRegen: cmp.Or(t.StaminaRegen, inherited.StaminaRegen), Balance: cmp.Or(t.Balance, inherited.Balance),
		Control: cmp.Or(t.Control, inherited.Control), Tags: listOr(t.Tags, inherited.Tags),
		Conditions: listOr(t.Conditions, inherited.Conditions), Skills: listOr(t.Skills, inherited.Skills),
		Facing: cmp.Or(t.Facing, inherited.Facing), Squad: cmp.Or(t.Squad, inherited.Squad),
		Data: listOr(t.Data, inherited.Data), Wounds: wounds, Passives: t.Passives,
		Stats: valuesOver(t.Stats, inherited.Stats), Resources: valuesOver(t.Resources, inherited.Resources),
	}
}

// valuesOver lays one map over another. The result may be either of them.
func valuesOver(own, inherited map[string]components.Fixed) map[string]components.Fixed {
	if len(own) == 0 {
		return inherited
	} else if len(inherited) == 0 {
		return own
	}
	merged := maps.Clone(inherited)
	maps.Copy(merged, own)
	return merged
}

func (t *Traits) maxStamina() components.Fixed {
	return optional.Or(cmp.Or(t.MaxStamina, t.Stamina), defaultStamina)
}

// complete returns a copy of merged traits with the defaults filled in.
func (l *library) complete(traits Traits) Traits {
	numbers := &[...]components.Fixed{
		optional.Or(traits.Stamina, traits.maxStamina()), traits.maxStamina(),
		optional.Or(traits.StaminaRegen, defaultStaminaRegen), optional.Or(traits.Balance, components.One),
	}
	tags := append([]string{}, traits.Tags...)
	slices.Sort(tags)
	return Traits{
		HP: cmp.Or(traits.HP, traits.MaxHP, defaultHP), MaxHP: cmp.Or(traits.MaxHP, traits.HP, defaultHP),
		Stamina: &numbers[0], MaxStamina: &numbers[1], StaminaRegen: &numbers[2], Balance: &numbers[3],
		Control: cmp.Or(traits.Control, components.ControlAuto), Tags: slices.Compact(tags),
		Facing: traits.Facing, Squad: cmp.Or(l.squads.find(traits.Squad), traits.Squad),
		Conditions: append([]StoredCondition{}, traits.Conditions...),
		Skills:     copySlots(listOr(traits.Skills, l.innate)), Data: slices.Clone(traits.Data),
		Wounds: traits.Wounds, Stats: maps.Clone(traits.Stats), Resources: maps.Clone(traits.Resources), Passives: slices.Clone(traits.Passives),
	}
}

// copySlots copies resolved slots in a few allocations, since it runs for every listed character.
func copySlots(slots []Slot) []Slot {
	testCount, triggerCount := 0, 0
	for index := range slots {
		testCount, triggerCount = testCount+len(slots[index].Filter), triggerCount+len(slots[index].Triggers)
		for _, trigger := range slots[index].Triggers {
			testCount += len(trigger.Tests)
		}
	}
	copies, tests, triggers := append([]Slot{}, slots...), make([]Test, 0, testCount), make([]Trigger, 0, triggerCount)
	targets := make([]struct {
		enabled bool
		start   components.Fixed
	}, len(slots))
	for index := range copies {
		slot, target := &copies[index], &targets[index]
		target.enabled, slot.Enabled = *slot.Enabled, &target.enabled
		if slot.Start != nil {
			target.start, slot.Start = *slot.Start, &target.start
		}
		if slot.At != nil {
			slot.At = Ref(*slot.At)
		}
		slot.Filter, slot.Triggers = carve(&tests, slot.Filter), carve(&triggers, slot.Triggers)
		for number := range slot.Triggers {
			slot.Triggers[number].Tests = carve(&tests, slot.Triggers[number].Tests)
		}
	}
	return copies
}

// carve copies items to the end of a pool, and returns the copy with no room to grow into its neighbours.
func carve[T any](pool *[]T, items []T) []T {
	start := len(*pool)
	*pool = append(*pool, items...)
	return slices.Clip((*pool)[start:])
}
