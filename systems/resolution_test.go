package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
)

func TestResolutionLandsAllBlowsTogetherAndThenPushes(t *testing.T) {
	f := load(t, `
skills: {shove: {action: attack, range: 1, damage: 100, push: 2}}
characters: [{faction: a, at: [0, 0], skills: [shove]}, {faction: b, at: [1, 0], skills: [light-punch]}]`)
	assert.Equal(t, []ecs.Kind{ecs.Attacked, ecs.Attacked, ecs.Pushed, ecs.EngagementClosed}, f.through("resolution"))
	assert.Equal(t, []int32{90, 0}, f.hp())
	assert.Equal(t, grid.At(3, 0), f.world.At(1))
}
