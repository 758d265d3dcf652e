package soak

import (
	"fmt"
	"math/rand/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
)

// Round is how many seeds in a row it takes to play every size of battle. The first round is the briefest.
const Round = 40

// Battle plays the random battle of a seed. Its armies dwindle, arrive again and dwindle again, so that it
// passes both ways through each size at which the engine changes its methods. The error says how to replay it.
//
// The reference plays throughout a battle of up to 120, unless that has the sample game. It plays the first
// two ticks of a battle of about 600, and none of the larger ones.
func Battle(seed uint64, seen map[string]bool) (Report, error) {
	rng := rand.New(rand.NewPCG(seed, 1))
	trial, size := trialOf(seed, rng)
	trial.Seen = seen
	scenario := scenarioOf(seed, size)
	scenario.MaxTicks, scenario.Rules.Ending = trial.Ticks, components.EndingManual
	addWave(&scenario, trial.Ticks/2, rng.IntN(3) == 0 && size < 1000)
	var report Report
	set, err := content.Build(scenario)
	if err == nil {
		report, err = trial.Play(set)
	}
	if err != nil {
		return report, fmt.Errorf("seed %d (%s): %w\nto play it again: make soak SEED=%[1]d BATTLES=1", seed, scenario.Name, err)
	}
	return report, nil
}

// UsesWorkers reports whether a seed's battle is large enough for workers. A panic in one ends the program.
func UsesWorkers(seed uint64) bool { return seed%Round < 2 }

func trialOf(seed uint64, rng *rand.Rand) (trial Trial, size int) {
	trial = Trial{Cold: true, Commands: 4, Explain: 2, Detours: true}
	// Later rounds linger at each size, where caches grow old.
	pace := []int{1, 6, 12, 20}[seed/Round%4]
	switch seed % Round {
	case 0:
		size, trial.Ticks, trial.Losses = 17_500, 20*pace, 60/pace
	case 1:
		size, trial.Ticks, trial.Losses = 4600, 20*pace, 50/pace
	case 2, 3:
		size, trial.Ticks, trial.Losses, trial.ReferenceTicks = 600, 20*pace, 30/pace, 2
	default:
		size, trial.Losses = 36+rng.IntN(45), 8+rng.IntN(10)
		trial.Ticks = 24 + rng.IntN(2*pace)
		trial.ReferenceTicks = trial.Ticks
	}
	if rng.IntN(8) == 0 {
		trial.Game, trial.ReferenceTicks = true, 0
	}
	return trial, size
}

// scenarioOf takes the kinds in turn. Their number shares no factor with a round, so each meets every size.
func scenarioOf(seed uint64, size int) content.Scenario {
	switch kind := seed % 7; {
	case kind == 1 || kind == 4:
		return randombattle.Scenario(seed, size)
	case kind == 2:
		return randombattle.Duellists(seed, size)
	case kind == 5 && size < 100 && seed%3 == 0:
		return randombattle.Thresholds(seed)
	default:
		return randombattle.Hunt(seed, size)
	}
}

// addWave makes the opening armies arrive again. After a small start, the battle grows past all that it has held.
func addWave(scenario *content.Scenario, tick int, smallStart bool) {
	for index, army := range scenario.Armies {
		if army.Arrives > 0 {
			continue
		}
		if opening := &scenario.Armies[index]; smallStart {
			opening.Count = army.Count/4 + 1
		}
		army.Arrives = tick
		scenario.Armies = append(scenario.Armies, army)
	}
}
