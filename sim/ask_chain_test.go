package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

// thornyYard has Ada, who drains, strike Bo, whose thorns hurt Ada. Bo then explodes, and hurts Cy.
const thornyYard = `
stock: false
rules: {ending: manual}
stats: {attack: 12, armour: 0}
resources: {rage: {max: 100, start: 0}}
skills:
  slash: {action: attack, range: 1, damage: attack * 2, effects: [{heal: amount * 50%, to: self}]}
conditions:
  plated: {damage_taken: amount - armour}
  thorny: {reactions: [{event: struck, effects: [{damage: 6}]}]}
  volatile: {reactions: [{event: death, effects: [{damage: 3, to: allies, within: 1}]}]}
  angry: {reactions: [{event: damaged, effects: [{gain: {rage: amount}, to: self}]}]}
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [slash], passives: [angry]}
  - {name: Bo, faction: red, at: [1, 0], hp: 20, stats: {armour: 4}, passives: [plated, thorny, volatile]}
  - {name: Cy, faction: red, at: [2, 0]}
`

func (a arena) account(event sim.Event) sim.Account {
	a.t.Helper()
	account, found := a.Account(event)
	require.True(a.t, found, "%+v", event)
	return account
}

func outline(chain []sim.Link) (lines []string) {
	for _, link := range chain {
		event := link.Event
		lines = append(lines, fmt.Sprintf("%s%s %d>%d %s", strings.Repeat("  ", link.Depth-1), event.Type, event.Source, event.Target, event.Cause+event.Skill))
	}
	return lines
}

func TestAnAccountHasWhatItsFormulasReadAndWhatItsBlowSetOff(t *testing.T) {
	check := func(battle *sim.Battle) {
		a := arena{battle, t}
		account := a.account(a.eventsOf(sim.EventAttack)[0])
		assert.Equal(t, []string{"slash 100%", "slash 24", "plated makes it 20"}, termTexts(account))
		assert.Equal(t, "attack is 12", account.DamageTerms[0].Values)
		assert.Equal(t, "amount is 24 and armour is 4", account.DamageTerms[1].Values)
		assert.Equal(t, []string{
			"reaction 2>1 thorny",
			"  damage 2>1 thorny",
			"    reaction 1>2 angry",
			"      gain 1>1 angry",
			"healing 1>1 slash",
			"reaction 2>1 volatile",
			"  damage 2>3 volatile",
		}, outline(account.Chain))
		assert.Equal(t, []string{"reaction 1>2 angry", "  gain 1>1 angry"}, outline(a.account(account.Chain[1].Event).Chain))
	}
	a := newArena(t, thornyYard, sim.WithSystem(sim.System{Name: "asks", Phase: sim.BeforeUpkeep, Events: sim.EventTypes(), Update: check}))
	a.Step()
	check(a.Battle)
}

func TestAChainHasOnlyTheEventsThatAreRecorded(t *testing.T) {
	a := newArena(t, thornyYard)
	a.SetEvents(sim.EventAttack, sim.EventReaction)
	a.Step()
	assert.Equal(t, []string{"reaction 2>1 thorny", "reaction 2>1 volatile"}, outline(a.account(a.eventsOf(sim.EventAttack)[0]).Chain))
}

func TestNoEventIsInTheChainsOfTwoCards(t *testing.T) {
	links := 0
	inRandomArenas(t, 30, 12, func(a arena, _ *rand.Rand) {
		for a.Outcome() == sim.Active && a.Tick() < 15 {
			a.Step()
			unclaimed := map[sim.Event]int{}
			for event := range a.Events() {
				unclaimed[event]++
			}
			for _, blow := range a.eventsOf(sim.EventAttack, sim.EventCharge) {
				if blow.Wave > 0 || blow.Target == 0 {
					continue
				}
				waves := []int{0} // of the links above this one
				for _, link := range a.account(blow).Chain {
					unclaimed[link.Event]--
					require.GreaterOrEqual(a.t, unclaimed[link.Event], 0, "%+v", link)
					require.GreaterOrEqual(a.t, link.Event.Wave, max(waves[link.Depth-1], 1), "%+v", link)
					waves, links = append(slices.Clip(waves[:link.Depth]), link.Event.Wave), links+1
				}
			}
		}
	})
	assert.Greater(t, links, 50)
}

func TestWhatASystemsCommandSetsOffHasAnAccount(t *testing.T) {
	for _, phase := range []sim.Phase{sim.BeforeDecision, sim.BeforeUpkeep, sim.AfterUpkeep} {
		a := newArena(t, `
conditions: {spiteful: {reactions: [{event: damaged, effects: [{damage: 3}]}]}}
characters:
  - {faction: blue, at: [0, 0], control: player}
  - {faction: red, at: [3, 0], control: player, passives: [spiteful]}
`, systemAt(phase, func(battle *sim.Battle) {
			_, err := battle.Do(sim.Damage{Character: 2, Source: 1, Amount: 1})
			require.NoError(t, err)
		}))
		a.Step()
		assert.Equal(t, 3, a.account(a.eventsOf(sim.EventDamage)[1]).Damage, phase)
	}
}
