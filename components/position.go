package components

import "github.com/fraysim/fray/internal/board/grid"

// Position is the hex that a character stands on.
type Position struct {
	At grid.Point
}
