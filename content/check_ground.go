package content

import (
	"cmp"
	"unicode"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/boardmap"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

const defaultOrderWithin = 4

// legend checks the terrains' symbols, and returns the terrain of each.
func (c checker) legend() map[rune]string {
	legend := map[rune]string{}
	eachEntry(c.Report, "terrain", &c.scenario.Terrain, func(id string, terrain *Terrain) {
		switch symbol := []rune(terrain.Symbol); {
		case len(symbol) == 0:
		case len(symbol) > 1 || unicode.IsSpace(symbol[0]) || !unicode.IsGraphic(symbol[0]):
			c.Refuse("symbol", "must be one visible character, not %s", spelling.Quote(terrain.Symbol))
		case symbol[0] == boardmap.Wall || symbol[0] == boardmap.Open:
			c.Fail("symbol", "in a map, # is always a wall and . is always open; choose another symbol")
		case legend[symbol[0]] != "":
			c.Fail("symbol", "%s is already the symbol of %s", spelling.Quote(terrain.Symbol), spelling.Quote(legend[symbol[0]]))
		default:
			legend[symbol[0]] = id
		}
	})
	return legend
}

// terrainEffects checks what each terrain costs and grants.
func (c checker) terrainEffects() {
	named := map[string]bool{}
	eachEntry(c.Report, "terrain", &c.scenario.Terrain, func(_ string, terrain *Terrain) {
		terrain.Cost = cmp.Or(terrain.Cost, 1)
		c.lasting("grants", "granted", &terrain.Grants)
		folded := make(map[string]int, len(terrain.Costs))
		eachEntry(c.Report, "costs", &terrain.Costs, func(written string, cost *int) {
			tag := spelling.Fold(written)
			if !named[tag] && len(named) == limit.CostTags {
				c.Fail("", "%s is one tag more than the limit of %d, for the costs of all terrains together", spelling.Quote(written), limit.CostTags)
			}
			named[tag], folded[tag] = true, *cost
		})
		if terrain.Costs != nil {
			terrain.Costs = folded
		}
	})
}

// stops reports whether someone with these tags can't enter a checked terrain.
func (t *Terrain) stops(tags []string) bool {
	stopped := t.Cost == Impassable
	for _, tag := range tags {
		if cost := t.Costs[tag]; cost > 0 {
			return false
		} else if cost == Impassable {
			stopped = true
		}
	}
	return stopped
}

// nameSquads gives each squad the spelling of its first mention.
func (c checker) nameSquads() {
	c.squads = ids{}
	mention := func(traits *Traits) {
		if traits.Squad == "" {
			return
		}
		if spelling.Fold(traits.Squad) == "" {
			c.Fail("squad", "can't be blank")
		}
		traits.Squad = c.squads.add(traits.Squad)
	}
	eachEntry(c.Report, "archetypes", &c.scenario.Archetypes, func(_ string, traits *Traits) { mention(traits) })
	eachItem(c.Report, "characters", c.scenario.Characters, func(_ int, character *Character) { mention(&character.Traits) })
	eachItem(c.Report, "armies", c.scenario.Armies, func(_ int, army *Army) { mention(&army.Traits) })
}

func (c checker) orders() {
	c.scenario.Orders = nilIfEmpty(c.scenario.Orders)
	eachItem(c.Report, "orders", c.scenario.Orders, func(_ int, order *Order) {
		if len(c.squads) == 0 {
			c.Fail("squad", "nobody is in a squad; give a character or an army the trait squad: %s", spelling.Quote(order.Squad))
		} else {
			c.refer("squad", "squad", c.squads, &order.Squad)
		}
		if order.Kind == components.OrderAttackMove {
			order.Within = cmp.Or(order.Within, defaultOrderWithin)
		}
		if order.At != nil {
			if fault := c.edgeFault(*order.At); fault != "" {
				c.Fail("at", "%v is %s", *order.At, fault)
			}
		}
	})
}
