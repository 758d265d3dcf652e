package systems

import (
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// runOutside runs the waves of a command or of the starts, and at once does what Conditions and Upkeep would.
func (w *waves) runOutside() {
	w.run()
	w.pending.give(true)
	if !w.world.InPlay {
		w.reactions.forgetMoves()
		w.roster.removeDeparting()
	}
}

// start raises the first event of everyone who is new since some point of the roster's list. Those whom
// they spawn start in a later round.
func (w *waves) start(first int) {
	roster := w.roster
	if len(roster.starting) == first {
		return
	}
	w.beginScope()
	for round := 1; len(roster.starting) > first; round++ {
		for _, row := range roster.starting[first:] {
			if w.world.Status[row].Alive() {
				w.fates.of(row).dormant = false
				from := ownOrigin(w.world, row)
				w.reactions.raise(rules.OnStart, row, ecs.None, 0, &from)
			}
		}
		roster.starting, w.barren = roster.starting[:first], round == limit.StartRounds
		w.runOutside()
	}
	w.barren = false
}

// removeDeparting removes the dead and those who leave, in id order.
func (r *roster) removeDeparting() {
	slices.Sort(r.fates.departing)
	for _, row := range r.fates.departing {
		if !r.world.Status[row].Alive() {
			continue
		}
		switch {
		case r.world.Health[row].Current == 0:
			r.remove(row, ecs.Died)
		case r.fates.of(row).leaving:
			r.remove(row, ecs.Left)
		default: // It has been healed since it fell.
			fate := r.fates.of(row)
			fate.killer, fate.dead = 0, false
		}
	}
	r.fates.departing = r.fates.departing[:0]
}
