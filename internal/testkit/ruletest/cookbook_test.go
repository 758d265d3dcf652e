package ruletest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

const recipes = "../../../docs/recipes"

// claims checks what the cookbook says of each recipe, by the name of its file.
type claims map[string]func(*testing.T, fight)

func TestTheCookbook(t *testing.T) {
	page, err := os.ReadFile("../../../docs/cookbook.md")
	require.NoError(t, err)
	tested := 0
	for _, section := range []claims{tacticsClaims, autoBattlerClaims, armyClaims, duelClaims} {
		for name, check := range section {
			tested++
			t.Run(name, func(t *testing.T) {
				text, err := os.ReadFile(filepath.Join(recipes, name+".yaml"))
				require.NoError(t, err)
				_, body, _ := strings.Cut(string(text), "format: 2\n\n")
				mechanic, _, _ := strings.Cut(body, "\n# A battle that shows it.\n")
				assert.Contains(t, string(page), "(recipes/"+name+".yaml)\n\n```yaml\n"+mechanic+"```")

				set, err := content.Parse(name, text)
				require.NoError(t, err)
				assert.Empty(t, set.Warnings())
				check(t, open(t, set))
			})
		}
	}
	files, err := os.ReadDir(recipes)
	require.NoError(t, err)
	assert.Len(t, files, tested)
	assert.Equal(t, tested, strings.Count(string(page), "```yaml"))
}

// attacksBy returns a character's blows in the next ticks.
func (f fight) attacksBy(name string, ticks int) (attacks []sim.Event) {
	id := f.id(name)
	for ; ticks > 0 && f.Outcome() == sim.Active; ticks-- {
		for _, attack := range f.step(1).events(sim.EventAttack) {
			if attack.Source == id {
				attacks = append(attacks, attack)
			}
		}
	}
	return attacks
}

func (f fight) damageBy(name string, ticks int) (damage []int) {
	for _, attack := range f.attacksBy(name, ticks) {
		damage = append(damage, attack.Damage)
	}
	return damage
}

func (f fight) hps(names ...string) (hps []int) {
	for _, name := range names {
		hps = append(hps, f.hp(name))
	}
	return hps
}
