package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
)

// waves runs effects and reactions until all is quiet. Each wave first plans its actions, reading the state
// as it begins, and then carries them out, verb by verb and in drawn order.
type waves struct {
	world     *ecs.World
	fates     *fates
	health    *health
	reactions *reactions
	ranges    *rangeSystem
	pending   *pendingConditions
	roster    *roster
	marks     marks

	calls, planning []call // for the next wave, and of this one
	actions         [rules.LeaveVerb + 1][]action
	gains           []gain
	blows           blowList   // of this tick's waves, for accounts
	blowNames       []blowName // of each of those
	assessor        assessor
	order           drawnOrder
	recipients      []int32
	nearest         []rankedRow
	reached         []int32

	number      int32 // of the last wave in this scope
	budget      int   // recipients that this scope may still reach
	beforeRange bool  // Range will bring the engagements up to date
	barren      bool  // spawns do nothing
}

// action is one effect, or one part of a use, on one character.
type action struct {
	origin
	parent         draw.Key // of the reaction, blow or use that called for it
	verb           rules.Verb
	effect         *rules.Effect
	target, amount int32
	second         int32 // ticks, or a place among the gains or the blows
	value          components.Fixed
	step           grid.Point // of a push
	lead           int16      // likewise: see leadOf
}

type rankedRow struct {
	distance int
	key      uint64
	row      int32
}

func newWaves(world *ecs.World, ranges *rangeSystem) *waves {
	w := &waves{world: world, ranges: ranges, fates: &fates{world: world}, pending: &pendingConditions{world: world}}
	w.reactions = &reactions{world: world, fates: w.fates}
	w.health = &health{world: world, fates: w.fates, reactions: w.reactions}
	w.assessor.world, w.marks.world, w.blows.records = world, world, true
	return w
}

// beginScope starts the counts that bound a tick, the starts, or a command.
func (w *waves) beginScope() {
	w.number, w.budget = 0, limit.WaveRecipients+limit.WaveRecipientsEach*int(w.world.Population)
	w.reactions.beginScope(w.budget)
}

// reach gives a character what a skill applies, and calls for the skill's effects.
func (w *waves) reach(from origin, row, amount int32) {
	if from.skill.Applies.Given() {
		w.pending.add(from, row, from.skill.Applies)
	}
	if len(from.skill.Effects) > 0 {
		from.condition = nil
		w.calls = append(w.calls, call{origin: from, effects: from.skill.Effects, eventSkill: from.skill, other: row, amount: amount})
	}
}

// endStep ends one step of a system.
func (w *waves) endStep() {
	w.health.endStep()
	w.pending.step++
}

// run plays the waves that the last steps have called for, and then changes the terrain that they all have marked.
func (w *waves) run() {
	if w.world.Book.Reacts {
		w.runUntilQuiet()
	}
	if len(w.marks.list) > 0 {
		w.marks.apply()
	}
}

func (w *waves) runUntilQuiet() {
	w.reactions.raiseMoves()
	sinceDeath, announced, cut := 0, 0, false
	for {
		flooded := w.reactions.dropFlood()
		w.calls = w.reactions.admit(w.calls, w.number+1)
		switch {
		case len(w.calls) > 0 || flooded:
			w.number++
			cut = cut || sinceDeath == limit.Waves
			w.play(cut || flooded)
			sinceDeath++
		case announced < len(w.health.fallen) && !cut:
			announced = w.raiseDying(announced)
		case len(w.health.fallen) > 0 && w.raiseDeaths():
			sinceDeath, announced, cut = 0, 0, false
		default:
			return
		}
	}
}

func (w *waves) raiseDying(first int) (end int) {
	for place := first; place < len(w.health.fallen); place++ {
		if fall := w.health.fallen[place]; w.isStillDown(place) {
			fall.rescues = fall.row + 1
			w.reactions.raise(rules.OnDying, fall.row, fall.doer, 0, &fall.origin)
		}
	}
	return len(w.health.fallen)
}

// isStillDown reports whether a fall is its character's latest, and no heal has undone it.
func (w *waves) isStillDown(place int) bool {
	row := w.health.fallen[place].row
	return w.world.Health[row].Current == 0 && int(w.fates.of(row).fall) == place+1
}

// raiseDeaths reports whether any of the fallen are still at 0 HP.
func (w *waves) raiseDeaths() bool {
	dead := w.health.fallen[:0]
	for place, fall := range w.health.fallen {
		if w.isStillDown(place) {
			w.fates.of(fall.row).dead, dead = true, append(dead, fall)
		}
	}
	for _, death := range dead {
		w.reactions.raiseDeath(death)
	}
	w.health.fallen = dead[:0]
	return len(dead) > 0
}

// play plays one wave, or drops it whole.
func (w *waves) play(dropped bool) {
	w.calls, w.planning, w.gains = w.planning[:0], w.calls, w.gains[:0]
	marked := len(w.marks.list)
	for index := 0; index < len(w.planning) && !dropped && w.budget >= 0; index++ {
		for place := range w.planning[index].effects {
			w.planEffect(&w.planning[index], place)
		}
	}
	if !dropped && w.budget >= 0 {
		w.carryOut()
		return
	}
	for verb := range w.actions {
		w.actions[verb] = w.actions[verb][:0]
	}
	w.budget, w.marks.list = max(w.budget, 0), w.marks.list[:marked]
	w.world.Log.AddCaused(ecs.WavesCut, ecs.None, ecs.None, ecs.Cause{Wave: w.number})
}

func (w *waves) planEffect(c *call, place int) {
	effect, scope := &c.effects[place], c.scope(w.world)
	scope.Key = c.key.Effect(place)
	w.findRecipients(c, effect, &scope)
	w.budget -= len(w.recipients)
	for index := 0; index < len(w.recipients) && w.budget >= 0; index++ {
		planned := action{origin: c.origin, parent: c.key, verb: effect.Verb, effect: effect, target: w.recipients[index]}
		planned.key = c.key.Effect(place).Reaching(w.world.ID(planned.target), 0)
		scope.Key = planned.key
		if effect.To != components.RecipientSelf {
			scope.Other = planned.target
		}
		if scope.Holds(effect.If) && scope.Succeeds(effect.Chance) {
			verbs[effect.Verb].plan(w, c, planned, scope)
		}
	}
}

// centreOf returns whom a group is around, or ecs.None.
func centreOf(c *call, effect *rules.Effect) int32 {
	if effect.AroundOther || c.doer == ecs.None {
		return c.other
	}
	return c.doer
}

func (w *waves) findRecipients(c *call, effect *rules.Effect, scope *evaluate.Scope) {
	w.recipients = w.recipients[:0]
	single := ecs.None
	switch effect.To {
	case components.RecipientOther:
		single = c.other
	case components.RecipientSelf:
		single = c.doer
	case components.RecipientSource:
		single = w.world.Row(c.held.Applier)
	case components.RecipientAllies, components.RecipientEnemies, components.RecipientEveryone:
		if centre := centreOf(c, effect); centre != ecs.None {
			w.findGroup(w.world.Factions[c.faction].Team, centre, effect, scope)
		}
	}
	if single != ecs.None && w.receives(effect, single) {
		w.recipients = append(w.recipients, single)
	}
}

func (w *waves) receives(effect *rules.Effect, row int32) bool {
	return effect.Verb == rules.SpawnVerb || !w.fates.of(row).dead
}

func (w *waves) findGroup(team uint8, centre int32, effect *rules.Effect, scope *evaluate.Scope) {
	world, within := w.world, int(scope.Whole(effect.Within))
	for _, allies := range [2]bool{true, false} {
		if effect.To != components.RecipientEveryone && allies != (effect.To == components.RecipientAllies) {
			continue
		}
		world.Grid.Near(world.At(centre), within, team, allies, func(row int32) {
			if row != centre && w.receives(effect, row) && !sheltered(world, world.At(centre), world.At(row)) {
				w.recipients = append(w.recipients, row)
			}
		})
	}
	most := int(scope.Whole(effect.Most))
	if len(w.recipients) <= most {
		return
	}
	w.nearest = w.nearest[:0]
	for _, row := range w.recipients {
		w.nearest = append(w.nearest, rankedRow{world.At(row).Distance(world.At(centre)), uint64(scope.Key.Reaching(world.ID(row), 0)), row})
	}
	slices.SortFunc(w.nearest, func(a, b rankedRow) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.key, b.key))
	})
	tied := func() bool {
		return most > 0 && most < len(w.nearest) && w.nearest[most-1].distance == w.nearest[most].distance
	}
	if tied() && scope.Luck == evaluate.Drawn {
		world.NoteDraw()
	}
	for tied() && scope.Luck != evaluate.Drawn { // A preview's bounds have all of a tie, or none of it.
		most += int(scope.Luck)
	}
	w.recipients = w.recipients[:most]
	for place := range w.recipients {
		w.recipients[place] = w.nearest[place].row
	}
}

// add plans an action for the turn of one verb.
func (w *waves) add(turn rules.Verb, planned action) {
	w.actions[turn] = append(w.actions[turn], planned)
}

func (w *waves) carryOut() {
	for turn := range w.actions {
		actions := w.actions[turn]
		if len(actions) == 0 {
			continue
		}
		order := inDrawnOrder(&w.order, actions)
		if rules.Verb(turn) == rules.PushVerb {
			slices.SortStableFunc(order, func(a, b drawnPlace) int { return cmp.Compare(actions[b.place].lead, actions[a.place].lead) })
		}
		for _, next := range order {
			verbs[actions[next.place].verb].carryOut(w, &actions[next.place])
		}
		if finish := verbs[turn].finish; finish != nil {
			finish(w, actions)
		}
		w.actions[turn] = actions[:0]
	}
	w.endStep()
}

// report records the event of an action.
func (w *waves) report(kind ecs.Kind, a *action) *ecs.Event {
	return w.world.Log.AddCaused(kind, a.doer, a.target, w.causeOf(a))
}

func (w *waves) causeOf(a *action) ecs.Cause {
	return ecs.Cause{Skill: a.skill, Condition: a.condition, Wave: w.number, Amount: a.value, Key: a.key, Parent: a.parent}
}
