package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// conditionsSystem plays the pulses, counts the stored conditions down, gives those that skills applied
// in this tick, and publishes the active ones. Workers find what is to change, and the caller changes it.
type conditionsSystem struct {
	world  *ecs.World
	chunks *chunks

	query      *ecs.Query
	status     []components.Status
	timeline   []components.Timeline
	balance    []components.Balance
	conditions []components.Conditions

	applied        []application
	changes        []padded[conditionChanges] // by chunk
	newcomer       conditionChanges
	sorter         eventSorter
	pulse, publish task
}

// application is a condition that waits to be given.
type application struct {
	row     int32
	lasting rules.Lasting
}

// conditionChanges is what a worker has found in some rows.
type conditionChanges struct {
	pulses    []pulse
	lapsed    []heldBy
	published []publication
	active    []activeCondition
	before    []uint16
}

type pulse struct {
	row, change int32
}

type heldBy struct {
	row       int32
	condition uint16
}

func newConditions(world *ecs.World, chunks *chunks) *conditionsSystem {
	s := &conditionsSystem{world: world, chunks: chunks, query: world.Query()}
	ecs.Read(s.query, &s.status)
	ecs.Read(s.query, &s.timeline)
	ecs.Read(s.query, &s.balance)
	ecs.Write(s.query, &s.conditions)
	s.pulse, s.publish = s.pulseChunk, s.publishChunk
	return s
}

func (s *conditionsSystem) update() {
	world, firstEvent := s.world, len(s.world.Log.Events)
	s.changes = sized(s.changes, len(s.chunks.list))
	if world.Book.Pulses || world.AnyHolds() {
		s.chunks.each(s.pulse)
		for number := range s.changes {
			s.playPulses(&s.changes[number].own)
		}
	}
	pulsed := len(world.Log.Events) > firstEvent
	for _, applied := range s.applied {
		store(world, applied.row, applied.lasting)
	}
	s.applied = s.applied[:0]
	s.chunks.each(s.publish)
	for number := range s.changes {
		s.changes[number].own.commit(world)
	}
	if pulsed {
		s.sorter.bySource(world.Log.Events[firstEvent:], world.Rows)
	}
	s.query.Finish()
}

// pulseChunk also counts down, which moves no hold.
func (s *conditionsSystem) pulseChunk(_ int, chunk *chunk) {
	world, changes := s.world, &s.changes[chunk.number].own
	changes.pulses, changes.lapsed = changes.pulses[:0], changes.lapsed[:0]
	for row := chunk.first; row < chunk.end; row++ {
		holds := world.HoldsOf(row)
		if world.Book.Pulses && (len(holds) > 0 || world.Book.MeasuredPulses) && s.status[row].Alive() && world.Health[row].Current > 0 {
			changes.addPulse(world, chunk.log, row)
		}
		for index := range holds {
			if hold := &holds[index]; hold.Stacks > 0 && !hold.Permanent {
				hold.Ticks--
				if hold.Ticks == 0 && !hold.Reapplied {
					changes.lapsed = append(changes.lapsed, heldBy{row, hold.Condition})
				}
			}
		}
	}
}

func (c *conditionChanges) addPulse(world *ecs.World, log *ecs.Log, row int32) {
	measured, total := uint32(0), int32(0)
	if world.Book.MeasuredPulses {
		measured = measuredInAny(world, row)
	}
	c.active = appendActive(c.active[:0], world.Book, measured, world.HoldsOf(row))
	for _, held := range c.active {
		if held.HPPerTick != 0 {
			total += held.HPPerTick
			log.Add(ecs.Pulsed, row, ecs.None).With(held.HPPerTick, held.Number)
		}
	}
	if total != 0 {
		c.pulses = append(c.pulses, pulse{row, total})
	}
}

func (s *conditionsSystem) playPulses(changes *conditionChanges) {
	for _, pulse := range changes.pulses {
		if pulse.change < 0 {
			s.world.Hurt(pulse.row, -pulse.change)
		} else {
			s.world.Heal(pulse.row, pulse.change)
		}
	}
	for _, lapsed := range changes.lapsed {
		drop(s.world, lapsed.row, lapsed.condition)
	}
}

// apply gives a character a condition from the next tick.
func (s *conditionsSystem) apply(row int32, lasting rules.Lasting) {
	s.applied = append(s.applied, application{row, lasting})
	if s.world.HoldOn(row, lasting.Condition) != nil {
		s.world.EditHold(row, lasting.Condition, func(hold *ecs.Hold) { hold.Reapplied = true })
	}
}

// store gives a character a condition for the next ticks to be played, keeping the longer if it has it.
func store(world *ecs.World, row int32, lasting rules.Lasting) {
	world.EditHold(row, lasting.Condition, func(hold *ecs.Hold) {
		hold.Stacks, hold.Ticks, hold.Reapplied = 1, max(hold.Ticks, lasting.Ticks), false
		if hold.Permanent || lasting.Permanent {
			hold.Permanent, hold.Ticks = true, 0
		}
	})
}

func drop(world *ecs.World, row int32, condition uint16) {
	world.EditHold(row, condition, func(hold *ecs.Hold) { hold.Stacks, hold.Ticks, hold.Permanent = 0, 0, false })
}
