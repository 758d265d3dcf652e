package sim

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// Evaluation is what a formula comes to as the battle stands, and the values that it reads.
type Evaluation struct {
	// It is a field of a slot or of its skill, or else of a condition.
	Slot      components.SlotID      `json:"slot,omitempty"`
	Condition string                 `json:"condition,omitempty"`
	Field     string                 `json:"field"` // as a file has it
	Formula   content.Formula        `json:"formula"`
	Other     components.CharacterID `json:"other,omitempty"` // if it is read against someone
	Result    Bounds                 `json:"result"`
	IsTest    bool                   `json:"is_test,omitempty"`
	Values    []Reading              `json:"values"`
}

// FormulasOf evaluates the formulas of a living character's slots and their skills, and then the when, if and
// hp_per_tick of its conditions. One that reads a target is given for the candidate that [Battle.Explain] names,
// and left out if there is none. It changes nothing, and gives no roll away.
func (b *Battle) FormulasOf(id components.CharacterID) []Evaluation {
	explanation, err := b.Explain(id)
	if err != nil {
		return nil
	}
	world, row := b.world, b.world.Row(id)
	var found []Evaluation
	add := func(scope evaluate.Scope, about Evaluation, field string, number rules.Number) {
		if number.Formula == nil {
			return
		}
		about.Field, about.Formula, about.IsTest = field, content.Formula(number.Formula.Text), field == "if" || field == "where" || field == "when"
		about.Other, about.Values = world.ID(scope.Other), readings(&scope, number)
		scope.Luck = evaluate.Lowest
		about.Result.Low = scope.Value(number)
		scope.Luck = evaluate.Highest
		about.Result.High = scope.Value(number)
		found = append(found, about)
	}
	for place, slot := range world.List(row).Slots {
		verdict, skill := explanation.Slots[place], slot.Skill
		scope, about := evaluate.Scope{World: world, Self: row, Other: ecs.None, Skill: skill}, Evaluation{Slot: verdict.Slot}
		add(scope, about, "if", slot.If)
		add(scope, about, "range", skill.Formulas.Range)
		add(scope, about, "distance", skill.Formulas.Distance)
		add(scope, about, "tick_cost", skill.Formulas.TickCost)
		add(scope, about, "cooldown", skill.Formulas.Cooldown)
		if scope.Other = world.Row(verdict.Candidate); scope.Other == ecs.None || verdict.Reason == TriggerFailed {
			continue
		}
		if shared := slot.Filter.Shared; shared != nil {
			add(scope, about, "where", shared.Where)
			add(scope, about, "prefer", shared.Prefer)
		}
		add(scope, about, "hit", skill.Hit)
		add(scope, about, "damage", skill.Damage)
		add(scope, about, "healing", skill.Healing)
	}
	for number := range world.Book.Conditions {
		condition := &world.Book.Conditions[number]
		scope, about := evaluate.Of(world, row), Evaluation{Condition: condition.ID}
		scope.Held = evaluate.Active{Condition: condition, Stacks: evaluate.Stacks(world, row, condition.Number)}
		if hold := world.HoldOn(row, condition.Number); hold != nil {
			scope.Held.Applier = components.CharacterID(hold.Applier)
		}
		if add(scope, about, "when", condition.WhenFormula); scope.Held.Stacks > 0 {
			add(scope, about, "if", condition.If)
			add(scope, about, "hp_per_tick", condition.HPPerTick)
		}
	}
	return found
}

// ForkWithLuck is [Battle.Fork], but that the copy takes its coming draws from another seed. Stepping
// it shows what could happen, without giving away what will.
func (b *Battle) ForkWithLuck(seed uint64) (*Battle, error) {
	fork, err := b.Fork()
	if err == nil {
		fork.world.Seed = seed
	}
	return fork, err
}
