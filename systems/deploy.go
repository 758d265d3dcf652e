package systems

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

// Deploy fills an empty world with its content's characters.
func (e *Engine) Deploy() error {
	e.roster.unready, e.roster.starting = e.roster.unready[:0], e.roster.starting[:0]
	if err := e.roster.deploy(); err != nil {
		return err
	}
	faceEnemies(e.world, &e.decision.workers[0].Seeker)
	e.waves.start(0)
	e.squads.update()
	e.world.Log.Clear()
	return nil
}

func (r *roster) deploy() error {
	world, book := r.world, r.world.Book
	for _, faction := range book.Factions {
		world.Enlist(faction)
	}
	for index := range book.Characters {
		character := &book.Characters[index]
		r.add(&character.Recruit, world.Enlist(character.Faction), character.At)
	}
	for index := range book.Armies {
		if army := &book.Armies[index]; army.Arrives == 0 {
			if err := r.deployArmy(army); err != nil {
				return err
			}
		}
	}
	for row := range world.Rows {
		r.ranges.engage(row)
	}
	for _, opening := range book.Openings {
		r.setOpening(opening)
	}
	r.ready(0)
	if world.Rows > chunkRows { // Nothing later needs so much, and a small battle's Reset should allocate nothing.
		r.unready, r.conditions.newcomers.published = nil, nil
	}
	return nil
}

func (r *roster) deployArmy(army *rules.Army) error {
	faction, places := r.world.Enlist(army.Faction), r.places(army)
	for member := range army.Count {
		if member >= len(places) || !r.free(places[member], r.classOf(&army.Recruits[member%len(army.Recruits)])) {
			return fmt.Errorf("armies.%d: with seed %d there is room for only %d of its %d members", army.Index, r.world.Seed, member, army.Count)
		}
		r.add(&army.Recruits[member%len(army.Recruits)], faction, grid.FromHex(places[member]))
	}
	return nil
}

// places returns the hex of each member of an army. A scatter may find too few.
func (r *roster) places(army *rules.Army) []hex.Hex {
	var places []hex.Hex
	if army.Count <= len(r.hexes) {
		places = r.hexes[:0]
	} else {
		places = make([]hex.Hex, 0, army.Count)
	}
	if army.Width == 0 {
		if army.Scatter > 0 {
			r.world.NoteDraw()
		}
		return r.scatter(places, army)
	}
	for member := range army.Count {
		places = append(places, army.Formed(member))
	}
	return places
}

func (r *roster) scatter(places []hex.Hex, army *rules.Army) []hex.Hex {
	world, byWalk := r.world, r.measuresByWalk()
	if byWalk {
		r.spread.Begin(army.At, world.Grid.Terrain.Radius)
	}
	open := func(at hex.Hex) bool { return r.openToAll(at, army) }
	return army.Scattered(places, world.Seed, world.Grid.Terrain.Radius, func(at hex.Hex) bool {
		return at.Within(world.Grid.Terrain.Radius) && world.Grid.Free(grid.FromHex(at)) && open(at) && (!byWalk || r.spread.Reaches(at, army.Scatter, open))
	})
}

func (r *roster) classOf(recruit *rules.Recruit) grid.Class {
	return r.world.Book.ClassOf(r.world.Catalog.Profiles[recruit.Profile].Tags)
}

func (r *roster) free(at hex.Hex, class grid.Class) bool {
	return at.Within(r.world.Grid.Terrain.Radius) && r.world.Grid.FreeFor(grid.FromHex(at), class)
}

// openToAll reports whether any member of an army could enter a hex within the board's radius.
func (r *roster) openToAll(at hex.Hex, army *rules.Army) bool {
	if !r.world.Grid.Terrain.Selective {
		return r.canEnter(at, 0)
	}
	for index := range army.Recruits {
		if !r.canEnter(at, r.classOf(&army.Recruits[index])) {
			return false
		}
	}
	return true
}

func (r *roster) setOpening(opening rules.Opening) {
	engagement := &r.world.Engagements[r.world.Between(opening.First, opening.Second)]
	if opening.First != engagement.A {
		opening.Pressure, opening.Control = components.One-opening.Pressure, components.One-opening.Control
	}
	engagement.Range, engagement.Pressure, engagement.Control = opening.Range, int32(opening.Pressure), int32(opening.Control)
}
