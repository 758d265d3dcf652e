package trial

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/spelling"
)

// SideOf returns the team that a faction fights for.
func SideOf(scenario *content.Scenario, faction string) string {
	return cmp.Or(scenario.Factions[faction].Team, faction)
}

// Sides returns the teams that a scenario places, in the order that it first mentions them.
func Sides(scenario *content.Scenario) []string {
	var sides []string
	mention := func(faction string) {
		if side := SideOf(scenario, faction); !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	for index := range scenario.Characters {
		mention(scenario.Characters[index].Faction)
	}
	for index := range scenario.Armies {
		mention(scenario.Armies[index].Faction)
	}
	return sides
}

// Archetype finds the id of an archetype.
func Archetype(scenario *content.Scenario, name string) (string, error) {
	return Pick("archetype", name, slices.Sorted(maps.Keys(scenario.Archetypes)))
}

// Seat puts two characters face to face, if a scenario places nobody.
func Seat(scenario *content.Scenario) {
	if len(scenario.Characters)+len(scenario.Armies) == 0 {
		scenario.Characters = []content.Character{{Faction: "blue"}, {Faction: "red", At: hex.At(1, 0)}}
	}
}

// Recast makes every member of some sides a plain one of an archetype. They keep their places, squads and facing.
func Recast(scenario *content.Scenario, archetype string, chosen func(side string) bool) {
	scenario.Characters, scenario.Armies = slices.Clone(scenario.Characters), slices.Clone(scenario.Armies)
	for index := range scenario.Characters {
		if character := &scenario.Characters[index]; chosen(SideOf(scenario, character.Faction)) {
			character.Archetype, character.Traits = archetype, content.Traits{Squad: character.Squad, Facing: character.Facing}
		}
	}
	for index := range scenario.Armies {
		if army := &scenario.Armies[index]; chosen(SideOf(scenario, army.Faction)) {
			army.Archetypes, army.Traits = []string{archetype}, content.Traits{Squad: army.Squad, Facing: army.Facing}
		}
	}
}

// UnusedID returns an id for a new archetype, made from that of an old one.
func UnusedID(scenario *content.Scenario, id string) string {
	for {
		id += "-rival"
		if _, err := Archetype(scenario, id); err != nil {
			return id
		}
	}
}

// Names returns the name of each listed character.
func Names(scenario *content.Scenario) []string {
	names := make([]string, len(scenario.Characters))
	for index := range names {
		names[index] = scenario.Characters[index].Name
	}
	return names
}

var plainName = regexp.MustCompile(`^\pL[\pL\d_-]*$`)

// KeyOf returns what picks a listed character in the path of an override: its name if that is enough, or else its index.
func KeyOf(scenario *content.Scenario, index int) string {
	if name := scenario.Characters[index].Name; plainName.MatchString(name) && len(spelling.Among(name, Names(scenario))) == 1 {
		return name
	}
	return strconv.Itoa(index)
}
