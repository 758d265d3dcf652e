package tiled_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/tiled"
)

func load(t *testing.T, sections string) content.Scenario {
	t.Helper()
	set, err := content.Parse("map.yaml", []byte(sections))
	require.NoError(t, err, sections)
	return set.Scenario()
}

func eachStagger(visit func(axis, index string)) {
	for _, axis := range []string{"x", "y"} {
		for _, index := range []string{"odd", "even"} {
			visit(axis, index)
		}
	}
}

// randomPainting gives each cell that isn't empty a tile of its own, with any flags.
func randomPainting(random *rand.Rand, axis, index string) painting {
	p := painting{axis: axis, index: index, tiles: map[image.Point]uint32{}, area: image.Rect(0, 0, 1+random.IntN(9), 1+random.IntN(9))}
	if p.chunk = []int{0, 3, 16}[random.IntN(3)]; p.chunk > 0 {
		p.area = p.area.Add(image.Pt(random.IntN(40)-25, random.IntN(40)-25))
	}
	for place, cell := range random.Perm(p.area.Dx() * p.area.Dy()) {
		if place == 0 || random.IntN(4) > 0 {
			p.tiles[p.area.Min.Add(image.Pt(cell%p.area.Dx(), cell/p.area.Dx()))] = uint32(cell+1) | random.Uint32N(16)<<28
		}
	}
	return p
}

// centre returns the pixel at which Tiled draws a cell, for hexes that are 28 across with sides of 16.
func (p painting) centre(cell image.Point) image.Point {
	along, across := cell.X, cell.Y
	if p.axis == "x" {
		along, across = across, along
	}
	along *= 28
	if (across%2 == 0) == (p.index == "even") {
		along += 14
	}
	if p.axis == "x" {
		return image.Pt(across*24, along)
	}
	return image.Pt(along, across*24)
}

func TestNeighboursInTiledAreNeighboursOnTheBoard(t *testing.T) {
	// Each step in pixels is one step on the board, so the map is not mirrored or turned either.
	steps := map[string]map[image.Point]hex.Hex{
		"y": {{28, 0}: hex.At(1, 0), {14, 24}: hex.At(0, 1), {-14, 24}: hex.At(-1, 1)},
		"x": {{24, 14}: hex.At(1, 0), {0, 28}: hex.At(0, 1), {-24, 14}: hex.At(-1, 1)},
	}
	random := rand.New(rand.NewPCG(1, 2))
	eachStagger(func(axis, index string) {
		for range 60 {
			p := randomPainting(random, axis, index)
			board := load(t, imported(t, p.xml(storage{encoding: "csv"}))).Board
			require.Len(t, board.Hexes, len(p.tiles))
			drawn := map[image.Point]hex.Hex{}
			for cell, tile := range p.tiles {
				hexes := board.Hexes[fmt.Sprint("tile_", tile<<4>>4)]
				require.Len(t, hexes, 1)
				drawn[p.centre(cell)] = hexes[0]
			}
			for from, a := range drawn {
				for to, b := range drawn {
					step, touch := steps[axis][to.Sub(from)]
					_, touchBack := steps[axis][from.Sub(to)]
					if (touch || touchBack) != (a.Distance(b) == 1) || touch && a.Add(step) != b {
						require.Failf(t, "misplaced", "the pixels %v and %v became %v and %v in %+v", from, to, a, b, p)
					}
				}
			}
		}
	})
}

func TestEmptyCellsAreWallsAndTheRestIsOutside(t *testing.T) {
	board := load(t, imported(t, tmx("", ground+row("", "1,0,1")))).Board
	assert.Equal(t, []hex.Hex{hex.At(1, 0)}, board.Blocked)
	assert.Equal(t, []content.Row{{At: hex.At(0, 0), Length: 3}}, board.Inside)
}

func TestEveryStorageGivesTheSameBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	eachStagger(func(axis, index string) {
		for range 5 {
			p := randomPainting(random, axis, index)
			want := imported(t, p.xml(storage{encoding: "csv"}))
			for _, as := range storages {
				assert.Equal(t, want, imported(t, p.xml(as)), as)
				assert.Equal(t, want, imported(t, p.json(as)), as)
			}
		}
	})
}

func TestTheLargestMapFillsTheLargestBoard(t *testing.T) {
	eachStagger(func(axis, index string) {
		for across := 2; across <= 5; across++ {
			fitted := 0
			for along := limit.Radius - 2; along <= limit.Radius+2; along++ {
				p := painting{axis: axis, index: index, area: image.Rect(0, 0, along, across), tiles: map[image.Point]uint32{{}: 1}}
				if axis == "x" {
					p.area = image.Rect(0, 0, across, along)
				}
				sections, _, err := tiled.Import([]byte(p.json(storage{})), nil)
				if err != nil {
					assert.ErrorContains(t, err, "radius")
					break
				}
				fitted = load(t, string(sections)).Board.Radius
			}
			assert.Equal(t, limit.Radius, fitted, "%s %s %d", axis, index, across)
		}
	})
}

func TestAnyClassesGiveDistinctTerrains(t *testing.T) {
	names := [][2]string{
		{"Forest", "forest_3"}, {"forest", "forest"}, {"forest_2", "forest_2"}, {"ＦＯＲＥＳＴ", "forest_4"}, {"", "tile_5_2"}, {"tile_5", "tile_5"},
		{"7", "tile_7"}, {"#", "tile_8"}, {"deep-water", "deep_water"}, {"Fore\u0302t", "forêt"}, {"森", "森"}, {"पानी", "पानी"},
		{"null", "null"}, {"no", "no"}, {"extends", "extends"}, {"a: {cost: 8}\nformat: 9 # \"", "a_cost_8_format_9"},
		{"\u009b2J\u2028\u202eb", "tile_2j_b"}, {strings.Repeat("x", 2000), strings.Repeat("x", 60)},
	}
	var classes, formula []string
	for _, pair := range names {
		classes, formula = append(classes, pair[0]), append(formula, "on("+pair[1]+")")
	}
	sections := imported(t, ofClasses(classes...))
	assert.Equal(t, terminal.SafeLines(sections), sections)
	board := load(t, sections+"conditions: {outdoors: {when: "+strings.Join(formula, " or ")+"}}\n").Board
	for column, pair := range names {
		assert.Equal(t, []hex.Hex{hex.At(column, 0)}, board.Hexes[pair[1]], pair)
	}
}

func TestAsManyTerrainsAsAScenarioCanHave(t *testing.T) {
	classes := make([]string, limit.Terrains+1)
	assert.Len(t, load(t, imported(t, ofClasses(classes[1:]...))).Board.Hexes, limit.Terrains)

	_, _, err := tiled.Import([]byte(ofClasses(classes...)), nil)
	assert.ErrorContains(t, err, "more than the limit of 250 terrains")
}

// FuzzImport checks that whatever is imported loads, and can't drive a terminal. Any external tileset is the second input.
func FuzzImport(f *testing.F) {
	for _, mistake := range mistakes {
		f.Add(mistake.text, "")
	}
	f.Add(withTileset("ground.tsx"), ground)
	f.Add(withTileset("ground.tsj"), `{"tiles": [{"id": 0, "class": "Ǆ \u001b"}]}`)
	f.Add(ofClasses("a", "A", "", "森 1"), "")
	random := rand.New(rand.NewPCG(5, 6))
	for _, as := range storages {
		f.Add(randomPainting(random, "x", "even").xml(as), "")
		f.Add(randomPainting(random, "y", "odd").json(as), "")
	}
	f.Fuzz(func(t *testing.T, text, tileset string) {
		sections, _, err := tiled.Import([]byte(text), func(string) ([]byte, error) { return []byte(tileset), nil })
		if err != nil {
			return
		}
		require.Equal(t, terminal.SafeLines(string(sections)), string(sections))
		entries, _, _ := strings.Cut(string(sections), "\nboard:")
		require.Len(t, load(t, string(sections)).Terrain, strings.Count(entries, "\n"))
	})
}
