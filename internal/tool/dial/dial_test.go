package dial_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/dial"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/sim"
)

const one = components.One

// fight plays a battle, and returns all that happened in it.
func fight(t *testing.T, set *content.Set) (events []sim.Event) {
	t.Helper()
	battle, err := sim.New(set, sim.WithEvents(sim.EventTypes()...))
	require.NoError(t, err)
	for battle.Outcome() == sim.Active && battle.Tick() < 15 {
		battle.Step()
		events = slices.AppendSeq(events, battle.Events())
	}
	return events
}

// spansOf returns a span for every field with a dial, of some of the skills and characters of a scenario.
func spansOf(set *content.Set) (spans []dial.Span) {
	scenario := set.Scenario()
	for _, id := range slices.Sorted(maps.Keys(scenario.Skills)) {
		for field, high := range map[string]components.Fixed{"damage": 40 * one, "healing": 40 * one, "hit": one, "defense": one, "stamina": 8 * one} {
			if len(id) > 6 && id[len(id)-1] <= '9' { // one that the scenario has made up
				spans = append(spans, dial.Span{Path: "skills." + id + "." + field, High: high})
			}
		}
	}
	for _, owner := range []string{"characters.0", "armies.0", "archetypes.swordsman"} {
		spans = append(spans, dial.Span{Path: owner + ".hp", Low: 2 * one, High: 18 * one}, dial.Span{Path: owner + ".stamina_regen", High: 8 * one})
		for stat := range scenario.Stats {
			spans = append(spans, dial.Span{Path: owner + ".stats." + stat, High: 8 * one})
		}
	}
	slices.SortFunc(spans, func(a, b dial.Span) int { return strings.Compare(a.Path, b.Path) })
	return spans
}

func TestTurningADialPlaysAsLoadingThatValueDoes(t *testing.T) {
	turned := 0
	for seed := range uint64(7) {
		scenario := randombattle.Scenario(seed, 12)
		load := func(options ...content.Option) (*content.Set, error) { return content.Build(scenario, options...) }
		base, err := load()
		require.NoError(t, err)
		var spans []dial.Span
		var options []content.Option
		var values []components.Fixed
		for index, span := range spansOf(base) {
			if index%7 != int(seed%7) || len(spans) == 5 || dial.Find(load, append(slices.Clone(spans), span)) == nil {
				continue
			}
			value := span.Low + (span.High-span.Low)*components.Fixed(1+index%4)/4
			spans, values, options = append(spans, span), append(values, value), append(options, content.Override(span.Path, value.String()))
		}
		for _, mirrored := range []bool{false, true} {
			copied, err := dial.Find(load, spans).Copy(mirrored)
			require.NoError(t, err)
			copied.Turn(values)
			loaded, err := load(append(options, content.Override("mirror", strconv.FormatBool(mirrored != scenario.Mirror)))...)
			require.NoError(t, err)
			require.Equal(t, fight(t, loaded), fight(t, copied.Set), "scenario %d, %v", seed, spans)
		}
		turned += len(spans)
	}
	assert.Greater(t, turned, 14)
}

func TestADialReachesWhatExtendsItsEntry(t *testing.T) {
	load := func(options ...content.Option) (*content.Set, error) {
		return content.Parse("", []byte("skills: {heir: {extends: thrust}, rebel: {extends: thrust, damage: 10}}"), options...)
	}
	copied, err := dial.Find(load, []dial.Span{{Path: "Skills.Thrust.DAMAGE", Low: 10 * one, High: 30 * one}}).Copy(false)
	require.NoError(t, err)
	copied.Turn([]components.Fixed{17 * one})
	for id, want := range map[string]components.Fixed{"thrust": 17, "heir": 17, "rebel": 10} {
		assert.Equal(t, want*one, copied.Book.Skill(id).Damage.Constant, id)
	}
}

func TestANumberFromWhichMoreIsDerivedHasNoDial(t *testing.T) {
	load := source.Stock("skirmish").Load
	assert.NotNil(t, dial.Find(load, []dial.Span{{Path: "skills.light-punch.stamina", Low: one, High: 3 * one}}))
	assert.Nil(t, dial.Find(load, []dial.Span{{Path: "skills.light-punch.stamina", High: 3 * one}}), "a slot that costs nothing is decided another way")
}

func TestOtherNumbersHaveNoDial(t *testing.T) {
	for _, path := range []string{"skills.charge.range", "max_ticks", "skills.nothing.damage", "skills.lunge.overlay.damage_mult"} {
		assert.Nil(t, dial.Find(source.Stock("duel").Load, []dial.Span{{Path: path, Low: one, High: 3 * one}}), path)
	}
}
