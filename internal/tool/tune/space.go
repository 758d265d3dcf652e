package tune

import (
	"context"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// start is where one descent begins, and which knobs it may turn.
type start struct {
	from *point
	free []bool
}

const mostRandomStarts = 40

// searchSpace is for several numbers or targets. It descends from some starts, and polishes the best point that they reach.
func (b *bench) searchSpace(ctx context.Context, found *finding, work int64, restart int) error {
	if err := b.play(ctx, b.home(), b.runs); err != nil {
		return err
	}
	found.best = b.home()
	began, random := b.player.Work, rand.New(rand.NewPCG(b.seed, 0))
	starts := b.startsFromHome()
	if restart > 0 { // Restarts would otherwise all do the same.
		starts = []start{b.randomStart(random)}
	}
	for tried := 0; tried < len(starts)+mostRandomStarts && b.player.Work-began < work*2/3; tried++ {
		met, next := b.excess(found.best, 0) == 0, b.randomStart(random)
		if tried < len(starts) {
			next = starts[tried]
		}
		if met && (tried >= len(starts) || found.best == b.home()) {
			break
		}
		if err := b.explore(ctx, found, next, b.player.Work+work/8); err != nil {
			return err
		}
	}
	return b.polish(ctx, found, began+work)
}

// explore descends from one start. Slopes mislead where rates jump, so while no point meets the targets it polishes each end too.
func (b *bench) explore(ctx context.Context, found *finding, from start, until int64) (err error) {
	end := finding{best: from.from}
	if err := b.play(ctx, end.best, b.runs); err != nil {
		return err
	} else if err := b.descend(ctx, &end, from); err != nil {
		return err
	}
	if b.excess(found.best, 0) > 0 && b.excess(end.best, 0) > 0 {
		if err := b.polish(ctx, &end, until); err != nil {
			return err
		}
	}
	found.best, err = b.better(ctx, found.best, end.best)
	return err
}

func (b *bench) freeIf(free func(knob int) bool) []bool {
	mask := make([]bool, len(b.knobs))
	for index := range mask {
		mask[index] = free(index)
	}
	return mask
}

// startsFromHome free every knob, then the smooth ones, and then each alone if one could be enough.
func (b *bench) startsFromHome() []start {
	starts := []start{{b.home(), b.freeIf(func(int) bool { return true })}}
	add := func(free []bool) {
		if slices.Contains(free, true) && !slices.ContainsFunc(starts, func(s start) bool { return slices.Equal(s.free, free) }) {
			starts = append(starts, start{b.home(), free})
		}
	}
	add(b.freeIf(func(knob int) bool { return !b.knobs[knob].jumps() }))
	for alone := 0; alone < len(b.knobs) && len(b.arenas) == 1; alone++ {
		add(b.freeIf(func(knob int) bool { return knob == alone }))
	}
	return starts
}

func (b *bench) randomStart(random *rand.Rand) start {
	places := make([]int64, len(b.knobs))
	for index := range places {
		places[index] = random.Int64N(b.knobs[index].steps + 1)
	}
	return start{b.at(places...), b.freeIf(func(int) bool { return true })}
}

// strides are the half-widths, as shares of a range, over which a descent measures slopes. Wide ones see over the steps that damage makes.
var strides = []float64{1.0 / 4, 1.0 / 4, 1.0 / 8, 1.0 / 8, 1.0 / 16, 1.0 / 16}

// descend takes Gauss-Newton steps, each to the least change that would meet the targets if the slopes held.
func (b *bench) descend(ctx context.Context, found *finding, from start) (err error) {
	here, free := from.from, slices.Clone(from.free)
	var slopes *mat.Dense
	for round := range len(strides) + 3 {
		runs := b.runs
		if round < len(strides) {
			runs = max(b.runs/10, 20)
			if slopes, err = b.slopes(ctx, here, free, strides[round], runs); err != nil {
				return err
			}
		}
		if err := b.play(ctx, here, runs); err != nil || here.illegal {
			return err
		}
		if round >= len(strides) {
			if found.best, err = b.better(ctx, found.best, here); err != nil || b.excess(here, 0) == 0 || b.excess(here, 0) > 0.01 {
				return err
			}
		}
		if smooth := b.freeIf(func(knob int) bool { return free[knob] && !b.knobs[knob].jumps() }); round == len(strides)/2 && slices.Contains(smooth, true) {
			free = smooth // They make up for what the others can't do finely.
		}
		here = b.stepFrom(here, slopes, free)
	}
	found.best, err = b.better(ctx, found.best, here)
	return err
}

// slopes returns how each target's rate moves with each free knob, over its whole range.
func (b *bench) slopes(ctx context.Context, at *point, free []bool, stride float64, runs int) (*mat.Dense, error) {
	slopes := mat.NewDense(len(b.arenas), len(b.knobs), nil)
	for index := range b.knobs {
		if !free[index] {
			continue
		}
		knob := &b.knobs[index]
		reach := max(knob.nearest(stride), 1)
		ends := [2]*point{b.moved(at, index, at.places[index]-reach), b.moved(at, index, at.places[index]+reach)}
		for _, end := range ends {
			if err := b.play(ctx, end, runs); err != nil {
				return nil, err
			}
		}
		width := knob.share(knob.value(ends[1].places[index])) - knob.share(knob.value(ends[0].places[index]))
		for row := 0; row < len(b.arenas) && !ends[0].illegal && !ends[1].illegal; row++ {
			target := b.arenas[row].Target
			slopes.Set(row, index, (ends[1].tallies[row].miss(target)-ends[0].tallies[row].miss(target))/width)
		}
	}
	return slopes, nil
}

// stepFrom solves for the free knobs. One that would leave its range stops at the end, and the rest are solved again.
func (b *bench) stepFrom(here *point, slopes *mat.Dense, free []bool) *point {
	const longest = 0.3
	now := make([]float64, len(b.knobs))
	for index, value := range b.values(here) {
		now[index] = b.knobs[index].share(value)
	}
	next, free := slices.Clone(now), slices.Clone(free)
	for again := true; again; {
		again = false
		for index, share := range b.leastChange(here, slopes, now, next, free) {
			if next[index] = min(max(share, 0, now[index]-longest), 1, now[index]+longest); free[index] && next[index] != share {
				free[index], again = false, true
			}
		}
	}
	places := make([]int64, len(next))
	for index, share := range next {
		places[index] = b.knobs[index].nearest(interval.Round(share))
	}
	return b.at(places...)
}

// leastChange returns the shares nearest home at which the slopes would meet the targets. Knobs that aren't free are where next has them.
func (b *bench) leastChange(here *point, slopes *mat.Dense, now, next []float64, free []bool) []float64 {
	const ridge = 1e-4 // keeps the system solvable where targets pull against each other, or nothing moves
	targets, shares := len(b.arenas), slices.Clone(next)
	usable, wanted := mat.NewDense(targets, len(now), nil), mat.NewVecDense(targets, nil)
	for index := range shares {
		if free[index] {
			shares[index] = b.knobs[index].home()
			usable.SetCol(index, mat.Col(nil, index, slopes))
		}
	}
	var square mat.Dense
	square.Mul(usable, usable.T())
	for row := range targets {
		miss := here.tallies[row].miss(b.arenas[row].Target)
		for index := range shares {
			miss += slopes.At(row, index) * (shares[index] - now[index])
		}
		wanted.SetVec(row, -miss)
		square.Set(row, row, square.At(row, row)+ridge)
	}
	var weights, move mat.VecDense
	if err := weights.SolveVec(&square, wanted); err != nil {
		return next
	}
	move.MulVec(usable.T(), &weights)
	for index := range shares {
		shares[index] += move.AtVec(index)
	}
	return shares
}

// polish tries moves of one knob and of two, from long to short, until none helps or the player has done some work in all.
func (b *bench) polish(ctx context.Context, found *finding, until int64) (err error) {
	for _, stride := range []float64{1.0 / 8, 1.0 / 20, 1.0 / 50, 1.0 / 125, 0} {
		for from := (*point)(nil); from != found.best; {
			from = found.best
			for _, next := range b.neighbours(from, stride) {
				if b.player.Work > until {
					return nil
				} else if found.best, err = b.better(ctx, found.best, next); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (b *bench) neighbours(of *point, stride float64) (near []*point) {
	both := func(from *point, knob int) []*point {
		reach := max(b.knobs[knob].nearest(stride), 1)
		return []*point{b.moved(from, knob, from.places[knob]-reach), b.moved(from, knob, from.places[knob]+reach)}
	}
	for knob := range b.knobs {
		near = append(append(near, b.moved(of, knob, b.home().places[knob])), both(of, knob)...)
	}
	for knob := range b.knobs {
		for _, first := range both(of, knob) {
			for other := range knob {
				near = append(near, both(first, other)...)
			}
		}
	}
	return near
}
