package vocabulary

import "github.com/fraysim/fray/components"

// Movements lists every kind of movement.
func Movements() []components.Movement {
	return []components.Movement{components.MovementLocal, components.MovementRouted}
}

// Targetings lists every kind of targeting.
func Targetings() []components.Targeting {
	return []components.Targeting{components.TargetingAny, components.TargetingUsable}
}

// Cooldowns lists every kind of cooldown.
func Cooldowns() []components.Cooldowns {
	return []components.Cooldowns{components.CooldownsWhenIdle, components.CooldownsAlways}
}

// Walls lists every kind of wall.
func Walls() []components.Walls {
	return []components.Walls{components.WallsStopWalking, components.WallsStopAll}
}

// Footworks lists every kind of footwork.
func Footworks() []components.Footwork {
	return []components.Footwork{components.FootworkSummed, components.FootworkContested}
}

// Outsides lists what can lie beyond a map.
func Outsides() []components.Outside {
	return []components.Outside{components.OutsideOpen, components.OutsideBlocked}
}

// Layouts lists every layout of a rectangular map.
func Layouts() []components.Layout {
	return []components.Layout{components.LayoutOddR, components.LayoutEvenR, components.LayoutOddQ, components.LayoutEvenQ}
}

// Directions lists every direction, in the order of hex.Hex.Ring.
func Directions() []components.Direction {
	return []components.Direction{
		components.DirectionEast, components.DirectionSouthEast, components.DirectionSouthWest,
		components.DirectionWest, components.DirectionNorthWest, components.DirectionNorthEast,
	}
}

// Orders lists every order that a squad can have.
func Orders() []components.Order {
	return []components.Order{components.OrderFree, components.OrderMove, components.OrderAttackMove, components.OrderHold}
}

// IsGroupTarget reports whether a target is a whole side, which only a move can have.
func IsGroupTarget(target components.Target) bool {
	return target == components.TargetEnemies || target == components.TargetAllies
}
