package content

import (
	"cmp"
	"math"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/board/hexset"
	"github.com/fraysim/fray/internal/optional"
)

// field is the board as the starting characters fill it.
type field struct {
	checker
	empty, taken *hexset.Set // without and with the characters
	barriers     barriers
	listed       map[hex.Hex]int // the index of the listed character on a hex
	// Scattered armies are drawn only once it matters where they stand, which is seldom.
	undrawn      []troop
	undrawnCount int
	vacant       int  // hexes of the whole board that nobody starts on
	byWalk       bool // a wall may part a scatter from some of the hexes round it
	spread       formation.Spread
}

// troop is an army's geometry, with what decides where its members can stand.
type troop struct {
	formation.Army
	tags [][]string    // of each of its archetypes
	shut []*hexset.Set // the terrain that any of them can't enter, which a scatter avoids
}

// placement checks that everyone has a hex to start on.
func (c checker) placement() {
	scenario := &c.scenario
	f := &field{checker: c, barriers: scenario.barriers(), listed: make(map[hex.Hex]int, len(scenario.Characters))}
	eachItem(c.Report, "characters", scenario.Characters, f.placeCharacter)
	if len(scenario.Armies) == 0 {
		return
	}
	f.empty, f.taken = scenario.Board.bare(), scenario.Board.bare()
	for at := range f.listed {
		f.taken.Take(at)
	}
	f.byWalk = scenario.Rules.Movement == components.MovementRouted && (len(scenario.Board.Blocked) > 0 || scenario.Board.Inside != nil || len(f.barriers) > 0)
	f.vacant = f.taken.Room(hex.Hex{}, scenario.Board.Radius, math.MaxInt)
	eachItem(c.Report, "armies", scenario.Armies, f.placeArmy)
}

func (f *field) placeCharacter(index int, character *Character) {
	if f.Spoiled("at") {
		return
	}
	if fault := cmp.Or(f.groundFault(character.At), f.barriers.fault(character.At, f.tagsOf(&character.Traits, character.Archetype))); fault != "" {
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
	geometry := troop{Army: formation.Army{
		Index: index, At: army.At, Count: army.Count, Kinds: len(army.Archetypes),
		Width: army.Width, Scatter: optional.Or(army.Scatter, 0), Mirrored: army.Mirrored,
	}}
	for _, id := range listOr(army.Archetypes, []string{""}) {
		geometry.tags = append(geometry.tags, f.tagsOf(&army.Traits, id))
	}
	geometry.shut = f.barriers.against(geometry.tags)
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

func (f *field) form(army troop, starts bool) {
	ground := f.empty
	if starts {
		ground = f.taken
	}
	for member := range army.Count {
		at := army.Formed(member)
		if starts && f.mayBeScatteredOn(at) {
			f.draw()
		}
		if fault := f.barriers.fault(at, army.tags[member%len(army.tags)]); fault != "" || !ground.Free(at) {
			f.Fail("", "too little room: member %d of %d would stand at %v, %s", member, army.Count, at, cmp.Or(f.groundFault(at), fault, f.holder(at)))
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
	return len(f.undrawn) > few || slices.ContainsFunc(f.undrawn, func(army troop) bool { return army.At.Distance(at) <= army.Scatter })
}

func (f *field) holder(at hex.Hex) string {
	if index, found := f.listed[at]; found {
		return "where " + f.scenario.Characters[index].label(index) + " is"
	}
	return "where a member of an earlier army is"
}

func (f *field) scatter(army troop) {
	if needed := army.Count + f.undrawnCount; f.room(f.taken, army, needed) < needed {
		if !f.hasRoom(f.taken, army) {
			return
		}
		if f.draw(); !f.hasRoom(f.taken, army) {
			return
		}
	}
	f.undrawn, f.undrawnCount = append(f.undrawn, army), f.undrawnCount+army.Count
}

func (f *field) hasRoom(ground *hexset.Set, army troop) bool {
	room, measure := f.room(ground, army, army.Count), ""
	if f.byWalk {
		measure = " by walk"
	}
	if room < army.Count {
		f.Fail("scatter", "too little room: %d members need a hex each, and at most %d are free within %d of %v%s", army.Count, room, army.Scatter, army.At, measure)
	}
	return room >= army.Count
}

// room counts the free hexes that a scatter could take. It may stop once it has found enough.
func (f *field) room(ground *hexset.Set, army troop, enough int) (room int) {
	if !f.byWalk {
		return ground.Room(army.At, army.Scatter, enough, army.shut...)
	}
	f.spread.Begin(army.At, f.scenario.Board.Radius)
	for steps := 0; steps <= army.Scatter && room < enough; steps++ {
		for _, at := range f.spread.Ring(steps, army.on(f.empty)) {
			if army.on(ground)(at) {
				room++
			}
		}
	}
	return room
}

// on returns whether a hex is free in a set, and has terrain that all of the army can enter.
func (t troop) on(ground *hexset.Set) func(hex.Hex) bool {
	return func(at hex.Hex) bool {
		return ground.Free(at) && !slices.ContainsFunc(t.shut, func(terrain *hexset.Set) bool { return !terrain.Free(at) })
	}
}

func (f *field) draw() {
	var hexes []hex.Hex
	for _, army := range f.undrawn {
		free, open := army.on(f.taken), army.on(f.empty)
		if f.byWalk {
			f.spread.Begin(army.At, f.scenario.Board.Radius)
		}
		hexes = army.Scattered(hexes[:0], *f.scenario.Seed, f.scenario.Board.Radius, func(at hex.Hex) bool {
			return free(at) && (!f.byWalk || f.spread.Reaches(at, army.Scatter, open))
		})
		for _, at := range hexes {
			f.taken.Take(at)
		}
	}
	f.undrawn, f.undrawnCount = nil, 0
}
