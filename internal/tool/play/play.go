// Package play plays one battle for the command line: it steps, times and reports it.
package play

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/fraysim/fray/sim"
)

// Report prints a battle as it is played. It is made for one battle, and asks it for the events that it needs.
type Report interface {
	Begin(w io.Writer) error
	Tick(w io.Writer) error
	End(w io.Writer, work Work) error
}

// Holder is a [Report] that holds text back. If a tick fails, it gets a Flush in place of its End.
type Holder interface {
	Flush(w io.Writer) error
}

// Work is what the ticks of one [Session] took.
type Work struct {
	Ticks      int
	AgentTicks int64         // the characters alive at the start of each tick, summed
	Stepping   time.Duration // without loading or printing
}

// Session is one stretch of a battle.
type Session struct {
	Battle *sim.Battle
	Report Report
	Output io.Writer
	// Step plays a tick, or returns io.EOF when there are no more. See [Steps].
	Step func() error
	// Keep, if set, stores the battle when play stops. Play then goes on even if Output fails.
	Keep func() error
	// Meter, if set, shows progress.
	Meter *Meter
}

// Steps returns a Step that plays a battle to its end, or for at most limit more ticks.
func Steps(battle *sim.Battle, limit int) func() error {
	first := battle.Tick()
	return func() error {
		if battle.Outcome() != sim.Active || battle.Tick()-first >= limit {
			return io.EOF
		}
		battle.Step()
		return nil
	}
}

// Play runs the session. If the context is cancelled it stops between ticks, keeps and reports the
// battle as it stands, and returns the context's error.
func (s Session) Play(ctx context.Context) error {
	var work Work
	outputErr := s.Report.Begin(s.Output)
	for ctx.Err() == nil && (outputErr == nil || s.Keep != nil) {
		err := s.step(&work)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			s.Meter.close()
			if holder, holds := s.Report.(Holder); holds {
				_ = holder.Flush(s.Output) // the step's error is the graver
			}
			return err
		}
		s.Meter.update(work)
		if outputErr == nil {
			outputErr = s.Report.Tick(s.Output)
		}
	}
	s.Meter.close()

	var keepErr error
	if s.Keep != nil {
		keepErr = s.Keep()
	}
	if outputErr == nil {
		outputErr = s.Report.End(s.Output, work)
	}
	// Only the gravest is returned, since a caller forgives a closed pipe.
	for _, err := range []error{keepErr, ctx.Err()} {
		if err != nil {
			return err
		}
	}
	return outputErr
}

func (s Session) step(work *Work) error {
	population, started := s.Battle.Population(), time.Now()
	if err := s.Step(); err != nil {
		return err
	}
	work.Stepping += time.Since(started)
	work.AgentTicks += int64(population)
	work.Ticks++
	return nil
}
