package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

func TestRangeClosesShiftsAndOpens(t *testing.T) {
	f := load(t, `
skills: {move: {tick_cost: 0}}
characters:
  - {faction: a, at: [0, 0], skills: [lunge]}
  - {faction: b, at: [1, 0], control: player}
  - {faction: b, at: [-1, 0], skills: [{skill: move, behavior: away}]}
  - {faction: b, at: [0, 2]}`)
	assert.Equal(t, []ecs.Kind{ecs.RangeChanged, ecs.EngagementClosed, ecs.EngagementOpened}, f.through("range"))
	assert.EqualValues(t, rules.Rung(components.RangeLongsword), f.world.Rung(0, 1))
	assert.EqualValues(t, rules.Rung(components.RangeNear), f.world.Rung(0, 3))
}
