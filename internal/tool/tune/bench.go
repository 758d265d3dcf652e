package tune

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/dial"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/trial"
)

// arena is the battle that one target is about.
type arena struct {
	Target
	load    sweep.Loader
	dialled *trial.Stage // if every varied number has a dial
}

func newArena(load sweep.Loader, target Target) arena {
	return arena{Target: target, load: func(options ...content.Option) (*content.Set, error) {
		set, err := load(append(options, sweep.Overrides(target.Set)...)...)
		if err != nil || target.Against == "" {
			return set, err
		}
		scenario := set.Scenario()
		trial.Seat(&scenario)
		if target.As != "" {
			trial.Recast(&scenario, target.As, func(side string) bool { return side == target.Side })
		}
		trial.Recast(&scenario, target.Against, func(side string) bool { return side != target.Side })
		return content.Build(scenario)
	}}
}

func (a *arena) findDials(knobs []knob) {
	spans := make([]dial.Span, len(knobs))
	for index, knob := range knobs {
		spans[index] = dial.Span{Path: knob.Path, Low: knob.Low, High: knob.High}
	}
	if panel := dial.Find(a.load, spans); panel != nil {
		a.dialled = trial.NewDialledStage(panel, a.Side)
	}
}

// stage loads the battle as the user would, with some edits.
func (a *arena) stage(edits ...sweep.Setting) (*trial.Stage, error) {
	set, err := a.load.With(edits)()
	if err != nil {
		return nil, err
	}
	return trial.NewStage(set, a.Side)
}

// tally is the battles of one target at one point.
type tally struct {
	runs, wins, losses int
	chance             bool
}

func (t *tally) add(endings []trial.Ending) {
	record := trial.RecordOf(endings)
	t.runs, t.wins, t.losses, t.chance = t.runs+record.Runs, t.wins+record.Wins, t.losses+record.Losses, t.chance || trial.AnyChance(endings)
}

// rate returns the figure that a target is about.
func (t tally) rate(target Target) interval.Estimate {
	rate := trial.Level().Rate(t.wins, t.runs)
	if target.Even {
		lead := trial.Level().Paired(t.wins, t.losses, t.runs)
		half := func(lead float64) float64 { return interval.Round((1 + lead) / 2) }
		rate = interval.Estimate{Value: half(lead.Value), Interval: &interval.Bounds{Low: half(lead.Interval.Low), High: half(lead.Interval.High)}}
	}
	if !t.chance {
		return rate.Exact()
	}
	return rate
}

func shareOf(value components.Fixed) float64 { return float64(value) / float64(components.One) }

// miss returns by how much the rate is above a target's.
func (t tally) miss(target Target) float64 { return t.rate(target).Value - shareOf(target.Rate) }

// point is a place for each knob, and what has been played there.
type point struct {
	places  []int64
	tallies []tally
	illegal bool // the content doesn't allow these values together
}

// bench plays the points of a search, all on the same seeds, and remembers their counts.
type bench struct {
	player    *trial.Player
	arenas    []arena
	knobs     []knob
	seed      uint64
	runs      int // at a point that matters
	tolerance float64
	points    map[string]*point
	// The stages of the last point that had to be loaded.
	staged *point
	stages []*trial.Stage
}

func (b *bench) at(places ...int64) *point {
	key := fmt.Sprint(places)
	if b.points[key] == nil {
		b.points[key] = &point{places: slices.Clone(places), tallies: make([]tally, len(b.arenas))}
	}
	return b.points[key]
}

func (b *bench) moved(from *point, knob int, to int64) *point {
	places := slices.Clone(from.places)
	places[knob] = min(max(to, 0), b.knobs[knob].steps)
	return b.at(places...)
}

func (b *bench) home() *point {
	places := make([]int64, len(b.knobs))
	for index := range b.knobs {
		places[index] = b.knobs[index].nearest(b.knobs[index].home())
	}
	return b.at(places...)
}

func (b *bench) values(p *point) []components.Fixed {
	values := make([]components.Fixed, len(b.knobs))
	for index := range b.knobs {
		values[index] = b.knobs[index].value(p.places[index])
	}
	return values
}

// edits returns the overrides of a point, but for those that would change nothing.
func (b *bench) edits(p *point) []sweep.Setting {
	edits := []sweep.Setting{}
	for index, value := range b.values(p) {
		if knob := &b.knobs[index]; knob.present == nil || *knob.present != value {
			edits = append(edits, sweep.Setting{Path: knob.Path, Value: value.String()})
		}
	}
	return edits
}

// play brings a point up to some runs.
func (b *bench) play(ctx context.Context, p *point, runs int) (err error) {
	first, runs := p.tallies[0].runs, trial.Even(min(runs, b.runs))
	if first >= runs || p.illegal {
		return nil
	}
	if b.staged != p {
		b.staged, b.stages = p, make([]*trial.Stage, len(b.arenas))
	}
	jobs := make([]trial.Job, len(b.arenas))
	for index := range b.arenas {
		if b.stages[index] == nil {
			b.stages[index] = b.arenas[index].dialled
		}
		if b.stages[index] == nil {
			if b.stages[index], err = b.arenas[index].stage(b.edits(p)...); errors.As(err, new(content.Errors)) {
				p.illegal = true
				return nil
			} else if err != nil {
				return err
			}
		}
		jobs[index] = trial.Job{Stage: b.stages[index], Values: b.values(p), Seed: b.seed, First: first, Runs: runs - first}
	}
	endings, err := b.player.Play(ctx, jobs...)
	for index := range endings {
		p.tallies[index].add(endings[index])
	}
	return err
}

// playUntil plays more and more runs at a point, until something is settled or it has them all.
func (b *bench) playUntil(ctx context.Context, p *point, settled func() bool) error {
	for runs := max(b.runs/64, 2); ; runs *= 2 {
		if err := b.play(ctx, p, runs); err != nil || p.illegal || runs >= b.runs || settled() {
			return err
		}
	}
}

// excess sums the squares of how far a point is outside the inner half of each target's tolerance.
// A doubt of 1 first takes off each rate's margin.
func (b *bench) excess(p *point, doubt float64) (sum float64) {
	if p.illegal {
		return math.Inf(1)
	}
	for index, tally := range p.tallies {
		target := b.arenas[index].Target
		over := max(math.Abs(tally.miss(target))-float64(b.tolerance/2)-float64(doubt*tally.rate(target).Margin()), 0)
		sum += float64(over * over)
	}
	return sum
}

// change sums the squares of how far each number has moved, as a share of its range.
func (b *bench) change(p *point) (sum float64) {
	for index, value := range b.values(p) {
		moved := b.knobs[index].share(value) - b.knobs[index].home()
		sum += float64(moved * moved)
	}
	return sum
}

// better returns the one of two points that is nearer the targets, or else the lesser change. The first has all its runs.
func (b *bench) better(ctx context.Context, holder, challenger *point) (*point, error) {
	held := b.excess(holder, 0)
	if held == 0 && b.change(challenger) >= b.change(holder) {
		return holder, nil
	}
	if err := b.playUntil(ctx, challenger, func() bool { return b.excess(challenger, 1.5) > held }); err != nil {
		return holder, err
	}
	if excess := b.excess(challenger, 0); excess < held || excess == held && b.change(challenger) < b.change(holder) {
		return challenger, nil
	}
	return holder, nil
}
