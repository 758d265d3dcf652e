package components

import "github.com/fraysim/fray/internal/rules/limit"

// Timeline is a run of card entities, in timeline order, and a summary that spares most systems a look at them.
type Timeline struct {
	first, recovered int32
	summary          uint64
}

// Where each part of a summary begins. The first three are counts of cards, and the last two have a bit for each card.
const (
	cardsAt      = 0
	footworkAt   = 5
	steppingAt   = 10
	offenceAt    = 16
	defenceAt    = 24
	empoweringAt = 32
	protectingAt = 48
)

// TimelineOf returns the summary of one card.
func TimelineOf(recovered int32, footwork, steps, empowers, protects bool) Timeline {
	bit := map[bool]uint64{true: 1}
	return Timeline{
		recovered: recovered,
		summary:   1<<cardsAt | bit[footwork]<<footworkAt | bit[steps]<<steppingAt | bit[empowers]<<empoweringAt | bit[protects]<<protectingAt,
	}
}

// Append adds the summary of the next card.
func (t *Timeline) Append(card *Timeline) {
	const counts = 1<<empoweringAt - 1
	t.recovered = min(t.recovered+card.recovered, limit.Stamina*int32(One))
	t.summary += card.summary&counts + card.summary&^counts<<(t.Count()&15)
}

// SetPostures notes the numbers under which the effects of its empowering and its protecting cards have been worked out.
func (t *Timeline) SetPostures(offence, defence uint8) {
	t.summary |= uint64(offence)<<offenceAt | uint64(defence)<<defenceAt
}

// Offence returns the first of those numbers, or 0.
func (t *Timeline) Offence() uint8 { return uint8(t.summary >> offenceAt) }

// Defence returns the second, or 0.
func (t *Timeline) Defence() uint8 { return uint8(t.summary >> defenceAt) }

// First returns the place of its first card among the timed cards. It is negative for a whole-tick card.
func (t *Timeline) First() int32 { return t.first }

// SetFirst says where its cards are.
func (t *Timeline) SetFirst(place int32) { t.first = place }

// Count returns the number of its cards.
func (t *Timeline) Count() int32 { return int32(t.summary >> cardsAt & 31) }

// Footwork returns how many of its cards count as footwork.
func (t *Timeline) Footwork() uint8 { return uint8(t.summary >> footworkAt & 31) }

// Stepping reports whether a card changes the range of an engagement.
func (t *Timeline) Stepping() bool { return t.summary>>steppingAt&31 != 0 }

// Recovered returns the stamina that its cards restore.
func (t *Timeline) Recovered() int32 { return t.recovered }

// Empowering returns a bit for each card whose overlay changes its owner's attacks.
func (t *Timeline) Empowering() uint16 { return uint16(t.summary >> empoweringAt) }

// Protecting returns a bit for each card that makes attacks on its owner harder.
func (t *Timeline) Protecting() uint16 { return uint16(t.summary >> protectingAt) }
