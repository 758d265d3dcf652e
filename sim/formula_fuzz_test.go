package sim_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// checkFormula plays a formula that loads, as a gain and as a damage_taken. It must give what the reference's
// plain evaluator does, and stay within its preview.
func checkFormula(t *testing.T, formula string, seed uint64) (loads bool) {
	set, err := content.Parse("formula.yaml", []byte(slashYard(fmt.Sprintf(`damage: "roll(1, 20)", effects: [{gain: {score: %q}}]`, formula), "")))
	if err != nil {
		return false
	}
	sets := []*content.Set{set}
	if set, err = content.Parse("formula.yaml", []byte(slashYard(`damage: "roll(1, 20)"`, fmt.Sprintf(`damage_taken: %q`, formula)))); err == nil {
		sets = append(sets, set)
	}
	for _, set := range sets {
		a, plain := arenaOf(t, set, sim.WithSeed(seed)), reference.New(set, seed)
		preview := a.preview(cardOf(ada, "slash"))
		a.do(cardOf(ada, "slash"))
		_, refused := plain.Do(cardOf(ada, "slash"))
		require.Empty(t, refused)
		a.Step()
		plain.Step()
		require.Equal(t, plain.Events(), slices.Collect(a.Events()), formula)
		blow, damage := preview.Attacks[0], a.eventsOf(sim.EventAttack)[0].Damage
		require.True(t, blow.Damage <= damage && damage <= max(blow.Damage, blow.MostDamage), "%s gave %d, outside %+v", formula, damage, blow)
		for _, gain := range a.eventsOf(sim.EventGain) {
			bounds := preview.Effects[0].Amount
			require.True(t, bounds.Low <= gain.Amount && gain.Amount <= bounds.High || unforeseenInYard.MatchString(formula),
				"%s gave %v, outside %v", formula, gain.Amount, bounds)
		}
	}
	return true
}

var unforeseenInYard = regexp.MustCompile(`(?i)ward|allies|enemies`)

func FuzzEvaluate(f *testing.F) {
	f.Add("if(other.tagged(orc) and not has(odd), clamp(roll(-3, might) * debt, -1, 50%), floor(amount / 0.0003))", uint64(1))
	f.Add("min(other.hp, abs(roll(debt, 1000000000))) / (roll(-1, 1) - enemies(all, orc)) + stacks(odd)", uint64(2))
	f.Fuzz(func(t *testing.T, formula string, seed uint64) { checkFormula(t, formula, seed) })
}

func randomFormula(rng *rand.Rand, depth int) string {
	forms := []string{"amount", "other.hp", "might", "debt", "score", "distance", "0", "1", "-1", "0.0001", "0.5", "3", "1000000000", "roll(-3, 3)"}
	if depth > 0 {
		forms = []string{
			"(# + #)", "(# - #)", "(# * #)", "(# / #)", "(-#)", "min(#, #)", "max(#, #, #)", "clamp(#, #, #)", "abs(#)", "floor(#)", "roll(#, #)",
			"if(# < # or not # == #, #, #)", "if(# >= # and # != #, #, #)", "#",
		}
	}
	return regexp.MustCompile("#").ReplaceAllStringFunc(forms[rng.IntN(len(forms))], func(string) string { return randomFormula(rng, rng.IntN(depth)) })
}

func TestRandomFormulasAgreeWithTheReferenceAndStayWithinTheirPreviews(t *testing.T) {
	rng, loaded := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range *storageFights * 60 {
		if checkFormula(t, randomFormula(rng, 4), seed) {
			loaded++
		}
	}
	assert.Greater(t, loaded, 400)
}
