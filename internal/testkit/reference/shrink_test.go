package reference_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/soak"
)

// trial is a [soak.Trial] in which the reference plays throughout.
type trial struct {
	ticks, commands, explain int
	seen                     map[string]bool
}

// shrinkBudget bounds the characters × battles that one failure may spend on shrinking.
const shrinkBudget = 5000

// agree fails the test if the engines disagree, and shows the smallest scenario found on which they still do.
func (t trial) agree(test *testing.T, scenario content.Scenario) {
	test.Helper()
	set, err := content.Build(scenario)
	require.NoError(test, err, scenario.Name)
	failure := t.play(set)
	if failure == nil {
		return
	}
	for budget, next := shrinkBudget, 0; budget > 0; next++ {
		smaller := set.Scenario()
		cuts := cutsOf(&smaller)
		if next >= len(cuts) {
			break
		}
		budget -= headcount(smaller)
		cuts[next]()
		if candidate, err := content.Build(smaller); err == nil {
			if again := t.play(candidate); again != nil {
				set, failure = candidate, again
				next--
			}
		}
	}
	text, err := set.Scenario().YAML()
	require.NoError(test, err)
	test.Fatalf("%s: %v\n\nshrunk to:\n%s", scenario.Name, failure, text)
}

func (t trial) play(set *content.Set) error {
	_, err := soak.Trial{Ticks: t.ticks, ReferenceTicks: math.MaxInt, Commands: t.commands, Explain: t.explain, Seen: t.seen}.Play(set)
	return err
}

func headcount(scenario content.Scenario) int {
	count := 1 + len(scenario.Characters)
	for _, army := range scenario.Armies {
		count += army.Count
	}
	return count
}

// cutsOf lists the ways to take one thing out of a scenario. Some leave it invalid.
func cutsOf(scenario *content.Scenario) []func() {
	cuts := slices.Concat(listCuts(&scenario.Engagements), listCuts(&scenario.Armies), listCuts(&scenario.Characters))
	for index := range scenario.Characters {
		cuts = append(cuts, listCuts(&scenario.Characters[index].Skills)...)
	}
	return cuts
}

func listCuts[T any](list *[]T) []func() {
	var cuts []func()
	for index := range *list {
		cuts = append(cuts, func() { *list = slices.Delete(*list, index, index+1) })
	}
	return cuts
}
