package rules

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/limit"
)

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

// Measured has the answers of the first 32 conditions whose "when" is a measure, as masks, worked out beforehand.
type Measured struct {
	ByFootwork                       [2 * limit.Cards]uint32 // longer than they need be, so that a mask spares a check of bounds
	ByEngagements                    [8]uint32
	ByBalance, ByPressure, ByControl *ShareTable

	// These have the conditions that can change a blow: its source's, its target's, and its target's if it has a guard.
	OfSource, OfTarget, OfGuard uint32

	Doing [2 * Restraining]uint32 // those that do any of each set of things

	ByBit    []*Condition
	Untabled []*Condition // those that have a bit and no table
	Unmasked []*Condition // those past the first 32
}

// Alone returns the conditions that hold whatever a character's HP, stamina and opponents.
func (m *Measured) Alone(footwork, engagements uint8, balance components.Fixed) uint32 {
	return m.ByFootwork[footwork&31] | m.ByEngagements[engagements&7] | m.ByBalance[balance]
}

// Against returns the conditions that hold for one member of an engagement.
func (m *Measured) Against(engagement *components.Engagement, row int32) uint32 {
	pressure, control := engagement.SharesAgainst(row)
	return m.ByPressure[pressure] | m.ByControl[control]
}

func (m *Measured) tabulate(condition *Condition) {
	if len(m.ByBit) == 32 {
		m.Unmasked = append(m.Unmasked, condition)
		return
	}
	condition.Bit, m.ByBit = 1<<len(m.ByBit), append(m.ByBit, condition)
	m.OfSource |= either(condition.ToHit.Is(0) && condition.DamageMult.Is(components.One), 0, condition.Bit)
	m.OfTarget |= either(condition.Exposed.Is(0) && condition.DamageTakenMult.Is(components.One) && condition.DamageTaken == nil, 0, condition.Bit)
	m.OfGuard |= either(condition.GuardMult.Is(components.One), 0, condition.Bit)
	for doings := range Doings(len(m.Doing)) {
		m.Doing[doings] |= either(condition.Does&doings != 0, condition.Bit, 0)
	}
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
	case components.MeasureHP, components.MeasureStamina:
		m.Untabled = append(m.Untabled, condition)
	}
}
