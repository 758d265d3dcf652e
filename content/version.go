package content

import (
	"fmt"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
)

// otherFormat gives one error for a file of another format, in place of one for each of its fields.
func otherFormat(root *document.Node) *document.Problem {
	if mark := oldSaveMark(root); mark != nil {
		problem := mark.Problem("", "this is a save in the old format; convert it with `sandbox migrate`")
		return &problem
	}
	if version := root.Get("format"); version.Is(document.Scalar) {
		if number, err := numeral.Int(version.Text); err == nil && number > currentFormat {
			problem := version.Problem("format", fmt.Sprintf("format %d is newer than this release, which reads format %d", number, currentFormat))
			return &problem
		}
	}
	return nil
}

// oldSaveMark returns a value that only an old save has, or nil.
func oldSaveMark(root *document.Node) *document.Node {
	for _, key := range []string{"rngState", "battleStatus"} {
		if mark := root.Get(key); mark != nil {
			return mark
		}
	}
	characters := root.Get("characters")
	if !characters.Is(document.List) || len(characters.Items) == 0 {
		return nil
	}
	first := characters.Items[0]
	if first.Get("slotPosition") != nil || first.Get("maxHp") != nil && first.Get("position") != nil {
		return first
	}
	return nil
}
