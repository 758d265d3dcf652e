// Package draft applies a designer's edits to content. An edit changes the scenario, never a running
// battle, so the edited scenario alone plays the battle that the designer sees.
package draft

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Kind is what an edit does.
type Kind string

// The kinds of edit, with the fields that each uses.
const (
	SetValue  Kind = "value"  // Path, Value
	SetSkills Kind = "skills" // Who, Skills, Shared
	SetHP     Kind = "hp"     // Who, HP
	Add       Kind = "add"    // Character
	Move      Kind = "move"   // Who, At
	Remove    Kind = "remove" // Who
)

// Edit is one change to a scenario. It states a result and not a step, so that it means the same
// after the file beneath it has changed.
type Edit struct {
	Kind      Kind               `json:"kind"`
	Label     string             `json:"label"`
	Path      string             `json:"path,omitempty"`
	Value     string             `json:"value,omitempty"`
	Who       Who                `json:"who"`
	Skills    []content.Slot     `json:"skills,omitempty"`
	Shared    bool               `json:"shared,omitempty"` // change the list that it has from its army or archetype
	HP        int                `json:"hp,omitempty"`
	At        hex.Hex            `json:"at"`
	Character *content.Character `json:"character,omitempty"`
}

// Who names a character: by its name if it has one, since a change to the file may shift ids.
type Who struct {
	ID   components.CharacterID `json:"id"`
	Name string                 `json:"name,omitempty"`
}

// Apply returns content with edits made, in order.
func Apply(ctx context.Context, base *content.Set, edits ...Edit) (*content.Set, error) {
	if len(edits) == 0 {
		return base, nil
	}
	work := &work{scenario: base.Scenario()}
	for _, edit := range edits {
		if err := work.apply(ctx, edit); err != nil {
			return nil, err
		}
	}
	return work.build()
}

// Rebase is Apply for edits that were made to other content. It leaves out those that no longer fit.
func Rebase(ctx context.Context, base *content.Set, edits []Edit) (set *content.Set, kept, dropped []Edit) {
	if whole, err := Apply(ctx, base, edits...); err == nil {
		return whole, edits, nil
	}
	set = base
	for _, edit := range edits {
		if ctx.Err() != nil {
			break
		}
		if next, err := Apply(ctx, set, edit); err == nil {
			set, kept = next, append(kept, edit)
		} else {
			dropped = append(dropped, edit)
		}
	}
	return set, kept, dropped
}

// Append adds an edit to a copy of a list. A new value for a path takes the place of the old one.
func Append(edits []Edit, edit Edit) []Edit {
	if last := len(edits) - 1; last >= 0 && edit.Kind == SetValue && edits[last].Path == edit.Path {
		edits = edits[:last]
	}
	return append(slices.Clip(edits), edit)
}

// work is a scenario while it is being edited.
type work struct {
	scenario  content.Scenario
	overrides []content.Option
}

func (w *work) build() (*content.Set, error) { return content.Build(w.scenario, w.overrides...) }

func (w *work) apply(ctx context.Context, edit Edit) error {
	switch edit.Kind {
	case SetValue:
		return w.setValue(edit)
	case Add:
		if edit.Character == nil {
			return errors.New("there is no character to add")
		}
		w.scenario.Characters = append(w.scenario.Characters, *edit.Character)
		return nil
	case SetSkills, SetHP, Move, Remove:
		return w.changeCharacter(ctx, edit)
	default:
		return fmt.Errorf("%q is not a kind of edit", edit.Kind)
	}
}

// setValue refuses paths into the lists of characters, which other edits renumber.
func (w *work) setValue(edit Edit) error {
	switch section, _, _ := strings.Cut(edit.Path, "."); section {
	case "seed", "max_ticks", "rules", "skills", "conditions", "outcomes":
		w.overrides = append(w.overrides, content.Override(edit.Path, edit.Value))
		return nil
	default:
		return fmt.Errorf("%q can't be set from the workbench", edit.Path)
	}
}

func (w *work) changeCharacter(ctx context.Context, edit Edit) error {
	entry, err := Find(&w.scenario, edit.Who)
	if err != nil {
		return err
	}
	if edit.Kind == SetSkills && edit.Shared {
		return entry.share(listOf(edit))
	}
	if !entry.Alone() {
		if entry, err = w.singleOut(ctx, entry); err != nil {
			return err
		}
	}
	switch edit.Kind {
	case SetSkills:
		entry.traits().Skills = listOf(edit)
	case SetHP:
		entry.traits().HP, entry.traits().MaxHP = edit.HP, edit.HP
	case Move:
		entry.move(edit.At)
	default:
		entry.remove()
	}
	return nil
}

// listOf never returns nil, which would mean "as the archetype has it".
func listOf(edit Edit) []content.Slot { return append([]content.Slot{}, edit.Skills...) }
