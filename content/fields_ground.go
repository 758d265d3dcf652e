package content

import (
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func entryCost(doc string) rule {
	return rule{Doc: doc, Min: 1, Max: limit.Cost, Word: "blocked", WordValue: Impassable}
}

// byOrder says something of the orders that are, or that are not, among some kinds.
func byOrder(among bool, cause string, kinds ...components.Order) func(any) string {
	return func(owner any) string {
		order, _ := owner.(*Order)
		if kind := spelling.Match(order.Kind, vocabulary.Orders()); kind != "" && slices.Contains(kinds, kind) == among {
			return string(kind) + cause
		}
		return ""
	}
}

func groundFields() schema.Table {
	costs := adding(entryCost("Replaces cost for those with a tag. A character takes the lowest of its tags'."))
	costs.Most, costs.Expects = limit.CostTags, "costs by tag, as in {elf: 1}"
	walks := []components.Order{components.OrderMove, components.OrderAttackMove}
	return schema.Table{
		reflect.TypeFor[Board](): {Noun: "the board", Fields: rules{
			"Radius":  {Doc: "The board is every hex within this distance of [0, 0]. The default is 5, or what holds the map.", Min: 1, Max: limit.Radius},
			"Blocked": {Doc: "Walls: hexes that nobody enters, crosses or sees through."},
			"Hexes":   adding(rule{Doc: "The hexes of each terrain.", Most: limit.Terrains, Expects: "lists of hexes by terrain, as in {forest: [[0, 1]]}"}),
			"Layout":  {Doc: "Makes the map a rectangle whose first hex is [0, 0], and says which rows or columns are shifted.", Values: words(vocabulary.Layouts())},
			"Map":     {Doc: "A drawing: # is a wall, . is open, and a terrain has its symbol. Without a layout, it is centred on [0, 0]."},
			"Outside": {Doc: "What lies beyond the map. The default is blocked, and in format 1 open.", Values: words(vocabulary.Outsides()), Cosmetic: true},
			"Inside":  {Doc: "Rows of hexes that count as drawn, for outside: blocked."},
		}, Meant: map[string]string{"size": "radius", "walls": "blocked", "terrain": "hexes"}},
		reflect.TypeFor[Row](): {Noun: "a row", Fields: rules{
			"At":     {Doc: "Its westernmost hex.", Required: true},
			"Length": {Doc: "How many hexes it has.", Min: 1, Max: mostRange + 1, Required: true},
		}},
		reflect.TypeFor[Terrain](): {Noun: "a terrain", Meant: map[string]string{"conditions": "grants", "passives": "grants", "blocked": "cost"}, Fields: rules{
			"Symbol":      {Doc: "The one character that stands for it in a map.", Cosmetic: true},
			"Cost":        entryCost("The movement that entering it takes, or blocked. The default is 1."),
			"Costs":       costs,
			"Grants":      passives("Conditions that are active for whoever stands on it."),
			"BlocksSight": {Doc: "Nobody sees through it."},
			"Data":        gameData(),
		}},
		reflect.TypeFor[Order](): {Noun: "an order", Switch: "order", Meant: map[string]string{"to": "at", "type": "order", "action": "order"}, Fields: rules{
			"Tick":  {Doc: "The first tick that it holds in. The default is 0.", Max: limit.MaxTicks},
			"Squad": {Doc: "The squad that is ordered.", Required: true},
			"Kind":  {Doc: "What its members do.", Values: words(vocabulary.Orders()), Required: true},
			"At": {
				Doc:    "The hex that the squad's places are centred on.",
				Needed: byOrder(true, " needs at: [q, r]", walks...), Unused: byOrder(false, " goes nowhere; at is for move or attack_move", walks...),
			},
			"Within": {
				Doc: "A member follows its list while an enemy is within this many hexes. The default is 4.", Min: 1, Max: mostRange,
				Unused: byOrder(false, " doesn't use this field; it is for attack_move", components.OrderAttackMove),
			},
		}},
	}
}
