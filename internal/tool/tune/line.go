package tune

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// finding is where a search ends.
type finding struct {
	best   *point
	across *point   // the next value, if the rate crosses the target between the two
	scan   []*point // of one number, from end to end
}

const (
	scanParts = 10
	// mostCrossings are looked into, from the nearest to the present value.
	mostCrossings = 4
)

func (b *bench) missAt(p *point) float64 { return p.tallies[0].miss(b.arenas[0].Target) }

// place plays a point until it is clear which side of the target it is on.
func (b *bench) place(ctx context.Context, p *point) error {
	return b.playUntil(ctx, p, func() bool { return b.excess(p, 2) > 0 })
}

// searchLine is for one number and one target. It scans the range, since the rate may go up and down, and bisects where it crosses.
func (b *bench) searchLine(ctx context.Context, found *finding) (err error) {
	home := b.home()
	if found.scan, err = b.scan(ctx, home); err != nil {
		return err
	}
	if found.best = home; b.excess(home, 0) == 0 {
		return nil
	}
	var crossings [][2]*point
	for index, next := range found.scan[1:] {
		if b.missAt(found.scan[index]) < 0 != (b.missAt(next) < 0) {
			crossings = append(crossings, [2]*point{found.scan[index], next})
		}
	}
	distance := func(ends [2]*point) float64 { return min(b.change(ends[0]), b.change(ends[1])) }
	slices.SortStableFunc(crossings, func(x, y [2]*point) int { return cmp.Compare(distance(x), distance(y)) })
	for index, ends := range crossings[:min(len(crossings), mostCrossings)] {
		near, far, err := b.bisect(ctx, ends[0], ends[1])
		if err != nil {
			return err
		}
		if index == 0 || math.Abs(b.missAt(near)) < math.Abs(b.missAt(found.best)) {
			found.best, found.across = near, far
		}
		if !b.straddles(*found) {
			return nil
		}
	}
	if len(crossings) > 0 {
		return nil
	}
	return b.approach(ctx, found)
}

// straddles reports whether a search has ended beside a crossing, with neither neighbour near enough.
func (b *bench) straddles(found finding) bool {
	return found.across != nil && math.Abs(b.missAt(found.best)) > max(b.tolerance, found.best.tallies[0].rate(b.arenas[0].Target).Margin())
}

func (b *bench) scan(ctx context.Context, home *point) ([]*point, error) {
	scan := []*point{home}
	for part := range scanParts + 1 {
		scan = append(scan, b.at(b.knobs[0].nearest(float64(part)/scanParts)))
	}
	for _, p := range scan {
		if err := b.play(ctx, p, max(b.runs/10, 100)); err != nil {
			return nil, err
		} else if err := b.place(ctx, p); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(scan, func(x, y *point) int { return cmp.Compare(x.places[0], y.places[0]) })
	return slices.DeleteFunc(slices.Compact(scan), func(p *point) bool { return p.illegal }), nil
}

// bisect narrows a crossing down to two neighbours, and returns first the one that is nearer the target.
func (b *bench) bisect(ctx context.Context, low, high *point) (near, far *point, err error) {
	for high.places[0]-low.places[0] > 1 {
		middle := b.at((low.places[0] + high.places[0]) / 2)
		if err := b.place(ctx, middle); err != nil {
			return nil, nil, err
		}
		if middle.illegal {
			break
		}
		if b.missAt(middle) < 0 == (b.missAt(low) < 0) {
			low = middle
		} else {
			high = middle
		}
	}
	if err := cmp.Or(b.play(ctx, low, b.runs), b.play(ctx, high, b.runs)); err != nil {
		return nil, nil, err
	}
	if math.Abs(b.missAt(high)) < math.Abs(b.missAt(low)) {
		return high, low, nil
	}
	return low, high, nil
}

// approach is for a rate that never crosses the target in the scan. It looks more closely where it came nearest.
func (b *bench) approach(ctx context.Context, found *finding) error {
	nearest := slices.MinFunc(found.scan, func(x, y *point) int {
		return cmp.Or(cmp.Compare(b.excess(x, 0), b.excess(y, 0)), cmp.Compare(b.change(x), b.change(y)))
	})
	if err := b.play(ctx, nearest, b.runs); err != nil {
		return err
	}
	found.best = nearest
	return b.polish(ctx, found, math.MaxInt64)
}
