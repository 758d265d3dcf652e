package play

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func firstTraced(t *testing.T, scenario string) string {
	t.Helper()
	set, err := content.Parse("test", []byte(scenario))
	require.NoError(t, err)
	battle, err := sim.New(set)
	require.NoError(t, err)
	var text strings.Builder
	require.NoError(t, Trace(battle).Begin(&text))
	var line struct{ Characters []json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(text.String()), &line))
	return string(line.Characters[0])
}

func TestATraceHasOnlyTheStateThatTheContentUses(t *testing.T) {
	assert.JSONEq(t, `{"id":1,"name":"","faction":"a","q":0,"r":0,"hp":100,"stamina":10,"balance":1,"conditions":[]}`,
		firstTraced(t, "{stock: false, characters: [{faction: a, at: [0, 0]}]}"))
	assert.JSONEq(t, `{"id":1,"name":"","faction":"a","q":0,"r":0,"hp":120,"stamina":10,"balance":1,"conditions":["belt"],"max_hp":120,
		"stacks":{"belt":2},"stats":{"might":5},"resources":{"mana":2.5},"terrain":"mud","facing":"west","squad":"van"}`, firstTraced(t, `
stock: false
rules: {facing: true}
stats: {might: 3}
resources: {mana: {max: 9, start: 2.5}}
terrain: {mud: {}}
board: {hexes: {mud: [[0, 0]]}}
conditions: {belt: {adds: {max_hp: 10, might: 1}}}
characters: [{faction: a, at: [0, 0], passives: [belt, belt], facing: west, squad: van}]
`))
}
