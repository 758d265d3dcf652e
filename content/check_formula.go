package content

import (
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

const (
	noOther       = "there is no other party"
	noSource      = "source is who applied a stored condition, so only a condition's formulas have it"
	noAmount      = "only damage_taken, effects and reactions have an amount"
	noRoll        = "what decides a card, or whether a condition holds, can't roll"
	onlyCandidate = "where and prefer read only tick, and the candidate's values after other."
)

// The places where a formula can stand, but for effects and reactions.
var (
	ofBlow        = formula.Place{NoSource: noSource, NoAmount: noAmount}
	ofResource    = formula.Place{NoOther: noOther, NoSource: noSource, NoAmount: noAmount}
	inDecision    = formula.Place{NoOther: noOther + " until a target is chosen", NoSource: noSource, NoAmount: noAmount, NoRoll: noRoll}
	ofCandidate   = formula.Place{NoSelf: onlyCandidate, NoSource: noSource, NoAmount: noAmount, NoRoll: noRoll}
	ofModifier    = formula.Place{NoAmount: noAmount}
	ofDamageTaken = formula.Place{}
	ofPulse       = formula.Place{NoOther: noOther, NoAmount: noAmount}
	ofSuspension  = formula.Place{IsTest: true, NoOther: noOther, NoAmount: noAmount, NoRoll: noRoll}
	ofWhen        = formula.Place{IsTest: true, NoOther: noOther, NoSource: "nobody applies a condition that when gives", NoAmount: noAmount, NoRoll: noRoll}
)

func asTest(place formula.Place) formula.Place {
	place.IsTest = true
	return place
}

// ofEvent is the place of the formulas that see an event's other party. The event of a skill's effects is "".
func ofEvent(event components.Occurrence) formula.Place {
	var place formula.Place
	if event == "" {
		place.NoSource = noSource
	} else if !vocabulary.HasOther(event) {
		place.NoOther = "the event " + string(event) + " has no other party"
	}
	return place
}

// formulaField is one field of a definition that may hold a formula.
type formulaField struct {
	key   string
	text  *Formula
	place formula.Place
}

func (s *Skill) formulas() []formulaField {
	return []formulaField{
		{"tick_cost", &s.TickCostFormula, inDecision}, {"cooldown", &s.CooldownFormula, inDecision},
		{"range", &s.RangeFormula, inDecision}, {"distance", &s.DistanceFormula, inDecision},
		{"hit", &s.HitFormula, ofBlow}, {"damage", &s.DamageFormula, ofBlow}, {"healing", &s.HealingFormula, ofBlow},
	}
}

func (s *Settings) formulas() []formulaField {
	return []formulaField{{"if", &s.If, asTest(inDecision)}, {"where", &s.Where, asTest(ofCandidate)}, {"prefer", &s.Prefer, ofCandidate}}
}

func (r *Resource) formulas() []formulaField {
	return []formulaField{{"max", &r.Max, ofResource}, {"regen", &r.Regen, ofResource}}
}

func (c *Condition) formulas() []formulaField {
	return []formulaField{
		{"when", &c.WhenFormula, ofWhen}, {"if", &c.If, ofSuspension},
		{"to_hit", &c.ToHitFormula, ofModifier}, {"exposed", &c.ExposedFormula, ofModifier},
		{"damage_mult", &c.DamageMultFormula, ofModifier}, {"guard_mult", &c.GuardMultFormula, ofModifier},
		{"damage_taken_mult", &c.DamageTakenMultFormula, ofModifier}, {"damage_taken", &c.DamageTaken, ofDamageTaken},
		{"hp_per_tick", &c.HPPerTickFormula, ofPulse},
	}
}

func (r *Reaction) formulas() []formulaField {
	place := ofEvent(r.Event)
	return []formulaField{{"within", &r.Within, place}, {"if", &r.If, asTest(place)}, {"chance", &r.Chance, place}, {"cooldown", &r.Cooldown, place}}
}

// formulas lists those of an effect but for its gains, which stand where its damage does.
func (e *Effect) formulas(event components.Occurrence) []formulaField {
	group, each := ofEvent(event), e.place(event)
	return []formulaField{
		{"damage", &e.Damage, each}, {"heal", &e.Heal, each}, {"push", &e.Push, each}, {"ticks", &e.Ticks, each},
		{"stacks", &e.Stacks, each}, {"count", &e.Count, each}, {"if", &e.If, asTest(each)}, {"chance", &e.Chance, each},
		{"within", &e.Within, group}, {"most", &e.Most, group},
	}
}

// place is that of the formulas that are read for each recipient, who is then the other party.
func (e *Effect) place(event components.Occurrence) formula.Place {
	place := ofEvent(event)
	if e.To != "" && e.To != components.RecipientSelf {
		place.NoOther = ""
	}
	return place
}

func (c checker) formulas(fields []formulaField) {
	for _, field := range fields {
		c.formula(field.key, field.text, field.place)
	}
}

// formula checks one, if it is given, and puts it on one line.
func (c checker) formula(key string, text *Formula, place formula.Place) {
	if *text == "" || c.Spoiled(key) || c.SpoiledAt("stats") || c.SpoiledAt("resources") || c.SpoiledAt("conditions") || c.SpoiledAt("terrain") {
		return
	}
	if mistake := formula.Check(string(*text), c.names, place); mistake != nil {
		c.RefuseInside(key, mistake.Offset, mistake.Cause)
	} else {
		*text = Formula(strings.Join(strings.Fields(string(*text)), " "))
	}
}
