package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// overlaySystem finds whom each due attack strikes, and gathers the cards on both sides that overlap it.
// It leaves the blows in each chunk.
type overlaySystem struct {
	world    *ecs.World
	chunks   *chunks
	timeline []components.Timeline
	gather   task
}

func newOverlay(world *ecs.World, chunks *chunks) *overlaySystem {
	s := &overlaySystem{world: world, chunks: chunks}
	ecs.Read(world.Query(), &s.timeline)
	s.gather = s.gatherChunk
	return s
}

func (s *overlaySystem) update() { s.chunks.each(s.gather) }

func (s *overlaySystem) gatherChunk(_ int, chunk *chunk) {
	world, blows, attacks := s.world, &chunk.blows, chunk.agenda.due[vocabulary.AttackStage]
	blows.clear()
	blows.list = slices.Grow(blows.list, len(attacks))
	for _, place := range attacks {
		card := dueCard(world, place)
		if card == nil {
			continue
		}
		first := len(blows.list)
		blows.addVictims(world, card, place)
		for index := first; index < len(blows.list); index++ {
			blow := &blows.list[index]
			blow.face(&s.timeline[blow.source], &s.timeline[blow.target])
			blow.gather(world.Book, world.TimedCards, world.TimedCards, nil)
		}
		if len(blows.list) == first {
			blows.add(card, place, ecs.None, ecs.None)
		}
	}
}

// addVictims adds a blow for each character that an attack would strike now.
func (l *blowList) addVictims(world *ecs.World, card *components.Card, place int32) {
	skill := world.Skill(card)
	if skill.Reach != 0 {
		if between := world.Between(card.Owner, card.Target); between != ecs.None && skill.Reach>>world.Engagements[between].Range&1 != 0 {
			l.add(card, place, card.Target, between)
		}
		return
	}
	centre, found := impact(world, card, skill)
	if !found {
		return
	}
	team, sparesAllies := world.Status[card.Owner].Team, skill.Area > 0 && !skill.FriendlyFire
	for _, offset := range grid.Discs[skill.Area] {
		cell := world.Grid.Cell(centre + offset)
		if cell == 0 || sparesAllies && cell.Team() == team || cell.Row() == card.Owner && card.Target != card.Owner {
			continue
		}
		l.add(card, place, cell.Row(), world.Between(card.Owner, cell.Row()))
	}
}

// impact returns the hex that an attack with a range comes down on.
func impact(world *ecs.World, card *components.Card, skill *rules.Skill) (grid.Point, bool) {
	if skill.Homing {
		return following(world, card)
	}
	return card.Locked, true
}

// face notes the cards on both sides that could bear on an attack. Only timed cards can.
func (b *blow) face(own, other *components.Timeline) {
	b.own, b.empowering, b.other, b.protecting = own.First(), own.Empowering(), other.First(), other.Protecting()
}

// gather sums the overlays on an attack, and finds the guard against it.
func (b *blow) gather(book *rules.Book, own, other []components.Card, notes *ledger) {
	attack := &book.Skills[b.skill]
	toHit, multiplier := components.Fixed(0), components.One
	for mask := b.empowering; mask != 0; mask &= mask - 1 {
		card := &own[int(b.own)+bits.TrailingZeros16(mask)]
		if skill := &book.Skills[card.Skill]; overlap(card.Start, skill, b.start, attack) {
			toHit += skill.Overlay.ToHit
			multiplier = combined(multiplier, skill.Overlay.DamageMult)
			notes.multiply(OverlayTerm, skill.ID, b.source, skill.Overlay.DamageMult)
			notes.add(OverlayTerm, skill.ID, b.source, skill.Overlay.ToHit)
		}
	}
	for mask := b.protecting; mask != 0 && attack.Rolls; mask &= mask - 1 {
		card := &other[int(b.other)+bits.TrailingZeros16(mask)]
		if skill := &book.Skills[card.Skill]; overlap(card.Start, skill, b.start, attack) {
			toHit -= skill.Overlay.Defense
			notes.add(OverlayTerm, skill.ID, b.target, -skill.Overlay.Defense)
			if skill.Action == rules.Guard && (b.guard < 0 || skill.Defense > book.Skills[b.guard].Defense) {
				b.guard = int16(skill.Index)
			}
		}
	}
	b.toHit, b.multiplier = int32(toHit), int32(multiplier)
}

// overlap reports whether two cards share a beat.
func overlap(start uint8, skill *rules.Skill, otherStart uint8, other *rules.Skill) bool {
	return max(start, otherStart) < min(start+skill.Beats, otherStart+other.Beats)
}
