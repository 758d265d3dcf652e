package sim_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

type mettle struct {
	Level  int32
	Scars  [2]struct{ Depth uint8 }
	broken bool
}

func newMettle() *sim.Component[mettle] { return sim.NewComponent[mettle]("mettle") }

func errorOfComponent[T any]() error {
	_, err := sim.New(content.Stock(), sim.WithComponent(sim.NewComponent[T]("bad")))
	return err
}

func systemAt(phase sim.Phase, update func(*sim.Battle), events ...sim.EventType) sim.Option {
	return sim.WithSystem(sim.System{Name: string(phase), Phase: phase, Update: update, Events: events})
}

var everyPhase = []sim.Phase{sim.BeforeDecision, sim.BeforeUpkeep, sim.AfterUpkeep}

func TestAComponentHoldsOnlyPlainData(t *testing.T) {
	for _, err := range []error{
		errorOfComponent[*int](), errorOfComponent[string](), errorOfComponent[[]int](), errorOfComponent[map[int]int](), errorOfComponent[any](),
		errorOfComponent[func()](), errorOfComponent[chan int](), errorOfComponent[unsafe.Pointer](), errorOfComponent[uintptr](),
	} {
		assert.ErrorContains(t, err, "holds a pointer")
	}
	assert.ErrorContains(t, errorOfComponent[struct{ Wounds [2]struct{ name string } }](), "Wounds.0.name is a string")
	assert.ErrorContains(t, errorOfComponent[struct{ Fear float32 }](), "Fear is a float32")
	assert.ErrorContains(t, errorOfComponent[complex128](), "use components.Fixed")
	assert.ErrorContains(t, errorOfComponent[struct{}](), "holds no data")
	_, err := sim.New(content.Stock(), sim.WithComponent(sim.NewComponent[int32]("")))
	assert.EqualError(t, err, "a component needs a name")
}

func TestSetComponent(t *testing.T) {
	component := newMettle()
	a := newArena(t, arenaYard, sim.WithComponent(component))
	before, value := a.Hash(), mettle{Level: -7, broken: true}
	value.Scars[1].Depth = 200
	a.do(component.Set(bo, value))
	assert.Equal(t, value, *component.Of(a.Battle, bo))
	assert.Zero(t, *component.Of(a.Battle, ada))
	assert.NotEqual(t, before, a.Hash())

	set := func(name string, fields map[string]int64) sim.Command {
		return sim.SetComponent{Character: bo, Component: name, Fields: fields}
	}
	a.refuses(set("luck", nil), sim.InvalidCommand, `the battle has no component "luck"`)
	a.refuses(set("mettle", map[string]int64{"Level": 1, "Scars.0.Depth": 256}), sim.InvalidCommand, `mettle has no field "Scars.0.Depth" that can hold 256`)
	a.refuses(set("mettle", map[string]int64{"Luck": 1}), sim.InvalidCommand, `mettle has no field "Luck" that can hold 1`)
	a.do(set("mettle", map[string]int64{"Level": 3}))
	value.Level = 3
	assert.Equal(t, value, *component.Of(a.Battle, bo))
}

func TestAComponentThatTheBattleLacksIsEmpty(t *testing.T) {
	a := newArena(t, arenaYard)
	for _, component := range []*sim.Component[mettle]{nil, {}, newMettle(), sim.NewComponent[mettle]("")} {
		assert.Nil(t, component.Of(a.Battle, ada))
		assert.Nil(t, component.Of(nil, ada))
		for range component.All(a.Battle) {
			t.Error("it yielded")
		}
		assert.ErrorIs(t, a.Check(component.Set(ada, mettle{})), sim.InvalidCommand)
	}
}

func TestAComponentStaysWithItsCharacterThroughSpawnsAndDeaths(t *testing.T) {
	component := newMettle()
	a := newArena(t, arenaYard+"rules: {ending: manual}", sim.WithComponent(component))
	for id, own := range component.All(a.Battle) {
		require.Zero(t, *own)
		if own.Level = int32(id); id <= 1000 { // Enough spawns to move the column several times.
			a.do(sim.Remove{Character: a.do(spawnOf("red", 3, 3)).Character})
			a.do(sim.Remove{Character: id}, spawnOf("red", a.who(id).At.Q, a.who(id).At.R))
		}
	}
	a.Step()
	seen := 0
	for id, own := range component.All(a.Battle) {
		assert.EqualValues(t, id, own.Level)
		seen++
	}
	assert.Equal(t, 4, seen)
	assert.Zero(t, *component.Of(a.Battle, a.do(spawnOf("red", 3, 3)).Character), "a reused row starts as zero")
}

func TestWhatEachPhaseSees(t *testing.T) {
	var lines []string
	var options []sim.Option
	for _, phase := range slices.Backward(everyPhase) {
		options = append(options, systemAt(phase, func(b *sim.Battle) {
			victim, alive := b.Character(cy)
			lines = append(lines, fmt.Sprintf("%s: tick %d, %d cards, alive %t with %d HP, %v",
				phase, b.Tick(), len(slices.Collect(b.Cards())), alive, victim.HP, typesOfEvents(slices.Collect(b.Events()))))
		}, sim.EventAttack, sim.EventDeath))
	}
	a := newArena(t, arenaYard, options...)
	a.do(sim.AssignSkill{Character: ada, Skill: "light-punch"}, sim.Damage{Character: cy, Amount: 35}, sim.PlayCard{Character: ada, Skill: "light-punch", Target: cy})
	a.Step()
	assert.Equal(t, []string{
		"before_decision: tick 0, 1 cards, alive true with 5 HP, []",
		"before_upkeep: tick 0, 1 cards, alive true with 0 HP, [attack]",
		"after_upkeep: tick 1, 0 cards, alive false with 0 HP, [attack death]",
	}, lines)
}

func TestASystemSeesTheEventsThatItNamesAndTheGameThoseThatItAskedFor(t *testing.T) {
	var read []sim.EventType
	battle, err := sim.New(arenaSet(t, arenaYard), sim.WithEvents(sim.EventCardPlayed),
		systemAt(sim.BeforeUpkeep, func(b *sim.Battle) { assert.Empty(t, slices.Collect(b.Events())) }),
		systemAt(sim.AfterUpkeep, func(b *sim.Battle) {
			read = typesOfEvents(slices.Collect(b.Events()))
			account, _ := b.Account(slices.Collect(b.Events())[0])
			assert.Equal(t, 65*components.Percent, account.Chance)
		}, sim.EventAttack))
	require.NoError(t, err)
	arena{battle, t}.do(cardOf(ada, "thrust"))
	battle.Step()
	assert.Equal(t, []sim.EventType{sim.EventAttack}, read)
	assert.Equal(t, []sim.EventType{sim.EventCardPlayed}, typesOfEvents(slices.Collect(battle.Events())))
}

func TestASystemSpawnsAndKillsAtEachPhase(t *testing.T) {
	for _, phase := range everyPhase {
		a := newArena(t, arenaYard, systemAt(phase, func(b *sim.Battle) {
			arena{b, t}.do(sim.Remove{Character: bo}, spawnOf("red", 1, 0), sim.Damage{Character: cy, Amount: 40})
		}))
		a.do(cardOf(ada, "thrust"))
		a.Step()
		assert.Equal(t, []components.CharacterID{ada, di, 5}, a.ids(), phase)
		assert.Equal(t, []sim.EventType{sim.EventDeath, sim.EventSpawn, sim.EventDeath}, typesOfEvents(a.eventsOf(sim.EventDeath, sim.EventSpawn)), phase)
		assert.Equal(t, phase != sim.BeforeDecision, len(a.eventsOf(sim.EventAttack)) == 1, phase)
		assert.EqualValues(t, 5, slices.Collect(a.EngagementsOf(ada))[0].B, phase)
	}
}

func TestHealingBeforeUpkeepSavesTheFallen(t *testing.T) {
	a := newArena(t, arenaYard+"conditions: {doomed: {hp_per_tick: -999}}", systemAt(sim.BeforeUpkeep, func(b *sim.Battle) {
		arena{b, t}.do(sim.Heal{Character: cy, Amount: 1})
	}))
	a.do(sim.AddCondition{Character: cy, Condition: "doomed", Ticks: 1}, sim.AddCondition{Character: di, Condition: "doomed", Ticks: 1})
	a.Step()
	assert.Equal(t, []components.CharacterID{ada, bo, cy}, a.ids())
}

func TestWhatASystemMayNotDo(t *testing.T) {
	var saved *sim.Checkpoint
	a := newArena(t, arenaYard, systemAt(sim.BeforeUpkeep, func(b *sim.Battle) {
		b.Step()
		_, forked := b.Fork()
		for _, err := range []error{b.Reset(1), b.Checkpoint(saved), b.Rollback(saved), forked} {
			assert.EqualError(t, err, "a system can't do this in the middle of a tick")
		}
		_, explained := b.Explain(ada)
		assert.ErrorIs(t, explained, sim.InvalidCommand)
		assert.EqualError(t, b.Check(cardOf(ada, "thrust")), "invalid_command: this tick's cards have been played")
		assert.ErrorIs(t, b.Check(sim.WithdrawCard{Character: ada, Skill: "thrust"}), sim.NoSuchCard)
		assert.Equal(t, 7*components.One, arena{b, t}.who(ada).Stamina, "the card has been paid for once")
	}))
	saved = a.save()
	a.do(cardOf(ada, "thrust"))
	a.Step()
	assert.Equal(t, 1, a.Tick())
}

func TestARollbackRecoversFromAPanicInASystem(t *testing.T) {
	for _, phase := range everyPhase {
		inRandomArenas(t, 4, 20, func(a arena, _ *rand.Rand) {
			faulty := false
			shaken := arenaOf(a.t, a.Content(), systemAt(phase, func(*sim.Battle) {
				if faulty {
					panic("a fault of the game's")
				}
			}))
			saved := shaken.save()
			faulty = true
			assert.Panics(a.t, shaken.Step)
			faulty = false
			shaken.restore(saved)
			assert.Equal(a.t, a.playOut(1, 6), shaken.playOut(1, 6))
		})
	}
}

// A system that gives every kind of command must leave a state that a snapshot can hold and carry on from.
func TestRandomCommandsFromSystemsKeepABattleSound(t *testing.T) {
	var options []sim.Option
	for _, phase := range everyPhase {
		options = append(options, systemAt(phase, func(b *sim.Battle) {
			rng := rand.New(rand.NewPCG(uint64(b.Random(string(phase), 1<<30)), 0))
			for range 2 {
				_, _ = b.Do(randombattle.Command(rng, b))
			}
		}))
	}
	inRandomArenas(t, 12, 14, func(a arena, _ *rand.Rand) {
		a = arenaOf(a.t, a.Content(), options...)
		for range 3 {
			var file bytes.Buffer
			require.NoError(a.t, a.WriteSnapshot(&file))
			resumed, err := sim.ReadSnapshot(&file, options...)
			require.NoError(a.t, err)
			for range 5 {
				a.Step()
				resumed.Step()
				require.Empty(a.t, sim.Diff(a.Battle, resumed))
			}
			engaged := 0
			for character := range a.Characters() {
				require.Positive(a.t, character.HP)
				engaged += len(slices.DeleteFunc(character.At.Neighbors(), func(at hex.Hex) bool {
					other, found := a.At(at)
					return !found || other.Team == character.Team
				}))
			}
			require.Len(a.t, slices.Collect(a.Engagements()), engaged/2)
		}
	})
}

func TestDrawsAreKeyedAndEven(t *testing.T) {
	a := newArena(t, arenaYard)
	const bound = 1 << 30
	first := a.Random("luck", bound, 1, 2)
	draws := []int{first, a.Random("fear", bound, 1, 2), a.Random("luck", bound, 2, 1), a.Random("luck", bound, 1), newArena(t, arenaYard, sim.WithSeed(2)).Random("luck", bound, 1, 2)}
	assert.Equal(t, first, a.Random("luck", bound, 1, 2))
	a.Step()
	draws = append(draws, a.Random("luck", bound, 1, 2))
	slices.Sort(draws)
	assert.Len(t, slices.Compact(draws), 6)

	var counts [6]int
	for key := range 6000 {
		counts[a.Random("die", len(counts), key)]++
	}
	for _, count := range counts {
		assert.InDelta(t, 1000, count, 120)
	}
}
