package content

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/formula"
)

// statsAndResources checks their definitions, and gathers the names that formulas can use.
func (c checker) statsAndResources() {
	scenario := &c.scenario
	c.stats, c.resources = idsOf(scenario.Stats), idsOf(scenario.Resources)
	c.names = formula.NamesOf(scenario.Stats, scenario.Resources, scenario.Conditions, scenario.Terrain)
	eachEntry(c.Report, "stats", &scenario.Stats, func(id string, _ *components.Fixed) { c.valueName(id) })
	eachEntry(c.Report, "resources", &scenario.Resources, func(id string, resource *Resource) {
		if c.valueName(id); c.stats.find(id) != "" {
			c.Fail("", "%s is also a stat, and a formula couldn't tell them apart", spelling.Quote(id))
		}
		c.formulas(resource.formulas())
	})
}

func (c checker) valueName(id string) {
	if cause := formula.NameFault(id); cause != "" && spelling.Fold(id) != "" {
		c.FailKey(cause)
	}
}

// referKeys gives the keys of a map their known spelling. They may also name one built-in value.
func referKeys[T any](c checker, key, noun string, known ids, entries *map[string]T, builtIn string) {
	if len(*entries) == 0 {
		*entries = nil
		return
	}
	spelled := make(map[string]T, len(*entries))
	c.Enter(key)
	for _, written := range sortedIDs(*entries) {
		id := known.find(written)
		if builtIn != "" && spelling.Fold(written) == builtIn {
			id = builtIn
		} else if id == "" {
			id = written
			c.unknownValue(noun, id, known, builtIn)
		}
		spelled[id] = (*entries)[written]
	}
	c.Leave()
	*entries = spelled
}

func (c checker) unknownValue(noun, id string, known ids, builtIn string) {
	c.Enter(id)
	defer c.Leave()
	choices := known.list()
	if builtIn != "" {
		choices = append(choices, builtIn)
	}
	switch name, hint := spelling.Quote(id), spelling.Suggest(id, choices); {
	case c.SpoiledAt(noun + "s"):
	case c.stats.find(id) != "":
		c.FailKey(name + " is a stat, not a resource; a condition's adds and multiplies change a stat")
	case c.resources.find(id) != "":
		c.FailKey(name + " is a resource, not a stat; the effect gain changes a resource")
	case hint != "":
		c.FailKey("unknown " + noun + " " + name + hint)
	case formula.NameFault(id) != "":
		c.FailKey(name + " isn't a " + noun + spelling.Hint(id, choices))
	default:
		c.FailKey("unknown " + noun + " " + name + "; declare it under " + noun + "s, at the top of the file")
	}
}
