package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// conditionsSystem plays the pulses, counts the stored conditions down, gives those that were applied in
// this tick, and publishes the active ones. Workers find what is to change, and the caller changes it.
type conditionsSystem struct {
	world  *ecs.World
	chunks *chunks
	waves  *waves

	query      *ecs.Query
	status     []components.Status
	timeline   []components.Timeline
	balance    []components.Balance
	conditions []components.Conditions

	changes        []padded[conditionChanges] // by chunk
	pressed        []uint32                   // by row, from notePressures; all 0 between ticks
	newcomers      conditionChanges
	sorter         eventSorter
	pulse, publish task
}

// conditionChanges is what a worker has found in some rows.
type conditionChanges struct {
	pulses    []pulse
	lapsed    []heldBy
	published []publication
	active    []evaluate.Active
}

// pulse is the sum of a character's hp_per_tick, and the condition that gave the most of it.
type pulse struct {
	row, change int32
	chief       evaluate.Active
}

type heldBy struct {
	row       int32
	condition uint16
}

func newConditions(world *ecs.World, chunks *chunks, waves *waves) *conditionsSystem {
	s := &conditionsSystem{world: world, chunks: chunks, waves: waves, query: world.Query()}
	ecs.Read(s.query, &s.status)
	ecs.Read(s.query, &s.timeline)
	ecs.Read(s.query, &s.balance)
	ecs.Write(s.query, &s.conditions)
	s.pulse, s.publish = s.pulseChunk, s.publishChunk
	return s
}

func (s *conditionsSystem) update() {
	world, firstEvent := s.world, len(s.world.Log.Events)
	if world.Book.Pulses || world.AnyHolds() || world.Book.Reacts {
		s.each(s.pulse)
		s.playPulses()
		s.raiseTicks()
		s.dropLapsed()
		s.waves.run()
	}
	pulsed := len(world.Log.Events) > firstEvent
	if len(s.waves.pending.list) > 0 {
		s.waves.pending.give(false)
	}
	s.publishAll()
	if pulsed && !world.Book.Reacts {
		s.sorter.bySource(world.Log.Events[firstEvent:], world.Rows)
	}
	s.query.Finish()
}

// each runs a task on everyone, those whom a wave has spawned too.
func (s *conditionsSystem) each(task task) {
	s.chunks.cover()
	s.changes = sized(s.changes, len(s.chunks.list))
	s.chunks.each(task)
}

// pulseChunk also counts down, which moves no hold and changes nothing that a formula reads.
func (s *conditionsSystem) pulseChunk(_ int, chunk *chunk) {
	world, changes := s.world, &s.changes[chunk.number].own
	changes.pulses, changes.lapsed = changes.pulses[:0], changes.lapsed[:0]
	for row := chunk.first; row < chunk.end; row++ {
		if !s.conditions[row].Ticking && !world.Book.ComputedPulses {
			continue
		}
		holds, pulsing := world.HoldsOf(row), world.Book.ComputedPulses
		for index := range holds {
			hold := &holds[index]
			pulsing = pulsing || !world.Book.Conditions[hold.Condition].HPPerTick.Is(0)
			if hold.Stacks > 0 && !hold.Permanent {
				hold.Ticks--
				if hold.Ticks == 0 && !hold.Reapplied {
					changes.lapsed = append(changes.lapsed, heldBy{row, hold.Condition})
				}
			}
		}
		if pulsing && s.status[row].Alive() && world.Health[row].Current > 0 {
			changes.addPulse(world, chunk.log, row)
		}
	}
}

func (c *conditionChanges) addPulse(world *ecs.World, log *ecs.Log, row int32) {
	stance, scope := evaluate.StanceOf(world, row), evaluate.Of(world, row)
	c.active, scope.Key = evaluate.AppendActive(c.active[:0], stance, stance.Measured()), ownOrigin(world, row).key
	var total, least, most int64
	var harm, cure evaluate.Active
	for _, scope.Held = range c.active {
		amount := rules.Whole(scope.Value(scope.Held.HPPerTick) * components.Fixed(scope.Held.Stacks))
		if amount == 0 {
			continue
		}
		log.Add(ecs.Pulsed, row, ecs.None).With(int32(amount), scope.Held.Number)
		total += amount
		if amount < least {
			least, harm = amount, scope.Held
		} else if amount > most {
			most, cure = amount, scope.Held
		}
	}
	if total < 0 {
		c.pulses = append(c.pulses, pulse{row, int32(max(total, -mostPulse)), harm})
	} else if total > 0 {
		c.pulses = append(c.pulses, pulse{row, int32(min(total, mostPulse)), cure})
	}
}

// mostPulse is what one condition can give at its most stacks. It also bounds their sum, which then fits 32 bits.
const mostPulse = limit.HP * limit.Stacks

func (s *conditionsSystem) playPulses() {
	for number := range s.changes {
		for _, pulse := range s.changes[number].own.pulses {
			from := ownOrigin(s.world, pulse.row)
			from.doer, from.condition = s.world.Row(pulse.chief.Applier), pulse.chief.Condition
			if pulse.change < 0 {
				s.waves.health.hurt(from, pulse.row, -pulse.change)
			} else {
				s.waves.health.heal(from, pulse.row, pulse.change)
			}
		}
	}
	s.waves.endStep()
}

func (s *conditionsSystem) raiseTicks() {
	for row := int32(0); s.world.Book.Hears.Has(rules.OnTick) && row < s.world.Rows; row++ {
		if s.status[row].Alive() && s.world.Health[row].Current > 0 {
			from := ownOrigin(s.world, row)
			s.waves.reactions.raise(rules.OnTick, row, ecs.None, 0, &from)
		}
	}
}

func (s *conditionsSystem) dropLapsed() {
	world := s.world
	for number := range s.changes {
		changes := &s.changes[number].own
		for _, lapsed := range changes.lapsed {
			if world.Book.Conditions[lapsed.condition].Hears.Has(rules.OnExpired) {
				changes.active = evaluate.AppendStanding(changes.active[:0], world, lapsed.row)
				if place := slices.IndexFunc(changes.active, func(held evaluate.Active) bool { return held.Number == lapsed.condition }); place >= 0 {
					s.waves.reactions.hear(rules.OnExpired, lapsed.row, changes.active[place], call{origin: ownOrigin(world, lapsed.row), other: ecs.None})
				}
			}
			drop(world, lapsed.row, lapsed.condition, limit.Stacks)
		}
		for _, lapsed := range changes.lapsed {
			updateMaxHP(world, lapsed.row)
		}
	}
}
