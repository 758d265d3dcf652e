package matchup

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Summary is the statistics of a round robin.
type Summary struct {
	Archetypes []string  `json:"archetypes"`
	Distances  []int     `json:"distances"`
	Runs       int       `json:"runs"` // of each pairing at each distance
	Seed       uint64    `json:"seed"`
	Pairings   []Pairing `json:"pairings"` // those of the first table
	Complete   bool      `json:"complete"`
	Tables     []Table   `json:"tables"` // by point, then budget, then formation
	Flips      []Flip    `json:"flips"`
}

// Table is the round robin at one point, budget and formation.
type Table struct {
	Label     string    `json:"label"`
	Values    []string  `json:"values"` // of each axis
	Budget    int       `json:"budget,omitempty"`
	Formation Formation `json:"formation,omitempty"`
	Sizes     []int     `json:"sizes,omitempty"` // of each archetype's army
	Pairings  []Pairing `json:"pairings"`        // row by row

	Dominated   []Domination `json:"dominated"`
	Rings       [][]string   `json:"rings"`       // in each, one beats the next, and the last the first
	Equilibrium []float64    `json:"equilibrium"` // how often to choose each archetype, so that no choice has a margin against the mix

	archetypes []string
}

// Pairing is how one archetype did against another, over all distances and at each.
type Pairing struct {
	Archetype string `json:"archetype"`
	Opponent  string `json:"opponent"`
	Record
	ByDistance []Record `json:"by_distance"`
}

// Record is the results of some battles, for one of the two in them.
type Record struct {
	Runs      int               `json:"runs"`
	Wins      int               `json:"wins"`
	Losses    int               `json:"losses"`
	Draws     int               `json:"draws"`
	Timeouts  int               `json:"timeouts"`
	WinRate   interval.Estimate `json:"win_rate"`
	MeanTicks float64           `json:"mean_ticks"`
	// Margin is the share of its price that it has left standing, less the opponent's.
	Margin interval.Estimate `json:"margin"`
}

// At returns how the archetype of a row did against that of a column.
func (t *Table) At(row, column int) *Pairing { return &t.Pairings[row*len(t.archetypes)+column] }

// Summary works out the statistics.
func (r *Result) Summary() *Summary {
	plan := r.Plan
	summary := &Summary{Archetypes: plan.Archetypes, Distances: plan.Distances, Runs: plan.Runs, Seed: *plan.Seed, Complete: r.Complete()}
	for table := range plan.tables() {
		summary.Tables = append(summary.Tables, r.table(table))
	}
	summary.Pairings, summary.Flips = summary.Tables[0].Pairings, plan.flips(summary.Tables)
	return summary
}

func (r *Result) table(number int) Table {
	plan, at := r.Plan, r.Plan.setting(number)
	table := Table{
		Label: plan.label(at), Values: plan.grid().Values(at.point), Budget: at.budget, Formation: at.formation,
		Pairings: make([]Pairing, len(plan.Archetypes)*len(plan.Archetypes)), archetypes: plan.Archetypes,
	}
	for place := 0; at.budget > 0 && place < len(plan.Archetypes); place++ {
		table.Sizes = append(table.Sizes, at.budget/r.Points[at.point].Prices[place])
	}
	for index := number * plan.boutsPerTable(); index < (number+1)*plan.boutsPerTable(); index += 2 * len(plan.Distances) {
		own, others := make([]Counts, len(plan.Distances)), make([]Counts, len(plan.Distances))
		for distance := range own {
			own[distance] = r.Counts[index+2*distance]
			own[distance].add(r.Counts[index+2*distance+1].reversed())
			others[distance] = own[distance].reversed()
		}
		b := plan.bout(index)
		*table.At(b.column, b.row) = pool(plan.Archetypes[b.column], plan.Archetypes[b.row], others)
		*table.At(b.row, b.column) = pool(plan.Archetypes[b.row], plan.Archetypes[b.column], own)
	}
	table.analyse()
	return table
}

// label names a table by what is given of its setting. It is empty for a plain round robin.
func (p Plan) label(at setting) string {
	var parts []string
	if len(p.Axes) > 0 {
		parts = append(parts, p.grid().Label(at.point))
	}
	if at.budget > 0 {
		parts = append(parts, fmt.Sprint("budget ", at.budget))
	}
	if at.formation != "" {
		parts = append(parts, at.formation.String())
	}
	return strings.Join(parts, ", ")
}

func pool(archetype, opponent string, byDistance []Counts) Pairing {
	var all Counts
	pairing := Pairing{Archetype: archetype, Opponent: opponent}
	for _, counts := range byDistance {
		all.add(counts)
		pairing.ByDistance = append(pairing.ByDistance, counts.record())
	}
	pairing.Record = all.record()
	return pairing
}

func (c Counts) record() Record {
	record := Record{
		Runs: c.Runs, Wins: c.Wins, Losses: c.Losses, Draws: c.Runs - c.Wins - c.Losses - c.Timeouts, Timeouts: c.Timeouts,
		WinRate: trial.Level().Rate(c.Wins, c.Runs), MeanTicks: interval.Ratio(c.Ticks, c.Runs), Margin: trial.Level().Mean(c.Left, c.Runs, int64(components.One)),
	}
	if !c.Chance && c.Runs > 0 {
		record.WinRate, record.Margin = record.WinRate.Exact(), record.Margin.Exact()
	}
	return record
}
