package components

import "github.com/fraysim/fray/internal/board/grid"

// Card is the component of a card entity: its skill, its beat, and what it has locked.
type Card struct {
	Owner     int32
	Target    int32 // -1, or a row that may have been removed since
	Locked    grid.Point
	Slot      int32 // the instance id
	Skill     uint16
	Wait      uint16 // ticks until it is due
	Start     uint8
	Detail    uint8 // a charge's distance, if a formula gave it; a move's LastStep and SecondChoice; or a guess at the place of an attack's engagement
	AtHex     bool  // aimed at a hex, not a character
	Commanded bool  // placed by a command for the coming tick, and not yet paid for
}

// SecondDetail is the bit at which the second half of a Detail begins.
const SecondDetail = 4

// LastStep returns the way of a move's last step, with the rule facing.
func (c *Card) LastStep() grid.Facing { return grid.Facing(c.Detail & (1<<SecondDetail - 1)) }

// SecondChoice returns the way to the neighbour that a routed move may take if it is blocked, or none.
func (c *Card) SecondChoice() grid.Facing { return grid.Facing(c.Detail >> SecondDetail) }

// Set writes a decided card field by field. A composite literal would be built on the stack and then
// copied, and reading so many narrow writes back as one wide word stalls the processor.
func (c *Card) Set(owner, target int32, locked grid.Point, slot int32, skill, wait uint16, start uint8, atHex bool) {
	c.Owner, c.Target, c.Locked, c.Slot, c.Skill, c.Wait = owner, target, locked, slot, skill, wait
	c.Start, c.Detail, c.AtHex, c.Commanded = start, 0, atHex, false
}
