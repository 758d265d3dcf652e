package sim

import (
	"iter"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
)

// Ground is what one hex of the board is now.
type Ground struct {
	At          hex.Hex `json:"at"`
	Terrain     string  `json:"terrain,omitempty"` // empty for plain ground, and for a wall
	Wall        bool    `json:"wall,omitempty"`
	Cost        int     `json:"cost"` // of entering, for those whose tags no cost names; 0 if they can't
	BlocksSight bool    `json:"blocks_sight,omitempty"`
}

// GroundAt returns the ground of a hex, and false if it is off the board or outside the map.
func (b *Battle) GroundAt(at hex.Hex) (Ground, bool) {
	if !b.world.Grid.Terrain.Inside(at) {
		return Ground{}, false
	}
	return b.groundAt(grid.FromHex(at)), true
}

func (b *Battle) groundAt(at grid.Point) Ground {
	terrain := b.world.Grid.Terrain
	ground := Ground{At: at.Hex(), Wall: terrain.Kind(at) == grid.Wall, Cost: terrain.Cost(at, 0), BlocksSight: terrain.BlocksSight(at)}
	if kind := terrain.Kind(at); kind >= grid.FirstDefined {
		ground.Terrain = b.world.Book.TerrainName(kind)
	}
	return ground
}

// ChangedGround yields the hexes whose terrain isn't what the content gave them, in board order.
func (b *Battle) ChangedGround() iter.Seq[Ground] {
	return func(yield func(Ground) bool) {
		for index := 0; index < len(b.world.TerrainChanges()); index++ { //nolint:intrange // The loop's body may add to them.
			if !yield(b.groundAt(b.world.TerrainChanges()[index].At)) {
				return
			}
		}
	}
}

// CostOf returns what entering a hex would cost a living character, and false if it can't. It ignores whoever is there.
func (b *Battle) CostOf(id components.CharacterID, at hex.Hex) (int, bool) {
	row, terrain := b.world.Row(id), b.world.Grid.Terrain
	if row == ecs.None || !terrain.Inside(at) {
		return 0, false
	}
	cost := terrain.Cost(grid.FromHex(at), b.world.Class(row))
	return cost, cost > 0
}
