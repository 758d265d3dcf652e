package sim_test

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestALongLivedBattleFreesDeadListsAndNamesAndKeepsItsSlotIDs(t *testing.T) {
	a := newArena(t, arenaYard+"max_ticks: 1000000")
	a.SetEvents()
	var early sim.Checkpoint
	a.do(sim.AssignSkill{Character: ada, Skill: "stab"})
	require.NoError(t, a.Checkpoint(&early))
	hash, before := a.Hash(), heapInUse()
	var last sim.Result
	for tick := range 70_000 {
		last = a.do(sim.AssignSkill{Character: ada, Skill: "slash"})
		a.do(sim.UnassignSlot{Character: ada, Slot: last.Slot})
		if tick%4 == 0 {
			name := fmt.Sprint("guest ", tick)
			guest := a.do(sim.Spawn{Character: content.Character{Name: name, Faction: "red", At: hex.At(0, -4)}}).Character
			found, _ := a.Named(name)
			require.Equal(t, guest, found.ID)
			a.do(sim.Remove{Character: guest})
			a.Step()
			a.Hash()
		}
	}
	assert.Less(t, heapInUse()-before, int64(2<<20))
	assert.Greater(t, int(last.Slot), 70_000)

	a.do(sim.AssignSkill{Character: ada, Skill: "spear-thrust"}, sim.PlayCard{Character: ada, Skill: "spear-thrust"})
	restored, err := sim.ReadSnapshot(bytes.NewReader(snapshotOf(t, a.Battle)))
	require.NoError(t, err)
	assert.Equal(t, a.Hash(), restored.Hash())

	require.NoError(t, a.Rollback(&early))
	assert.Equal(t, hash, a.Hash())
	assert.Equal(t, "stab", a.SlotsOf(ada)[0].Skill)
}

func TestDamageBeforeUpkeepLeavesTheFallenForALaterSystemToHeal(t *testing.T) {
	system := func(name string, commands ...sim.Command) sim.Option {
		return sim.WithSystem(sim.System{Name: name, Phase: sim.BeforeUpkeep, Update: func(b *sim.Battle) {
			for _, command := range commands {
				_, err := b.Do(command)
				require.NoError(t, err)
			}
		}})
	}
	a := newArena(t, arenaYard,
		system("plague", sim.Damage{Character: cy, Amount: 40}, sim.Damage{Character: cy}, sim.Damage{Character: di, Amount: 100}),
		system("cure", sim.Heal{Character: cy, Amount: 7}))
	a.Step()
	saved, _ := a.Character(cy)
	_, alive := a.Character(di)
	assert.Equal(t, 7, saved.HP)
	assert.False(t, alive)
}

func idleSystem(name string, phase sim.Phase, events ...sim.EventType) sim.Option {
	return sim.WithSystem(sim.System{Name: name, Phase: phase, Events: events, Update: func(*sim.Battle) {}})
}

func TestTheHandshakeCoversAllThatPeersMustShare(t *testing.T) {
	mood, luck := sim.WithComponent(sim.NewComponent[int32]("mood")), sim.WithComponent(sim.NewComponent[int32]("luck"))
	rain, wind, tide := idleSystem("rain", sim.BeforeUpkeep), idleSystem("wind", sim.BeforeUpkeep), idleSystem("tide", sim.AfterUpkeep)
	of := func(text string, options ...sim.Option) uint64 {
		return newArena(t, arenaYard+text, options...).Handshake()
	}
	all := []uint64{
		of(""), of("max_ticks: 9"), of("", sim.WithSeed(2)), of("", mood), of("", luck), of("", sim.WithComponent(sim.NewComponent[int16]("mood"))),
		of("", sim.WithComponent(sim.NewComponent[struct{ Fear int32 }]("mood"))), of("", rain), of("", wind), of("", rain, wind), of("", wind, rain),
		of("", idleSystem("rain", sim.AfterUpkeep)), of("", idleSystem("rain", sim.BeforeUpkeep, sim.EventDeath)),
	}
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(all))), len(all))
	assert.Equal(t, of("", mood, luck, rain, tide), of("", tide, luck, mood, rain, sim.WithWorkers(3), sim.WithTally()))
}

func TestASaveFromBeforeAnAdditionOpensOnlyIfTheGameAsks(t *testing.T) {
	mood := sim.NewComponent[int32]("mood")
	rain, wind := idleSystem("rain", sim.BeforeUpkeep), idleSystem("wind", sim.BeforeUpkeep)
	a := newArena(t, arenaYard, rain, wind)
	read := func(options ...sim.Option) (*sim.Battle, error) {
		return sim.ReadSnapshot(bytes.NewReader(snapshotOf(t, a.Battle)), options...)
	}
	_, err := read(rain, wind, sim.WithComponent(mood))
	assert.ErrorContains(t, err, `made without the component "mood"`)
	restored, err := read(rain, idleSystem("fog", sim.BeforeUpkeep), wind, sim.WithComponent(mood), sim.WithAdditions())
	require.NoError(t, err)
	assert.Equal(t, a.Hash(), restored.Hash())
	assert.Equal(t, content.Ref[int32](0), mood.Of(restored, ada))
	_, err = read(rain, sim.WithAdditions())
	assert.ErrorContains(t, err, `needs the system "wind"`)
	_, err = read(wind, rain, sim.WithAdditions())
	assert.ErrorContains(t, err, "in the order")
}
