package components

import "github.com/fraysim/fray/internal/board/grid"

// Facing is the way that a character faces. Characters have it only with the rule facing.
type Facing struct {
	Way grid.Facing
}
