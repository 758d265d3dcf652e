package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// stepBatch is a fast path of towardsLocally, for moves of one step where every open hex costs everyone 1. It gathers
// movers whose cards are written but for their destination, and finds all those together.
type stepBatch struct {
	count        int
	movers       [path.BatchSize]stepper
	loose, stuck [path.BatchSize]uint8 // places among the movers
	searches     path.Batch
}

type stepper struct {
	row, event int32
	at, goal   grid.Point
	team       uint8
	enterable  bool // the goal is its target, and not a waypoint
}

func (b *stepBatch) add(row int32, at, goal grid.Point, team uint8, enterable bool, event int) {
	mover := &b.movers[uint(b.count)%path.BatchSize]
	mover.row, mover.event, mover.at, mover.goal, mover.team = row, int32(event), at, goal, team
	mover.enterable = enterable
	b.count++
}

// count is 1 if something is so. It lets a loop sort into lists with no branch to mispredict.
func count(so bool) int {
	if so {
		return 1
	}
	return 0
}

// finish writes the destinations to the cards, and to their events.
func (b *stepBatch) finish(world *ecs.World, log *ecs.Log) {
	const size = path.BatchSize
	board, movers, cards, loose, stuck := world.Grid, b.movers[:b.count], world.WholeCards, uint(0), uint(0)
	for place := range movers {
		mover := &movers[place]
		b.loose[loose%size], b.stuck[stuck%size] = uint8(place), uint8(place)
		boxed := uint(count(board.Boxed(mover.at)))
		loose, stuck = loose+1-boxed, stuck+boxed
	}
	for search, place := range b.loose[:loose] {
		mover := &b.movers[place%size]
		b.searches.Set(search, board.FreeWindow(mover.at), path.HeadingOf(mover.at, mover.goal), mover.enterable)
	}
	b.searches.Search(int(loose))
	for search, place := range b.loose[:loose] {
		mover := &b.movers[place%size]
		step := b.searches.Step(search, world.Order(mover.team))
		cards[mover.row].Locked, b.stuck[stuck%size] = mover.at+step, place
		stuck += uint(count(step == 0))
	}
	if world.Book.Marching {
		b.follow(world, b.stuck[:stuck])
	}
	for place := 0; world.Book.Facing && place < len(movers); place++ {
		card := &cards[movers[place].row]
		card.Detail = uint8(grid.FacingOf(card.Locked - movers[place].at))
	}
	for place := 0; log.Wanted.Has(ecs.CardPlayed) && place < len(movers); place++ {
		log.Events[movers[place].event].To = cards[movers[place].row].Locked
	}
	b.count = 0
}

// follow aims each mover that has no free way at the first nearer hex that an ally is on.
func (b *stepBatch) follow(world *ecs.World, places []uint8) {
	board, cards := world.Grid, world.WholeCards
	for _, place := range places {
		mover := &b.movers[place%path.BatchSize]
		nearer, order := path.NearerSteps(mover.at, mover.goal), world.Order(mover.team)
		step := nearer.First(order)
		if !board.Cell(mover.at + step).IsOf(mover.team) {
			if step = nearer.Without(step).First(order); !board.Cell(mover.at + step).IsOf(mover.team) {
				continue
			}
		}
		cards[mover.row].Locked = mover.at + step
	}
}
