package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
)

func TestManoeuvreLeavesEachSidesStepsForRange(t *testing.T) {
	f := load(t, "characters: [{faction: a, at: [0, 0], skills: [lunge]}, {faction: b, at: [1, 0], skills: [retreat]}]")
	f.through("manoeuvre")
	assert.Equal(t, [2]int16{-2, 1}, f.world.Engagements[0].Steps)
}

func TestManoeuvreGivesAContestedHexToOneMover(t *testing.T) {
	f := load(t, "skills: {move: {tick_cost: 0}}\ncharacters: [{faction: a, at: [-1, 0]}, {faction: b, at: [1, 0]}]")
	assert.ElementsMatch(t, []ecs.Kind{ecs.Moved, ecs.MoveBlocked}, f.through("manoeuvre"))
	assert.Equal(t, 1, f.world.At(0).Distance(f.world.At(1)))
	assert.True(t, f.world.Drew())
}

func TestManoeuvreRunsAChargeUpToItsVictim(t *testing.T) {
	f := load(t, "skills: {charge: {tick_cost: 0}}\ncharacters: [{faction: a, at: [0, 0], skills: [charge]}, {faction: b, at: [3, 0], control: player}]")
	f.through("manoeuvre")
	assert.Equal(t, grid.At(2, 0), f.world.At(0))
	assert.Equal(t, []int32{100, 80}, f.hp())
	assert.False(t, f.world.Drew())
}
