package matchup

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Domination is an archetype that there is no reason to choose.
type Domination struct {
	Archetype string   `json:"archetype"`
	By        []string `json:"by"` // each beats it, and does no worse against anyone else
}

// Flip is a pairing whose winner changes with the budget alone, or with the formation alone.
type Flip struct {
	Archetype string   `json:"archetype"`
	Opponent  string   `json:"opponent"`
	With      string   `json:"with"`  // "budget" or "formation"
	Where     string   `json:"where"` // what stays the same
	Wins      []string `json:"wins"`  // the budgets or formations at which the archetype does
	Loses     []string `json:"loses"`
}

// Beats reports whether the margin's interval is all above zero.
func (r Record) Beats() bool { return r.Margin.Value > 0 && r.Margin.Differs(0) }

func (t *Table) analyse() {
	count := len(t.archetypes)
	beats := func(winner, loser int) bool { return winner != loser && t.At(winner, loser).Beats() }
	t.Dominated, t.Rings, t.Equilibrium = []Domination{}, [][]string{}, t.equilibrium()
	for weak, name := range t.archetypes {
		found := Domination{Archetype: name}
		for strong := range count {
			if beats(strong, weak) && !t.everDoesBetter(weak, strong) {
				found.By = append(found.By, t.archetypes[strong])
			}
		}
		if found.By != nil {
			t.Dominated = append(t.Dominated, found)
		}
	}
	for _, ring := range trial.Rings(count, beats) {
		names := make([]string, len(ring))
		for index, member := range ring {
			names[index] = t.archetypes[member]
		}
		t.Rings = append(t.Rings, names)
	}
}

// everDoesBetter reports whether there is a third archetype against which one does clearly better than another.
func (t *Table) everDoesBetter(one, other int) bool {
	for third := range t.archetypes {
		own, others := t.At(one, third).Margin, t.At(other, third).Margin
		if third != one && third != other && interval.Round(own.Value-others.Value-math.Hypot(own.Margin(), others.Margin())) > 0 {
			return true
		}
	}
	return false
}

// equilibrium solves the game in which two players each choose an archetype, and are paid the margin.
// With 2 added to every payoff, the mix is the largest y with payoffs × y ≤ 1, scaled to a sum of 1.
func (t *Table) equilibrium() []float64 {
	count := len(t.archetypes)
	constraints, costs, bounds, slacks := mat.NewDense(count, 2*count, nil), make([]float64, 2*count), make([]float64, count), make([]int, count)
	for row := range count {
		for column := range count {
			constraints.Set(row, column, 2+t.At(row, column).Margin.Value)
		}
		constraints.Set(row, row, 2)
		constraints.Set(row, count+row, 1)
		// Bounds that differ in a far place keep the simplex from cycling among equal archetypes.
		costs[row], bounds[row], slacks[row] = -1, 1+float64(row)*1e-9, count+row
	}
	least, solution, err := lp.Simplex(costs, constraints, bounds, 1e-10, slacks)
	if err != nil {
		return nil
	}
	mix := solution[:count]
	for index, share := range mix {
		mix[index] = interval.Round(math.Round(share/-least*1e4) / 1e4)
	}
	return mix
}

// flips compares the tables that differ only in their budget, and then those that differ only in their formation.
func (p Plan) flips(tables []Table) []Flip {
	flips := []Flip{}
	for _, with := range []string{"budget", "formation"} {
		var groups []setting
		members := map[setting][]*Table{}
		for number := range tables {
			group := p.setting(number)
			if with == "budget" {
				group.budget = 0
			} else {
				group.formation = ""
			}
			if members[group] = append(members[group], &tables[number]); len(members[group]) == 2 {
				groups = append(groups, group)
			}
		}
		for row, archetype := range p.Archetypes {
			for column := row + 1; column < len(p.Archetypes); column++ {
				for _, group := range groups {
					flip := Flip{Archetype: archetype, Opponent: p.Archetypes[column], With: with, Where: p.label(group)}
					flips = append(flips, flip.among(members[group], row, column))
				}
			}
		}
	}
	return slices.DeleteFunc(flips, func(flip Flip) bool { return flip.Wins == nil || flip.Loses == nil })
}

func (f Flip) among(tables []*Table, row, column int) Flip {
	for _, table := range tables {
		name := table.Formation.String()
		if f.With == "budget" {
			name = strconv.Itoa(table.Budget)
		}
		if table.At(row, column).Beats() {
			f.Wins = append(f.Wins, name)
		} else if table.At(column, row).Beats() {
			f.Loses = append(f.Loses, name)
		}
	}
	return f
}
