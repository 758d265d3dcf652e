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

// strike is for the blow of an attack or a charge, once it has been rolled.
func (l *landing) strike(card *components.Card, b *blow) {
	if l.world.Skill(card).Applies.Given() || l.waves.health.needsOrigins() {
		l.waves.land(cardOrigin(l.world, card).reaching(l.world, b.target, b.place), b)
	} else if b.outcome == rules.Hit && l.world.Hurt(b.target, b.damage) > 0 && l.world.Health[b.target].Current == 0 {
		l.waves.fates.departing = append(l.waves.fates.departing, b.target)
	}
	if l.tally != nil && b.outcome == rules.Hit {
		l.tally.Dealt(card, b.damage)
	}
}
