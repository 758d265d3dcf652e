package ruletest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

var armyClaims = claims{
	"rout": func(t *testing.T, f fight) {
		assert.False(t, f.step(1).has("Wat", "routed"))
		assert.True(t, f.step(1).has("Wat", "routed"))
		assert.Equal(t, 3, f.step(2).at("Wat").Distance(f.at("Ogre")))
		f.do(sim.SetResource{Character: f.id("Wat"), Resource: "morale", Value: 48 * components.One})
		assert.True(t, f.step(1).has("Wat", "routed"))
		assert.False(t, f.step(1).has("Wat", "routed"))
	},
	"cavalry": func(t *testing.T, f fight) {
		assert.Equal(t, []int{75, 75}, f.step(1).hps("Pikeman", "Rider"))
		assert.Equal(t, []int{65, 75}, f.step(1).hps("Pikeman", "Rider"))
	},
	"ammunition": func(t *testing.T, f fight) {
		assert.Equal(t, []int{20, 20, 10, 10}, f.damageBy("Legionary", 8))
	},
	"fireball": func(t *testing.T, f fight) {
		assert.Len(t, f.step(2).events(sim.EventDeath), 4)
		assert.Equal(t, 30, f.hp("Scout"))
	},
	"battle-cry": func(t *testing.T, f fight) {
		f.step(1)
		assert.Equal(t, []bool{true, true, false, false},
			[]bool{f.has("Captain", "inspired"), f.has("Soldier", "inspired"), f.has("Straggler", "inspired"), f.has("Ogre", "inspired")})
		assert.Equal(t, []int{15, 15, 15, 10}, f.damageBy("Soldier", 4))
	},
	"healers-first": func(t *testing.T, f fight) {
		assert.False(t, f.step(3).lives("Priest"))
		assert.Equal(t, []int{65, 15}, f.hps("Guard", "Page"))
		assert.Equal(t, "blue", f.finish().Winner())
	},
	"take-the-hill": func(t *testing.T, f fight) {
		assert.False(t, f.finish().lives("Picket"))
		assert.Equal(t, 100, f.hp("Lookout"))
		holders := 0
		for range f.Within(hex.At(0, 0), 2) {
			holders++
		}
		assert.Equal(t, 4, holders)
	},
	"wall-of-fire": func(t *testing.T, f fight) {
		assert.Equal(t, []int{90, 80}, f.hpOver("Ogre", 2))
		assert.Len(t, slices.Collect(f.ChangedGround()), 7)
	},
}
