// Package compare plays battles ahead of the designer: to their end, and to the tick where two part.
package compare

import (
	"context"
	"fmt"
	"slices"

	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// A stalemate may have billions of ticks to run, so looking ahead stops at either of these.
const (
	horizonTicks      = 100_000
	horizonAgentTicks = 200_000_000
)

// mostSamples bounds the curve of a forecast.
const mostSamples = 240

// Forecast is how a battle ends, and how its factions fare on the way.
type Forecast struct {
	Outcome  sim.Outcome   `json:"outcome"` // active if the end is beyond the horizon
	Winner   string        `json:"winner"`
	Ticks    int           `json:"ticks"`
	Factions []sim.Faction `json:"factions"`
	Hash     string        `json:"hash"`
	Refused  int           `json:"refused"` // orders
	Curve    []Sample      `json:"curve"`
}

// Sample is the HP of each faction at one tick.
type Sample struct {
	Tick int     `json:"tick"`
	HP   []int64 `json:"hp"` // in faction order
}

// Foresee plays a script to its end.
func Foresee(ctx context.Context, script playback.Script) (*Forecast, error) {
	run, err := playback.NewRun(script)
	if err != nil {
		return nil, err
	}
	battle := run.Battle
	curve := curve{spacing: 1}
	inStep := true // A replay ends at its desync, which the cursor reports.
	for work := (budget{}); inStep && !run.Ended() && work.spend(battle); {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		curve.offer(battle)
		inStep = run.Advance() == nil
	}
	return &Forecast{
		Outcome: battle.Outcome(), Winner: battle.Winner(), Ticks: battle.Tick(),
		Factions: slices.AppendSeq([]sim.Faction{}, battle.Factions()),
		Hash:     fmt.Sprintf("%016x", battle.Hash()), Refused: run.Refused,
		Curve: append(curve.samples, sample(battle)),
	}, nil
}

type budget struct{ ticks, agentTicks int }

// spend pays for a tick, and reports whether it is within the horizon.
func (b *budget) spend(battle *sim.Battle) bool {
	b.ticks++
	b.agentTicks += battle.Population()
	return b.ticks <= horizonTicks && b.agentTicks <= horizonAgentTicks
}

// curve samples ever more sparsely as a battle goes on.
type curve struct {
	samples []Sample
	spacing int
}

func (c *curve) offer(battle *sim.Battle) {
	if count := len(c.samples); count > 0 && battle.Tick()-c.samples[count-1].Tick < c.spacing {
		return
	}
	c.samples = append(c.samples, sample(battle))
	if len(c.samples) > mostSamples {
		for index := 0; index*2 < len(c.samples); index++ {
			c.samples[index] = c.samples[index*2]
		}
		c.samples, c.spacing = c.samples[:(len(c.samples)+1)/2], c.spacing*2
	}
}

func sample(battle *sim.Battle) Sample {
	totals := map[string]int64{}
	for character := range battle.Characters() {
		totals[character.Faction] += int64(character.HP)
	}
	taken := Sample{Tick: battle.Tick(), HP: []int64{}}
	for faction := range battle.Factions() {
		taken.HP = append(taken.HP, totals[faction.Name])
	}
	return taken
}
