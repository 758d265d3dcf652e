package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

// upkeepSystem regenerates, clears the due cards, lowers cooldowns, removes the dead and ends the tick.
type upkeepSystem struct {
	world  *ecs.World
	chunks *chunks
	roster *roster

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

func newUpkeep(world *ecs.World, chunks *chunks, roster *roster) *upkeepSystem {
	s := &upkeepSystem{world: world, chunks: chunks, roster: roster, query: world.Query()}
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
	for number := range s.dead {
		for _, row := range s.dead[number].own {
			s.roster.remove(row)
		}
	}
	s.world.SpentRows, s.world.InPlay = s.world.TimedRows, false
	s.world.Tick++
	s.roster.receiveArrivals()
}

func (s *upkeepSystem) upkeepChunk(_ int, chunk *chunk) {
	first, statuses := chunk.first, s.status[chunk.first:chunk.end]
	timelines, wholeCards := s.timeline[first:][:len(statuses)], s.wholeCards[first:][:len(statuses)]
	staminas, lists := s.stamina[first:][:len(statuses)], s.skillList[first:][:len(statuses)]
	for index := range statuses {
		timeline := &timelines[index]
		staminas[index].Regenerate(timeline.Recovered())
		if timeline.First() < 0 && wholeCards[index].Wait > 0 {
			wholeCards[index].Wait--
			statuses[index].SetWinding(true)
			continue
		}
		*timeline = components.Timeline{}
		statuses[index].SetWinding(false)
		if list := &lists[index]; list.Cooling() != 0 {
			list.CoolDown(s.world.CooldownsOf(first + int32(index)))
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
