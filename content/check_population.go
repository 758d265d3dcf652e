package content

import (
	"fmt"
	"strconv"

	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// holders is who first held each skill in each faction, for the rule faction_exclusive_skills.
type holders map[[2]string]string

// population checks the traits and the number of characters and armies.
func (c checker) population() {
	held := holders{}
	eachItem(c.Report, "characters", c.scenario.Characters, func(index int, character *Character) {
		traits := c.character(character)
		if c.scenario.Rules.FactionExclusiveSkills {
			c.exclusive(held, character.Faction, character.label(index), traits.Skills, 1)
		}
	})
	total := len(c.scenario.Characters)
	eachItem(c.Report, "armies", c.scenario.Armies, func(index int, army *Army) {
		if total <= limit.Characters {
			total += army.Count
			if total > limit.Characters {
				c.Refuse("count", "makes %d characters in all, over the limit of %d", total, limit.Characters)
			}
		}
		if total > limit.Characters {
			army.Count = 0 // Placing it could take long.
		}
		c.army(held, index, army)
	})
}

func (c *Character) label(index int) string {
	if c.Name != "" {
		return spelling.Quote(c.Name)
	}
	return "characters." + strconv.Itoa(index)
}

func (c checker) army(held holders, index int, army *Army) {
	if (army.Width != 0) == (army.Scatter != nil) && !c.Spoiled("width") && !c.Spoiled("scatter") {
		c.Refuse("", "an army has either width, to stand in ranks, or scatter")
	}
	own := c.traits(&army.Traits)
	army.Archetypes = nilIfEmpty(army.Archetypes)
	eachItem(c.Report, "archetypes", army.Archetypes, func(_ int, id *string) { c.refer("", "archetype", c.archetypes, id) })
	kinds := listOr(army.Archetypes, []string{""})
	for place, id := range kinds {
		traits := c.inherit("archetypes", &own, id)
		if members := (army.Count - place + len(kinds) - 1) / len(kinds); members > 0 && c.scenario.Rules.FactionExclusiveSkills {
			c.exclusive(held, army.Faction, fmt.Sprintf("a member of armies.%d", index), traits.Skills, members)
		}
	}
}

func (c checker) exclusive(held holders, faction, who string, slots []Slot, members int) {
	for index, slot := range slots {
		if skill, found := c.scenario.Skills[slot.Skill]; !found || skill.Innate || instances(slots[:index], slot.Skill) > 0 {
			continue
		}
		first, taken := held[[2]string{faction, slot.Skill}]
		if !taken {
			first, held[[2]string{faction, slot.Skill}] = who, who
		}
		if taken || members > 1 {
			c.Fail("skills", "under faction_exclusive_skills only one character of %s may hold %s, and %s already does",
				spelling.Quote(faction), spelling.Quote(slot.Skill), first)
			return
		}
	}
}

// roster finds listed characters by name. A name has the places of its first two bearers.
type roster struct{ exact, folded map[string][]int }

func rosterOf(characters []Character) roster {
	names := roster{exact: map[string][]int{}, folded: map[string][]int{}}
	note := func(places map[string][]int, name string, index int) {
		if name != "" && len(places[name]) < 2 {
			places[name] = append(places[name], index)
		}
	}
	for index := range characters {
		note(names.exact, characters[index].Name, index)
		note(names.folded, spelling.Fold(characters[index].Name), index)
	}
	return names
}

// named returns the index of the one character with a name, or -1.
func (c checker) named(names roster, name *string) int {
	switch places := listOr(names.exact[*name], names.folded[spelling.Fold(*name)]); len(places) {
	case 1:
		*name = c.scenario.Characters[places[0]].Name
		return places[0]
	case 0:
		c.Unknown("", "character", *name, func() (known []string) {
			for _, character := range c.scenario.Characters[:min(len(c.scenario.Characters), 1000)] {
				if character.Name != "" {
					known = append(known, character.Name)
				}
			}
			return known
		})
	default:
		c.Fail("", "%s is ambiguous: characters.%d and characters.%d both have that name", spelling.Quote(*name), places[0], places[1])
	}
	return -1
}

func (c checker) engagements() {
	if len(c.scenario.Engagements) == 0 {
		return
	}
	names, seen := rosterOf(c.scenario.Characters), map[[2]int]int{}
	unplaced := func(index int) bool { return c.SpoiledAt("characters", strconv.Itoa(index), "at") }
	eachItem(c.Report, "engagements", c.scenario.Engagements, func(index int, engagement *Engagement) {
		pair := [2]int{-1, -1}
		eachItem(c.Report, "between", engagement.Between, func(side int, name *string) { pair[side] = c.named(names, name) })
		if pair[0] < 0 || pair[1] < 0 {
			return
		}
		a, b := &c.scenario.Characters[pair[0]], &c.scenario.Characters[pair[1]]
		pair = [2]int{min(pair[0], pair[1]), max(pair[0], pair[1])}
		switch first, repeated := seen[pair]; {
		case a == b:
			c.Fail("between", "%s can't be engaged with itself", spelling.Quote(a.Name))
		case c.team(a.Faction) == c.team(b.Faction):
			c.Fail("between", "%s and %s are allies, and only enemies are engaged", spelling.Quote(a.Name), spelling.Quote(b.Name))
		case a.At.Distance(b.At) != 1 && !unplaced(pair[0]) && !unplaced(pair[1]):
			c.Fail("between", "%s at %v and %s at %v aren't adjacent", spelling.Quote(a.Name), a.At, spelling.Quote(b.Name), b.At)
		case repeated:
			c.Fail("between", "engagements.%d is already between these two", first)
		default:
			seen[pair] = index
		}
	})
}
