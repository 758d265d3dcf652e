package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/internal/targeting"
)

// manoeuvreSystem plays the footwork, then the charges, then the moves. It leaves the steps in the
// engagements, and tells Range who has moved.
type manoeuvreSystem struct {
	world   *ecs.World
	chunks  *chunks
	landing *landing

	query       *ecs.Query
	engagements []components.Engagement

	step    task
	charges charges
	moves   moves
}

func newManoeuvre(world *ecs.World, chunks *chunks, ranges *rangeSystem, landing *landing) *manoeuvreSystem {
	s := &manoeuvreSystem{world: world, chunks: chunks, landing: landing, query: world.Query()}
	s.charges = charges{world: world, ranges: ranges, landing: landing, assessor: assessor{world: world}}
	s.moves, s.step = moves{world: world, ranges: ranges, reactions: landing.waves.reactions}, s.stepChunk
	ecs.Write(s.query, &s.engagements)
	ecs.Write(s.query, &s.moves.position)
	return s
}

func (s *manoeuvreSystem) update() {
	if slices.ContainsFunc(s.chunks.visits, func(chunk *chunk) bool { return len(chunk.agenda.steppers) > 0 }) {
		s.chunks.each(s.step)
	}
	for number := range s.chunks.list {
		for _, place := range s.chunks.list[number].agenda.onOwner {
			if card := dueCard(s.world, place); card != nil {
				s.landing.reach(card, card.Owner)
			}
		}
	}
	waves := s.landing.waves
	waves.endStep()
	if s.charges.blows.clear(); s.chunks.anyDue(vocabulary.ChargeStage) {
		s.charges.play(s.chunks.list)
	}
	if s.chunks.anyDue(vocabulary.MoveStage) {
		s.moves.play(s.chunks.list)
	}
	s.query.Finish()
	waves.beforeRange = true
	waves.run()
	waves.beforeRange = false
}

// stepChunk notes each character's steps on its own side of its engagements, for Range to add up.
func (s *manoeuvreSystem) stepChunk(_ int, chunk *chunk) {
	var duels targeting.Duels
	for _, row := range chunk.agenda.steppers {
		duels.Load(s.world, row)
		steps := footwork(s.world.Book, &duels, s.world.CardsOf(row))
		for place, entity := range s.world.EngagementsOf(row) {
			side := 0
			if duels.Opponents[place] < row {
				side = 1
			}
			s.engagements[entity].Steps[side] = int16(steps[place])
		}
	}
}

// footwork returns the steps that some cards add to each of their owner's engagements.
func footwork(book *rules.Book, duels *targeting.Duels, cards []components.Card) (steps [6]int) {
	for index := range cards {
		skill := &book.Skills[cards[index].Skill]
		if duels.Engaged <= 1 {
			steps[0] += int(skill.Steps)
			continue
		}
		if skill.Steps == 0 {
			continue
		}
		focal := focalOf(book, duels, &cards[index], cards)
		steps[focal] += int(skill.Steps)
		if skill.Propagates && (skill.Steps > 1 || skill.Steps < -1) {
			propagate(&steps, duels, focal, int(skill.Steps))
		}
	}
	return steps
}

func propagate(steps *[6]int, duels *targeting.Duels, focal, taken int) {
	for place, rung := range duels.Ranges[:duels.Engaged] {
		switch {
		case place == focal:
		case taken < 0 && rung >= duels.Ranges[focal]:
			steps[place] += taken + 1
		case taken > 0 && rung <= duels.Ranges[focal]:
			steps[place] += taken - 1
		}
	}
}

// focalOf returns the place of the engagement that a manoeuvre acts on.
func focalOf(book *rules.Book, duels *targeting.Duels, manoeuvre *components.Card, cards []components.Card) int {
	if place := duels.Opponent(manoeuvre.Target); place >= 0 {
		return place
	}
	for index := range cards {
		if place := duels.Opponent(cards[index].Target); place >= 0 && book.Skills[cards[index].Skill].Weapon {
			return place
		}
	}
	return 0
}
