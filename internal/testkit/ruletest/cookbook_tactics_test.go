package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

var tacticsClaims = claims{
	"first-strike": func(t *testing.T, f fight) {
		assert.Equal(t, []int{5}, f.damageBy("Swordsman", 1))
		assert.Equal(t, "blue", f.Winner())
	},
	"retaliation": func(t *testing.T, f fight) {
		assert.Equal(t, []int{87, 92, 100}, f.step(1).hps("Dwarf", "Orc", "Slinger"))
	},
	"resistances": func(t *testing.T, f fight) {
		assert.Equal(t, []int{6}, f.damageBy("Knight", 1))
		assert.Equal(t, []int{12}, f.damageBy("Peasant", 1))
	},
	"lifesteal": func(t *testing.T, f fight) {
		assert.Equal(t, 55, f.step(1).hp("Vampire"))
		assert.Equal(t, 55, f.finish().hp("Vampire"))
		assert.False(t, f.lives("Ghoul"))
	},
	"poison": func(t *testing.T, f fight) {
		assert.Equal(t, []int{20, 12, 4, 1, 1, 1}, f.hpOver("Victim", 6))
		assert.True(t, f.has("Victim", "poisoned"))
		assert.False(t, f.step(2).has("Victim", "poisoned"))
	},
	"slow": func(t *testing.T, f fight) {
		assert.Equal(t, hex.At(4, 0), f.step(2).at("Wolf"), "it set out before the net held it")
		assert.Equal(t, hex.At(6, 0), f.step(2).at("Wolf"))
	},
	"leadership": func(t *testing.T, f fight) {
		assert.Equal(t, []int{13}, f.damageBy("Near", 1))
		assert.Equal(t, []int{10}, f.damageBy("Far", 1))
	},
	"regeneration": func(t *testing.T, f fight) {
		assert.Equal(t, []int{82, 70, 70}, f.step(1).hps("Troll", "Shaman", "Grunt"))
	},
	"day-and-night": func(t *testing.T, f fight) {
		assert.Equal(t, []int{8, 8, 8, 12, 12, 12, 8}, f.damageBy("Orc", 7))
	},
	"experience": func(t *testing.T, f fight) {
		assert.Equal(t, []int{100, 120}, f.hpOver("Recruit", 2))
		assert.Equal(t, []int{15, 15}, f.damageBy("Recruit", 10))
	},
	"plague": func(t *testing.T, f fight) {
		assert.Equal(t, 1, f.step(1).only(sim.EventSpawn).To.Distance(hex.At(1, 0)))
		assert.Equal(t, 3, f.finish().survivors("dead"))
	},
	"forest": func(t *testing.T, f fight) {
		shot := f.step(1).only(sim.EventAttack)
		assert.Equal(t, f.id("Woodsman"), shot.Target)
		assert.Equal(t, 40*components.Percent, shot.Chance)
		f.do(sim.Teleport{Character: f.id("Archer"), To: hex.At(2, 0)})
		assert.Equal(t, f.id("Ranger"), f.step(2).only(sim.EventAttack).Target)
	},
	"zone-of-control": func(t *testing.T, f fight) {
		assert.Equal(t, hex.At(-1, 1), f.step(2).at("Rider"))
		assert.Equal(t, hex.At(3, -1), f.at("Thief"))
	},
	"backstab": func(t *testing.T, f fight) {
		assert.Equal(t, []int{10}, f.damageBy("Thug", 1))
		assert.Equal(t, []int{20}, f.damageBy("Thief", 1))
	},
}

func (f fight) survivors(name string) int {
	for faction := range f.Factions() {
		if faction.Name == name {
			return faction.Survivors
		}
	}
	return 0
}
