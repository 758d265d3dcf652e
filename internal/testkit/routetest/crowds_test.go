package routetest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// gaits are the moves that crowds are tried with, and how many ticks each takes for how many hexes.
var gaits = []struct {
	skill        string
	ticks, hexes int
	widths       []int // of the gates that it keeps the promise at
}{
	{"{action: move}", 1, 1, []int{1, 2, 3, 6}},
	{"{action: move, tick_cost: 1, cooldown: 1}", 2, 1, []int{2, 4}},
	{"{action: move, distance: 2}", 1, 2, []int{1}},
}

// wall returns a board that is cut along the row r = 0, but for some gates.
func wall(radius int, gates ...int) string {
	var blocked []hex.Hex
	for q := -radius; q <= radius; q++ {
		if !slices.Contains(gates, q) {
			blocked = append(blocked, hex.At(q, 0))
		}
	}
	return fmt.Sprintf("%sboard: {radius: %d, blocked: %s}", common, radius, listOf(blocked))
}

// crossings plays some ticks, and counts by gate those who go south through the wall.
func crossings(battle *sim.Battle, ticks int) (byGate map[int]int, total int) {
	byGate = map[int]int{}
	battle.SetEvents(sim.EventMove)
	for range ticks {
		battle.Step()
		for event := range battle.Events() {
			if event.From.R <= 0 && event.To.R > 0 {
				byGate[event.From.Q]++
				total++
			} else if event.From.R > 0 && event.To.R <= 0 {
				total--
			}
		}
	}
	return byGate, total
}

// A free column passes one character for each hex of its width in the time of a step.
func TestAQueuedGatePassesFourFifthsOfAFreeColumn(t *testing.T) {
	const steps = 30
	for _, gait := range gaits {
		for _, width := range gait.widths {
			least := 1.0
			for seed := range uint64(3) {
				goal := []hex.Hex{hex.At(-28, 56), hex.At(-5, 55), hex.At(-50, 58)}[seed%3]
				army := []string{"at: [-4, -18], width: 26", "at: [8, -15], scatter: 13"}[seed%2]
				battle := begin(t, seed, wall(60, []int{0, 1, 2, 3, 4, 5}[:width]...), manual, "skills: {walk: "+gait.skill+"}",
					fmt.Sprintf("armies: [{faction: blue, count: 400, %s, skills: [{skill: walk, target: hex, at: %v}]}]", army, goal))
				crossings(battle, 12*gait.ticks/gait.hexes)
				_, passed := crossings(battle, steps*gait.ticks/gait.hexes)
				least = min(least, float64(passed)/float64(steps*width))
			}
			t.Logf("%s, width %d: at least %.0f%%", gait.skill, width, 100*least)
			assert.GreaterOrEqual(t, least, 0.8, "%s, width %d", gait.skill, width)
		}
	}
}

func TestAQueueSpreadsToGatesNearBy(t *testing.T) {
	for _, gait := range gaits[:2] {
		battle := begin(t, 1, wall(60, -6, 0, 6), manual, "skills: {walk: "+gait.skill+"}",
			"armies: [{faction: blue, count: 200, at: [19, -42], width: 5, skills: [{skill: walk, target: hex, at: [-28, 56]}]}]")
		byGate, _ := crossings(battle, 60*gait.ticks)
		for _, gate := range []int{-6, 6} {
			assert.Greater(t, byGate[gate], byGate[0]/2, "%s: %v", gait.skill, byGate)
		}
	}
}

func TestRearRanksWaitTheirTurn(t *testing.T) {
	for _, gait := range gaits {
		for _, depth := range []int{1, 6} {
			battle := begin(t, 1, common, "board: {radius: 30}", manual, "skills: {jab: {action: attack, range: 1, damage: 1}, walk: "+gait.skill+"}", "armies:",
				"  - {faction: blue, count: 120, at: [-11, 2], width: 20, hp: 9000, skills: [jab, walk]}",
				fmt.Sprintf("  - {faction: red, count: %d, at: [10, -2], width: 20, mirrored: true, hp: 9000, skills: [jab, walk]}", 20*depth))
			before := slices.Collect(battle.Characters())
			for range 60 * gait.ticks {
				battle.Step()
			}
			tourists := 0
			for _, was := range before[:120] {
				if now, _ := battle.Character(was.ID); now.At.Distance(was.At) > 8 {
					tourists++
				}
			}
			assert.LessOrEqual(t, tourists, 12, "%s against %d ranks", gait.skill, depth)
		}
	}
}

func TestASquadGoesRoundABlockThatStandsInItsWay(t *testing.T) {
	for seed := range uint64(6) {
		battle := begin(t, seed, common+"board: {radius: 60, blocked: [[0, 50]]}", manual, plainWalk, "orders: [{squad: van, order: move, at: [40, 0]}]", "armies:",
			"  - {faction: blue, squad: van, count: 25, width: 5, at: [-30, -2], skills: [walk]}", "  - {faction: blue, count: 210, width: 14, at: [-2, -7]}")
		battle.SetEvents(sim.EventArrive)
		for len(slices.Collect(battle.Events())) == 0 {
			require.Less(t, battle.Tick(), 200, "seed %d", seed)
			battle.Step()
		}
	}
}
