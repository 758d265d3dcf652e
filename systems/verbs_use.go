package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
)

func (w *waves) planUse(_ *call, a action, scope evaluate.Scope) {
	world, skill := w.world, a.effect.Skill
	if a.doer == ecs.None || world.Health[a.doer].Current == 0 && !w.answersOwnDeath(&a.origin) {
		return
	}
	from, to := world.At(a.doer), world.At(a.target)
	scope = evaluate.Scope{World: world, Self: a.doer, Other: ecs.None, Skill: skill, Luck: scope.Luck}
	if skill.Reach != 0 {
		if rung := world.Rung(a.doer, a.target); rung < 0 || skill.Reach>>rung&1 == 0 {
			return
		}
	} else if int32(from.Distance(to)) > scope.Whole(skill.Formulas.Range) || skill.Sight && !world.Grid.Terrain.InSight(from, to) {
		return
	}
	a.skill = skill
	w.planSkill(a.origin, a.parent, aim{user: a.doer, team: world.Status[a.doer].Team, target: a.target, centre: to})
}

// answersOwnDeath reports whether an effect is one of a reaction to its holder's death.
func (w *waves) answersOwnDeath(from *origin) bool {
	return from.condition != nil && w.world.Book.Reactions[w.reactions.descents[from.descent-1].reaction].Event == rules.OnDeath
}

// planSkill plans an attack, a heal or a cast that has no card.
func (w *waves) planSkill(from origin, parent draw.Key, at aim) {
	skill := from.skill
	w.marks.add(at, skill)
	w.reached = at.reached(w.reached[:0], w.world, skill)
	for _, row := range w.reached {
		if w.fates.of(row).dead {
			continue
		}
		planned := action{origin: from.reaching(w.world, row, 0), parent: parent, verb: rules.UseVerb, target: row}
		if skill.Action != rules.Attack {
			planned.amount = healing(w.world, &planned.origin, row, evaluate.Drawn)
			w.add(rules.HealVerb, planned)
			w.budget--
			continue
		}
		if skill.Push > 0 {
			planned.step, planned.lead = at.pushHeading(w.world, skill, row)
		}
		for place := range uint8(len(skill.Strikes)) {
			planned.origin = from.reaching(w.world, row, place)
			w.planBlow(planned, place)
		}
	}
}

func (w *waves) planBlow(a action, place uint8) {
	blow := w.addBlow(&a, place)
	blow.skill = a.skill.Index
	w.assessor.begin(blow, &w.blows, a.skill, a.key, footworkOf(w.world, a.doer), footworkOf(w.world, a.target))
	w.assessor.assessChance(blow)
	w.assessor.assessDamage(blow)
	if scope := (evaluate.Scope{World: w.world, Key: a.key}); !scope.Succeeds(rules.Number{Constant: components.Fixed(blow.chance)}) {
		blow.outcome = rules.Missed
	}
	w.add(rules.DamageVerb, a)
	w.budget--
}

// addBlow adds the blow of an action, and tells the action where it is.
func (w *waves) addBlow(a *action, place uint8) *blow {
	engagement := ecs.None
	if a.doer != ecs.None {
		engagement = w.world.Between(a.doer, a.target)
	}
	a.second = int32(len(w.blows.list))
	w.blows.unaccounted = w.world.Log.Wanted&accountable == 0 || len(w.blows.terms) > limit.WaveTerms
	w.blowNames = append(w.blowNames[:a.second], blowName{a.key, a.skill, a.condition, a.verb})
	blow := w.blows.add(&components.Card{Owner: a.doer}, w.number, a.target, engagement)
	blow.place = place
	return blow
}

// use carries out one skill's reaching one character.
func (w *waves) use(a *action) {
	at := w.world.At(a.target)
	switch skill := a.skill; skill.Action { //nolint:exhaustive // Only a heal, a cast or an attack can be used.
	case rules.Heal:
		restored := w.health.heal(a.origin, a.target, a.amount)
		w.report(ecs.Healed, a).Between(0, at).With(restored, 0)
		w.reach(a.origin, a.target, restored)
	case rules.Cast:
		w.report(ecs.Cast, a).Between(0, at)
		w.reach(a.origin, a.target, 0)
	default:
		blow := &w.blows.list[a.second]
		blow.describe(w.world, w.report(ecs.Attacked, a))
		w.land(a.origin, blow)
		shift(w.world, w.blows.list[a.second:][:1])
		if blow.outcome == rules.Hit && a.step != 0 {
			pushed := action{origin: a.origin, parent: a.key, verb: rules.PushVerb, target: a.target, amount: int32(skill.Push), step: a.step, lead: a.lead}
			pushed.key = a.key.Pushing()
			w.add(rules.PushVerb, pushed)
		}
	}
}

// land is what follows from any blow that has been rolled, but for its shifts and its push.
func (w *waves) land(from origin, b *blow) {
	if b.outcome == rules.Hit {
		w.health.hurt(from, b.target, b.damage)
		w.reach(from, b.target, b.damage)
	}
	if w.world.Book.Hears != 0 {
		w.reactions.raiseBlow(&from, b.target, b.damage, b.outcome == rules.Hit)
	}
}

// healing returns what a heal would restore to a character that had lost enough.
func healing(world *ecs.World, from *origin, row int32, luck evaluate.Luck) int32 {
	scope := evaluate.Scope{World: world, Self: from.doer, Other: row, Skill: from.skill, Key: from.key, Luck: luck}
	return scope.Whole(from.skill.Healing)
}

func footworkOf(world *ecs.World, row int32) uint8 {
	if row == ecs.None {
		return 0
	}
	return world.Timeline[row].Footwork()
}
