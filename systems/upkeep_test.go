package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

func TestUpkeepRegeneratesClearsRemovesAndReceives(t *testing.T) {
	f := load(t, `
characters:
  - {faction: a, at: [0, 0], stamina: 1, max_stamina: 10, balance: 0.5, skills: [light-punch]}
  - {faction: b, at: [1, 0], hp: 10, control: player}
armies: [{faction: b, count: 1, width: 1, at: [4, 0], arrives: 1}]`)
	assert.Equal(t, []ecs.Kind{ecs.Died, ecs.EngagementClosed, ecs.Spawned}, f.through("upkeep"))
	assert.EqualValues(t, 5*components.One, f.world.Stamina[0].Current)
	assert.Equal(t, 60*components.Percent, f.world.Balance[0].Value)
	assert.Empty(t, f.skillsOf(0))
	assert.Equal(t, 1, f.world.Tick)
}
