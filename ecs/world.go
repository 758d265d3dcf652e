// Package ecs keeps a battle's entities in Arche. Games reach it through package sim.
//
// There is one archetype for each kind of entity: characters, whole-tick cards, timed cards and engagements.
// Entities are
// pooled: they are created in batches, and one that falls out of use is overwritten by the next, so
// a steady tick changes no structure and allocates nothing.
package ecs

import (
	"reflect"
	"strconv"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// pool is the Arche world behind a state.World.
type pool struct {
	arche                                           arche.World
	characters, wholeCards, timedCards, engagements archetype
	world                                           *state.World
}

// timed tags the cards that last one tick, to give them an archetype of their own.
type timed struct{}

// NewWorld returns an empty world for a compiled content set. Every character also has one component
// of each custom type, which must hold no pointer. Its parameters are internal: it is for package sim.
func NewWorld(book *rules.Book, custom []reflect.Type) *state.World {
	world := &state.World{Book: book, Catalog: book.NewCatalog(), Grid: grid.New(book.Terrain, book.Population)}
	entities := &pool{world: world, arche: arche.NewWorld(firstCapacity(book.Population))}
	entities.declareCharacters(world, custom)
	declare[components.Card](entities, &entities.wholeCards, &world.WholeCards)
	declare[components.Card](entities, &entities.timedCards, &world.TimedCards)
	entities.timedCards.tag = []arche.ID{arche.ComponentID[timed](&entities.arche)}
	declare[components.Engagement](entities, &entities.engagements, &world.Engagements)
	world.Pool = entities
	entities.growCharacters(max(book.Population, 1))
	world.Clear(book.Seed)
	return world
}

// firstCapacity returns a small capacity that Arche's doubling takes to just above the population.
func firstCapacity(population int) int {
	capacity := max(population, 16)
	for capacity > 64 {
		capacity = (capacity + 1) / 2
	}
	return capacity
}

func (p *pool) declareCharacters(world *state.World, custom []reflect.Type) {
	characters := &p.characters
	declare[components.Identity](p, characters, &world.Identity)
	declare[components.Status](p, characters, &world.Status)
	declare[components.Position](p, characters, &world.Position)
	declare[components.Health](p, characters, &world.Health)
	declare[components.Stamina](p, characters, &world.Stamina)
	declare[components.Balance](p, characters, &world.Balance)
	declare[components.SkillList](p, characters, &world.SkillList)
	declare[components.Conditions](p, characters, &world.Conditions)
	declare[components.Timeline](p, characters, &world.Timeline)
	declare[components.Engaged](p, characters, &world.Engaged)
	declareTimers(p, "Cooldowns", world.Book.MaxSlots, &world.Cooldowns)
	declareTimers(p, "Durations", max(len(world.Book.Conditions), 1), &world.Durations)
	world.Custom = make([]any, len(custom))
	for index, element := range custom {
		declareCustom(p, "Custom"+strconv.Itoa(index), element, &world.Custom[index])
	}
}

// named wraps a type in a struct of its own, since Arche tells components apart by type.
func named(name string, inner reflect.Type) reflect.Type {
	return reflect.StructOf([]reflect.StructField{{Name: name, Type: inner}})
}

// growCharacters keeps a whole-tick card in step with each character, so that they share a row.
func (p *pool) growCharacters(count int) {
	p.world.Raw = append(p.wholeCards.grow(&p.arche, count), p.characters.grow(&p.arche, count)...)
}

func (p *pool) ReserveCharacters(count int) {
	if count > p.characters.count {
		p.growCharacters(withSlack(count))
	}
}

func (p *pool) ReserveCards(count int)       { p.timedCards.reserve(&p.arche, count) }
func (p *pool) ReserveEngagements(count int) { p.engagements.reserve(&p.arche, count) }
