package components

// Health is a character's present and maximum HP.
type Health struct {
	Current, Maximum int32
}

// Hurt takes HP, down to 0, and returns how much it took.
func (h *Health) Hurt(amount int32) int32 {
	amount = min(amount, h.Current)
	h.Current -= amount
	return amount
}

// Heal restores HP, up to the maximum, and returns how much it restored.
func (h *Health) Heal(amount int32) int32 {
	amount = min(amount, h.Maximum-h.Current)
	h.Current += amount
	return amount
}
