package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/sim"
)

// strike is one attack on one victim, worked out but not yet applied.
type strike struct {
	attack  *card
	victim  *character
	centre  hex.Hex // of the attack's area
	hit     bool
	outcome string
	damage  int
}

func (b *Battle) resolutionSystem() {
	var strikes []strike
	for _, attack := range b.due(components.ActionAttack) {
		centre, victims := b.victims(attack)
		if len(victims) == 0 {
			b.emit(attack.whiff())
		}
		for _, victim := range victims {
			strikes = append(strikes, b.roll(strike{attack: attack, victim: victim, centre: centre}))
		}
	}
	hits := keep(strikes, func(each strike) bool { return each.hit })
	for _, each := range hits {
		each.victim.changeHP(-each.damage)
		each.attack.applyTo(each.victim)
	}
	b.shift(keep(strikes, func(each strike) bool { return each.attack.skill.Hit != nil }))
	b.push(hits)
}

func (b *Battle) victims(attack *card) (centre hex.Hex, victims []*character) {
	owner, skill := attack.owner, attack.skill
	centre = attack.locked
	if skill.Reach != nil {
		if between := owner.engagementWith(attack.target); between != nil && attack.reaches(between.rung) {
			victims = append(victims, attack.target)
		}
		return centre, victims
	}
	if skill.Homing && attack.aim != components.TargetHex {
		if attack.target == nil {
			return centre, nil
		}
		centre = attack.target.at
	}
	return centre, keep(b.within(centre, skill.Area), func(victim *character) bool {
		if skill.Area > 0 && !skill.FriendlyFire {
			return owner.isEnemy(victim)
		}
		return victim != owner || attack.aim == components.TargetSelf
	})
}

func (b *Battle) roll(blow strike) strike {
	attack, victim, chance := blow.attack, blow.victim, components.One
	if attack.skill.Hit != nil {
		chance = b.chance(attack, victim)
	}
	blow.hit = draw.For(b.seed, b.tick, draw.Hit).Roll(attack.owner.id, attack.key(), victim.id) < chance
	switch guard := guardAgainst(attack, victim); {
	case blow.hit:
		blow.outcome, blow.damage = "hit", b.damage(attack, victim)
	case guard != nil:
		blow.outcome = guard.skill.Outcome
	default:
		blow.outcome = "missed"
	}
	b.emitFor(attack, sim.Event{
		Type: sim.EventAttack, Target: victim.id, From: attack.owner.at, To: victim.at,
		Chance: chance, Outcome: blow.outcome, Damage: blow.damage,
	})
	return blow
}

func (b *Battle) chance(attack *card, defender *character) components.Fixed {
	chance := *attack.skill.Hit
	for _, overlay := range overlays(attack.owner, attack) {
		chance += overlay.ToHit
	}
	for _, condition := range b.activeAgainst(attack.owner, defender) {
		chance += condition.ToHit
	}
	var guardMultipliers []*components.Fixed
	for _, condition := range b.activeAgainst(defender, attack.owner) {
		chance += condition.Exposed
		guardMultipliers = append(guardMultipliers, condition.GuardMult)
	}
	if guard := guardAgainst(attack, defender); guard != nil {
		chance -= guard.skill.Defense.Mul(product(guardMultipliers))
	}
	for _, overlay := range overlays(defender, attack) {
		chance -= overlay.Defense
	}
	return clamp(chance, *b.content.Rules.MinHit, *b.content.Rules.MaxHit)
}

// damage is that of an attack or a charge.
func (b *Battle) damage(attack *card, victim *character) int {
	var multipliers []*components.Fixed
	for _, overlay := range overlays(attack.owner, attack) {
		multipliers = append(multipliers, overlay.DamageMult)
	}
	for _, condition := range b.activeAgainst(attack.owner, victim) {
		multipliers = append(multipliers, condition.DamageMult)
	}
	for _, condition := range b.activeAgainst(victim, attack.owner) {
		multipliers = append(multipliers, condition.DamageTakenMult)
	}
	return int(components.Fixed(attack.skill.Damage).Mul(product(multipliers)))
}

// shift sums the outcomes' shifts, and then clamps once.
func (b *Battle) shift(rolled []strike) {
	for _, each := range rolled {
		row, attacker := b.content.Outcomes[each.outcome], each.attack.owner
		attacker.balance += row.SelfBalance
		each.victim.balance += row.TargetBalance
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
