package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/state"
)

// overlay finds whom each due attack strikes, and gathers the cards on both sides that overlap it.
func (r *runner) overlay() { r.each((*worker).overlayChunk) }

func (w *worker) overlayChunk(chunk *chunk) {
	world := w.world
	chunk.strikes = chunk.strikes[:0]
	for _, place := range chunk.attacks {
		card := chunk.card(world, place)
		if card == nil {
			continue
		}
		first := len(chunk.strikes)
		chunk.strikes = victims(chunk.strikes, world, card, chunk.base+place)
		for index := first; index < len(chunk.strikes); index++ {
			strike := &chunk.strikes[index]
			strike.own, strike.other = world.Timeline[strike.source], world.Timeline[strike.target]
			strike.gather(w.book, card, world.CardsIn(strike.own), world.CardsIn(strike.other), nil)
		}
		if len(chunk.strikes) == first {
			chunk.strikes = append(chunk.strikes, newStrike(chunk.base+place, card.Owner, layout.None))
		}
	}
}

// victims appends a strike for each character that an attack would strike now.
func victims(strikes []strike, world *state.World, card *layout.Card, entity int32) []strike {
	skill := world.Skill(card)
	if skill.Reach != 0 {
		if between := world.Between(card.Owner, card.Target); between != layout.None && skill.Reach>>world.Engagements[between].Range&1 != 0 {
			strikes = append(strikes, newStrike(entity, card.Owner, card.Target))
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
		strikes = append(strikes, newStrike(entity, card.Owner, cell.Row()))
	}
	return strikes
}

// impact returns the hex that an attack with a range comes down on.
func impact(world *state.World, card *layout.Card, skill *rulebook.Skill) (grid.Point, bool) {
	if skill.Homing {
		return following(world, card)
	}
	return card.Locked, true
}

// gather sums the overlays on an attack, and finds the guard against it.
func (s *strike) gather(book *rulebook.Book, card *layout.Card, own, other []layout.Card, notes *ledger) {
	attack := &book.Skills[card.Skill]
	start, end := card.Start, card.Start+attack.Beats
	toHit, multiplier := components.Fixed(0), components.One
	for index := range own {
		skill := &book.Skills[own[index].Skill]
		if skill.Empowers && own[index].Start < end && start < own[index].Start+skill.Beats {
			toHit += skill.Overlay.ToHit
			multiplier = combined(multiplier, skill.Overlay.DamageMult)
			if notes != nil {
				notes.multiply(engine.Overlay, skill.ID, s.source, skill.Overlay.DamageMult)
				notes.add(engine.Overlay, skill.ID, s.source, skill.Overlay.ToHit)
			}
		}
	}
	s.guard = -1
	for index := 0; index < len(other) && attack.Rolls; index++ {
		skill := &book.Skills[other[index].Skill]
		if !skill.Protects || other[index].Start >= end || start >= other[index].Start+skill.Beats {
			continue
		}
		toHit -= skill.Overlay.Defense
		if skill.Action == rulebook.Guard && (s.guard < 0 || skill.Defense > book.Skills[s.guard].Defense) {
			s.guard = int16(skill.Index)
		}
		if notes != nil {
			notes.add(engine.Overlay, skill.ID, s.target, -skill.Overlay.Defense)
		}
	}
	s.toHit, s.multiplier = int32(toHit), int32(multiplier)
}
