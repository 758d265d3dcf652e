package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// decisionSystem has everyone choose from the state at the start of the tick, and leaves an agenda in each
// chunk. New cards go straight to their entities, where no test looks. What tests do see, stamina and
// wind-ups, changes only once all have chosen.
type decisionSystem struct {
	world  *ecs.World
	chunks *chunks
	tally  Tally

	query      *ecs.Query
	status     []components.Status
	timeline   []components.Timeline
	wholeCards []components.Card
	skillList  []components.SkillList
	stamina    []components.Stamina

	index       *targeting.Index
	pool        cardPool
	workers     []*decider
	sorter      eventSorter
	decide, pay task
}

// decider is one worker's memory.
type decider struct {
	planner
	cache decisionCache
	spare cardRange
}

func newDecision(world *ecs.World, chunks *chunks, tally Tally) *decisionSystem {
	s := &decisionSystem{world: world, chunks: chunks, tally: tally, query: world.Query(), index: targeting.NewIndex(world)}
	ecs.Read(s.query, &s.status)
	ecs.Write(s.query, &s.timeline)
	ecs.Write(s.query, &s.wholeCards)
	ecs.Write(s.query, &s.skillList)
	ecs.Write(s.query, &s.stamina)
	s.pool.world, s.decide, s.pay = world, s.decideChunk, s.payChunk
	s.addWorkers(1)
	return s
}

func (s *decisionSystem) addWorkers(count int) {
	for len(s.workers) < count {
		added := &decider{}
		added.attach(s.world, s.index)
		s.workers = append(s.workers, added)
	}
}

func (s *decisionSystem) update() {
	world, firstEvent := s.world, len(s.world.Log.Events)
	faceEnemies(world, &s.workers[0].Seeker)
	s.chunks.divide()
	s.addWorkers(s.chunks.activeWorkers())
	world.RecycleCards()
	s.pool.begin()
	for _, worker := range s.workers {
		worker.spare = cardRange{}
	}
	for _, chunk := range s.chunks.visits {
		chunk.agenda.clear(chunk.first)
	}
	s.chunks.each(s.decide)
	for s.pool.refill(s.chunks.list) { // This happens only while the pool warms up.
		s.chunks.each(s.decide)
		s.sorter.bySource(world.Log.Events[firstEvent:], world.Rows)
	}
	world.TimedRows, world.InPlay = s.pool.taken.Load(), true
	s.chunks.each(s.pay)
	for _, chunk := range s.chunks.visits {
		for _, row := range chunk.agenda.cancelled {
			world.ClearCards(row)
		}
		for _, due := range chunk.agenda.costs {
			for _, cost := range due.skill.Cost {
				world.SetAmount(due.row, cost.Of, max(world.Amount(due.row, cost.Of)-cost.Value, 0))
			}
		}
	}
	s.tallyCards()
	s.query.Finish()
}

// decideChunk goes on from the chunk's first undecided row, and stops early if the timed cards run out.
func (s *decisionSystem) decideChunk(worker int, chunk *chunk) {
	own, agenda, first := s.workers[worker], &chunk.agenda, chunk.agenda.undecided
	own.prepare()
	own.cache.prepare(s.world)
	statuses := s.status[first:chunk.end]
	timelines, wholeCards := s.timeline[first:][:len(statuses)], s.wholeCards[first:][:len(statuses)]
	for index, status := range statuses {
		switch row := first + int32(index); {
		case status.Winding():
			if card := &wholeCards[index]; s.world.Book.Prevents && own.cancels(chunk.log, card) {
				agenda.cancelled = append(agenda.cancelled, row)
			} else if card.Wait == 0 {
				agenda.addCard(ecs.WholeCard(row), s.world.Skill(card))
			}
		case timelines[index].Count() > 0:
			s.takeCommands(own, chunk, row)
		case status.Decides():
			if own.spare.end-own.spare.next < limit.Cards && !s.pool.take(&own.spare) {
				agenda.undecided = row
				return
			}
			s.choose(own, chunk, row, wholeCards[index:index:index+1])
		}
	}
	agenda.undecided = chunk.end
}

// choose fills one character's empty timeline.
func (s *decisionSystem) choose(own *decider, chunk *chunk, row int32, wholeCard []components.Card) {
	world := s.world
	own.begin(row, world.TimedCards[own.spare.next:own.spare.next], wholeCard)
	chosen := own.cache.choose(&own.planner)
	if len(own.cards) == 0 {
		return
	}
	timeline := &s.timeline[row]
	*timeline = chosen.timeline
	if own.whole != nil {
		timeline.SetFirst(ecs.WholeCard(row))
	} else {
		timeline.SetFirst(own.spare.next)
		own.spare.next += int32(len(own.cards))
	}
	for started := chosen.started; started != 0; started &= started - 1 {
		place := bits.TrailingZeros16(started)
		s.skillList[row].StartCooldown(world.CooldownsOf(row), place, CooldownOf(world, row, own.list.Slots[place].Skill))
	}
	chunk.agenda.addCosts(world, own.cards)
	chunk.agenda.addTimeline(world, row, own.cards, chosen.due, chosen.stamina)
	if chunk.log.Wanted.Has(ecs.CardPlayed) {
		announce(chunk.log, world.Tick, own.cards)
	}
}

// takeCommands pays for a character's commanded cards, and drops those that are prevented.
func (s *decisionSystem) takeCommands(own *decider, chunk *chunk, row int32) {
	world, stamina := s.world, int32(0)
	cards := world.CardsOf(row)
	chunk.agenda.addCosts(world, cards)
	kept := cards[:0]
	for index := range cards {
		card, skill := &cards[index], world.Skill(&cards[index])
		card.Commanded, card.Target = false, world.Living(card.Target)
		stamina = min(stamina+skill.Stamina, s.stamina[row].Current)
		if place := world.List(row).Find(int(card.Slot)); place >= 0 {
			s.skillList[row].StartCooldown(world.CooldownsOf(row), place, CooldownOf(world, row, skill))
		}
		if chunk.log.Wanted.Has(ecs.CardPlayed) {
			announce(chunk.log, world.Tick, cards[index:index+1])
		}
		if own.cancels(chunk.log, card) {
			chunk.agenda.dropped = append(chunk.agenda.dropped, *card)
		} else {
			kept = append(kept, *card)
		}
	}
	first := s.timeline[row].First()
	s.timeline[row] = world.Summarise(kept)
	if len(kept) > 0 {
		s.timeline[row].SetFirst(first)
	}
	chunk.agenda.addTimeline(world, row, kept, dueCards(world, kept), stamina)
}

// cancels reports whether a card that is already on a timeline is prevented.
func (d *decider) cancels(log *ecs.Log, card *components.Card) bool {
	d.findRestraints(card.Owner)
	condition := d.preventer(d.world.Skill(card))
	if condition != nil {
		log.AddFor(ecs.CardCancelled, card, ecs.None).With(0, condition.Number)
	}
	return condition != nil
}

func announce(log *ecs.Log, tick int, cards []components.Card) {
	events := log.Extend(len(cards))
	for index := range events {
		card, event := &cards[index], &events[index]
		event.Blow, event.Cause = 0, 0
		event.Kind, event.Source, event.Target, event.From, event.To = ecs.CardPlayed, card.Owner, card.Target, 0, card.Locked
		event.Skill, event.Slot, event.Beat, event.Amount = card.Skill, card.Slot, card.Start, int32(tick)+int32(card.Wait)
	}
}

func (s *decisionSystem) payChunk(_ int, chunk *chunk) {
	for _, payment := range chunk.agenda.payments {
		s.stamina[payment.row].Current -= payment.stamina
	}
}

func (s *decisionSystem) tallyCards() {
	if s.tally == nil {
		return
	}
	for _, chunk := range s.chunks.visits {
		for index := range chunk.agenda.dropped {
			s.tally.Played(chunk.agenda.dropped[index : index+1])
		}
	}
	for row := range s.world.Rows {
		if !s.status[row].Winding() {
			s.tally.Played(s.world.CardsOf(row))
		}
	}
}
