package grid

// Sweep asks who may be in sight of a point.
type Sweep struct {
	From      Point
	Reach     int
	Low, High [3]int // inclusive bounds on the q, r and q+r of all who are wanted
	Team      uint8
	OfTeam    bool // the team's members are wanted, and not the others
}

// Sweeper casts shadows, a sixth of the circle at a time. A ray's place in its sixth is a fraction, and it
// crosses ring k at that fraction of k hexes along the ring, which is just where Terrain.InSight looks.
type Sweeper struct {
	lit, next []arc
}

// arc is the rays between two places, inclusive.
type arc struct {
	first, last int
}

const wholeArc = 1 << 16

// AppendLit appends the hex of every wanted character that is in sight, and maybe of a few more. Some may be there twice.
func (s *Sweeper) AppendLit(points []Point, board *Grid, sweep Sweep) []Point {
	for side := range facingSteps {
		corner, following := facingSteps[side], facingSteps[(side+1)%Facings]
		// A hex of this sixth is some steps towards one corner and some towards the next.
		leastBack, _ := sweep.span(following, corner)
		leastOn, _ := sweep.span(corner, following)
		firstRing, rings := sweep.span(following-corner, corner)
		if rings = min(rings, sweep.Reach); rings < 1 || leastBack+leastOn > rings {
			continue
		}
		s.lit = append(s.lit[:0], arc{max(leastOn, 0) * wholeArc / rings, wholeArc - max(leastBack, 0)*wholeArc/rings})
		on := ring{first: sweep.From, along: following - corner, firstWanted: leastOn, lastWanted: -1}
		on.safe = board.Terrain.Radius - sweep.From.Distance(Origin)
		for on.number < rings && len(s.lit) > 0 {
			if on.first, on.number = on.first+corner, on.number+1; on.number >= firstRing {
				on.lastWanted = on.number - leastBack
			}
			points = s.cross(points, board, &sweep, &on)
		}
	}
	return points
}

// span returns the bounds of the wanted, from the sweep's point, on the axis that one step leaves alone and another adds 1 to.
func (s *Sweep) span(level, unit Point) (least, most int) {
	axes := func(at Point) [3]int { return [3]int{at.Q(), at.R(), at.Q() + at.R()} }
	for axis, change := range axes(Origin + level) {
		if from, sign := axes(s.From)[axis], axes(Origin + unit)[axis]; change == 0 {
			least, most = sign*(s.Low[axis]-from), sign*(s.High[axis]-from)
		}
	}
	return min(least, most), max(least, most)
}

// ring is the part of a ring that is in one sixth.
type ring struct {
	first, along            Point
	number, safe            int // the rings up to safe are all on the board
	firstWanted, lastWanted int // the places that are within the sweep's bounds
}

// cross looks at the hexes of a ring that the lit rays cross, and takes their shadows out of those rays.
func (s *Sweeper) cross(points []Point, board *Grid, sweep *Sweep, on *ring) []Point {
	terrain, nearEdge := board.Terrain, on.number > on.safe
	s.next = s.next[:0]
	for _, lit := range s.lit {
		low, high := (lit.first*on.number+wholeArc/2-1)/wholeArc, (lit.last*on.number+wholeArc/2)/wholeArc
		for nearEdge && low <= high && (on.first+Point(low)*on.along).Distance(Origin) > terrain.Radius {
			low++
		}
		for nearEdge && low <= high && (on.first+Point(high)*on.along).Distance(Origin) > terrain.Radius {
			high--
		}
		for place := max(low, on.firstWanted); place <= min(high, on.lastWanted); place++ {
			at := on.first + Point(place)*on.along
			if cell := board.Cell(at); cell != 0 && cell.IsOf(sweep.Team) == sweep.OfTeam {
				points = append(points, at)
			}
		}
		for low <= high {
			run := terrain.clear.run(on.first+Point(low)*on.along, on.along, high-low+1)
			s.keep(lit, low, low+run-1, on.number)
			low += run + 1
		}
	}
	s.lit, s.next = s.next, s.lit
	return points
}

// keep keeps the rays of an arc that cross a run of clear hexes. It rounds outwards, so it loses none.
func (s *Sweeper) keep(lit arc, first, last, ring int) {
	if first > last {
		return
	}
	if edge := (2*first - 1) * wholeArc; edge > 2*ring*lit.first {
		lit.first = edge / (2 * ring)
	}
	if edge := (2*last + 1) * wholeArc; edge < 2*ring*lit.last {
		lit.last = edge/(2*ring) + 1
	}
	s.next = append(s.next, lit)
}
