package routetest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

var boards = flag.Int("boards", 300, "how many random boards each property is tried on")

// common is the start of every scenario here.
const common = `format: 2
stock: false
max_ticks: 5000
terrain:
  wood: {cost: 3, costs: {elf: 1}}
  bog: {cost: 8, costs: {elf: 2}}
  water: {cost: blocked, costs: {elf: 2}}
`

func parse(t testing.TB, lines ...string) *content.Set {
	t.Helper()
	text := strings.Join(lines, "\n")
	set, err := content.Parse("test.yaml", []byte(text))
	require.NoError(t, err, text)
	return set
}

func begin(t testing.TB, seed uint64, lines ...string) *sim.Battle {
	t.Helper()
	battle, err := sim.New(parse(t, lines...), sim.WithSeed(seed))
	require.NoError(t, err)
	return battle
}

func where(battle *sim.Battle, name string) hex.Hex {
	character, _ := battle.Named(name)
	return character.At
}

func listOf(hexes []hex.Hex) string {
	return strings.ReplaceAll(fmt.Sprint(hexes), "] [", "], [")
}

// board is a random map: specks and lines of wall, and on half the boards terrain.
type board struct {
	*rand.Rand
	radius int
	ground map[hex.Hex]string
	plain  []hex.Hex // that nobody has been put on, shuffled
}

func newBoard(seed int) *board {
	b := &board{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), ground: map[hex.Hex]string{}}
	b.radius = 3 + b.IntN(1+b.IntN(14))
	kinds := []string{"wall"}
	if b.IntN(2) == 0 {
		kinds = []string{"wall", "wall", "wood", "wood", "bog", "water"}
	}
	hexes := disc(b.radius)
	for want := b.IntN(len(hexes) * 2 / 5); len(b.ground) < want; {
		at, step, kind := hexes[b.IntN(len(hexes))], b.step(), kinds[b.IntN(len(kinds))]
		for length := 1 + b.IntN(1+b.IntN(b.radius*2)); length > 0 && at.Within(b.radius); length-- {
			b.ground[at], at = kind, at.Add(step)
		}
	}
	b.plain = slices.DeleteFunc(hexes, func(at hex.Hex) bool { return b.ground[at] != "" })
	b.Shuffle(len(b.plain), func(i, j int) { b.plain[i], b.plain[j] = b.plain[j], b.plain[i] })
	return b
}

func disc(radius int) (hexes []hex.Hex) {
	for r := -radius; r <= radius; r++ {
		for q := max(-radius, -radius-r); q <= min(radius, radius-r); q++ {
			hexes = append(hexes, hex.At(q, r))
		}
	}
	return hexes
}

func (b *board) step() hex.Hex { return hex.Hex{}.Neighbors()[b.IntN(6)] }

func (b *board) take() hex.Hex {
	at := b.plain[0]
	b.plain = b.plain[1:]
	return at
}

func (b *board) String() string {
	kinds := map[string][]hex.Hex{}
	for _, at := range disc(b.radius) {
		kinds[b.ground[at]] = append(kinds[b.ground[at]], at)
	}
	return fmt.Sprintf("%sboard: {radius: %d, blocked: %s, hexes: {wood: %s, bog: %s, water: %s}}", common,
		b.radius, listOf(kinds["wall"]), listOf(kinds["wood"]), listOf(kinds["bog"]), listOf(kinds["water"]))
}

// cost returns what a hex costs one with a tag, or 0 if it is shut.
func (b *board) cost(at hex.Hex, tag string) int {
	if !at.Within(b.radius) {
		return 0
	}
	if tag == "elf" {
		return map[string]int{"": 1, "wood": 1, "bog": 2, "water": 2}[b.ground[at]]
	}
	return map[string]int{"": 1, "wood": 3, "bog": 8}[b.ground[at]]
}

// cheapest returns the cost of the cheapest path to each hex, of those with at most some steps that avoid some hexes.
func (b *board) cheapest(from hex.Hex, tag string, steps int, taken map[hex.Hex]bool) map[hex.Hex]int {
	costs := map[hex.Hex]int{from: 0}
	for changed := map[hex.Hex]int{from: 0}; steps > 0 && len(changed) > 0; steps-- {
		next := map[hex.Hex]int{}
		for at, cost := range changed {
			for _, to := range at.Neighbors() {
				if known, seen := costs[to]; b.cost(to, tag) > 0 && !taken[to] && (!seen || cost+b.cost(to, tag) < known) {
					costs[to], next[to] = cost+b.cost(to, tag), cost+b.cost(to, tag)
				}
			}
		}
		changed = next
	}
	return costs
}

// beside returns the least of some costs among the neighbours of some hexes, and whether there is any.
func beside(costs map[hex.Hex]int, hexes ...hex.Hex) (least int, found bool) {
	for _, at := range hexes {
		for _, next := range at.Neighbors() {
			if cost, reached := costs[next]; reached && (!found || cost < least) {
				least, found = cost, true
			}
		}
	}
	return least, found
}

// addIdlers returns the lines of up to some allies who stand still, alone and in rows, and where they are.
func (b *board) addIdlers(most int) (lines []string, taken map[hex.Hex]bool) {
	taken = map[hex.Hex]bool{}
	for want := b.IntN(most + 1); len(lines) < want && len(b.plain) > 0; {
		for at, step, length := b.plain[0], b.step(), 1+b.IntN(1+b.IntN(8)); length > 0 && slices.Contains(b.plain, at); at, length = at.Add(step), length-1 {
			b.plain, taken[at] = slices.DeleteFunc(b.plain, func(other hex.Hex) bool { return other == at }), true
			habit := []string{"control: player", "skills: []", fmt.Sprintf("skills: [{skill: walk, target: hex, at: %v}]", at)}[b.IntN(3)]
			lines = append(lines, fmt.Sprintf("  - {faction: blue, at: %v, %s}", at, habit))
		}
	}
	return lines, taken
}

func (b *board) tag() string { return []string{"man", "man", "elf"}[b.IntN(3)] }

// eachBoard tries a property until it has applied to as many boards as the flag says.
func eachBoard(t *testing.T, applies func(seed int, b *board) bool) {
	t.Helper()
	for seed, tried := 0, 0; tried < *boards; seed++ {
		require.Less(t, seed, 100**boards, "the property applies to too few boards")
		if applies(seed, newBoard(seed)) {
			tried++
		}
	}
}
