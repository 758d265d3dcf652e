package sim

import (
	"errors"
	"fmt"
	"io"

	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/packing"
)

// replayBody is format 1 of a replay: see package packing.
type replayBody struct {
	Snapshot string // the body of one
	Turns    []turn // one for each tick that was reached; the last wasn't played
	Closing  uint64 // the hash after the orders of the last turn
}

// turn is the time between two ticks.
type turn struct {
	Hash   uint64 // before the orders
	Orders []order
}

// order has one of its two fields.
type order struct {
	Command string // as by EncodeCommand
	Content string // to reload
}

// Replay is a recording that has been read. It never changes, so goroutines can share one.
type Replay struct {
	start   *savedBattle
	turns   []turn
	closing uint64
}

var errZeroReplay = errors.New("the replay is empty: make one with ReadReplay")

// ReadReplay reads what [Battle.WriteReplay] wrote, and nothing past its end. It is safe for a file from
// anywhere. The error says whether it is cut, corrupt, newer or no replay.
func ReadReplay(r io.Reader) (*Replay, error) {
	data, err := envelope.Read(r, envelope.Replay)
	if err != nil {
		return nil, err
	}
	var body replayBody
	if err := packing.Unpack(data, &body); err != nil {
		return nil, envelope.Corrupt(envelope.Replay, err)
	}
	start, err := openSnapshot([]byte(body.Snapshot), envelope.Replay)
	if err != nil {
		return nil, err
	}
	if err := body.check(int(start.State.Tick)); err != nil {
		return nil, envelope.Corrupt(envelope.Replay, err)
	}
	return &Replay{start: start, turns: body.Turns, closing: body.Closing}, nil
}

func (body *replayBody) check(first int) error {
	if len(body.Turns) == 0 || first < 0 || first > limit.MaxTicks+1-len(body.Turns) {
		return fmt.Errorf("it has %d hashes from tick %d", len(body.Turns), first)
	}
	for index, turn := range body.Turns {
		for _, given := range turn.Orders {
			if (given.Command == "") == (given.Content == "") {
				return fmt.Errorf("tick %d: an entry must be either a command or a reload", first+index)
			}
			if given.Command == "" {
				continue // Building the content of every reload now could take any amount of memory.
			}
			if _, err := decodeCommand([]byte(given.Command)); err != nil {
				return fmt.Errorf("tick %d: %w", first+index, err)
			}
		}
	}
	return nil
}

// Ticks returns the ticks at which the recording began and ended.
func (r *Replay) Ticks() (first, last int) {
	if r.start == nil {
		return 0, 0
	}
	first = int(r.start.State.Tick)
	return first, first + len(r.turns) - 1
}

// Start returns a new battle in the state that the recording began with. The options are as for [ReadSnapshot].
func (r *Replay) Start(options ...Option) (*Battle, error) {
	if r.start == nil {
		return nil, errZeroReplay
	}
	return r.start.restore(options)
}

// Advance gives a battle the commands recorded at its tick, plays that tick, and checks the hash. At the
// last tick it gives the closing commands, checks, and returns io.EOF: call it no more after that. A hash that
// differs is a [*Desync]. It keeps no position, so the battle may be rolled back between calls.
func (r *Replay) Advance(b *Battle) error {
	if err := r.GiveCommands(b); err != nil {
		return err
	}
	tick := b.Tick()
	first, last := r.Ticks()
	if tick == last {
		if err := b.expect(r.closing, tick); err != nil {
			return err
		}
		return io.EOF
	}
	b.Step()
	if err := b.expect(r.turns[tick+1-first].Hash, tick+1); err != nil || b.Tick() > tick {
		return err
	}
	return envelope.Corrupt(envelope.Replay, fmt.Errorf("it goes on after the battle's end at tick %d", tick))
}

// GiveCommands is the first half of [Replay.Advance]: it leaves the tick unplayed, so that [Battle.Explain] sees it as
// it was recorded. Play that tick with [Battle.Step], since Advance would give the commands again.
func (r *Replay) GiveCommands(b *Battle) error {
	if r.start == nil {
		return errZeroReplay
	}
	if err := b.betweenTicks("advance a replay"); err != nil {
		return err
	}
	first, last := r.Ticks()
	if tick := b.Tick(); tick < first || tick > last {
		return fmt.Errorf("the battle is at tick %d, and the replay covers ticks %d to %d", tick, first, last)
	}
	return r.turns[b.Tick()-first].play(b)
}

func (t *turn) play(b *Battle) error {
	if err := b.expect(t.Hash, b.Tick()); err != nil {
		return err
	}
	for _, given := range t.Orders {
		if err := given.carryOut(b); err != nil {
			return fmt.Errorf("the replay differs at tick %d: what was recorded is now refused: %w", b.Tick(), err)
		}
	}
	return nil
}

func (o order) carryOut(b *Battle) error {
	if o.Command == "" {
		book, err := decodeContent(o.Content)
		if err != nil {
			return err
		}
		return b.Reload(book.Set)
	}
	command, err := decodeCommand([]byte(o.Command))
	if err == nil {
		_, err = b.Do(command)
	}
	return err
}

func (b *Battle) expect(want uint64, tick int) error {
	if got := b.Hash(); got != want {
		return &Desync{Tick: tick, Want: want, Got: got}
	}
	return nil
}

// Desync is the error of a replay that plays differently from its recording.
type Desync struct { //nolint:errname // It reads as an event, like Refusal.
	Tick      int // the first whose state differs, counted as by [Battle.Tick]
	Want, Got uint64
}

func (d *Desync) Error() string {
	return fmt.Sprintf("the replay differs at tick %d: the hash is %016x, and %016x was recorded", d.Tick, d.Got, d.Want)
}
