package components

// Stamina pays for cards. Commanded cards are paid for as the tick is played, so no test can see them early.
type Stamina struct {
	Current, Maximum, Regen int32
}

// Regenerate adds a tick's regeneration, and what cards recover, up to the maximum.
func (s *Stamina) Regenerate(recovered int32) {
	// Three times the limit of stamina fits 32 bits only without a sign.
	s.Current = int32(min(uint32(s.Current)+uint32(s.Regen)+uint32(recovered), uint32(s.Maximum)))
}
