package sweep

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/fraysim/fray/sim"
)

// player is one worker. It keeps the worlds of the point that it played last, and resets them for each run.
type player struct {
	plan    Plan
	stop    *atomic.Bool // read at every tick, where asking a context would cost too much
	played  *atomic.Int64
	stage   *stage
	battles [2]*sim.Battle // by orientation
}

// kind is an Ending without its strings, as a cheap key.
type kind struct {
	ticks    int32
	winner   int8
	timeout  bool
	mirrored bool
}

// play plays some runs at one point, and writes the winning side of each.
func (p *player) play(at *stage, runs span, winners []int8) (*Point, error) {
	if p.stage != at {
		p.stage, p.battles = at, [2]*sim.Battle{}
	}
	point, places := at.blank.blank(), map[kind]int{}
	ticks, unreported := 0, int64(0)
	for run := runs.first; run < runs.end; run++ {
		battle, err := p.finish(run, point)
		if err != nil {
			return nil, err
		}
		winners[run-runs.first] = p.count(battle, run, point, places)
		// Workers share this counter, so small battles report in batches.
		ticks, unreported = ticks+battle.Tick()*at.roster.size, unreported+1
		if ticks > 10_000 {
			p.played.Add(unreported)
			ticks, unreported = 0, 0
		}
	}
	p.played.Add(unreported)
	return point, nil
}

// finish plays one run to its end.
func (p *player) finish(run int, point *Point) (*sim.Battle, error) {
	battle, err := p.start(run)
	if err != nil {
		return nil, fmt.Errorf("seed %d: %w", p.plan.seedOf(run), err)
	}
	if studied(run) {
		p.study(battle, run, point)
	}
	for battle.Outcome() == sim.Active {
		if p.stop.Load() {
			return nil, context.Canceled
		}
		battle.Step()
	}
	return battle, nil
}

func (p *player) start(run int) (*sim.Battle, error) {
	facing, seed := p.plan.orientationOf(run), p.plan.seedOf(run)
	if battle := p.battles[facing]; battle != nil {
		return battle, battle.Reset(seed)
	}
	battle, err := sim.New(p.stage.sets[facing], sim.WithSeed(seed), sim.WithTally())
	p.battles[facing] = battle
	return battle, err
}

// count adds a finished battle to a point, and returns its winning side. places indexes the point's endings.
func (p *player) count(battle *sim.Battle, run int, point *Point, places map[kind]int) int8 {
	ended := kind{
		ticks:    int32(battle.Tick()),
		winner:   nobody,
		timeout:  battle.Outcome() == sim.Timeout,
		mirrored: p.plan.orientationOf(run) == mirrored,
	}
	if battle.Outcome() == sim.Victory {
		ended.winner = int8(point.side(battle.Winner()))
	}
	place, known := places[ended]
	if !known {
		place, places[ended] = len(point.Endings), len(point.Endings)
		point.Endings = append(point.Endings, Ending{
			Ticks: battle.Tick(), Outcome: battle.Outcome(), Winner: battle.Winner(), Mirrored: ended.mirrored, FirstRun: run,
		})
	}
	point.Endings[place].Runs++
	for faction := range battle.Factions() {
		if faction.Survivors > 0 {
			point.Sides[point.side(faction.Team)].Survivors += int64(faction.Survivors)
		}
	}
	for tally := range battle.Tally() {
		if index, found := p.stage.roster.slot(tally.Character, tally.Slot); found {
			point.Slots[index].Played += int64(tally.Played)
			point.Slots[index].Damage += tally.Damage
		}
	}
	return ended.winner
}
