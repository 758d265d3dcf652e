package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// figures collects fields under the names that a file and --set give them.
type figures []string

func (f figures) String() string { return strings.Join(f, ", ") }

func add[T comparable](f *figures, name string, value T) {
	if value != *new(T) {
		*f = append(*f, fmt.Sprint(name, " ", value))
	}
}

func skills(table *terminal.Table, stock *content.Set) error {
	all := stock.Scenario().Skills
	for _, id := range slices.SortedFunc(maps.Keys(all), func(a, b string) int {
		return cmp.Or(cmp.Compare(all[a].Action, all[b].Action), cmp.Compare(a, b))
	}) {
		table.Row(id, string(all[id].Action), skillFigures(all[id]).String())
	}
	return nil
}

func skillFigures(skill content.Skill) figures {
	var f figures
	add(&f, "damage", skill.Damage)
	add(&f, "hit", skill.Hit)
	add(&f, "healing", skill.Healing)
	add(&f, "defense", skill.Defense)
	add(&f, "steps", skill.Steps)
	add(&f, "recover", skill.Recover)
	add(&f, "distance", skill.Distance)
	add(&f, "range", skill.Range)
	if len(skill.Reach) > 0 {
		add(&f, "reach", skill.Reach[0]+"-"+skill.Reach[len(skill.Reach)-1])
	}
	add(&f, "tick_cost", skill.TickCost)
	add(&f, "time", skill.Time)
	add(&f, "stamina", skill.Stamina)
	add(&f, "cooldown", skill.Cooldown)
	add(&f, "homing", skill.Homing)
	add(&f, "line_of_sight", skill.LineOfSight)
	return f
}

func conditions(table *terminal.Table, stock *content.Set) error {
	all := stock.Scenario().Conditions
	for _, id := range slices.Sorted(maps.Keys(all)) {
		condition := all[id]
		var effects figures
		add(&effects, "to_hit", condition.ToHit)
		add(&effects, "to_hit", condition.ToHitFormula)
		add(&effects, "exposed", condition.Exposed)
		add(&effects, "exposed", condition.ExposedFormula)
		add(&effects, "damage_mult", condition.DamageMult)
		add(&effects, "guard_mult", condition.GuardMult)
		add(&effects, "guard_mult", condition.GuardMultFormula)
		table.Row(id, cause(condition.When), effects.String())
	}
	return nil
}

func cause(when *content.When) string {
	if when == nil {
		return "applied by a skill"
	}
	measure := string(when.Measure)
	if when.Measure == components.MeasurePressure || when.Measure == components.MeasureControl {
		measure = "opponent's " + measure
	}
	var bounds figures
	add(&bounds, "above", when.Above)
	add(&bounds, "below", when.Below)
	return measure + " " + bounds.String()
}
