package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/targeting"
)

// facingTowards returns the way from a character to a hex, or none if it stands there.
func facingTowards(world *ecs.World, row int32, at grid.Point) grid.Facing {
	if way := grid.FacingOf(at - world.At(row)); way != 0 {
		return way
	}
	return grid.FacingOf(heading(world.At(row), at, world.Order(world.Status[row].Team)))
}

// faceEnemies turns those who face no way yet to their nearest enemy.
func faceEnemies(world *ecs.World, seeker *targeting.Seeker) {
	for row := int32(0); world.Book.Facing && row < world.Rows; row++ {
		if world.Facing[row].Way != 0 || !world.Status[row].Alive() {
			continue
		}
		seeker.Begin(row)
		if enemy := seeker.NearestEnemy(); enemy != ecs.None {
			world.Facing[row].Way = facingTowards(world, row, world.At(enemy))
		}
	}
	if world.Book.Facing {
		world.Caches.Changed(cache.Added) // Only now, or the indexes would be built again for each row.
	}
}

// faceAttack turns a character to the hex that the last attack on its timeline has locked. Workers may call it.
func faceAttack(world *ecs.World, row int32) {
	cards := world.CardsOf(row)
	for place := len(cards) - 1; place >= 0; place-- {
		if world.Skill(&cards[place]).Action != rules.Attack {
			continue
		}
		if way := facingTowards(world, row, cards[place].Locked); way != 0 {
			world.Facing[row].Way = way
		}
		return
	}
}
