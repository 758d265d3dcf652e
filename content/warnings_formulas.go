package content

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/formula"
)

// formulas judges those of the definitions. The formulas of a slot are judged with its list.
func (a *adviser) formulas() {
	for _, id := range sortedIDs(a.scenario.Resources) {
		resource, path := a.scenario.Resources[id], []string{"resources", id}
		a.fields(path, resource.formulas())
		if most, isConstant := resource.Max.constant(); isConstant && optional.Or(resource.Start, 0) > most {
			a.warnAt(below(path, "start"), fmt.Sprintf("%v is above max, so it opens at %v", *resource.Start, most))
		}
	}
	for _, id := range sortedIDs(a.scenario.Skills) {
		skill, path := a.scenario.Skills[id], []string{"skills", id}
		a.fields(path, append(skill.formulas(), skill.Settings.formulas()...))
		a.effectFormulas(path, skill.Effects, "")
	}
	for _, id := range sortedIDs(a.scenario.Conditions) {
		condition, path := a.scenario.Conditions[id], []string{"conditions", id}
		stock := a.scenario.stock().values.Conditions[id]
		a.fields(path, slices.DeleteFunc(condition.formulas(), func(own formulaField) bool { // The user can't mend the stock's.
			return slices.ContainsFunc(stock.formulas(), func(its formulaField) bool { return *its.text == *own.text })
		}))
		for index, reaction := range condition.Reactions {
			inner := below(path, "reactions", strconv.Itoa(index))
			a.fields(inner, reaction.formulas())
			a.effectFormulas(inner, reaction.Effects, reaction.Event)
		}
	}
}

func (a *adviser) effectFormulas(owner []string, effects []Effect, event components.Occurrence) {
	for index, effect := range effects {
		path := below(owner, "effects", strconv.Itoa(index))
		a.fields(path, effect.formulas(event))
		for _, id := range sortedIDs(effect.Gain) {
			a.fields(below(path, "gain"), []formulaField{{key: id, text: Ref(effect.Gain[id])}})
		}
	}
}

func (a *adviser) fields(owner []string, fields []formulaField) {
	for _, field := range fields {
		if cause := a.formulaFault(*field.text); cause != "" {
			a.warnAt(below(owner, field.key), cause)
		}
	}
}

// formulaFault returns the first thing in a formula that is surely a slip, or "".
func (a *adviser) formulaFault(text Formula) string {
	for node := range formula.Tree(text, a.names).Nodes() {
		if amount, share := node.ComparedWithPercentage(); amount != nil && amount.Op == formula.Resource {
			if most, isConstant := a.scenario.Resources[amount.ID].Max.constant(); isConstant && most > components.One {
				return fmt.Sprintf("%.40s is just %v, and %.40s goes up to %v; did you mean %[4]v * %.40[1]s?", share.Text, share.Value, amount.Text, most)
			}
		}
		switch op := node.Op; {
		case op == formula.Angle && !a.scenario.Rules.Facing:
			return "angle is always 0 without rules.facing: true"
		case !a.placed || node.ID == "":
		case op == formula.SkillTagged && !has(a.skillTags, node.ID):
			return noneTagged("no skill has", node.ID, a.skillTags)
		case (op == formula.Tagged || op == formula.Allies || op == formula.Enemies) && !has(a.tags, node.ID):
			return noneTagged("nobody has", node.ID, a.tags)
		}
	}
	return ""
}
