package sim_test

import (
	"bytes"
	_ "embed"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/packing"
	"github.com/fraysim/fray/internal/store/snapshot"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

var storageFights = flag.Uint64("fights", 9, "how many random fights each test of storage plays")

//go:embed testdata/pinned.yaml
var pinnedYAML []byte

// pinnedSet takes overrides as pairs of a path and a value.
func pinnedSet(t testing.TB, overrides ...string) *content.Set {
	t.Helper()
	var options []content.Option
	for pair := range slices.Chunk(overrides, 2) {
		options = append(options, content.Override(pair[0], pair[1]))
	}
	set, err := content.Parse("pinned.yaml", pinnedYAML, options...)
	require.NoError(t, err)
	return set
}

type grit struct {
	Level  int32
	Shaken bool
	Luck   [2]uint64
}

var gritComponent = sim.NewComponent[grit]("grit")

// testGrit reads its component, draws, and gives commands. The golden files depend on it, so never change it.
func testGrit(battle *sim.Battle) {
	var shaken []components.CharacterID
	for id, value := range gritComponent.All(battle) {
		value.Level += int32(battle.Random("grit", 5, int(id))) - 2
		value.Luck[battle.Tick()%2] -= uint64(battle.Random("luck", 2, int(id)))
		if value.Shaken = value.Level < -3; value.Shaken {
			shaken = append(shaken, id)
		}
	}
	for _, id := range shaken {
		_, _ = battle.Do(sim.Damage{Character: id, Amount: 3})
	}
}

func withGrit(phase sim.Phase, more ...sim.Option) []sim.Option {
	return append(more, sim.WithComponent(gritComponent), sim.WithSystem(sim.System{Name: "grit", Phase: phase, Update: testGrit}))
}

func battleOf(t testing.TB, set *content.Set, options ...sim.Option) *sim.Battle {
	t.Helper()
	battle, err := sim.New(set, options...)
	require.NoError(t, err)
	return battle
}

func obey(t testing.TB, battle *sim.Battle, commands ...sim.Command) {
	t.Helper()
	for _, command := range commands {
		_, err := battle.Do(command)
		require.NoError(t, err, "%#v", command)
	}
}

func stepTimes(battle *sim.Battle, ticks int) *sim.Battle {
	for range ticks {
		battle.Step()
	}
	return battle
}

// randomFight is a random battle with a custom component and system, and a source of commands for it.
type randomFight struct {
	*sim.Battle
	options []sim.Option
	rng     *rand.Rand
}

func newRandomFight(t testing.TB, seed uint64) randomFight {
	t.Helper()
	set, err := content.Build(randombattle.Scenario(seed, []int{4, 12, 40}[seed%3]))
	require.NoError(t, err)
	phase := []sim.Phase{sim.BeforeDecision, sim.BeforeUpkeep, sim.AfterUpkeep}[seed/3%3]
	options := withGrit(phase, sim.WithEvents(sim.EventTypes()...))
	return randomFight{Battle: battleOf(t, set, options...), options: options, rng: rand.New(rand.NewPCG(seed, 0))}
}

// command gives some commands, and returns them all, the refused too.
func (f randomFight) command() (given []sim.Command) {
	for range f.rng.IntN(5) {
		command := randombattle.Command(f.rng, f.Battle)
		if f.rng.IntN(10) == 0 {
			command = gritComponent.Set(components.CharacterID(1+f.rng.IntN(4)), grit{Level: f.rng.Int32N(9) - 6, Luck: [2]uint64{f.rng.Uint64()}})
		}
		_, _ = f.Do(command)
		given = append(given, command)
	}
	return given
}

func snapshotOf(t testing.TB, battle *sim.Battle) []byte {
	t.Helper()
	var buffer bytes.Buffer
	require.NoError(t, battle.WriteSnapshot(&buffer))
	return buffer.Bytes()
}

func restoredCopy(t testing.TB, battle *sim.Battle, options ...sim.Option) *sim.Battle {
	t.Helper()
	restored, err := sim.ReadSnapshot(bytes.NewReader(snapshotOf(t, battle)), options...)
	require.NoError(t, err)
	return restored
}

func replayOf(t testing.TB, battle *sim.Battle) []byte {
	t.Helper()
	var buffer bytes.Buffer
	require.NoError(t, battle.WriteReplay(&buffer))
	return buffer.Bytes()
}

func playBack(file []byte, options ...sim.Option) (*sim.Battle, error) {
	replay, err := sim.ReadReplay(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	battle, err := replay.Start(options...)
	for err == nil {
		err = replay.Advance(battle)
	}
	if errors.Is(err, io.EOF) {
		return battle, nil
	}
	return battle, err
}

func requireSameState(t testing.TB, want, got *sim.Battle, context ...any) {
	t.Helper()
	require.Empty(t, sim.Diff(want, got), context...)
	require.Equal(t, want.Hash(), got.Hash(), context...)
}

func requireReplays(t testing.TB, battle *sim.Battle, options ...sim.Option) {
	t.Helper()
	played, err := playBack(replayOf(t, battle), options...)
	require.NoError(t, err)
	requireSameState(t, battle, played)
}

// storedSnapshot and storedReplay are the bodies as docs/storage.md gives them, for crafting files.
type storedSnapshot struct {
	Content    string
	Components []string
	Systems    []struct{ Name, Phase string }
	snapshot.State
}

type storedReplay struct {
	Snapshot string
	Turns    []struct {
		Hash   uint64
		Orders []struct{ Command, Content string }
	}
	Closing uint64
}

func bodyOf(t testing.TB, kind envelope.Kind, file []byte) []byte {
	t.Helper()
	body, err := envelope.Read(bytes.NewReader(file), kind)
	require.NoError(t, err)
	return body
}

// unsealed also fills the parts that a later format has after the body.
func unsealed[Body any](t testing.TB, kind envelope.Kind, file []byte, later ...any) *Body {
	t.Helper()
	var body Body
	require.NoError(t, packing.Unpack(bodyOf(t, kind, file), &body, later...))
	return &body
}

// sealed gives any body a right checksum.
func sealed(t testing.TB, kind envelope.Kind, body []byte) []byte {
	t.Helper()
	var buffer bytes.Buffer
	require.NoError(t, envelope.Write(&buffer, kind, 1, body))
	return buffer.Bytes()
}

func (s *storedSnapshot) read(t testing.TB) (*sim.Battle, error) {
	return sim.ReadSnapshot(bytes.NewReader(sealed(t, envelope.Snapshot, packing.Pack(s))))
}
