package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// overlay finds whom each due attack strikes, and gathers the cards on both sides that overlap it.
func (r *runner) overlay() { r.each((*worker).overlayChunk) }

func (w *worker) overlayChunk(chunk *chunk) {
	world := w.world
	if chunk.strikes = chunk.strikes[:0]; len(chunk.attacks) > cap(chunk.strikes) {
		chunk.strikes = make([]strike, 0, len(chunk.attacks)+len(chunk.attacks)/8)
	}
	for _, place := range chunk.attacks {
		card := dueCard(world, place)
		if card == nil {
			continue
		}
		first := len(chunk.strikes)
		chunk.strikes = victims(chunk.strikes, world, card, place)
		for index := first; index < len(chunk.strikes); index++ {
			strike := &chunk.strikes[index]
			strike.face(&world.Timeline[strike.source], &world.Timeline[strike.target])
			strike.gather(w.book, world.TimedCards, world.TimedCards, nil)
		}
		if len(chunk.strikes) == first {
			chunk.strikes = withStrike(chunk.strikes, card, place, layout.None, layout.None)
		}
	}
}

// victims appends a strike for each character that an attack would strike now.
func victims(strikes []strike, world *state.World, card *layout.Card, place int32) []strike {
	skill := world.Skill(card)
	if skill.Reach != 0 {
		if between := world.Between(card.Owner, card.Target); between != layout.None && skill.Reach>>world.Engagements[between].Range&1 != 0 {
			strikes = withStrike(strikes, card, place, card.Target, between)
		}
		return strikes
	}
	centre, found := impact(world, card, skill)
	if !found {
		return strikes
	}
	team, sparesAllies := world.Status[card.Owner].Team, skill.Area > 0 && !skill.FriendlyFire
	for _, offset := range grid.Discs[skill.Area] {
		cell := world.Grid.Cell(centre + offset)
		if cell == 0 || sparesAllies && cell.Team() == team || cell.Row() == card.Owner && card.Target != card.Owner {
			continue
		}
		strikes = withStrike(strikes, card, place, cell.Row(), world.Between(card.Owner, cell.Row()))
	}
	return strikes
}

// impact returns the hex that an attack with a range comes down on.
func impact(world *state.World, card *layout.Card, skill *rules.Skill) (grid.Point, bool) {
	if skill.Homing {
		return following(world, card)
	}
	return card.Locked, true
}

// face notes the cards on both sides that could bear on an attack. Only timed cards can.
func (s *strike) face(own, other *layout.Timeline) {
	s.own, s.empowering, s.other, s.protecting = own.First, own.Empowering, other.First, other.Protecting
}

// gather sums the overlays on an attack, and finds the guard against it.
func (s *strike) gather(book *rules.Book, own, other []layout.Card, notes *ledger) {
	attack := &book.Skills[s.skill]
	toHit, multiplier := components.Fixed(0), components.One
	for mask := s.empowering; mask != 0; mask &= mask - 1 {
		card := &own[int(s.own)+bits.TrailingZeros16(mask)]
		if skill := &book.Skills[card.Skill]; overlap(card.Start, skill, s.start, attack) {
			toHit += skill.Overlay.ToHit
			multiplier = combined(multiplier, skill.Overlay.DamageMult)
			notes.multiply(engine.Overlay, skill.ID, s.source, skill.Overlay.DamageMult)
			notes.add(engine.Overlay, skill.ID, s.source, skill.Overlay.ToHit)
		}
	}
	s.guard = -1
	for mask := s.protecting; mask != 0 && attack.Rolls; mask &= mask - 1 {
		card := &other[int(s.other)+bits.TrailingZeros16(mask)]
		if skill := &book.Skills[card.Skill]; overlap(card.Start, skill, s.start, attack) {
			toHit -= skill.Overlay.Defense
			notes.add(engine.Overlay, skill.ID, s.target, -skill.Overlay.Defense)
			if skill.Action == rules.Guard && (s.guard < 0 || skill.Defense > book.Skills[s.guard].Defense) {
				s.guard = int16(skill.Index)
			}
		}
	}
	s.toHit, s.multiplier = int32(toHit), int32(multiplier)
}

// overlap reports whether two cards share a beat.
func overlap(start uint8, skill *rules.Skill, otherStart uint8, other *rules.Skill) bool {
	return max(start, otherStart) < min(start+skill.Beats, otherStart+other.Beats)
}
