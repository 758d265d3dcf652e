package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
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
	// watched says that a game's own system may read the timelines while they are in play.
	watched bool
	sharing bool   // duellists with one plan share its cards in this tick
	round   uint64 // counts the updates

	query       *ecs.Query
	status      []components.Status
	timeline    []components.Timeline
	wholeCards  []components.Card
	skillList   []components.SkillList
	stamina     []components.Stamina
	position    []components.Position
	engaged     []components.Engaged
	engagements []components.Engagement

	index       *targeting.Index
	pool        cardPool
	postures    *postures
	workers     []*decider
	sorter      eventSorter
	decide, pay task
}

// decider is one worker's memory.
type decider struct {
	planner
	shortcuts shortcuts
	cache     decisionCache
	spare     cardRange

	placing, winding [chunkRows]int32
	merged           []int32
}

func newDecision(world *ecs.World, chunks *chunks, config Config) *decisionSystem {
	s := &decisionSystem{world: world, chunks: chunks, tally: config.Tally, watched: config.HooksInPlay, query: world.Query(), index: targeting.NewIndex(world), postures: newPostures()}
	ecs.Read(s.query, &s.status)
	ecs.Write(s.query, &s.timeline)
	ecs.Write(s.query, &s.wholeCards)
	ecs.Write(s.query, &s.skillList)
	ecs.Write(s.query, &s.stamina)
	ecs.Read(s.query, &s.position)
	ecs.Read(s.query, &s.engaged)
	ecs.Write(s.query, &s.engagements)
	s.pool.world, s.decide, s.pay = world, s.decideChunk, s.payChunk
	s.addWorkers(1)
	return s
}

func (s *decisionSystem) addWorkers(count int) {
	for len(s.workers) < count {
		added := &decider{}
		added.attach(s.world, s.index)
		added.shortcuts.planner = &added.planner
		s.workers = append(s.workers, added)
	}
}

func (s *decisionSystem) update() {
	world, firstEvent := s.world, len(s.world.Log.Events)
	if world.Book.Facing {
		s.workers[0].prepare()
		faceEnemies(world, &s.workers[0].Seeker)
	}
	s.chunks.divide()
	s.addWorkers(s.chunks.activeWorkers())
	world.RecycleCards()
	s.pool.begin()
	s.round, s.sharing = s.round+1, s.sharesCards()
	for _, worker := range s.workers {
		worker.spare = cardRange{}
	}
	for _, chunk := range s.chunks.visits {
		chunk.agenda.clear(chunk.first)
	}
	s.chunks.each(s.decide)
	jumbled := false
	for ; s.pool.refill(s.chunks.list); jumbled = true { // This happens only while the pool warms up.
		s.chunks.each(s.decide)
	}
	world.TimedRows, world.InPlay = s.pool.taken.Load(), true
	if slices.ContainsFunc(s.chunks.visits, func(chunk *chunk) bool { return len(chunk.agenda.payments) > 0 }) {
		s.chunks.each(s.pay)
	}
	for _, chunk := range s.chunks.visits {
		for _, row := range chunk.agenda.cancelled {
			world.ClearCards(row)
			jumbled = true
		}
		for _, due := range chunk.agenda.costs {
			for _, cost := range due.skill.Cost {
				world.SetAmount(due.row, cost.Of, max(world.Amount(due.row, cost.Of)-cost.Value, 0))
			}
		}
	}
	if jumbled {
		s.sorter.bySource(world.Log.Events[firstEvent:], world.Rows)
	}
	s.tallyCards()
	s.query.Finish()
}

// decideChunk goes on from the chunk's first undecided row, and stops early if the timed cards run out.
func (s *decisionSystem) decideChunk(worker int, chunk *chunk) {
	own, agenda := s.workers[worker], &chunk.agenda
	if agenda.undecided == chunk.end {
		return
	}
	own.prepare()
	own.shortcuts.prepare(s.world)
	placing, winding := s.sortRows(own, agenda.undecided, chunk.end)
	if !agenda.begun && len(winding) > 0 {
		s.takeWindUps(own, chunk, winding)
	}
	agenda.undecided, agenda.begun = chunk.end, true
	if own.cache.on = s.world.Caches.On(cache.Decisions) && s.world.EngagementRows > 0 && s.world.Catalog.AnyCacheable; own.cache.on {
		own.cache.prepare(s.world)
		for ; len(placing) > 0 && agenda.undecided == chunk.end; placing = placing[min(len(placing), batchRows):] {
			own.cache.lookUp(s, placing[:min(len(placing), batchRows)])
			s.place(own, chunk, placing[:min(len(placing), batchRows)])
		}
	} else {
		s.place(own, chunk, placing)
	}
	if own.shortcuts.steps.count > 0 {
		own.shortcuts.steps.finish(s.world, chunk.log)
	}
	if agenda.undecided == chunk.end && agenda.anyWindUps {
		agenda.putInOrder(s.world, &own.merged)
	}
}

// sortRows returns the living who may place cards, and those who are winding up.
func (s *decisionSystem) sortRows(own *decider, first, end int32) (placing, winding []int32) {
	statuses, placers, winders := s.status[first:end], uint(0), uint(0)
	for index, status := range statuses {
		own.placing[placers%chunkRows], own.winding[winders%chunkRows] = first+int32(index), first+int32(index)
		winds := uint(count(status.Winding()))
		placers += uint(count(status.Alive())) &^ winds
		winders += winds
	}
	return own.placing[:placers], own.winding[:winders]
}

// takeWindUps cancels those that are prevented, and puts those that are due on the agenda.
func (s *decisionSystem) takeWindUps(own *decider, chunk *chunk, rows []int32) {
	agenda, skills, due := &chunk.agenda, s.world.Book.Skills, 0
	if s.world.Book.Prevents {
		rows = slices.DeleteFunc(rows, func(row int32) bool {
			cancelled := own.cancels(chunk.log, &s.wholeCards[row])
			if cancelled {
				agenda.cancelled = append(agenda.cancelled, row)
			}
			return cancelled
		})
	}
	cards, positions, displaced := s.wholeCards, s.position, count(s.world.Book.Rearranges)
	for _, row := range rows { // Most of a crowd's moves stay where they are, and need nothing more.
		card := &cards[row]
		rows[due] = row
		due += count(card.Wait == 0) & (count(card.Locked != positions[row].At) | count(!skills[card.Skill].OnlyMoves) | displaced)
	}
	if due == 0 {
		return
	}
	for _, row := range rows[:due] {
		agenda.addCard(ecs.WholeCard(row), &skills[cards[row].Skill])
	}
	agenda.noteWindUps()
}

// place fills the timelines of some rows, or stops at the first for which there are too few timed cards.
func (s *decisionSystem) place(own *decider, chunk *chunk, rows []int32) {
	lists, shortcuts := s.world.Catalog.Lists, &own.shortcuts
	for index, row := range rows {
		if s.timeline[row].Count() > 0 {
			s.takeCommands(own, chunk, row)
			continue
		}
		if s.status[row].Player() {
			continue
		}
		list, free := lists[s.skillList[row].List], !shortcuts.restrains || !shortcuts.isRestrained(row)
		duels := s.status[row].Engagements > 0 && list.Cacheable
		if free && !duels && shortcuts.on && shortcuts.choose(s, chunk, row, list) {
			if shortcuts.steps.count == path.BatchSize {
				shortcuts.steps.finish(s.world, chunk.log)
			}
			continue
		}
		if own.spare.end-own.spare.next < limit.Cards && !s.pool.take(&own.spare) {
			chunk.agenda.undecided = row
			return
		}
		if !free || !duels || !own.cache.on || !own.cache.choose(s, own, chunk, row, &own.cache.duels[index%batchRows]) {
			s.plan(own, chunk, row, list)
		}
	}
}

// plan has the planner fill one character's empty timeline.
func (s *decisionSystem) plan(own *decider, chunk *chunk, row int32, list *rules.List) {
	own.begin(row, s.world.TimedCards[own.spare.next:own.spare.next], s.wholeCards[row:row:row+1])
	chosen := own.choose()
	s.lay(own, chunk, row, list, own.cards, &chosen)
	chunk.agenda.addCosts(s.world, own.cards)
	if chosen.timeline.Stepping() {
		chunk.agenda.steppers = append(chunk.agenda.steppers, row)
	}
}

// lay makes a timeline of some cards, which are already in their entities.
func (s *decisionSystem) lay(own *decider, chunk *chunk, row int32, list *rules.List, cards []components.Card, chosen *choice) {
	if len(cards) == 0 {
		return
	}
	world, first := s.world, ecs.WholeCard(row)
	if chosen.timed {
		first = own.spare.next
		own.spare.next += int32(len(cards))
	}
	timeline := &s.timeline[row]
	*timeline = chosen.timeline
	timeline.SetFirst(first)
	for started := chosen.started; started != 0; started &= started - 1 {
		place := bits.TrailingZeros16(started)
		world.StartCooldown(row, place, CooldownOf(world, row, list.Slots[place].Skill))
	}
	chunk.agenda.addTimeline(world, row, first, cards, chosen.due, chosen.stamina)
	if chunk.log.Wanted.Has(ecs.CardPlayed) {
		announce(chunk.log, world.Tick, cards)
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
			world.StartCooldown(row, place, CooldownOf(world, row, skill))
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
	chunk.agenda.addTimeline(world, row, first, kept, dueCards(world, kept), stamina)
	if s.timeline[row].Stepping() {
		chunk.agenda.steppers = append(chunk.agenda.steppers, row)
	}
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
			s.tally.Played(chunk.agenda.dropped[index].Owner, chunk.agenda.dropped[index:index+1])
		}
	}
	for row := range s.world.Rows {
		if !s.status[row].Winding() {
			s.tally.Played(row, s.world.CardsOf(row))
		}
	}
}
