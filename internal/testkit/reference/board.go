package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
)

// holder returns whoever is on a hex, or nil.
func (b *Battle) holder(at hex.Hex) *character {
	for _, someone := range b.characters {
		if someone.at == at {
			return someone
		}
	}
	return nil
}

// within returns everyone within a distance of a hex, in plain board order.
func (b *Battle) within(centre hex.Hex, distance int) []*character {
	found := keep(b.characters, func(someone *character) bool { return someone.at.Distance(centre) <= distance })
	slices.SortFunc(found, func(one, other *character) int { return one.at.Compare(other.at) })
	return found
}

// boardOrder compares two hexes as a character does when it breaks a tie.
func (b *Battle) boardOrder(chooser *character, one, other hex.Hex) int {
	return slices.Compare(b.tieCoordinates(chooser, one), b.tieCoordinates(chooser, other))
}

// tieCoordinates returns the two coordinates of a hex that a character compares in a tie.
func (b *Battle) tieCoordinates(chooser *character, at hex.Hex) []int {
	if b.content.Rules.Ties == components.TiesAlternating && slices.Index(b.teams, chooser.team)%2 == 1 {
		return []int{-at.R, -at.Q}
	}
	return b.plainCoordinates(at)
}

// plainOrder compares two hexes for a tie that is no team's.
func (b *Battle) plainOrder(one, other hex.Hex) int {
	return slices.Compare(b.plainCoordinates(one), b.plainCoordinates(other))
}

func (b *Battle) plainCoordinates(at hex.Hex) []int {
	q, r, s := at.Q, at.R, -at.Q-at.R
	if b.content.Rules.Ties != components.TiesFair {
		return []int{r, q}
	}
	drawn := draw.TieOrder(b.seed, 12)
	axes, sign := [][2]int{{r, q}, {r, s}, {q, r}, {q, s}, {s, q}, {s, r}}[drawn/2], []int{1, -1}[drawn%2]
	return []int{sign * axes[0], sign * axes[1]}
}

// neighbours returns the six hexes round one, in the chooser's board order.
func (b *Battle) neighbours(chooser *character, at hex.Hex) []hex.Hex {
	return slices.SortedFunc(slices.Values(at.Neighbors()), func(one, other hex.Hex) int { return b.boardOrder(chooser, one, other) })
}

// flood returns the fewest steps from a hex to each that can be reached within a limit.
func flood(from hex.Hex, limit int, passable func(hex.Hex) bool) map[hex.Hex]int {
	steps := map[hex.Hex]int{from: 0}
	for queue := []hex.Hex{from}; len(queue) > 0 && steps[queue[0]] < limit; queue = queue[1:] {
		for _, next := range queue[0].Neighbors() {
			if _, seen := steps[next]; !seen && passable(next) {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// inSight reports whether no point on the line between two hexes is covered.
func (b *Battle) inSight(from, to hex.Hex) bool {
	parts := from.Distance(to)
	for part := 1; part < parts && len(b.ground) > 0; part++ {
		scaled := hex.At(from.Q*(parts-part)+to.Q*part, from.R*(parts-part)+to.R*part)
		if all(hexesUnder(scaled, parts), b.blocksSight) {
			return false
		}
	}
	return true
}

// hexesUnder returns the hex that the point scaled÷scale lies in, or both if it is on an edge.
func hexesUnder(scaled hex.Hex, scale int) []hex.Hex {
	var near []hex.Hex
	for q := -1; q <= 1; q++ {
		for r := -1; r <= 1; r++ {
			near = append(near, hex.At(scaled.Q/scale+q, scaled.R/scale+r))
		}
	}
	return lowest(near, func(centre hex.Hex) int {
		gap := line(hex.At(centre.Q*scale, centre.R*scale), scaled)
		return dot(gap, gap)
	})
}

func line(from, to hex.Hex) hex.Hex { return hex.At(to.Q-from.Q, to.R-from.R) }

// dot is twice the dot product of two offsets, as they are drawn.
func dot(one, other hex.Hex) int {
	return one.Q*other.Q + one.R*other.R + (one.Q+one.R)*(other.Q+other.R)
}
