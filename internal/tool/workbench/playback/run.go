package playback

import (
	"context"
	"slices"

	"github.com/fraysim/fray/sim"
)

// Run plays a script forwards, once.
type Run struct {
	Battle *sim.Battle
	Cast   *Cast
	// Events are those of the last tick, until the next Advance.
	Events []sim.Event
	// Refused counts the orders that the battle has refused.
	Refused int

	script Script
}

// NewRun starts a script. It records comings and goings, and the given types of event.
func NewRun(script Script, types ...sim.EventType) (*Run, error) {
	run, err := prepare(script, types)
	if err != nil {
		return nil, err
	}
	return run, run.give()
}

// NewRecordedRun is NewRun for a battle that can write its replay.
func NewRecordedRun(script Script) (*Run, error) {
	run, err := prepare(script, nil)
	if err != nil {
		return nil, err
	}
	if err := run.Battle.Record(); err != nil {
		return nil, err
	}
	return run, run.give()
}

func prepare(script Script, types []sim.EventType) (*Run, error) {
	battle, err := script.Start()
	if err != nil {
		return nil, err
	}
	run := &Run{Battle: battle, Cast: newCast(battle), script: script}
	run.Listen(types...)
	return run, nil
}

// Listen changes the types of event that are recorded. Those that the cast needs always are.
func (r *Run) Listen(types ...sim.EventType) {
	r.Battle.SetEvents(slices.Concat(types, castEvents)...)
}

// Ended reports whether there is no tick left to play.
func (r *Run) Ended() bool { return r.script.Ended(r.Battle) }

// Advance plays one tick, and gives the orders of the next.
func (r *Run) Advance() error {
	if err := r.step(); err != nil {
		return err
	}
	return r.give()
}

// AdvanceTo plays until a tick, or the end if that comes first.
func (r *Run) AdvanceTo(ctx context.Context, tick int) error {
	for r.Battle.Tick() < tick && !r.Ended() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := r.Advance(); err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) step() error {
	err := r.script.Step(r.Battle)
	r.Events = slices.AppendSeq(r.Events[:0], r.Battle.Events())
	for index := range r.Events {
		r.Cast.hear(r.Battle, &r.Events[index])
	}
	return err
}

func (r *Run) give() error {
	refused, err := r.script.Give(r.Battle)
	r.Refused += refused
	return err
}
