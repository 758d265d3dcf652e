package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// heed bars the slots that the chooser's order rules out.
func (p *planner) heed() {
	p.barred, p.walking = 0, false
	squad := p.world.SquadOf(p.Row)
	switch {
	case squad == nil:
	case squad.Order.Kind == rules.OrderHold:
		p.barred = p.list.Travels
	case squad.Order.Kind == rules.OrderMove, squad.Order.Kind == rules.OrderAttackMove && !p.seesEnemyWithin(int32(squad.Order.Within)):
		p.barred, p.walking = ^p.list.Walk, true
		if member := &p.world.Members[p.Row]; member.Stage != components.StageUnplaced && member.Place() == p.At {
			p.barred |= p.list.Walk
		}
	}
}

func (p *planner) seesEnemyWithin(hexes int32) bool {
	if p.EnemyDistance() > int(hexes) {
		return false
	}
	return !p.world.Book.Hides || p.Best(targeting.Question{Query: &p.world.Book.Visible, Within: hexes}) != ecs.None
}

// walk is the rest of the checks for the slot that a member walks with.
func (p *planner) walk(attempt *Attempt, slot *rules.Slot) Reason {
	if reason := p.fit(attempt, slot.Skill, int(slot.Start), limit.Beats); reason != Passed {
		return reason
	}
	member, centre := &p.world.Members[p.Row], p.world.SquadOf(p.Row).Order.At()
	switch member.Stage {
	case components.StageUnplaced:
		return p.aimAtHex(attempt, slot, centre)
	case components.StageFar:
		return p.aimAtHex(attempt, slot, p.abreast(centre, member.Place()))
	case components.StageClose:
	}
	return p.aimAtHex(attempt, slot, member.Place())
}

// abreast returns what a far member aims at. It goes straight for its place while that also takes it along the
// squad's route, which keeps the squad's shape on open ground. Otherwise it takes that route.
func (p *planner) abreast(centre, place grid.Point) grid.Point {
	class, at := p.world.Class(p.Row), p.At
	walk := p.router.walkTo(centre, class)
	for range limit.Distance {
		left := walk.Remaining(at)
		next := path.Nearer(at, place, p.Order, func(grid.Point) bool { return true })
		if next == at || p.world.Grid.Terrain.Cost(next, class) == 0 || walk.Remaining(next) >= left {
			break
		}
		if cell := p.world.Grid.Cell(next); p.world.Book.Routed && cell != 0 && (cell.Team() != p.Team || paceOf(p.world, cell.Row()) == standing && !p.isMate(cell.Row())) {
			return centre // The way round is found by looking further than this.
		}
		at = next
	}
	if at == p.At {
		return centre
	}
	return at
}

func (p *planner) isMate(row int32) bool {
	return p.world.Members[row].Squad == p.world.Members[p.Row].Squad
}

// walkTo returns the walk to a hex that many share. It lasts until the router's next search.
func (r *router) walkTo(goal grid.Point, class grid.Class) *path.Walk {
	r.coverHex(goal)
	if walk := r.walker.Kept(path.Sources{Hex: goal, Class: class}); walk != nil {
		return walk
	}
	return r.walker.To(goal, class)
}
