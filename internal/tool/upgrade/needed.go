package upgrade

import (
	"slices"
	"sync"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
)

var stockSections = []string{"skills", "conditions", "outcomes", "archetypes"}

// firstFormat is a file of format 2 that says all that is different in format 1.
var firstFormat = sync.OnceValue(func() *document.Node {
	old := content.Stock().Scenario()
	old.Format, old.Board.Outside = 2, components.OutsideOpen
	rules := &old.Rules
	rules.MarchingGiven, rules.Movement, rules.Targeting = true, components.MovementLocal, components.TargetingAny
	rules.Cooldowns, rules.Resolution = components.CooldownsWhenIdle, components.ResolutionSimultaneous
	rules.Walls, rules.Footwork = components.WallsStopWalking, components.FootworkSummed
	old.Seed, old.MaxTicks, old.Board.Radius = nil, 0, 0
	text, _ := old.YAML() // The stock always encodes, and reads back.
	root, _ := document.Read("format 1", text)
	return root
})

// stack is the values that a file's layers give to one place, from the bottom.
type stack []*document.Node

func (s stack) below(key string) (values stack) {
	for _, node := range s {
		if place := node.Find(key, spelling.Keyword); place >= 0 {
			values = append(values, node.Items[place+1])
		}
	}
	return values
}

func (s stack) last() *document.Node {
	if len(s) == 0 {
		return nil
	}
	return s[len(s)-1]
}

// needed returns what a file must add to play as it did: the parts of format 1 that it relies on, or with all set, that it could.
func needed(file stack, all bool) *document.Node {
	usesStock, used := true, usedIDs(file)
	if said := file.below("stock").last(); !said.Absent() {
		usesStock, _ = schema.Bool(said.Text)
	}
	board := file.below("board")
	return filter(firstFormat(), func(key string, section *document.Node) *document.Node {
		own := file.below(key)
		switch {
		case key == "format":
			return section
		case key == "rules", key == "board" && (!board.below("map").last().Absent() || !board.below("inside").last().Absent()):
			return keep(section, func(rule string) bool { return own.below(rule).last().Absent() })
		case !usesStock || !slices.Contains(stockSections, key):
			return nil
		}
		return filter(section, func(id string, entry *document.Node) *document.Node {
			if given := own.below(id); (all || used(key, id)) && !given.replacesStock() {
				return keep(entry, func(field string) bool { return given.below(field) == nil })
			}
			return nil
		})
	})
}

// replacesStock reports whether an entry takes nothing from the stock's, as it was removed or extends another.
func (s stack) replacesStock() bool {
	return !s.below(schema.Extends).last().Absent() || slices.ContainsFunc(s, func(entry *document.Node) bool { return entry.Absent() && entry.Text != "" })
}

// filter maps the values of a mapping. It drops those that become nil, and returns nil if none is left.
func filter(mapping *document.Node, change func(key string, value *document.Node) *document.Node) *document.Node {
	var items []*document.Node
	for key, value := range mapping.Pairs() {
		if changed := change(key.Text, value); changed != nil {
			items = append(items, key, changed)
		}
	}
	if items == nil {
		return nil
	}
	return mapping.Holding(document.Mapping, items...)
}

func keep(mapping *document.Node, wanted func(key string) bool) *document.Node {
	return filter(mapping, func(key string, value *document.Node) *document.Node {
		if wanted(key) {
			return value
		}
		return nil
	})
}

// usedIDs returns a test of whether a stock entry can matter to a file. It errs towards yes: any mention of an id counts.
func usedIDs(file stack) func(section, id string) bool {
	mentioned, stock := map[string]bool{}, content.Stock().Scenario()
	var mention func(node *document.Node)
	mention = func(node *document.Node) {
		const longest = 100
		if len(node.Text) < longest {
			mentioned[spelling.Keyword(node.Text)] = true
		}
		for _, item := range node.Items {
			mention(item)
		}
	}
	for _, layer := range file {
		mention(layer)
	}
	for id, traits := range stock.Archetypes {
		for _, slot := range traits.Skills {
			skill := spelling.Keyword(slot.Skill)
			mentioned[skill] = mentioned[skill] || mentioned[spelling.Keyword(id)]
		}
	}
	rolls := mentioned["hit"]
	for id, skill := range stock.Skills {
		id = spelling.Keyword(id)
		mentioned[id] = mentioned[id] || skill.Innate || skill.AlwaysAvailable
		rolls = rolls || mentioned[id] && skill.Hit != nil
	}
	placesNobody := file.below("characters") == nil && file.below("armies") == nil // Then a game, or another file, may use anything.
	return func(section, id string) bool {
		// What format 2 changes in conditions and outcomes bears only on attacks that are rolled.
		return placesNobody || mentioned[spelling.Keyword(id)] || rolls && (section == "conditions" || section == "outcomes")
	}
}
