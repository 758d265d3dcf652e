package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// landing is what happens to a character that a card reaches, in whichever system.
type landing struct {
	world *ecs.World
	waves *waves
	tally Tally
}

// reach is for a card that neither strikes nor heals.
func (l *landing) reach(card *components.Card, row int32) {
	l.waves.reach(cardOrigin(l.world, card).reaching(l.world, row, 0), row, 0)
}

// strike is for the blows of attacks or charges, once they have been rolled.
func (l *landing) strike(blows []blow) {
	world, origins := l.world, l.waves.health.needsOrigins()
	for index := range blows {
		b := &blows[index]
		if b.target == ecs.None {
			continue
		}
		dealt := b.damage & int32(-count(b.outcome == rules.Hit))
		if origins || world.Book.Skills[b.skill].Applies.Given() {
			l.waves.land(cardOrigin(world, world.Card(b.card)).reaching(world, b.target, b.place), b)
		} else if taken := world.Hurt(b.target, dealt); world.Health[b.target].Current == 0 && taken > 0 {
			l.waves.fates.departing = append(l.waves.fates.departing, b.target)
		}
		if l.tally != nil && b.outcome == rules.Hit {
			l.tally.Dealt(world.Card(b.card), b.damage)
		}
	}
}
