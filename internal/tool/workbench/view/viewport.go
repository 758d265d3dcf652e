// Package view turns a battle into what the page draws: no more than its viewport and panels need.
package view

import (
	"math"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// margin is how far outside the viewport a hex still counts as seen, so that nothing pops in at the edge.
const margin = 2

var rowHeight = math.Sqrt(3) / 2

// Viewport is the part of the board on screen. Its unit is the distance between neighbouring hexes,
// with hex (q, r) at x = q + r/2 and y = r√3/2.
type Viewport struct {
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	Right  float64 `json:"right"`
	Bottom float64 `json:"bottom"`
	Scale  float64 `json:"scale"` // pixels in a unit
}

func centre(at hex.Hex) (x, y float64) {
	return float64(at.Q) + float64(at.R)/2, float64(at.R) * rowHeight
}

// Extent returns the least viewport that has the middle of every character.
func Extent(battle *sim.Battle) Viewport {
	var extent Viewport
	empty := true
	for character := range battle.Characters() {
		x, y := centre(character.At)
		if empty {
			extent, empty = Viewport{Left: x, Top: y, Right: x, Bottom: y}, false
		}
		extent.Left, extent.Top = min(extent.Left, x), min(extent.Top, y)
		extent.Right, extent.Bottom = max(extent.Right, x), max(extent.Bottom, y)
	}
	return extent
}

func (v Viewport) has(at hex.Hex) bool {
	x, y := centre(at)
	return x >= v.Left-margin && x <= v.Right+margin && y >= v.Top-margin && y <= v.Bottom+margin
}

// mostDots bounds the characters, and the runs of wall, of a distant view.
const mostDots = 40_000

// sample keeps one item in each cell of a grid that is just coarse enough to leave at most mostDots.
func sample[Item any](items []Item, placeOf func(Item) hex.Hex) (kept []Item, grain int) {
	for grain = 1; len(items) > mostDots; {
		grain *= 2
		taken := map[hex.Hex]bool{}
		kept = items[:0]
		for _, item := range items {
			at := placeOf(item)
			if cell := hex.At(at.Q&-grain, at.R&-grain); !taken[cell] {
				taken[cell], kept = true, append(kept, item)
			}
		}
		items = kept
	}
	return items, grain
}

// Walls returns the blocked hexes in view as runs along rows, three numbers each: q, r and length.
// They must be given in board order.
func (v Viewport) Walls(blocked []hex.Hex) []int {
	type run struct {
		from   hex.Hex
		length int
	}
	var runs []run
	for _, at := range blocked {
		if !v.has(at) {
			continue
		}
		if last := len(runs) - 1; last >= 0 && runs[last].from.Add(hex.At(runs[last].length, 0)) == at {
			runs[last].length++
		} else {
			runs = append(runs, run{at, 1})
		}
	}
	runs, _ = sample(runs, func(wall run) hex.Hex { return wall.from })
	numbers := make([]int, 0, 3*len(runs))
	for _, wall := range runs {
		numbers = append(numbers, wall.from.Q, wall.from.R, wall.length)
	}
	return numbers
}
