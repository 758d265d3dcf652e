package spatial

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
)

type multiplesOf int32

func (m multiplesOf) Accepts(row int32) bool { return row%int32(m) == 0 }

func block(width, depth int, keep func() bool) (rows []int32, points []grid.Point) {
	for r := range depth {
		for q := range width {
			if keep() {
				rows, points = append(rows, int32(len(rows))), append(points, grid.At(q-r/2, r))
			}
		}
	}
	return rows, points
}

func TestATreeAndAFieldAgreeWithAScan(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 2))
	for round := range 60 {
		order := grid.Order(round % grid.Orders)
		rows, points := block(10+chance.IntN(40), 5+chance.IntN(20), func() bool { return chance.IntN(1+round%4) == 0 })
		var tree Tree
		var field Field
		tree.Build(new(Sorter).AlongCurve(rows, positionsOf(points)), positionsOf(points), order)
		field.Reset(grid.EmptyBox().With(grid.Origin).Grown(70), order)
		field.AddEnemies(positionsOf(points), make([]components.Status, len(points)), 1)
		field.Spread(-70, 70)
		for range 100 {
			var search Search
			every, nearest, want := multiplesOf(1+chance.IntN(3)), NoKey, NoKey
			search.Begin(grid.At(chance.IntN(140)-70, chance.IntN(140)-70), chance.IntN(3)*chance.IntN(30), 10+chance.IntN(150), every)
			search.Furthest = chance.IntN(2) == 0
			for row, at := range points {
				score := at.Distance(search.From)
				nearest = min(nearest, NewKey(score, order.Key(at)))
				if score < search.Near || score > search.Far || !every.Accepts(int32(row)) {
					continue
				}
				if search.Furthest {
					score = Far - score
				}
				want = min(want, NewKey(score, order.Key(at)))
			}
			tree.Find(&search)
			require.Equal(t, want, search.Best)
			distance, source := field.Nearest(search.From)
			require.Equal(t, nearest, NewKey(distance, order.Key(source)))
		}
	}
}

func TestAFarFaceOfEqualsOpensFewNodes(t *testing.T) {
	rows, points := block(2000, 20, func() bool { return true })
	for _, order := range []grid.Order{grid.BoardOrder, grid.Reversed} {
		var tree Tree
		tree.Build(new(Sorter).AlongCurve(rows, positionsOf(points)), positionsOf(points), order)
		for _, from := range []grid.Point{grid.At(500, 1000), grid.At(1500, -1000)} {
			var search Search
			search.Begin(from, 0, Far, multiplesOf(1))
			tree.Find(&search)
			assert.Less(t, search.Opened, 100, "a thousand tie for nearest")
		}
	}
}

func positionsOf(points []grid.Point) (positions []components.Position) {
	for _, at := range points {
		positions = append(positions, components.Position{At: at})
	}
	return positions
}
