package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
)

// among returns the characters that a trigger or a target looks at.
func (b *Battle) among(chooser *character, scope components.Target) []*character {
	switch scope {
	case components.TargetEnemy:
		return keep(b.characters, func(other *character) bool { return chooser.isEnemy(other) && !b.isHiddenFrom(chooser, other) })
	case components.TargetAlly:
		return keep(b.characters, chooser.isAlly)
	case components.TargetSelf, components.TargetFocal, components.TargetHex, components.TargetEnemies, components.TargetAllies:
	}
	return []*character{chooser}
}

func (b *Battle) triggersHold(chooser *character, triggers []content.Trigger) bool {
	return all(triggers, func(trigger content.Trigger) bool {
		passed := b.filter(chooser, b.among(chooser, trigger.Scope), trigger.Tests)
		return (len(passed) > 0) != trigger.Not
	})
}

func (b *Battle) filter(chooser *character, candidates []*character, tests []content.Test) []*character {
	return keep(candidates, func(candidate *character) bool {
		return all(tests, func(test content.Test) bool { return b.passes(chooser, candidate, test) != test.Not })
	})
}

func (b *Battle) passes(chooser, candidate *character, test content.Test) bool {
	switch test.Kind {
	case components.TestInRange:
		return chooser.at.Distance(candidate.at) <= test.Distance
	case components.TestHPBelow:
		return candidate.hpShare().below(test.Share)
	case components.TestHPAbove:
		return candidate.hpShare().above(test.Share)
	case components.TestStaminaBelow:
		return share(candidate.stamina, candidate.maxStamina).below(test.Share)
	case components.TestHas:
		return slices.Contains(candidate.published, test.Condition)
	case components.TestTagged:
		return slices.Contains(candidate.tags, test.Tag)
	case components.TestInSight:
		return b.inSight(chooser.at, candidate.at)
	case components.TestRangeAbove:
		between := chooser.engagementWith(candidate)
		return between != nil && between.rung > rungOf(test.Range)
	case components.TestRangeBelow:
		between := chooser.engagementWith(candidate)
		return between != nil && between.rung < rungOf(test.Range)
	case components.TestIdle:
		return !b.isWindingUp(candidate)
	case components.TestChanneling, components.TestTargetingMe, components.TestTargetingAlly:
	}
	return slices.ContainsFunc(candidate.cards, func(held *card) bool { return held.placed < b.tick && b.cardPasses(chooser, held, test) })
}

func (b *Battle) cardPasses(chooser *character, held *card, test content.Test) bool {
	switch test.Kind { //nolint:exhaustive // It is asked only the tests about cards.
	case components.TestTargetingMe:
		return held.locked == chooser.at
	case components.TestTargetingAlly:
		holder := b.holder(held.locked)
		return holder != nil && chooser.isAlly(holder)
	default:
		return (test.Skill == "" || test.Skill == held.skillID) && (test.Action == "" || test.Action == held.skill.Action)
	}
}

func (b *Battle) isWindingUp(someone *character) bool {
	return slices.ContainsFunc(someone.cards, func(held *card) bool { return held.placed < b.tick })
}

// aboutCandidate returns the reading of a where or a prefer.
func (b *Battle) aboutCandidate(candidate *character) reading {
	return reading{Battle: b, other: candidate}
}

// needsEngagement reports whether a skill's candidates are the engaged enemies.
func needsEngagement(skill content.Skill) bool {
	return skill.Reach != nil || skill.Action == components.ActionManoeuvre
}

// preferred returns the candidates that a slot's prefer leaves.
func (b *Battle) preferred(from *slot, candidates []*character) []*character {
	if from.Prefer == "" {
		return candidates
	}
	return lowest(candidates, func(candidate *character) components.Fixed {
		return -b.aboutCandidate(candidate).number("prefer", from.Prefer, -limit.Value, limit.Value)
	})
}

// pick applies a slot's prefer, and then its criterion, to some candidates.
func (b *Battle) pick(chooser *character, from *slot, candidates []*character) *character {
	candidates = b.preferred(from, candidates)
	best := lowest(candidates, b.demerit(chooser, from, candidates))
	return slices.MinFunc(best, func(one, other *character) int { return b.boardOrder(chooser, one.at, other.at) })
}

// demerit returns a criterion as a score, where lower is better.
func (b *Battle) demerit(chooser *character, from *slot, candidates []*character) func(*character) int {
	distance := func(candidate *character) int { return chooser.at.Distance(candidate.at) }
	if needsEngagement(from.skill) {
		distance = func(candidate *character) int { return chooser.engagementWith(candidate).rung }
	}
	switch from.Criterion {
	case components.CriterionFurthest:
		return func(candidate *character) int { return -distance(candidate) }
	case components.CriterionLowestHP:
		return func(candidate *character) int { return candidate.hp }
	case components.CriterionHighestHP:
		return func(candidate *character) int { return -candidate.hp }
	case components.CriterionMostEnemiesNearby:
		return func(candidate *character) int {
			return -len(keep(b.within(candidate.at, 2), func(other *character) bool { return other != candidate && chooser.isEnemy(other) }))
		}
	case components.CriterionNearest:
		if from.skill.Action != components.ActionMove || from.Behavior != components.BehaviorTowards || !b.isUneven() {
			return distance
		}
	}
	walks := b.walks(chooser.tags, chooser.at)
	walk := func(candidate *character) int { return walks(candidate.at) }
	if all(candidates, func(candidate *character) bool { return walk(candidate) == endless }) {
		return distance
	}
	return walk
}
