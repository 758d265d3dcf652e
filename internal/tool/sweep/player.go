package sweep

import (
	"context"
	"fmt"
	"sync/atomic"

	board "github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/sim"
)

// player is one worker. It keeps the worlds of the point that it played last, and resets them for each run.
type player struct {
	plan    Plan
	stop    *atomic.Bool // read at every tick, where asking a context would cost too much
	played  *atomic.Int64
	point   int
	stage   *stage
	battles [2]*sim.Battle // by orientation
	dialled dialled
	ledger  ledger
}

// moveTo takes up a point, for one of the tasks that share it in a round.
func (p *player) moveTo(g *grid, point, tasks int) (err error) {
	next := p.stage
	if g.panel == nil {
		next, err = g.take(point, tasks)
	} else if p.stage == nil || p.point != point {
		next, err = p.dialled.turn(g, point)
	}
	if next != p.stage {
		p.point, p.stage, p.battles = point, next, [2]*sim.Battle{}
	}
	return err
}

// kind is an Ending without its strings, as a cheap key.
type kind struct {
	ticks    int32
	winner   int8
	timeout  bool
	mirrored bool
}

// play plays some runs at its point, and writes the winning side of each.
func (p *player) play(runs span, winners []int8) (*Point, error) {
	at := p.stage
	point, places := at.blank.blank(), map[kind]int{}
	book, err := rules.Of(at.sets[plain])
	if err != nil {
		return nil, err
	}
	p.ledger.open(book, at.roster, point)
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
	p.ledger.close()
	point.Measured = runs.size()
	return point, nil
}

// finish plays one run to its end.
func (p *player) finish(run int, point *Point) (*sim.Battle, error) {
	battle, err := p.start(run)
	if err != nil {
		return nil, fmt.Errorf("seed %d: %w", p.plan.seedOf(run), err)
	}
	p.ledger.begin(battle)
	if studied(run) {
		p.study(battle, run, point)
	}
	for battle.Outcome() == sim.Active {
		if p.stop.Load() {
			return nil, context.Canceled
		}
		p.ledger.step()
	}
	return battle, nil
}

func (p *player) start(run int) (*sim.Battle, error) {
	facing, seed := p.plan.orientationOf(run), p.plan.seedOf(run)
	if battle := p.battles[facing]; battle != nil {
		return battle, battle.Reset(seed)
	}
	battle, err := sim.New(p.stage.sets[facing], sim.WithSeed(seed), sim.WithTally(), sim.WithEvents(ledgerEvents(p.ledger.book)...))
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
		if index, found := p.ledger.slot(tally.Character, tally.Slot); found {
			if isAimed(p.ledger.book.Skill(tally.Skill)) {
				point.Slots[index].Aimed += int64(tally.Played)
			}
			point.Slots[index].Played += int64(tally.Played)
			point.Slots[index].Damage += tally.Damage
		}
	}
	return ended.winner
}

// isAimed reports whether a skill is wasted unless it reaches somebody.
func isAimed(skill *rules.Skill) bool {
	return skill.Leaves == board.Plain && skill.Action != rules.Move && skill.Action != rules.Guard && skill.Action != rules.Manoeuvre
}
