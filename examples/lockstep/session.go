package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fraysim/fray/sim"
)

// window is how many ticks a peer may play past the other's last known input.
const window = 8

// input is one player's commands for one tick, as sim.EncodeCommand writes them.
type input []json.RawMessage

// message is what is new since a peer's last message.
type message struct {
	Inputs []input  `json:"inputs,omitempty"`
	Hashes []uint64 `json:"hashes,omitempty"` // after ticks that no rollback can change
}

// desyncError names the first state on which the peers disagree.
type desyncError struct {
	tick         int
	ours, theirs uint64
}

func (d *desyncError) Error() string {
	return fmt.Sprintf("desync at tick %d: our hash is %016x, and theirs is %016x", d.tick, d.ours, d.theirs)
}

// session is one peer's side of a match. It does no I/O and reads no clock.
//
// It doesn't wait for the other player: it guesses that they give no command, and plays on. When a
// command arrives for a tick that has been played, it rolls back to that tick and plays forward again.
type session struct {
	battle *sim.Battle
	player int // 0 or 1
	delay  int // ticks

	inputs      [2][]input // by player, then tick
	hashes      []uint64   // after each tick played
	theirHashes []uint64
	checkpoints [window]sim.Checkpoint // before tick t, at t % window

	sentInputs, sentHashes, agreed int
	rollbacks, replayed            int
}

// newSession delays the local player's commands by some ticks, which hides that much of the latency.
func newSession(battle *sim.Battle, player, delay int) *session {
	s := &session{battle: battle, player: player, delay: delay}
	s.inputs[player] = make([]input, delay)
	return s
}

// confirmed returns how many ticks have been played with both players' true inputs.
func (s *session) confirmed() int { return min(s.battle.Tick(), len(s.inputs[1-s.player])) }

// ready reports whether advance may be called.
func (s *session) ready() bool {
	return s.battle.Outcome() == sim.Active && s.battle.Tick()-s.confirmed() < window
}

// finished reports whether the battle is over, and both peers agree on every tick of it.
func (s *session) finished() bool {
	return s.battle.Outcome() != sim.Active && s.agreed == s.battle.Tick()
}

// advance takes the local player's next commands, and plays one tick.
func (s *session) advance(commands []sim.Command) error {
	var encoded input
	for _, command := range commands {
		data, err := sim.EncodeCommand(command)
		if err != nil {
			return err
		}
		encoded = append(encoded, data)
	}
	// After a rollback that cut the battle short and one that took it up again, this input has been sent already.
	if ours := &s.inputs[s.player]; len(*ours) == s.battle.Tick()+s.delay {
		*ours = append(*ours, encoded)
	}
	return errors.Join(s.play(), s.compare())
}

func (s *session) play() error {
	tick := s.battle.Tick()
	if err := s.battle.Checkpoint(&s.checkpoints[tick%window]); err != nil {
		return err
	}
	for player, inputs := range s.inputs { // The same order on both peers.
		if tick < len(inputs) {
			if err := s.obey(player, inputs[tick]); err != nil {
				return err
			}
		}
	}
	s.battle.Step()
	s.hashes = append(s.hashes[:tick], s.battle.Hash())
	return nil
}

func (s *session) obey(player int, commands input) error {
	for _, data := range commands {
		command, err := sim.DecodeCommand(data)
		if err != nil {
			return fmt.Errorf("%s sent a %w", factions[player], err)
		}
		if permitted(s.battle, factions[player], command) {
			// A command that has gone stale is refused on both peers alike, and changes nothing.
			_, _ = s.battle.Do(command)
		}
	}
	return nil
}

// receive takes in a message, and rolls back if it shows a guess to have been wrong.
func (s *session) receive(received message) error {
	theirs, present := &s.inputs[1-s.player], s.battle.Tick()
	wrong := present
	for _, commands := range received.Inputs {
		if len(commands) > 0 {
			wrong = min(wrong, len(*theirs))
		}
		*theirs = append(*theirs, commands)
	}
	s.theirHashes = append(s.theirHashes, received.Hashes...)
	if wrong < present {
		if err := s.battle.Rollback(&s.checkpoints[wrong%window]); err != nil {
			return err
		}
		s.rollbacks++
		for ; s.battle.Tick() < present && s.battle.Outcome() == sim.Active; s.replayed++ {
			if err := s.play(); err != nil {
				return err
			}
		}
	}
	return s.compare()
}

func (s *session) compare() error {
	for ; s.agreed < min(s.confirmed(), len(s.theirHashes)); s.agreed++ {
		if ours, theirs := s.hashes[s.agreed], s.theirHashes[s.agreed]; ours != theirs {
			return &desyncError{tick: s.agreed + 1, ours: ours, theirs: theirs}
		}
	}
	return nil
}

// news returns what the other peer hasn't been told, and whether there is any.
func (s *session) news() (message, bool) {
	fresh := message{Inputs: s.inputs[s.player][s.sentInputs:], Hashes: s.hashes[s.sentHashes:s.confirmed()]}
	s.sentInputs, s.sentHashes = len(s.inputs[s.player]), s.confirmed()
	return fresh, len(fresh.Inputs)+len(fresh.Hashes) > 0
}
