package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// verdict is Decision's answer for one slot: a card, a reason, or neither if it was skipped.
type verdict struct {
	card   *card
	reason sim.Reason
}

func (b *Battle) decisionSystem() {
	b.faceEnemies()
	var verdicts []verdict
	for _, someone := range b.characters {
		verdicts = append(verdicts, b.decide(someone)...)
	}
	// Only now does anything change, so nobody has seen another's choice.
	for _, each := range verdicts {
		if each.card != nil {
			each.card.place()
		}
	}
	for _, someone := range b.characters {
		b.pay(someone)
		for _, held := range someone.cards {
			if held.placed == b.tick {
				b.emitFor(held, sim.Event{Type: sim.EventCardPlayed, Target: idOf(held.target), To: held.locked, Due: held.due})
			}
			if condition := b.preventer(someone, held.skill); condition != "" {
				held.discard()
				b.emitFor(held, sim.Event{Type: sim.EventCardCancelled, Condition: condition})
			}
		}
	}
}

// pay starts the cooldowns of a character's new cards, commanded or not, and then takes their stamina and costs.
func (b *Battle) pay(owner *character) {
	cards := b.unpaid(owner)
	for _, held := range cards {
		held.cooldown = b.cooldownOf(held)
	}
	owner.stamina, owner.resources = owner.left(cards)
}

func (b *Battle) cooldownOf(played *card) int {
	return b.deciding(played.owner, played.skillID).wholeOr(played.skill.Cooldown, "cooldown", played.skill.CooldownFormula, 0, limit.Ticks)
}

// deciding returns the reading of the formulas that settle a card.
func (b *Battle) deciding(chooser *character, skillID string) reading {
	return reading{Battle: b, self: chooser, skillID: skillID}
}

// abstains returns why a character doesn't decide, or "" if it does.
func (b *Battle) abstains(someone *character) sim.Reason {
	switch {
	case b.isWindingUp(someone):
		return sim.Busy
	case len(someone.cards) > 0:
		return sim.Commanded
	case someone.control == components.ControlPlayer:
		return sim.PlayerControlled
	default:
		return ""
	}
}

// decide returns a verdict for each slot, and changes nothing.
func (b *Battle) decide(chooser *character) []verdict {
	verdicts := make([]verdict, len(chooser.slots))
	if b.abstains(chooser) != "" {
		return verdicts
	}
	try := attempt{Battle: b, chooser: chooser}
	for index, from := range chooser.slots {
		played, reason := try.play(from)
		verdicts[index] = verdict{played, reason}
		if played == nil {
			continue
		}
		if from.skill.Time == 0 {
			break
		}
		try.timeline = inTimelineOrder(try.timeline, played)
	}
	return verdicts
}

// attempt is what a slot is checked against.
type attempt struct {
	*Battle
	chooser   *character
	timeline  []*card
	commanded bool
	order     sim.PlayCard // zero unless commanded
}

// play runs the checks of Decision, in order.
func (a attempt) play(from *slot) (*card, sim.Reason) {
	read, skill := a.deciding(a.chooser, from.skillID), from.skill
	played := &card{
		slot: from, owner: a.chooser, aim: from.Target, placed: a.tick,
		due:      a.tick + read.wholeOr(skill.TickCost, "tick_cost", skill.TickCostFormula, 0, limit.Ticks),
		distance: read.wholeOr(skill.Distance, "distance", skill.DistanceFormula, 1, limit.Distance),
	}
	stamina, resources := a.chooser.left(a.timeline)
	isWalking := !a.commanded && a.isWalking(a.chooser)
	switch {
	case !a.commanded && !*from.Enabled:
		return nil, sim.Disabled
	case !a.commanded && a.isBarred(a.chooser, from):
		return nil, sim.Ordered
	case a.preventer(a.chooser, skill) != "":
		return nil, sim.Prevented
	case from.cooldown > 0:
		return nil, sim.OnCooldown
	case !a.commanded && !isWalking && !(a.triggersHold(a.chooser, from.Triggers) && read.holds("if", from.If)):
		return nil, sim.TriggerFailed
	case skill.Stamina > stamina:
		return nil, sim.NoStamina
	case !canPay(resources, skill):
		return nil, sim.NoResource
	case !a.fit(played):
		return nil, sim.NoRoom
	}
	if isWalking {
		played.aim, played.locked = components.TargetHex, a.heading(a.chooser)
	} else if reason := a.lock(played); reason != "" {
		return nil, reason
	}
	if played.is(components.ActionMove) {
		a.aimMove(played)
	}
	return played, ""
}

// fit gives a card the earliest beats that are free.
func (a attempt) fit(played *card) bool {
	travels := func(each *card) bool { return each.is(components.ActionMove) || each.is(components.ActionCharge) }
	if len(a.timeline) == mostCards || travels(played) && slices.ContainsFunc(a.timeline, travels) {
		return false
	}
	earliest, length := 0, beats
	if played.skill.Time > 0 {
		earliest, length = int(*played.Start/components.Beat), int(played.skill.Time/components.Beat)
	}
	latest := beats - length
	if exact := a.order.Start; exact != nil {
		earliest, latest = *exact, min(*exact, latest)
	}
	clashes := func(other *card) bool {
		return played.overlaps(other) && slices.ContainsFunc(keep(vocabulary.Channels(), played.takes), other.takes)
	}
	for start := earliest; start <= latest; start++ {
		played.start, played.end = start, start+length
		if !slices.ContainsFunc(a.timeline, clashes) {
			return true
		}
	}
	return false
}
