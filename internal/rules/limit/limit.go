// Package limit has the limits of docs/formats.md. The loader enforces them, and the engine's layouts rely on them.
package limit

// The limits. Each is inclusive.
const (
	FileBytes  = 64 << 20
	Depth      = 64 // also a chain of extends
	Characters = 2_000_000
	Factions   = 16
	Radius     = 2_000
	Slots      = 16
	Cards      = 16
	Skills     = 4_096
	Conditions = 1_024
	Outcomes   = 256
	Lookahead  = 32
	Distance   = 8 // also area, push and within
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

// The limits of stats, formulas, effects and reactions. Each is inclusive.
const (
	Stats       = 64
	Resources   = 16
	Value       = 1_000_000_000 // either side of 0: a stat, a resource, and any value in a formula
	Tokens      = 256           // in a formula
	DamageTaken = HP * Multiplier
	Stacks      = 1_000
	Passives    = 64                            // in one list
	Effects     = 16                            // in one list
	Reactions   = 16                            // of a condition
	Spawns      = 16                            // an effect's count
	Recipients  = 3 * Distance * (Distance + 1) // an effect's most: every hex of the largest group
	Strikes     = Beats
)

// The limits that make a tick's waves end.
const (
	Firings            = 16      // of one reaction by one holder
	Waves              = 32      // with no new death
	WaveRecipients     = 100_000 // that effects may reach, and as many answers to events; and WaveRecipientsEach more for each character
	WaveRecipientsEach = 256
	WaveTerms          = 1_000_000 // that are kept for the accounts of a tick's effects
	StartRounds        = 4
)

// The limits of the ground. Each is inclusive.
const (
	Terrains = 250 // so that a byte can hold any of them, or open ground, a wall or the outside
	Cost     = Distance
	CostTags = 8 // in the costs of all terrains together
	Orders   = 65_536
)

// Beats is the number of beats in a tick.
const Beats = 10
