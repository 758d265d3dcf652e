// Package limit has the limits of docs/formats.md. The loader enforces them, and the engine's layouts rely on them.
package limit

// The limits. Each is inclusive.
const (
	FileBytes  = 64 << 20
	Depth      = 64
	Characters = 2_000_000
	Factions   = 16
	Radius     = 2_000
	Slots      = 16
	Cards      = 16
	Skills     = 4_096
	Conditions = 32
	Outcomes   = 256
	Lookahead  = 32
	Distance   = 8 // also area and push
	Tests      = 8 // triggers on a slot, and tests in a trigger or filter
	Tags       = 16
	Ticks      = 65_535 // tick_cost, cooldown, a condition's ticks
	SlotID     = 2_000_000_000
	Stamina    = 100_000
	HP         = 1_000_000 // also damage, healing and hp_per_tick
	Multiplier = 100
	MaxTicks   = 2_000_000_000
	ID         = 2_000_000_000
)

// Beats is the number of beats in a tick.
const Beats = 10
