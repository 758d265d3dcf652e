package content

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/optional"
)

// mostWarnings keeps one slip, made for thousands of characters, from burying the rest.
const mostWarnings = 100

// adviser looks through checked content for what is legal but surely wrong. It changes nothing.
type adviser struct {
	*library
	*schema.Report
	applied                  map[string]bool // the conditions that something gives
	tags                     ids             // those that somebody has
	skillTags, conditionTags ids
	can                      *prospects
	preventers               []*Condition
	openings                 []components.Range // the ranges that engagements start at
	placed                   bool               // somebody is on the board
	alwaysEnemies            bool               // the battle is over once a character has no enemy
	population               int
	members                  map[string]int // of each team
	teamAt                   map[hex.Hex]string
	steps                    []hex.Hex // to each neighbour
	judged                   map[use]bool
	said                     map[string]bool
}

// use is an archetype's skill list, with the traits that decide whether it works.
type use struct {
	archetype            string
	stamina, most, regen components.Fixed
	control              components.Control
	resources            string // what they open at
	standing
}

// warn takes the conditions that others extended, which need nothing to apply them, and the merged files, if there were any.
func (l *library) warn(parents []string, root *document.Node) *schema.Report {
	a := &adviser{library: l, Report: &schema.Report{}, judged: map[use]bool{}, said: map[string]bool{}, steps: hex.Hex{}.Neighbors()}
	a.survey()
	a.census()
	a.board()
	a.definitions(parents)
	a.namesakes(root)
	a.formulas()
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
	a.can, a.applied = a.prospects(), map[string]bool{}
	a.tags, a.skillTags, a.conditionTags = ids{}, ids{}, ids{}
	for id, way := range a.can.held {
		a.applied[id] = way.given
	}
	for _, skill := range scenario.Skills {
		if a.skillTags.addAll(skill.Tags); skill.Applies != nil {
			a.applied[skill.Applies.Condition] = true
		}
	}
	for _, condition := range scenario.Conditions {
		a.conditionTags.addAll(condition.Tags)
		if condition.Prevents != nil || condition.PreventsTagged != nil {
			a.preventers = append(a.preventers, &condition)
		}
		for _, reaction := range condition.Reactions {
			for index := range reaction.Effects {
				a.applied[reaction.Effects[index].Apply] = true
			}
		}
	}
	scenario.eachTraits(func(traits *Traits) { a.tags.addAll(traits.Tags) })
	a.openings = []components.Range{scenario.Rules.OpeningRange}
	for _, engagement := range scenario.Engagements {
		if engagement.Range != "" && !slices.Contains(a.openings, engagement.Range) {
			a.openings = append(a.openings, engagement.Range)
		}
	}
	a.placed = len(scenario.Characters)+len(scenario.Armies) > 0
	a.alwaysEnemies = scenario.Rules.Ending == components.EndingLastTeam && !a.can.hides &&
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

func (a *adviser) definitions(parents []string) {
	stock, extended := &a.scenario.stock().values, ids{}
	extended.addAll(parents)
	for _, id := range sortedIDs(a.scenario.Conditions) {
		if condition := a.scenario.Conditions[id]; condition.isComputed() || a.applied[id] {
			a.condition(id, &condition)
		} else if !has(stock.Conditions, id) && extended.find(id) == "" {
			a.warnAt([]string{"conditions", id}, "nothing applies this condition, and it has no when"+spelling.Suggest(id, sortedIDs(stock.Conditions)))
		}
	}
	for _, id := range sortedIDs(a.scenario.Skills) {
		a.effects([]string{"skills", id}, a.scenario.Skills[id].Effects, "", holding{})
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

// condition judges one that something gives, or that has a when.
func (a *adviser) condition(id string, condition *Condition) {
	if when := condition.When; when != nil && when.neverHolds() && !a.applied[id] {
		a.warnAt([]string{"conditions", id, "when"}, "can never hold: no value of "+string(when.Measure)+" is strictly within its bounds")
	}
	for index, tag := range condition.PreventsTagged {
		if a.placed && !has(a.skillTags, tag) {
			a.warnAt([]string{"conditions", id, "prevents_tagged", strconv.Itoa(index)}, noneTagged("no skill has", tag, a.skillTags))
		}
	}
	a.reactions(id, condition)
}

func (w *When) neverHolds() bool {
	most := components.One
	switch w.Measure {
	case components.MeasureEngagements:
		most = 6 * components.One
	case components.MeasureFootwork:
		most = components.Fixed(mostFactor)
	case components.MeasureBalance, components.MeasurePressure, components.MeasureControl, components.MeasureHP, components.MeasureStamina:
	}
	above := optional.Or(w.Above, -1)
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
		a.owner("characters", index, &character.Traits, character.Archetype, a.standingOf(character.Faction, &character.At))
	}
	for index := range a.scenario.Armies {
		army := &a.scenario.Armies[index]
		for _, id := range slices.Compact(slices.Sorted(slices.Values(listOr(army.Archetypes, []string{""})))) {
			used[id] = true
			a.owner("armies", index, &army.Traits, id, a.standingOf(army.Faction, nil))
		}
	}
	for _, id := range sortedIDs(a.scenario.Archetypes) {
		if !used[id] && !a.hasStockList(id) {
			a.owner("", 0, &Traits{}, id, standing{})
		}
	}
}

// replaces warns where an owner's conditions take away some of its archetype's. An empty list is surely meant to.
func (a *adviser) replaces(section string, index int, own *Traits, archetype string) {
	if len(own.Conditions) == 0 || a.Count() >= mostWarnings {
		return
	}
	listed := make(map[string]bool, len(own.Conditions))
	for _, stored := range own.Conditions {
		listed[stored.Condition] = true
	}
	for _, stored := range a.kinds[archetype].Conditions {
		if !listed[stored.Condition] {
			a.warnOnce(item(section, index, "conditions"), fmt.Sprintf(
				"replaces the conditions of the archetype %s, so %s is lost; list it here too, or use passives, which add up",
				spelling.Quote(archetype), spelling.Quote(stored.Condition)))
			return
		}
	}
}

func (l *library) hasStockList(archetype string) bool {
	stock, found := l.scenario.stock().values.Archetypes[archetype]
	return found && reflect.DeepEqual(l.scenario.Archetypes[archetype].Skills, stock.Skills)
}
