package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// assessor works out the chance and the damage of one blow at a time.
type assessor struct {
	world      *ecs.World
	own, other []evaluate.Active // the conditions of the source and of the target
	skill      *rules.Skill
	name       string // of an effect's skill or condition
	key        draw.Key
	luck       evaluate.Luck
	notes      *ledger // or nil
	readings   []evaluate.Reading
}

// begin finds the conditions that are active on both sides. It is given their footwork, since a preview
// asks about cards that haven't been played.
func (a *assessor) begin(b *blow, list *blowList, skill *rules.Skill, key draw.Key, ownFootwork, otherFootwork uint8) {
	world, held := a.world, a.world.Conditions[b.target].Holds.Len()
	a.skill, a.key, a.own, a.notes = skill, key, a.own[:0], nil
	if b.source != ecs.None {
		stance := evaluate.Stance{World: world, Row: b.source, Engagement: b.engagement, Footwork: ownFootwork}
		b.sourceMeasured, held = stance.Measured(), held+world.Conditions[b.source].Holds.Len()
		a.own = evaluate.AppendActive(a.own, stance, b.sourceMeasured)
	}
	stance := evaluate.Stance{World: world, Row: b.target, Engagement: b.engagement, Footwork: otherFootwork}
	b.targetMeasured = stance.Measured()
	a.other = evaluate.AppendActive(a.other[:0], stance, b.targetMeasured)
	noted := world.Log.Wanted&accountable != 0 && (held > 0 || world.Book.BlowFormulas || len(world.Book.Unmasked) > 0)
	if list != nil && !list.unaccounted && (noted || list.records) {
		a.notes, b.terms = &list.terms, int32(len(list.terms))+1
	}
}

// beginEffect is begin for an effect's damage, on which the doer's conditions have no say.
func (a *assessor) beginEffect(b *blow, list *blowList, from *origin, luck evaluate.Luck, targetFootwork uint8) {
	a.begin(b, list, from.skill, from.key, 0, targetFootwork)
	a.own, a.luck, b.chance = a.own[:0], luck, int32(components.One)
	if from.skill != nil {
		a.name = from.skill.ID
	} else {
		a.name = from.condition.ID
	}
}

// value reads a field of the skill, or of one side's condition.
func (a *assessor) value(number rules.Number, held *evaluate.Active, self, other int32) components.Fixed {
	if number.Formula == nil {
		return number.Constant
	}
	scope := a.scope(held, self, other)
	return a.read(number, &scope)
}

func (a *assessor) scope(held *evaluate.Active, self, other int32) evaluate.Scope {
	scope := evaluate.Scope{World: a.world, Self: self, Other: other, Skill: a.skill, Key: a.key, Luck: a.luck}
	if held != nil {
		scope.Held = *held
	}
	return scope
}

// read also notes the values that a formula names, if an account could be asked for.
func (a *assessor) read(number rules.Number, scope *evaluate.Scope) components.Fixed {
	if a.notes != nil && number.Formula != nil && (a.luck != evaluate.Drawn || a.world.Log.Wanted&accountable != 0) {
		a.readings = scope.AppendReadings(a.readings[:0], number)
		a.notes.noteReadings(a.readings)
	}
	return scope.Value(number)
}

func (a *assessor) assessChance(b *blow) {
	book, notes := a.world.Book, a.notes
	chance := a.value(a.skill.Hit, nil, b.source, b.target)
	notes.note(Term{Kind: BaseTerm, Name: a.skill.ID, Holder: b.source, Value: chance, Formula: a.skill.Hit.Formula})
	b.chance = int32(components.One)
	if !a.skill.Rolls {
		return
	}
	chance += components.Fixed(b.toHit)
	for index := range a.own {
		chance += a.shift(a.own[index].ToHit, &a.own[index], b.source, b.target)
	}
	for index := range a.other {
		chance += a.shift(a.other[index].Exposed, &a.other[index], b.target, b.source)
	}
	if b.guard >= 0 {
		chance -= a.guarding(&book.Skills[b.guard], b)
	}
	notes.add(RuleTerm, "min_hit", ecs.None, max(book.MinHit-chance, 0))
	notes.add(RuleTerm, "max_hit", ecs.None, min(book.MaxHit-chance, 0))
	b.chance = int32(min(max(chance, book.MinHit), book.MaxHit))
}

func (a *assessor) shift(number rules.Number, held *evaluate.Active, holder, other int32) components.Fixed {
	value := a.value(number, held, holder, other) * components.Fixed(held.Stacks)
	if a.notes != nil && !number.Is(0) {
		a.notes.note(conditionTerm(held, holder, number, value))
	}
	return value
}

// guarding returns a guard's defense. Each condition's term is the difference that it makes, so that the terms add up.
func (a *assessor) guarding(guard *rules.Skill, b *blow) components.Fixed {
	defense, multiplier := guard.Defense, components.One
	a.notes.add(GuardTerm, guard.ID, b.target, -defense)
	a.luck = -a.luck // A better guard is a lower chance.
	for index := range a.other {
		held, before := &a.other[index], defense
		multiplier = rules.Stacked(multiplier, a.value(held.GuardMult, held, b.target, b.source), held.Stacks)
		defense = guard.Defense.Mul(multiplier)
		if a.notes != nil && (defense != before || held.GuardMult.Formula != nil) {
			a.notes.note(conditionTerm(held, b.target, held.GuardMult, before-defense))
		}
	}
	a.luck = -a.luck
	return defense
}

func (a *assessor) assessDamage(b *blow) {
	a.name = a.skill.ID
	if a.skill.Damage.Formula == nil {
		a.assessEffect(b, a.skill.Damage, nil)
		return
	}
	scope := a.scope(nil, b.source, b.target)
	a.assessEffect(b, a.skill.Damage, &scope)
}

// assessEffect takes some damage through the conditions of both sides. A constant needs no scope.
func (a *assessor) assessEffect(b *blow, base rules.Number, scope *evaluate.Scope) {
	damage := a.multiplied(b, base, scope)
	if a.luck != evaluate.Drawn {
		damage = a.boundOfReplaced(b, base, scope, damage)
	}
	for index := 0; a.luck == evaluate.Drawn && index < len(a.other); index++ {
		if held := &a.other[index]; held.DamageTaken != nil {
			damage = a.replaced(b, held, damage, nil)
		}
	}
	b.damage = int32(rules.Whole(damage))
	a.notes.note(Term{Kind: lastTerm})
}

func (a *assessor) replaced(b *blow, held *evaluate.Active, damage components.Fixed, unsure *evaluate.Unsure) components.Fixed {
	scope := a.scope(held, b.target, b.source)
	scope.Amount, scope.Unsure = damage, unsure
	damage = a.read(*held.DamageTaken, &scope)
	a.notes.note(Term{Kind: ReplacementTerm, Name: held.ID, Holder: b.target, Value: damage, Formula: held.DamageTaken.Formula, ofDamage: true})
	return damage
}

func (a *assessor) multiplied(b *blow, base rules.Number, scope *evaluate.Scope) components.Fixed {
	damage := base.Constant
	if base.Formula != nil {
		damage = a.read(base, scope)
	}
	a.notes.note(Term{Kind: BaseTerm, Name: a.name, Holder: b.source, Value: damage, Formula: base.Formula, ofDamage: true})
	multiplier := components.Fixed(b.multiplier)
	for index := range a.own {
		multiplier = a.multiply(multiplier, a.own[index].DamageMult, &a.own[index], b.source, b.target)
	}
	for index := range a.other {
		multiplier = a.multiply(multiplier, a.other[index].DamageTakenMult, &a.other[index], b.target, b.source)
	}
	return damage.Mul(multiplier)
}

func (a *assessor) multiply(product components.Fixed, number rules.Number, held *evaluate.Active, holder, other int32) components.Fixed {
	if number.Is(components.One) {
		return product
	}
	factor := a.value(number, held, holder, other)
	if a.notes != nil {
		term := conditionTerm(held, holder, number, factor)
		term.ofDamage = true
		a.notes.note(term)
	}
	return rules.Stacked(product, factor, held.Stacks)
}

func conditionTerm(held *evaluate.Active, holder int32, number rules.Number, value components.Fixed) Term {
	return Term{Kind: ConditionTerm, Name: held.ID, Holder: holder, Value: value, Formula: number.Formula, Stacks: uint16(held.Stacks)}
}
