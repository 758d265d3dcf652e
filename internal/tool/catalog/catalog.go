// Package catalog lists the stock for a person.
package catalog

import (
	"cmp"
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
	fill        func(*terminal.Table, *content.Set) error
}{
	{"scenarios", "Scenarios, to play with 'sandbox run NAME'", scenarios},
	{"archetypes", "Archetypes of FORMAT, with their skills from the top", archetypes},
	{"skills", "Skills of FORMAT", skills},
	{"conditions", "Conditions of FORMAT", conditions},
}

// Kinds returns what can be listed.
func Kinds() []string {
	var kinds []string
	for _, section := range sections {
		kinds = append(kinds, section.kind)
	}
	return kinds
}

// List returns a table for each of the given kinds, or for all if none is given. Definitions are those of one format.
func List(format int, kinds ...string) (string, error) {
	stock, err := content.Build(content.Scenario{Format: format})
	if err != nil {
		return "", err
	}
	var parts []string
	for _, section := range sections {
		if len(kinds) == 0 || slices.Contains(kinds, section.kind) {
			table := &terminal.Table{Indent: "  "}
			if err := section.fill(table, stock); err != nil {
				return "", err
			}
			parts = append(parts, strings.ReplaceAll(section.title, "FORMAT", fmt.Sprint("format ", format))+":\n"+table.String())
		}
	}
	return strings.Join(parts, "\n"), nil
}

// Scenario describes a stock scenario.
type Scenario struct {
	Name, About    string
	Format, Agents int
}

// Scenarios returns the stock scenarios: those of the latest format first, and each format's from the smallest up.
func Scenarios() ([]Scenario, error) {
	var listed []Scenario
	for _, name := range source.StockNames() {
		set, err := source.Stock(name).Load()
		if err != nil {
			return nil, err
		}
		text, err := fs.ReadFile(content.StockScenarios(), name+".yaml")
		if err != nil {
			return nil, err
		}
		scenario := set.Scenario()
		size := len(scenario.Characters)
		for _, army := range scenario.Armies {
			size += army.Count
		}
		listed = append(listed, Scenario{Name: name, About: description(string(text)), Format: scenario.Format, Agents: size})
	}
	slices.SortStableFunc(listed, func(a, b Scenario) int { return cmp.Or(b.Format-a.Format, a.Agents-b.Agents) })
	return listed, nil
}

func scenarios(table *terminal.Table, _ *content.Set) error {
	table.Right = []int{1}
	listed, err := Scenarios()
	for _, scenario := range listed {
		table.Row(scenario.Name, terminal.Count(scenario.Agents, "agent"), fmt.Sprint("format ", scenario.Format), scenario.About)
	}
	return err
}

// description is the comment on a file's first line.
func description(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	if comment, found := strings.CutPrefix(line, "#"); found {
		return strings.TrimSpace(comment)
	}
	return ""
}

func archetypes(table *terminal.Table, stock *content.Set) error {
	table.Right = []int{1}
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
