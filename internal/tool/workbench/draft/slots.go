package draft

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/tool/rewrite"
	"github.com/fraysim/fray/sim"
)

// changeList has the engine judge a change to a skill list, and then makes the same change to the list as it is written.
func (w *work) changeList(ctx context.Context, edit Edit) error {
	fitting, err := w.Fit(ctx, edit.Who.ID, edit.Shared)
	if err != nil {
		return err
	}
	battle, err := fitting.Battle.Fork()
	if err != nil {
		return err
	}
	if _, err := battle.Do(fitting.Command(edit.List)); err != nil {
		return err
	}
	entry := fitting.Entry
	archetype := []string{"archetypes", entry.Character().Archetype}
	name, path := entry.Sharers(), archetype
	switch {
	case !edit.Shared:
		name = entry.Label()
		if path, err = w.singleOut(ctx, entry); err != nil {
			return err
		}
	case entry.sharesArmyList():
		path = entry.path()
	case name == "":
		return errors.New("it has no archetype to share a skill list with")
	}
	written := w.get(path[0], path[1], "skills")
	if written.Absent() {
		written = cmp.Or(w.get(archetype[0], archetype[1], "skills"), w.inheritedList(archetype[1]))
	}
	before, after := fitting.Battle.SlotsOf(fitting.ID), battle.SlotsOf(fitting.ID)
	w.Label = name + ": " + fitting.Describe(edit.List)
	w.set(list(w.relist(itemsOf(written), before, after, edit.List)...), path[0], path[1], "skills")
	return nil
}

func (w *work) inheritedList(archetype string) *node {
	return short(w.unturned().Archetypes[archetype].Skills)
}

// short returns slots in the forms that a person would write.
func short(slots []content.Slot) *node {
	text, _ := content.Scenario{Stock: content.Ref(false), Archetypes: map[string]content.Traits{"a": {Skills: slots}}}.YAML() // They have loaded.
	tree, _ := document.Read("", text)
	return get(tree, "archetypes", "a", "skills")
}

// relist returns the items for the slots after a change. Those that it didn't touch keep their nodes, and so their comments.
func (w *work) relist(written []*node, before, after []sim.Slot, change ListChange) (items []*node) {
	unwritten := 0 // innate skills at the end, which the loader adds
	for _, slot := range after {
		place := slices.IndexFunc(before, func(old sim.Slot) bool { return old.ID == slot.ID })
		changed := change.Action == "change" && slot.ID == change.Slot
		switch isWritten := place >= 0 && place < len(written); {
		case changed:
			was := w.slotNode(before[place])
			items, unwritten = append(items, resettle(cmp.Or(get(list(written...), strconv.Itoa(place)), was), was, w.slotNode(slot), change.Formulas)), 0
		case isWritten:
			items, unwritten = append(items, written[place]), 0
		case place >= 0 && change.Slot != slot.ID:
			items, unwritten = append(items, w.slotNode(slot)), unwritten+1
		default:
			items, unwritten = append(items, w.slotNode(slot)), 0
		}
	}
	return items[:len(items)-unwritten]
}

func (w *work) slotNode(slot sim.Slot) *node {
	written := terse(w.Draft.Set, slot)
	if written.At != nil {
		written.At = content.Ref(w.turned(*written.At))
	}
	return get(short([]content.Slot{written}), "0")
}

// resettle gives a written slot the settings in which two forms of it differ.
func resettle(written, before, after *node, formulas map[string]string) *node {
	long := func(slot *node) *node {
		if slot.Kind == document.Scalar {
			return with(nil, slot, "skill")
		}
		return slot
	}
	written, before, after = long(written), long(before), long(after)
	for _, form := range []*node{before, after} {
		for key := range form.Pairs() {
			if value := get(after, key.Text); !rewrite.Same(get(before, key.Text), value) {
				written = with(written, value, key.Text)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(formulas)) {
		if written = with(written, document.Plain(formulas[key]), key); formulas[key] == "" {
			written = with(written, nil, key)
		}
	}
	if len(written.Items) == 2 {
		return written.Items[1]
	}
	return written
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
