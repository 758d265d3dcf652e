package ruletest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

var autoBattlerClaims = claims{
	"items": func(t *testing.T, f fight) {
		assert.Equal(t, []int{130, 110}, f.hpOver("Tank", 2))
	},
	"traits": func(t *testing.T, f fight) {
		assert.Equal(t, []int{6, 6}, f.damageBy("Ogre", 2))
		f.do(sim.Remove{Character: f.id("Cy")})
		assert.Equal(t, []int{10}, f.step(1).damageBy("Ogre", 1))
	},
	"mana": func(t *testing.T, f fight) {
		assert.Equal(t, []int{10, 10, 40, 10, 10, 40}, f.damageBy("Mage", 6))
	},
	"critical-hits": func(t *testing.T, f fight) {
		blows := f.damageBy("Rogue", 300)
		slices.Sort(blows)
		assert.InDelta(t, 225, slices.Index(blows, 20), 23, "three standard deviations")
		assert.Equal(t, []int{10, 20}, slices.Compact(blows))
	},
	"shield": func(t *testing.T, f fight) {
		assert.Equal(t, []int{100, 100, 100, 90}, f.hpOver("Knight", 4))
	},
	"stun": func(t *testing.T, f fight) {
		assert.Equal(t, "heavy-punch", f.step(2).only(sim.EventCardCancelled).Skill)
		assert.Equal(t, []int{100, 90}, f.hpOver("Rogue", 2))
	},
	"taunt": func(t *testing.T, f fight) {
		assert.Equal(t, []int{50, 50, 50, 40}, f.hpOver("Mage", 4))
		assert.Equal(t, []int{80, 94}, f.hps("Guardian", "Ogre"))
	},
	"assassin": func(t *testing.T, f fight) {
		assert.Equal(t, 8, f.step(1).at("Assassin").Distance(hex.At(-4, 0)))
		assert.Equal(t, []int{20, 10}, f.hpOver("Archer", 2))
	},
	"chain-lightning": func(t *testing.T, f fight) {
		assert.Equal(t, []int{80, 90, 90, 100}, f.step(1).hps("First", "Second", "Third", "Fourth"))
	},
	"burning": func(t *testing.T, f fight) {
		assert.Equal(t, []int{99, 96, 91, 84, 77}, f.hpOver("Knight", 5))
	},
	"second-life": func(t *testing.T, f fight) {
		assert.Equal(t, []int{30, 20, 10}, f.hpOver("Phoenix", 3))
		assert.False(t, f.step(1).lives("Phoenix"))
	},
	"explosion": func(t *testing.T, f fight) {
		assert.Len(t, f.step(1).events(sim.EventDeath), 4)
		assert.Equal(t, 75, f.hp("Sapper"))
	},
	"knock-back": func(t *testing.T, f fight) {
		assert.Equal(t, hex.At(3, 0), f.step(1).at("Thug"))
		assert.Equal(t, hex.At(1, 0), f.step(1).at("Thug"))
	},
}
