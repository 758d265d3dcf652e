package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// supportSystem plays the due heals and interrupts. Cards are cancelled last, so that all of them act.
type supportSystem struct {
	world   *ecs.World
	chunks  *chunks
	landing *landing

	status   []components.Status
	timeline []components.Timeline

	interrupted []int32
}

func newSupport(world *ecs.World, chunks *chunks, landing *landing) *supportSystem {
	s, query := &supportSystem{world: world, chunks: chunks, landing: landing}, world.Query()
	ecs.Read(query, &s.status)
	ecs.Read(query, &s.timeline)
	return s
}

func (s *supportSystem) update() {
	s.interrupted = s.interrupted[:0]
	for number := range s.chunks.list {
		for _, place := range s.chunks.list[number].agenda.due[vocabulary.SupportStage] {
			card := s.world.Card(place)
			if skill := s.world.Skill(card); skill.Action == rules.Heal {
				s.heal(card, skill)
			} else {
				s.interrupt(card)
			}
		}
	}
	for _, row := range s.interrupted {
		s.world.ClearCards(row)
	}
}

func (s *supportSystem) heal(card *components.Card, skill *rules.Skill) {
	world, reached := s.world, false
	if centre, found := following(world, card); found {
		for _, offset := range grid.Discs[skill.Area] {
			cell := world.Grid.Cell(centre + offset)
			if cell == 0 || skill.Area > 0 && !skill.FriendlyFire && cell.Team() != s.status[card.Owner].Team {
				continue
			}
			restored := world.Heal(cell.Row(), skill.Healing)
			world.Log.AddFor(ecs.Healed, card, cell.Row()).Between(0, centre+offset).With(restored, 0)
			s.landing.reach(card, cell.Row())
			reached = true
		}
	}
	if !reached {
		whiff(&world.Log, world, card)
	}
}

func (s *supportSystem) interrupt(card *components.Card) {
	victim, cancelled := s.world.Grid.Cell(card.Locked).Row(), int32(0)
	if victim != ecs.None {
		cancelled, s.interrupted = s.timeline[victim].Count(), append(s.interrupted, victim)
		s.landing.reach(card, victim)
	}
	s.world.Log.AddFor(ecs.Interrupted, card, victim).Between(0, card.Locked).With(cancelled, 0)
}

// following returns the hex that a card which follows its target now reaches, unless that target is gone.
func following(world *ecs.World, card *components.Card) (grid.Point, bool) {
	if card.AtHex {
		return card.Locked, true
	}
	if world.Living(card.Target) == ecs.None {
		return 0, false
	}
	return world.At(card.Target), true
}

func whiff(log *ecs.Log, world *ecs.World, card *components.Card) {
	if log.Wanted.Has(ecs.Whiffed) {
		log.AddFor(ecs.Whiffed, card, world.Living(card.Target)).Between(0, card.Locked)
	}
}
