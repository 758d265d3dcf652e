package tune

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

const sensitivityRuns = 4000

// rankNumbers plays each of a side's numbers a little lower and a little higher, on the same seeds.
// Nothing is searched for, so those are the fresh ones.
func (s *session) rankNumbers(ctx context.Context) (*Result, error) {
	numbers, err := s.nudges()
	if err != nil {
		return nil, err
	}
	s.afford(2*int64(len(numbers))+1, sensitivityRuns)
	target := s.arenas[0].Target
	rates, err := s.rates(ctx, nil, s.seeds.Fresh, s.Runs)
	if err != nil {
		return nil, err
	}
	result := &Result{Verdict: Ranked, Edits: []sweep.Setting{}, Targets: []Outcome{{Target: target, Before: rates[0], After: rates[0]}}}
	for _, number := range numbers {
		s.doing = number.Path
		if err = s.weigh(ctx, &number); err != nil {
			break
		}
		result.Numbers = append(result.Numbers, number)
	}
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	slices.SortStableFunc(result.Numbers, func(a, b Number) int { return cmp.Compare(math.Abs(b.Swing.Value), math.Abs(a.Swing.Value)) })
	return result, err
}

func (s *session) weigh(ctx context.Context, number *Number) error {
	var endings [2][]trial.Ending
	for index, sample := range []*Sample{&number.Lower, &number.Higher} {
		played, err := s.measure(ctx, []sweep.Setting{{Path: number.Path, Value: sample.Value.String()}}, s.seeds.Fresh, s.Runs)
		if err != nil {
			return err
		}
		endings[index], sample.Rate = played[0], trial.RecordOf(played[0]).WinRate
	}
	number.Swing = trial.Change(endings[0], endings[1])
	return nil
}

// nudges returns the ranges that were given, or else the side's numbers, each a tenth lower and higher.
func (s *session) nudges() (nudged []Number, err error) {
	for _, knob := range s.knobs {
		nudged = append(nudged, Number{Path: knob.Path, Was: knob.present, Lower: Sample{Value: knob.Low}, Higher: Sample{Value: knob.High}})
	}
	if len(nudged) > 0 {
		return nudged, nil
	}
	arena := &s.arenas[0]
	set, err := arena.load()
	if err != nil {
		return nil, err
	}
	all, err := numbersOf(set)
	if err != nil {
		return nil, err
	}
	scenario := set.Scenario()
	own, enemies := ownersOf(set, &scenario, arena.Side)
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if !own.has(path) || all[path] == 0 {
			continue
		}
		number := Number{Path: nameIn(&scenario, path), Was: content.Ref(all[path]), Shared: enemies.has(path)}
		number.Lower.Value, number.Higher.Value = nudge(arena.load, path, all[path], -1), nudge(arena.load, path, all[path], 1)
		if number.Lower.Value != number.Higher.Value {
			nudged = append(nudged, number)
		}
	}
	return nudged, nil
}

// nudge moves a value by a tenth, or by the least that its field allows if that is more. At its limit it stays.
func nudge(load sweep.Loader, path string, value, direction components.Fixed) components.Fixed {
	for _, step := range []components.Fixed{components.One / 1000, components.Beat, components.One} {
		moved := value + direction*max((max(value, -value)/10+step/2)/step, 1)*step
		if _, err := load(with(path, moved)); err == nil {
			return moved
		}
	}
	return value
}

// nameIn puts a character's name in a path in place of its index, if it is the only one with that name.
func nameIn(scenario *content.Scenario, path string) string {
	if parts := strings.SplitN(path, ".", 3); parts[0] == "characters" {
		index, _ := strconv.Atoi(parts[1])
		return "characters." + trial.KeyOf(scenario, index) + "." + parts[2]
	}
	return path
}

// owners are the starts of the paths that belong to some characters.
type owners map[string]bool

// unweighed are the keys that choose, name or limit, and so have no more or less to them.
var unweighed = []string{"triggers", "filter", "at", "data", "max_instances", "start", "strikes", "name", "tags", "when"}

func (o owners) has(path string) bool {
	parts := strings.Split(path, ".")
	for length := 2; length <= len(parts); length++ {
		if o[strings.Join(parts[:length], ".")] {
			return !slices.ContainsFunc(parts[length:], func(key string) bool { return slices.Contains(unweighed, key) })
		}
	}
	return false
}

// mostListed is the most listed characters of a side whose traits are weighed one by one. More go by archetype.
const mostListed = 4

// ownersOf returns what belongs to a side, and to its enemies.
func ownersOf(set *content.Set, scenario *content.Scenario, side string) (own, enemies owners) {
	own, enemies = owners{}, owners{}
	of := func(faction string) owners {
		if trial.SideOf(scenario, faction) == side {
			return own
		}
		return enemies
	}
	listed := len(slices.DeleteFunc(slices.Clone(scenario.Characters), func(c content.Character) bool { return trial.SideOf(scenario, c.Faction) != side }))
	for index, character := range scenario.Characters {
		path := fmt.Sprint("characters.", index)
		if listed > mostListed && character.Archetype != "" {
			path = "archetypes." + character.Archetype
		}
		of(character.Faction).addCharacter(set, scenario, path, character)
	}
	for index, army := range scenario.Armies {
		path := fmt.Sprint("armies.", index)
		of(army.Faction)[path+".count"] = true
		if len(army.Archetypes) == 0 {
			of(army.Faction).addCharacter(set, scenario, path, content.Character{Faction: army.Faction, Traits: army.Traits})
		}
		for _, id := range army.Archetypes {
			if len(army.Archetypes) > 1 {
				path = "archetypes." + id
			}
			of(army.Faction).addCharacter(set, scenario, path, content.Character{Faction: army.Faction, Archetype: id, Traits: army.Traits})
		}
	}
	return own, enemies
}

func (o owners) addCharacter(set *content.Set, scenario *content.Scenario, path string, character content.Character) {
	if o[path+".hp"] && strings.HasPrefix(path, "archetypes.") {
		return
	}
	for _, trait := range []string{"hp", "stamina", "stamina_regen", "stats", "resources"} {
		o[path+"."+trait] = true
	}
	resolved, _ := set.ResolveCharacter(character) // It has been loaded.
	for _, slot := range resolved.Skills {
		if *slot.Enabled {
			o.addSkill(scenario, slot.Skill)
		}
	}
	for _, passive := range slices.Concat(resolved.Passives, scenario.Archetypes[character.Archetype].Passives) {
		o.addCondition(scenario, passive)
	}
}

func (o owners) addSkill(scenario *content.Scenario, id string) {
	if skill := scenario.Skills[id]; id != "" && !o["skills."+id] {
		if o["skills."+id] = true; skill.Applies != nil {
			o.addCondition(scenario, skill.Applies.Condition)
		}
		o.addEffects(scenario, skill.Effects)
	}
}

func (o owners) addCondition(scenario *content.Scenario, id string) {
	if id != "" && !o["conditions."+id] {
		o["conditions."+id] = true
		for _, reaction := range scenario.Conditions[id].Reactions {
			o.addEffects(scenario, reaction.Effects)
		}
	}
}

func (o owners) addEffects(scenario *content.Scenario, effects []content.Effect) {
	for _, effect := range effects {
		o.addSkill(scenario, effect.Use)
		o.addCondition(scenario, effect.Apply)
		if effect.Spawn != "" {
			o["archetypes."+effect.Spawn+".hp"] = true
		}
	}
}
