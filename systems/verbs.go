package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// verb describes what one kind of effect does.
type verb struct {
	word string
	// plan reads the state as the wave begins, and adds actions. It changes nothing else.
	plan     func(*waves, *call, action, evaluate.Scope)
	carryOut func(*waves, *action)
	// finish, if there is one, runs when all the actions of this verb's turn are done.
	finish func(*waves, []action)
}

var verbs = [rules.Verbs]verb{
	rules.DamageVerb: {"damage", (*waves).planDamage, (*waves).damage, (*waves).finishDamage},
	rules.HealVerb:   {"heal", (*waves).planAmount, (*waves).heal, nil},
	rules.RemoveVerb: {"remove", (*waves).planAmount, (*waves).remove, (*waves).finishRemoves},
	rules.GainVerb:   {"gain", (*waves).planGain, (*waves).reportGains, (*waves).finishGains},
	rules.ApplyVerb:  {"apply", (*waves).planAmount, (*waves).apply, nil},
	rules.PushVerb:   {"push", (*waves).planPush, (*waves).push, (*waves).finishPushes},
	rules.SpawnVerb:  {"spawn", (*waves).planAmount, (*waves).spawn, nil},
	rules.LeaveVerb:  {"leave", (*waves).planAmount, (*waves).leave, nil},
	rules.JumpVerb:   {"jump", (*waves).planJump, (*waves).jump, nil},
	rules.UseVerb:    {"use", (*waves).planUse, (*waves).use, nil},
}

func (w *waves) planAmount(_ *call, a action, scope evaluate.Scope) {
	a.amount, a.second = scope.Whole(a.effect.Amount), scope.Whole(a.effect.Ticks)
	w.add(a.verb, a)
}

func (w *waves) planDamage(_ *call, a action, scope evaluate.Scope) {
	blow := w.addBlow(&a, 0)
	w.assessor.beginEffect(blow, &w.blows, &a.origin, scope.Luck, footworkOf(w.world, a.target))
	w.assessor.assessEffect(blow, a.effect.Amount, &scope)
	a.amount = blow.damage
	w.add(rules.DamageVerb, a)
}

func (w *waves) damage(a *action) {
	w.report(ecs.Damaged, a).With(a.amount, 0)
	w.health.hurt(a.origin, a.target, a.amount)
}

func (w *waves) finishDamage(actions []action) {
	for index := range actions {
		if actions[index].verb == rules.UseVerb {
			clampShifts(w.world, w.blows.list[actions[index].second:][:1])
		}
	}
	w.health.endStep()
}

func (w *waves) heal(a *action) {
	restored := w.health.heal(a.origin, a.target, a.amount)
	w.report(ecs.Restored, a).With(restored, 0)
}

func (w *waves) remove(a *action) {
	for _, condition := range a.effect.Conditions {
		if removed := drop(w.world, a.target, condition, uint16(a.amount)); removed > 0 {
			w.report(ecs.Removed, a).With(int32(removed), condition)
		}
	}
}

func (w *waves) finishRemoves(actions []action) {
	for index := range actions {
		updateMaxHP(w.world, actions[index].target)
	}
}

func (w *waves) planGain(_ *call, a action, scope evaluate.Scope) {
	a.second = int32(len(w.gains))
	for _, change := range a.effect.Gains {
		w.gains = append(w.gains, gain{a.target, change.Resource, scope.Value(change.Amount), evaluate.ResourceMax(w.world, a.target, change.Resource)})
	}
	w.add(rules.GainVerb, a)
}

// gain is a change of one resource, and its maximum as the wave began.
type gain struct {
	row          int32
	resource     int
	amount, most components.Fixed
}

func (w *waves) reportGains(a *action) {
	for _, gain := range w.gains[a.second:][:len(a.effect.Gains)] {
		a.value = gain.amount
		w.report(ecs.Gained, a).With(0, uint16(gain.resource))
	}
}

// finishGains sums the gains of each resource, and only then clamps it.
func (w *waves) finishGains([]action) {
	slices.SortFunc(w.gains, func(a, b gain) int {
		return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.resource, b.resource), cmp.Compare(a.amount, b.amount))
	})
	for first := 0; first < len(w.gains); {
		head := w.gains[first]
		whole, parts := int64(0), w.world.Amount(head.row, head.resource) // Apart, no count of gains can overflow them.
		for ; first < len(w.gains) && w.gains[first].row == head.row && w.gains[first].resource == head.resource; first++ {
			whole, parts = whole+int64(w.gains[first].amount/components.One), parts+w.gains[first].amount%components.One
		}
		total := rules.Count(min(max(whole, -1<<40), 1<<40)) + parts
		w.world.SetAmount(head.row, head.resource, min(max(total, 0), head.most))
	}
}

func (w *waves) apply(a *action) {
	lasting := rules.Lasting{Condition: a.effect.Conditions[0], Stacks: uint16(a.amount), Ticks: uint16(a.second), Permanent: a.second == 0}
	w.pending.add(a.origin, a.target, lasting)
	if event := w.report(ecs.Applied, a).With(a.amount, lasting.Condition); event != nil {
		event.Chance = a.second
	}
}

func (w *waves) leave(a *action) {
	w.fates.of(a.target).leaving, w.fates.departing = true, append(w.fates.departing, a.target)
}
