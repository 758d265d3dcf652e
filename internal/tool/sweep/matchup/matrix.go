package matchup

import (
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// Matrix is the result of a round robin.
type Matrix struct {
	Kind       string    `json:"kind"`
	Format     int       `json:"format"`
	Archetypes []string  `json:"archetypes"`
	Distances  []int     `json:"distances"`
	Runs       int       `json:"runs"` // of each pairing at each distance
	Seed       uint64    `json:"seed"`
	Pairings   []Pairing `json:"pairings"` // row by row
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

	ticks  int64
	chance bool // whether any of the battles has chance in it
}

func newMatrix(plan Plan) *Matrix {
	return &Matrix{
		Kind: "fray-matchups", Format: 1, Archetypes: plan.Archetypes, Distances: plan.Distances, Runs: plan.Runs, Seed: *plan.Seed,
		Pairings: make([]Pairing, len(plan.Archetypes)*len(plan.Archetypes)),
	}
}

// At returns how the archetype of a row did against that of a column.
func (m *Matrix) At(row, column int) *Pairing { return &m.Pairings[row*len(m.Archetypes)+column] }

// enter fills in both cells of a pairing, from the same battles.
func (m *Matrix) enter(row, column int, records []Record) {
	reversed := make([]Record, len(records))
	for index, record := range records {
		record.Wins, record.Losses = record.Losses, record.Wins
		reversed[index].add(record)
	}
	*m.At(column, row) = pool(m.Archetypes[column], m.Archetypes[row], reversed)
	*m.At(row, column) = pool(m.Archetypes[row], m.Archetypes[column], records)
}

func pool(archetype, opponent string, records []Record) Pairing {
	pairing := Pairing{Archetype: archetype, Opponent: opponent, ByDistance: records}
	for _, record := range records {
		pairing.add(record)
	}
	return pairing
}

func recordOf(result *sweep.Result, side int) Record {
	point := result.Summary().Points[0]
	record := Record{
		Runs: result.Done, Wins: point.Sides[side].Wins, Losses: point.Sides[side].Losses,
		Draws: point.Draws, Timeouts: point.Timeouts, chance: !point.NoChance,
	}
	for _, ending := range result.Points[0].Endings {
		record.ticks += int64(ending.Ticks) * int64(ending.Runs)
	}
	return record
}

// add pools other battles in, and brings the statistics up to date.
func (r *Record) add(other Record) {
	r.Runs += other.Runs
	r.Wins += other.Wins
	r.Losses += other.Losses
	r.Draws += other.Draws
	r.Timeouts += other.Timeouts
	r.ticks += other.ticks
	r.chance = r.chance || other.chance
	r.MeanTicks, r.WinRate = interval.Ratio(r.ticks, r.Runs), interval.WithRisk(0.05).Rate(r.Wins, r.Runs)
	if !r.chance {
		r.WinRate = r.WinRate.Exact()
	}
}
