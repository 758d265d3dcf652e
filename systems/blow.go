package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// blow is one attack or charge on one target. It lasts until the next tick, for accounts.
type blow struct {
	card, source, target   int32 // a whiff has no target
	engagement, slot       int32
	own, other             int32  // where the timed cards of the source and of the target begin
	empowering, protecting uint16 // which of those can matter

	// The measured conditions of both sides. With nothing else in play, an account runs the sums again from them.
	sourceMeasured, targetMeasured uint32
	terms                          int32 // otherwise, 1 + where its terms begin in its list's ledger

	toHit, multiplier int32 // of the overlays
	chance, damage    int32
	guard             int16 // a skill, or -1
	outcome, skill    uint16
	start             uint8
}

// blowList is some blows, and the terms of those that couldn't be worked out again.
type blowList struct {
	list  []blow
	terms ledger
}

func (l *blowList) clear() { l.list, l.terms = l.list[:0], l.terms[:0] }

func (l *blowList) add(card *components.Card, place, target, engagement int32) *blow {
	l.list = append(l.list, blow{})
	added := &l.list[len(l.list)-1]
	added.card, added.source, added.target, added.engagement = place, card.Owner, target, engagement
	added.skill, added.slot, added.start, added.guard, added.multiplier = card.Skill, card.Slot, card.Start, -1, int32(components.One)
	return added
}

// assessor works out the chance and the damage of one blow at a time.
type assessor struct {
	world      *ecs.World
	own, other []activeCondition
	notes      *ledger // or nil
}

// begin finds the conditions that are active on both sides. It is given their timelines, since a preview
// asks about cards that haven't been played.
func (a *assessor) begin(b *blow, list *blowList, own, other *components.Timeline) {
	world := a.world
	b.sourceMeasured, b.targetMeasured = measuredIn(world, b.source, own, b.engagement), measuredIn(world, b.target, other, b.engagement)
	sourceHolds, targetHolds := world.HoldsOf(b.source), world.HoldsOf(b.target)
	a.own = appendActive(a.own[:0], world.Book, b.sourceMeasured, sourceHolds)
	a.other = appendActive(a.other[:0], world.Book, b.targetMeasured, targetHolds)
	a.notes = nil
	if len(sourceHolds)+len(targetHolds) > 0 {
		a.notes, b.terms = &list.terms, int32(len(list.terms))+1
	}
}

func (a *assessor) assessChance(b *blow) {
	book, notes := a.world.Book, a.notes
	skill := &book.Skills[b.skill]
	b.chance = int32(components.One)
	if !skill.Rolls {
		return
	}
	chance := skill.Hit + components.Fixed(b.toHit)
	for _, held := range a.own {
		chance += held.ToHit
		notes.add(ConditionTerm, held.ID, b.source, held.ToHit)
	}
	for _, held := range a.other {
		chance += held.Exposed
		notes.add(ConditionTerm, held.ID, b.target, held.Exposed)
	}
	if b.guard >= 0 {
		chance -= a.guarding(&book.Skills[b.guard], b.target)
	}
	notes.add(RuleTerm, "min_hit", ecs.None, max(book.MinHit-chance, 0))
	notes.add(RuleTerm, "max_hit", ecs.None, min(book.MaxHit-chance, 0))
	b.chance = int32(min(max(chance, book.MinHit), book.MaxHit))
}

// guarding returns a guard's defense. Each condition's term is the difference that it makes, so that the terms add up.
func (a *assessor) guarding(guard *rules.Skill, holder int32) components.Fixed {
	defense, multiplier := guard.Defense, components.One
	a.notes.add(GuardTerm, guard.ID, holder, -defense)
	for _, held := range a.other {
		before := defense
		multiplier = combined(multiplier, held.GuardMult)
		defense = guard.Defense.Mul(multiplier)
		a.notes.add(ConditionTerm, held.ID, holder, before-defense)
	}
	return defense
}

func (a *assessor) assessDamage(b *blow) {
	multiplier := components.Fixed(b.multiplier)
	for _, held := range a.own {
		multiplier = combined(multiplier, held.DamageMult)
		a.notes.multiply(ConditionTerm, held.ID, b.source, held.DamageMult)
	}
	for _, held := range a.other {
		multiplier = combined(multiplier, held.DamageTakenMult)
		a.notes.multiply(ConditionTerm, held.ID, b.target, held.DamageTakenMult)
	}
	// Taken as ten-thousandths, the damage comes out of Mul rounded to a whole number.
	b.damage = int32(components.Fixed(a.world.Book.Skills[b.skill].Damage).Mul(multiplier))
	a.notes.close()
}

func combined(multiplier, factor components.Fixed) components.Fixed {
	if factor == components.One {
		return multiplier
	}
	return min(multiplier.Mul(factor), limit.Multiplier*components.One)
}
