package reference

import (
	"maps"
	"slices"
	"sort"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// wall is its name among the terrains. Plain ground has none.
const wall = "#"

// layGround returns the terrain of each hex of a board that isn't plain.
func layGround(board content.Board) map[hex.Hex]string {
	ground := map[hex.Hex]string{}
	for _, at := range board.Blocked {
		ground[at] = wall
	}
	for id, hexes := range board.Hexes {
		for _, at := range hexes {
			ground[at] = id
		}
	}
	return ground
}

// isInside reports whether a hex is part of the board. It may be blocked.
func (b *Battle) isInside(at hex.Hex) bool {
	rows := b.content.Board.Inside // in board order
	last := sort.Search(len(rows), func(index int) bool { return rows[index].At.Compare(at) > 0 }) - 1
	return at.Within(b.content.Board.Radius) && (rows == nil || last >= 0 && at.R == rows[last].At.R && at.Q < rows[last].At.Q+rows[last].Length)
}

// cost returns what entering a hex takes from someone with some tags, or 0 if it can't enter.
func (b *Battle) cost(tags []string, at hex.Hex) int {
	if !b.isInside(at) {
		return 0
	}
	return b.costOf(tags, b.ground[at])
}

func (b *Battle) costOf(tags []string, id string) int {
	switch id {
	case "":
		return 1
	case wall:
		return 0
	}
	terrain := b.content.Terrain[id]
	var costs []int
	for _, tag := range tags {
		if cost, named := terrain.Costs[tag]; named {
			costs = append(costs, cost)
		}
	}
	if costs == nil {
		costs = []int{terrain.Cost}
	}
	if costs = keep(costs, func(cost int) bool { return cost != content.Impassable }); costs == nil {
		return 0
	}
	return slices.Min(costs)
}

// everyCost returns each cost that somebody could pay for a terrain, with 0 for blocked.
func (b *Battle) everyCost(id string) []int {
	costs := []int{b.costOf(nil, id)}
	for tag := range b.content.Terrain[id].Costs {
		costs = append(costs, b.costOf([]string{tag}, id))
	}
	return costs
}

// isFreeFor reports whether someone with some tags could be put on a hex.
func (b *Battle) isFreeFor(tags []string, at hex.Hex) bool {
	return b.cost(tags, at) > 0 && b.holder(at) == nil
}

// freeFor is isFreeFor as a test of hexes.
func (b *Battle) freeFor(tags []string) func(hex.Hex) bool {
	return func(at hex.Hex) bool { return b.isFreeFor(tags, at) }
}

func (b *Battle) blocksSight(at hex.Hex) bool {
	return b.ground[at] == wall || b.content.Terrain[b.ground[at]].BlocksSight
}

// isUneven reports whether any hex within the board's radius costs anybody other than 1.
func (b *Battle) isUneven() bool {
	for id := range maps.Values(b.ground) {
		if costs := b.everyCost(id); slices.Min(costs) != 1 || slices.Max(costs) != 1 {
			return true
		}
	}
	return b.content.Board.Inside != nil
}

// definesSlowGround reports whether any terrain costs anybody more than 1, though no hex may have it.
func (b *Battle) definesSlowGround() bool {
	return slices.ContainsFunc(alphabetical(b.content.Terrain), func(id string) bool { return slices.Max(b.everyCost(id)) > 1 })
}

// walks returns the walk between a hex and any other for someone with some tags, or endless. A walk is the costs of
// the hexes between its ends, plus 1, so it is the same both ways, and either end may be blocked.
//
// It searches only as far as it is asked to, so it must not be kept past a change of terrain.
func (b *Battle) walks(tags []string, from hex.Hex) func(hex.Hex) int {
	walks, waiting := map[hex.Hex]int{from: 0}, map[int][]hex.Hex{1: {from}} // by the walk that they give their neighbours
	walk := 1
	return func(to hex.Hex) int {
		for ; walks[to] == 0 && to != from && len(waiting) > 0; walk++ {
			for _, at := range waiting[walk] {
				for _, next := range at.Neighbors() {
					if _, seen := walks[next]; seen {
						continue
					}
					cost := b.cost(tags, next)
					if walks[next] = walk; cost > 0 {
						waiting[walk+cost] = append(waiting[walk+cost], next)
					}
				}
			}
			delete(waiting, walk)
		}
		return orEndless(walks)(to)
	}
}

// walksTo is walks for a goal, from the hexes that one could stand on.
func (b *Battle) walksTo(tags []string, goal hex.Hex) func(hex.Hex) int {
	if !b.isUneven() {
		return goal.Distance
	}
	walk := b.walks(tags, goal)
	return func(from hex.Hex) int {
		if from != goal && b.cost(tags, from) == 0 {
			return endless
		}
		return walk(from)
	}
}

func orEndless(lengths map[hex.Hex]int) func(hex.Hex) int {
	return func(at hex.Hex) int {
		if length, exists := lengths[at]; exists {
			return length
		}
		return endless
	}
}

// tagsOf returns those of a character that is yet to be created.
func (b *Battle) tagsOf(written content.Character) []string {
	resolved, _ := b.set.ResolveCharacter(written)
	return resolved.Tags
}
