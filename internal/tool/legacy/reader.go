package legacy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
)

// mostNotes bounds the errors and the warnings, so that a huge wrong file is refused quickly.
const mostNotes = 200

// notes collects what there is to say about one save.
type notes struct {
	errors   content.Errors
	warnings []string
}

// value is a place in the save. A missing one has no node, and the position of what lacks it.
type value struct {
	*notes
	node, place *document.Node
	path        string
}

// plain ignores case and separators, so maxHp is also max_hp.
func plain(word string) string { return strings.ReplaceAll(spelling.Fold(word), "_", "") }

func (v value) child(key string, node *document.Node) value {
	child := value{notes: v.notes, node: node, place: v.place, path: strings.TrimPrefix(v.path+"."+key, ".")}
	if node != nil {
		child.place = node
	}
	return child
}

func (v value) get(key string) value {
	if index := v.node.Find(key, plain); index >= 0 {
		return v.child(key, v.node.Items[index+1])
	}
	return v.child(key, nil)
}

func (v value) given() bool { return !v.node.Absent() }

func (v value) fail(format string, arguments ...any) {
	if len(v.errors) < mostNotes {
		v.errors = append(v.errors, content.Problem(v.place.Problem(v.path, fmt.Sprintf(format, arguments...))))
	}
}

func (v value) warn(cause string) {
	if len(v.warnings) < mostNotes {
		problem := content.Problem(v.place.Problem(v.path, cause))
		problem.Source = ""
		v.warnings = append(v.warnings, problem.String())
	}
}

func (v value) is(kind document.Kind, what string) bool {
	switch {
	case !v.given():
		v.fail("missing: expected %s", what)
	case v.node.Kind != kind:
		v.fail("expected %s, not %s", what, v.node.Describe())
	}
	return v.node.Is(kind)
}

// object checks a mapping's keys. An unknown one may have mattered to the old engine, so it gets a warning.
func (v value) object(what string, keys ...string) bool {
	if !v.is(document.Mapping, what) {
		return false
	}
	seen := make([]bool, len(keys))
	for key := range v.node.Pairs() {
		typed := plain(key.Text)
		switch index := slices.IndexFunc(keys, func(known string) bool { return strings.EqualFold(known, typed) }); {
		case index < 0 && len(v.warnings) < mostNotes:
			v.child(key.Text, key).warn("unknown field, which is dropped" + spelling.Suggest(key.Text, keys))
		case index >= 0 && seen[index]:
			v.child(key.Text, key).fail("duplicate key %s", spelling.Quote(key.Text))
		case index >= 0:
			seen[index] = true
		}
	}
	return true
}

// items returns the items of a list that may be left out.
func (v value) items(most int) (items []value) {
	if !v.given() || !v.is(document.List, "a list") {
		return nil
	}
	if len(v.node.Items) > most {
		v.fail("has %d entries, over the limit of %d", len(v.node.Items), most)
		return nil
	}
	for index, item := range v.node.Items {
		items = append(items, v.child(strconv.Itoa(index), item))
	}
	return items
}

func (v value) text() string {
	if !v.is(document.Scalar, "text") {
		return ""
	}
	if strings.TrimSpace(v.node.Text) == "" {
		v.fail("can't be blank")
	}
	return v.node.Text
}

// name is text that may be left out.
func (v value) name() string {
	if !v.given() || !v.is(document.Scalar, "text") {
		return ""
	}
	return v.node.Text
}

func (v value) number(least, most int) int {
	if !v.is(document.Scalar, "a whole number") {
		return max(least, 0)
	}
	number, err := numeral.Int(v.node.Text)
	switch {
	case err != nil:
		v.fail("%v", err)
	case number < int64(least) || number > int64(most):
		v.fail("must be from %d to %d, not %d", least, most, number)
	default:
		return int(number)
	}
	return max(least, 0)
}

func (v value) truth() bool {
	truth, ok := schema.Bool(v.node.Text)
	if !ok {
		v.fail("expected true or false, not %s", v.node.Describe())
	}
	return truth
}

// choice returns the keyword that a value spells, or "".
func (v value) choice(keywords ...string) string {
	if !v.is(document.Scalar, spelling.Or(keywords)) {
		return ""
	}
	found := spelling.Match(v.node.Text, keywords)
	if found == "" {
		v.fail("unknown value %s%s", spelling.Quote(v.node.Text), spelling.Hint(v.node.Text, keywords))
	}
	return found
}
