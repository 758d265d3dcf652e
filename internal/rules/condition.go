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
	Prevents                               uint32 // a bit for each action

	When   *Threshold
	Bit    uint32 // its bit in a mask of measured conditions, or 0
	Number uint16
	ID     string
}

// Threshold is the "when" of a measured condition: it holds strictly between Above and Below.
type Threshold struct {
	Measure      components.Measure
	Above, Below components.Fixed
}

// Holds reports whether it holds for a share of a maximum, compared unrounded. A count is a share of 1.
func (t *Threshold) Holds(current, maximum int32) bool {
	if maximum == 0 {
		current, maximum = 1, 1
	}
	scaled, whole := components.Fixed(current)*components.One, components.Fixed(maximum)
	return scaled > t.Above*whole && scaled < t.Below*whole
}

// ShareTable has the conditions that hold at each value from 0 to 1.
type ShareTable [components.One + 1]uint32

// Measured has the answers of the conditions whose "when" is a measure, as masks, worked out beforehand.
type Measured struct {
	ByFootwork                       [limit.Cards + 1]uint32
	ByEngagements                    [7]uint32
	ByBalance, ByPressure, ByControl *ShareTable
	OnHP, OnStamina                  []*Condition

	ByBit []*Condition
	// WatchesShares says that one of them is computed from HP or stamina, and MeasuredPulses that one has hp_per_tick.
	WatchesShares, MeasuredPulses bool
}

// Alone returns the conditions that hold whatever a character's HP, stamina and opponents.
func (m *Measured) Alone(footwork, engagements uint8, balance components.Fixed) uint32 {
	return m.ByFootwork[footwork] | m.ByEngagements[engagements] | m.ByBalance[balance]
}

func (b *Book) compileConditions(conditions map[string]content.Condition) {
	b.ByBalance, b.ByPressure, b.ByControl = &ShareTable{}, &ShareTable{}, &ShareTable{}
	b.conditionIndex, b.Conditions = make(map[string]uint16, len(conditions)), make([]Condition, len(conditions))
	for index, id := range slices.Sorted(maps.Keys(conditions)) {
		definition, condition := conditions[id], &b.Conditions[index]
		*condition = Condition{
			ID: id, Number: uint16(index), ToHit: definition.ToHit, Exposed: definition.Exposed, HPPerTick: int32(definition.HPPerTick),
			DamageMult:      valueOr(definition.DamageMult, components.One),
			GuardMult:       valueOr(definition.GuardMult, components.One),
			DamageTakenMult: valueOr(definition.DamageTakenMult, components.One),
		}
		for _, action := range definition.Prevents {
			condition.Prevents |= 1 << number(vocabulary.Actions(), action)
		}
		b.conditionIndex[id] = condition.Number
		b.Pulses, b.Prevents = b.Pulses || condition.HPPerTick != 0, b.Prevents || condition.Prevents != 0
		if when := definition.When; when != nil {
			const beyond = 100 * components.One // No measure comes near it, and a product with it can't overflow.
			condition.When = &Threshold{Measure: when.Measure, Above: valueOr(when.Above, -beyond), Below: valueOr(when.Below, beyond)}
			b.tabulate(condition)
		}
	}
}

func (m *Measured) tabulate(condition *Condition) {
	condition.Bit, m.ByBit = 1<<len(m.ByBit), append(m.ByBit, condition)
	fill := func(table []uint32, whole components.Fixed) {
		for index := range table {
			if condition.When.Holds(int32(index), int32(whole)) {
				table[index] |= condition.Bit
			}
		}
	}
	switch condition.When.Measure {
	case components.MeasureFootwork:
		fill(m.ByFootwork[:], 1)
	case components.MeasureEngagements:
		fill(m.ByEngagements[:], 1)
	case components.MeasureBalance:
		fill(m.ByBalance[:], components.One)
	case components.MeasurePressure:
		fill(m.ByPressure[:], components.One)
	case components.MeasureControl:
		fill(m.ByControl[:], components.One)
	case components.MeasureHP:
		m.OnHP = append(m.OnHP, condition)
	case components.MeasureStamina:
		m.OnStamina = append(m.OnStamina, condition)
	}
	m.WatchesShares, m.MeasuredPulses = len(m.OnHP)+len(m.OnStamina) > 0, m.MeasuredPulses || condition.HPPerTick != 0
}
