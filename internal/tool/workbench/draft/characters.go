package draft

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/sim"
)

func (d *Draft) mirrored() bool {
	said := d.files().get("mirror")
	if said == nil {
		return false
	}
	mirrored, _ := schema.Bool(said.Text)
	return mirrored
}

// entryOf returns the path of the entry that an edit of a character changes, and what to call it.
func (w *work) entryOf(ctx context.Context, edit Edit) (path []string, name string, err error) {
	entry, err := w.Find(ctx, edit.Who.ID)
	if err != nil {
		return nil, "", err
	}
	if edit.Shared && !entry.Alone() {
		return entry.path(), "the army of " + entry.Label(), nil
	}
	if edit.At != nil && entry.Arrives() == 0 {
		if err := w.vacant(*edit.At, edit.Who.ID); err != nil {
			return nil, "", err
		}
	}
	path, err = w.singleOut(ctx, entry)
	return path, entry.Label(), err
}

// vacant refuses a hex that another starts on. The loader would let a scattered army make way, and so move all its members.
func (w *work) vacant(at hex.Hex, mover components.CharacterID) error {
	battle, err := sim.New(w.Draft.Set)
	if err != nil {
		return err
	}
	for holder := range battle.Within(at, 0) {
		if holder.ID != mover {
			return fmt.Errorf("%s starts at %v", cmp.Or(holder.Name, "a member of an army"), at)
		}
	}
	return nil
}

// newcomer names a new character, if the designer hasn't.
func (w *work) newcomer(fields *node, at *hex.Hex) (*node, error) {
	name := says(fields, "name")
	for count := 1; name == ""; count++ {
		name = fmt.Sprintf("%s %d", cmp.Or(says(fields, "archetype"), "newcomer"), count)
		if slices.ContainsFunc(w.Scenario.Characters, func(other content.Character) bool { return other.Name == name }) {
			name = ""
		}
	}
	fields = mapping(append([]*node{document.Text("name"), document.Text(name)}, with(fields, nil, "name").Items...)...)
	if at == nil {
		return fields, nil
	}
	return fields, w.vacant(*at, 0)
}

// withMaximums raises a maximum that is given, by the entry or its archetype, if the new amount is above it.
func (w *work) withMaximums(entry []string, fields *node) *node {
	if len(entry) != 2 || !isPopulation(entry) && entry[0] != "archetypes" {
		return fields
	}
	for _, pair := range [][2]string{{"hp", "max_hp"}, {"stamina", "max_stamina"}} {
		most := cmp.Or(w.get(entry[0], entry[1], pair[1]), get(w.inherited(w.layers, entry), pair[1]))
		amount, err := strconv.ParseFloat(says(fields, pair[0]), 64)
		if err != nil || most.Absent() || get(fields, pair[1]) != nil {
			continue
		}
		if limit, err := strconv.ParseFloat(most.Text, 64); err == nil && amount > limit {
			fields = with(fields, get(fields, pair[0]), pair[1])
		}
	}
	return fields
}

// follow gives a character's new name to its engagements.
func (w *work) follow(entry []string, key string, value *node) {
	if len(entry) != 2 || entry[0] != "characters" || key != "name" || value.Kind != document.Scalar {
		return
	}
	old := says(w.get(entry...), "name")
	for index, engagement := range w.Scenario.Engagements {
		if side := slices.Index(engagement.Between, old); side >= 0 && spelling.Fold(old) != "" {
			w.set(value, "engagements", strconv.Itoa(index), "between", strconv.Itoa(side))
		}
	}
}

// turned converts between a hex of the board and the hex that the file has for it.
func (d *Draft) turned(at hex.Hex) hex.Hex {
	if d.mirrored() {
		return hex.At(-at.Q, -at.R)
	}
	return at
}
