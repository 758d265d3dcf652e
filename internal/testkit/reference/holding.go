package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// holding is a condition as one character has it.
type holding struct {
	*content.Condition
	id      string
	stacks  int
	applier *character
}

func (h holding) forEachStack(multiplier components.Fixed) []components.Fixed {
	return slices.Repeat([]components.Fixed{multiplier}, h.stacks)
}

// readBy returns a reading for the formulas of the condition.
func (h holding) readBy(read reading) reading {
	read.source = h.applier
	return read
}

// ownStacks leaves out what a when gives.
func (b *Battle) ownStacks(someone *character, id string) int {
	return someone.passives[id] + someone.stored[id].stacks + b.granted(someone, id)
}

func (b *Battle) stacks(someone *character, id string) int {
	definition := b.definitions[id]
	if (definition.When != nil || definition.WhenFormula != "") && slices.Contains(someone.published, id) {
		return max(b.ownStacks(someone, id), 1)
	}
	return b.ownStacks(someone, id)
}

func (b *Battle) stands(someone *character, id string) bool {
	return b.stacks(someone, id) > 0 && (b.definitions[id].If == "" || slices.Contains(someone.published, id))
}

// holdings returns the conditions that count for a character, alphabetically.
func (b *Battle) holdings(someone *character, counts func(holding) bool) []holding {
	held := keep(b.catalog, counts)
	for index, each := range held {
		held[index].stacks, held[index].applier = max(b.ownStacks(someone, each.id), 1), someone.stored[each.id].applier
	}
	return held
}

// standing returns those that matter to the caller, of the conditions that decide stats, prevention, targets and reactions.
func (b *Battle) standing(someone *character, matters func(holding) bool) []holding {
	return b.holdings(someone, func(held holding) bool { return matters(held) && b.stands(someone, held.id) })
}

// active returns the conditions that count in blows and pulses. A measured when with no if is judged now, in any of the given engagements.
func (b *Battle) active(someone *character, engagements []*engagement) []holding {
	return b.holdings(someone, func(held holding) bool {
		if held.When != nil && held.If == "" {
			return b.ownStacks(someone, held.id) > 0 || measures(someone, held.When, engagements)
		}
		return b.stands(someone, held.id)
	})
}

// activeAgainst returns the conditions that count in a blow between two characters. Either may be nobody.
func (b *Battle) activeAgainst(someone, other *character) []holding {
	if someone == nil {
		return nil
	}
	return b.active(someone, keep(someone.engagements, func(each *engagement) bool { return each.opponent(someone) == other }))
}

func measures(someone *character, when *content.When, engagements []*engagement) bool {
	return slices.ContainsFunc(measure(someone, when.Measure, engagements), func(value ratio) bool {
		return (when.Below == nil || value.below(*when.Below)) && (when.Above == nil || value.above(*when.Above))
	})
}

// measure returns one value, or for pressure and control one for each engagement.
func measure(someone *character, name components.Measure, engagements []*engagement) []ratio {
	switch name {
	case components.MeasureFootwork:
		moving := keep(someone.cards, func(held *card) bool { return *held.skill.Moves })
		return []ratio{{components.Fixed(len(moving)), 1}}
	case components.MeasureBalance:
		return []ratio{{someone.balance, components.One}}
	case components.MeasureEngagements:
		return []ratio{{components.Fixed(len(someone.engagements)), 1}}
	case components.MeasureHP:
		return []ratio{someone.hpShare()}
	case components.MeasureStamina:
		return []ratio{share(someone.stamina, someone.maxStamina)}
	case components.MeasurePressure, components.MeasureControl:
	}
	var values []ratio
	for _, each := range engagements {
		value := each.control
		if name == components.MeasurePressure {
			value = each.pressure
		}
		values = append(values, ratio{each.seenBy(each.opponent(someone), value), components.One})
	}
	return values
}

// preventer returns the first condition that prevents a skill, or "".
func (b *Battle) preventer(someone *character, skill content.Skill) string {
	preventers := b.standing(someone, func(held holding) bool {
		return slices.Contains(held.Prevents, skill.Action) || slices.ContainsFunc(held.PreventsTagged, func(tag string) bool { return slices.Contains(skill.Tags, tag) })
	})
	if preventers == nil {
		return ""
	}
	return preventers[0].id
}

func (b *Battle) isHiddenFrom(chooser, other *character) bool {
	return b.hasUntargetable && chooser.isEnemy(other) && b.standing(other, func(held holding) bool { return held.Untargetable }) != nil
}

// taunter returns the only enemy that a character may aim at, or nil if it is free to choose.
func (b *Battle) taunter(someone *character) *character {
	for _, held := range b.standing(someone, func(held holding) bool { return held.Taunts }) {
		if held.applier != nil && someone.isEnemy(held.applier) {
			return held.applier
		}
	}
	return nil
}
