package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
)

// MaxHP stands for max_hp where a stat's number is wanted, and Stamina for stamina where a resource's is.
const (
	MaxHP   = -1
	Stamina = -1
)

// Stat is a compiled stat.
type Stat struct {
	ID       string
	Default  components.Fixed
	Modified bool // by some condition
}

// Resource is a compiled resource.
type Resource struct {
	ID         string
	Max, Regen Number
	Start      *components.Fixed
	Absorbs    bool
}

// Amount is some of one resource, or a value for one stat.
type Amount struct {
	Of    int
	Value components.Fixed
}

// Stat returns the number of a stat, or -1.
func (b *Book) Stat(id string) int {
	return slices.IndexFunc(b.Stats, func(stat Stat) bool { return stat.ID == id })
}

// Resource returns the number of a resource, or -1.
func (b *Book) Resource(id string) int {
	return slices.IndexFunc(b.Resources, func(resource Resource) bool { return resource.ID == id })
}

// ResourceName returns the id of a resource, or of Stamina.
func (b *Book) ResourceName(resource int) string {
	if resource == Stamina {
		return "stamina"
	}
	return b.Resources[resource].ID
}

// numberStats comes before any formula is compiled.
func (b *Book) numberStats(scenario *content.Scenario) {
	for _, id := range slices.Sorted(maps.Keys(scenario.Stats)) {
		b.Stats = append(b.Stats, Stat{ID: id, Default: scenario.Stats[id]})
	}
	for _, id := range slices.Sorted(maps.Keys(scenario.Resources)) {
		b.Resources = append(b.Resources, Resource{ID: id})
	}
}

func (b *Book) compileResources(resources map[string]content.Resource) {
	for index := range b.Resources {
		resource := &b.Resources[index]
		definition := resources[resource.ID]
		resource.Max = b.number(definition.Max, 0, resource.ID+".max", bounds{0, limit.Value})
		resource.Regen = b.number(definition.Regen, 0, resource.ID+".regen", bounds{-limit.Value, limit.Value})
		resource.Start, resource.Absorbs, b.Absorbs = definition.Start, definition.Absorbs, b.Absorbs || definition.Absorbs
		b.Regenerates = b.Regenerates || !resource.Regen.Is(0) || resource.Max.Formula != nil
	}
}

// amounts numbers the keys of a map, alphabetically.
func amounts(values map[string]components.Fixed, number func(id string) int) (list []Amount) {
	for _, id := range slices.Sorted(maps.Keys(values)) {
		list = append(list, Amount{Of: number(id), Value: values[id]})
	}
	return list
}
