package sim_test

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/sim"
)

func TestSnapshotKeepsItsSeedAndItsContent(t *testing.T) {
	set := pinnedSet(t)
	battle := stepTimes(battleOf(t, set, sim.WithSeed(7)), 3)
	restored := restoredCopy(t, battle, sim.WithSeed(8))
	assert.Equal(t, uint64(7), restored.Seed())
	assert.Equal(t, set.Scenario(), restored.Content().Scenario())
	assert.Equal(t, battle.DataOf(1), restored.DataOf(1))
	requireSameState(t, stepTimes(battle, 10), stepTimes(restored, 10), "a late army arrives")

	require.NoError(t, restored.Reset(9))
	requireSameState(t, battleOf(t, set, sim.WithSeed(9)), restored)
}

func TestSnapshotOfABattleThatHasEnded(t *testing.T) {
	for winner, outcome := range map[string]sim.Outcome{"": sim.Draw, "iron": sim.Victory} {
		battle := battleOf(t, pinnedSet(t))
		obey(t, battle, sim.End{Winner: winner})
		restored := restoredCopy(t, battle)
		assert.Equal(t, outcome, restored.Outcome())
		assert.Equal(t, winner, restored.Winner())
	}
}

func TestSnapshotOfAnEmptyBattle(t *testing.T) {
	battle := battleOf(t, pinnedSet(t, "characters", "[]", "armies", "[]", "rules.ending", "manual"))
	requireSameState(t, stepTimes(restoredCopy(t, battle), 2), stepTimes(battle, 2))
}

func TestSnapshotsCanShareAStream(t *testing.T) {
	battle := battleOf(t, pinnedSet(t))
	stream := bytes.NewBuffer(slices.Concat(snapshotOf(t, battle), snapshotOf(t, stepTimes(battle, 1))))
	for tick := range 2 {
		restored, err := sim.ReadSnapshot(stream)
		require.NoError(t, err)
		assert.Equal(t, tick, restored.Tick())
	}
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	flipped := slices.Clone(goldenSnapshot)
	flipped[len(flipped)/2] ^= 4
	for want, file := range map[string][]byte{
		"the snapshot is cut short":            goldenSnapshot[:len(goldenSnapshot)-1],
		"the snapshot is corrupt: its check":   flipped,
		"this is a replay, not a snapshot":     goldenReplay,
		"this is not a Fray snapshot":          pinnedYAML,
		"the snapshot is corrupt: at byte 0":   sealed(t, envelope.Snapshot, nil),
		"the snapshot is corrupt: 1 bytes are": sealed(t, envelope.Snapshot, append(bodyOf(t, envelope.Snapshot, goldenSnapshot), 0)),
	} {
		battle, err := sim.ReadSnapshot(bytes.NewReader(file))
		assert.ErrorContains(t, err, want)
		assert.Nil(t, battle)
	}
	_, err := sim.ReadReplay(bytes.NewReader(goldenSnapshot))
	assert.EqualError(t, err, "this is a snapshot, not a replay")
}

func TestSnapshotNeedsItsComponentsAndSystems(t *testing.T) {
	system := func(name string, phase sim.Phase) sim.Option {
		return sim.WithSystem(sim.System{Name: name, Phase: phase, Update: func(*sim.Battle) {}})
	}
	other := sim.NewComponent[struct{ Coins int8 }]("purse")
	component, first, second, last := sim.WithComponent(gritComponent), system("a", sim.BeforeUpkeep), system("b", sim.BeforeUpkeep), system("c", sim.AfterUpkeep)
	file := snapshotOf(t, battleOf(t, pinnedSet(t), component, first, second, last))
	for want, options := range map[string][]sim.Option{
		`needs the component "grit"`:                {first, second, last},
		`made without the component "purse"`:        {component, sim.WithComponent(other), first, second, last},
		`needs the system "b" at "before_upkeep"`:   {component, first, last},
		`needs the system "c" at "after_upkeep"`:    {component, first, second, system("c", sim.BeforeDecision)},
		`made without the system "d"`:               {component, first, second, last, system("d", sim.AfterUpkeep)},
		`at "before_upkeep" in the order ["a" "b"]`: {component, second, first, last},
	} {
		_, err := sim.ReadSnapshot(bytes.NewReader(file), options...)
		assert.ErrorContains(t, err, want)
	}
	_, err := sim.ReadSnapshot(bytes.NewReader(file), last, first, component, second)
	assert.NoError(t, err, "only the order within a phase counts")
}

func gritAs[T any]() (*sim.Component[T], sim.Option) {
	component := sim.NewComponent[T]("grit")
	return component, sim.WithComponent(component)
}

func TestSnapshotMatchesComponentFieldsByPath(t *testing.T) {
	battle := battleOf(t, pinnedSet(t), sim.WithComponent(gritComponent))
	obey(t, battle, gritComponent.Set(2, grit{Level: 300}))

	type grown struct{ Added, Level int64 }
	component, option := gritAs[grown]()
	restored := restoredCopy(t, battle, option)
	assert.Equal(t, grown{Level: 300}, *component.Of(restored, 2))
	requireSameState(t, battle, restored)

	_, option = gritAs[struct{ Level int8 }]()
	_, err := sim.ReadSnapshot(bytes.NewReader(snapshotOf(t, battle)), option)
	assert.ErrorContains(t, err, `character 2: the game's component has changed: field "Level" of "grit" can't hold 300`)
	_, option = gritAs[struct{ Rank int32 }]()
	_, err = sim.ReadSnapshot(bytes.NewReader(snapshotOf(t, battle)), option)
	assert.ErrorContains(t, err, `"grit" has no field "Level"`)
}

func TestNothingIsStoredOrReloadedDuringStep(t *testing.T) {
	replay, err := sim.ReadReplay(bytes.NewReader(goldenReplay))
	require.NoError(t, err)
	var faults []error
	meddle := sim.System{Name: "meddle", Phase: sim.BeforeUpkeep, Update: func(b *sim.Battle) {
		faults = []error{b.WriteSnapshot(io.Discard), b.Record(), b.WriteReplay(io.Discard), b.Reload(b.Content()), replay.Advance(b)}
		assert.NotZero(t, b.Hash())
		assert.Empty(t, sim.Diff(b, b))
	}}
	stepTimes(battleOf(t, pinnedSet(t), sim.WithSystem(meddle)), 8)
	require.Len(t, faults, 5)
	for _, err := range faults {
		assert.ErrorContains(t, err, "during Step")
	}
}

// A file that is written must be read, so whatever the loader and the commands accept has to come back.
func TestOddButLegalValuesAreSavedAndRecorded(t *testing.T) {
	deep := func(depth int) []byte { return []byte(strings.Repeat("[", depth) + strings.Repeat("]", depth)) }
	most, accepted := content.Ref(100_000*components.One), 0
	for number, character := range []content.Character{
		{Name: " ", Faction: " Ｆ-\x00 "},
		{Name: "\u2028\ufffd\x7f", Faction: strings.Repeat("long", 99)},
		{Traits: content.Traits{Tags: []string{" "}}},
		{Traits: content.Traits{Tags: []string{"B-c", "b_C", "ǅ", "a"}}},
		{Traits: content.Traits{HP: 1_000_000, Stamina: most, StaminaRegen: most, Skills: []content.Slot{}}},
		{Traits: content.Traits{Data: []byte(` {"b": 1e400, "a": "\ud800", "": -0.0} `)}},
		{Traits: content.Traits{Data: []byte(`""`)}},
		{Traits: content.Traits{Data: deep(61)}},
		{Traits: content.Traits{Data: deep(63)}},
		{Traits: content.Traits{Data: deep(64)}},
	} {
		character.Faction, character.At = cmp.Or(character.Faction, "OAK"), hex.At(20, 0)
		battle := battleOf(t, trioSet(t))
		require.NoError(t, battle.Record())
		if _, err := battle.Do(sim.Spawn{Character: character}); err == nil {
			accepted++
			requireSameState(t, stepTimes(battle, 1), restoredCopy(t, battle), number)
			requireReplays(t, battle)
		}
		scenario := trioSet(t).Scenario()
		scenario.Characters = append(scenario.Characters, character)
		if set, err := content.Build(scenario); err == nil {
			accepted++
			battle = battleOf(t, set)
			restored := restoredCopy(t, battle)
			require.NoError(t, restored.Reset(battle.Seed()))
			requireSameState(t, battle, restored, number)
		}
	}
	assert.GreaterOrEqual(t, accepted, 14)
}
