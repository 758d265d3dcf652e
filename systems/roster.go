package systems

import (
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// roster creates and removes characters, at load, in Upkeep and by command.
type roster struct {
	spread     formation.Spread
	world      *ecs.World
	fates      *fates
	ranges     *rangeSystem
	conditions *conditionsSystem
	unready    []newcomer  // placed, and waiting for their resources and wounds
	starting   []int32     // rows that have yet to hear their start
	hexes      [32]hex.Hex // spares a small battle's Reset an allocation
}

type newcomer struct {
	row     int32
	recruit *rules.Recruit
}

// add puts a character on the board, with the stats and conditions that it starts with.
func (r *roster) add(recruit *rules.Recruit, faction uint8, at grid.Point) int32 {
	world := r.world
	row := world.Add(recruit, faction, at)
	for stat := range world.Book.Stats {
		world.SetStat(row, stat, world.Book.Stats[stat].Default)
	}
	for _, stat := range recruit.Stats {
		world.SetStat(row, stat.Of, stat.Value)
	}
	for _, condition := range recruit.Passives {
		world.EditHold(row, condition, func(hold *ecs.Hold) { hold.Passives, hold.OwnPassives = hold.Passives+1, hold.OwnPassives+1 })
	}
	for _, lasting := range recruit.Conditions {
		store(world, row, lasting, ecs.None)
	}
	if recruit.Wounds > 0 || world.Book.ModifiesMaxHP || len(world.Book.Resources) > 0 {
		r.unready = append(r.unready, newcomer{row, recruit})
	}
	if world.Book.Reacts {
		r.starting = append(r.starting, row)
	}
	return row
}

// ready does the rest of the creation of the last rows, each step for all of them before the next.
func (r *roster) ready(first int32) {
	world := r.world
	for _, created := range r.unready {
		updateMaxHP(world, created.row)
	}
	for _, created := range r.unready {
		for resource := range world.Book.Resources {
			openResource(world, created.row, resource, created.recruit.Resources)
		}
	}
	r.conditions.publishNew(first, world.Rows)
	for _, created := range r.unready {
		world.Hurt(created.row, min(created.recruit.Wounds, world.Health[created.row].Current-1))
	}
	r.unready = r.unready[:0]
}

func openResource(world *ecs.World, row int32, resource int, own []rules.Amount) {
	most := evaluate.ResourceMax(world, row, resource)
	opening := most
	if place := slices.IndexFunc(own, func(amount rules.Amount) bool { return amount.Of == resource }); place >= 0 {
		opening = own[place].Value
	} else if start := world.Book.Resources[resource].Start; start != nil {
		opening = *start
	}
	world.SetAmount(row, resource, min(opening, most))
}

// spawn creates a character in a battle that has begun.
func (r *roster) spawn(recruit *rules.Recruit, faction uint8, at grid.Point) int32 {
	row := r.add(recruit, faction, at)
	r.world.Log.Add(ecs.Spawned, row, ecs.None).Between(0, at)
	r.welcome(row, true)
	return row
}

// welcome finishes one character that has been added to a battle that has begun.
func (r *roster) welcome(row int32, engage bool) {
	r.ranges.noteMoved(row)
	if engage {
		r.ranges.reengage()
	}
	r.ready(row)
}

func (r *roster) hasRoom() bool {
	return r.world.Population < limit.Characters && r.world.NextID <= limit.ID
}

// remove takes a character off the board, with an event that says whether it died or left.
func (r *roster) remove(row int32, kind ecs.Kind) {
	world, killer := r.world, r.fates.take(row).killer-1
	if kind == ecs.Left { // It may have fallen, and been saved.
		killer = ecs.None
	}
	world.Log.Add(kind, row, killer).Between(world.At(row), 0)
	for _, entity := range world.EngagementsOf(row) {
		engagement := &world.Engagements[entity]
		world.Log.Note(ecs.EngagementClosed, row, engagement.Other(row), uint16(engagement.Range))
	}
	world.Remove(row)
}
