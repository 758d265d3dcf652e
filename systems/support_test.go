package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/ecs"
)

func TestSupportLetsAnInterruptedHealAct(t *testing.T) {
	f := load(t, `
skills: {heal: {tick_cost: 0}, kick: {triggers: [], filter: []}}
characters:
  - {faction: a, at: [0, 0], skills: [kick]}
  - {faction: b, at: [1, 0], skills: [heal]}
  - {faction: b, at: [3, 0], hp: 90, max_hp: 100, control: player}`)
	assert.Equal(t, []ecs.Kind{ecs.Interrupted, ecs.Healed}, f.through("support"))
	assert.Equal(t, []int32{100, 100, 100}, f.hp())
	assert.Empty(t, f.skillsOf(1))
}
