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
	status     []components.Status
	timeline   []components.Timeline
	wholeCards []components.Card
	stamina    []components.Stamina
	balance    []components.Balance
	skillList  []components.SkillList

	upkeep task
}

func newUpkeep(world *ecs.World, chunks *chunks, waves *waves, squads *squadsSystem) *upkeepSystem {
	s := &upkeepSystem{world: world, chunks: chunks, waves: waves, squads: squads, query: world.Query()}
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
	s.chunks.each(s.upkeep)
	s.query.Finish()
	world, waves := s.world, s.waves
	if world.Book.Regenerates || world.Book.Facing {
		world.Caches.Changed(cache.Added)
	}
	if world.Book.ReactionCooldowns {
		world.CoolReactions()
	}
	waves.reactions.forgetMoves()
	if len(waves.fates.departing) > 0 {
		waves.roster.removeDeparting()
	}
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

func (s *upkeepSystem) upkeepChunk(_ int, chunk *chunk) {
	world, first, end := s.world, chunk.first, chunk.end
	for row := first; world.Book.Regenerates && row < end; row++ {
		if s.status[row].Alive() {
			regenerate(world, row)
		}
	}
	for row := first; world.Book.Facing && row < end; row++ {
		faceAttack(world, row)
	}
	regain(s.stamina[first:end], s.timeline[first:end], s.balance[first:end], world.Book.BalanceRegen)
	for _, index := range s.clearDueCards(first, end, &chunk.places) {
		row, own := first+int32(index), uint16(0)
		if s.status[row].Winding() { // The wind-up's own cooldown counts from when it is due.
			if place := world.List(row).Find(int(s.wholeCards[row].Slot)); place >= 0 {
				own = 1 << place
			}
		}
		world.CoolDown(row, own)
	}
}

func regain(staminas []components.Stamina, timelines []components.Timeline, balances []components.Balance, regen components.Fixed) {
	timelines, balances = timelines[:len(staminas)], balances[:len(staminas)]
	for index := range staminas {
		staminas[index].Regenerate(timelines[index].Recovered())
		balances[index].Value = min(balances[index].Value+regen, components.One)
	}
}

// clearDueCards also ends the short cooldowns, and returns the places of the few who have others to lower.
func (s *upkeepSystem) clearDueCards(first, end int32, cooling *[chunkRows]uint16) []uint16 {
	statuses, listed, always := s.status[first:end], uint(0), s.world.Book.AlwaysCools
	timelines, wholeCards, lists := s.timeline[first:][:len(statuses)], s.wholeCards[first:][:len(statuses)], s.skillList[first:][:len(statuses)]
	for index := range statuses {
		timeline, list := &timelines[index], &lists[index]
		if timeline.First() < 0 && wholeCards[index].Wait > 0 {
			wholeCards[index].Wait--
			statuses[index].SetWinding(true)
			if always && list.Cooling() != 0 {
				cooling[listed%chunkRows] = uint16(index)
				listed++
			}
			continue
		}
		*timeline = components.Timeline{}
		statuses[index].SetWinding(false)
		list.EndShortCooldowns(0)
		cooling[listed%chunkRows] = uint16(index)
		listed += uint(count(list.Long() != 0))
	}
	return cooling[:listed]
}
