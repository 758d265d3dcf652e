package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Setting is a dotted path and a value in YAML, as [content.Override] takes them.
type Setting struct {
	Path  string `json:"path"`
	Value string `json:"value"`
}

// override writes down what some overrides say. The loader judges them first, so its paths and its messages hold here too.
func (w *work) override(settings []Setting) error {
	options := []content.Option{content.Override("mirror", "false")}
	var told []string
	for _, setting := range settings {
		options = append(options, content.Override(setting.Path, setting.Value))
		set, err := w.Draft.Load(options...)
		if err != nil {
			return err
		}
		value, _ := document.ReadValue(setting.Value) // It has just been read.
		if err := w.write(setting.Path, value, set); err != nil {
			return err
		}
		told = append(told, setting.Path+" = "+brief(value))
	}
	w.Label = strings.Join(told, ", ")
	return w.confirm(options[1:])
}

// confirm makes sure that the text now plays as the overrides do.
func (w *work) confirm(options []content.Option) error {
	wanted, err := w.Draft.Load(options...)
	if err = cmp.Or(err, w.load()); err == nil && wanted.Fingerprint() != w.Result.Set.Fingerprint() {
		err = fmt.Errorf("%s can't be written into this scenario, so make that change in an editor", w.Label)
	}
	return err
}

func (w *work) write(dotted string, value *node, overridden *content.Set) error {
	path, depth := w.resolve(dotted)
	if err := w.check(path[:min(depth, len(path))]); err != nil && len(path) > 1 {
		return err
	}
	switch isWritten := !w.get(path...).Absent(); {
	case len(path) <= depth && value.Is(document.Mapping):
		w.layOver(value, path, depth)
	case len(path) == depth && value.Absent() && slices.Contains(listed, path[0]):
		w.remove(path...)
	case len(path) <= depth+1 || isWritten && !value.Absent():
		w.set(value, path...)
	default: // Part of a field that is inherited, or is in a short form, takes the whole field.
		field := path[:depth+1]
		w.set(cmp.Or(get(treeOf(overridden.Scenario()), field...), &node{Text: "null"}), field...)
	}
	return nil
}

// layOver merges a mapping into a section or an entry, field by field.
func (w *work) layOver(value *node, path []string, depth int) {
	if len(path) > depth || !value.Is(document.Mapping) || len(value.Items) == 0 {
		w.set(value, path...)
		return
	}
	for key, field := range value.Pairs() {
		w.layOver(field, append(slices.Clip(path), key.Text), depth)
	}
}

// resolve splits a path, gives a listed item its index, and says how many steps lead to the entry.
func (w *work) resolve(dotted string) (path []string, depth int) {
	path = strings.Split(strings.TrimSpace(dotted), ".")
	path[0] = spelling.Keyword(path[0])
	var names []string
	switch section := path[0]; {
	case section == "rules" || section == "board" || section == "stats" || section == "data":
		return path, 1
	case len(path) == 1:
		return path, 2
	case slices.Contains(listed, section):
		key := map[string]string{"characters": "name", "armies": "faction", "orders": "squad"}[section]
		for _, file := range w.layers {
			for _, item := range itemsOf(get(file.wanted, section)) {
				names = append(names, says(item, key))
			}
		}
		if _, err := strconv.Atoi(path[1]); err == nil {
			return path, 2
		}
	default:
		for id := range get(w.resolved(), section).Pairs() {
			names = append(names, id.Text)
		}
	}
	for length := len(path); length > 1; length-- { // A name may have dots in it.
		if found := spelling.Among(strings.Join(path[1:length], "."), names); len(found) > 0 {
			name := names[found[0]]
			if slices.Contains(listed, path[0]) {
				name = fmt.Sprint(found[0])
			}
			return slices.Concat([]string{path[0], name}, path[length:]), 2
		}
	}
	return path, 2
}
