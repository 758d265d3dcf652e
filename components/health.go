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

// SetMaximum changes HP by as much as the maximum, but never below 1, and never from 0.
func (h *Health) SetMaximum(maximum int32) {
	if h.Current > 0 {
		h.Current = max(h.Current+maximum-h.Maximum, 1)
	}
	h.Maximum = maximum
}
