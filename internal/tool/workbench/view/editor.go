package view

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/sim"
)

// Editor is a character as it enters the battle, with every change that it allows or refuses.
type Editor struct {
	At        hex.Hex        `json:"at"`
	HP        int            `json:"hp"`
	Arrives   int            `json:"arrives"`
	Alone     bool           `json:"alone"` // false for a member of an army
	Sharers   string         `json:"sharers"`
	OwnList   bool           `json:"own_list"` // it has a list that a shared edit doesn't reach
	Slots     []EditableSlot `json:"slots"`
	Inventory []Option       `json:"inventory"`
}

// EditableSlot is a slot, its choices, and the refusal of each thing that can't be done to it.
type EditableSlot struct {
	ID       components.SlotID `json:"id"`
	Skill    string            `json:"skill"`
	Enabled  bool              `json:"enabled"`
	Settings content.Settings  `json:"settings"`

	Targets    []Option `json:"targets"`
	Criteria   []Option `json:"criteria"`
	Behaviors  []Option `json:"behaviors"`
	Starts     []Option `json:"starts"`
	AddTrigger string   `json:"add_trigger"`
	AddFilter  string   `json:"add_filter"`
	Duplicate  string   `json:"duplicate"`
	Remove     string   `json:"remove"`
}

// Option is one value of a control, with its refusal if it isn't allowed.
type Option struct {
	Value   string `json:"value"`
	Refusal string `json:"refusal,omitempty"`
}

// DrawEditor asks the engine what may be done to a character's skill list.
func DrawEditor(fitting *draft.Fitting) *Editor {
	character, _ := fitting.Battle.Character(fitting.ID)
	entry := fitting.Entry.Character()
	resolved, _ := fitting.Battle.Content().ResolveCharacter(entry) // Its HP is that before wounds and conditions, as an edit sets it.
	editor := &Editor{
		At: entry.At, HP: resolved.HP, OwnList: fitting.Entry.HasOwnList(), Slots: []EditableSlot{}, Inventory: []Option{},
		Arrives: fitting.Entry.Arrives(), Alone: fitting.Entry.Alone(), Sharers: fitting.Entry.Sharers(),
	}
	for _, slot := range fitting.Battle.SlotsOf(fitting.ID) {
		editor.Slots = append(editor.Slots, drawSlot(fitting, slot, character.At))
	}
	for assign, err := range fitting.Battle.Assignable(fitting.ID) {
		editor.Inventory = append(editor.Inventory, Option{Value: assign.Skill, Refusal: refusal(err)})
	}
	return editor
}

// fieldPrefix starts the refusal of a setting. Beside that setting's own control it says nothing.
var fieldPrefix = regexp.MustCompile(`^[a-z0-9_.]+: `)

func drawSlot(fitting *draft.Fitting, slot sim.Slot, someHex hex.Hex) EditableSlot {
	try := func(action string, settings content.Settings) string {
		return refusal(fitting.Battle.Check(fitting.Command(draft.ListChange{Action: action, Slot: slot.ID, Settings: settings})))
	}
	change := func(settings content.Settings) string {
		return fieldPrefix.ReplaceAllString(try("change", settings), "")
	}
	// The engine takes these settings whatever the target, and then has no use for them.
	choosing := func(settings content.Settings) string {
		if target := slot.Settings.Target; target != components.TargetEnemy && target != components.TargetAlly {
			return fmt.Sprintf("the target %s has no candidates to choose among", target)
		}
		return change(settings)
	}
	idle := content.Test{Kind: components.TestIdle}
	trigger := content.Trigger{Scope: components.TargetEnemy, Tests: []content.Test{idle}}
	return EditableSlot{
		ID: slot.ID, Skill: slot.Skill, Enabled: *slot.Settings.Enabled, Settings: slot.Settings,
		Targets: options(vocabulary.Targets(), func(target components.Target) string {
			if target == components.TargetHex {
				return change(content.Settings{Target: target, At: &someHex})
			}
			return change(content.Settings{Target: target})
		}),
		Criteria:   options(vocabulary.Criteria(), func(value components.Criterion) string { return choosing(content.Settings{Criterion: value}) }),
		Behaviors:  options(vocabulary.Behaviors(), func(value components.Behavior) string { return change(content.Settings{Behavior: value}) }),
		Starts:     options(starts(), func(value components.Fixed) string { return change(content.Settings{Start: &value}) }),
		AddTrigger: change(content.Settings{Triggers: append(slices.Clip(slot.Settings.Triggers), trigger)}),
		AddFilter:  choosing(content.Settings{Filter: append(slices.Clip(slot.Settings.Filter), idle)}),
		Duplicate:  try("duplicate", content.Settings{}),
		Remove:     try("remove", content.Settings{}),
	}
}

func options[Value any](values []Value, refusalOf func(Value) string) []Option {
	offered := make([]Option, len(values))
	for index, value := range values {
		offered[index] = Option{Value: fmt.Sprint(value), Refusal: refusalOf(value)}
	}
	return offered
}

func starts() []components.Fixed {
	seconds := make([]components.Fixed, beats)
	for beat := range seconds {
		seconds[beat] = components.Fixed(beat) * components.Beat
	}
	return seconds
}
