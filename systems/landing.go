package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

// landing is what happens to a character that a card reaches, in whichever system.
type landing struct {
	world      *ecs.World
	conditions *conditionsSystem
	tally      Tally
}

// reach gives a character what a card's skill applies.
func (l *landing) reach(card *components.Card, row int32) {
	if applies := l.world.Skill(card).Applies; applies.Given() {
		l.conditions.apply(row, applies)
	}
}

// hit is the effect of an attack or a charge that lands.
func (l *landing) hit(card *components.Card, target, damage int32) {
	l.world.Hurt(target, damage)
	l.reach(card, target)
	if l.tally != nil {
		l.tally.Dealt(card, damage)
	}
}
