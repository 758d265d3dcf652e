package routetest

import (
	"flag"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

var matches = flag.Int("matches", 400, "how many seeds each small mirror match is played with; armies get a quarter")

// Each pair of forces, and the walls, are the same after half a turn. Blue has the lower ids and comes first.
func TestAMirrorMatchFavoursNoSide(t *testing.T) {
	forces := []struct {
		name, text string
		seeds      int
	}{
		{"skirmishers", `characters:
  - {faction: blue, at: [-3, 0], archetype: lancer}
  - {faction: blue, at: [-4, 1], archetype: brawler}
  - {faction: blue, at: [-4, 0], archetype: archer}
  - {faction: red, at: [3, 0], archetype: lancer}
  - {faction: red, at: [4, -1], archetype: brawler}
  - {faction: red, at: [4, 0], archetype: archer}`, *matches},
		{"duellists", `armies:
  - {faction: blue, archetypes: [swordsman, spearman, cutthroat], count: 3, at: [-3, 4], width: 3}
  - {faction: red, archetypes: [swordsman, spearman, cutthroat], count: 3, at: [3, -4], width: 3, mirrored: true}`, *matches},
		{"armies", `armies:
  - {faction: blue, archetypes: [brawler, brawler, lancer, archer], count: 32, at: [-5, 3], width: 8}
  - {faction: red, archetypes: [brawler, brawler, lancer, archer], count: 32, at: [5, -3], width: 8, mirrored: true}`, *matches / 4},
	}
	walls := map[string]string{"open": "[]", "walled": "[[0, 0], [2, 0], [-2, 0], [1, -2], [-1, 2], [5, 0], [-5, 0], [6, 0], [-6, 0]]"}
	for _, force := range forces {
		for ground, blocked := range walls {
			t.Run(force.name+"/"+ground, func(t *testing.T) {
				battle, wins := begin(t, 0, "format: 2", "max_ticks: 400", "board: {radius: 9, blocked: "+blocked+"}", force.text), map[string]float64{}
				for seed := range force.seeds {
					require.NoError(t, battle.Reset(uint64(seed)))
					for battle.Outcome() == sim.Active {
						battle.Step()
					}
					wins[battle.Winner()]++
				}
				t.Logf("blue %v, red %v, neither %v", wins["blue"], wins["red"], wins[""])
				decided := wins["blue"] + wins["red"]
				require.Greater(t, decided, float64(force.seeds/4))
				assert.InDelta(t, wins["blue"], wins["red"], 3*math.Sqrt(decided), "three standard deviations of a fair coin")
			})
		}
	}
}
