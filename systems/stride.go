package systems

import (
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// stride is the steps of one move or charge. They spend its distance on costs, and a zone ends them.
type stride struct {
	world *ecs.World
	at    grid.Point
	from  grid.Point // where it was before its last step
	left  int
	class grid.Class
	team  uint8
	zones bool // they stop it
	owed  bool // it may take its next step whatever that costs, as a move may its first
}

func (s *stride) begin(world *ecs.World, row int32, skill *rules.Skill, distance int) {
	s.world, s.at, s.left, s.class, s.team = world, world.At(row), distance, world.Class(row), world.Status[row].Team
	s.zones, s.owed = len(world.Book.Zones) > 0 && !skill.IgnoresZones, skill.Action == rules.Move
}

// take steps to a neighbour if the terrain and the distance left allow it. It leaves whoever is there to the caller.
func (s *stride) take(next grid.Point) bool {
	cost := s.world.Grid.Terrain.Cost(next, s.class)
	if next == s.at || cost == 0 || cost > s.left && !s.owed {
		return false
	}
	s.from, s.at, s.left, s.owed = s.at, next, s.left-cost, false
	if s.zones && s.left > 0 && inZone(s.world, next, s.team) {
		s.left = 0
	}
	return true
}

// canCharge reports whether a neighbour is free, and within the distance left.
func (s *stride) canCharge(next grid.Point) bool {
	return s.world.Grid.FreeFor(next, s.class) && s.world.Grid.Terrain.Cost(next, s.class) <= s.left
}

// moves returns how many moves of a distance the steps take. That is 1, but for a slow step.
func (s *stride) moves(distance int) int { return 1 + (max(-s.left, 0)+distance-1)/distance }

// inZone reports whether a hex is next to an enemy of a team who has a zone.
func inZone(world *ecs.World, at grid.Point, team uint8) bool {
	var memory [8]evaluate.Active
	for _, cell := range world.Grid.Around(at) {
		if cell == 0 || cell.Team() == team {
			continue
		}
		for _, held := range evaluate.AppendStanding(memory[:0], world, cell.Row()) {
			if slices.Contains(world.Book.Zones, held.Number) {
				return true
			}
		}
	}
	return false
}
