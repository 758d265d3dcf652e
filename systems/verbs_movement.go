package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
)

func (w *waves) planPush(c *call, a action, scope evaluate.Scope) {
	pusher := a.doer
	if a.effect.Group {
		pusher = centreOf(c, a.effect)
	} else if a.effect.To == components.RecipientSelf {
		pusher = c.other
	}
	if pusher == ecs.None || pusher == a.target {
		return
	}
	from, to := w.world.At(pusher), w.world.At(a.target)
	a.amount = scope.Whole(a.effect.Amount)
	if a.lead = leadOf(w.world, from, to); a.amount < 0 {
		from, to, a.amount, a.lead = to, from, -a.amount, -a.lead
	}
	a.step = heading(from, to, w.world.Order(w.world.Factions[a.faction].Team))
	w.add(rules.PushVerb, a)
}

func (w *waves) push(a *action) {
	from := w.world.At(a.target)
	if to := pushEnd(w.world, a.target, a.step, a.amount); to != from {
		w.displace(a.origin, a.target, to)
		w.report(ecs.Pushed, a).Between(from, to)
	}
}

// displace moves a character other than by its own card.
func (w *waves) displace(from origin, row int32, to grid.Point) {
	if w.world.Book.TracksMoves {
		w.reactions.noteMove(from, row, w.world.At(row), to)
	}
	w.ranges.displace(row, to)
}

func (w *waves) finishPushes(actions []action) {
	if len(actions) > 1 {
		w.world.NoteDraw()
	}
	w.reactions.raiseMoves()
	if !w.beforeRange {
		w.ranges.reengage()
	}
}

func (w *waves) planJump(_ *call, a action, _ evaluate.Scope) {
	if a.doer != ecs.None && a.doer != a.target && !w.fates.of(a.doer).dead {
		w.add(rules.PushVerb, a)
	}
}

func (w *waves) jump(a *action) {
	from, choice := w.world.At(a.doer), hexChoice{key: a.key}
	for _, step := range grid.Steps {
		if at := w.world.At(a.target) + step; at == from || w.world.FreeFor(a.doer, at) {
			distance := at.Distance(from)
			if a.effect.Behind {
				distance = -distance
			}
			choice.offer(at, distance)
		}
	}
	if to := choice.settle(w.world); to != 0 && to != from {
		w.displace(a.origin, a.doer, to)
		w.report(ecs.Jumped, a).Between(from, to)
	}
}

func (w *waves) spawn(a *action) {
	if len(w.actions[rules.SpawnVerb]) > 1 {
		w.world.NoteDraw()
	}
	for count := int32(0); count < a.amount && !w.barren && w.roster.hasRoom(); count++ {
		at := w.nearestFree(w.world.At(a.target), w.roster.classOf(a.effect.Recruit), a.key)
		if at == 0 {
			return
		}
		row := w.roster.add(a.effect.Recruit, a.faction, at)
		w.world.Log.AddCaused(ecs.Spawned, row, a.doer, w.causeOf(a)).Between(0, at)
		w.roster.welcome(row, !w.beforeRange)
		w.fates.of(row).dormant = true
	}
}

// nearestFree returns the hex that a spawn takes, or 0.
func (w *waves) nearestFree(centre grid.Point, class grid.Class, key draw.Key) grid.Point {
	choice, roster := hexChoice{key: key}, w.roster
	if roster.measuresByWalk() {
		roster.spread.Begin(centre.Hex(), w.world.Grid.Terrain.Radius)
		for steps := 1; steps <= limit.Distance && choice.best == 0; steps++ {
			for _, at := range roster.spread.Ring(steps, func(at hex.Hex) bool { return roster.canEnter(at, class) }) {
				if roster.free(at, class) {
					choice.offer(grid.FromHex(at), steps)
				}
			}
		}
		return choice.settle(w.world)
	}
	for distance := 1; distance < len(grid.Rings) && choice.best == 0; distance++ {
		for _, offset := range grid.Rings[distance] {
			if w.world.Grid.FreeFor(centre+offset, class) {
				choice.offer(centre+offset, distance)
			}
		}
	}
	return choice.settle(w.world)
}

// hexChoice finds the hex with the lowest score, with ties by draw.
type hexChoice struct {
	key   draw.Key
	best  grid.Point
	score int
	tied  bool
}

func (c *hexChoice) offer(at grid.Point, score int) {
	switch {
	case c.best == 0 || score < c.score:
		c.best, c.score, c.tied = at, score, false
	case score == c.score:
		c.tied = true
		if c.key.Hex(at.Hex()) < c.key.Hex(c.best.Hex()) {
			c.best = at
		}
	}
}

func (c *hexChoice) settle(world *ecs.World) grid.Point {
	if c.tied {
		world.NoteDraw()
	}
	return c.best
}
