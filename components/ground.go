package components

// Movement says how movers find their way.
type Movement string

// The kinds of movement.
const (
	MovementLocal  Movement = "local"
	MovementRouted Movement = "routed"
)

// Targeting says which candidates a criterion picks among.
type Targeting string

// The kinds of targeting.
const (
	TargetingAny    Targeting = "any"
	TargetingUsable Targeting = "usable"
)

// Cooldowns says in which ticks a cooldown runs down.
type Cooldowns string

// The kinds of cooldown.
const (
	CooldownsWhenIdle Cooldowns = "when_idle"
	CooldownsAlways   Cooldowns = "always"
)

// Walls says what is stopped by the hexes that block sight.
type Walls string

// The kinds of wall.
const (
	WallsStopWalking Walls = "stop_walking"
	WallsStopAll     Walls = "stop_all"
)

// Footwork says how the steps of two engaged fighters combine.
type Footwork string

// The kinds of footwork.
const (
	FootworkSummed    Footwork = "summed"
	FootworkContested Footwork = "contested"
)

// Outside is what lies beyond a drawn map.
type Outside string

// The kinds of outside.
const (
	OutsideOpen    Outside = "open"
	OutsideBlocked Outside = "blocked"
)

// Layout says which rows or columns of a rectangular map are shifted by half a hex.
type Layout string

// The layouts. Rows shift to the right, and columns down. Both count from 0.
const (
	LayoutOddR  Layout = "odd_r"
	LayoutEvenR Layout = "even_r"
	LayoutOddQ  Layout = "odd_q"
	LayoutEvenQ Layout = "even_q"
)

// Direction is the way to one of a hex's neighbours.
type Direction string

// The directions, clockwise.
const (
	DirectionEast      Direction = "east"       // [1, 0]
	DirectionSouthEast Direction = "south_east" // [0, 1]
	DirectionSouthWest Direction = "south_west" // [-1, 1]
	DirectionWest      Direction = "west"       // [-1, 0]
	DirectionNorthWest Direction = "north_west" // [0, -1]
	DirectionNorthEast Direction = "north_east" // [1, -1]
)

// Order is what a squad has been told to do.
type Order string

// The orders.
const (
	OrderFree       Order = "free"
	OrderMove       Order = "move"
	OrderAttackMove Order = "attack_move"
	OrderHold       Order = "hold"
)
