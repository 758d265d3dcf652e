package sim_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// goldenCommands are in replays and on networks. Add to them, and never change one.
var goldenCommands = map[string]sim.Command{
	`{"format":1,"type":"play_card","character":1,"skill":"thrust"}`: sim.PlayCard{Character: 1, Skill: "thrust"},
	`{"format":1,"type":"play_card","character":1,"slot":2,"target":3,"at":[0,-4],"start":0}`: sim.PlayCard{
		Character: 1, Slot: 2, Target: 3, At: &hex.Hex{R: -4}, Start: content.Ref(0),
	},
	`{"format":1,"type":"withdraw_card","character":1,"skill":"hold","slot":2}`: sim.WithdrawCard{Character: 1, Skill: "hold", Slot: 2},
	`{"format":1,"type":"assign_skill","character":1,"skill":"kick"}`:           sim.AssignSkill{Character: 1, Skill: "kick"},
	`{"format":1,"type":"unassign_slot","character":1,"slot":2}`:                sim.UnassignSlot{Character: 1, Slot: 2},
	`{"format":1,"type":"duplicate_slot","character":1,"slot":2}`:               sim.DuplicateSlot{Character: 1, Slot: 2},
	`{"format":1,"type":"reorder_slot","character":1,"slot":2,"index":0}`:       sim.ReorderSlot{Character: 1, Slot: 2},
	`{"format":1,"type":"enable_slot","character":1,"slot":2,"enabled":false}`:  sim.EnableSlot{Character: 1, Slot: 2},
	`{"format":1,"type":"change_slot","character":1,"slot":2,"settings":{}}`:    sim.ChangeSlot{Character: 1, Slot: 2},
	`{"format":1,"type":"change_slot","character":1,"slot":2,"settings":{"triggers":[],"filter":[]}}`: sim.ChangeSlot{
		Character: 1, Slot: 2, Settings: content.Settings{Triggers: []content.Trigger{}, Filter: []content.Test{}},
	},
	`{"format":1,"type":"change_slot","character":1,"slot":2,"settings":{"enabled":false,` +
		`"triggers":[{"scope":"ally","tests":[{"test":"hp_below","value":0.3}],"not":true}],"target":"hex","at":[1,2],` +
		`"criterion":"furthest","filter":[{"test":"in_range","value":0,"not":true}],"behavior":"away","start":0}}`: sim.ChangeSlot{
		Character: 1, Slot: 2, Settings: content.Settings{
			Enabled: content.Ref(false), Target: "hex", At: &hex.Hex{Q: 1, R: 2}, Criterion: "furthest", Behavior: "away",
			Triggers: []content.Trigger{{Scope: "ally", Tests: []content.Test{{Kind: "hp_below", Share: 30 * components.Percent}}, Not: true}},
			Filter:   []content.Test{{Kind: "in_range", Not: true}}, Start: content.Ref[components.Fixed](0),
		},
	},
	`{"format":1,"type":"set_control","character":1,"control":"player"}`: sim.SetControl{Character: 1, Control: "player"},
	`{"format":1,"type":"spawn","character":{"name":"Zoë","faction":"red","at":[0,0],"hp":5,"stamina":0,"skills":[],"data":{"k":[null,1.50]}}}`: sim.Spawn{
		Character: content.Character{Name: "Zoë", Faction: "red", Traits: content.Traits{
			HP: 5, Stamina: content.Ref[components.Fixed](0), Skills: []content.Slot{}, Data: []byte(`{"k":[null,1.50]}`),
		}},
	},
	`{"format":1,"type":"remove","character":1}`:                                         sim.Remove{Character: 1},
	`{"format":1,"type":"teleport","character":1,"to":[-3,2]}`:                           sim.Teleport{Character: 1, To: hex.At(-3, 2)},
	`{"format":1,"type":"damage","character":1,"amount":10}`:                             sim.Damage{Character: 1, Amount: 10},
	`{"format":1,"type":"heal","character":0,"amount":-1}`:                               sim.Heal{Amount: -1},
	`{"format":1,"type":"add_condition","character":1,"condition":"x","ticks":2}`:        sim.AddCondition{Character: 1, Condition: "x", Ticks: 2},
	`{"format":1,"type":"add_condition","character":1,"condition":"x","permanent":true}`: sim.AddCondition{Character: 1, Condition: "x", Permanent: true},
	`{"format":1,"type":"remove_condition","character":1,"condition":"x"}`:               sim.RemoveCondition{Character: 1, Condition: "x"},
	`{"format":1,"type":"set_component","character":1,"component":"morale","fields":{"A":0,"B":-9223372036854775808}}`: sim.SetComponent{
		Character: 1, Component: "morale", Fields: map[string]int64{"B": -1 << 63, "A": 0},
	},
	`{"format":1,"type":"damage","character":1,"amount":10,"source":2}`: sim.Damage{Character: 1, Amount: 10, Source: 2},
	`{"format":1,"type":"heal","character":1,"amount":10,"source":2}`:   sim.Heal{Character: 1, Amount: 10, Source: 2},
	`{"format":1,"type":"add_condition","character":1,"condition":"x","ticks":2,"stacks":3,"source":2}`: sim.AddCondition{
		Character: 1, Condition: "x", Ticks: 2, Stacks: 3, Source: 2,
	},
	`{"format":1,"type":"set_stat","character":1,"stat":"armour","value":-1.25}`:   sim.SetStat{Character: 1, Stat: "armour", Value: -125 * components.Percent},
	`{"format":1,"type":"set_resource","character":1,"resource":"mana","value":0}`: sim.SetResource{Character: 1, Resource: "mana"},
	`{"format":1,"type":"cast","faction":"red","skill":"nova","target":2}`:         sim.Cast{Faction: "red", Skill: "nova", Target: 2},
	`{"format":1,"type":"cast","faction":"red","skill":"nova","at":[0,0]}`:         sim.Cast{Faction: "red", Skill: "nova", At: &hex.Hex{}},
	`{"format":1,"type":"set_terrain","at":[1,2],"terrain":"#"}`:                   sim.SetTerrain{At: hex.At(1, 2), Terrain: "#"},
	`{"format":1,"type":"set_squad","character":1,"squad":"left"}`:                 sim.SetSquad{Character: 1, Squad: "left"},
	`{"format":1,"type":"set_squad","character":1}`:                                sim.SetSquad{Character: 1},
	`{"format":1,"type":"give_order","squad":"left","order":"hold"}`:               sim.GiveOrder{Squad: "left", Order: components.OrderHold},
	`{"format":1,"type":"give_order","squad":"left","order":"attack_move","at":[0,0],"within":2}`: sim.GiveOrder{
		Squad: "left", Order: components.OrderAttackMove, At: &hex.Hex{}, Within: 2,
	},
	`{"format":1,"type":"end"}`:                 sim.End{},
	`{"format":1,"type":"end","winner":"blue"}`: sim.End{Winner: "blue"},
}

func TestPinnedCommandBytes(t *testing.T) {
	for text, command := range goldenCommands {
		data, err := sim.EncodeCommand(command)
		assert.NoError(t, err)
		assert.Equal(t, text, string(data))
		back, err := sim.DecodeCommand([]byte(text))
		assert.NoError(t, err)
		assert.Equal(t, command, back)
	}
}

// A command is any type with a plan method, so the source is the only list of them all.
func TestEveryCommandHasGoldenBytes(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("it reads the source")
	}
	golden := map[string]bool{}
	for _, command := range goldenCommands {
		golden[reflect.TypeOf(command).Name()] = true
	}
	declared := map[string]bool{}
	names, err := filepath.Glob("*.go")
	require.NoError(t, err)
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "plan" {
				if receiver, ok := method.Recv.List[0].Type.(*ast.Ident); ok && receiver.IsExported() {
					declared[receiver.Name] = true
				}
			}
		}
	}
	assert.Equal(t, declared, golden)
}

func TestAPointerToACommandEncodesAsTheCommand(t *testing.T) {
	data, err := sim.EncodeCommand(&sim.Remove{Character: 4})
	require.NoError(t, err)
	assert.JSONEq(t, `{"format":1,"type":"remove","character":4}`, string(data))
}

func TestEncodeCommandRefusesWhatAPeerWouldReadDifferently(t *testing.T) {
	for _, example := range []struct {
		command sim.Command
		want    string
	}{
		{nil, "it is nil"},
		{(*sim.End)(nil), "it is nil"},
		{struct{ sim.End }{}, "not a command of package sim"},
		{sim.End{Winner: "\xff"}, "winner: not valid UTF-8"},
		{sim.SetComponent{Fields: map[string]int64{"\xff": 1}}, "fields: not valid UTF-8"},
		{sim.Spawn{Character: content.Character{Name: "\xff"}}, "not valid UTF-8"},
		{sim.Spawn{Character: content.Character{Traits: content.Traits{Data: []byte("{")}}}, "not valid JSON"},
		{sim.ChangeSlot{Settings: content.Settings{Filter: []content.Test{{Kind: "idle", Distance: 3}}}}, "settings: filter.0"},
		{sim.End{Winner: strings.Repeat("x", 1<<20)}, "the limit is 1048576"},
	} {
		_, err := sim.EncodeCommand(example.command)
		assert.ErrorContains(t, err, example.want)
	}
}

func TestDecodeCommandIsStrict(t *testing.T) {
	const damage = `{"format":1,"type":"damage","character":1`
	for text, want := range map[string]string{
		``:                                      "not JSON",
		`[]`:                                    "expected an object",
		`null`:                                  "expected an object",
		`{"type":"end"}`:                        `missing field "format"`,
		`{"format":1}`:                          `missing field "type"`,
		`{"format":0,"type":"end"}`:             "no format 0",
		`{"format":2,"type":"fly","up":1}`:      "newer release: it has format 2",
		`{"format":1,"type":"fly"}`:             `unknown type "fly"`,
		`{"format":1,"type":"end"} {}`:          "not JSON",
		`{"format":1,"type":"end","Winner":""}`: `unknown field "Winner"`,
		damage + `}`:                            `bad damage command: missing field "amount"`,
		damage + `,"amount":1,"amount":2}`:      `field "amount" is repeated`,
		damage + `,"amount":null}`:              `field "amount" is null`,
		damage + `,"amount":1.5}`:               "amount: expected a whole number",
		damage + `,"amount":"1"}`:               "amount: expected a whole number",
		damage + `,"amount":99999999999999999999}`:                                                          "amount: expected a whole number",
		"{\"format\":1,\"type\":\"end\",\"winner\":\"\xff\"}":                                               "not valid UTF-8",
		`{"format":1,"type":"teleport","character":1,"to":[null,1]}`:                                        "to: a hex is a pair",
		`{"format":1,"type":"play_card","character":1,"at":[1]}`:                                            "at: a hex is a pair",
		`{"format":1,"type":"spawn","character":{"faction":"a","at":[0,0],"wings":2}}`:                      `unknown field "wings"`,
		`{"format":1,"type":"change_slot","character":1,"slot":1,"settings":{"skill":"kick"}}`:              "can't name a skill",
		`{"format":1,"type":"set_component","character":1,"component":"m","fields":{"A":1,"A":2}}`:          `fields: field "A" is repeated`,
		`{"format":1,"type":"spawn","character":` + strings.Repeat("[", 99) + strings.Repeat("]", 99) + `}`: "character: ",
		strings.Repeat(" ", 1<<20) + `{"format":1,"type":"end"}`:                                            "the limit is 1048576",
	} {
		command, err := sim.DecodeCommand([]byte(text))
		assert.ErrorContains(t, err, want)
		assert.Nil(t, command)
	}
}
