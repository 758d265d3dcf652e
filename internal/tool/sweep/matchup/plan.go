// Package matchup plays a round robin of archetypes: one against one, or as armies of equal price.
//
// A table is the round robin at one point of a grid, one budget and one formation. It is made of bouts: one for
// each pairing, starting distance and way of seating the two. The bouts of a pairing have different seeds, so their
// runs are independent and can be pooled.
package matchup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Plan says who meets, and how often.
type Plan struct {
	Set        []sweep.Setting `json:"set,omitempty"`
	Axes       []sweep.Axis    `json:"vary,omitempty"`
	Archetypes []string        `json:"archetypes"`           // nil is all that can deal damage, or with budgets all that have a price
	Budgets    []int           `json:"budgets,omitempty"`    // nil is one against one
	Formations []Formation     `json:"formations,omitempty"` // with budgets
	Distances  []int           `json:"distances"`            // in hexes; nil is 1 to 10 as far as the board allows, or with budgets one distance
	Runs       int             `json:"runs"`                 // of each pairing at each distance, rounded up to a multiple of 4
	Seed       *uint64         `json:"seed"`                 // nil takes the content's
	Shard      *sweep.Shard    `json:"shard,omitempty"`
}

const (
	maxArchetypes    = 64
	maxBouts         = 1 << 22
	defaultDistances = 10
	// variants is two seatings, each plain and mirrored.
	variants = 4
)

// grid returns the plan's points as a sweep's, whose runs are those of one bout.
func (p Plan) grid() sweep.Plan {
	return sweep.Plan{Set: p.Set, Axes: p.Axes, Runs: max(p.Runs/2, 1), Seed: p.Seed, Shard: p.Shard}
}

// complete fills in a plan's defaults from its first point.
func (p *Plan) complete(set *content.Set) (err error) {
	scenario := set.Scenario()
	p.Seed, p.Archetypes = cmp.Or(p.Seed, scenario.Seed), slices.Clone(p.Archetypes)
	if p.Runs > 0 && p.Runs <= sweep.MaxRuns {
		p.Runs = (p.Runs + variants - 1) / variants * variants
	}
	if len(p.Budgets) > 0 {
		return p.completeForArmies(&scenario)
	}
	if p.Archetypes == nil {
		p.Archetypes = Fighters(set)
	}
	if p.Distances == nil {
		for distance := 1; distance <= min(defaultDistances, 2*scenario.Board.Radius); distance++ {
			p.Distances = append(p.Distances, distance)
		}
	}
	for _, name := range p.Archetypes {
		_, failure := trial.Archetype(&scenario, name)
		err = cmp.Or(err, failure)
	}
	return err
}

// completeForArmies takes the default distance, and one formation, from the scenario's own two armies if it has them.
func (p *Plan) completeForArmies(scenario *content.Scenario) (err error) {
	const usualDistance = 8
	if p.Archetypes == nil {
		p.Archetypes = slices.DeleteFunc(slices.Sorted(maps.Keys(scenario.Archetypes)), func(id string) bool { return scenario.Archetypes[id].Price == 0 })
	}
	if len(p.Archetypes) == 0 {
		return errors.New("no archetype has a price, so a budget buys nothing; give them one, as in archetypes: {pikeman: {price: 10}}")
	}
	distance, formations := usualDistance, []Formation{Line, Block}
	if armies := scenario.Armies; len(armies) == 2 && armies[0].Width > 0 {
		distance, formations = armies[0].At.Distance(armies[1].At), slices.Insert(formations, 0, Formation(fmt.Sprint(armies[0].Width)))
	}
	if p.Distances == nil {
		p.Distances = []int{max(min(distance, scenario.Board.Radius), 1)}
	}
	if p.Formations == nil {
		p.Formations = formations
	}
	for index, name := range p.Archetypes {
		if p.Archetypes[index], err = trial.Archetype(scenario, name); err != nil {
			return err
		}
	}
	return nil
}

// check returns what is wrong with a plan that is complete, whatever the content.
func (p Plan) check() error {
	switch most := sweep.MaxRuns / max(len(p.Distances), 1); {
	case len(p.Archetypes) == 0:
		return errors.New("no archetype can deal damage, so name those that should meet")
	case len(p.Archetypes) > maxArchetypes:
		return fmt.Errorf("%d archetypes are too many: name up to %d", len(p.Archetypes), maxArchetypes)
	case len(p.Distances) == 0:
		return errors.New("there is no distance to start from")
	case p.Runs < 1 || p.Runs > most || p.Runs%variants != 0:
		return fmt.Errorf("runs must be from 1 to %d, not %d", most, p.Runs)
	case (len(p.Formations) > 0) != (len(p.Budgets) > 0):
		return errors.New("formations are for armies, so they go with a budget")
	case slices.ContainsFunc(p.Budgets, func(budget int) bool { return budget < 1 }):
		return errors.New("a budget must be above 0")
	case p.Seed == nil:
		return errors.New("there is no seed")
	}
	if err := cmp.Or(p.grid().Check(), repeated("archetype", p.Archetypes), repeated("budget", p.Budgets), repeated("formation", p.Formations)); err != nil {
		return err
	}
	if float64(p.grid().Points())*float64(max(len(p.Budgets), 1))*float64(max(len(p.Formations), 1))*float64(p.boutsPerTable()) > maxBouts {
		return fmt.Errorf("that is over %d combinations of point, budget, formation, pairing, distance and seat", maxBouts)
	}
	return nil
}

func repeated[T comparable](noun string, items []T) error {
	for index, item := range items {
		if slices.Index(items, item) < index {
			return fmt.Errorf("the %s %v is named twice", noun, item)
		}
	}
	return nil
}

// Fighters returns the archetypes that have an enabled slot that deals damage, alphabetically.
func Fighters(set *content.Set) []string {
	harms := func(slot content.Slot) bool {
		skill, _ := set.Skill(slot.Skill)
		return *slot.Enabled && (skill.Damage > 0 || skill.DamageFormula != "" || slices.ContainsFunc(skill.Effects, func(effect content.Effect) bool {
			return effect.Damage != "" || effect.Use != "" || effect.Spawn != ""
		}))
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(set.Scenario().Archetypes)), func(name string) bool {
		resolved, err := set.ResolveCharacter(content.Character{Faction: factions[0], Archetype: name})
		return err != nil || !slices.ContainsFunc(resolved.Skills, harms)
	})
}

// setting is what sets one table apart.
type setting struct {
	point     int
	budget    int
	formation Formation
}

func (p Plan) tablesPerPoint() int { return max(len(p.Budgets)*len(p.Formations), 1) }
func (p Plan) tables() int         { return p.grid().Points() * p.tablesPerPoint() }

func (p Plan) boutsPerTable() int {
	return len(p.Archetypes) * (len(p.Archetypes) + 1) * len(p.Distances) // pairings, in two seatings
}

func (p Plan) bouts() int { return p.tables() * p.boutsPerTable() }

func (p Plan) setting(table int) setting {
	found := setting{point: table / p.tablesPerPoint()}
	if place := table % p.tablesPerPoint(); len(p.Budgets) > 0 {
		found.budget, found.formation = p.Budgets[place/len(p.Formations)], p.Formations[place%len(p.Formations)]
	}
	return found
}

// bout is one pairing, at one distance and seated one way. Row, column and distance are indexes.
type bout struct {
	setting
	table, row, column, distance int
	seat                         int // of the row
}

func (p Plan) bout(index int) bout {
	table, place := index/p.boutsPerTable(), index%p.boutsPerTable()
	found := bout{setting: p.setting(table), table: table, seat: place % 2, distance: place / 2 % len(p.Distances)}
	for found.column = place / 2 / len(p.Distances); found.column >= len(p.Archetypes); found.row++ {
		found.column -= len(p.Archetypes) - found.row - 1
	}
	return found
}

func (p Plan) seedOf(b bout) uint64 { return *p.Seed + uint64(2*b.distance+b.seat)*uint64(p.Runs/2) }
