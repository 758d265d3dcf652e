package workload

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

func build(t *testing.T, load Workload, agents int) *content.Set {
	t.Helper()
	set, err := load.Build(agents)
	require.NoError(t, err)
	return set
}

// start returns a battle at its first measured tick.
func start(t *testing.T, load Workload, agents int) *sim.Battle {
	t.Helper()
	battle, err := sim.New(build(t, load, agents))
	require.NoError(t, err)
	for range load.LeadIn {
		battle.Step()
	}
	return battle
}

func named(t *testing.T, name string) Workload {
	t.Helper()
	all := slices.Concat(Cases(), Terrain())
	index := slices.IndexFunc(all, func(load Workload) bool { return load.Name == name })
	require.NotEqual(t, -1, index, name)
	return all[index]
}

func TestMainWorkloadsAreTheFiles(t *testing.T) {
	for _, load := range Main() {
		path := "../../../bench/workloads/" + load.Name + "-10k.yaml"
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		file, err := content.LoadFile(path)
		require.NoError(t, err)
		assert.Equal(t, file.Scenario().Armies, build(t, load, 10_000).Scenario().Armies)
		assert.Equal(t, file.Fingerprint(), build(t, load, 10_000).Fingerprint())
		assert.Contains(t, string(text), fmt.Sprintf("ticks %d to %d.", load.LeadIn, load.LeadIn+load.Ticks-1))
	}
}

func TestLinesKeepTheirDepthAndGap(t *testing.T) {
	for _, agents := range []int{1_000, 10_000, 100_000, 1_000_000} {
		scenario := lines(agents, lineGap)
		assert.LessOrEqual(t, scenario.Board.Radius, limit.Radius)
		total := 0
		for pair := range slices.Chunk(scenario.Armies, 2) {
			blue, red := pair[0], pair[1]
			assert.Equal(t, 20*blue.Width, blue.Count)
			assert.Equal(t, 20*red.Width, red.Count)
			assert.Equal(t, blue.At.R+20+4, red.At.R)
			total += blue.Count + red.Count
		}
		assert.Equal(t, agents, total)
	}
}

func TestMeleeKeepsItsDensity(t *testing.T) {
	for _, agents := range []int{100, 1_000, 10_000, 100_000, 1_000_000} {
		scatter := *mixed(agents, []string{"blue"}, nil).Armies[0].Scatter
		assert.InDelta(t, 0.49, float64(agents)/float64(3*scatter*(scatter+1)+1), 0.03, agents)
	}
}

func TestEveryWorkloadLoadsAtItsLargeSize(t *testing.T) {
	if testing.Short() {
		t.Skip("builds large content")
	}
	for _, load := range slices.Concat(Main(), Cases(), Terrain()) {
		assert.InEpsilon(t, 100_000, Fielded(build(t, load, 100_000)), 0.05, load.Name)
	}
	for _, load := range Main() {
		assert.Equal(t, 1_000_000, Fielded(build(t, load, 1_000_000)), load.Name)
	}
}

func TestEveryWorkloadPlaysAllItsTicks(t *testing.T) {
	for _, load := range slices.Concat(Main(), Cases(), Terrain()) {
		t.Run(load.Name, func(t *testing.T) {
			battle := start(t, load, 1_000)
			for range load.Ticks {
				battle.Step()
			}
			assert.Equal(t, load.LeadIn+load.Ticks, battle.Tick())
			assert.Equal(t, sim.Active, battle.Outcome())
		})
	}
}

func TestSmallBattlesAreFoughtToTheEnd(t *testing.T) {
	for _, load := range Small() {
		battle := start(t, load, 6)
		for seed := range uint64(20) {
			require.NoError(t, battle.Reset(seed))
			assert.Equal(t, 6, battle.Population())
			for range load.Ticks {
				battle.Step()
			}
			assert.Contains(t, []sim.Outcome{sim.Victory, sim.Draw}, battle.Outcome(), "%s, seed %d", load.Name, seed)
		}
	}
}

func TestOnlyAFewSurvive(t *testing.T) {
	assert.Equal(t, 12, start(t, named(t, "survivors"), 1_000).Population())
}

func TestWallsLengthenTheWalkButLeaveAWay(t *testing.T) {
	walks := map[string]int{}
	for _, load := range Terrain() {
		scenario := build(t, load, 10_000).Scenario()
		var north []hex.Hex
		for column := -125; column < 125; column++ {
			north = append(north, onPage(column, -fieldGap/2-1))
		}
		steps := walk(scenario.Board, north...)
		for column := -125; column < 125; column++ {
			require.Positive(t, steps[onPage(column, fieldGap/2)], load.Name)
			walks[load.Name] += steps[onPage(column, fieldGap/2)]
		}
	}
	assert.Equal(t, 250*(fieldGap+1), walks["open"])
	assert.Greater(t, walks["gates"], walks["open"])
	assert.Greater(t, walks["maze"], walks["gates"])
}

// walk returns the steps from the nearest of some hexes to each hex that can be reached.
func walk(board content.Board, from ...hex.Hex) map[hex.Hex]int {
	steps := map[hex.Hex]int{}
	for _, at := range board.Blocked {
		steps[at] = -1
	}
	for _, at := range from {
		steps[at] = 0
	}
	for queue := from; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].Neighbors() {
			if _, seen := steps[next]; !seen && next.Within(board.Radius) {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func TestTilesDontOverlap(t *testing.T) {
	centres := tileCentres(60, 25)
	require.Len(t, centres, 25)
	for index, centre := range centres {
		for _, other := range centres[:index] {
			assert.Greater(t, centre.Distance(other), 2*60)
		}
	}
}
