package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// aim is where a skill acts.
type aim struct {
	centre hex.Hex
	target *character // nil for a hex
	atSelf bool
}

func aimAt(user, target *character) aim { return aim{target.at, target, target == user} }

// reachedBy returns those whom an attack, heal or cast reaches, in plain board order.
func (b *Battle) reachedBy(from origin, at aim) []*character {
	skill, team := b.content.Skills[from.skillID], b.teamOf(from.faction)
	covered := keep(b.within(middleOf(skill, from, at), skill.Area), func(someone *character) bool { return b.isInArea(skill, from, at, someone.at) })
	helps := skill.Action == components.ActionHeal || skill.Action == components.ActionCast && at.target != nil && at.target.team == team
	return keep(covered, func(someone *character) bool {
		if skill.Area > 0 && !skill.FriendlyFire {
			return (someone.team == team) == helps
		}
		return skill.Action != components.ActionAttack || someone != from.doer || at.atSelf
	})
}

// middleOf returns the hex that an area spreads from.
func middleOf(skill content.Skill, from origin, at aim) hex.Hex {
	if isDirected(skill, from) {
		return from.doer.at
	}
	return at.centre
}

// isInArea takes a hex that is within the area's length of its middle.
func (b *Battle) isInArea(skill content.Skill, from origin, at aim, candidate hex.Hex) bool {
	middle := middleOf(skill, from, at)
	return !b.isSheltered(middle, candidate) && (!isDirected(skill, from) || covers(skill, line(middle, at.centre), line(middle, candidate)))
}

// comeDown returns whom a due attack, heal or cast reaches, and marks what it leaves. It reports false if the card is lost.
func (b *Battle) comeDown(played *card) (at aim, reached []*character, arrives bool) {
	at = aim{centre: played.locked, atSelf: played.aim == components.TargetSelf}
	if follows := played.skill.Homing || !played.is(components.ActionAttack); follows && played.aim != components.TargetHex {
		if played.target == nil {
			return at, nil, false
		}
		at.centre, at.target = played.target.at, played.target
	}
	if played.skill.LineOfSight && b.isSheltered(played.owner.at, at.centre) {
		return at, nil, false
	}
	b.marks = append(b.marks, b.marksOf(b.originOf(played), at)...)
	return at, b.reachedBy(b.originOf(played), at), true
}

// isDirected reports whether an area starts at its user. With no user, any shape is a disc.
func isDirected(skill content.Skill, from origin) bool {
	return from.doer != nil && (skill.Shape == components.ShapeLine || skill.Shape == components.ShapeCone)
}

// covers reports whether a line or cone along a ray holds a hex that is within its length. Both are offsets from the user.
func covers(skill content.Skill, ray, offset hex.Hex) bool {
	length := ray.Distance(hex.Hex{})
	if length == 0 || offset == (hex.Hex{}) {
		return false
	}
	for step := 1; step <= skill.Area; step++ {
		if slices.Contains(hexesUnder(hex.At(ray.Q*step, ray.R*step), length), offset) {
			return true
		}
	}
	along := dot(ray, offset) // The square of the cosine of 30 degrees is 3/4.
	return skill.Shape == components.ShapeCone && along > 0 && 4*along*along >= 3*dot(ray, ray)*dot(offset, offset)
}
