package content

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
)

// mostWarnings keeps one slip, made for thousands of characters, from burying the rest.
const mostWarnings = 100

// adviser looks through checked content for what is legal but surely wrong. It changes nothing.
type adviser struct {
	*library
	*schema.Report
	applied       map[string]bool    // the conditions that something gives
	tags          ids                // those that somebody has
	openings      []components.Range // the ranges that engagements start at
	placed        bool               // somebody is on the board
	alwaysEnemies bool               // the battle is over once a character has no enemy
	judged        map[use]bool
	said          map[string]bool
}

// use is an archetype's skill list, with the traits that decide whether it works.
type use struct {
	archetype            string
	stamina, most, regen components.Fixed
	control              components.Control
}

func (l *library) warn() *schema.Report {
	a := &adviser{library: l, Report: &schema.Report{}, judged: map[use]bool{}, said: map[string]bool{}}
	a.survey()
	a.definitions()
	a.sides()
	a.lists()
	return a.Report
}

// eachTraits visits the traits of every archetype, character and army.
func (s *Scenario) eachTraits(visit func(*Traits)) {
	for _, traits := range s.Archetypes {
		visit(&traits)
	}
	for index := range s.Characters {
		visit(&s.Characters[index].Traits)
	}
	for index := range s.Armies {
		visit(&s.Armies[index].Traits)
	}
}

func (a *adviser) survey() {
	scenario := &a.scenario
	a.applied, a.tags = map[string]bool{}, ids{}
	for _, skill := range scenario.Skills {
		if skill.Applies != nil {
			a.applied[skill.Applies.Condition] = true
		}
	}
	scenario.eachTraits(func(traits *Traits) {
		for _, stored := range traits.Conditions {
			a.applied[stored.Condition] = true
		}
		for _, tag := range traits.Tags {
			a.tags.add(tag)
		}
	})
	a.openings = []components.Range{scenario.Rules.OpeningRange}
	for _, engagement := range scenario.Engagements {
		if engagement.Range != "" && !slices.Contains(a.openings, engagement.Range) {
			a.openings = append(a.openings, engagement.Range)
		}
	}
	a.placed = len(scenario.Characters)+len(scenario.Armies) > 0
	a.alwaysEnemies = scenario.Rules.Ending == components.EndingLastTeam &&
		!slices.ContainsFunc(scenario.Armies, func(army Army) bool { return army.Arrives > 0 })
}

// warnAt warns about the field at a path from the top. Ids may have dots in them, so the path is a list.
func (a *adviser) warnAt(path []string, cause string) {
	if a.Count() >= mostWarnings {
		return
	}
	for _, key := range path {
		a.Enter(key)
		defer a.Leave()
	}
	a.Fail("", "%s", cause)
}

func (a *adviser) definitions() {
	stock := stockValues()
	for _, id := range sortedIDs(a.scenario.Conditions) {
		when := a.scenario.Conditions[id].When
		if when == nil && !a.applied[id] && !has(stock.Conditions, id) {
			a.warnAt([]string{"conditions", id}, "nothing applies this condition, and it has no when"+spelling.Suggest(id, sortedIDs(stock.Conditions)))
		} else if when != nil && when.neverHolds() && !a.applied[id] {
			a.warnAt([]string{"conditions", id, "when"}, "can never hold: no value of "+string(when.Measure)+" is strictly within its bounds")
		}
	}
	named := map[string]bool{"hit": true, "missed": true}
	for _, skill := range a.scenario.Skills {
		named[skill.Outcome] = true
	}
	for _, id := range sortedIDs(a.scenario.Outcomes) {
		if !named[id] && !has(stock.Outcomes, id) {
			a.warnAt([]string{"outcomes", id}, "no guard has this outcome"+spelling.Suggest(id, sortedIDs(stock.Outcomes)))
		}
	}
}

func (w *When) neverHolds() bool {
	most := components.One
	switch w.Measure {
	case components.MeasureEngagements:
		most = 6 * components.One
	case components.MeasureFootwork:
		most = components.Fixed(mostFactor)
	default:
	}
	above := valueOr(w.Above, -1)
	return above >= most || w.Below != nil && *w.Below <= max(above, 0)
}

func (a *adviser) sides() {
	factions, teams := map[string]bool{}, map[string]bool{}
	for index := range a.scenario.Characters {
		factions[a.scenario.Characters[index].Faction] = true
	}
	for index, army := range a.scenario.Armies {
		if factions[army.Faction] = true; army.Arrives >= a.scenario.MaxTicks {
			a.warnAt(item("armies", index, "arrives"), "the battle times out at max_ticks, before this army can act")
		}
	}
	for _, faction := range sortedIDs(factions) {
		teams[a.team(faction)] = true
		for _, other := range sortedIDs(factions) {
			if spelling.LookAlike(faction, other) && a.team(faction) != a.team(other) {
				a.warnAt(a.firstMention(other), fmt.Sprintf("the factions %+.40q and %+.40q look alike, but their accents are stored differently, so they are enemies", faction, other))
			}
		}
	}
	for _, name := range sortedIDs(a.scenario.Factions) {
		// An empty faction may be there for spawns, unless it looks like a slip for one that has no entry.
		unlisted := slices.DeleteFunc(sortedIDs(factions), func(faction string) bool { return has(a.scenario.Factions, faction) })
		if hint := spelling.Suggest(name, unlisted); !factions[name] && hint != "" {
			a.warnAt([]string{"factions", name}, "nobody is in this faction"+hint)
		}
	}
	if len(teams) == 1 && a.scenario.Rules.Ending == components.EndingLastTeam {
		section := "characters"
		if len(a.scenario.Characters) == 0 {
			section = "armies"
		}
		a.warnAt([]string{section}, "everyone is in one team, so the battle is won before it starts; add an enemy, or set rules.ending: manual")
	}
}

func (a *adviser) firstMention(faction string) []string {
	if index := slices.IndexFunc(a.scenario.Characters, func(character Character) bool { return character.Faction == faction }); index >= 0 {
		return item("characters", index, "faction")
	}
	return item("armies", slices.IndexFunc(a.scenario.Armies, func(army Army) bool { return army.Faction == faction }), "faction")
}

// lists judges each skill list with the traits of those who have it.
func (a *adviser) lists() {
	used := map[string]bool{}
	for index := range a.scenario.Characters {
		character := &a.scenario.Characters[index]
		used[character.Archetype] = true
		a.owner("characters", index, &character.Traits, character.Archetype)
	}
	for index := range a.scenario.Armies {
		army := &a.scenario.Armies[index]
		for _, id := range listOr(army.Archetypes, []string{""}) {
			used[id] = true
			a.owner("armies", index, &army.Traits, id)
		}
	}
	for _, id := range sortedIDs(a.scenario.Archetypes) {
		if !used[id] && !a.hasStockList(id) {
			a.owner("", 0, &Traits{}, id)
		}
	}
}

func (l *library) hasStockList(archetype string) bool {
	stock, found := stockValues().Archetypes[archetype]
	return found && reflect.DeepEqual(l.scenario.Archetypes[archetype].Skills, stock.Skills)
}
