// Package merge joins two sets of changes to one YAML or JSON text, and finds where they can't be joined.
package merge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/aymanbagabas/go-udiff/lcs"
)

// Conflict is some whole lines that the two sides have changed differently.
type Conflict struct {
	Line   int    `json:"line"` // in their text, from 1
	Base   string `json:"base"`
	Mine   string `json:"mine"`
	Theirs string `json:"theirs"`
}

// Three returns a base text with the changes of both sides. Settle gives the text for each conflict, in order.
func Three(base, mine, theirs string, settle func(Conflict) string) string {
	switch {
	case mine == base || mine == theirs:
		return theirs
	case theirs == base:
		return mine
	}
	base, mine, theirs = ended(base), ended(mine), ended(theirs)
	var edits []udiff.Edit
	shift := 0 // how much longer their text is so far
	for _, group := range gather(base, Lines(base, mine), Lines(base, theirs)) {
		joined, fits := group.join(base)
		if !fits {
			conflict := Conflict{
				Line: strings.Count(theirs[:group.start+shift], "\n") + 1,
				Base: base[group.start:group.end], Mine: group.text(base, group.mine), Theirs: group.text(base, group.theirs),
			}
			joined = []udiff.Edit{{Start: group.start, End: group.end, New: narrow(conflict, settle)}}
		}
		edits, shift = append(edits, joined...), shift+len(group.text(base, group.theirs))-(group.end-group.start)
	}
	merged, _ := udiff.Apply(base, edits) // The groups are apart.
	return merged
}

func ended(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// Lines returns the edits of whole lines that make one text into another.
func Lines(before, after string) []udiff.Edit {
	return differences(strings.SplitAfter(before, "\n"), strings.SplitAfter(after, "\n"))
}

// differences leaves out the parts that only one side has, since the library gives up on a long run of changes.
func differences(before, after []string) (edits []udiff.Edit) {
	numbers, shared := map[string]rune{}, map[string]bool{}
	offsets := make([]int, len(before)+1)
	for index, part := range before {
		numbers[part], offsets[index+1] = rune(index+1), offsets[index]+len(part)
	}
	for _, part := range after {
		shared[part] = numbers[part] != 0
	}
	numbered := func(parts []string) (list []rune, places []int) {
		for place, part := range parts {
			if shared[part] {
				list, places = append(list, numbers[part]), append(places, place)
			}
		}
		return list, append(places, len(parts))
	}
	old, oldPlaces := numbered(before)
	now, nowPlaces := numbered(after)
	from, to := 0, 0 // the parts after the last that the two have in common
	keep := func(oldPlace, nowPlace int) {
		if oldPlace > from || nowPlace > to {
			edits = append(edits, udiff.Edit{Start: offsets[from], End: offsets[oldPlace], New: strings.Join(after[to:nowPlace], "")})
		}
		from, to = oldPlace+1, nowPlace+1
	}
	a, b := 0, 0
	for _, diff := range append(lcs.DiffRunes(old, now), lcs.Diff{Start: len(old) + 1}) {
		for ; a < diff.Start; a, b = a+1, b+1 {
			keep(oldPlaces[a], nowPlaces[b])
		}
		a, b = diff.End, diff.ReplEnd
	}
	return edits
}

// group is edits with nothing but blank lines and comments between them.
type group struct {
	start, end   int
	mine, theirs []udiff.Edit
}

func gather(base string, mine, theirs []udiff.Edit) (groups []*group) {
	for len(mine)+len(theirs) > 0 {
		isMine := len(theirs) == 0 || len(mine) > 0 && mine[0].Start <= theirs[0].Start
		from := &theirs
		if isMine {
			from = &mine
		}
		edit := (*from)[0]
		*from = (*from)[1:]
		if last := len(groups) - 1; last < 0 || edit.Start > groups[last].end && len(indents(base[groups[last].end:edit.Start])) > 0 {
			groups = append(groups, &group{start: edit.Start})
		}
		latest := groups[len(groups)-1]
		if latest.end = max(latest.end, edit.End); isMine {
			latest.mine = append(latest.mine, edit)
		} else {
			latest.theirs = append(latest.theirs, edit)
		}
	}
	return groups
}

// indents returns how deep each line is that says something. An item of a list is deeper than a key in its column.
func indents(text string) (depths []int) {
	for _, line := range strings.Split(text, "\n") {
		said := strings.TrimLeft(line, " \t")
		if depth := 2 * (len(line) - len(said)); strings.HasPrefix(said, "-") {
			depths = append(depths, depth+1)
		} else if said != "" && said[0] != '#' {
			depths = append(depths, depth)
		}
	}
	return depths
}

func (g *group) text(base string, edits []udiff.Edit) string {
	var text strings.Builder
	done := g.start
	for _, edit := range edits {
		text.WriteString(base[done:edit.Start] + edit.New)
		done = edit.End
	}
	return text.String() + base[done:g.end]
}

// join is stricter than the library alone, since in YAML a line belongs to whatever shallower line is above it.
func (g *group) join(base string) ([]udiff.Edit, bool) {
	first, second := g.mine, g.theirs
	for _, mine := range g.mine {
		for _, theirs := range g.theirs {
			switch {
			case mine == theirs || follows(base, mine, theirs):
			case !follows(base, theirs, mine):
				return nil, false
			case mine.Start == theirs.End && mine.End == theirs.Start: // Both insert here, and theirs goes first.
				first, second = g.theirs, g.mine
			}
		}
	}
	return udiff.Merge(first, second)
}

// follows reports whether one edit can come after another, with no line changing its owner or coming twice.
func follows(base string, earlier, later udiff.Edit) bool {
	if earlier.End > later.Start {
		return false
	}
	added := strings.Split(earlier.New, "\n")
	if slices.ContainsFunc(strings.Split(later.New, "\n"), func(line string) bool {
		return earlier.Start == later.End && strings.TrimSpace(line) != "" && slices.Contains(added, line)
	}) {
		return false
	}
	above := indents(base[earlier.Start:earlier.End] + earlier.New)
	return !slices.ContainsFunc([]string{base[later.Start:later.End], later.New}, func(text string) bool {
		below := indents(text)
		return len(above) > 0 && len(below) > 0 && below[0] > slices.Min(above)
	})
}

// field matches a bracket, a comma, or all that lies between two. A list of plain values is one.
var field = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|\[[^\[\]{}]*\]|[^,{}\[\]])+|.`)

// narrow joins changes to different lines of a conflict, and to different fields of one line in braces. It settles the rest.
func narrow(conflict Conflict, settle func(Conflict) string) string {
	base, mine, theirs := strings.SplitAfter(conflict.Base, "\n"), strings.SplitAfter(conflict.Mine, "\n"), strings.SplitAfter(conflict.Theirs, "\n")
	sameEntry := func(a, b string) bool { return opening(a) == opening(b) }
	if conflict.Mine == conflict.Theirs {
		return conflict.Mine
	} else if !slices.EqualFunc(base, mine, sameEntry) || !slices.EqualFunc(base, theirs, sameEntry) {
		return settle(conflict)
	}
	var text strings.Builder
	for index, line := range base {
		joined, fits := joinFields(line, mine[index], theirs[index])
		if !fits {
			joined = settle(Conflict{Line: conflict.Line + index, Base: line, Mine: mine[index], Theirs: theirs[index]})
		}
		text.WriteString(joined)
	}
	return text.String()
}

// opening returns a line up to its first key, or in braces up to the end of its first field, which names an item.
func opening(line string) string {
	end := ":"
	if strings.HasPrefix(strings.TrimLeft(line, " \t-"), "{") {
		end = ","
	}
	start, _, _ := strings.Cut(line, end)
	return start
}

func joinFields(base, mine, theirs string) (string, bool) {
	fields := func(line string) []string {
		if !strings.Contains(base, "{") {
			return []string{line}
		}
		return field.FindAllString(line, -1)
	}
	own, other := differences(fields(base), fields(mine)), differences(fields(base), fields(theirs))
	for _, a := range own {
		if slices.ContainsFunc(other, func(b udiff.Edit) bool { return a != b && a.Start < b.End && b.Start < a.End }) {
			return "", false
		}
	}
	edits, fits := udiff.Merge(own, other)
	joined, err := udiff.Apply(base, edits)
	return joined, fits && err == nil
}
