package workload

import (
	"math/rand/v2"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

const (
	fieldGap  = 26 // empty rows between the armies, where the walls go
	gatePitch = 25
	gateWidth = 3
	mazePitch = 4 // a corridor 3 hexes wide, and its wall
	mazeRows  = 6
)

// Terrain returns the same two armies on three maps: open, parted by two walls with gates, and parted by a maze.
func Terrain() []Workload {
	return []Workload{
		field("open", func(int) []hex.Hex { return nil }),
		field("gates", gates),
		field("maze", maze),
	}
}

func field(name string, walls func(radius int) []hex.Hex) Workload {
	return generated(name, 0, 100, func(agents int) content.Scenario {
		scenario := lines(agents, fieldGap)
		for _, at := range walls(scenario.Board.Radius) {
			if at.Within(scenario.Board.Radius) {
				scenario.Board.Blocked = append(scenario.Board.Blocked, at)
			}
		}
		return scenario
	})
}

// gates returns two walls across the board. The gates of one face the stone of the other.
func gates(radius int) []hex.Hex {
	var walls []hex.Hex
	for step := range 2*radius + 1 {
		if step%gatePitch >= gateWidth {
			walls = append(walls, onPage(step-radius, -4))
		}
		if (step+gatePitch/2)%gatePitch >= gateWidth {
			walls = append(walls, onPage(step-radius, 4))
		}
	}
	return walls
}

// maze returns a sidewinder maze across the board: each row of rooms is cut into runs, and each run
// has one door to the north. So every room leads north, and one room in six has a door to the south.
func maze(radius int) []hex.Hex {
	chance := rand.New(rand.NewPCG(1, 1))
	rooms := 2*radius/mazePitch + 1
	top := -mazeRows * mazePitch / 2
	var walls []hex.Hex
	for row := range mazeRows + 1 {
		r := top + row*mazePitch
		for first := 0; first < rooms; {
			length := 1 + chance.IntN(5)
			if row == mazeRows {
				length = 6
			}
			west := first*mazePitch - radius
			walls = append(walls, wallWithDoor(west, r, length, chance.IntN(length))...)
			for down := 1; down < mazePitch && row < mazeRows; down++ {
				walls = append(walls, onPage(west, r+down))
			}
			first += length
		}
	}
	return walls
}

// wallWithDoor returns the north wall of a run of rooms, open above one of them.
func wallWithDoor(west, r, rooms, door int) []hex.Hex {
	var wall []hex.Hex
	for step := range rooms * mazePitch {
		if step/mazePitch != door || step%mazePitch == 0 {
			wall = append(wall, onPage(west+step, r))
		}
	}
	return wall
}
