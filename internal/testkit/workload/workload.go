// Package workload generates the battles that bench/ measures. Each comes in any size, laid out so
// that what one agent does stays the same as the battle grows.
package workload

import (
	"fmt"
	"math"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Workload is a battle of any size, and the ticks of it that are measured.
type Workload struct {
	Name   string
	LeadIn int // ticks played before the measured ones
	Ticks  int
	// scenario lays out about this many agents: exactly, where the shape allows.
	scenario func(agents int) (content.Scenario, error)
}

// Build returns the content of the workload at one size.
func (w Workload) Build(agents int) (*content.Set, error) {
	scenario, err := w.scenario(agents)
	if err != nil {
		return nil, fmt.Errorf("laying out %s with %d agents: %w", w.Name, agents, err)
	}
	set, err := content.Build(scenario)
	if err != nil {
		return nil, fmt.Errorf("building %s with %d agents: %w", w.Name, agents, err)
	}
	return set, nil
}

// Main returns the two workloads that are measured at every size.
func Main() []Workload { return []Workload{Lines(), Melee()} }

// generated makes a workload of a layout that can't fail.
func generated(name string, leadIn, ticks int, layout func(agents int) content.Scenario) Workload {
	scenario := func(agents int) (content.Scenario, error) { return layout(agents), nil }
	return Workload{Name: name, LeadIn: leadIn, Ticks: ticks, scenario: scenario}
}

func skirmishers() []string { return []string{"brawler", "brawler", "lancer", "archer", "medic"} }

func duellists() []string { return []string{"swordsman", "spearman", "cutthroat"} }

// portion returns the size of one of several parts that are as equal as can be.
func portion(total, parts, index int) int { return (total + parts - 1 - index) / parts }

// radiusFor returns the radius of the disc that so many agents fill most nearly to a density.
// A disc of radius n has 3n(n+1)+1 hexes.
func radiusFor(agents int, density float64) int {
	hexes := float64(agents) / density
	return int(math.Round(math.Sqrt((hexes-1)/3+0.25) - 0.5))
}

// onPage returns the hex that is some columns east of the centre, on the page, in row r.
func onPage(column, r int) hex.Hex { return hex.At(column-r>>1, r) }
