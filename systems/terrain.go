package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

// marks is the hexes that skills have come down on, which change once the step's waves are quiet.
type marks struct {
	world *ecs.World
	list  []mark
}

type mark struct {
	at     grid.Point
	source int32
	skill  *rules.Skill
}

// add marks what a skill covers, if it leaves a terrain.
func (m *marks) add(at aim, skill *rules.Skill) {
	if skill.Leaves == grid.Plain {
		return
	}
	middle := at.middle(m.world, skill)
	for _, offset := range grid.Discs[skill.Area] {
		if m.world.Grid.Terrain.Inside((middle + offset).Hex()) && at.covers(m.world, skill, middle+offset) {
			m.list = append(m.list, mark{at: middle + offset, source: at.user, skill: skill})
		}
	}
}

func (m *marks) apply() {
	slices.SortFunc(m.list, func(a, b mark) int {
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.skill.Leaves, b.skill.Leaves), cmp.Compare(a.source, b.source), cmp.Compare(a.skill.Index, b.skill.Index))
	})
	for _, first := range slices.CompactFunc(m.list, func(a, b mark) bool { return a.at == b.at }) {
		changeTerrain(m.world, first, first.skill.Leaves)
	}
	m.list = m.list[:0]
}

func changeTerrain(world *ecs.World, marked mark, kind grid.Kind) {
	if !world.SetTerrain(marked.at, kind) {
		return
	}
	world.Log.AddCaused(ecs.TerrainChanged, marked.source, ecs.None, ecs.Cause{Skill: marked.skill}).Between(0, marked.at).With(0, uint16(kind))
	if holder := world.Grid.Cell(marked.at).Row(); holder != ecs.None {
		standOnGround(world, holder)
	}
}

// standOnGround gives a character what its hex grants, in place of what it had from the ground.
func standOnGround(world *ecs.World, row int32) {
	if world.Book.Grants != nil && world.Regrant(row) {
		updateMaxHP(world, row)
	}
}

// SetTerrain changes a hex.
func (e *Engine) SetTerrain(at grid.Point, kind grid.Kind) {
	changeTerrain(e.world, mark{at: at, source: ecs.None}, kind)
}
