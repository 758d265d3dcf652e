package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

func startSession(t *testing.T, seed uint64, player, delay int) *session {
	battle, err := newMatch(matchOptions(seed, 0))
	require.NoError(t, err)
	return newSession(battle, player, delay)
}

// playJittered has the sessions act in a random order, so that messages are late by any amount.
func playJittered(t *testing.T, sessions [2]*session, whim *rand.Rand) {
	var inboxes [2][][]byte
	for turns := 0; !sessions[0].finished() || !sessions[1].finished(); turns++ {
		require.Less(t, turns, 100_000, "the match is stuck")
		player := whim.IntN(2)
		switch s := sessions[player]; {
		case whim.IntN(2) == 0 && s.ready():
			require.NoError(t, s.advance(improvise(s.battle, factions[player], whim)))
		case len(inboxes[player]) > 0:
			var received message
			require.NoError(t, json.Unmarshal(inboxes[player][0], &received))
			require.NoError(t, s.receive(received))
			inboxes[player] = inboxes[player][1:]
		}
		if fresh, found := sessions[player].news(); found {
			data, err := json.Marshal(fresh)
			require.NoError(t, err)
			inboxes[1-player] = append(inboxes[1-player], data)
		}
	}
}

func TestRollingBackEndsWhereKnowingEveryInputWould(t *testing.T) {
	for seed := range uint64(12) {
		delay := int(seed % 3)
		sessions := [2]*session{startSession(t, seed, 0, delay), startSession(t, seed, 1, delay)}
		playJittered(t, sessions, rand.New(rand.NewPCG(seed, 0)))

		knowing := startSession(t, seed, 0, 0)
		knowing.inputs = [2][]input{sessions[0].inputs[0], sessions[1].inputs[1]}
		for knowing.battle.Outcome() == sim.Active {
			require.NoError(t, knowing.play())
		}
		for _, s := range sessions {
			assert.Empty(t, sim.Diff(knowing.battle, s.battle), "seed %d", seed)
		}
		assert.Positive(t, sessions[0].rollbacks+sessions[1].rollbacks, "seed %d", seed)
	}
}

func TestALateCommandRewritesThePast(t *testing.T) {
	s := startSession(t, 1, 0, 0)
	for s.ready() {
		require.NoError(t, s.advance(nil))
	}
	assert.Equal(t, window, s.battle.Tick(), "it waits at the edge of the window")
	guessed, _ := s.battle.Named("Bo")
	require.NoError(t, s.receive(message{Inputs: []input{nil}}))
	assert.Zero(t, s.rollbacks, "that guess was right")

	require.NoError(t, s.receive(message{Inputs: []input{encoded(t, sim.PlayCard{Character: guessed.ID, Skill: "move"})}}))
	moved, _ := s.battle.Named("Bo")
	assert.NotEqual(t, guessed.At, moved.At)
	assert.Equal(t, []int{1, window - 1, window}, []int{s.rollbacks, s.replayed, s.battle.Tick()})
}

func encoded(t *testing.T, commands ...sim.Command) (all input) {
	for _, command := range commands {
		data, err := sim.EncodeCommand(command)
		require.NoError(t, err)
		all = append(all, data)
	}
	return all
}

func TestAPlayerCommandsOnlyTheirOwnSide(t *testing.T) {
	s := startSession(t, 1, 0, 0)
	require.NoError(t, s.advance(nil))
	before := s.battle.Hash()
	require.NoError(t, s.receive(message{Inputs: []input{encoded(t, sim.PlayCard{Character: 1, Skill: "move"}, sim.Remove{Character: 1}, sim.End{Winner: "red"})}}))
	assert.Equal(t, before, s.battle.Hash())

	require.NoError(t, s.receive(message{Inputs: []input{{[]byte(`{"format":1,"type":"cheat"}`)}}}))
	assert.ErrorContains(t, s.advance(nil), `red sent a bad command: unknown type "cheat"`)
}

var brisk = config{seed: 1, latency: 10 * time.Millisecond, pace: time.Millisecond}

func TestPeersOverLoopbackEndOnOneHash(t *testing.T) {
	var out strings.Builder
	peers, err := playMatch(brisk, &out)
	require.NoError(t, err)
	end := peers[0].battle
	assert.NotEqual(t, sim.Active, end.Outcome())
	assert.Equal(t, 2, strings.Count(out.String(), fmt.Sprintf("hash %016x", end.Hash())), out.String())
	assert.Positive(t, peers[0].rollbacks+peers[1].rollbacks)

	replayed, err := replayTo(peers[1].battle, end.Tick(), brisk.options(1))
	require.NoError(t, err)
	assert.Equal(t, end.Hash(), replayed.Hash(), "the recording holds no wrong guess")
}

func TestADesyncIsCaughtAtItsTickAndTracedToItsField(t *testing.T) {
	faulty := brisk
	faulty.fault = 2
	var out strings.Builder
	_, err := playMatch(faulty, &out)
	require.Error(t, err)
	assert.Equal(t, 2, strings.Count(err.Error(), "desync at tick 2:"), err)
	assert.Equal(t, "tick 2: character 1: hp: 160 vs 159\n", out.String())
}

func TestPeersWithDifferentSeedsDoNotStart(t *testing.T) {
	ends, err := connect()
	require.NoError(t, err)
	results := make(chan error)
	for player, end := range ends {
		p := &peer{session: startSession(t, uint64(player), player, 0), connection: end}
		go func() { results <- p.run() }()
	}
	for range ends {
		assert.EqualError(t, <-results, "the other peer starts from a different seed or state")
	}
}

func TestAPeerNoticesThatTheOtherHasLeft(t *testing.T) {
	ends, err := connect()
	require.NoError(t, err)
	defer ends[1].Close()
	go func() {
		var echo greeting
		_ = json.NewDecoder(ends[1]).Decode(&echo)
		_ = json.NewEncoder(ends[1]).Encode(echo)
		_ = ends[1].CloseWrite()
	}()
	p := &peer{session: startSession(t, 1, 0, 0), connection: ends[0], pace: time.Hour}
	assert.EqualError(t, p.run(), "the other peer has left")
}
