package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// supportSystem plays the due heals, casts and interrupts. Cards are cancelled last, so that all of them act.
type supportSystem struct {
	world  *ecs.World
	chunks *chunks
	waves  *waves

	timeline []components.Timeline

	heals       []heal
	order       drawnOrder
	reached     []int32
	interrupted []int32
}

// heal is one heal's reaching one character. It acts once all have been worked out.
type heal struct {
	origin
	target, amount int32
	event          int // its place in the log, or -1
}

func newSupport(world *ecs.World, chunks *chunks, waves *waves) *supportSystem {
	s := &supportSystem{world: world, chunks: chunks, waves: waves}
	ecs.Read(world.Query(), &s.timeline)
	return s
}

func (s *supportSystem) update() {
	world := s.world
	s.waves.beginScope()
	if !s.chunks.anyDue(vocabulary.SupportStage) && !world.Book.Hears.Has(rules.OnPlayed) {
		return
	}
	s.heals, s.interrupted = s.heals[:0], s.interrupted[:0]
	for number := range s.chunks.list {
		for _, place := range s.chunks.list[number].agenda.due[vocabulary.SupportStage] {
			if card := world.Card(place); world.Skill(card).Action == rules.Interrupt {
				s.interrupt(card)
			} else {
				s.follow(card)
			}
		}
	}
	s.playHeals()
	s.raisePlayed(true)
	for _, row := range s.interrupted {
		world.ClearCards(row)
		for _, entity := range world.EngagementsOf(row) { // Decision may have noted its steps.
			engagement := &world.Engagements[entity]
			engagement.Steps[count(engagement.B == row)] = 0
		}
	}
	s.raisePlayed(false)
	s.waves.endStep()
	s.waves.run()
}

// follow is for a heal or a cast.
func (s *supportSystem) follow(card *components.Card) {
	world, skill := s.world, s.world.Skill(card)
	s.reached = s.reached[:0]
	at, found := aimOf(world, card, skill)
	if found {
		s.reached = at.reached(s.reached, world, skill)
		s.waves.marks.add(at, skill)
	}
	if len(s.reached) == 0 && (!found || skill.Action != rules.Cast || skill.Leaves == grid.Plain) {
		whiff(&world.Log, world, card)
	}
	for _, row := range s.reached {
		from := cardOrigin(world, card).reaching(world, row, 0)
		if skill.Action == rules.Cast {
			world.Log.AddFor(ecs.Cast, card, row).Between(0, world.At(row))
			s.waves.reach(from, row, 0)
			continue
		}
		due := heal{origin: from, target: row, amount: healing(world, &from, row, evaluate.Drawn), event: -1}
		if world.Log.AddFor(ecs.Healed, card, row).Between(0, world.At(row)) != nil {
			due.event = len(world.Log.Events) - 1
		}
		s.heals = append(s.heals, due)
	}
}

// playHeals goes in drawn order if an effect could tell, and otherwise in order of source.
func (s *supportSystem) playHeals() {
	if s.world.Book.Reacts {
		inDrawnOrder(&s.order, s.heals)
	}
	for place := range s.heals {
		if s.world.Book.Reacts {
			place = s.order.places[place].place
		}
		due := &s.heals[place]
		restored := s.waves.health.heal(due.origin, due.target, due.amount)
		if due.event >= 0 {
			s.world.Log.Events[due.event].Amount = restored
		}
		s.waves.reach(due.origin, due.target, restored)
	}
}

func (s *supportSystem) interrupt(card *components.Card) {
	world := s.world
	victim, cancelled := world.Grid.Cell(card.Locked).Row(), int32(0)
	if victim != ecs.None {
		cancelled, s.interrupted = s.timeline[victim].Count(), append(s.interrupted, victim)
		s.waves.reach(cardOrigin(world, card).reaching(world, victim, 0), victim, 0)
	}
	world.Log.AddFor(ecs.Interrupted, card, victim).Between(0, card.Locked).With(cancelled, 0)
}

// raisePlayed raises the event of the due cards that have acted here, or of all the others.
func (s *supportSystem) raisePlayed(acted bool) {
	world := s.world
	for row := int32(0); world.Book.Hears.Has(rules.OnPlayed) && row < world.Rows; row++ {
		for _, card := range world.CardsOf(row) {
			if card.Wait == 0 && (world.Skill(&card).Stage == vocabulary.SupportStage) == acted {
				from := cardOrigin(world, &card)
				s.waves.reactions.raise(rules.OnPlayed, row, world.Living(card.Target), 0, &from)
			}
		}
	}
}

func whiff(log *ecs.Log, world *ecs.World, card *components.Card) {
	if log.Wanted.Has(ecs.Whiffed) {
		log.AddFor(ecs.Whiffed, card, world.Living(card.Target)).Between(0, card.Locked)
	}
}
