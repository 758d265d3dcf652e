package sim_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestLookupsFindTheSameCharacter(t *testing.T) {
	a := newArena(t, arenaYard)
	byName, _ := a.Named("Cy")
	byHex, _ := a.At(hex.At(-1, 0))
	assert.Equal(t, a.who(cy), byName)
	assert.Equal(t, a.who(cy), byHex)
	assert.Equal(t, []string{"medic", "young"}, slices.Collect(a.TagsOf(cy)))
	assert.JSONEq(t, `{"portrait": "cy.png"}`, string(a.DataOf(cy)))
	assert.Equal(t, []sim.Faction{{Name: "blue", Team: "blue", Survivors: 2}, {Name: "red", Team: "red", Survivors: 2}}, slices.Collect(a.Factions()))
	assert.Equal(t, []bool{true, false, false, false}, []bool{a.Free(hex.At(6, 0)), a.Free(hex.At(7, 0)), a.Free(hex.At(0, 3)), a.Free(hex.At(0, 0))})
}

func TestNamedFollowsSpawnsDeathsAndRollbacks(t *testing.T) {
	a := newArena(t, arenaYard)
	named := func(name string) components.CharacterID {
		character, _ := a.Named(name)
		return character.ID
	}
	spawn := func(name string, q int) {
		newcomer := spawnOf("red", q, -3)
		newcomer.Character.Name = name
		a.do(newcomer)
	}
	saved := a.save()
	assert.Zero(t, named("Eve"))
	spawn("Eve", 0)
	spawn("Bo", 1)
	spawn("", 2)
	assert.Equal(t, []components.CharacterID{5, bo, 0}, []components.CharacterID{named("Eve"), named("Bo"), named("")})
	a.do(sim.Remove{Character: bo})
	assert.EqualValues(t, 6, named("Bo"))
	a.restore(saved)
	spawn("Fay", 0)
	assert.Equal(t, []components.CharacterID{0, bo, 5}, []components.CharacterID{named("Eve"), named("Bo"), named("Fay")})
}

func TestAnEngagementIsSeenFromEitherSide(t *testing.T) {
	a := newArena(t, arenaYard)
	fromAda := sim.Engagement{A: ada, B: bo, Range: components.RangeLongsword, Pressure: 60 * components.Percent, Control: 50 * components.Percent}
	fromBo := sim.Engagement{A: bo, B: ada, Range: components.RangeLongsword, Pressure: 40 * components.Percent, Control: 50 * components.Percent}
	assert.Equal(t, []sim.Engagement{fromAda}, slices.Collect(a.Engagements()))
	assert.Equal(t, []sim.Engagement{fromBo}, slices.Collect(a.EngagementsOf(bo)))
}

func TestOnlyTheEventsAskedForAreRecorded(t *testing.T) {
	battle, err := sim.New(arenaSet(t, arenaYard), sim.WithEvents(sim.EventAttack), sim.WithEvents(sim.EventDeath))
	require.NoError(t, err)
	a := arena{battle, t}
	a.do(cardOf(ada, "thrust"))
	a.Step()
	a.SetEvents(sim.EventCardPlayed, sim.EventTeleport)
	assert.Equal(t, []sim.EventType{sim.EventAttack}, typesOfEvents(slices.Collect(a.Events())))
	assert.Empty(t, a.do(sim.Remove{Character: cy}).Events)
	assert.Len(t, a.do(sim.Teleport{Character: di, To: hex.At(4, 0)}).Events, 1)
	a.do(cardOf(ada, "thrust"))
	a.Step()
	data, err := json.Marshal(slices.Collect(a.Events()))
	require.NoError(t, err)
	assert.JSONEq(t, `[{"type":"card_played","source":1,"target":2,"skill":"thrust","slot":1,"beat":0,"to":[1,0],"due":1}]`, string(data))
}

// readings has one loop over each iterator, and each lookup. Each returns how much it saw.
var readings = map[string]func(b *sim.Battle) (seen int){
	"Factions": func(b *sim.Battle) (seen int) {
		for range b.Factions() {
			seen++
		}
		return seen
	},
	"Characters and lookups": func(b *sim.Battle) (seen int) {
		for character := range b.Characters() {
			byID, _ := b.Character(character.ID)
			byHex, _ := b.At(character.At)
			if byName, _ := b.Named(character.Name); byID == byHex && byID == byName && !b.Free(character.At) {
				seen++
			}
		}
		return seen
	},
	"Engagements": func(b *sim.Battle) (seen int) {
		for engagement := range b.Engagements() {
			for range b.EngagementsOf(engagement.B) {
				seen++
			}
		}
		return seen
	},
	"Cards": func(b *sim.Battle) (seen int) {
		for card := range b.Cards() {
			for range b.CardsOf(card.Owner) {
				seen++
			}
		}
		return seen
	},
	"Events": func(b *sim.Battle) (seen int) {
		for range b.Events() {
			seen++
		}
		return seen
	},
	"Conditions and tags": func(b *sim.Battle) (seen int) {
		for range b.ConditionsOf(cy) {
			for range b.StoredConditionsOf(cy) {
				for range b.TagsOf(cy) {
					seen++
				}
			}
		}
		return seen
	},
	"Tally": func(b *sim.Battle) (seen int) {
		for range b.Tally() {
			seen++
		}
		return seen
	},
	"Outcome": func(b *sim.Battle) int { return len(b.Outcome()) + len(b.Winner()) + b.Tick() + b.Population() },
}

func TestReadingAllocatesNothing(t *testing.T) {
	if testing.CoverMode() != "" {
		t.Skip("coverage counters can stop an iterator from being inlined")
	}
	a := newArena(t, arenaYard, sim.WithTally())
	a.do(cardOf(ada, "heavy-punch"), cardOf(bo, "thrust"), sim.AddCondition{Character: cy, Condition: "stunned", Ticks: 9})
	a.Step()
	for name, read := range readings {
		assert.Positive(t, read(a.Battle), name)
		assert.Zero(t, testing.AllocsPerRun(10, func() { read(a.Battle) }), name)
	}
}

func TestALoopMayStopEarly(t *testing.T) {
	a := newArena(t, arenaYard, sim.WithTally())
	a.do(cardOf(ada, "thrust"), cardOf(bo, "thrust"), spawnOf("red", 0, 1), sim.AddCondition{Character: cy, Condition: "stunned", Ticks: 9})
	a.do(sim.AddCondition{Character: cy, Condition: "flanked", Ticks: 9})
	a.Step()
	a.do(cardOf(ada, "hold"), cardOf(ada, "block"), cardOf(bo, "hold"))
	stopsEarly(t, a.Factions())
	stopsEarly(t, a.Characters())
	stopsEarly(t, a.Engagements())
	stopsEarly(t, a.EngagementsOf(ada))
	stopsEarly(t, a.Cards())
	stopsEarly(t, a.CardsOf(ada))
	stopsEarly(t, a.Events())
	stopsEarly(t, a.ConditionsOf(cy))
	stopsEarly(t, a.StoredConditionsOf(cy))
	stopsEarly(t, a.Tally())
}

func stopsEarly[T any](t *testing.T, values func(func(T) bool)) {
	t.Helper()
	require.Greater(t, len(slices.Collect(values)), 1)
	calls := 0
	values(func(T) bool { calls++; return false })
	assert.Equal(t, 1, calls)
}

func TestALoopMayGiveCommands(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(cardOf(ada, "thrust"), cardOf(ada, "block"), cardOf(ada, "hold"), cardOf(bo, "hold"))
	for card := range a.Cards() {
		a.do(sim.WithdrawCard{Character: card.Owner, Slot: card.Slot, Skill: card.Skill})
	}
	assert.Empty(t, slices.Collect(a.Cards()))

	var seen []components.CharacterID
	for character := range a.Characters() {
		if seen = append(seen, character.ID); character.ID == ada {
			a.do(sim.Remove{Character: ada}, sim.Remove{Character: cy}, spawnOf("blue", 3, 3))
		}
	}
	assert.Equal(t, []components.CharacterID{ada, bo, di, 5}, seen, "a loop skips the removed, and reaches the spawned")
}

func TestLoopsSeeNoDeadAndNoRepeatsWhateverTheirBodiesCommand(t *testing.T) {
	inRandomArenas(t, 10, 20, func(a arena, rng *rand.Rand) {
		for range 4 {
			a.Step()
			last := components.CharacterID(0)
			for character := range a.Characters() {
				require.Greater(a.t, character.ID, last)
				require.Equal(a.t, a.who(character.ID), character)
				last = character.ID
				a.meddle(rng, rng.IntN(2))
			}
			pairs := map[[2]components.CharacterID]bool{}
			for engagement := range a.Engagements() {
				pair := [2]components.CharacterID{engagement.A, engagement.B}
				require.False(a.t, pairs[pair])
				require.Equal(a.t, 1, a.who(engagement.A).At.Distance(a.who(engagement.B).At))
				pairs[pair] = true
				a.meddle(rng, rng.IntN(2))
			}
			want, got := slices.Collect(a.Events()), []sim.Event(nil)
			for event := range a.Events() {
				got = append(got, event)
				a.meddle(rng, rng.IntN(5)/4)
			}
			require.Equal(a.t, want, got)
		}
	})
}
