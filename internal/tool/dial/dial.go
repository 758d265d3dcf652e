// Package dial changes numbers in content that is already compiled, which takes microseconds where loading takes milliseconds.
//
// It serves only numbers from which compiling derives nothing else, and checks that. For any other, the caller loads the content again.
package dial

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules"
)

// Span is a path of an override, and the least and the greatest value that it will be given.
type Span struct {
	Path      string
	Low, High components.Fixed
}

// Panel has a dial for each of some paths.
type Panel struct {
	lowest content.Scenario
	cells  [][]int // for each path, the places among a book's cells that it sets
}

// fields are the keys that have a dial, by section.
var fields = map[string][]string{
	"skills":     {"damage", "healing", "hit", "defense", "stamina"},
	"archetypes": traits, "characters": traits, "armies": traits,
}

var traits = []string{"hp", "max_hp", "stamina", "max_stamina", "stamina_regen", "stats"}

func hasDial(path string) bool {
	parts := strings.Split(path, ".")
	if len(parts) < 3 {
		return false
	}
	field := spelling.Keyword(parts[2])
	return slices.Contains(fields[spelling.Keyword(parts[0])], field) && (field == "stats") == (len(parts) == 4) && len(parts) <= 4
}

// Find returns a panel for some paths, or nil if one of them has no dial.
//
// Names, spellings and extends decide what a path sets. So it loads each at both its ends, and sees what moves.
func Find(load func(...content.Option) (*content.Set, error), spans []Span) *Panel {
	if slices.ContainsFunc(spans, func(span Span) bool { return !hasDial(span.Path) }) {
		return nil
	}
	compile := func(raised int) *rules.Book {
		options := make([]content.Option, len(spans))
		for index, span := range spans {
			if options[index] = content.Override(span.Path, span.Low.String()); index == raised {
				options[index] = content.Override(span.Path, span.High.String())
			}
		}
		set, err := load(options...)
		if err == nil { // A copy, since its book will be changed.
			set, err = content.Build(set.Scenario())
		}
		if err != nil {
			return nil
		}
		book, _ := rules.Of(set) // The caller meets any error itself, when it loads.
		return book
	}
	low := compile(-1)
	if low == nil {
		return nil
	}
	panel, before := &Panel{lowest: low.Set.Scenario(), cells: make([][]int, len(spans))}, cellsOf(low)
	for index, span := range spans {
		high := compile(index)
		if high == nil {
			return nil
		}
		for place, after := range cellsOf(high) {
			if before[place].get() == span.Low && after.get() == span.High && span.Low != span.High {
				panel.cells[index] = append(panel.cells[index], place)
				after.set(span.Low)
			}
		}
		if high.Set = low.Set; !reflect.DeepEqual(low, high) { // Turned back, it must differ in nothing else.
			return nil
		}
	}
	return panel
}

// Copy is content of one worker's own, whose dials it may turn between battles.
type Copy struct {
	// Set plays by the dials, but its Scenario and Fingerprint don't show them.
	Set   *content.Set
	Book  *rules.Book
	cells [][]cell
}

// Copy compiles the content anew, as written or mirrored.
func (p *Panel) Copy(mirrored bool) (*Copy, error) {
	scenario := p.lowest
	scenario.Mirror = mirrored
	set, err := content.Build(scenario)
	if err != nil {
		return nil, err
	}
	book, err := rules.Of(set)
	if err != nil {
		return nil, err
	}
	copied, all := &Copy{Set: set, Book: book, cells: make([][]cell, len(p.cells))}, cellsOf(book)
	for index, places := range p.cells {
		for _, place := range places {
			copied.cells[index] = append(copied.cells[index], all[place])
		}
	}
	return copied, nil
}

// Turn gives each path a value that its field allows. A world that has played by other values must be told that cache.Numbers has changed.
func (c *Copy) Turn(values []components.Fixed) {
	for index, cells := range c.cells {
		for _, cell := range cells {
			cell.set(values[index])
		}
	}
}

// cell is one number of a book, in the units of content.
type cell struct {
	get func() components.Fixed
	set func(components.Fixed)
}

func cellAt[T components.Fixed | int32](number *T, unit components.Fixed) cell {
	return cell{
		get: func() components.Fixed { return components.Fixed(*number) * unit },
		set: func(value components.Fixed) { *number = T(value / unit) },
	}
}

// cellsOf lists a book's numbers, in an order that doesn't depend on their values.
func cellsOf(book *rules.Book) (cells []cell) {
	recruit := func(r *rules.Recruit) {
		cells = append(cells, cellAt(&r.Health.Current, components.One), cellAt(&r.Health.Maximum, components.One),
			cellAt(&r.Stamina.Current, 1), cellAt(&r.Stamina.Maximum, 1), cellAt(&r.Stamina.Regen, 1))
		for index := range r.Stats {
			cells = append(cells, cellAt(&r.Stats[index].Value, 1))
		}
	}
	summoned := func(effects []rules.Effect) {
		for index := range effects {
			if effects[index].Recruit != nil {
				recruit(effects[index].Recruit)
			}
		}
	}
	for index := range book.Skills {
		s := &book.Skills[index]
		cells = append(cells, cellAt(&s.Damage.Constant, 1), cellAt(&s.Healing.Constant, 1), cellAt(&s.Hit.Constant, 1), cellAt(&s.Defense, 1),
			cellAt(&s.Stamina, 1))
		summoned(s.Effects)
	}
	for _, reaction := range book.Reactions {
		summoned(reaction.Effects)
	}
	for index := range book.Characters {
		recruit(&book.Characters[index].Recruit)
	}
	for _, army := range book.Armies {
		for index := range army.Recruits {
			recruit(&army.Recruits[index])
		}
	}
	return cells
}
