package components

import "github.com/fraysim/fray/internal/rules/limit"

// Timeline is a run of card entities, in timeline order, and a summary that spares most systems a look at them.
type Timeline struct {
	first, recovered       int32
	empowering, protecting uint16
	count, footwork        uint8
	stepping               bool
}

// TimelineOf returns the summary of one card.
func TimelineOf(recovered int32, footwork, steps, empowers, protects bool) Timeline {
	bit := map[bool]uint16{true: 1}
	return Timeline{
		count: 1, recovered: recovered, footwork: uint8(bit[footwork]), stepping: steps, empowering: bit[empowers], protecting: bit[protects],
	}
}

// Append adds the summary of the next card.
func (t *Timeline) Append(card *Timeline) {
	t.recovered = min(t.recovered+card.recovered, limit.Stamina*int32(One))
	t.empowering |= card.empowering << (t.count & 15)
	t.protecting |= card.protecting << (t.count & 15)
	t.stepping = t.stepping || card.stepping
	t.footwork += card.footwork
	t.count++
}

// First returns the place of its first card among the timed cards. It is negative for a whole-tick card.
func (t *Timeline) First() int32 { return t.first }

// SetFirst says where its cards are.
func (t *Timeline) SetFirst(place int32) { t.first = place }

// Count returns the number of its cards.
func (t *Timeline) Count() int32 { return int32(t.count) }

// Footwork returns how many of its cards count as footwork.
func (t *Timeline) Footwork() uint8 { return t.footwork }

// Stepping reports whether a card changes the range of an engagement.
func (t *Timeline) Stepping() bool { return t.stepping }

// Recovered returns the stamina that its cards restore.
func (t *Timeline) Recovered() int32 { return t.recovered }

// Empowering returns a bit for each card whose overlay changes its owner's attacks.
func (t *Timeline) Empowering() uint16 { return t.empowering }

// Protecting returns a bit for each card that makes attacks on its owner harder.
func (t *Timeline) Protecting() uint16 { return t.protecting }
