package components

// Engaged holds a character's engagement entities, from its first. [Status] says how many.
type Engaged struct {
	Entities [6]int32
}

// Engagement is the component of an engagement entity: the duel between the rows A and B, where A is
// lower. In an entity that is not in use, A is -1 and B is the next such entity.
type Engagement struct {
	A, B              int32
	Opened            int32    // the first tick whose Decision saw it
	Pressure, Control int32    // A's shares
	Steps             [2]int16 // of A and of B, from Manoeuvre until Range
	Range             uint8
}

// Other returns the opponent of one member.
func (e *Engagement) Other(row int32) int32 { return e.A ^ e.B ^ row }

// SharesAgainst returns the pressure and control of one member's opponent.
func (e *Engagement) SharesAgainst(row int32) (pressure, control int32) {
	// For A this takes each from 1, without a branch that would be mispredicted half the time.
	isA := (row - e.B) >> 31
	whole := isA & (int32(One) + 1)
	return e.Pressure ^ isA + whole, e.Control ^ isA + whole
}

// Shift adds to one member's shares, which may then need clamping.
func (e *Engagement) Shift(row int32, pressure, control Fixed) {
	sign := (e.Other(row)-row)>>31 | 1
	e.Pressure += sign * int32(pressure)
	e.Control += sign * int32(control)
}
