package draft

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Fitting is a character as it enters the battle, in a battle of its own. The engine says there which
// changes to its skill list are allowed, and what they give, even if it is dead by the present tick.
type Fitting struct {
	Entry  Entry
	Battle *sim.Battle
	ID     components.CharacterID // in Battle
}

// NewFitting returns the fitting of one character of a set. The scenario must be the set's.
func NewFitting(set *content.Set, scenario *content.Scenario, id components.CharacterID) (*Fitting, error) {
	entry, err := Find(scenario, Who{ID: id})
	if err != nil {
		return nil, err
	}
	battle, err := sim.New(set)
	if err != nil {
		return nil, err
	}
	fitting := &Fitting{Entry: entry, Battle: battle, ID: id}
	if entry.Arrives() > 0 {
		return fitting, fitting.spawn(scenario.Board.Radius)
	}
	return fitting, nil
}

// spawn brings a late arrival in early, on any free hex.
func (f *Fitting) spawn(radius int) error {
	character := f.Entry.Character()
	for r := -radius; r <= radius; r++ {
		for q := -radius; q <= radius; q++ {
			if character.At = hex.At(q, r); f.Battle.Free(character.At) {
				result, err := f.Battle.Do(sim.Spawn{Character: character})
				f.ID = result.Character
				return err
			}
		}
	}
	return errors.New("the board is full when the battle starts")
}

// ListChange is one step in editing a skill list.
type ListChange struct {
	Action   string            `json:"action"` // assign, duplicate, remove, reorder or change
	Skill    string            `json:"skill"`
	Slot     components.SlotID `json:"slot"`
	Index    int               `json:"index"`
	Settings content.Settings  `json:"settings"`
}

// Command returns the engine's command for a change.
func (f *Fitting) Command(change ListChange) sim.Command {
	switch change.Action {
	case "assign":
		return sim.AssignSkill{Character: f.ID, Skill: change.Skill}
	case "duplicate":
		return sim.DuplicateSlot{Character: f.ID, Slot: change.Slot}
	case "remove":
		return sim.UnassignSlot{Character: f.ID, Slot: change.Slot}
	case "reorder":
		return sim.ReorderSlot{Character: f.ID, Slot: change.Slot, Index: change.Index}
	default:
		return sim.ChangeSlot{Character: f.ID, Slot: change.Slot, Settings: change.Settings}
	}
}

// List returns the skill list that a change gives, as a file would have it.
func (f *Fitting) List(change ListChange) ([]content.Slot, error) {
	battle, err := f.Battle.Fork()
	if err != nil {
		return nil, err
	}
	if _, err := battle.Do(f.Command(change)); err != nil {
		return nil, err
	}
	var list []content.Slot
	for _, slot := range battle.SlotsOf(f.ID) {
		list = append(list, terse(battle.Content(), slot))
	}
	return list, nil
}

// Describe puts a change into words.
func (f *Fitting) Describe(change ListChange) string {
	slots := f.Battle.SlotsOf(f.ID)
	place := slices.IndexFunc(slots, func(slot sim.Slot) bool { return slot.ID == change.Slot })
	if place < 0 {
		return "assign " + change.Skill
	}
	skill, settings := slots[place].Skill, change.Settings
	switch {
	case change.Action == "reorder":
		return fmt.Sprintf("move %s to place %d", skill, change.Index+1)
	case change.Action != "change":
		return change.Action + " " + skill
	case settings.Enabled == nil:
		return fmt.Sprintf("change the %s of %s", firstSetting(settings), skill)
	case *settings.Enabled:
		return "enable " + skill
	default:
		return "disable " + skill
	}
}

func firstSetting(settings content.Settings) string {
	switch {
	case settings.Triggers != nil:
		return "triggers"
	case settings.Filter != nil:
		return "filter"
	case settings.Criterion != "":
		return "criterion"
	case settings.Behavior != "":
		return "behaviour"
	case settings.Start != nil:
		return "start"
	default:
		return "target"
	}
}

// terse leaves out the settings that the definition gives anyway, so that they go on following it.
func terse(set *content.Set, slot sim.Slot) content.Slot {
	written := content.Slot{Skill: slot.Skill, Settings: slot.Settings}
	plain, err := set.ResolveSlot(content.Slot{Skill: slot.Skill})
	if err != nil {
		return written
	}
	settings, defaults := reflect.ValueOf(&written.Settings).Elem(), reflect.ValueOf(plain.Settings)
	for index := range settings.NumField() {
		if field := settings.Field(index); reflect.DeepEqual(field.Interface(), defaults.Field(index).Interface()) {
			field.SetZero()
		}
	}
	return written
}
