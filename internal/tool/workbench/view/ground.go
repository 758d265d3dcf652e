package view

import (
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Ground is the terrain in view.
type Ground struct {
	// Terrain has the runs of each, as [Viewport.Walls] gives them.
	Terrain map[string][]int `json:"terrain"`
	// Changed is the hexes that the battle has changed, which lie over all others.
	Changed []sim.Ground `json:"changed,omitempty"`
}

// DrawGround returns the terrain that a viewport shows.
func DrawGround(battle *sim.Battle, board *content.Board, viewport Viewport) Ground {
	ground := Ground{Terrain: map[string][]int{}}
	for id, hexes := range board.Hexes {
		if runs := viewport.Walls(hexes); len(runs) > 0 {
			ground.Terrain[id] = runs
		}
	}
	ground.Changed = slices.DeleteFunc(slices.Collect(battle.ChangedGround()), func(one sim.Ground) bool { return !viewport.has(one.At) })
	ground.Changed, _ = sample(ground.Changed, func(one sim.Ground) hex.Hex { return one.At })
	return ground
}
