package draft

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/tool/rewrite"
)

// change sets the fields of an entry, or removes it.
func (w *work) change(ctx context.Context, edit Edit) error {
	fields, err := w.fieldsOf(edit)
	if err != nil {
		return err
	}
	entry, name := edit.Entry, strings.Join(edit.Entry, ".")
	if edit.Who.ID != 0 {
		if entry, name, err = w.entryOf(ctx, edit); err != nil {
			return err
		}
	}
	if err := w.check(entry); err != nil {
		return err
	}
	if edit.Kind == Remove {
		return w.removeEntry(entry, name)
	}
	var told []string
	for key, value := range w.withMaximums(entry, fields).Pairs() {
		w.follow(entry, key.Text, value)
		path := append(slices.Clip(entry), key.Text)
		told = append(told, describe(key.Text, cmp.Or(w.get(path...), get(w.inherited(w.layers, entry), key.Text)), value))
		w.set(value, path...)
	}
	for _, key := range edit.Reset {
		w.remove(append(slices.Clip(entry), key)...)
		told = append(told, "reset "+key)
	}
	if len(entry) == 2 && w.get(entry...) == nil && len(edit.Reset) == 0 {
		w.set(mapping(), entry...)
	}
	w.Label = strings.TrimPrefix(name+": "+cmp.Or(strings.Join(told, ", "), "add"), ": ")
	return nil
}

// describe names the one part of a value that has changed, or else gives the whole.
func describe(path string, old, value *node) string {
	var changed []string
	for index := 0; old.Is(value.Kind) && len(old.Items) <= len(value.Items) && index < len(value.Items); index++ {
		step := strconv.Itoa(index)
		if value.Kind == document.Mapping {
			step = value.Items[index].Text
			index++
		}
		if !rewrite.Same(get(old, step), value.Items[index]) {
			changed = append(changed, step)
		}
	}
	if len(changed) == 1 && path != "at" {
		return describe(path+"."+changed[0], get(old, changed[0]), get(value, changed[0]))
	}
	return path + " = " + brief(value)
}

func brief(value *node) string {
	const longest = 60
	text := value.Text
	if value.Kind != document.Scalar {
		text = value.Flow()
	}
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}

func (w *work) fieldsOf(edit Edit) (*node, error) {
	fields := mapping()
	if len(edit.Fields) > 0 {
		read, problem := document.ReadValue(string(edit.Fields))
		if problem != nil || !read.Absent() && !read.Is(document.Mapping) {
			return nil, errors.New("the fields of an edit are keys and values")
		}
		fields.Items = typed(read).Items
	}
	if edit.At != nil {
		fields = with(fields, hexNode(w.turned(*edit.At)), "at")
	}
	return fields, nil
}

func (w *work) removeEntry(entry []string, name string) error {
	if len(entry) != 2 || w.get(entry...) == nil {
		return fmt.Errorf("%s isn't written in this scenario, so it can't be removed", cmp.Or(name, "that"))
	}
	w.Label = "Remove " + name
	w.remove(entry...)
	return nil
}

func (w *work) addEntry(edit Edit) (err error) {
	if edit.Character != nil {
		edit.Entry, edit.At = []string{"characters"}, &edit.Character.At
		if edit.Fields, err = json.Marshal(edit.Character); err != nil {
			return err
		}
	}
	fields, err := w.fieldsOf(edit)
	if err != nil {
		return err
	}
	if len(edit.Entry) != 1 || !slices.Contains(listed, edit.Entry[0]) {
		return errors.New("only characters, armies, engagements and orders are added to a list")
	}
	switch section := edit.Entry[0]; section {
	case "characters":
		if fields, err = w.newcomer(fields, edit.At); err != nil {
			return err
		}
	case "orders": // A squad takes one order in a tick.
		for index, order := range slices.Backward(w.Scenario.Orders) {
			if says(fields, "squad") == order.Squad && cmp.Or(says(fields, "tick"), "0") == strconv.Itoa(order.Tick) {
				w.remove(section, strconv.Itoa(index))
			}
		}
	}
	w.Label = fmt.Sprintf("Add to %s: %s", edit.Entry[0], brief(fields))
	w.add(edit.Entry[0], fields)
	return nil
}
