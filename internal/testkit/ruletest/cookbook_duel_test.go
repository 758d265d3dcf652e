package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

var duelClaims = claims{
	"stakes": func(t *testing.T, f fight) {
		attacks := f.attacksBy("Ada", 1)
		require.Len(t, attacks, 1)
		assert.Equal(t, []string{"reckless-cut", "blocked"}, []string{attacks[0].Skill, attacks[0].Outcome})
		assert.True(t, f.has("Ada", "overextended"))
		f.do(sim.SetControl{Character: f.id("Ada"), Control: components.ControlPlayer})
		assert.Equal(t, 95*components.Percent, f.attacksBy("Bo", 1)[0].Chance, "55%, and 10% for standing still, and 30%")
	},
	"feint": func(t *testing.T, f fight) {
		for range 2 {
			assert.Empty(t, f.attacksBy("Ada", 1))
			assert.Equal(t, 65*components.Percent, f.attacksBy("Ada", 1)[0].Chance, "the block would take 30% off")
			assert.Equal(t, sim.NoResource, f.verdict("Ada", 1).Reason)
			f.step(1)
		}
	},
	"attention": func(t *testing.T, f fight) {
		assert.Equal(t, 35*components.Percent, f.attacksBy("Bo", 1)[0].Chance)
		assert.Equal(t, 50*components.Percent, f.attacksBy("Cy", 1)[0].Chance)
	},
	"layered-armour": func(t *testing.T, f fight) {
		assert.Equal(t, []int{6, 9, 12, 15, 15}, f.damageBy("Ogre", 5))
	},
	"wounds": func(t *testing.T, f fight) {
		assert.Equal(t, []int{10, 8, 6, 5, 5}, f.damageBy("Ada", 5))
	},
}
