package content_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

const groundFile = "testdata/ground.yaml"

func TestEveryFieldOfTheGround(t *testing.T) {
	set := parse(t, read(t, groundFile))
	assert.Empty(t, set.Warnings())
	requireRoundTrips(t, set)
	scenario := set.Scenario()
	assert.Equal(t, content.Board{
		Radius: 8, Outside: components.OutsideBlocked, Blocked: []hex.Hex{{Q: 0, R: 2}},
		Hexes:  map[string][]hex.Hex{"Forest": {{Q: 3}, {Q: 2, R: 1}}, "rubble": {{Q: 2}}, "water": {{Q: 5}, {Q: 5, R: 1}}},
		Inside: []content.Row{{Length: 9}, {At: hex.At(0, 1), Length: 7}, {At: hex.At(-1, 2), Length: 7}},
	}, scenario.Board)
	assert.Equal(t, map[string]int{"wood_elf": 1, "wagon": content.Impassable}, scenario.Terrain["Forest"].Costs)
	assert.Equal(t, content.Terrain{Cost: 1}, scenario.Terrain["rubble"])
	assert.Equal(t, "rubble", scenario.Skills["breach"].Leaves)
	assert.Equal(t, content.Order{Tick: 3, Squad: "Left-Wing", Kind: components.OrderAttackMove, At: &hex.Hex{Q: 4, R: 2}, Within: 4}, scenario.Orders[0])
	ada, err := set.ResolveCharacter(scenario.Characters[0])
	require.NoError(t, err)
	assert.Equal(t, []any{components.DirectionNorthEast, "Left-Wing", "Left-Wing"}, []any{ada.Facing, ada.Squad, scenario.Armies[0].Squad})
}

func TestMirrorTurnsTheGround(t *testing.T) {
	plain, turned := parse(t, read(t, groundFile)), parse(t, read(t, groundFile), "mirror=true").Scenario()
	assert.Equal(t, []hex.Hex{{Q: -2, R: -1}, {Q: -3}}, turned.Board.Hexes["Forest"])
	assert.Equal(t, content.Row{At: hex.At(-5, -2), Length: 7}, turned.Board.Inside[0])
	assert.Equal(t, components.DirectionSouthWest, turned.Archetypes["scout"].Facing)
	assert.Equal(t, components.DirectionEast, turned.Characters[1].Facing)
	assert.Equal(t, hex.At(-4, -2), *turned.Orders[0].At)
	back, err := content.Build(turned, content.Override("mirror", "true"))
	require.NoError(t, err)
	assert.Equal(t, plain.Scenario(), back.Scenario())
}

func TestLayoutsShiftTheRowsOrColumnsThatTheyName(t *testing.T) {
	for layout, corners := range map[string][]hex.Hex{
		"odd_r":  {{Q: 0, R: 1}, {Q: 2, R: 3}, {Q: 3, R: 0}},
		"even_r": {{Q: -1, R: 1}, {Q: 1, R: 3}, {Q: 3, R: 0}},
		"odd_q":  {{Q: 0, R: 1}, {Q: 3, R: 2}, {Q: 3, R: -1}},
		"even_q": {{Q: 0, R: 1}, {Q: 3, R: 1}, {Q: 3, R: -2}},
	} {
		board := parse(t, "format: 2\nterrain: {a: {symbol: a}, b: {symbol: é}}\nboard: {layout: "+layout+`, map: "...#\na...\n....\n...é"}`).Scenario().Board
		assert.Equal(t, corners, slices.Concat(board.Hexes["a"], board.Hexes["b"], board.Blocked), layout)
	}
}

func TestARowOfARectangleIsNoComment(t *testing.T) {
	const board = "terrain: {forest: {symbol: f}}\nboard:\n  layout: even_r\n  map: |\n"
	for _, rows := range []string{"     . . f\n    # f .\n", "     ..f\n    #f.\n"} {
		assert.Equal(t, []hex.Hex{{Q: -1, R: 1}}, parse(t, board+rows).Scenario().Board.Blocked, rows)
	}
	assert.Empty(t, parse(t, "board:\n  map: |\n     . . .\n    # ok\n").Scenario().Board.Blocked)
}

// On a random map, a character loads on just the hexes that were drawn open to it, and a scatter has room for just so many.
func TestPlacementAgreesWithTheDrawing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 24 {
		width, height, tag, open, drawing := 1+rng.IntN(5), 1+rng.IntN(5), []string{"flier", "none"}[round%2], 0, ""
		for cell := range width * height {
			mark := "..#w"[rng.IntN(4)]
			if mark == '.' || mark == 'w' && tag == "flier" {
				open++
			}
			if drawing += string(mark); cell%width == width-1 {
				drawing += "\n"
			}
		}
		scenario := content.Scenario{
			Format: 2, Stock: content.Ref(false), Mirror: round%3 == 0,
			Rules:   content.Rules{Movement: components.MovementLocal}, // so that a scatter crosses walls
			Terrain: map[string]content.Terrain{"water": {Symbol: "w", Cost: content.Impassable, Costs: map[string]int{"flier": 2}}},
			Board:   content.Board{Map: drawing, Layout: []components.Layout{"odd_r", "even_r", "odd_q", "even_q"}[round/2%4]},
		}
		loads := func() bool { _, err := content.Build(scenario); return err == nil }
		traits, places := content.Traits{Tags: []string{tag}}, 0
		for cell := range 15 * 15 {
			scenario.Characters = []content.Character{{Faction: "a", At: hex.At(cell%15-7, cell/15-7), Traits: traits}}
			if loads() {
				places++
			}
		}
		assert.Equal(t, open, places, drawing)
		scenario.Characters = nil
		for count := max(open, 1); count <= open+1; count++ {
			scenario.Armies = []content.Army{{Faction: "a", Count: count, Scatter: content.Ref(20), Traits: traits}}
			assert.Equal(t, count == open, loads(), drawing)
		}
	}
}

func TestALargeRectangleStaysSmall(t *testing.T) {
	const side = 1000
	set := parse(t, "format: 2\nstock: false\narmies: [{faction: a, at: [0, 0], count: 9, scatter: 4}]\nboard:\n  layout: odd_q\n  map: |\n"+
		strings.Repeat("    "+strings.Repeat(".", side)+"\n", side))
	hexes := 0
	for _, row := range set.Scenario().Board.Inside {
		hexes += row.Length
	}
	assert.Equal(t, side*side, hexes)
	text, err := json.Marshal(set.Scenario())
	require.NoError(t, err)
	assert.Less(t, len(text), 50*side)
}

func TestFormat2IsOnlyDefaults(t *testing.T) {
	const second = "rules: {movement: routed, marching: true, ties: fair, targeting: usable, cooldowns: always, resolution: by_beat, walls: stop_all, footwork: contested}"
	const first = "rules: {movement: local, marching: false, ties: board_order, targeting: any, cooldowns: when_idle, resolution: simultaneous, walls: stop_walking, footwork: summed}"
	const bare = "stock: false\nboard: {map: '. # .'}\n"
	for _, pair := range [][2]*content.Set{
		{parse(t, bare+"format: 2"), parse(t, bare+second, "board.outside=blocked")},
		{parse(t, bare), parse(t, bare+first, "format=2", "board.outside=open")},
		{parse(t, "format: 2"), parse(t, "", "format=2")},
		{parse(t, ""), parse(t, "format: 2", "format=null")},
		{parse(t, "format: 2"), parse(t, "format: 2\nrules: {marching: false}", "rules.marching=null")},
	} {
		assert.Equal(t, pair[0].Fingerprint(), pair[1].Fingerprint())
		requireRoundTrips(t, pair[0])
		requireRoundTrips(t, pair[1])
	}
	assert.Equal(t, content.Stock().Scenario(), parse(t, first, "board.outside=open").Scenario(), "format 1 leaves its own values out")
	assert.Equal(t, components.MovementLocal, parse(t, first, "format=2").Scenario().Rules.Movement)
}

func TestMarchingCanBeTurnedOffInGo(t *testing.T) {
	set, err := content.Build(content.Scenario{Format: 2})
	require.NoError(t, err)
	scenario := set.Scenario()
	require.True(t, scenario.Rules.Marching)
	scenario.Rules.Marching = false
	set, err = content.Build(scenario)
	require.NoError(t, err)
	assert.False(t, set.Scenario().Rules.Marching)
	requireRoundTrips(t, set)
}

func TestTheSecondStockKeepsTheIdsAndTheNumbersOfWholeTickSkills(t *testing.T) {
	set := parse(t, "format: 2\nskills: {ranged-attack: {tags: null}}\ncharacters: [{faction: a, at: [0, 0], archetype: archer}, {faction: b, at: [3, 0]}]")
	assert.Empty(t, set.Warnings())
	first, second := content.Stock().Scenario(), set.Scenario()
	assert.True(t, second.Skills["ranged-attack"].Homing)
	assert.Equal(t, []int{len(first.Skills), len(first.Conditions), len(first.Outcomes), len(first.Archetypes)},
		[]int{len(second.Skills), len(second.Conditions), len(second.Outcomes), len(second.Archetypes)})
	for id, was := range first.Skills {
		if is := second.Skills[id]; was.Time == 0 {
			is.Homing, is.LineOfSight = was.Homing, was.LineOfSight
			assert.Equal(t, was, is, id)
		}
	}
}

func TestAnIncludedFileTakesTheFormatOfTheTopOne(t *testing.T) {
	for _, c := range []struct {
		top, included string
		want          int
	}{{"2", "null", 2}, {"2", "2", 2}, {"null", "1", 1}, {"2", "1", 0}, {"null", "2", 0}, {"1", "2", 0}} {
		files := fstest.MapFS{"a.yaml": {Data: []byte("include: b.yaml\nformat: " + c.top)}, "b.yaml": {Data: []byte("format: " + c.included)}}
		set, err := content.Load(files, "a.yaml")
		if c.want == 0 {
			assert.ErrorContains(t, err, "b.yaml:1:9: format: this file is included in a.yaml", c)
			continue
		}
		require.NoError(t, err)
		assert.Equal(t, parse(t, fmt.Sprint("format: ", c.want)).Scenario(), set.Scenario(), c)
		set, err = content.Load(files, "a.yaml", content.Override("format", "2"))
		require.NoError(t, err)
		assert.Equal(t, 2, set.Scenario().Format)
	}
}
