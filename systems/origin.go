package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// origin is where a damage, a heal or any other effect comes from.
type origin struct {
	key       draw.Key
	skill     *rules.Skill     // or nil
	condition *rules.Condition // whose reaction or pulse it is, or nil
	doer      int32            // or ecs.None
	descent   int32            // 1 + the last link of the reactions that it descends from
	rescues   int32            // 1 + the row whose dying it descends from
	faction   uint8
}

// cardOrigin returns the origin of a card's coming due.
func cardOrigin(world *ecs.World, card *components.Card) origin {
	skill := world.Skill(card)
	return origin{
		key:   draw.Tick(world.Seed, world.Tick).Card(world.ID(card.Owner), cardKey(card, skill)),
		skill: skill, doer: card.Owner, faction: world.Status[card.Owner].Faction,
	}
}

// ownOrigin returns the origin of what happens to a character with no card or effect behind it.
func ownOrigin(world *ecs.World, row int32) origin {
	return origin{key: draw.Tick(world.Seed, world.Tick).Character(world.ID(row)), doer: ecs.None}
}

func cardKey(card *components.Card, skill *rules.Skill) uint64 {
	return draw.Card(components.SlotID(card.Slot), int(card.Start), int(skill.FirstChannel))
}

// reaching returns the origin with the key by which it reaches one character.
func (o origin) reaching(world *ecs.World, row int32, blow uint8) origin {
	o.key = o.key.Reaching(world.ID(row), int(blow))
	return o
}

func (o *origin) drawnKey() draw.Key { return o.key }

// drawnOrder lists the places of some items in drawn order. Sorting the places spares moving the items.
type drawnOrder struct {
	places []drawnPlace
	starts []int32
}

type drawnPlace struct {
	key   draw.Key
	place int
}

func inDrawnOrder[T any, Pointer interface {
	*T
	drawnKey() draw.Key
}](order *drawnOrder, items []T) []drawnPlace {
	const few = 64
	order.places = slices.Grow(order.places[:0], len(items))[:len(items)]
	if len(items) <= few {
		for place := range items {
			order.places[place] = drawnPlace{Pointer(&items[place]).drawnKey(), place}
		}
		sortPlaces(order.places)
		return order.places
	}
	// Keys are evenly spread, so dealing them out by their first bits leaves next to nothing to sort.
	width := bits.Len(uint(len(items)))
	order.starts = slices.Grow(order.starts[:0], 1<<width+1)[:1<<width+1]
	clear(order.starts)
	for place := range items {
		order.starts[Pointer(&items[place]).drawnKey()>>(64-width)+1]++
	}
	for pile := 1; pile < len(order.starts); pile++ {
		order.starts[pile] += order.starts[pile-1]
	}
	for place := range items {
		key := Pointer(&items[place]).drawnKey()
		order.places[order.starts[key>>(64-width)]] = drawnPlace{key, place}
		order.starts[key>>(64-width)]++
	}
	sortPlaces(order.places)
	return order.places
}

// sortPlaces is for places that are few, or nearly in order.
func sortPlaces(places []drawnPlace) {
	for next := 1; next < len(places); next++ {
		for place := next; place > 0 && places[place-1].key > places[place].key; place-- {
			places[place-1], places[place] = places[place], places[place-1]
		}
	}
}
