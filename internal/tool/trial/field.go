package trial

import (
	"context"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/tool/dial"
	"github.com/fraysim/fray/systems"
)

// Ending is how one battle ended for a stage's side.
type Ending struct {
	Won, Lost, Timeout bool
	Chance             bool // the seed had a say
	Ticks              int32
	// Lead is the share of its HP that the side has left, less that of its enemies. Left is the same for the
	// characters that the battle began with. Both are in units of 1/[components.One].
	Lead, Left int16
	Work       int64 // the sum over its ticks of the characters in play
}

// List is a skill list that takes the place of a [Placeholder].
//
// Rolls are keyed by a slot's id. So slots that keep their ids from list to list keep their luck, and the lists
// can be told apart in far fewer battles.
type List struct {
	Slots []content.Slot // resolved
	IDs   []int32
}

// field is one world of a stage. It drives the engine itself, since a sim.Battle can't be given another list for nothing.
type field struct {
	stage       *Stage
	orientation int
	world       *ecs.World
	engine      *systems.Engine
	dials       *dial.Copy
	list        *List
	values      []components.Fixed
}

// prepare swaps in a job's numbers and its list.
func (f *field) prepare(job *Job) (err error) {
	book := f.stage.books[f.orientation]
	if f.stage.panel != nil && (f.world == nil || !slices.Equal(job.Values, f.values)) {
		if f.dials == nil {
			if f.dials, err = f.stage.panel.Copy(f.orientation == 1); err != nil {
				return err
			}
		}
		f.dials.Turn(job.Values)
		book, f.values = f.dials.Book, job.Values
		if f.world != nil {
			f.world.Caches.Changed(cache.Numbers)
		}
	}
	if f.world == nil {
		f.world, f.list = ecs.NewWorld(book, nil), nil
		f.engine = systems.New(f.world, systems.Config{Workers: 1})
	}
	if job.List != f.list {
		f.swapIn(job.List)
	}
	return nil
}

func (f *field) swapIn(list *List) {
	catalog := f.world.Book.NewCatalog()
	if list != nil {
		slots := make([]*rules.Slot, len(list.Slots))
		for place, slot := range list.Slots {
			if slot.At != nil && f.orientation == 1 {
				slot.At = content.Ref(hex.At(-slot.At.Q, -slot.At.R))
			}
			slots[place] = catalog.Slot(slot)
		}
		number := catalog.List(slots, list.IDs, len(slots)+1)
		catalog.Lists = slices.Clone(catalog.Lists) // The book's own must not change.
		catalog.Lists[f.stage.open[f.orientation]] = catalog.Lists[number]
	}
	f.list, f.world.Catalog = list, catalog
	f.world.Caches.Changed(cache.Everything &^ cache.Board)
}

// play plays one battle. One that reaches a limit of ticks above 0 counts as a timeout.
func (f *field) play(stop <-chan struct{}, seed uint64, limit int) (Ending, error) {
	world := f.world
	world.Clear(seed)
	if err := f.engine.Deploy(); err != nil {
		return Ending{}, fmt.Errorf("seed %d: %w", seed, err)
	}
	newcomer := world.NextID
	before, work := f.strength(newcomer), int64(world.Population)
	outcome, winner := f.engine.Judge()
	for ; outcome == systems.Active && (limit == 0 || world.Tick < limit); outcome, winner = f.engine.Judge() {
		select {
		case <-stop:
			return Ending{}, context.Canceled
		default:
		}
		work += int64(world.Population)
		f.engine.Step()
	}
	after := f.strength(newcomer)
	won := outcome == systems.Victory && world.Teams[winner].Name == f.stage.side
	return Ending{
		Won: won, Lost: outcome == systems.Victory && !won, Timeout: outcome == systems.Timeout || outcome == systems.Active,
		Chance: world.Drew(), Ticks: int32(world.Tick), Work: work + 1,
		Lead: share(after[0].hp, before[0].hp) - share(after[1].hp, before[1].hp),
		Left: share(after[0].veterans, before[0].veterans) - share(after[1].veterans, before[1].veterans),
	}, nil
}

type force struct{ hp, veterans int64 }

// strength sums up the stage's side, and then its enemies. Veterans are those with ids below a newcomer's.
func (f *field) strength(newcomer int32) (forces [2]force) {
	world := f.world
	for row, status := range world.Status[:world.Rows] {
		if !status.Alive() {
			continue
		}
		force := &forces[1]
		if world.Teams[status.Team].Name == f.stage.side {
			force = &forces[0]
		}
		force.hp += int64(world.Health[row].Current)
		if world.Identity[row].ID < newcomer {
			force.veterans++
		}
	}
	return forces
}

func share(part, whole int64) int16 {
	whole = max(whole, part, 1)
	return int16((part*int64(components.One) + whole/2) / whole)
}
