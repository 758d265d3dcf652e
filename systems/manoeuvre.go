package systems

import (
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
)

// manoeuvre plays the footwork, then the charges, then the moves.
func (r *runner) manoeuvre() {
	world := r.world
	r.each((*worker).stepChunk)
	for number := range r.chunks {
		for _, place := range r.chunks[number].blessings {
			if card := dueCard(world, place); card != nil {
				apply(world, world.Skill(card), card.Owner)
			}
		}
	}
	r.playCharges()
	r.playMoves()
}

// stepChunk notes each character's steps on its own side of its engagements, for Range to add up.
func (w *worker) stepChunk(chunk *chunk) {
	world := w.world
	for _, row := range chunk.steppers {
		w.Begin(row)
		steps := w.footwork(world.CardsOf(row))
		for place, entity := range world.EngagementsOf(row) {
			side := 0
			if w.Opponents[place] < row {
				side = 1
			}
			world.Engagements[entity].Steps[side] = int16(steps[place])
		}
	}
}

// footwork returns the steps that some cards add to each of the chooser's engagements.
func (p *planner) footwork(cards []layout.Card) (steps [6]int) {
	for index := range cards {
		skill := &p.book.Skills[cards[index].Skill]
		if p.Engaged <= 1 {
			steps[0] += int(skill.Steps)
			continue
		}
		if skill.Steps == 0 {
			continue
		}
		focal := p.focal(&cards[index], cards)
		steps[focal] += int(skill.Steps)
		if skill.Propagates && (skill.Steps > 1 || skill.Steps < -1) {
			p.propagate(&steps, focal, skill)
		}
	}
	return steps
}

func (p *planner) propagate(steps *[6]int, focal int, skill *rules.Skill) {
	for place, rung := range p.Ranges[:p.Engaged] {
		switch {
		case place == focal:
		case skill.Steps < 0 && rung >= p.Ranges[focal]:
			steps[place] += int(skill.Steps) + 1
		case skill.Steps > 0 && rung <= p.Ranges[focal]:
			steps[place] += int(skill.Steps) - 1
		}
	}
}

// focal returns the place of the engagement that a manoeuvre acts on.
func (p *planner) focal(manoeuvre *layout.Card, cards []layout.Card) int {
	if place := p.Opponent(manoeuvre.Target); place >= 0 {
		return place
	}
	for index := range cards {
		if place := p.Opponent(cards[index].Target); place >= 0 && p.book.Skills[cards[index].Skill].Weapon {
			return place
		}
	}
	return 0
}
