package content

import (
	"cmp"
	"math"
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/board/hexset"
)

// field is the board as the starting characters fill it.
type field struct {
	checker
	empty, taken *hexset.Set     // without and with the characters
	listed       map[hex.Hex]int // the index of the listed character on a hex
	// Scattered armies are drawn only once it matters where they stand, which is seldom.
	undrawn      []formation.Army
	undrawnCount int
	vacant       int // hexes of the whole board that nobody starts on
}

// placement checks that everyone has a hex to start on.
func (c checker) placement() {
	scenario := &c.scenario
	f := &field{checker: c, listed: make(map[hex.Hex]int, len(scenario.Characters))}
	eachItem(c.Report, "characters", scenario.Characters, f.placeCharacter)
	if len(scenario.Armies) == 0 {
		return
	}
	f.empty, f.taken = hexset.New(scenario.Board.Radius, scenario.Board.Blocked), hexset.New(scenario.Board.Radius, scenario.Board.Blocked)
	for at := range f.listed {
		f.taken.Take(at)
	}
	f.vacant = f.taken.Room(hex.Hex{}, scenario.Board.Radius, math.MaxInt)
	eachItem(c.Report, "armies", scenario.Armies, f.placeArmy)
}

func (f *field) placeCharacter(index int, character *Character) {
	if f.Spoiled("at") {
		return
	}
	if fault := f.groundFault(character.At); fault != "" {
		f.Fail("at", "%s is at %v, %s", character.label(index), character.At, fault)
	} else if first, taken := f.listed[character.At]; taken {
		f.Fail("at", "%s and %s are both at %v", f.scenario.Characters[first].label(first), character.label(index), character.At)
	} else {
		f.listed[character.At] = index
	}
}

func (f *field) placeArmy(index int, army *Army) {
	if slices.ContainsFunc([]string{"at", "count", "width", "scatter", "mirrored", "arrives"}, f.Spoiled) {
		return
	}
	if !army.At.Within(f.scenario.Board.Radius) {
		f.Fail("at", "%v is %s", army.At, f.groundFault(army.At))
		return
	}
	geometry := formation.Army{
		Index: index, At: army.At, Count: army.Count, Kinds: len(army.Archetypes),
		Width: army.Width, Scatter: valueOr(army.Scatter, 0), Mirrored: army.Mirrored,
	}
	if army.Arrives == 0 {
		if army.Count > f.vacant {
			f.Fail("count", "too little room: %d members need a hex each, and the board has %d left", army.Count, f.vacant)
			return
		}
		f.vacant -= army.Count
	}
	switch {
	case army.Width != 0:
		f.form(geometry, army.Arrives == 0)
	case army.Arrives == 0:
		f.scatter(geometry)
	default:
		f.hasRoom(f.empty, geometry)
	}
}

func (f *field) form(army formation.Army, starts bool) {
	ground := f.empty
	if starts {
		ground = f.taken
	}
	for member := range army.Count {
		at := army.Formed(member)
		if starts && f.mayBeScatteredOn(at) {
			f.draw()
		}
		if !ground.Free(at) {
			f.Fail("", "too little room: member %d of %d would stand at %v, %s", member, army.Count, at, cmp.Or(f.groundFault(at), f.holder(at)))
			return
		}
		if starts {
			ground.Take(at)
		}
	}
}

// mayBeScatteredOn says yes to all once there are many undrawn armies, so that it takes a bounded time.
func (f *field) mayBeScatteredOn(at hex.Hex) bool {
	const few = 8
	return len(f.undrawn) > few || slices.ContainsFunc(f.undrawn, func(army formation.Army) bool { return army.At.Distance(at) <= army.Scatter })
}

func (f *field) holder(at hex.Hex) string {
	if index, found := f.listed[at]; found {
		return "where " + f.scenario.Characters[index].label(index) + " is"
	}
	return "where a member of an earlier army is"
}

func (f *field) scatter(army formation.Army) {
	if needed := army.Count + f.undrawnCount; f.taken.Room(army.At, army.Scatter, needed) < needed {
		if !f.hasRoom(f.taken, army) {
			return
		}
		if f.draw(); !f.hasRoom(f.taken, army) {
			return
		}
	}
	f.undrawn, f.undrawnCount = append(f.undrawn, army), f.undrawnCount+army.Count
}

func (f *field) hasRoom(ground *hexset.Set, army formation.Army) bool {
	room := ground.Room(army.At, army.Scatter, army.Count)
	if room < army.Count {
		f.Fail("scatter", "too little room: %d members need a hex each, and at most %d are free within %d of %v", army.Count, room, army.Scatter, army.At)
	}
	return room >= army.Count
}

func (f *field) draw() {
	var hexes []hex.Hex
	for _, army := range f.undrawn {
		hexes = army.Scattered(hexes[:0], *f.scenario.Seed, f.scenario.Board.Radius, f.taken.Free)
		for _, at := range hexes {
			f.taken.Take(at)
		}
	}
	f.undrawn, f.undrawnCount = nil, 0
}
