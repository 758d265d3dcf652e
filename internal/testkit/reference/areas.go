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
	covered := b.within(at.centre, skill.Area)
	if isDirected(skill, from) {
		covered = keep(b.within(from.doer.at, skill.Area), func(someone *character) bool {
			return covers(skill, line(from.doer.at, at.centre), line(from.doer.at, someone.at))
		})
	}
	helps := skill.Action == components.ActionHeal || skill.Action == components.ActionCast && at.target != nil && at.target.team == team
	return keep(covered, func(someone *character) bool {
		if skill.Area > 0 && !skill.FriendlyFire {
			return (someone.team == team) == helps
		}
		return skill.Action != components.ActionAttack || someone != from.doer || at.atSelf
	})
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
