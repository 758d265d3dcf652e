package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

func TestSquadsGivesAnOrderOnItsTickAndHoldsOnceAllHaveArrived(t *testing.T) {
	f := load(t, `
rules: {ending: manual}
characters:
  - {faction: a, at: [0, 0], squad: van, skills: [move]}
  - {faction: a, at: [0, 2], squad: van, skills: [move]}
orders: [{tick: 1, squad: van, order: move, at: [1, 1]}]`)
	assert.Equal(t, []ecs.Kind{ecs.Ordered}, f.through("upkeep"))
	assert.Equal(t, []grid.Point{grid.At(1, 0), grid.At(1, 2)}, []grid.Point{f.world.Members[0].Place(), f.world.Members[1].Place()})
	assert.Empty(t, f.through("upkeep"), "the moves are winding up")
	assert.Equal(t, []ecs.Kind{ecs.Arrived}, f.through("upkeep"))
	assert.Equal(t, rules.OrderHold, f.world.SquadOf(0).Order.Kind)
}
