package grid

import (
	"maps"
	"slices"
)

// Kind is a kind of terrain.
type Kind uint8

// The kinds that every board has. Those that the content defines follow.
const (
	Plain Kind = iota
	Wall
	FirstDefined
)

// Class stands for all who pay the same for each kind. Class 0 is those whose tags no cost names.
type Class uint16

// Definition is what a kind does to movers and to sight. A cost of 0 is blocked.
type Definition struct {
	Cost        int
	Costs       map[string]int // by tag
	BlocksSight bool
}

// Legend is what each kind costs each class. It never changes.
type Legend struct {
	Costly    bool // some kind costs some class more than 1
	Selective bool // some kind is open to one class and not to another

	kinds   []summary
	tags    []string // that costs name
	classes []Class  // by the mask of those that a character has
	costs   [][256]uint8
	level   []Class // see Level
}

// summary is what is true of a kind for all classes together. Its counts are 0 or 1.
type summary struct {
	open                   bool
	uneven, opaque, barred int
}

// NewLegend returns the legend of some kinds, which are numbered from FirstDefined.
func NewLegend(defined []Definition) *Legend {
	defined = slices.Concat([]Definition{Plain: {Cost: 1}, Wall: {BlocksSight: true}}, defined)
	l := &Legend{kinds: make([]summary, len(defined))}
	for _, definition := range defined {
		l.tags = slices.AppendSeq(l.tags, maps.Keys(definition.Costs))
	}
	slices.Sort(l.tags)
	l.tags = slices.Compact(l.tags)
	for mask := range 1 << len(l.tags) {
		var costs [256]uint8
		for kind := range defined {
			costs[kind] = uint8(defined[kind].costWith(l.tags, mask))
		}
		l.classes = append(l.classes, l.classWith(costs))
	}
	for kind := range defined {
		l.summarise(kind, defined[kind].BlocksSight)
	}
	for class := 0; class < len(l.costs); class++ { //nolint:intrange // The loop adds to them.
		costs := l.costs[class]
		for kind := range defined {
			costs[kind] = min(costs[kind], 1)
		}
		l.level = append(l.level, l.classWith(costs))
	}
	return l
}

// costWith returns the lowest cost among some of the tags, or the plain cost if it names none of them.
func (d *Definition) costWith(tags []string, mask int) int {
	lowest, named := 0, false
	for bit, tag := range tags {
		if cost, found := d.Costs[tag]; found && mask>>bit&1 != 0 {
			if named = true; lowest == 0 || cost > 0 && cost < lowest {
				lowest = cost
			}
		}
	}
	if !named {
		return d.Cost
	}
	return lowest
}

func (l *Legend) classWith(costs [256]uint8) Class {
	if !slices.Contains(l.costs, costs) {
		l.costs = append(l.costs, costs)
	}
	return Class(slices.Index(l.costs, costs))
}

func (l *Legend) summarise(kind int, blocksSight bool) {
	lowest, highest := l.costs[0][kind], l.costs[0][kind]
	for class := range l.costs {
		lowest, highest = min(lowest, l.costs[class][kind]), max(highest, l.costs[class][kind])
	}
	l.Costly, l.Selective = l.Costly || highest > 1, l.Selective || lowest == 0 && highest > 0
	if l.kinds[kind].open = highest > 0; lowest != 1 || highest != 1 {
		l.kinds[kind].uneven = 1
	}
	if lowest == 0 {
		l.kinds[kind].barred = 1
	}
	if blocksSight {
		l.kinds[kind].opaque = 1
	}
}

// ClassOf returns the class of a character with some tags.
func (l *Legend) ClassOf(tags []string) Class {
	mask := 0
	for bit, tag := range l.tags {
		if slices.Contains(tags, tag) {
			mask |= 1 << bit
		}
	}
	return l.classes[mask]
}

// Tagged reports whether any cost names a tag. If none does, everyone is of class 0.
func (l *Legend) Tagged() bool { return len(l.tags) > 0 }

// Level returns the class that is blocked where another is, and pays 1 everywhere else. Its walks count steps.
func (l *Legend) Level(class Class) Class { return l.level[class] }

// CostOf returns what a kind costs a class, or 0 if it is blocked.
func (l *Legend) CostOf(kind Kind, class Class) int { return int(l.costs[class][kind]) }
