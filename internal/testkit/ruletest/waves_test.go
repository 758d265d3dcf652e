package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

const endless = "stock: false\nrules: {ending: manual}"

func TestOneWhoIsSavedAndLeavesHasNoKiller(t *testing.T) {
	f := begin(t, endless, "skills: {cut: {action: attack, range: 1, damage: 100}}",
		"conditions: {elusive: {reactions: [{event: dying, effects: [{heal: 1, to: self}, {leave: true, to: self}]}]}}",
		cast("Ada blue at: [0, 0], skills: [cut]", "Bo red at: [1, 0], passives: [elusive]"))
	want := sim.Event{Type: sim.EventLeave, Source: f.id("Bo"), From: f.at("Bo")}
	assert.Equal(t, want, f.step(1).only(sim.EventLeave))
}

func TestEqualDamagesInOneWaveEachHaveTheirOwnAccount(t *testing.T) {
	f := begin(t, endless, "skills: {jab: {action: attack, range: 1, damage: 4}, hex: {action: cast, range: 1, effects: [{damage: 4}, {use: jab}]}}",
		"conditions: {spite: {reactions: [{event: played, effects: [{damage: 4}]}]}}",
		cast("Ada blue at: [0, 0], skills: [hex], passives: [spite]", "Bo red at: [1, 0]")).step(1)
	events := append(f.events(sim.EventDamage), f.only(sim.EventAttack))
	require.Len(t, events, 3)
	for _, event := range events {
		account, found := f.Account(event)
		require.True(t, found)
		assert.Equal(t, event.Skill+event.Cause, account.DamageTerms[0].Name)
	}
}

// Each cast of the chain passes to the next, so Bo is saved, falls, is saved and falls before the waves are quiet.
func TestTwoFallsBeforeTheWavesAreQuietRaiseOneDying(t *testing.T) {
	f := begin(t, endless, "skills:",
		"  cut: {action: attack, range: 1, damage: 100}",
		"  first: {action: cast, range: 1, effects: [{damage: 9}, {heal: 5}, {use: second}]}",
		"  second: {action: cast, range: 1, effects: [{damage: 9}]}",
		"conditions:",
		"  restless:",
		"    reactions:",
		"      - {event: dying, cooldown: 9, effects: [{heal: 5, to: self}]}",
		"      - {event: healed, cooldown: 9, effects: [{use: first, to: self}]}",
		"  watched: {reactions: [{event: dying, effects: [{damage: 1, to: enemies, within: 1}]}]}",
		cast("Ada blue at: [0, 0], skills: [cut]", "Bo red at: [1, 0], passives: [restless, watched]")).step(1)
	assert.False(t, f.lives("Bo"))
	assert.Equal(t, 98, f.hp("Ada"), "once for the cut, and once for the two later falls")
}

func TestTheHealsThatAHealCommandCausesSaveNobody(t *testing.T) {
	f := begin(t, endless, "conditions: {cursed: {reactions: [{event: healed, effects: [{damage: 100, to: self}, {heal: 5, to: self}]}]}}",
		cast("Bo red at: [1, 0], hp: 10, max_hp: 20, passives: [cursed]"))
	f.do(sim.Heal{Character: f.id("Bo"), Amount: 1})
	assert.False(t, f.lives("Bo"))
}
