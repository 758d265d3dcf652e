package sim

import (
	"iter"
	"math/bits"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/fields"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/systems"
)

// Phase is a point in the tick at which a game's own system runs.
type Phase string

// The phases.
const (
	// BeforeDecision sees the state that the tick begins with.
	BeforeDecision Phase = "before_decision"
	// BeforeUpkeep sees this tick's cards and effects, and the characters at 0 HP, whom healing can still save.
	BeforeUpkeep Phase = "before_upkeep"
	// AfterUpkeep sees the state that the tick ends with. The tick number has gone up.
	AfterUpkeep Phase = "after_upkeep"
)

var phases = [...]Phase{systems.BeforeDecision: BeforeDecision, systems.BeforeUpkeep: BeforeUpkeep, systems.AfterUpkeep: AfterUpkeep}

// System is a game's own system, for [WithSystem].
//
// Update may read the battle, write its components, take draws, and give commands, though none about
// cards in [BeforeUpkeep]. A replay runs it again, and doesn't record those commands. So it must keep
// its state in components, and take its chance from [Battle.Random]. An [End] that it gives doesn't cut the
// tick short.
type System struct {
	Name  string
	Phase Phase
	// Events are the types that Update reads. It sees this tick's events so far of these types and no
	// others, whatever [WithEvents] says, so that peers who record different types play alike.
	Events []EventType
	Update func(*Battle)

	kinds ecs.Kinds // of Events
}

func (b *Battle) runSystems(phase systems.Phase) {
	b.stepped = phase != systems.BeforeDecision
	for _, system := range b.settings.systems {
		if system.Phase != phases[phase] {
			continue
		}
		b.visible = system.kinds
		if now := b.settings.now; now != nil {
			began := now()
			system.Update(b)
			b.addTiming(system.Name, now().Sub(began))
		} else {
			system.Update(b)
		}
	}
}

// Random returns a number from 0 to bound-1 that depends only on the seed, the tick, the purpose and the
// keys, such as a character's id. It returns 0 if bound is below 1.
func (b *Battle) Random(purpose string, bound int, keys ...int) int {
	stream := draw.For(b.world.Seed, b.world.Tick, draw.Named(purpose))
	for _, key := range keys {
		stream = stream.With(uint64(key))
	}
	if bound > 1 {
		b.world.NoteDraw()
	}
	scaled, _ := bits.Mul64(uint64(stream), uint64(max(bound, 0)))
	return int(scaled)
}

// Component is a game's own component, for [WithComponent]. It is hashed, saved and rolled back with the
// rest of a battle, field by field and by name. One value serves any number of battles.
type Component[T any] struct {
	described *fields.Type
	fault     error // why there is no description
}

// NewComponent names a component. Its type may hold integers, booleans, arrays and structs, but no
// float, pointer, string, slice, map or interface: [New] refuses a component whose type does. Prefer
// int32 to int, whose size varies.
func NewComponent[T any](name string) *Component[T] {
	described, err := fields.New(name, reflect.TypeFor[T]())
	return &Component[T]{described: described, fault: err}
}

func (c *Component[T]) column(b *Battle) []T {
	if c == nil || b == nil {
		return nil
	}
	index := slices.Index(b.settings.components, c.described)
	if index < 0 {
		return nil
	}
	column, _ := b.world.Custom[index].([]T)
	return column
}

// Of returns a living character's component, or nil if there is none. The pointer is good until the next
// spawn, step or rollback. Write through it in a system; between ticks, use [Component.Set].
func (c *Component[T]) Of(b *Battle, id components.CharacterID) *T {
	column := c.column(b)
	if column == nil {
		return nil
	}
	if row := b.world.Row(id); row != ecs.None {
		return &column[row]
	}
	return nil
}

// All yields every living character's component, in id order, as [Component.Of] would.
func (c *Component[T]) All(b *Battle) iter.Seq2[components.CharacterID, *T] {
	return func(yield func(components.CharacterID, *T) bool) { c.each(b, yield) }
}

func (c *Component[T]) each(b *Battle, yield func(components.CharacterID, *T) bool) {
	var world *ecs.World
	column := c.column(b)
	for row := int32(0); column != nil && row < b.world.Rows; row++ {
		if world != b.world || len(column) != len(world.Status) { // A reload or a spawn has moved it.
			world, column = b.world, c.column(b)
		}
		if world.Status[row].Alive() && !yield(world.ID(row), &column[row]) {
			return
		}
	}
}

// Set returns the command that gives a character's component a value, so that peers and replays see it.
func (c *Component[T]) Set(id components.CharacterID, value T) SetComponent {
	if c == nil || c.described == nil {
		return SetComponent{Character: id} // Do refuses it.
	}
	return SetComponent{Character: id, Component: c.described.Name, Fields: c.described.Values(reflect.ValueOf(value))}
}
