package snapshot

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

// carryAdded drops the declared state that the new content makes meaningless, and refuses to lose any other.
func (w *Whole) carryAdded(old, world *ecs.World) error {
	before, after, kept := fieldsOf(old.Declarations), fieldsOf(world.Declarations), w.Added[:0]
	for _, added := range w.Added {
		was, _ := before.find(added.Value)
		switch _, found := after.find(added.Value); {
		case found:
			kept = append(kept, added)
		case was.Droppable:
		default:
			return fmt.Errorf("the new content has no place for %.80q, which character %d has", added.name(), added.Character)
		}
	}
	w.Added = kept
	for index := range w.Characters {
		character := &w.Characters[index]
		row := old.Row(components.CharacterID(character.ID))
		if archetype := old.Profile(row).Archetype; len(old.Book.Passives(archetype)) > len(old.Book.Passives("")) && !world.Book.HasArchetype(archetype) {
			return fmt.Errorf("the new content lacks the archetype %.60q, which gives character %d passives", archetype, character.ID)
		}
		if !world.Book.ModifiesMaxHP {
			health := old.Health[row]
			health.SetMaximum(old.BaseMaxHP(row))
			character.HP, character.MaxHP = health.Current, health.Maximum
		}
	}
	return nil
}
