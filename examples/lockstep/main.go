// Lockstep plays one match on two peers that share only a TCP connection. Each plays ahead of the other's
// commands, rolls back when they arrive, and checks the other's hash of every tick.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/fraysim/fray/sim"
)

type config struct {
	seed          uint64
	delay, fault  int
	latency, pace time.Duration
}

func main() {
	var chosen config
	flag.Uint64Var(&chosen.seed, "seed", 1, "the seed of the battle and of the players' whims")
	flag.IntVar(&chosen.delay, "delay", 1, "ticks between giving a command and its taking effect")
	flag.DurationVar(&chosen.latency, "latency", 80*time.Millisecond, "how long each message takes")
	flag.DurationVar(&chosen.pace, "pace", 20*time.Millisecond, "how long each tick takes")
	flag.IntVar(&chosen.fault, "fault", 0, "plant a bug on the red peer at this `tick`, to see a desync caught")
	flag.Parse()
	if flag.NArg() > 0 || chosen.delay < 0 || chosen.delay > 100 || chosen.pace <= 0 {
		fmt.Fprintln(os.Stderr, "lockstep takes only flags, with a -delay from 0 to 100 and a -pace above 0")
		os.Exit(2)
	}
	if _, err := playMatch(chosen, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (c config) options(player int) []sim.Option {
	if player == 0 {
		return matchOptions(c.seed, 0)
	}
	return matchOptions(c.seed, c.fault)
}

func playMatch(chosen config, out io.Writer) (peers [2]*peer, err error) {
	ends, err := connect()
	if err != nil {
		return peers, err
	}
	for player := range peers {
		battle, err := newMatch(chosen.options(player))
		if err != nil {
			return peers, err
		}
		peers[player] = &peer{
			session: newSession(battle, player, chosen.delay), connection: ends[player],
			latency: chosen.latency, pace: chosen.pace, whim: rand.New(rand.NewPCG(chosen.seed, uint64(player))),
		}
	}
	red := make(chan error)
	go func() { red <- runNamed(peers[1]) }()
	err = errors.Join(runNamed(peers[0]), <-red)

	for player, p := range peers {
		if p.finished() {
			fmt.Fprintf(out, "%-4s saw %s at tick %d, hash %016x, after %d rollbacks that replayed %d ticks\n",
				factions[player], ending(p.battle), p.battle.Tick(), p.battle.Hash(), p.rollbacks, p.replayed)
		}
	}
	if desync := (*desyncError)(nil); errors.As(err, &desync) {
		err = errors.Join(err, showDifferences(chosen, peers, desync.tick, out))
	}
	return peers, err
}

func runNamed(p *peer) error {
	if err := p.run(); err != nil {
		return fmt.Errorf("%s: %w", factions[p.player], err)
	}
	return nil
}

func ending(battle *sim.Battle) string {
	if battle.Outcome() == sim.Victory {
		return battle.Winner() + " win"
	}
	return "a " + string(battle.Outcome())
}

// showDifferences hunts a desync as a game would from two bug reports: it plays both recordings up to the tick.
func showDifferences(chosen config, peers [2]*peer, tick int, out io.Writer) (err error) {
	var battles [2]*sim.Battle
	for player, p := range peers {
		if battles[player], err = replayTo(p.battle, tick, chosen.options(player)); err != nil {
			return err
		}
	}
	for _, difference := range sim.Diff(battles[0], battles[1]) {
		fmt.Fprintf(out, "tick %d: %v\n", tick, difference)
	}
	return nil
}

func replayTo(recorded *sim.Battle, tick int, options []sim.Option) (*sim.Battle, error) {
	var file bytes.Buffer
	if err := recorded.WriteReplay(&file); err != nil {
		return nil, err
	}
	replay, err := sim.ReadReplay(&file)
	if err != nil {
		return nil, err
	}
	battle, err := replay.Start(options...)
	for err == nil && battle.Tick() < tick {
		err = replay.Advance(battle)
	}
	return battle, err
}
