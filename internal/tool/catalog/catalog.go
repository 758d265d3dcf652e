// Package catalog lists the stock for a person.
package catalog

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/terminal"
)

var sections = []struct {
	kind, title string
	fill        func(*terminal.Table) error
}{
	{"scenarios", "Scenarios, to play with 'sandbox run NAME'", scenarios},
	{"archetypes", "Archetypes, with their skills from the top", archetypes},
	{"skills", "Skills", skills},
	{"conditions", "Conditions", conditions},
}

// Kinds returns what can be listed.
func Kinds() []string {
	var kinds []string
	for _, section := range sections {
		kinds = append(kinds, section.kind)
	}
	return kinds
}

// List returns a table for each of the given kinds, or for all if none is given.
func List(kinds ...string) (string, error) {
	var parts []string
	for _, section := range sections {
		if len(kinds) == 0 || slices.Contains(kinds, section.kind) {
			table := &terminal.Table{Indent: "  "}
			if err := section.fill(table); err != nil {
				return "", err
			}
			parts = append(parts, section.title+":\n"+table.String())
		}
	}
	return strings.Join(parts, "\n"), nil
}

func scenarios(table *terminal.Table) error {
	table.Right = []int{1}
	for _, name := range source.StockNames() {
		set, err := source.Stock(name).Load()
		if err != nil {
			return err
		}
		text, err := fs.ReadFile(content.StockScenarios(), name+".yaml")
		if err != nil {
			return err
		}
		scenario := set.Scenario()
		size := len(scenario.Characters)
		for _, army := range scenario.Armies {
			size += army.Count
		}
		table.Row(name, terminal.Count(size, "agent"), description(string(text)))
	}
	return nil
}

// description is the comment on a file's first line.
func description(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	if comment, found := strings.CutPrefix(line, "#"); found {
		return strings.TrimSpace(comment)
	}
	return ""
}

func archetypes(table *terminal.Table) error {
	table.Right = []int{1}
	stock := content.Stock()
	for _, id := range slices.Sorted(maps.Keys(stock.Scenario().Archetypes)) {
		character, err := stock.ResolveCharacter(content.Character{Faction: "any", Archetype: id})
		if err != nil {
			return err
		}
		var skills []string
		for _, slot := range character.Skills {
			if !slices.Contains(skills, slot.Skill) {
				skills = append(skills, slot.Skill)
			}
		}
		table.Row(id, fmt.Sprint(character.HP, " HP"), strings.Join(skills, " "))
	}
	return nil
}
