package grid

import (
	"slices"

	"github.com/fraysim/fray/hex"
)

// Terrain is the kind of every hex. A battle shares its content's memory until it first changes a hex.
//
// It takes a few bits a hex, and a byte more if the content defines terrain.
type Terrain struct {
	*Legend
	Radius int
	Walled bool // some hex of the radius doesn't cost everyone 1
	Walls  Box  // holds every such hex

	cover                  Bounds // holds every hex of the radius that blocks sight
	inside, open, clear    bitmap
	kinds                  []Kind // laid out as the bitmaps are; nil if the legend defines none
	uneven, opaque, barred int    // hexes of the radius
	shared                 bool
}

// NewTerrain returns a plain board with some hexes blocked.
func NewTerrain(radius int, blocked []hex.Hex) *Terrain {
	terrain := Draw(NewLegend(nil), radius, nil)
	for _, at := range blocked {
		terrain.Set(FromHex(at), Wall)
	}
	return terrain
}

// Run is some hexes side by side, with inclusive ends.
type Run struct {
	First, Last Point
}

// Draw returns a plain board. If there are any runs, which must not overlap, all other hexes are outside it.
func Draw(legend *Legend, radius int, runs []Run) *Terrain {
	t := &Terrain{Legend: legend, Radius: radius, Walls: EmptyBox(), cover: EmptyBounds(), clear: newBitmap(radius + Margin)}
	for r := -radius; r <= radius; r++ {
		t.clear.fill(At(max(-radius, -radius-r), r), At(min(radius, radius-r), r))
	}
	if t.inside = t.clear; len(runs) > 0 {
		t.inside, t.uneven = newBitmap(radius+Margin), 3*radius*(radius+1)+1
		for _, run := range runs {
			t.inside.fill(run.First, run.Last)
			t.uneven -= int(run.Last-run.First) + 1
			t.Walls = t.Walls.With(run.First).With(run.Last)
		}
	}
	t.open, t.Walled, t.shared = t.inside, t.uneven > 0, true
	if len(legend.kinds) > int(FirstDefined) {
		t.kinds = make([]Kind, 8*len(t.inside.bytes))
	}
	return t
}

// borrow returns a terrain that copies this one's memory before it writes.
func (t *Terrain) borrow() *Terrain {
	borrowed := *t
	borrowed.shared = true
	return &borrowed
}

// Set changes a hex that is inside, or makes one that is outside a Wall. In a battle, use Grid.SetKind.
func (t *Terrain) Set(p Point, kind Kind) {
	if t.shared {
		t.open.bytes, t.clear.bytes, t.kinds, t.shared = slices.Clone(t.open.bytes), slices.Clone(t.clear.bytes), slices.Clone(t.kinds), false
	}
	before, after := &t.Legend.kinds[t.Kind(p)], &t.Legend.kinds[kind]
	t.uneven += after.uneven - before.uneven
	t.barred += after.barred - before.barred
	if t.opaque += after.opaque; t.BlocksSight(p) {
		t.opaque--
	}
	if t.Walled = t.uneven > 0; after.uneven > 0 {
		t.Walls = t.Walls.With(p)
	}
	if after.opaque > 0 {
		t.cover.Include(p)
	}
	t.open.put(p, after.open)
	t.clear.put(p, after.opaque == 0)
	if t.kinds != nil {
		t.kinds[t.open.index(p)] = kind
	}
}

// Kind returns the kind of a point within Margin of the board. One that isn't inside is a Wall.
func (t *Terrain) Kind(p Point) Kind {
	if t.kinds != nil {
		if kind := t.kinds[t.open.index(p)]; kind != Plain {
			return kind
		}
	}
	if t.open.get(p) {
		return Plain
	}
	return Wall
}

// Cost returns what entering a point within Margin of the board costs a class, or 0 if it can't.
func (t *Terrain) Cost(p Point, class Class) int {
	switch {
	case !t.open.get(p):
		return 0
	case t.kinds == nil:
		return 1
	default:
		return int(t.costs[class][t.kinds[t.open.index(p)]])
	}
}

// Open reports whether some class can enter a point within Margin of the board.
func (t *Terrain) Open(p Point) bool { return t.open.get(p) }

// Barred reports whether any hex that is inside is shut to some class.
func (t *Terrain) Barred() bool { return t.barred > 0 }

// Holds is Open for any hex, however far off.
func (t *Terrain) Holds(at hex.Hex) bool { return at.Within(t.Radius) && t.Open(FromHex(at)) }

// Inside reports whether any hex, however far off, is part of the board. It may be blocked.
func (t *Terrain) Inside(at hex.Hex) bool { return at.Within(t.Radius) && t.inside.get(FromHex(at)) }
