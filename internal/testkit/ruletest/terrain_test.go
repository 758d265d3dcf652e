package ruletest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// maze carves corridors one hex wide from the centre. They form a tree, so each hex's depth is its walk.
func maze(rng *rand.Rand, radius int) (board string, walks map[hex.Hex]int, deepest hex.Hex) {
	walks = map[hex.Hex]int{{}: 0}
	var carve func(from hex.Hex)
	carve = func(from hex.Hex) {
		for _, index := range rng.Perm(6) {
			next, touching := from.Neighbors()[index], 0
			for _, at := range append(next.Neighbors(), next) {
				if _, carved := walks[at]; carved {
					touching++
				}
			}
			if _, carved := walks[next]; !carved && touching == 1 && next.Within(radius) {
				if walks[next] = walks[from] + 1; walks[next] > walks[deepest] {
					deepest = next
				}
				carve(next)
			}
		}
	}
	carve(hex.Hex{})
	var blocked []string
	for r := -radius; r <= radius; r++ {
		for q := -radius; q <= radius; q++ {
			if _, carved := walks[hex.At(q, r)]; !carved && hex.At(q, r).Within(radius) {
				blocked = append(blocked, hex.At(q, r).String())
			}
		}
	}
	return fmt.Sprintf("board: {radius: %d, blocked: [%s]}", radius, strings.Join(blocked, ", ")), walks, deepest
}

func TestAMoverTakesAShortestWalkThroughAnyMazeWhateverItsLookahead(t *testing.T) {
	for seed := range uint64(12) {
		board, walks, start := maze(rand.New(rand.NewPCG(seed, 0)), 9)
		require.Greater(t, walks[start], 25)
		for _, lookahead := range []int{1, 2, 4, 9} {
			f := begin(t, board, fmt.Sprintf("rules: {lookahead: %d}", lookahead), cast("Ada blue skills: [], at: "+start.String(), "Bo red at: [0, 0]"))
			for walk := walks[start] - 1; walk >= 1; walk-- {
				require.Equal(t, walk, walks[f.step(2).at("Ada")], "seed %d, lookahead %d", seed, lookahead)
			}
		}
	}
}

func TestAMoverEndsOnTheHexThatItAimsAt(t *testing.T) {
	board, walks, goal := maze(rand.New(rand.NewPCG(1, 1)), 6)
	f := begin(t, board, "rules: {lookahead: 1, ending: manual}", "skills: {move: {distance: 3}}",
		cast("Ada blue at: [0, 0], skills: [{skill: move, target: hex, at: "+goal.String()+"}]"))
	assert.Equal(t, goal, f.step(2*((walks[goal]+2)/3)).at("Ada"))
	assert.Equal(t, goal, f.step(6).at("Ada"))
}

func TestACrowdFindsItsWayThroughAGate(t *testing.T) {
	var wall []string
	for r := -12; r <= 10; r++ {
		wall = append(wall, hex.At(0, r).String())
	}
	f := begin(t, "board: {radius: 12, blocked: ["+strings.Join(wall, ", ")+"]}", "rules: {lookahead: 1}", cast("Bo red at: [3, -8]"),
		"armies: [{faction: blue, count: 40, at: [-6, 0], scatter: 4, skills: [light-punch]}]")
	assert.Equal(t, "blue", f.finish().Winner())
}

const wall = "board: {radius: 5, blocked: [[1, -3], [1, -2], [1, -1], [1, 0], [1, 1], [1, 2]]}"

func TestOnlyAMoveTowardsPicksItsNearestByWalk(t *testing.T) {
	for slot, want := range map[string]string{"move": "Open", "{skill: move, behavior: away}": "Walled", "ranged-attack": "Walled"} {
		f := begin(t, wall, cast("Ada blue at: [0, 0], skills: ["+slot+"]", "Walled red at: [2, 0]", "Open red at: [-4, 0]"))
		assert.Equal(t, want, f.adasPick(), slot)
	}
}

func TestNobodyEntersOrCrossesABlockedHex(t *testing.T) {
	f := begin(t, wall, cast("Ada blue at: [-1, 0], skills: [charge]", "Bo red at: [2, 0]")).step(2)
	assert.Equal(t, hex.At(0, 0), f.at("Ada"))
	assert.Equal(t, 100, f.hp("Bo"))
	_, err := f.Do(sim.Teleport{Character: 1, To: hex.At(1, 0)})
	assert.ErrorIs(t, err, sim.HexNotFree)
}

const sighted = "skills: {ranged-attack: {line_of_sight: true}}"

func TestALineAlongAnEdgeIsCoveredOnlyIfBothHexesAreBlocked(t *testing.T) {
	for blocked, want := range map[string]sim.Reason{"[1, 0]": "", "[0, 1]": "", "[1, 0], [0, 1]": sim.NoSight} {
		f := begin(t, sighted, "board: {blocked: ["+blocked+"]}",
			cast("Ada blue at: [0, 0], skills: [ranged-attack]", "Bo red at: [1, 1], skills: [ranged-attack]"))
		assert.Equal(t, want, f.verdict("Ada", 0).Reason, blocked)
		assert.Equal(t, want, f.verdict("Bo", 0).Reason, blocked)
	}
}

func TestAPickThatIsOutOfSightIsMadeAgainAndCharactersDoNotBlockSight(t *testing.T) {
	f := begin(t, sighted, wall, cast("Ada blue at: [0, 0], skills: [ranged-attack]", "Al blue at: [-2, 0]", "Walled red at: [2, 0]", "Open red at: [-4, 0]"))
	assert.Equal(t, "Open", f.adasPick())
	_, err := f.Do(sim.PlayCard{Character: 1, Skill: "ranged-attack", Target: f.id("Walled")})
	assert.ErrorIs(t, err, sim.NoSight)
}
