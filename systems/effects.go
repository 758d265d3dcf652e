package systems

import (
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// hurt is the one path that all damage takes.
func hurt(world *state.World, row, amount int32) {
	health := &world.Health[row]
	health.Current = max(health.Current-amount, 0)
}

// heal returns the HP that it restored.
func heal(world *state.World, row, amount int32) int32 {
	health := &world.Health[row]
	amount = min(amount, health.Maximum-health.Current)
	health.Current += amount
	return amount
}

// apply gives a character the condition that a skill applies, if there is one.
func apply(world *state.World, skill *rules.Skill, row int32) {
	if skill.Applies.Given() {
		world.Apply(row, skill.Applies)
	}
}

// land is the effect of an attack or a charge that hits.
func (r *runner) land(card *layout.Card, target, damage int32) {
	hurt(r.world, target, damage)
	apply(r.world, r.world.Skill(card), target)
	if r.config.Tally != nil {
		r.config.Tally.Dealt(card, damage)
	}
}

// kill takes a character off the board.
func (r *runner) kill(row int32) {
	world := r.world
	world.Log.Add(state.Died, row, layout.None).Between(world.Position[row], 0)
	for _, entity := range world.EngagementsOf(row) {
		engagement := &world.Engagements[entity]
		world.Log.Note(state.EngagementClosed, row, engagement.Other(row), uint16(engagement.Range))
	}
	world.Remove(row)
}
