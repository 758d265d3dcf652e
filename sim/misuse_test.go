package sim_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestNewRefusesBadArguments(t *testing.T) {
	for _, set := range []*content.Set{nil, {}} {
		_, err := sim.New(set)
		assert.ErrorContains(t, err, "there is no content")
	}
	update := func(*sim.Battle) {}
	system := sim.WithSystem(sim.System{Name: "luck", Phase: sim.AfterUpkeep, Update: update})
	for text, options := range map[string][]sim.Option{
		"the number of workers is 0":          {sim.WithWorkers(0)},
		`"explosion" is not a type of event`:  {sim.WithEvents("explosion")},
		"needs a name and an update function": {sim.WithSystem(sim.System{Name: "luck", Phase: sim.AfterUpkeep})},
		`"never" is not a phase`:              {sim.WithSystem(sim.System{Name: "luck", Phase: "never", Update: update})},
		`system "luck": "boom" is not a type`: {sim.WithSystem(sim.System{Name: "luck", Phase: sim.AfterUpkeep, Update: update, Events: []sim.EventType{"boom"}})},
		`two systems named "luck"`:            {system, system},
		`two components named "mettle"`:       {sim.WithComponent(newMettle()), sim.WithComponent(newMettle())},
		"must come from NewComponent":         {sim.WithComponent[int32](nil), sim.WithComponent(&sim.Component[int32]{})},
	} {
		_, err := sim.New(content.Stock(), options...)
		assert.ErrorContains(t, err, text)
	}
	empty, err := sim.New(content.Stock(), nil, sim.WithTimings(nil), sim.WithWorkers(math.MaxInt))
	require.NoError(t, err)
	assert.Equal(t, sim.Draw, empty.Outcome())
}

func TestStaleIdsFindNothing(t *testing.T) {
	component := newMettle()
	a := newArena(t, arenaYard+"armies: [{faction: red, count: 30, at: [0, -5], width: 6, control: player}]", sim.WithComponent(component))
	for id := range components.CharacterID(25) {
		a.do(sim.Remove{Character: 5 + id})
	}
	a.Step() // That many dead are compacted away, so others now have their rows.
	a.do(sim.Remove{Character: cy})
	for _, id := range []components.CharacterID{0, -1, cy, 5, 29, 35, math.MaxInt, math.MinInt, math.MaxInt - math.MaxInt32} {
		_, found := a.Character(id)
		assert.False(t, found, id)
		_, err := a.Explain(id)
		assert.ErrorIs(t, err, sim.UnknownCharacter)
		_, err = a.Preview(cardOf(id, "hold"))
		assert.ErrorIs(t, err, sim.UnknownCharacter)
		for _, nothing := range []any{
			a.SlotsOf(id), a.DataOf(id), component.Of(a.Battle, id), slices.Collect(a.TagsOf(id)), slices.Collect(a.CardsOf(id)),
			slices.Collect(a.EngagementsOf(id)), slices.Collect(a.ConditionsOf(id)), slices.Collect(a.StoredConditionsOf(id)),
			accepted(a.Playable(id)), accepted(a.Assignable(id)), accepted(a.Targets(cardOf(id, "hold"))), accepted(a.Beats(cardOf(id, "hold"))),
		} {
			assert.Empty(t, nothing, id)
		}
	}
}

type borrowedCommand struct{ sim.End }

func TestOnlyThePackagesCommandsAreTaken(t *testing.T) {
	a := newArena(t, arenaYard)
	a.refuses(nil, sim.InvalidCommand, "<nil> is not one of the commands")
	a.refuses((*sim.End)(nil), sim.InvalidCommand, "*sim.End is not one of the commands")
	a.refuses(borrowedCommand{}, sim.InvalidCommand, "sim_test.borrowedCommand is not one of the commands")
	a.do(&sim.Damage{Character: ada, Amount: 1})
	assert.Equal(t, 99, a.who(ada).HP)
}

// extremes calls try with each field of a value, at any depth, set in turn to each extreme of its type.
func extremes(value reflect.Value, try func()) {
	original := reflect.New(value.Type()).Elem()
	original.Set(value)
	defer value.Set(original)
	switch value.Kind() {
	case reflect.Int, reflect.Int64:
		for _, number := range []int64{0, -1, 256, 1<<16 + 1, math.MaxInt32, math.MinInt32, 1<<32 + 1, math.MaxInt64, math.MinInt64} {
			if !value.OverflowInt(number) {
				value.SetInt(number)
				try()
			}
		}
	case reflect.String:
		for _, text := range []string{"", "\x1b[2J\xff", strings.Repeat("x", 5000)} {
			value.SetString(text)
			try()
		}
	case reflect.Struct:
		for index := range value.NumField() {
			extremes(value.Field(index), try)
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		extremes(value.Elem(), try)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		try()
		extremes(value.Index(0), try)
	default:
	}
}

func TestExtremeValuesInCommandsAreRefusedOrPlayedSafely(t *testing.T) {
	a := newArena(t, arenaYard, sim.WithComponent(newMettle()))
	a.do(sim.SetControl{Character: ada, Control: components.ControlAuto})
	saved, before, refused := a.save(), a.Hash(), 0
	for _, command := range []sim.Command{
		&sim.PlayCard{Character: ada, Skill: "move"}, &sim.PlayCard{Character: ada, Slot: 1}, &sim.WithdrawCard{Character: ada, Slot: 1},
		&sim.AssignSkill{Character: ada, Skill: "kick"}, &sim.UnassignSlot{Character: ada, Slot: 1}, &sim.DuplicateSlot{Character: ada, Slot: 1},
		&sim.ReorderSlot{Character: ada, Slot: 1}, &sim.EnableSlot{Character: ada, Slot: 1}, &sim.ChangeSlot{Character: ada, Slot: 1},
		&sim.ChangeSlot{Character: ada, Slot: 5, Settings: content.Settings{Target: components.TargetHex}},
		&sim.SetControl{Character: ada, Control: components.ControlPlayer}, content.Ref(spawnOf("red", 0, 1)), &sim.Remove{Character: ada},
		&sim.Teleport{Character: ada, To: hex.At(2, 2)}, &sim.Damage{Character: ada}, &sim.Heal{Character: cy},
		&sim.AddCondition{Character: ada, Condition: "stunned", Ticks: 1}, &sim.RemoveCondition{Character: ada, Condition: "stunned"},
		&sim.SetComponent{Character: ada, Component: "mettle"}, &sim.End{},
	} {
		extremes(reflect.ValueOf(command).Elem(), func() {
			if _, err := a.Do(command); err != nil {
				refused++
				assert.Equal(t, before, a.Hash())
				assert.NotContains(t, err.Error(), "\x1b")
				assert.Less(t, len(err.Error()), 1000, "%.200s", err)
			}
			a.steps(2)
			assert.LessOrEqual(t, a.Population(), 5)
			a.restore(saved)
		})
	}
	assert.Greater(t, refused, 500)
}

func TestExtremeValuesInQuestionsFindNothing(t *testing.T) {
	a := newArena(t, arenaYard)
	at := hex.At(0, 0)
	extremes(reflect.ValueOf(&at).Elem(), func() {
		_, found := a.At(at)
		assert.Equal(t, at == hex.Hex{} || at == hex.At(-1, 0), found, at)
		assert.Equal(t, at == hex.At(0, -1), a.Free(at), at)
	})
	a.do(cardOf(ada, "thrust"))
	a.Step()
	attack := a.eventsOf(sim.EventAttack)[0]
	forged := attack
	extremes(reflect.ValueOf(&forged).Elem(), func() {
		_, found := a.Account(forged)
		same := forged.Type == attack.Type && forged.Source == ada && forged.Target == bo && forged.Skill == "thrust" &&
			forged.Beat == 0 && forged.Blow == 0 && forged.Wave == 0
		assert.Equal(t, same, found, "%.300v", forged)
	})
	assert.Zero(t, a.Random("", math.MinInt, math.MinInt))
}
