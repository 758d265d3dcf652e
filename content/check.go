package content

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/internal/rules/limit"
)

// The defaults of a scenario.
const (
	defaultSeed     = 1
	defaultMaxTicks = 1000
	defaultRadius   = 5
)

// library is a complete scenario, with what it takes to resolve slots and characters against it.
type library struct {
	scenario                                 Scenario
	skills, conditions, outcomes, archetypes ids
	stats, resources, terrain, squads        ids
	names                                    *formula.Names
	sides                                    ids // factions and teams
	innate                                   []Slot
	kinds                                    map[string]archetype
	openEdge                                 bool // its map can be walked off, and nothing says that this is meant
}

// checker holds values, which already fit their shapes, to the rules that span several fields.
// It gives ids their one spelling as it goes.
type checker struct {
	*library
	*schema.Report
}

// checkScenario completes a scenario. The tree that it came from, if any, places mistakes in its map.
func checkScenario(report *schema.Report, scenario *Scenario, root *document.Node) *library {
	c := checker{library: &library{scenario: *scenario}, Report: report}
	c.fillDefaults()
	c.board(&scenario.Board, root.Get("board").Get("map"))
	c.nameSquads()
	c.definitions()
	c.nameSides()
	c.population()
	c.placement()
	c.engagements()
	c.orders()
	if c.scenario.Mirror && c.Count() == 0 {
		// The file's own hexes were checked first, so that errors quote what was written.
		c.scenario.mirror()
		mirrored := checkScenario(report, &c.scenario, nil)
		mirrored.openEdge = c.openEdge
		return mirrored
	}
	return c.library
}

func (c checker) fillDefaults() {
	scenario, rules, stock := &c.scenario, &c.scenario.Rules, c.scenario.stock().values.Rules
	scenario.Format, scenario.Stock = max(scenario.Format, firstFormat), Ref(false)
	scenario.Seed = cmp.Or(scenario.Seed, Ref[uint64](defaultSeed))
	scenario.MaxTicks = cmp.Or(scenario.MaxTicks, defaultMaxTicks)
	rules.MaxSlots = cmp.Or(rules.MaxSlots, stock.MaxSlots)
	rules.Lookahead = cmp.Or(rules.Lookahead, stock.Lookahead)
	rules.OpeningRange = cmp.Or(rules.OpeningRange, stock.OpeningRange)
	rules.MinHit, rules.MaxHit = cmp.Or(rules.MinHit, stock.MinHit), cmp.Or(rules.MaxHit, stock.MaxHit)
	rules.BalanceRegen = cmp.Or(rules.BalanceRegen, stock.BalanceRegen)
	rules.Ending = cmp.Or(rules.Ending, components.EndingLastTeam)
	scenario.fillFormatRules()
	if c.Spoiled("rules.max_slots") {
		rules.MaxSlots = limit.Slots
	}
	if *rules.MinHit > *rules.MaxHit && !c.Spoiled("rules.max_hit") {
		field := "rules.min_hit"
		if *rules.MinHit == *stock.MinHit {
			field = "rules.max_hit"
		}
		c.Fail(field, "min_hit, %v, is above max_hit, %v", *rules.MinHit, *rules.MaxHit)
	}
	scenario.Characters, scenario.Armies = nilIfEmpty(scenario.Characters), nilIfEmpty(scenario.Armies)
	scenario.Engagements = nilIfEmpty(scenario.Engagements)
}

func nilIfEmpty[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// eachEntry visits the entries of a section in order, and keeps what the visit changes.
func eachEntry[T any](report *schema.Report, section string, entries *map[string]T, visit func(id string, entry *T)) {
	report.Enter(section)
	for _, id := range sortedIDs(*entries) {
		entry := (*entries)[id]
		report.Enter(id)
		visit(id, &entry)
		report.Leave()
		(*entries)[id] = entry
	}
	report.Leave()
	if len(*entries) == 0 {
		*entries = nil
	}
}

// eachItem visits the items of a list, until the report is full.
func eachItem[T any](report *schema.Report, key string, items []T, visit func(index int, item *T)) {
	if len(items) == 0 {
		return
	}
	report.Enter(key)
	for index := 0; index < len(items) && !report.Full(); index++ {
		report.EnterItem(index)
		visit(index, &items[index])
		report.Leave()
	}
	report.Leave()
}

func (c checker) definitions() {
	scenario := &c.scenario
	for _, id := range sortedIDs(scenario.Outcomes) { // The engine knows these two rows by name.
		if row := spelling.Fold(id); row != id && (row == "hit" || row == "missed") {
			scenario.Outcomes[row] = scenario.Outcomes[id]
			delete(scenario.Outcomes, id)
		}
	}
	c.skills, c.conditions = idsOf(scenario.Skills), idsOf(scenario.Conditions)
	c.outcomes, c.archetypes = idsOf(scenario.Outcomes), idsOf(scenario.Archetypes)
	c.statsAndResources()
	eachEntry(c.Report, "outcomes", &scenario.Outcomes, func(string, *Outcome) {})
	eachEntry(c.Report, "conditions", &scenario.Conditions, func(_ string, condition *Condition) { c.condition(condition) })
	c.rulePassives()
	c.terrainEffects()
	eachEntry(c.Report, "skills", &scenario.Skills, func(id string, skill *Skill) {
		if c.skill(skill); skill.Innate {
			c.innate = append(c.innate, Slot{Skill: id, Settings: skill.Settings})
		}
	})
	slices.SortFunc(c.innate, func(a, b Slot) int { return cmp.Compare(spelling.Fold(a.Skill), spelling.Fold(b.Skill)) })
	if len(c.innate) > scenario.Rules.MaxSlots {
		c.Fail("rules.max_slots", "is %d, but there are %d innate skills, which every list holds", scenario.Rules.MaxSlots, len(c.innate))
		c.innate = nil
	}
	c.kinds = make(map[string]archetype, len(scenario.Archetypes))
	eachEntry(c.Report, "archetypes", &scenario.Archetypes, c.archetype)
}

// refer gives an id its known spelling, and reports whether it has one.
func (c checker) refer(field, noun string, known ids, id *string) bool {
	found := known.find(*id)
	if found != "" {
		*id = found
	} else if *id != "" && (len(known) > 0 || !c.SpoiledAt(noun+"s") && !c.SpoiledAt(noun)) { // A section that was refused whole leaves every id unknown.
		c.Unknown(field, noun, *id, known.list)
	}
	return found != ""
}

// nameSides gives each faction and team the spelling of its first mention, in faction order.
func (c checker) nameSides() {
	scenario := &c.scenario
	c.sides = ids{}
	count := 0
	mention := func(field string, faction *string) {
		if c.sides.find(*faction) == "" && *faction != "" {
			if count++; count == limit.Factions+1 {
				c.Fail(field, "%s is one faction more than the limit of %d", spelling.Quote(*faction), limit.Factions)
			}
		}
		*faction = c.sides.add(*faction)
	}
	eachItem(c.Report, "characters", scenario.Characters, func(_ int, character *Character) { mention("faction", &character.Faction) })
	eachItem(c.Report, "armies", scenario.Armies, func(_ int, army *Army) { mention("faction", &army.Faction) })
	listed := map[string]Faction{}
	eachEntry(c.Report, "factions", &scenario.Factions, func(name string, faction *Faction) {
		mention("", &name)
		listed[name] = *faction
	})
	scenario.Factions = listed
	eachEntry(c.Report, "factions", &scenario.Factions, func(_ string, faction *Faction) {
		if faction.Team != "" && spelling.Fold(faction.Team) == "" {
			c.Fail("team", "can't be blank")
		}
		faction.Team = c.sides.add(faction.Team)
	})
}

func (l *library) team(faction string) string {
	return cmp.Or(l.scenario.Factions[faction].Team, faction)
}
