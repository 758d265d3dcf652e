package randombattle_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

func TestEveryScenarioIsValid(t *testing.T) {
	for seed := range uint64(300) {
		size := []int{0, 2, 3, 7, 16, 40, 300}[seed%7]
		_, err := content.Build(randombattle.Scenario(seed, size))
		require.NoError(t, err, "seed %d, size %d", seed, size)
	}
}

func TestASeedAlwaysGivesTheSameScenario(t *testing.T) {
	first := randombattle.Scenario(7, 50)
	assert.Equal(t, first, randombattle.Scenario(7, 50))
	assert.NotEqual(t, first.Skills, randombattle.Scenario(8, 50).Skills)
}

// noteFields records, for each field of the content types under a value, whether it has ever been set.
func noteFields(value reflect.Value, used map[string]bool) {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer && !value.IsNil():
		noteFields(value.Elem(), used)
	case kind == reflect.Slice || kind == reflect.Map:
		for _, item := range value.Seq2() {
			noteFields(item, used)
		}
	case kind == reflect.Struct:
		for index := range value.NumField() {
			if name := value.Type().Field(index).Name; name != "Data" {
				name = value.Type().Name() + "." + name
				used[name] = used[name] || !value.Field(index).IsZero()
				noteFields(value.Field(index), used)
			}
		}
	}
}

// A new field fails here until random battles use it, and so until the reference engine has its rule.
func TestScenariosUseEveryField(t *testing.T) {
	used := map[string]bool{"Board.Map": true, "Skill.Name": true} // Neither is a rule.
	for seed := range uint64(100) {
		noteFields(reflect.ValueOf(randombattle.Scenario(seed, 12)), used)
	}
	for field, wasUsed := range used {
		assert.True(t, wasUsed, field)
	}
}

func TestCommandsAreMostlyObeyedAndSometimesRefused(t *testing.T) {
	obeyed, rng := 0, rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(20) {
		set, err := content.Build(randombattle.Scenario(seed, 12))
		require.NoError(t, err)
		battle, err := sim.New(set)
		require.NoError(t, err)
		for count := range 50 {
			if _, err := battle.Do(randombattle.Command(rng, battle)); err == nil {
				obeyed++
			}
			if count%5 == 4 {
				battle.Step()
			}
		}
	}
	assert.Greater(t, obeyed, 400)
	assert.Less(t, obeyed, 900)
}
