package ruletest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func openStock(t *testing.T, name string) fight {
	t.Helper()
	set, err := content.Load(content.StockScenarios(), name+".yaml")
	require.NoError(t, err)
	return open(t, set)
}

// playSeeds plays a battle to its end with each seed from 1, and counts the winners.
func playSeeds(f fight, seeds uint64, watch func(sim.Event)) map[string]int {
	wins := map[string]int{}
	for seed := range seeds {
		require.NoError(f.t, f.Reset(seed+1))
		for f.Outcome() == sim.Active {
			for event := range f.step(1).Events() {
				watch(event)
			}
		}
		require.NotEqual(f.t, sim.Timeout, f.Outcome(), "seed %d", seed+1)
		wins[f.Winner()]++
	}
	return wins
}

func TestTheRivalsFeintAndGambleAndSeldomStrikeOutOfReach(t *testing.T) {
	const seeds = 500
	counts := map[string]int{}
	wins := playSeeds(openStock(t, "rivals"), seeds, func(e sim.Event) {
		counts[string(e.Type)]++
		if e.Type == sim.EventApply {
			counts[e.Condition]++
		}
	})
	blows := counts["attack"] + counts["whiff"]
	t.Logf("%d of %d blows whiff; wins %v", counts["whiff"], blows, wins)
	assert.Less(t, 10*counts["whiff"], blows)
	assert.Greater(t, counts["wrong-footed"], seeds)
	assert.Greater(t, counts["overextended"], seeds)
	assert.Greater(t, min(wins["blue"], wins["red"]), seeds*2/5)
}

func TestTheCrossingIsFoughtAtTheWaterAndEitherSideCanWin(t *testing.T) {
	const seeds = 100
	f, retaliations, waded := openStock(t, "crossing"), 0, 0
	wins := playSeeds(f, seeds, func(e sim.Event) {
		if e.Type == sim.EventAttack && e.Cause == "retaliation" {
			retaliations++
		} else if e.Type == sim.EventConditionGained && e.Condition == "wading" {
			waded++
		}
	})
	t.Logf("wins %v", wins)
	assert.Greater(t, retaliations, 3*seeds)
	assert.Greater(t, waded, seeds)
	assert.Greater(t, min(wins["blue"], wins["red"]), seeds/4)
}

func TestTheFieldIsWonByARoutAfterTheHorseHasGoneRound(t *testing.T) {
	f := openStock(t, "field")
	require.Equal(t, 10_000, f.Population())
	f.SetEvents(sim.EventLeave, sim.EventDeath)
	riders, flanking := 0, 0
	for character := range f.step(60).Characters() {
		if character.Archetype == "rider" {
			if riders++; character.At.R > 10 { // The lines meet at about r = -8.
				flanking++
			}
		}
	}
	assert.Greater(t, flanking, riders*3/4)

	fled, fell := 0, 0
	for f.Outcome() == sim.Active {
		fled, fell = fled+len(f.step(1).events(sim.EventLeave)), fell+len(f.events(sim.EventDeath))
	}
	t.Logf("after tick 60, %d flee and %d fall; at tick %d: %v", fled, fell, f.Tick(), slices.Collect(f.Factions()))
	assert.Equal(t, "blue", f.Winner())
	assert.Greater(t, fled, fell)
}
