package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// stride is the steps of one move or charge, which spend its distance on costs.
type stride struct {
	*Battle
	card    *card
	at      hex.Hex
	spent   int
	stopped bool // by a zone
}

func (b *Battle) beginStride(played *card) *stride {
	return &stride{Battle: b, card: played, at: played.owner.at}
}

func (s *stride) isOver() bool { return s.stopped || s.spent >= s.card.distance }

// affords pays no heed to who is on the hex. A move can always take one step.
func (s *stride) affords(next hex.Hex) bool {
	cost := s.cost(s.card.owner.tags, next)
	return cost > 0 && (s.spent+cost <= s.card.distance || s.spent == 0 && s.card.is(components.ActionMove))
}

// take steps to a neighbour, and reports whether it could.
func (s *stride) take(next hex.Hex) bool {
	if next == s.at || !s.affords(next) {
		return false
	}
	s.card.lastStep = line(s.at, next)
	s.at, s.spent = next, s.spent+s.cost(s.card.owner.tags, next)
	s.stopped = !s.card.skill.IgnoresZones && s.inZone(s.card.owner, next)
	return true
}

// moves returns how many moves' time the steps take.
func (s *stride) moves() int { return max((s.spent+s.card.distance-1)/s.card.distance, 1) }

// inZone reports whether a hex is next to an enemy who has a zone.
func (b *Battle) inZone(mover *character, at hex.Hex) bool {
	return slices.ContainsFunc(b.characters, func(other *character) bool {
		return other.at.Distance(at) == 1 && mover.isEnemy(other) && b.standing(other, func(held holding) bool { return held.Zone }) != nil
	})
}
