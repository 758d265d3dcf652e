// Package soak looks for desyncs. It plays a battle on several engines at once, and compares them at every tick:
//
//   - The watched battle records every event and answers questions. It must keep the invariants.
//   - The quiet battle records few or none and is asked nothing, since the engine then takes shortcuts.
//   - The cold twin is made anew for every tick, from a snapshot or in a crowd by a fork, and plays it with its caches and fast paths off.
//   - The reference is the slow, plain engine.
//
// The first three have different numbers of workers. [Trial] plays any content, and [Battle] makes its own from a seed.
package soak

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/internal/testkit/samplegame"
	"github.com/fraysim/fray/sim"
)

// Trial says how to play some content.
type Trial struct {
	Ticks int
	// ReferenceTicks is how long the reference plays along. It can't join later, having no snapshots.
	ReferenceTicks int
	Cold           bool // compare with a cold twin
	Singly         bool // it turns off one cache, another at each tick, in place of all
	Commands       int  // at most, before each tick
	Explain        int  // characters, before each tick
	Losses         int  // percent of the characters, removed every third tick, with other commands in bulk between
	Churn          bool // with Losses, edit skill lists until the engine numbers them afresh
	Detours        bool // now and then play another future, with reloads, and roll it back
	Game           bool // add the sample game, which the reference can't play
	// Seen, if it isn't nil, gains each command, reason, event type and outcome that comes up.
	Seen map[string]bool
}

// Count is the work that has been done and compared.
type Count struct {
	Battles             int
	AgentTicks          int64
	ReferenceAgentTicks int64 // those that the reference played too
}

// Add adds another count to this one.
func (c *Count) Add(other Count) {
	c.Battles += other.Battles
	c.AgentTicks += other.AgentTicks
	c.ReferenceAgentTicks += other.ReferenceAgentTicks
}

// Report is what a trial played.
type Report struct {
	Count
	Populations []int // as each tick began, detours aside
}

// Play returns the first disagreement, broken invariant or panic. The same content plays the same way each time.
func (t Trial) Play(set *content.Set) (report Report, err error) {
	m := &match{Trial: t, report: Report{Count: Count{Battles: 1}}, tallies: map[slotKey]sim.SlotTally{}}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if report = m.report; err != nil && len(m.log) > 0 {
			err = fmt.Errorf("%w\nthe last commands, by tick:\n%s", err, strings.Join(m.log[max(len(m.log)-shownCommands, 0):], "\n"))
		}
	}()
	if err := m.start(set); err != nil {
		return report, fmt.Errorf("at load: %w", err)
	}
	return report, m.play()
}

const shownCommands, mostWorkers = 40, 4

// options are those of the battle at one place among the three.
func (m *match) options(place int, more ...sim.Option) []sim.Option {
	if m.Game {
		more = append(more, samplegame.Options()...)
	}
	return append(more, sim.WithWorkers(1+(m.firstWorkers+place)%mostWorkers))
}

func (m *match) start(set *content.Set) (err error) {
	// The engine's shortcuts depend on which events it records, and on whether it keeps a tally.
	dice, kinds := rand.New(rand.NewPCG(set.Fingerprint(), 0)), sim.EventTypes()
	watching := []sim.Option{sim.WithEvents(kinds...), sim.WithTally()}
	if m.Detours {
		watching = watching[:1+dice.IntN(2)]
	}
	for range dice.IntN(3) / 2 * 3 {
		m.overheard = append(m.overheard, kinds[dice.IntN(1+dice.IntN(len(kinds)))])
	}
	m.firstWorkers = dice.IntN(mostWorkers)
	if m.watched, err = sim.New(set, m.options(0, watching...)...); err != nil {
		return err
	}
	if m.quiet, err = sim.New(set, m.options(1, sim.WithEvents(m.overheard...))...); err != nil {
		return err
	}
	m.rng = rand.New(rand.NewPCG(m.watched.Seed(), 0))
	if m.ReferenceTicks > 0 {
		m.plain = reference.New(set, m.watched.Seed())
	}
	return m.compare()
}

func (m *match) play() error {
	for ended := 0; m.watched.Tick() < m.Ticks && ended < 2; {
		tick := m.watched.Tick()
		if tick >= m.ReferenceTicks {
			m.plain = nil
		}
		if m.Detours && m.rng.IntN(8) == 0 {
			if err := m.detour(); err != nil {
				return fmt.Errorf("in a detour from tick %d: %w", tick, err)
			}
		}
		m.report.Populations = append(m.report.Populations, m.watched.Population())
		if err := m.playTick(); err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
		if m.watched.Tick() == tick {
			ended++
		}
	}
	if m.plain == nil || m.Detours { // A rollback doesn't take a tally back.
		return nil
	}
	return m.compareTallies()
}
