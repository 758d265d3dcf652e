package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// lock gives a card its target and hex: the checks of Decision from no_target on.
func (a attempt) lock(played *card) sim.Reason {
	switch {
	case a.order.At != nil:
		return a.lockHex(played, *a.order.At)
	case a.order.Target != 0:
		return a.lockGiven(played, a.character(a.order.Target))
	case played.aim == components.TargetHex:
		return a.lockHex(played, *played.At)
	case played.aim == components.TargetSelf:
		return a.lockCharacter(played, a.chooser)
	case played.aim != components.TargetFocal:
		return a.choose(played)
	case played.skill.Steps != 0 && len(a.chooser.engagements) == 0:
		return sim.NoTarget
	default:
		played.locked = a.chooser.at
		return ""
	}
}

func (a attempt) choose(played *card) sim.Reason {
	scope := cmp.Or(map[components.Target]components.Target{components.TargetEnemies: components.TargetEnemy, components.TargetAllies: components.TargetAlly}[played.aim], played.aim)
	candidates, isGroup := a.among(a.chooser, scope), scope != played.aim
	if taunter := a.taunter(a.chooser); taunter != nil && scope == components.TargetEnemy {
		candidates = keep(candidates, func(enemy *character) bool { return enemy == taunter })
	}
	if needsEngagement(played.skill) {
		candidates = keep(candidates, func(enemy *character) bool { return a.chooser.engagementWith(enemy) != nil })
	}
	if len(candidates) == 0 && !isGroup {
		return sim.NoTarget
	}
	if !a.commanded {
		candidates = a.filter(a.chooser, candidates, played.Filter)
		candidates = keep(candidates, func(candidate *character) bool { return a.aboutCandidate(candidate).holds("where", played.Where) })
	}
	if isGroup {
		played.rivals = candidates
		return ""
	}
	if len(candidates) == 0 {
		return sim.FilterFailed
	}
	if played.is(components.ActionMove) && played.Criterion == components.CriterionNearest {
		played.rivals = a.preferred(played.slot, candidates)
	}
	if a.content.Rules.Targeting == components.TargetingUsable {
		isUsable := func(candidate *character) bool {
			return slices.Contains([]sim.Reason{"", sim.NoWay}, a.lockCharacter(played, candidate))
		}
		if usable := keep(candidates, isUsable); usable != nil {
			candidates = usable
		}
	}
	if reason := a.lockCharacter(played, a.pick(a.chooser, played.slot, candidates)); reason != sim.NoSight {
		return reason
	}
	candidates = keep(candidates, func(candidate *character) bool {
		return a.checkRangeAndSight(a.chooser, played.skillID, candidate.at) == ""
	})
	if len(candidates) == 0 {
		return sim.NoSight
	}
	return a.lockCharacter(played, a.pick(a.chooser, played.slot, candidates))
}

func (a attempt) lockGiven(played *card, target *character) sim.Reason {
	if played.is(components.ActionGuard) && target != a.chooser ||
		needsEngagement(played.skill) && a.chooser.engagementWith(target) == nil {
		return sim.NoTarget
	}
	if taunter := a.taunter(a.chooser); a.isHiddenFrom(a.chooser, target) || a.chooser.isEnemy(target) && taunter != nil && taunter != target {
		return sim.NoTarget
	}
	played.aim = components.TargetEnemy
	if target == a.chooser {
		played.aim = components.TargetSelf
	}
	return a.lockCharacter(played, target)
}

func (a attempt) lockHex(played *card, at hex.Hex) sim.Reason {
	if played.is(components.ActionGuard) || needsEngagement(played.skill) {
		return sim.NoTarget
	}
	played.aim, played.locked = components.TargetHex, at
	return cmp.Or(a.checkRangeAndSight(a.chooser, played.skillID, at), a.checkCharge(played))
}

func (a attempt) lockCharacter(played *card, target *character) sim.Reason {
	played.target, played.locked = target, target.at
	skill := played.skill
	if skill.Reach != nil {
		between := a.chooser.engagementWith(target)
		projected := onLadder(between.rung + footwork(a.chooser, inTimelineOrder(a.timeline, played))[between])
		if !reaches(skill, projected) {
			return sim.OutOfRange
		}
	}
	if reason := cmp.Or(a.checkRangeAndSight(a.chooser, played.skillID, target.at), a.checkCharge(played)); reason != "" {
		return reason
	}
	if (skill.Healing > 0 || skill.HealingFormula != "") && skill.Area == 0 && target.hp == target.maxHP {
		return sim.FullHealth
	}
	return ""
}

func (b *Battle) checkCharge(played *card) sim.Reason {
	trial, at := *played, played.owner.at
	if played.is(components.ActionCharge) && b.isRouted() && at.Distance(played.locked) > 1 && b.chargeStop(&trial) == at {
		return sim.NoWay
	}
	return ""
}

func (b *Battle) checkRangeAndSight(user *character, skillID string, at hex.Hex) sim.Reason {
	switch skill := b.content.Skills[skillID]; {
	case skill.Action == components.ActionMove, skill.Action == components.ActionGuard, needsEngagement(skill):
		return ""
	case user.at.Distance(at) > b.deciding(user, skillID).wholeOr(skill.Range, "range", skill.RangeFormula, 0, longestRange):
		return sim.OutOfRange
	case skill.LineOfSight && !b.inSight(user.at, at):
		return sim.NoSight
	default:
		return ""
	}
}

func reaches(skill content.Skill, rung int) bool {
	return rungOf(skill.Reach[0]) <= rung && rung <= rungOf(skill.Reach[1])
}
