package randombattle_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

// eachField visits every field of the content types under a value, by a name such as "Skill.Damage".
func eachField(value reflect.Value, visit func(name string, field reflect.Value)) {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer && !value.IsNil():
		eachField(value.Elem(), visit)
	case kind == reflect.Slice || kind == reflect.Map:
		for _, item := range value.Seq2() {
			eachField(item, visit)
		}
	case kind == reflect.Struct:
		for index := range value.NumField() {
			if name := value.Type().Field(index).Name; name != "Data" {
				visit(value.Type().Name()+"."+name, value.Field(index))
				eachField(value.Field(index), visit)
			}
		}
	}
}

// A new field fails here until random battles use it, and so until the reference engine has its rule.
func TestScenariosUseEveryFieldAndEveryPartOfAFormula(t *testing.T) {
	used := map[string]bool{"Board.Map": true, "Board.Layout": true, "Terrain.Symbol": true, "Skill.Name": true} // None is a rule.
	parts := map[[2]int]bool{}
	for seed := range uint64(200) {
		scenario := randombattle.Scenario(seed, 12)
		names := formula.NamesOf(scenario.Stats, scenario.Resources, scenario.Conditions, scenario.Terrain)
		eachField(reflect.ValueOf(scenario), func(name string, field reflect.Value) {
			used[name] = used[name] || !field.IsZero()
			text, _ := field.Interface().(content.Formula)
			for node := range formula.Tree(text, names).Nodes() {
				parts[[2]int{int(node.Op), int(node.Party)}] = true
			}
		})
	}
	for field, wasUsed := range used {
		assert.True(t, wasUsed, field)
	}
	for op := range formula.SkillTagged + 1 {
		for party := range formula.Source + 1 {
			assert.Equal(t, party == formula.Self || op.HasParty(), parts[[2]int{int(op), int(party)}], "operation %d of party %d", op, party)
		}
	}
}

// noteEvents names what happened in one tick.
func noteEvents(events []sim.Event, seen map[string]int) {
	firings := map[sim.Event]int{}
	for _, event := range events {
		switch {
		case event.Type == sim.EventReaction:
			seen["answer to "+string(event.Reaction)]++
			same := sim.Event{Source: event.Source, Cause: event.Cause, Reaction: event.Reaction}
			if firings[same]++; firings[same] == 16 {
				seen["16 firings"]++
			}
		case event.Type == sim.EventWavesCut && event.Wave > 32:
			seen["32 waves"]++
		case event.Type == sim.EventWavesCut:
			seen["the budget"]++
		case event.Cause != "":
			seen[string(event.Type)+" by a reaction"]++
		case event.Wave > 0:
			seen[string(event.Type)+" by a skill"]++
		default:
			seen[string(event.Type)]++
		}
	}
}

func TestEveryVerbEventAndLimitReallyHappens(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(200) {
		scenario := randombattle.Scenario(seed, 10)
		set, err := content.Build(scenario)
		require.NoError(t, err)
		battle, err := sim.New(set, sim.WithEvents(sim.EventTypes()...))
		require.NoError(t, err)
		for range 10 {
			battle.Step()
			noteEvents(slices.Collect(battle.Events()), seen)
		}
		if len(scenario.Conditions) > 2*32+8 { // Half of the additions are measured.
			seen["many conditions"]++
		}
	}
	wanted := []string{"16 firings", "32 waves", "the budget", "many conditions", "cast", "absorb", "leave"}
	for _, event := range vocabulary.Occurrences() {
		wanted = append(wanted, fmt.Sprint("answer to ", event))
	}
	for _, verb := range strings.Fields("damage healing gain apply remove push jump spawn attack heal cast") {
		wanted = append(wanted, verb+" by a reaction", verb+" by a skill")
	}
	for _, what := range wanted {
		assert.Positive(t, seen[what], what)
	}
}
