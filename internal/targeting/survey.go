package targeting

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/limit"
)

// survey says roughly where each team is, among the rows and on the board. It may take in the dead, and other teams.
type survey struct {
	cache.Lazy
	box   grid.Box
	teams [limit.Factions]teamSurvey

	// Rows are only ever added while the numbering holds, so each is looked at once.
	numbering uint64
	rows      int32
}

type teamSurvey struct {
	first, end int32
	box        grid.Box
}

// Box returns a box that holds every character.
func (x *Index) Box() grid.Box {
	if !x.world.Caches.On(cache.Survey) {
		return grid.Box{}.Grown(x.world.Grid.Terrain.Radius)
	}
	return x.surveyed().box
}

// teamBox returns a box that holds all of a team.
func (x *Index) teamBox(team uint8) grid.Box {
	if !x.world.Caches.On(cache.Survey) {
		return x.Box()
	}
	return x.surveyed().teams[team].box
}

// rowsOf returns a run of rows that holds all of a team's allies, or all of its enemies.
func (x *Index) rowsOf(team uint8, allies bool) (first, end int32) {
	if !x.world.Caches.On(cache.Survey) {
		return 0, x.world.Rows
	}
	first = x.world.Rows
	for other, run := range x.surveyed().teams[:x.world.TeamCount] {
		if (other == int(team)) == allies && run.end > 0 {
			first, end = min(first, run.first), max(end, run.end)
		}
	}
	return min(first, end), end
}

func (x *Index) surveyed() *survey {
	world, s := x.world, &x.survey
	version := world.Caches.Version(cache.Survey)
	if !s.Begin(version) {
		return s
	}
	if numbering := world.Caches.Version(cache.TeamRows); s.numbering != numbering || !world.Caches.On(cache.TeamRows) {
		s.numbering, s.rows, s.teams = numbering, 0, [limit.Factions]teamSurvey{}
	}
	for ; s.rows < world.Rows; s.rows++ {
		team := &s.teams[world.Status[s.rows].Team]
		if team.end == 0 {
			team.first = s.rows
		}
		team.end = s.rows + 1
	}
	s.box = grid.EmptyBox()
	for number := range world.TeamCount {
		if team := &s.teams[number]; team.end > 0 {
			team.box = world.BoxOf(team.first, team.end)
			s.box = s.box.Union(team.box)
		}
	}
	s.Finish(version)
	return s
}
