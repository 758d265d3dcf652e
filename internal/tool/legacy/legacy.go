// Package legacy converts a battle saved by the earlier TypeScript prototype into a scenario.
package legacy

import (
	"cmp"
	"math"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

const (
	radius    = 5
	hexes     = 3*radius*(radius+1) + 1
	defaultHP = 100
	heading   = "# Converted from an old save. The stock is off: its cooldowns and innate move would change the battle.\n"
)

// Migrate returns an old save as a scenario file, and a line for each thing that it had to drop or change.
// Errors call the save by the given name, and are a [content.Errors].
func Migrate(name string, data []byte) (yaml []byte, warnings []string, err error) {
	root, problem := document.Read(name, data)
	if problem != nil {
		return nil, nil, content.Errors{content.Problem(*problem)}
	}
	save := value{notes: &notes{}, node: root, place: root}
	scenario := convert(save)
	if len(save.errors) > 0 {
		slices.SortStableFunc(save.errors, func(a, b content.Problem) int {
			return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
		})
		return nil, nil, save.errors
	}
	if yaml, err = scenario.YAML(); err != nil {
		return nil, nil, err
	}
	yaml = append([]byte(heading), yaml...)
	// Whatever limit is left, such as that of factions, the loader knows it.
	if _, err := content.Parse(name+", once converted", yaml); err != nil {
		return nil, nil, err
	}
	return yaml, save.warnings, nil
}

func convert(save value) content.Scenario {
	scenario := content.Scenario{Format: 1, Stock: content.Ref(false), Board: content.Board{Radius: radius}}
	if !isOldSave(save) {
		return scenario
	}
	if seed := save.get("seed"); seed.given() && seed.is(document.Scalar, "a whole number") {
		scenario.Seed = readSeed(seed)
	}
	scenario.Rules = content.Stock().Scenario().Rules
	skills := newCatalogue()
	standing := map[hex.Hex]string{}
	listed := inSlotOrder(save.get("characters"))
	for _, old := range listed {
		character, lives := readCharacter(old)
		if !lives {
			old.warn("this character has no HP left, and is dropped")
			continue
		}
		place(old.get("position"), &character, standing)
		character.Skills = skills.list(old.get("skills"))
		scenario.Rules.MaxSlots = max(scenario.Rules.MaxSlots, len(character.Skills))
		scenario.Characters = append(scenario.Characters, character)
	}
	scenario.Skills = skills.definitions
	if hasBegun(save, listed) {
		save.get("tick").warn("the battle had begun: its tick, history, chance and actions under way are dropped, and it starts afresh from this position")
	}
	return scenario
}

// IsSave reports whether a file is meant as an old save, and not as a scenario. It may still have mistakes.
func IsSave(data []byte) bool {
	root, problem := document.Read("", data)
	return problem == nil && !isScenario(root) && !root.Get("characters").Absent()
}

func isScenario(root *document.Node) bool {
	characters := root.Get("characters")
	return !root.Get("format").Absent() || !root.Get("armies").Absent() ||
		characters.Is(document.List) && slices.ContainsFunc(characters.Items, func(item *document.Node) bool { return item.Get("at") != nil })
}

func isOldSave(save value) bool {
	characters := save.get("characters")
	switch {
	case isScenario(save.node):
		save.fail("this is already a scenario, and needs no migrating")
	case !characters.given():
		save.fail("this is not an old save: it has no characters")
	default:
		return save.object("a save", "characters", "tick", "phase", "battleStatus", "history", "seed", "rngState")
	}
	return false
}

// readSeed keeps the bits of a negative seed, which JavaScript's integer operators give.
func readSeed(seed value) *uint64 {
	if signed, err := numeral.Int(seed.node.Text); err == nil {
		return content.Ref(uint64(signed))
	}
	number, err := numeral.Uint(seed.node.Text)
	if err != nil {
		seed.fail("%v", err)
	}
	return &number
}

func inSlotOrder(list value) []value {
	// The dead may still be listed, so there can be more than the board holds.
	characters := slices.DeleteFunc(list.items(10*hexes), func(character value) bool {
		return !character.object("a character", "id", "name", "faction", "slotPosition", "hp", "maxHp", "position", "skills", "currentAction")
	})
	if !slices.ContainsFunc(characters, func(character value) bool { return character.get("slotPosition").given() }) {
		return characters
	}
	order := map[string]int{}
	for _, character := range characters {
		order[character.path] = character.get("slotPosition").number(0, math.MaxInt32)
	}
	slices.SortStableFunc(characters, func(a, b value) int { return cmp.Compare(order[a.path], order[b.path]) })
	return characters
}

func readCharacter(old value) (character content.Character, lives bool) {
	character.Name, character.Faction = old.get("name").name(), old.get("faction").text()
	before := len(old.errors)
	hp := old.get("hp").number(-limit.HP, limit.HP)
	if hp <= 0 && len(old.errors) == before {
		return character, false
	}
	most := hp
	if maximum := old.get("maxHp"); maximum.given() {
		if most = maximum.number(1, limit.HP); hp > most && len(old.errors) == before {
			old.get("hp").fail("%d is above maxHp, which is %d", hp, most)
		}
	}
	if hp != most {
		character.HP, character.MaxHP = hp, most
	} else if hp != defaultHP {
		character.HP = hp
	}
	return character, true
}

func place(position value, character *content.Character, standing map[hex.Hex]string) {
	before := len(position.errors)
	if !position.object("a position, {q, r}", "q", "r") {
		return
	}
	character.At = hex.At(position.get("q").number(-limit.Radius, limit.Radius), position.get("r").number(-limit.Radius, limit.Radius))
	switch first, taken := standing[character.At]; {
	case len(position.errors) > before:
	case !character.At.Within(radius):
		position.fail("%s is at %v, off the board of radius %d", spelling.Quote(character.Name), character.At, radius)
	case taken:
		position.fail("%s and %s are both at %v", spelling.Quote(first), spelling.Quote(character.Name), character.At)
	default:
		standing[character.At] = character.Name
	}
}

func hasBegun(save value, characters []value) bool {
	tick, history := save.get("tick"), save.get("history")
	return tick.given() && tick.number(0, math.MaxInt32) > 0 || history.given() && len(history.node.Items) > 0 ||
		slices.ContainsFunc(characters, func(character value) bool { return character.get("currentAction").given() })
}
