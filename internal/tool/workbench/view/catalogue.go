package view

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/setdata"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Catalogue is the words and definitions that the page's controls offer.
type Catalogue struct {
	Skills     []Skill              `json:"skills"`
	Archetypes []string             `json:"archetypes"`
	Conditions []string             `json:"conditions"`
	Tags       []string             `json:"tags"`
	Actions    []components.Action  `json:"actions"`
	Scopes     []components.Target  `json:"scopes"`
	Tests      []Test               `json:"tests"`
	Channels   []components.Channel `json:"channels"`
	Ladder     []components.Range   `json:"ladder"`

	// IDs are those of each section of definitions. Entries sum up the first items of each list but characters.
	IDs     map[string][]string        `json:"ids"`
	Entries map[string][]string        `json:"entries"`
	Terrain map[string]content.Terrain `json:"terrain"`
	Zones   []string                   `json:"zones"` // the conditions that have one
	Squads  []string                   `json:"squads"`
	Orders  []content.Order            `json:"orders"`
}

// mostEntries bounds the items of a list that the page offers to edit. An army past that is reached through a member.
const mostEntries = 500

func (c *Catalogue) listEntries(scenario *content.Scenario) {
	c.IDs = map[string][]string{
		"skills": keys(scenario.Skills), "conditions": c.Conditions, "archetypes": c.Archetypes, "terrain": keys(scenario.Terrain),
		"resources": keys(scenario.Resources), "stats": keys(scenario.Stats), "outcomes": keys(scenario.Outcomes), "factions": keys(scenario.Factions),
	}
	c.Entries = map[string][]string{"armies": {}, "engagements": {}, "orders": {}}
	for _, army := range scenario.Armies[:min(len(scenario.Armies), mostEntries)] {
		text := fmt.Sprintf("%d of %s at %v", army.Count, army.Faction, army.At)
		if army.Arrives > 0 {
			text += fmt.Sprint(", from tick ", army.Arrives)
		}
		c.Entries["armies"] = append(c.Entries["armies"], text)
	}
	for _, engagement := range scenario.Engagements[:min(len(scenario.Engagements), mostEntries)] {
		c.Entries["engagements"] = append(c.Entries["engagements"], strings.Join(engagement.Between, " and "))
	}
	c.Orders = append([]content.Order{}, scenario.Orders[:min(len(scenario.Orders), mostEntries)]...)
	for _, order := range c.Orders {
		c.Entries["orders"] = append(c.Entries["orders"], fmt.Sprintf("%s: %s, in tick %d", order.Squad, order.Kind, order.Tick))
	}
	c.Terrain, c.Zones = scenario.Terrain, slices.DeleteFunc(keys(scenario.Conditions), func(id string) bool { return !scenario.Conditions[id].Zone })
}

// Test is a kind of test, and the kind of value that it takes.
type Test struct {
	Kind  components.TestKind `json:"kind"`
	Takes vocabulary.Value    `json:"takes"`
}

// Skill is a definition's figures.
type Skill struct {
	ID       string               `json:"id"`
	Name     string               `json:"name"`
	Action   components.Action    `json:"action"`
	Channels []components.Channel `json:"channels,omitempty"`
	Reach    []components.Range   `json:"reach,omitempty"`
	Figures  []Figure             `json:"figures"`
}

// Figure is a number of a skill that can be changed.
type Figure struct {
	Field string `json:"field"` // its path below the skill
	Value string `json:"value"`
	Step  string `json:"step"`
	// IsFormula says that the value is one.
	IsFormula bool `json:"is_formula,omitempty"`
}

// DrawCatalogue lists what a scenario defines.
func DrawCatalogue(scenario *content.Scenario) Catalogue {
	catalogue := Catalogue{
		Skills: []Skill{}, Archetypes: keys(scenario.Archetypes), Conditions: keys(scenario.Conditions),
		Tags:    traitWords(scenario, func(traits content.Traits) []string { return traits.Tags }),
		Squads:  traitWords(scenario, func(traits content.Traits) []string { return []string{traits.Squad} }),
		Actions: vocabulary.Actions(), Scopes: vocabulary.Scopes(), Channels: vocabulary.Channels(), Ladder: components.Ladder(),
	}
	catalogue.listEntries(scenario)
	for _, kind := range vocabulary.Tests() {
		catalogue.Tests = append(catalogue.Tests, Test{Kind: kind, Takes: vocabulary.ValueOf(kind)})
	}
	for _, id := range keys(scenario.Skills) {
		skill := scenario.Skills[id]
		catalogue.Skills = append(catalogue.Skills, Skill{
			ID: id, Name: skill.Name, Action: skill.Action, Channels: skill.Channels, Reach: skill.Reach, Figures: figures(skill),
		})
	}
	return catalogue
}

// keys never returns nil, which the page would get as null.
func keys[Value any](entries map[string]Value) []string {
	return append([]string{}, slices.Sorted(maps.Keys(entries))...)
}

func traitWords(scenario *content.Scenario, of func(content.Traits) []string) []string {
	found := map[string]bool{}
	note := func(traits content.Traits) {
		for _, word := range of(traits) {
			found[word] = true
		}
	}
	for _, traits := range scenario.Archetypes {
		note(traits)
	}
	for _, character := range scenario.Characters {
		note(character.Traits)
	}
	for _, army := range scenario.Armies {
		note(army.Traits)
	}
	delete(found, "")
	return keys(found)
}

// figures lists the numbers that a skill's action uses, those that are zero too.
func figures(skill content.Skill) []Figure {
	var listed []Figure
	formulas := map[string]content.Formula{
		"damage": skill.DamageFormula, "healing": skill.HealingFormula, "hit": skill.HitFormula, "range": skill.RangeFormula,
		"distance": skill.DistanceFormula, "tick_cost": skill.TickCostFormula, "cooldown": skill.CooldownFormula,
	}
	add := func(field string, value any, step string) {
		key, _, _ := strings.Cut(field, ".")
		if formula := formulas[field]; formula != "" {
			listed = append(listed, Figure{Field: field, Value: string(formula), Step: step, IsFormula: true})
		} else if setdata.SkillUses((*setdata.Box)(content.Stock()), &skill, key) {
			listed = append(listed, Figure{Field: field, Value: fmt.Sprint(value), Step: step})
		}
	}
	overlay := optional.Or(skill.Overlay, content.Overlay{})
	applied := optional.Or(skill.Applies, content.StoredCondition{})

	add("damage", skill.Damage, "1")
	add("healing", skill.Healing, "1")
	if skill.Hit != nil || skill.HitFormula != "" {
		add("hit", optional.Or(skill.Hit, 0), "0.05")
	}
	add("defense", skill.Defense, "0.05")
	add("range", skill.Range, "1")
	add("distance", skill.Distance, "1")
	add("steps", skill.Steps, "1")
	if skill.Time > 0 {
		add("time", skill.Time, "0.1")
	}
	add("tick_cost", skill.TickCost, "1")
	add("stamina", skill.Stamina, "0.5")
	if !skill.AlwaysAvailable {
		add("cooldown", skill.Cooldown, "1")
	}
	add("area", skill.Area, "1")
	add("push", skill.Push, "1")
	add("recover", skill.Recover, "0.5")
	add("overlay.to_hit", overlay.ToHit, "0.05")
	add("overlay.damage_mult", optional.Or(overlay.DamageMult, components.One), "0.05")
	add("overlay.defense", overlay.Defense, "0.05")
	if applied.Ticks > 0 {
		add("applies.ticks", applied.Ticks, "1")
	}
	add("max_instances", skill.MaxInstances, "1")
	return listed
}
