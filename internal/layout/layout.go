// Package layout has the fields of each component. They are tuned for speed, so games never see them:
// package components wraps each in a type with no exported field.
//
// No layout holds a pointer, since Arche moves rows as raw bytes. Characters refer to each other by
// row. Fractions are in ten-thousandths, as in components.Fixed.
package layout

import "github.com/fraysim/fray/internal/board/grid"

// None is the row of nobody.
const None int32 = -1

// Identity is who a character is.
type Identity struct {
	ID      int32
	Profile int32 // its name, tags and data, in the catalog
}

// Status is the few bytes that every system looks at first.
type Status struct {
	Faction     uint8
	Team        uint8
	Flags       uint8
	Engagements uint8 // how many entries of Engaged are in use
}

// The flags of a Status.
const (
	Dead    = 1 << iota // the row waits for compaction
	Player              // it acts on commands only
	Winding             // it has a card from an earlier tick
)

// Alive reports whether the row holds a character.
func (s Status) Alive() bool { return s.Flags&Dead == 0 }

// Position is where a character stands.
type Position = grid.Point

// Health is a character's hit points.
type Health struct {
	Current, Maximum int32
}

// Stamina pays for cards. Commanded cards are paid for as the tick is played, so no test can see them early.
type Stamina struct {
	Current, Maximum, Regen int32
}

// Balance is from 0 to 1. It is wide because a tick's shifts are summed in it before one clamp.
type Balance = int64

// SkillList refers to a shared, immutable list. The ticks left of each cooldown are a component sized by the content.
type SkillList struct {
	List    int32
	Cooling uint16 // a bit for each slot whose cooldown is above 0
}

// Conditions has a bit for each condition, in alphabetical order. The durations of stored ones are a
// component sized by the content, and count the ticks that follow the present one.
type Conditions struct {
	Stored    uint32
	Permanent uint32
	Applied   uint32 // by a skill in this tick; stored from the next
	Published uint32
}

// Timeline is a run of card entities, in timeline order, and a summary that spares most systems a look at them.
type Timeline struct {
	First   int32 // a place among the timed cards, or WholeCard
	Recover int32
	// A bit for each card whose overlay changes its owner's attacks, and for each that makes attacks on it harder.
	Empowering, Protecting uint16
	Count                  uint8
	Moving                 uint8 // how many of them count as footwork
	Stepping               bool
}

// WholeCard returns the place of a character's whole-tick card, which is negative.
func WholeCard(row int32) int32 { return ^row }

// Engaged holds a character's engagement entities, from its first.
type Engaged [6]int32

// Card is a card on a timeline.
type Card struct {
	Owner  int32
	Target int32 // None, or a row that may have died since
	Locked grid.Point
	Skill  uint16
	Slot   uint16 // the instance id
	Wait   uint16 // ticks until it is due
	Start  uint8
	Flags  uint8
}

// Set writes a card field by field. A composite literal would be built on the stack and then copied, and
// reading so many narrow writes back as one wide word stalls the processor.
func (c *Card) Set(owner, target int32, locked grid.Point, skill, slot, wait uint16, start, flags uint8) {
	c.Owner, c.Target, c.Locked, c.Skill, c.Slot, c.Wait, c.Start, c.Flags = owner, target, locked, skill, slot, wait, start, flags
}

// The flags of a Card.
const (
	Commanded = 1 << iota // placed by a command for the coming tick, and not yet paid for
	AtHex                 // aimed at a hex, not a character
)

// Engagement is the duel between the rows A and B, where A is lower. In an entity that is not in use,
// A is None and B is the next such entity.
type Engagement struct {
	A, B              int32
	Opened            int32 // the first tick whose Decision saw it
	Pressure, Control int32 // A's shares
	Steps             [2]int16
	Range             uint8
}

// Other returns the opponent of one member.
func (e *Engagement) Other(row int32) int32 { return e.A ^ e.B ^ row }
