package sim_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

// The characters of arenaYard, and of most other scenarios here.
const (
	ada components.CharacterID = iota + 1
	bo
	cy
	di
)

// arenaYard has Ada engaged with Bo at longsword, her ally Cy behind her, and Di far off. Nobody acts unasked.
const arenaYard = `
board: {radius: 6, blocked: [[0, 3]]}
characters:
  - {name: Ada, faction: blue, at: [0, 0], control: player, skills: [thrust, block, heavy-punch, heal]}
  - {name: Bo, faction: red, at: [1, 0], control: player, skills: [thrust, block]}
  - {name: Cy, faction: blue, at: [-1, 0], control: player, hp: 40, max_hp: 100, tags: [young, medic], data: {portrait: cy.png}}
  - {name: Di, faction: red, at: [5, 0], control: player}
engagements: [{between: [Ada, Bo], range: longsword, pressure: 0.6}]
`

// arena is a battle that records every event, and whose methods fail the test in place of returning errors.
type arena struct {
	*sim.Battle
	t *testing.T
}

func arenaSet(t *testing.T, text string) *content.Set {
	t.Helper()
	set, err := content.Parse("arena.yaml", []byte(text))
	require.NoError(t, err)
	return set
}

func newArena(t *testing.T, text string, options ...sim.Option) arena {
	t.Helper()
	return arenaOf(t, arenaSet(t, text), options...)
}

func arenaOf(t *testing.T, set *content.Set, options ...sim.Option) arena {
	t.Helper()
	battle, err := sim.New(set, append(options, sim.WithEvents(sim.EventTypes()...))...)
	require.NoError(t, err)
	return arena{battle, t}
}

// inRandomArenas runs a subtest on each of count seeded battles of about size characters.
func inRandomArenas(t *testing.T, count, size int, test func(a arena, rng *rand.Rand)) {
	t.Helper()
	if testing.Short() {
		count = (count + 3) / 4
	}
	for seed := range uint64(count) {
		t.Run(fmt.Sprintf("size=%d/seed=%d", size, seed), func(t *testing.T) {
			set, err := content.Build(randombattle.Scenario(seed, size))
			require.NoError(t, err)
			test(arenaOf(t, set), rand.New(rand.NewPCG(seed, uint64(size))))
		})
	}
}

// meddle gives random commands, some of which are refused.
func (a arena) meddle(rng *rand.Rand, count int) {
	for range count {
		_, _ = a.Do(randombattle.Command(rng, a.Battle))
	}
}

// do gives commands that must be accepted, and returns the last one's result.
func (a arena) do(commands ...sim.Command) (result sim.Result) {
	a.t.Helper()
	for _, command := range commands {
		var err error
		result, err = a.Do(command)
		require.NoError(a.t, err, "%#v", command)
	}
	return result
}

// refuses checks that Check and Do refuse a command alike, and that the battle is untouched.
func (a arena) refuses(command sim.Command, reason sim.Reason, text string) {
	a.t.Helper()
	before, events := a.fork(), slices.Collect(a.Events())
	checked := a.Check(command)
	result, err := a.Do(command)
	assert.Equal(a.t, &sim.Refusal{Reason: reason, Text: text}, err, "%#v", command)
	assert.ErrorIs(a.t, err, reason)
	assert.Equal(a.t, err, checked)
	assert.Zero(a.t, result)
	assert.Empty(a.t, sim.Diff(before.Battle, a.Battle))
	assert.Equal(a.t, events, slices.Collect(a.Events()))
}

func (a arena) fork() arena {
	a.t.Helper()
	forked, err := a.Fork()
	require.NoError(a.t, err)
	return arena{forked, a.t}
}

func (a arena) save() *sim.Checkpoint {
	a.t.Helper()
	var checkpoint sim.Checkpoint
	require.NoError(a.t, a.Checkpoint(&checkpoint))
	return &checkpoint
}

func (a arena) restore(checkpoint *sim.Checkpoint) {
	a.t.Helper()
	require.NoError(a.t, a.Rollback(checkpoint))
}

func (a arena) steps(count int) {
	for range count {
		a.Step()
	}
}

func (a arena) who(id components.CharacterID) sim.Character {
	a.t.Helper()
	character, found := a.Character(id)
	require.True(a.t, found, "character %d", id)
	return character
}

func (a arena) ids() (ids []components.CharacterID) {
	for character := range a.Characters() {
		ids = append(ids, character.ID)
	}
	return ids
}

// list returns a skill list as in "1:thrust 2:block".
func (a arena) list(id components.CharacterID) (slots []string) {
	for _, slot := range a.SlotsOf(id) {
		slots = append(slots, fmt.Sprintf("%d:%s", slot.ID, slot.Skill))
	}
	return slots
}

func (a arena) eventsOf(types ...sim.EventType) []sim.Event {
	return slices.DeleteFunc(slices.Collect(a.Events()), func(event sim.Event) bool { return !slices.Contains(types, event.Type) })
}

func typesOfEvents(events []sim.Event) (types []sim.EventType) {
	for _, event := range events {
		types = append(types, event.Type)
	}
	return types
}

func cardOf(id components.CharacterID, skill string) sim.PlayCard {
	return sim.PlayCard{Character: id, Skill: skill}
}

func cardAt(id components.CharacterID, skill string, beat int) sim.PlayCard {
	return sim.PlayCard{Character: id, Skill: skill, Start: &beat}
}

// accepted returns the options that have no refusal.
func accepted[C sim.Command](options iter.Seq2[C, error]) (commands []C) {
	for command, err := range options {
		if err == nil {
			commands = append(commands, command)
		}
	}
	return commands
}
