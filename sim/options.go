package sim

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/fields"
)

const (
	mostWorkers    = 256
	mostComponents = 64
)

// Option sets up a battle.
type Option func(*settings)

type settings struct {
	seed       *uint64
	workers    int
	events     ecs.Kinds
	read       ecs.Kinds // by the game's own systems
	now        func() time.Time
	tally      bool
	additions  bool
	systems    []System
	components []*fields.Type
	faults     []error
}

func newSettings(options []Option) (settings, error) {
	chosen := settings{workers: 1}
	for _, option := range options {
		if option != nil {
			option(&chosen)
		}
	}
	return chosen, errors.Join(chosen.faults...)
}

func (s *settings) fail(format string, values ...any) {
	s.faults = append(s.faults, fmt.Errorf(format, values...))
}

// WithSeed replaces the content's seed.
func WithSeed(seed uint64) Option { return func(s *settings) { s.seed = &seed } }

// WithWorkers lets a large battle use up to count goroutines, which exist only during [Battle.Step] and
// keep their cores busy meanwhile. The results are the same for any count. The default is 1.
func WithWorkers(count int) Option {
	return func(s *settings) {
		if s.workers = min(count, mostWorkers); count < 1 {
			s.fail("the number of workers is %d, and must be at least 1", count)
		}
	}
}

// WithEvents records events of these types. The default is none, and WithEvents(EventTypes()...) is all.
func WithEvents(types ...EventType) Option {
	kinds, err := kindsOf(types)
	return func(s *settings) {
		s.events |= kinds
		s.faults = append(s.faults, err)
	}
}

// SetEvents replaces the types of event that are recorded from now on. It ignores unknown types.
func (b *Battle) SetEvents(types ...EventType) {
	b.settings.events, _ = kindsOf(types)
	b.world.Log.Wanted = b.settings.events | b.settings.read
}

func kindsOf(types []EventType) (kinds ecs.Kinds, err error) {
	for _, eventType := range types {
		if kind := slices.Index(eventTypes[:], eventType); kind >= 0 {
			kinds |= 1 << kind
		} else {
			err = fmt.Errorf("%q is not a type of event", eventType)
		}
	}
	return kinds, err
}

// WithTimings times each system with a clock, such as [time.Now], for [Battle.Timings]. The engine has no clock of its own.
func WithTimings(now func() time.Time) Option { return func(s *settings) { s.now = now } }

// WithTally counts the cards and damage of every slot for [Battle.Tally], far more cheaply than reading events.
func WithTally() Option { return func(s *settings) { s.tally = true } }

// WithAdditions lets [ReadSnapshot] and [Replay.Start] open a file from before the game added some of its
// components or systems. New components start as zero. A replay desyncs once they make a difference.
func WithAdditions() Option { return func(s *settings) { s.additions = true } }

// WithSystem adds a game's own system. Systems of one phase run in the order given.
func WithSystem(system System) Option {
	var err error
	system.kinds, err = kindsOf(system.Events)
	return func(s *settings) {
		switch s.read |= system.kinds; {
		case err != nil:
			s.fail("system %q: %w", system.Name, err)
		case system.Name == "" || system.Update == nil:
			s.fail("system %q needs a name and an update function", system.Name)
		case !slices.Contains(phases[:], system.Phase):
			s.fail("system %q: %q is not a phase; the phases are %q", system.Name, system.Phase, phases)
		case slices.ContainsFunc(s.systems, func(other System) bool { return other.Name == system.Name }):
			s.fail("there are two systems named %q", system.Name)
		}
		s.systems = append(s.systems, system)
	}
}

// WithComponent gives every character a game's own component, which starts as zero. A battle can have 64.
func WithComponent[T any](component *Component[T]) Option {
	return func(s *settings) {
		switch {
		case component != nil && component.fault != nil:
			s.faults = append(s.faults, component.fault)
		case component == nil || component.described == nil:
			s.fail("a component must come from NewComponent")
		case s.component(component.described.Name) >= 0:
			s.fail("there are two components named %q", component.described.Name)
		case len(s.components) == mostComponents:
			s.fail("a battle can have %d components of a game's own at most", mostComponents)
		default:
			s.components = append(s.components, component.described)
		}
	}
}

func (s *settings) component(name string) int {
	return slices.IndexFunc(s.components, func(component *fields.Type) bool { return component.Name == name })
}
