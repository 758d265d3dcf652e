package draft

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// Fitting is a character as it enters the battle, in a battle of its own. The engine says there which
// changes to its skill list are allowed, and what they give, even if it is dead by the present tick.
type Fitting struct {
	Entry  Entry
	Battle *sim.Battle
	ID     components.CharacterID // in Battle

	shared bool
}

// Fit returns the fitting of a character. A shared one has the list of its army or archetype, in place of any of its own.
func (d *Draft) Fit(ctx context.Context, id components.CharacterID, shared bool) (*Fitting, error) {
	if d.fitting != nil && d.fitting.Entry.ID == id && d.fitting.shared == shared {
		return d.fitting, nil
	}
	entry, err := d.Find(ctx, id)
	if err != nil {
		return nil, err
	}
	battle, err := sim.New(d.Set)
	if err != nil {
		return nil, err
	}
	fitting, character := &Fitting{Entry: entry, Battle: battle, ID: id, shared: shared}, entry.Character()
	standsIn := shared && entry.HasOwnList() && entry.Sharers() != ""
	if standsIn {
		character.Skills = nil
	}
	if standsIn && entry.Arrives() == 0 {
		_, err = battle.Do(sim.Remove{Character: id})
	}
	if err == nil && (standsIn || entry.Arrives() > 0) {
		err = fitting.spawn(character, d.Scenario.Board.Radius)
	}
	if err != nil {
		return nil, err
	}
	d.fitting = fitting
	return fitting, nil
}

// spawn brings a character in at the start, on any hex that will take it.
func (f *Fitting) spawn(character content.Character, radius int) error {
	refusal := errors.New("the board is full when the battle starts")
	for distance := range 2*radius + 1 {
		for _, character.At = range f.Entry.at.Ring(distance) {
			if !f.Battle.Free(character.At) {
				continue
			}
			result, err := f.Battle.Do(sim.Spawn{Character: character})
			if f.ID, refusal = result.Character, err; err == nil {
				return nil
			}
		}
	}
	return refusal
}

// ListChange is one step in editing a skill list.
type ListChange struct {
	Action   string            `json:"action"` // assign, duplicate, remove, reorder or change
	Skill    string            `json:"skill"`
	Slot     components.SlotID `json:"slot"`
	Index    int               `json:"index"`
	Settings content.Settings  `json:"settings"`
	// Formulas are settings as they were typed, by key. An empty one is left out.
	Formulas map[string]string `json:"formulas"`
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
	case settings.Target == "" && settings.Start == nil:
		return "formulas"
	case settings.Start != nil:
		return "start"
	default:
		return "target"
	}
}
