package workload

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

func cellNames(t *testing.T, cells []Cell) map[string]bool {
	t.Helper()
	names := map[string]bool{}
	for _, cell := range cells {
		names[cell.name()] = true
	}
	require.Len(t, cells, len(names), "two cells share a name")
	return names
}

func TestCoverHasEveryEnumValue(t *testing.T) {
	cells := slices.Collect(Cover())
	names := cellNames(t, cells)
	has := func(criterion components.Criterion, target components.Target, filter, trigger string) {
		name := fmt.Sprintf("criterion=%s/target=%s/filter=%s/trigger=%s/use=both", criterion, target, filter, trigger)
		assert.True(t, names[name], name)
	}
	for _, test := range vocabulary.Tests() {
		for _, form := range []string{string(test), "not-" + string(test)} {
			for _, criterion := range vocabulary.Criteria() {
				has(criterion, components.TargetEnemy, form, "none")
				has(criterion, components.TargetAlly, form, "none")
			}
		}
		for _, scope := range vocabulary.Scopes() {
			for _, form := range []string{"%s-%s", "not-%s-%s", "%s-not-%s"} {
				has(components.CriterionNearest, components.TargetEnemy, "none", fmt.Sprintf(form, scope, test))
			}
		}
	}
	for _, target := range vocabulary.Targets() {
		assert.True(t, slices.ContainsFunc(cells, func(cell Cell) bool { return cell.Settings.Target == target }), target)
	}
}

func TestMatrixIsTheWholeProduct(t *testing.T) {
	names := cellNames(t, slices.Collect(Matrix()))
	choices := 2*len(vocabulary.Criteria())*(1+2*len(vocabulary.Tests())) + 2 // self and hex
	triggers := 1 + 3*len(vocabulary.Scopes())*len(vocabulary.Tests())
	count := len(names)
	assert.Equal(t, (3*choices+3)*triggers, count, "three uses each, and one for focal and for each group")
	for cell := range Cover() {
		assert.True(t, names[cell.name()], cell.name())
	}
}

func TestMostOfTheCrowdTriesEachCellInEveryTick(t *testing.T) {
	const agents = 50
	tried := []sim.Reason{"", sim.TriggerFailed, sim.FilterFailed, sim.OutOfRange}
	for cell := range Cover() {
		load := cell.Workload()
		battle := start(t, load, agents)
		for range load.Ticks {
			count := 0
			for character := range battle.Characters() {
				explanation, err := battle.Explain(character.ID)
				require.NoError(t, err)
				for _, verdict := range explanation.Slots {
					if underTest(verdict) && slices.Contains(tried, verdict.Reason) {
						count++
					}
				}
			}
			assert.Equal(t, agents*4/5*len(cell.slots()), count, load.Name)
			battle.Step()
		}
	}
}

func underTest(verdict sim.Verdict) bool {
	return verdict.Status != sim.Skipped && slices.Contains([]string{strike, step, shuffle}, verdict.Skill)
}

const crowdSize = 400

// reasons counts the verdicts on the slots under test, by the reference engine, at the first measured tick.
func reasons(t *testing.T, load Workload) map[sim.Reason]int {
	t.Helper()
	battle := reference.New(build(t, load, crowdSize), 1)
	for range load.LeadIn {
		battle.Step()
	}
	counts := map[sim.Reason]int{}
	for id := range crowdSize {
		for _, verdict := range battle.Explain(components.CharacterID(id + 1)).Slots {
			if underTest(verdict) {
				counts[verdict.Reason]++
			}
		}
	}
	return counts
}

func TestEveryTestPartsTheCrowd(t *testing.T) {
	for _, test := range everyTest() {
		if test.Kind == components.TestInSight && test.Not {
			continue // The crowd stands on open ground.
		}
		nearby := []content.Test{{Kind: components.TestInRange, Distance: 4}, test}
		cell := Cell{content.Settings{Triggers: []content.Trigger{{Scope: components.TargetEnemy, Tests: nearby}}}, Move}
		assert.Positive(t, reasons(t, cell.Workload())[""], "nobody passes %+v", test)
	}
}

func TestHardCasesAreWhatTheySay(t *testing.T) {
	const slots = crowdSize * 4 / 5 * 2
	assert.Equal(t, map[sim.Reason]int{sim.FilterFailed: slots}, reasons(t, named(t, "none-pass")))
	assert.Equal(t, map[sim.Reason]int{sim.FilterFailed: slots}, reasons(t, named(t, "none-pass-both")))
	assert.Equal(t, map[sim.Reason]int{sim.TriggerFailed: slots}, reasons(t, named(t, "never-triggered")))
	few := reasons(t, named(t, "few-pass"))
	assert.Zero(t, few[sim.FilterFailed])
	assert.Greater(t, few[sim.OutOfRange], slots/3, "the few are far from most")

	thresholds := map[components.Fixed]bool{}
	for _, traits := range distinctLists(10_000).Archetypes {
		for _, test := range traits.Skills[len(traits.Skills)-1].Filter {
			thresholds[test.Share] = true
		}
	}
	assert.Len(t, thresholds, 2_000)
}
