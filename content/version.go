package content

import (
	"fmt"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
)

// A format is nothing but defaults and a stock.
const (
	firstFormat  = 1
	latestFormat = 2
)

// formatOf reads the value of the key format. Decoding reports one that is wrong.
func formatOf(said *document.Node) int {
	if said.Is(document.Scalar) {
		if number, err := numeral.Int(said.Text); err == nil && number == latestFormat {
			return latestFormat
		}
	}
	return firstFormat
}

// mixedFormats refuses each included file that names another format than the top file has.
func mixedFormats(layers []*document.Node) (problems []document.Problem) {
	top := layers[len(layers)-1]
	wanted := formatOf(top.Get("format"))
	for _, layer := range layers {
		if said := layer.Get("format"); !said.Absent() && formatOf(said) != wanted {
			problems = append(problems, said.Problem("format", fmt.Sprintf(
				"this file is included in %s, which has format %d; give both one format, or leave it out here", top.Source.Name, wanted)))
		}
	}
	return problems
}

// otherFormat gives one error for a file of another format, in place of one for each of its fields.
func otherFormat(root *document.Node) *document.Problem {
	if mark := oldSaveMark(root); mark != nil {
		problem := mark.Problem("", "this is a save in the old format; convert it with `sandbox migrate`")
		return &problem
	}
	if version := root.Get("format"); version.Is(document.Scalar) {
		if number, err := numeral.Int(version.Text); err == nil && number > latestFormat {
			problem := version.Problem("format", fmt.Sprintf("format %d is newer than this release, which reads up to format %d", number, latestFormat))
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
