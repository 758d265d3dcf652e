package grid

// Sweep asks who may be in sight of a point.
type Sweep struct {
	From      Point
	Reach     int
	Wanted    Bounds // that hold all who are
	Team      uint8
	OfTeam    bool // the team's members are wanted, and not the others
	MostHexes int  // that it may cross before it gives up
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

// sixthAxes has, for each sixth, the places in a seen Bounds of the axes that count a hex's steps towards the
// sixth's first corner, those towards its second, and their sum, which is the hex's ring.
var sixthAxes = func() (table [Facings]struct{ back, on, ring int }) {
	// axis returns the one that a step leaves alone and another adds 1 to.
	axis := func(level, unit Point) int {
		found := 0
		for axesOf(Origin + level)[found] != 0 {
			found++
		}
		return found + 3*max(-axesOf(Origin + unit)[found], 0)
	}
	for side, corner := range facingSteps {
		following := facingSteps[(side+1)%Facings]
		table[side].back, table[side].on, table[side].ring = axis(following, corner), axis(corner, following), axis(following-corner, corner)
	}
	return table
}()

// seenFrom returns the least offset from a point on each axis, and then on each axis reversed.
func (b *Bounds) seenFrom(at Point) (least [6]int) {
	for axis, own := range axesOf(at) {
		least[axis], least[axis+3] = b.Low[axis]-own, own-b.High[axis]
	}
	return least
}

// part is where some bounds lie in one sixth.
type part struct {
	firstRing, lastRing                  int
	leastBack, mostBack, leastOn, mostOn int
}

func partOf(least *[6]int, side int) part {
	axes := &sixthAxes[side]
	return part{
		firstRing: least[axes.ring], lastRing: -least[(axes.ring+3)%6],
		leastBack: least[axes.back], mostBack: -least[(axes.back+3)%6], leastOn: least[axes.on], mostOn: -least[(axes.on+3)%6],
	}
}

// places narrows some places of a ring to those in the part.
func (p *part) places(ring, low, high int) (first, last int) {
	if ring < p.firstRing || ring > p.lastRing {
		return low, low - 1
	}
	return max(low, p.leastOn, ring-p.mostBack), min(high, p.mostOn, ring-p.leastBack)
}

// ring is the hexes of a ring that are in one sixth.
type ring struct {
	first, along  Point
	number, safe  int // the rings up to safe are all on the board
	wanted, cover part
}

// AppendLit appends the hex of every wanted character that is in sight, and maybe of a few more. Some may be there twice.
// It reports false if it gave up.
func (s *Sweeper) AppendLit(points []Point, board *Grid, sweep Sweep) ([]Point, bool) {
	wanted, cover := sweep.Wanted.seenFrom(sweep.From), board.Terrain.cover.seenFrom(sweep.From)
	on := ring{safe: board.Terrain.Radius - sweep.From.Distance(Origin)}
	for side, corner := range facingSteps {
		on.wanted = partOf(&wanted, side)
		rings := min(on.wanted.lastRing, sweep.Reach)
		if rings < max(1, on.wanted.firstRing, on.wanted.leastBack+on.wanted.leastOn, on.wanted.leastBack, on.wanted.leastOn) {
			continue
		}
		on.cover, on.along = partOf(&cover, side), facingSteps[(side+1)%Facings]-corner
		s.lit = append(s.lit[:0], arc{max(on.wanted.leastOn, 0) * wholeArc / rings, wholeArc - max(on.wanted.leastBack, 0)*wholeArc/rings})
		for on.number = max(min(on.wanted.nearest(), on.cover.nearest()), 1); on.number <= rings && len(s.lit) > 0; on.number++ {
			on.first = sweep.From + Point(on.number)*corner
			if points = s.cross(points, board, &sweep, &on); sweep.MostHexes < 0 {
				return points, false
			}
		}
	}
	return points, true
}

// nearest returns a ring before which the part has no hex.
func (p *part) nearest() int { return max(p.firstRing, max(p.leastBack, 0)+max(p.leastOn, 0)) }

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
		sweep.MostHexes -= high - low + 1
		for place, last := on.wanted.places(on.number, low, high); place <= last; place++ {
			at := on.first + Point(place)*on.along
			if cell := board.Cell(at); cell != 0 && cell.IsOf(sweep.Team) == sweep.OfTeam {
				points = append(points, at)
			}
		}
		for place, last := on.cover.places(on.number, low, high); place <= last; place++ {
			if place += terrain.clear.run(on.first+Point(place)*on.along, on.along, last-place+1); place <= last {
				s.keep(lit, low, place-1, on.number)
				low = place + 1
			}
		}
		s.keep(lit, low, high, on.number)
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
		lit.first = int(uint32(edge) / uint32(2*ring))
	}
	if edge := (2*last + 1) * wholeArc; edge < 2*ring*lit.last {
		lit.last = int(uint32(edge)/uint32(2*ring)) + 1
	}
	s.next = append(s.next, lit)
}
