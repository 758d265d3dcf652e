package optimise

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// holder is a character or an archetype whose list is searched.
type holder struct {
	name, side string
	path       string         // of its list, for an override
	slots      []content.Slot // as written
	archetype  string         // if it is one
	absent     bool           // the scenario places none of the archetype, so it stands in for its side
}

// member is a listed character, or those of one archetype in an army.
type member struct {
	side, archetype string
	path            string // of the field that names its archetype
	traits          *content.Traits
}

func membersOf(scenario *content.Scenario) []member {
	var members []member
	for index := range scenario.Characters {
		character := &scenario.Characters[index]
		members = append(members, member{
			trial.SideOf(scenario, character.Faction), character.Archetype, fmt.Sprintf("characters.%d.archetype", index), &character.Traits,
		})
	}
	for index := range scenario.Armies {
		army := &scenario.Armies[index]
		side := trial.SideOf(scenario, army.Faction)
		if len(army.Archetypes) == 0 {
			members = append(members, member{side: side, traits: &army.Traits})
		}
		for place, id := range army.Archetypes {
			members = append(members, member{side, id, fmt.Sprintf("armies.%d.archetypes.%d", index, place), &army.Traits})
		}
	}
	return members
}

func (m member) takesListOf(archetype string) bool {
	return m.archetype == archetype && m.traits.Skills == nil
}

func findCharacter(scenario *content.Scenario, name string) (holder, error) {
	names := trial.Names(scenario)
	places := spelling.Among(name, names)
	if index, err := strconv.Atoi(name); len(places) == 0 && err == nil && index >= 0 && index < len(names) {
		places = []int{index}
	}
	switch len(places) {
	case 0:
		_, err := trial.Pick("character", name, slices.DeleteFunc(names, func(name string) bool { return name == "" }))
		return holder{}, err
	case 1:
		return characterAt(scenario, places[0])
	}
	return holder{}, fmt.Errorf("%s is ambiguous: it names characters %d and %d; give one of those numbers", spelling.Quote(name), places[0], places[1])
}

func characterAt(scenario *content.Scenario, index int) (holder, error) {
	character, key := &scenario.Characters[index], trial.KeyOf(scenario, index)
	kind := scenario.Archetypes[character.Archetype]
	found := holder{
		name: cmp.Or(character.Name, "character "+key), side: trial.SideOf(scenario, character.Faction),
		path: "characters." + key + ".skills", slots: character.Skills,
	}
	if found.slots == nil {
		found.slots = kind.Skills
	}
	return found, found.checkControl(cmp.Or(character.Control, kind.Control))
}

func (h holder) checkControl(control components.Control) error {
	if control == components.ControlPlayer {
		return fmt.Errorf("%s has control: player, so it acts only on commands, whatever its list", h.name)
	}
	return nil
}

// findArchetype takes the side that is given, or else that of the first who has its list or summons it.
func findArchetype(scenario *content.Scenario, name, side string) (holder, error) {
	id, err := trial.Archetype(scenario, name)
	if err != nil {
		return holder{}, err
	}
	found := holder{name: id, archetype: id, path: "archetypes." + id + ".skills", slots: scenario.Archetypes[id].Skills}
	members := membersOf(scenario)
	if side != "" {
		if side, err = trial.Pick("side", side, trial.Sides(scenario)); err != nil {
			return holder{}, err
		}
		members = slices.DeleteFunc(members, func(m member) bool { return m.side != side })
	}
	if first := slices.IndexFunc(members, func(m member) bool { return m.takesListOf(id) }); first >= 0 {
		found.side = members[first].side
	} else if first := slices.IndexFunc(members, func(m member) bool { return m.summons(scenario, id) }); first >= 0 {
		found.side = members[first].side
	} else {
		found.side, found.absent = members[0].side, true
	}
	return found, found.checkControl(scenario.Archetypes[id].Control)
}

// summons reports whether one of a member's own skills or passives spawns an archetype.
func (m member) summons(scenario *content.Scenario, archetype string) bool {
	kind := scenario.Archetypes[m.archetype]
	var effects []content.Effect
	for _, slot := range slices.Concat(m.traits.Skills, kind.Skills) {
		effects = append(effects, scenario.Skills[slot.Skill].Effects...)
	}
	for _, passive := range slices.Concat(m.traits.Passives, kind.Passives) {
		for _, reaction := range scenario.Conditions[passive].Reactions {
			effects = append(effects, reaction.Effects...)
		}
	}
	return slices.ContainsFunc(effects, func(effect content.Effect) bool { return effect.Spawn == archetype })
}

// rivalOf returns the one list that a holder's enemies have.
func rivalOf(scenario *content.Scenario, of holder) (holder, error) {
	members := membersOf(scenario)
	first := slices.IndexFunc(members, func(m member) bool { return m.side != of.side })
	enemies := slices.DeleteFunc(members, func(m member) bool { return m.side == of.side })
	switch id := enemies[0].archetype; {
	case of.absent:
		return holder{}, fmt.Errorf("rounds are between the scenario's own two sides, and it places no %s", of.name)
	case len(enemies) == 1 && first < len(scenario.Characters):
		return characterAt(scenario, first)
	case id == "" || slices.ContainsFunc(enemies, func(m member) bool { return !m.takesListOf(id) || m.side != enemies[0].side }):
		return holder{}, errors.New("for rounds, the other side must be one character, or all of one archetype, so that it has one list to answer with")
	}
	return findArchetype(scenario, enemies[0].archetype, enemies[0].side)
}

// separate returns the edits that give a holder's enemies a copy of its archetype, so that they keep the list they have.
func (h holder) separate(scenario *content.Scenario) []sweep.Setting {
	var edits []sweep.Setting
	copied := trial.UnusedID(scenario, h.archetype)
	for _, m := range membersOf(scenario) {
		if h.archetype != "" && m.side != h.side && m.takesListOf(h.archetype) {
			edits = append(edits, sweep.Setting{Path: m.path, Value: document.Text(copied).Flow()})
		}
	}
	if edits == nil {
		return nil
	}
	definition := fmt.Sprintf("{extends: %s, skills: %s}", document.Text(h.archetype).Flow(), written(h.slots).Flow())
	return slices.Insert(edits, 0, sweep.Setting{Path: "archetypes", Value: fmt.Sprintf("{%s: %s}", document.Text(copied).Flow(), definition)})
}

func (h holder) edit(slots []content.Slot) sweep.Setting {
	return sweep.Setting{Path: h.path, Value: written(slots).Flow()}
}

// written returns a list in the short form that a person would write. Its slots have all been checked, so nothing here fails.
func written(slots []content.Slot) *document.Node {
	holding := content.Scenario{Stock: content.Ref(false), Archetypes: map[string]content.Traits{"holder": {Skills: append([]content.Slot{}, slots...)}}}
	text, _ := holding.YAML()
	root, _ := document.Read("", text)
	return root.Get("archetypes").Get("holder").Get("skills")
}

func lines(slots []content.Slot) []string {
	lines := []string{}
	for _, item := range written(slots).Items {
		lines = append(lines, item.Flow())
	}
	return lines
}
