package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Condition is a compiled condition.
type Condition struct {
	ToHit, Exposed                         components.Fixed
	DamageMult, GuardMult, DamageTakenMult components.Fixed
	HPPerTick                              int32
	Prevents                               uint8 // a bit for each action
	ID                                     string
}

// Threshold is the "when" of one computed condition: it holds strictly between Above and Below.
type Threshold struct {
	Above, Below components.Fixed
	Bit          uint32
}

// ShareTable has the conditions that hold at each value from 0 to 1.
type ShareTable [components.One + 1]uint32

// ConditionTables sorts the conditions by what they watch and what they do, so that a system looks only
// at those that concern it. Each mask has a bit for each condition.
type ConditionTables struct {
	ByFootwork    [limit.Cards + 1]uint32
	ByEngagements [7]uint32

	ByBalance, ByPressure, ByControl *ShareTable
	OnHP, OnStamina                  []Threshold

	Computed, Pulsing, Preventing                                        uint32
	WithToHit, WithExposed, WithDamageMult, WithGuardMult, WithTakenMult uint32
}

func (b *Book) compileConditions(conditions map[string]content.Condition) {
	b.ByBalance, b.ByPressure, b.ByControl = &ShareTable{}, &ShareTable{}, &ShareTable{}
	b.conditionIndex = make(map[string]uint8, len(conditions))
	for index, id := range slices.Sorted(maps.Keys(conditions)) {
		definition := conditions[id]
		condition := Condition{
			ID: id, ToHit: definition.ToHit, Exposed: definition.Exposed, HPPerTick: int32(definition.HPPerTick),
			DamageMult:      valueOr(definition.DamageMult, components.One),
			GuardMult:       valueOr(definition.GuardMult, components.One),
			DamageTakenMult: valueOr(definition.DamageTakenMult, components.One),
		}
		for _, action := range definition.Prevents {
			condition.Prevents |= 1 << number(vocabulary.Actions(), action)
		}
		b.Conditions = append(b.Conditions, condition)
		b.conditionIndex[id] = uint8(index)
		b.fileEffects(&condition, 1<<index)
		if definition.When != nil {
			b.fileWhen(definition.When, 1<<index)
		}
	}
}

func (t *ConditionTables) fileEffects(condition *Condition, bit uint32) {
	file := func(mask *uint32, has bool) {
		if has {
			*mask |= bit
		}
	}
	file(&t.Pulsing, condition.HPPerTick != 0)
	file(&t.Preventing, condition.Prevents != 0)
	file(&t.WithToHit, condition.ToHit != 0)
	file(&t.WithExposed, condition.Exposed != 0)
	file(&t.WithDamageMult, condition.DamageMult != components.One)
	file(&t.WithGuardMult, condition.GuardMult != components.One)
	file(&t.WithTakenMult, condition.DamageTakenMult != components.One)
}

func (t *ConditionTables) fileWhen(when *content.When, bit uint32) {
	const beyond = 100 * components.One // No measure comes near it, and a product with it can't overflow.
	threshold := Threshold{
		Above: min(max(valueOr(when.Above, -beyond), -beyond), beyond),
		Below: min(max(valueOr(when.Below, beyond), -beyond), beyond),
		Bit:   bit,
	}
	tabulate := func(table []uint32, unit components.Fixed) {
		for index := range table {
			if value := components.Fixed(index) * unit; threshold.Above < value && value < threshold.Below {
				table[index] |= bit
			}
		}
	}
	t.Computed |= bit
	switch when.Measure {
	case components.MeasureFootwork:
		tabulate(t.ByFootwork[:], components.One)
	case components.MeasureEngagements:
		tabulate(t.ByEngagements[:], components.One)
	case components.MeasureBalance:
		tabulate(t.ByBalance[:], 1)
	case components.MeasurePressure:
		tabulate(t.ByPressure[:], 1)
	case components.MeasureControl:
		tabulate(t.ByControl[:], 1)
	case components.MeasureHP:
		t.OnHP = append(t.OnHP, threshold)
	case components.MeasureStamina:
		t.OnStamina = append(t.OnStamina, threshold)
	}
}

// WatchesShares reports whether any condition is computed from HP or stamina.
func (t *ConditionTables) WatchesShares() bool { return len(t.OnHP)+len(t.OnStamina) > 0 }

// HoldingShare returns the conditions that hold at a share of a maximum, compared unrounded.
func HoldingShare(thresholds []Threshold, current, maximum int32) (mask uint32) {
	if maximum == 0 {
		current, maximum = 1, 1
	}
	scaled, whole := components.Fixed(current)*components.One, components.Fixed(maximum)
	for _, threshold := range thresholds {
		if scaled > threshold.Above*whole && scaled < threshold.Below*whole {
			mask |= threshold.Bit
		}
	}
	return mask
}
