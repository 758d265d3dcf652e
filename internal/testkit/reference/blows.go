package reference

import (
	"cmp"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

// blow is one strike of an attack or a charge on one victim, worked out but not yet applied.
type blow struct {
	origin
	place      int // in its skill's strikes
	victim     *character
	centre     hex.Hex // of its area
	start, end int     // the beats whose guards and overlays it meets; none for a charge or a use

	isRolled, landed bool
	chance           components.Fixed
	outcome          string
	damage           int
}

func (s blow) event() sim.Event {
	return sim.Event{
		Type: sim.EventAttack, Target: s.victim.id, From: cmp.Or(s.doer, s.victim).at, To: s.victim.at,
		Chance: s.chance, Outcome: s.outcome, Damage: s.damage, Blow: s.place,
	}
}

func (b *Battle) roll(struck blow) blow {
	skill := b.content.Skills[struck.skillID]
	struck.chance, struck.isRolled = components.One, skill.Hit != nil || skill.HitFormula != ""
	if struck.isRolled {
		struck.chance = b.chance(struck, skill)
	}
	roll := struck.key.Chance()
	if struck.card != nil {
		roll = draw.For(b.seed, b.tick, draw.Hit).Blow(struck.place).Roll(struck.doer.id, struck.card.key(), struck.victim.id)
	}
	switch guard := struck.guard(); {
	case roll < struck.chance:
		struck.landed, struck.outcome, struck.damage = true, "hit", b.damage(struck, skill)
	case guard != nil:
		struck.outcome = guard.skill.Outcome
	default:
		struck.outcome = "missed"
	}
	return struck
}

// facing returns the reading of the other party, with the doer as its other.
func (r reading) facing() reading {
	r.self, r.other = r.other, r.self
	return r
}

// shift returns a condition's to_hit or exposed, for all its stacks.
func (h holding) shift(read reading, field string, constant components.Fixed, text content.Formula) components.Fixed {
	return h.readBy(read).numberOr(constant, h.id+"."+field, text, -widestShift, widestShift) * components.Fixed(h.stacks)
}

// multipliers returns one of a condition's multipliers, once for each stack.
func (h holding) multipliers(read reading, field string, constant *components.Fixed, text content.Formula) []components.Fixed {
	return h.forEachStack(h.readBy(read).numberOr(optional.Or(constant, components.One), h.id+"."+field, text, 0, limit.Multiplier))
}

func (b *Battle) chance(struck blow, skill content.Skill) components.Fixed {
	read := b.reading(struck.origin, struck.victim)
	chance := read.numberOr(optional.Or(skill.Hit, 0), "hit", skill.HitFormula, 0, 1)
	for _, overlay := range struck.overlays(struck.doer) {
		chance += overlay.ToHit
	}
	for _, held := range b.activeAgainst(struck.doer, struck.victim) {
		chance += held.shift(read, "to_hit", held.ToHit, held.ToHitFormula)
	}
	var guardMultipliers []components.Fixed
	for _, held := range b.activeAgainst(struck.victim, struck.doer) {
		chance += held.shift(read.facing(), "exposed", held.Exposed, held.ExposedFormula)
		guardMultipliers = append(guardMultipliers, held.multipliers(read.facing(), "guard_mult", held.GuardMult, held.GuardMultFormula)...)
	}
	if guard := struck.guard(); guard != nil {
		chance -= guard.skill.Defense.Mul(product(guardMultipliers))
	}
	for _, overlay := range struck.overlays(struck.victim) {
		chance -= overlay.Defense
	}
	return clamp(chance, *b.content.Rules.MinHit, *b.content.Rules.MaxHit)
}

func (b *Battle) damage(struck blow, skill content.Skill) int {
	read := b.reading(struck.origin, struck.victim)
	var multipliers []components.Fixed
	for _, overlay := range struck.overlays(struck.doer) {
		multipliers = append(multipliers, optional.Or(overlay.DamageMult, components.One))
	}
	for _, held := range b.activeAgainst(struck.doer, struck.victim) {
		multipliers = append(multipliers, held.multipliers(read, "damage_mult", held.DamageMult, held.DamageMultFormula)...)
	}
	return b.damageTaken(struck.origin, struck.victim, read.numberOr(fixed(skill.Damage), "damage", skill.DamageFormula, 0, limit.HP), multipliers)
}

// damageTaken finishes a damage: the victim's multipliers after the doer's, then each damage_taken, then one rounding.
func (b *Battle) damageTaken(from origin, victim *character, base components.Fixed, multipliers []components.Fixed) int {
	read, active := b.reading(from, victim).facing(), b.activeAgainst(victim, from.doer)
	for _, held := range active {
		multipliers = append(multipliers, held.multipliers(read, "damage_taken_mult", held.DamageTakenMult, held.DamageTakenMultFormula)...)
	}
	read.amount = base.Mul(product(multipliers))
	for _, held := range active {
		read.amount = held.readBy(read).numberOr(read.amount, held.id+".damage_taken", held.DamageTaken, 0, limit.DamageTaken)
	}
	return rounded(read.amount)
}

// landBlows carries out the blows of one step, with any other damages that it has. It returns the conditions that they apply.
func (b *Battle) landBlows(blows []blow, damages []*change) (applied []application) {
	for _, each := range blows {
		b.raise(each.victim, each.occurrence(components.OccurrenceAttacked, each.doer, each.damage))
		if !each.landed {
			b.raise(each.doer, each.occurrence(components.OccurrenceMissed, each.victim, 0))
			continue
		}
		b.raise(each.doer, each.occurrence(components.OccurrenceHit, each.victim, each.damage))
		b.raise(each.victim, each.occurrence(components.OccurrenceStruck, each.doer, each.damage))
		damages = append(damages, &change{origin: each.origin, to: each.victim, amount: each.damage})
		applied = append(applied, b.reach(each.origin, each.victim, each.damage)...)
	}
	b.landDamages(damages)
	if rolled := keep(blows, func(each blow) bool { return each.isRolled }); rolled != nil {
		b.shift(rolled)
	}
	return applied
}

// shift sums the outcomes' shifts, and then clamps once.
func (b *Battle) shift(rolled []blow) {
	for _, each := range rolled {
		row, attacker := b.content.Outcomes[each.outcome], each.doer
		if each.victim.balance += row.TargetBalance; attacker == nil {
			continue
		}
		attacker.balance += row.SelfBalance
		if between := attacker.engagementWith(each.victim); between != nil {
			between.pressure = between.seenBy(attacker, between.seenBy(attacker, between.pressure)+row.Pressure)
			between.control = between.seenBy(attacker, between.seenBy(attacker, between.control)+row.Control)
		}
	}
	for _, someone := range b.characters {
		someone.balance = clamp(someone.balance, 0, components.One)
		for _, each := range someone.engagements {
			each.pressure, each.control = clamp(each.pressure, 0, components.One), clamp(each.control, 0, components.One)
		}
	}
}
