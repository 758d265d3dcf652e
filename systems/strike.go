package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
)

// strike is one attack or charge on one target. It keeps its inputs until the next tick, so that an
// account can be had by running the same sums again with a ledger.
type strike struct {
	card, source, target   int32 // a whiff has no target
	engagement             int32
	own, other             int32  // where the timed cards of the source and of the target begin
	empowering, protecting uint16 // which of those can matter

	sourceConditions, targetConditions uint32
	toHit, multiplier                  int32 // of the overlays
	chance, damage                     int32
	guard                              int16 // a skill, or -1
	outcome, skill, slot               uint16
	start                              uint8
}

func withStrike(strikes []strike, card *layout.Card, place, target, engagement int32) []strike {
	strikes = append(strikes, strike{})
	added := &strikes[len(strikes)-1]
	added.card, added.source, added.target, added.engagement = place, card.Owner, target, engagement
	added.skill, added.slot, added.start = card.Skill, card.Slot, card.Start
	return strikes
}

// observe notes the conditions that are active on both sides.
func (s *strike) observe(world *state.World) {
	s.observeWith(world, &world.Timeline[s.source], &world.Timeline[s.target], &world.Stamina[s.source].Current, &world.Stamina[s.target].Current)
}

// observeWith is given the timelines and stamina, since a preview asks about cards that haven't been played.
func (s *strike) observeWith(world *state.World, own, other *layout.Timeline, ownStamina, otherStamina *int32) {
	book := world.Book
	source := world.Conditions[s.source].Stored | alone(book, own.Moving, world.Status[s.source].Engagements, world.Balance[s.source])
	target := world.Conditions[s.target].Stored | alone(book, other.Moving, world.Status[s.target].Engagements, world.Balance[s.target])
	if s.engagement != layout.None {
		engagement := &world.Engagements[s.engagement]
		source, target = source|engaged(book, s.source, engagement), target|engaged(book, s.target, engagement)
	}
	if book.WatchesShares() {
		source, target = source|byShares(world, s.source, *ownStamina), target|byShares(world, s.target, *otherStamina)
	}
	s.sourceConditions, s.targetConditions = source, target
}

func (s *strike) assessChance(book *rules.Book, skill *rules.Skill, notes *ledger) {
	if !skill.Rolls {
		s.chance = int32(components.One)
		return
	}
	chance := skill.Hit + components.Fixed(s.toHit)
	for mask := s.sourceConditions & book.WithToHit; mask != 0; mask &= mask - 1 {
		condition := &book.Conditions[bits.TrailingZeros32(mask)]
		chance += condition.ToHit
		notes.add(engine.Condition, condition.ID, s.source, condition.ToHit)
	}
	for mask := s.targetConditions & book.WithExposed; mask != 0; mask &= mask - 1 {
		condition := &book.Conditions[bits.TrailingZeros32(mask)]
		chance += condition.Exposed
		notes.add(engine.Condition, condition.ID, s.target, condition.Exposed)
	}
	if s.guard >= 0 {
		chance -= s.guarding(book, notes)
	}
	notes.add(engine.Rule, "min_hit", layout.None, max(book.MinHit-chance, 0))
	notes.add(engine.Rule, "max_hit", layout.None, min(book.MaxHit-chance, 0))
	s.chance = int32(min(max(chance, book.MinHit), book.MaxHit))
}

// guarding returns the guard's defense. Each condition's term is the difference that it makes, so that the terms add up.
func (s *strike) guarding(book *rules.Book, notes *ledger) components.Fixed {
	guard := &book.Skills[s.guard]
	defense, multiplier := guard.Defense, components.One
	notes.add(engine.Guard, guard.ID, s.target, -defense)
	for mask := s.targetConditions & book.WithGuardMult; mask != 0; mask &= mask - 1 {
		condition, before := &book.Conditions[bits.TrailingZeros32(mask)], defense
		multiplier = combined(multiplier, condition.GuardMult)
		defense = guard.Defense.Mul(multiplier)
		notes.add(engine.Condition, condition.ID, s.target, before-defense)
	}
	return defense
}

func (s *strike) assessDamage(book *rules.Book, skill *rules.Skill, notes *ledger) {
	multiplier := components.Fixed(s.multiplier)
	for mask := s.sourceConditions & book.WithDamageMult; mask != 0; mask &= mask - 1 {
		condition := &book.Conditions[bits.TrailingZeros32(mask)]
		multiplier = combined(multiplier, condition.DamageMult)
		notes.multiply(engine.Condition, condition.ID, s.source, condition.DamageMult)
	}
	for mask := s.targetConditions & book.WithTakenMult; mask != 0; mask &= mask - 1 {
		condition := &book.Conditions[bits.TrailingZeros32(mask)]
		multiplier = combined(multiplier, condition.DamageTakenMult)
		notes.multiply(engine.Condition, condition.ID, s.target, condition.DamageTakenMult)
	}
	// Taken as ten-thousandths, the damage comes out of Mul rounded to a whole number.
	s.damage = int32(components.Fixed(skill.Damage).Mul(multiplier))
}

func combined(multiplier, factor components.Fixed) components.Fixed {
	return min(multiplier.Mul(factor), limit.Multiplier*components.One)
}

// ledger collects the terms of a strike. In play it is nil, and collects nothing.
type ledger struct {
	chance, damage []engine.Term
}

func (l *ledger) add(kind engine.TermKind, name string, holder int32, value components.Fixed) {
	if l != nil && value != 0 {
		l.chance = append(l.chance, engine.Term{Kind: kind, Name: name, Holder: holder, Value: value})
	}
}

func (l *ledger) multiply(kind engine.TermKind, name string, holder int32, value components.Fixed) {
	if l != nil && value != components.One {
		l.damage = append(l.damage, engine.Term{Kind: kind, Name: name, Holder: holder, Value: value})
	}
}
