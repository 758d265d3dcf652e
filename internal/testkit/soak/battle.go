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

// The first places of a round have the large battles. The rest have about 60 characters.
const (
	hugePlace = iota
	largePlace
	middlingPlace
	otherMiddlingPlace
	firstMassPlace
	lastMassPlace   = firstMassPlace + 7
	thresholdsPlace = Round - 1
)

// isMass reports whether a seed's battle is between ordinary armies, for which the engine has its fastest paths.
func isMass(seed uint64) bool { return seed%Round >= firstMassPlace && seed%Round <= lastMassPlace }

// Battle plays the random battle of a seed. Its armies dwindle, arrive again and dwindle again, so that it
// passes both ways through each size at which the engine changes its methods. The error says how to replay it.
//
// The reference plays throughout a battle of up to 120, unless that has the sample game. It plays the first
// two ticks of a battle of about 600, and none of the larger ones or the mass battles.
func Battle(seed uint64, seen map[string]bool) (Report, error) {
	rng := rand.New(rand.NewPCG(seed, 1))
	trial, size := trialOf(seed, rng)
	trial.Seen = seen
	scenario := scenarioOf(seed, size)
	trial.Churn = scenario.Name == "duellists" || rng.IntN(10) == 0 // The engine remembers their choices by the number of the list.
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

// UsesWorkers reports whether a seed's battle may be large enough for workers. A panic in one ends the program.
func UsesWorkers(seed uint64) bool { return seed%Round <= largePlace || isMass(seed) }

func trialOf(seed uint64, rng *rand.Rand) (trial Trial, size int) {
	trial = Trial{Cold: true, Singly: rng.IntN(3) == 0, Commands: 4, Explain: 2, Detours: true}
	// Later rounds linger at each size, where caches grow old.
	pace := []int{1, 6, 12, 20}[seed/Round%4]
	switch place := seed % Round; {
	case place == hugePlace:
		pace = min(pace, 4)
		size, trial.Ticks, trial.Losses = 17_500, 14*pace, 85/pace
	case place == largePlace:
		size, trial.Ticks, trial.Losses = 4600, 20*pace, 80/pace
	case isMass(seed): // They dwindle by fighting, and most are left in peace to do it.
		size, trial.Ticks, trial.Commands, trial.Game = 100+rng.IntN(1200*pace), 8*pace+8, rng.IntN(3)/2*4, rng.IntN(6) == 0
		if place < firstMassPlace+2 {
			size += 4100
		}
	case place == middlingPlace, place == otherMiddlingPlace:
		size, trial.Ticks, trial.Losses, trial.ReferenceTicks = 600, 20*pace, 60/pace, 2
	default:
		size, trial.Losses = 36+rng.IntN(45), 20+rng.IntN(30)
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
	switch {
	case seed%Round == thresholdsPlace:
		return randombattle.Thresholds(seed)
	case isMass(seed):
		return randombattle.Stock(seed, size)
	}
	kinds := []func(uint64, int) content.Scenario{
		randombattle.Hunt, randombattle.Scenario, randombattle.Duellists, randombattle.Chase, randombattle.Standoff,
		randombattle.Scenario, randombattle.AlteredStock, randombattle.Chase, randombattle.Scenario,
	}
	return kinds[seed%uint64(len(kinds))](seed, size)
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
