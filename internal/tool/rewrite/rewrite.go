// Package rewrite makes the smallest change to a YAML or JSON file that has it say something else.
// What it needn't touch stays byte for byte, and no comment is lost, even that of an entry that goes.
package rewrite

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/fraysim/fray/internal/load/document"
)

// To returns the text of a file that was read as root, changed so that it reads as wanted.
// An item of a list that is the same node in both trees takes its comments wherever it moves.
func To(root, wanted *document.Node) (string, error) {
	text := root.Source.Text
	_, notJSON := root.Source.ParseJSON()
	r := &rewriter{scanner: scanner{text: text, json: notJSON == nil}, changed: map[string]bool{}}
	if root.Absent() {
		text = strings.TrimLeft(strings.TrimRight(text, "\n")+"\n"+strings.TrimPrefix(r.block(wanted, 0), "\n")+"\n", "\n")
	} else {
		top := r.root(root)
		body := r.piece(top, wanted, place{top: true})
		text = text[:top.from] + strings.Join(append(r.rescued, body), "\n") + text[top.end:]
	}
	if again, problem := document.Read("", []byte(text)); problem != nil || !Same(again, wanted) {
		return "", fmt.Errorf("%s: its layout leaves no safe place for this change, so make it in an editor", root.Source.Name)
	}
	return text, nil
}

type rewriter struct {
	scanner
	// changed has the anchors whose value has changed or gone. Their aliases are written out, and so stay as they were.
	changed map[string]bool
	rescued []string // comments that have lost their place, until a line can take them
}

// place is what a value is written inside.
type place struct {
	column int // of its key or dash
	flow   bool
	item   bool
	top    bool
}

// piece returns the new text for all the bytes of a piece.
func (r *rewriter) piece(old *piece, wanted *document.Node, in place) string {
	same := Same(old.node, wanted)
	if old.anchor != "" {
		r.changed[old.anchor] = !same
	}
	switch {
	case same && len(r.changed) == 0 && !strings.Contains(r.text[old.from:old.end], "&"):
		return r.text[old.from:old.end]
	case len(old.entries) > 0 && old.node.Kind == wanted.Kind && len(wanted.Items) > 0:
		return r.collection(old, wanted, in)
	case same && !r.changed[old.alias]:
		return r.text[old.from:old.end]
	case old.node.Block && old.alias == "" && blanked(old.node.Text) == blanked(wanted.Text):
		return r.redraw(old, wanted.Text)
	}
	r.forget(old)
	r.rescued = append(r.rescued, r.commentsIn(old.from, old.end)...)
	fresh, gap := r.fresh(wanted, in), r.text[old.from:old.start]
	switch {
	case strings.HasPrefix(fresh, "\n") || in.top:
		gap = ""
	case strings.TrimLeft(gap, " ") != "" || strings.Contains(fresh, "\n") || old.start == old.end:
		gap = " "
	}
	return gap + fresh
}

// forget notes the anchors of a piece that goes.
func (r *rewriter) forget(old *piece) {
	if old.anchor != "" {
		r.changed[old.anchor] = true
	}
	for _, each := range old.entries {
		r.forget(each.value)
	}
}

func (r *rewriter) commentsIn(from, to int) (comments []string) {
	first := sort.Search(len(r.comments), func(index int) bool { return r.comments[index][0] >= from })
	for _, span := range r.comments[first:] {
		if span[0] >= to {
			break
		}
		comments = append(comments, r.text[span[0]:span[1]])
	}
	return comments
}

func blanked(text string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.IsSpace(letter) {
			return letter
		}
		return '.'
	}, text)
}

// redraw changes the marks of a block of text, and leaves its spaces.
func (r *rewriter) redraw(old *piece, wanted string) string {
	rows := old.start + strings.IndexByte(r.text[old.start:old.end]+"\n", '\n')
	marks := []rune(strings.Join(strings.Fields(wanted), ""))
	return r.text[old.from:rows] + strings.Map(func(letter rune) rune {
		if !unicode.IsSpace(letter) && len(marks) > 0 {
			letter, marks = marks[0], marks[1:]
		}
		return letter
	}, r.text[rows:old.end])
}

// Same reports whether two trees say the same, however they are quoted, and in any order of keys.
func Same(a, b *document.Node) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.Kind != b.Kind || len(a.Items) != len(b.Items):
		return false
	case a.Kind == document.List:
		return slices.EqualFunc(a.Items, b.Items, Same)
	case a.Kind == document.Mapping:
		others := valuesOf(b)
		for key, value := range a.Pairs() {
			if !Same(value, others[key.Text]) {
				return false
			}
		}
		return true
	default:
		return a.Text == b.Text || essence(a) == essence(b)
	}
}

// essence is the same for trees that are [Same].
func essence(node *document.Node) string {
	var parts []string
	switch node.Kind {
	case document.Null:
		return "~"
	case document.Scalar:
		if strings.Contains(node.Text, "\n") { // The spaces of a drawing mean nothing.
			for _, row := range strings.Split(strings.TrimSpace(node.Text), "\n") {
				parts = append(parts, strings.TrimSpace(row))
			}
			return fmt.Sprintf("%q", strings.Join(parts, "\n"))
		}
		return fmt.Sprintf("%q", node.Text)
	case document.List:
		for _, item := range node.Items {
			parts = append(parts, essence(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	default:
		for key, value := range node.Pairs() {
			parts = append(parts, fmt.Sprintf("%q:%s", key.Text, essence(value)))
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ",") + "}"
	}
}
