package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestConditionsActsForExactlyTheTicksApplied(t *testing.T) {
	f := load(t, `
skills: {sting: {action: attack, range: 1, damage: 0, cooldown: 9, applies: {condition: venom, ticks: 2}}}
conditions: {venom: {hp_per_tick: -3}}
characters: [{faction: a, at: [0, 0], skills: [sting]}, {faction: b, at: [1, 0], control: player}]`)
	for _, want := range []struct {
		hp        int32
		published []string
	}{{100, []string{"stationary", "venom"}}, {97, []string{"stationary", "venom"}}, {94, []string{"stationary"}}, {94, []string{"stationary"}}} {
		f.through("conditions")
		assert.Equal(t, want.hp, f.world.Health[1].Current)
		assert.Equal(t, want.published, f.world.PublishedNames(1))
	}
	assert.Empty(t, f.world.HoldsOf(1))
}
