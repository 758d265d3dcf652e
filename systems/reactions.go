package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
)

// heardByTheDead is the events that the dead still answer.
const heardByTheDead = rules.Heard(1<<rules.OnHit | 1<<rules.OnMissed | 1<<rules.OnStruck | 1<<rules.OnAttacked | 1<<rules.OnDamaged | 1<<rules.OnDeath)

// reactions finds who answers each event, and admits the answers that make the next wave.
type reactions struct {
	world *ecs.World
	fates *fates

	waiting  []answer
	standing []evaluate.Active
	order    drawnOrder
	moves    []displacement
	movers   []int32

	// These last for one scope: a tick, the starts, or a command.
	scope    uint32
	descents []descent
	firings  []firing
	budget   int // answers that may still be weighed; below 0, the next wave is dropped
}

// call is some effects that are due in the next wave.
type call struct {
	origin
	effects    []rules.Effect
	held       evaluate.Active
	eventSkill *rules.Skill
	other      int32
	amount     int32
	distance   int32 // of a nearby event
}

// answer is a reaction that has heard its event.
type answer struct {
	call
	reaction *rules.Reaction
	parent   draw.Key // of the event
	deathOf  int32    // or ecs.None
}

// descent is one link of a chain of reactions.
type descent struct {
	previous int32
	reaction uint16
}

// firing counts how often one holder has fired one reaction.
type firing struct {
	next     int32
	reaction uint16
	count    uint8
}

type displacement struct {
	origin
	row      int32
	from, to grid.Point
}

func (c *call) scope(world *ecs.World) evaluate.Scope {
	return evaluate.Scope{World: world, Self: c.doer, Other: c.other, Held: c.held, Skill: c.eventSkill, Amount: rules.Count(c.amount), Key: c.key}
}

func (r *reactions) beginScope(budget int) {
	r.scope, r.budget = r.scope+1, budget
	r.descents, r.firings = r.descents[:0], r.firings[:0]
}

// raise tells a character of an event of its own.
func (r *reactions) raise(event rules.Occurrence, holder, other, amount int32, cause *origin) {
	if r.world.Book.Hears.Has(event) && holder != ecs.None && r.budget >= 0 {
		r.tell(event, holder, &call{origin: *cause, other: other, amount: amount})
	}
}

func (r *reactions) tell(event rules.Occurrence, holder int32, heard *call) {
	r.standing = evaluate.AppendStanding(r.standing[:0], r.world, holder)
	for _, held := range r.standing {
		if held.Hears.Has(event) {
			r.hear(event, holder, held, *heard)
		}
	}
}

// hear adds the answers of one of a character's conditions. The call describes the event.
func (r *reactions) hear(event rules.Occurrence, holder int32, held evaluate.Active, heard call) {
	if fate := r.fates.of(holder); fate.dormant || fate.dead && !heardByTheDead.Has(event) {
		return
	}
	cause := heard.key
	heard.held, heard.eventSkill, heard.skill, heard.condition = held, heard.skill, nil, held.Condition
	heard.held.Remembered, heard.doer, heard.faction = true, holder, r.world.Status[holder].Faction
	for _, reaction := range held.Reactions {
		if reaction.Event != event || int(heard.distance) > reaction.Earshot || r.descends(heard.descent, reaction) {
			continue
		}
		if r.budget--; r.budget >= 0 {
			heard.key, heard.effects = cause.Answer(r.world.ID(holder), reaction.Name), reaction.Effects
			r.waiting = append(r.waiting, answer{call: heard, reaction: reaction, parent: cause, deathOf: ecs.None})
		}
	}
}

func (r *reactions) descends(link int32, reaction *rules.Reaction) bool {
	for link > 0 && r.descents[link-1].reaction != reaction.Number {
		link = r.descents[link-1].previous
	}
	return link > 0
}

// raiseBlow raises the events of one blow.
func (r *reactions) raiseBlow(from *origin, target, damage int32, landed bool) {
	if landed {
		r.raise(rules.OnHit, from.doer, target, damage, from)
		r.raise(rules.OnStruck, target, from.doer, damage, from)
	} else {
		damage = 0
		r.raise(rules.OnMissed, from.doer, target, 0, from)
	}
	r.raise(rules.OnAttacked, target, from.doer, damage, from)
}

// raiseNear tells a character's allies or enemies near some hexes of an event of its own.
func (r *reactions) raiseNear(event rules.Occurrence, allies bool, about displacement, amount int32) {
	world, earshot := r.world, r.world.Book.Earshot[event]
	for end, centre := range [2]grid.Point{about.from, about.to} {
		if earshot == 0 || r.budget < 0 || end == 1 && about.to == about.from {
			return
		}
		world.Grid.Near(centre, earshot, world.Status[about.row].Team, allies, func(row int32) {
			fromStart := world.At(row).Distance(about.from)
			if row == about.row || end == 1 && fromStart <= earshot {
				return
			}
			distance := int32(min(fromStart, world.At(row).Distance(about.to)))
			r.tell(event, row, &call{origin: about.origin, other: about.row, amount: amount, distance: distance})
		})
	}
}

// noteMove counts a change of hex. Its events wait for raiseMoves.
func (r *reactions) noteMove(from origin, row int32, start, end grid.Point) {
	r.world.SetMoved(row, r.world.MovedBy(row)+int32(start.Distance(end)))
	r.movers = append(r.movers, row)
	if hears := r.world.Book.Hears; hears.Has(rules.OnMoved) || hears.Has(rules.OnEnemyMoved) {
		r.moves = append(r.moves, displacement{from, row, start, end})
	}
}

func (r *reactions) raiseMoves() {
	for _, move := range r.moves {
		hexes := int32(move.from.Distance(move.to))
		r.raise(rules.OnMoved, move.row, ecs.None, hexes, &move.origin)
		r.raiseNear(rules.OnEnemyMoved, false, move, hexes)
	}
	r.moves = r.moves[:0]
}

// forgetMoves takes everyone's "moved" back to 0.
func (r *reactions) forgetMoves() {
	for _, row := range r.movers {
		r.world.SetMoved(row, 0)
	}
	r.movers = r.movers[:0]
}

// raiseDeath raises the events of a death, which descend from nothing.
func (r *reactions) raiseDeath(death fall) {
	first, at := len(r.waiting), r.world.At(death.row)
	r.raise(rules.OnKill, death.doer, death.row, 0, &death.origin)
	r.raise(rules.OnDeath, death.row, death.doer, 0, &death.origin)
	r.raiseNear(rules.OnAllyDeath, true, displacement{death.origin, death.row, at, at}, 0)
	r.raiseNear(rules.OnEnemyDeath, false, displacement{death.origin, death.row, at, at}, 0)
	for index := first; index < len(r.waiting); index++ {
		r.waiting[index].deathOf = death.row
	}
}

// dropFlood drops the waiting answers if they are more than the budget had room for, and reports whether it did.
func (r *reactions) dropFlood() bool {
	if r.budget >= 0 {
		return false
	}
	r.budget, r.waiting = 0, r.waiting[:0]
	return true
}

// admit turns the waiting answers that pass their checks into calls of a wave.
func (r *reactions) admit(calls []call, wave int32) []call {
	world, passed := r.world, r.waiting[:0]
	for index := range r.waiting {
		if answer := &r.waiting[index]; r.passes(answer) {
			passed = append(passed, *answer)
		}
	}
	for _, next := range inDrawnOrder(&r.order, passed) {
		answer := &passed[next.place]
		if !r.fire(answer) {
			world.NoteDraw() // Another answer may have taken its place.
			continue
		}
		r.descents = append(r.descents, descent{previous: answer.descent, reaction: answer.reaction.Number})
		answer.descent = int32(len(r.descents))
		if answer.deathOf != ecs.None {
			r.fates.of(answer.deathOf).final = true
		}
		cause := ecs.Cause{Condition: answer.condition, Wave: wave, Key: answer.key, Parent: answer.parent}
		world.Log.AddCaused(ecs.Reacted, answer.doer, answer.other, cause).With(0, uint16(answer.reaction.Event))
		calls = append(calls, answer.call)
	}
	r.waiting = r.waiting[:0]
	return calls
}

func (r *reactions) passes(a *answer) bool {
	if _, cooling := r.world.Cooling(a.doer, a.reaction.Number); cooling {
		return false
	}
	scope := a.scope(r.world)
	return a.distance <= scope.Whole(a.reaction.Within) && scope.Holds(a.reaction.If) && scope.Succeeds(a.reaction.Chance)
}

// fire counts an answer and starts its cooldown, unless its holder has fired too often or has just started one.
func (r *reactions) fire(a *answer) bool {
	fate := r.fates.of(a.doer)
	if fate.scope != r.scope {
		fate.scope, fate.firings = r.scope, 0
	}
	link := fate.firings
	for link > 0 && r.firings[link-1].reaction != a.reaction.Number {
		link = r.firings[link-1].next
	}
	if link == 0 {
		r.firings = append(r.firings, firing{next: fate.firings, reaction: a.reaction.Number})
		link, fate.firings = int32(len(r.firings)), int32(len(r.firings))
	}
	if _, cooling := r.world.Cooling(a.doer, a.reaction.Number); cooling || r.firings[link-1].count == limit.Firings {
		return false
	}
	r.firings[link-1].count++
	if scope := a.scope(r.world); scope.Value(a.reaction.Cooldown) >= components.One/2 {
		r.world.StartReactionCooldown(a.doer, a.reaction.Number, uint16(scope.Whole(a.reaction.Cooldown)))
	}
	return true
}
