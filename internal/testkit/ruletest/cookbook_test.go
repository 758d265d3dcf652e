package ruletest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

const recipes = "../../../docs/recipes"

func recipe(t *testing.T, name string) fight {
	t.Helper()
	set, err := content.LoadFile(filepath.Join(recipes, name+".yaml"))
	require.NoError(t, err)
	return open(t, set)
}

func TestTheCookbookShowsEachRecipeAsItsFileHasIt(t *testing.T) {
	page, err := os.ReadFile("../../../docs/cookbook.md")
	require.NoError(t, err)
	files, err := os.ReadDir(recipes)
	require.NoError(t, err)
	assert.Len(t, files, strings.Count(string(page), "```yaml"))
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(recipes, file.Name()))
		require.NoError(t, err)
		assert.Contains(t, string(page), "(recipes/"+file.Name()+")\n\n```yaml\n"+string(text)+"```")
		assert.Empty(t, recipe(t, strings.TrimSuffix(file.Name(), ".yaml")).Content().Warnings(), file.Name())
	}
}

func TestPoisonHurtsInTheThreeTicksAfterTheDart(t *testing.T) {
	assert.Equal(t, []int{35, 31, 27, 23, 23}, recipe(t, "poison").hpOver("Victim", 5))
}

func TestArmourTakesItsShareOffEveryBlow(t *testing.T) {
	f := recipe(t, "armour")
	assert.Equal(t, []int{94, 88}, f.hpOver("Knight", 2))
	assert.Equal(t, 40, f.finish().hp("Knight"))
}

func TestAStunCancelsAWindUpAndStopsActions(t *testing.T) {
	f := recipe(t, "stun").step(2)
	assert.Equal(t, "heavy-punch", f.only(sim.EventCardCancelled).Skill)
	assert.Equal(t, sim.Prevented, f.verdict("Ogre", 1).Reason)
	assert.Equal(t, []int{100, 90}, f.hpOver("Rogue", 2))
}

func TestRegenerationMendsEachTickUpToTheMaximum(t *testing.T) {
	f := recipe(t, "regeneration")
	assert.Equal(t, []int{96, 92}, f.hpOver("Troll", 2))
	f.do(sim.Teleport{Character: f.id("Hunter"), To: hex.At(5, 0)})
	assert.Equal(t, []int{98, 100}, f.hpOver("Troll", 2))
}

func TestAFireballGoesToTheDensestCrowdAndNotTheNearestEnemy(t *testing.T) {
	f := recipe(t, "fireball").step(2)
	assert.Len(t, f.events(sim.EventDeath), 4)
	assert.Equal(t, 30, f.hp("Scout"))
	assert.Equal(t, "blue", f.finish().Winner())
}

func TestAKnockBackStopsAtTheWall(t *testing.T) {
	f := recipe(t, "knock-back").step(1)
	assert.Equal(t, hex.At(3, 0), f.at("Thug"))
	assert.Len(t, f.events(sim.EventEngagementClosed), 1)
}

func TestABattleCryInspiresAlliesNearbyForThreeTicks(t *testing.T) {
	f := recipe(t, "battle-cry").step(1)
	assert.Equal(t, []bool{true, true, false, false},
		[]bool{f.has("Captain", "inspired"), f.has("Soldier", "inspired"), f.has("Straggler", "inspired"), f.has("Ogre", "inspired")})
	var blows []int
	for range 4 {
		for _, attack := range f.step(1).events(sim.EventAttack) {
			if attack.Source == f.id("Soldier") {
				blows = append(blows, attack.Damage)
			}
		}
	}
	assert.Equal(t, []int{15, 15, 15, 10}, blows)
}

func TestTheMedicHealsTheWeakestWoundedAllyInRange(t *testing.T) {
	f := recipe(t, "heal-the-weakest")
	for _, want := range []string{"Maimed", "Maimed", "Grazed", "Maimed"} {
		assert.Equal(t, f.id(want), f.step(3).only(sim.EventHeal).Target)
	}
	assert.Equal(t, 10, f.hp("Lost"))
}

func TestTheSniperKillsTheHealerFirstAndThenTheRest(t *testing.T) {
	f := recipe(t, "healers-first").step(5)
	assert.False(t, f.lives("Priest"))
	assert.Equal(t, 60, f.hp("Guard"))
	assert.Equal(t, "blue", f.finish().Winner())
}

func TestTheSentryWalksToItsPostAndStaysThere(t *testing.T) {
	f := recipe(t, "hold-position")
	for f.at("Sentry") != hex.At(0, -2) {
		require.Equal(t, sim.Active, f.step(1).Outcome())
	}
	for f.Outcome() == sim.Active {
		assert.Equal(t, hex.At(0, -2), f.step(1).at("Sentry"))
	}
	assert.Equal(t, "blue", f.Winner())
}
