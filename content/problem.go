package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Problem is one mistake in content, or one warning.
type Problem struct {
	File         string
	Line, Column int    // from 1; 0 for Go values and overrides
	Field        string // dotted, as in skills.thrust.damage
	Cause        string
	Source       string // the offending line, or the nearby part of a very long one
}

// String returns "file:line:column: field: cause", and the offending line below it.
// Control characters are escaped, so it is safe to print.
func (p Problem) String() string {
	place := p.File
	if p.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
	}
	parts := slices.DeleteFunc([]string{place, p.Field, p.Cause}, func(part string) bool { return part == "" })
	text := spelling.Printable(strings.Join(parts, ": "))
	if p.Source != "" {
		text += "\n    " + spelling.Printable(p.Source)
	}
	return text
}

// Errors is all the mistakes in some content, in file order.
type Errors []Problem

// Error returns each mistake as [Problem.String] does, on lines of its own.
func (e Errors) Error() string {
	lines := make([]string, len(e))
	for index, problem := range e {
		lines[index] = problem.String()
	}
	return strings.Join(lines, "\n")
}

// errorsOf returns the mistakes in a Go value.
func errorsOf(report *schema.Report, of *schema.Shape) Errors {
	return arrange(report.Problems(of, nil), nil)
}

// arrange puts problems in file order. Of those that aliases repeat, it keeps the first.
func arrange(found []document.Problem, files []string) []Problem {
	var problems []Problem
	seen := map[document.Problem]bool{}
	for _, problem := range found {
		key := problem
		if key.Line > 0 && !strings.HasPrefix(key.Cause, "missing") {
			key.Field = ""
		}
		if !seen[key] {
			problems, seen[key] = append(problems, Problem(problem)), true
		}
	}
	order := map[string]int{}
	for index, file := range files {
		order[file] = index + 1
	}
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(order[a.File], order[b.File]), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	if len(found) >= schema.MostFindings {
		problems = append(problems, Problem{Cause: "there are too many to list them all"})
	}
	return problems
}
