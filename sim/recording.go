package sim

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/packing"
)

// recording is the latest entry of a recording, and through it all the earlier ones. Entries never
// change, so a checkpoint needs only a pointer to one, and checkpoints can be restored in any order.
type recording struct {
	previous *recording
	hash     uint64 // of the first entry and of a tick
	order    *order // of a command or a reload
	start    *recordingStart
}

// recordingStart is what only the first entry has. With an error, it is the whole of a recording that has stopped.
type recordingStart struct {
	snapshot []byte
	format   uint32
	err      error
}

// Record starts a recording from the present state, in place of any other. It holds the ticks, the
// commands that [Battle.Do] accepts between them, and reloads. So between ticks, change a game's own
// component with [SetComponent], and not through a pointer.
//
// [Battle.Rollback] takes the recording back too. One to before Record starts it again from there.
func (b *Battle) Record() error {
	if err := b.betweenTicks("start a recording"); err != nil {
		return err
	}
	b.startRecording()
	return b.recording.start.err
}

func (b *Battle) startRecording() {
	body, format, err := b.pack()
	b.recording = &recording{hash: b.Hash(), start: &recordingStart{snapshot: body, format: format, err: err}}
}

func (b *Battle) recordTick() {
	if b.recording != nil {
		b.recording = &recording{previous: b.recording, hash: b.Hash()}
	}
}

func (b *Battle) recordCommand(command Command) {
	if b.recording != nil {
		data, err := encodeCommand(command)
		b.recordOrder(order{Command: string(data)}, err)
	}
}

func (b *Battle) recordReload(set *content.Set) {
	if b.recording != nil {
		text, err := encodeContent(set)
		b.recordOrder(order{Content: text}, err)
	}
}

func (b *Battle) recordOrder(given order, err error) {
	if err != nil {
		b.recording = &recording{start: &recordingStart{err: fmt.Errorf("the recording stopped at tick %d: %w", b.world.Tick, err)}}
		return
	}
	b.recording = &recording{previous: b.recording, order: &given}
}

// rewindRecording runs once the world is back at the mark.
func (b *Battle) rewindRecording(mark *recording) {
	if mark == nil && b.recording != nil {
		b.startRecording()
	} else {
		b.recording = mark
	}
}

// WriteReplay writes what has been recorded so far. The recording goes on.
func (b *Battle) WriteReplay(w io.Writer) error {
	if err := b.betweenTicks("write a replay"); err != nil {
		return err
	}
	if b.recording == nil {
		return errors.New("nothing is being recorded: call Record first, and again after Reset")
	}
	body, entry := replayBody{Closing: b.Hash()}, b.recording
	var orders []order
	var format uint32
	for ; entry != nil; entry = entry.previous {
		if entry.order != nil {
			orders = append(orders, *entry.order)
			continue
		}
		slices.Reverse(orders)
		body.Turns, orders = append(body.Turns, turn{Hash: entry.hash, Orders: orders}), nil
		if start := entry.start; start != nil {
			if start.err != nil {
				return start.err
			}
			body.Snapshot, format = string(start.snapshot), start.format
		}
	}
	slices.Reverse(body.Turns)
	return envelope.Write(w, envelope.Replay, format, packing.Pack(&body))
}
