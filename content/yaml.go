package content

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// stockSections are the keys whose entries a file merges with the stock's.
func stockSections() []string { return []string{"skills", "conditions", "outcomes", "archetypes"} }

// tree returns the scenario as a file. There an entry merges with the stock's, so it gets a null
// for each field that only the stock's has. One that extends another takes nothing from the stock's.
func (s *Scenario) tree(report *schema.Report) *document.Node {
	root := format().scenario.Encode(report, s)
	s.writeMarching(root)
	if !s.usesStock() {
		return root
	}
	for _, section := range stockSections() {
		stock := s.stock().tree.Get(section)
		for id, entry := range root.Get(section).Pairs() {
			if place := stock.Find(id.Text, spelling.Fold); place >= 0 && entry.Get(schema.Extends) == nil {
				addNulls(entry, stock.Items[place+1])
			}
		}
	}
	return root
}

func addNulls(entry, stock *document.Node) {
	for key := range stock.Pairs() {
		if entry.Get(key.Text) == nil {
			entry.Items = append(entry.Items, document.Text(key.Text), &document.Node{})
		}
	}
}

// YAML returns a scenario as a tidy file that loads as [Build] would build it. It leaves out what the
// stock and the defaults already say, so the file of a [Set.Scenario] holds only what was changed.
func (s Scenario) YAML() ([]byte, error) {
	s.leaveOutDefaults()
	var report schema.Report
	tree := s.tree(&report)
	if report.Count() > 0 {
		return nil, errorsOf(&report, format().scenario)
	}
	if s.usesStock() {
		stock := s.stock().values
		stock.leaveOutDefaults()
		tree = leaveOutStock(tree, format().scenario.Encode(&report, &stock))
	}
	return format().scenario.Shorten(tree).YAML(), nil
}

func holdsAll[T any](own, stock map[string]T) bool {
	return !slices.ContainsFunc(sortedIDs(stock), func(id string) bool { return !has(own, id) })
}

func leaveOut[T comparable](field *T, usual T) {
	if *field == usual {
		*field = *new(T)
	}
}

func leaveOutRef[T comparable](field **T, usual *T) {
	if *field != nil && usual != nil && **field == *usual {
		*field = nil
	}
}

// leaveOutDefaults changes the scenario, but nothing that it points to.
func (s *Scenario) leaveOutDefaults() {
	stock, rules := &s.stock().values, &s.Rules
	if holdsAll(s.Skills, stock.Skills) && holdsAll(s.Conditions, stock.Conditions) &&
		holdsAll(s.Outcomes, stock.Outcomes) && holdsAll(s.Archetypes, stock.Archetypes) {
		s.Stock = nil
	}
	leaveOut(&rules.MaxSlots, stock.Rules.MaxSlots)
	leaveOut(&rules.Lookahead, stock.Rules.Lookahead)
	leaveOut(&rules.OpeningRange, stock.Rules.OpeningRange)
	leaveOutRef(&rules.MinHit, stock.Rules.MinHit)
	leaveOutRef(&rules.MaxHit, stock.Rules.MaxHit)
	leaveOutRef(&rules.BalanceRegen, stock.Rules.BalanceRegen)
	leaveOut(&rules.Ending, components.EndingLastTeam)
	s.leaveOutFormatRules()
	s.Skills = maps.Clone(s.Skills)
	for id, skill := range s.Skills {
		skill.leaveOutDefaults()
		s.Skills[id] = skill
	}
}

func (s *Skill) leaveOutDefaults() {
	if !slices.Contains(vocabulary.Actions(), s.Action) || s.Extends != "" {
		return
	}
	usual, settings := Skill{Action: s.Action}, s.defaultSettings()
	usual.fillDefaults()
	leaveOut(&s.MaxInstances, usual.MaxInstances)
	leaveOut(&s.Distance, usual.Distance)
	leaveOutRef(&s.Moves, usual.Moves)
	leaveOutRef(&s.Propagate, usual.Propagate)
	leaveOutRef(&s.Enabled, settings.Enabled)
	leaveOut(&s.Target, settings.Target)
	leaveOut(&s.Criterion, settings.Criterion)
	leaveOut(&s.Behavior, settings.Behavior)
	leaveOutRef(&s.Start, settings.Start)
	s.Triggers, s.Filter = nilIfEmpty(s.Triggers), nilIfEmpty(s.Filter)
}

// leaveOutStock drops the fields, entries and sections that would change nothing.
func leaveOutStock(root, stock *document.Node) *document.Node {
	for _, name := range stockSections() {
		section, known := root.Get(name), stock.Get(name)
		var kept []*document.Node
		for id, entry := range section.Pairs() {
			place := known.Find(id.Text, spelling.Fold)
			if place >= 0 && entry.Get(schema.Extends) == nil && !isReshaped(entry, known.Items[place+1]) {
				entry = changes(entry, known.Items[place+1])
			}
			if place < 0 || len(entry.Items) > 0 {
				kept = append(kept, id, entry)
			}
		}
		if kept == nil {
			root = root.Without(name)
		} else {
			section.Items = kept
		}
	}
	return root
}

// isReshaped reports whether a skill is of another kind than the stock's. It then needs all its nulls,
// since a default that the stock spells out, such as a tick_cost of 0, may be no field of its kind.
func isReshaped(entry, stock *document.Node) bool {
	action := entry.Get("action")
	return action != nil && (!action.Equal(stock.Get("action")) || entry.Get("time").Absent() != stock.Get("time").Absent())
}

func changes(entry, stock *document.Node) *document.Node {
	changed := entry.Holding(document.Mapping)
	for key, value := range entry.Pairs() {
		if was := stock.Get(key.Text); !value.Equal(was) && (was != nil || !value.Absent()) {
			changed.Items = append(changed.Items, key, value)
		}
	}
	return changed
}
