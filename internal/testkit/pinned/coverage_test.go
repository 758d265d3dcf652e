package pinned_test

import (
	_ "embed"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

//go:embed testdata/format-1.txt
var formatOne string

// note records each field that is set under a value, as Type.Field, and each named string, as Type=value.
func note(value reflect.Value, used map[string]bool) {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer && !value.IsNil():
		note(value.Elem(), used)
	case kind == reflect.Slice || kind == reflect.Map:
		for _, item := range value.Seq2() {
			note(item, used)
		}
	case kind == reflect.Struct:
		for index := range value.NumField() {
			if field := value.Field(index); !field.IsZero() {
				used[value.Type().Name()+"."+value.Type().Field(index).Name] = true
				note(field, used)
			}
		}
	case kind == reflect.String:
		used[value.Type().Name()+"="+value.String()] = true
	}
}

func TestTheBattlesUseAllOfFormatOne(t *testing.T) {
	used := map[string]bool{}
	eachBattle(t, func(t *testing.T, pinned stored) {
		var scenario content.Scenario
		require.NoError(t, json.Unmarshal(pinned.read(t, "scenario.json"), &scenario))
		note(reflect.ValueOf(scenario), used)
		for _, each := range pinned.Commands {
			command, err := sim.DecodeCommand(each.Command)
			require.NoError(t, err)
			if each.Refused == "" {
				note(reflect.ValueOf(command), used)
			}
		}
		replay, battle := pinned.start(t)
		note(reflect.ValueOf(battle.Outcome()), used)
		for replay.Advance(battle) == nil {
			for event := range battle.Events() {
				note(reflect.ValueOf(event.Type), used)
			}
		}
		note(reflect.ValueOf(battle.Outcome()), used)
	})
	for _, name := range strings.Fields(formatOne) {
		assert.True(t, used[name], "no battle uses %s", name)
	}
}
