package draft

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/fraysim/fray/content"
)

// Superseded splits off the edits of things that a new version of the file has itself changed. The
// designer's latest word wins: an old edit left on top would hide the save.
func Superseded(before, after *content.Set, edits []Edit) (kept, superseded []Edit) {
	if len(edits) == 0 {
		return nil, nil
	}
	old, now := before.Scenario(), after.Scenario()
	for _, edit := range edits {
		was, is := subject(old, edit), subject(now, edit)
		if reflect.DeepEqual(was, is) {
			kept = append(kept, edit)
		} else {
			superseded = append(superseded, edit)
		}
	}
	return kept, superseded
}

// subject returns what a scenario has in the place that an edit writes to.
func subject(scenario content.Scenario, edit Edit) any {
	if edit.Kind == SetValue {
		return valueAt(scenario, edit.Path)
	}
	entry, err := Find(&scenario, edit.Who)
	if err != nil || edit.Kind == Add {
		return nil
	}
	character := entry.Character()
	archetype := scenario.Archetypes[character.Archetype]
	switch edit.Kind {
	case SetSkills:
		return []any{character.Skills, archetype.Skills}
	case SetHP:
		return []int{character.HP, character.MaxHP, archetype.HP, archetype.MaxHP}
	case Move:
		return character.At
	default:
		return character.Name
	}
}

func valueAt(scenario content.Scenario, path string) any {
	scenario.Characters, scenario.Armies, scenario.Engagements, scenario.Board = nil, nil, nil, content.Board{}
	var value any
	if text, err := json.Marshal(scenario); err != nil || json.Unmarshal(text, &value) != nil {
		return nil
	}
	for _, key := range strings.Split(path, ".") {
		fields, _ := value.(map[string]any)
		value = fields[key]
	}
	return value
}
