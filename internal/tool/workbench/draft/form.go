package draft

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Form is one entry of a scenario, for the page to lay out by the schema. Each scalar in it is text.
type Form struct {
	Entry []string `json:"entry"`
	File  string   `json:"file"` // the last that has the entry; empty if none does
	// Own is the fields that the files give it. Inherited is what it has in place of the others, from the stock,
	// a parent, an archetype or the defaults. Beneath is what its own stats, resources and passives add to.
	Own       any `json:"own"`
	Inherited any `json:"inherited"`
	Beneath   any `json:"beneath"`
}

// Form returns the form of an entry, which needn't exist yet.
func (d *Draft) Form(entry []string) (*Form, error) {
	if err := d.files().check(entry); err != nil {
		return nil, err
	}
	files, path := d.files().within(entry)
	own, name := mapping(), ""
	for _, file := range files {
		if written := get(file.read, path...); written != nil {
			name = file.read.Source.Name
			for key, value := range written.Pairs() {
				own = with(own, value, key.Text)
			}
		}
	}
	return formOf(entry, name, own, d.inherited(d.files(), entry)), nil
}

// FormOf returns the form of a character's entry, or of its army's. For a member, it is the entry that it would be given.
func (d *Draft) FormOf(entry Entry, army bool) (*Form, error) {
	form, err := d.Form(entry.path())
	if err != nil || army || entry.Alone() {
		return form, err
	}
	section := "characters"
	if entry.Arrives() > 0 {
		section = "armies"
	}
	inherited := get(d.resolved(), "archetypes", entry.Character().Archetype)
	return formOf([]string{section, ""}, form.File, d.ownEntry(entry, entry.Arrives() > 0), inherited), nil
}

func formOf(entry []string, file string, own, inherited *node) *Form {
	shown, unsaid, beneath := mapping(), mapping(), mapping()
	isTraits := isPopulation(entry) || len(entry) == 2 && entry[0] == "archetypes"
	// Sections and drawings have controls of their own.
	isField := func(value *node) bool {
		return len(entry) > 0 && entry[0] != "board" || value.Kind < document.List && !value.Block
	}
	for key, value := range own.Pairs() {
		if isField(value) {
			shown.Items = append(shown.Items, key, value)
		}
	}
	for key, value := range inherited.Pairs() {
		adds := isTraits && slices.Contains([]string{"stats", "resources", "passives"}, spelling.Keyword(key.Text))
		if adds && (isPopulation(entry) || get(own, key.Text) == nil) {
			beneath.Items = append(beneath.Items, key, value)
		} else if isField(value) && get(own, key.Text) == nil {
			unsaid.Items = append(unsaid.Items, key, value)
		}
	}
	return &Form{Entry: entry, File: file, Own: spelled(shown), Inherited: spelled(unsaid), Beneath: spelled(beneath)}
}

// inherited returns the values that an entry has where it says nothing. For a definition, those include its own.
func (d *Draft) inherited(files layers, entry []string) *node {
	if len(entry) != 2 || !slices.Contains(listed, entry[0]) {
		return get(d.resolved(), entry...)
	}
	written := files.get(entry...)
	if kinds := itemsOf(cmp.Or(get(written, "archetype"), get(written, "archetypes"))); len(kinds) == 1 {
		return get(d.resolved(), "archetypes", kinds[0].Text)
	}
	return nil
}

// resolved returns the definitions and the rules with the stock, parents and defaults laid in, and not mirrored.
func (d *Draft) resolved() *node {
	if d.definitions == nil {
		scenario := d.unturned()
		scenario.Characters, scenario.Armies, scenario.Engagements, scenario.Orders, scenario.Stock = nil, nil, nil, nil, nil
		scenario.Board = content.Board{Radius: scenario.Board.Radius, Outside: scenario.Board.Outside}
		d.definitions = treeOf(scenario)
	}
	return d.definitions
}

func (d *Draft) unturned() content.Scenario {
	if d.mirrored() {
		if set, err := d.Load(content.Override("mirror", "false")); err == nil {
			return set.Scenario()
		}
	}
	return d.Scenario
}
