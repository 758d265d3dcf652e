package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules/limit"
)

// upkeepSystem regenerates, clears the due cards, lowers cooldowns, removes the dead and ends the tick.
type upkeepSystem struct {
	world  *ecs.World
	chunks *chunks
	waves  *waves
	squads *squadsSystem

	query      *ecs.Query
	health     []components.Health
	status     []components.Status
	timeline   []components.Timeline
	wholeCards []components.Card
	stamina    []components.Stamina
	balance    []components.Balance
	skillList  []components.SkillList

	dead   []padded[[]int32] // by chunk
	upkeep task
}

func newUpkeep(world *ecs.World, chunks *chunks, waves *waves, squads *squadsSystem) *upkeepSystem {
	s := &upkeepSystem{world: world, chunks: chunks, waves: waves, squads: squads, query: world.Query()}
	ecs.Read(s.query, &s.health)
	ecs.Write(s.query, &s.status)
	ecs.Write(s.query, &s.timeline)
	ecs.Write(s.query, &s.wholeCards)
	ecs.Write(s.query, &s.stamina)
	ecs.Write(s.query, &s.balance)
	ecs.Write(s.query, &s.skillList)
	s.upkeep = s.upkeepChunk
	return s
}

func (s *upkeepSystem) update() {
	s.chunks.cover()
	s.dead = sized(s.dead, len(s.chunks.list))
	s.chunks.each(s.upkeep)
	s.query.Finish()
	world, waves := s.world, s.waves
	if world.Book.Regenerates || world.Book.Facing {
		world.Caches.Changed(cache.Added)
	}
	world.CoolReactions()
	waves.reactions.forgetMoves()
	for number := range s.dead {
		waves.fates.departing = append(waves.fates.departing, s.dead[number].own...)
	}
	waves.roster.removeDeparting()
	world.SpentRows, world.InPlay, world.Commands = world.TimedRows, false, 0
	world.Tick++
	waves.roster.receiveArrivals()
	waves.start(0)
	s.squads.update()
}

// regenerate reads all of a character's maximums and regenerations, and only then changes its resources.
func regenerate(world *ecs.World, row int32) {
	var next [limit.Resources]components.Fixed
	scope, amounts := evaluate.OfResources(world, row), world.ResourcesOf(row)
	for index := range amounts {
		resource := &world.Book.Resources[index]
		next[index] = min(max(amounts[index]+scope.Value(resource.Regen), 0), scope.Value(resource.Max))
	}
	copy(amounts, next[:])
}

// coolWhileWinding spares the slot of the wind-up, whose cooldown counts from when it is due.
func (s *upkeepSystem) coolWhileWinding(row int32) {
	own := uint16(0)
	if place := s.world.List(row).Find(int(s.wholeCards[row].Slot)); place >= 0 {
		own = 1 << place
	}
	s.world.CoolDown(row, own)
}

func (s *upkeepSystem) upkeepChunk(_ int, chunk *chunk) {
	first, statuses := chunk.first, s.status[chunk.first:chunk.end]
	timelines, wholeCards := s.timeline[first:][:len(statuses)], s.wholeCards[first:][:len(statuses)]
	staminas, lists := s.stamina[first:][:len(statuses)], s.skillList[first:][:len(statuses)]
	for index := 0; s.world.Book.Regenerates && index < len(statuses); index++ {
		if statuses[index].Alive() {
			regenerate(s.world, first+int32(index))
		}
	}
	for row := first; s.world.Book.Facing && row < chunk.end; row++ {
		faceAttack(s.world, row)
	}
	for index := range statuses {
		timeline := &timelines[index]
		staminas[index].Regenerate(timeline.Recovered())
		if timeline.First() < 0 && wholeCards[index].Wait > 0 {
			wholeCards[index].Wait--
			statuses[index].SetWinding(true)
			if s.world.Book.AlwaysCools && lists[index].Cooling() != 0 {
				s.coolWhileWinding(first + int32(index))
			}
			continue
		}
		*timeline = components.Timeline{}
		statuses[index].SetWinding(false)
		if list := &lists[index]; list.Cooling() != 0 {
			s.world.CoolDown(first+int32(index), 0)
		}
	}
	balances, healths := s.balance[first:][:len(statuses)], s.health[first:][:len(statuses)]
	regen, dead := s.world.Book.BalanceRegen, s.dead[chunk.number].own[:0]
	for index := range statuses {
		balances[index].Value = min(balances[index].Value+regen, components.One)
		if healths[index].Current == 0 && statuses[index].Alive() {
			dead = append(dead, first+int32(index))
		}
	}
	s.dead[chunk.number].own = dead
}
