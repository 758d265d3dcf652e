// Package systems plays the rules of docs/rules.md, with a file for each system. Games reach it through package sim.
package systems

import (
	"github.com/fraysim/fray/internal/engine"
)

// schedule is the tick. A game's own systems run in the entries that have no name.
var schedule = [...]struct {
	name   string
	update func(*runner)
}{
	{"", func(r *runner) { r.hook(engine.BeforeDecision) }},
	{"decision", (*runner).decision},
	{"support", (*runner).support},
	{"manoeuvre", (*runner).manoeuvre},
	{"range", (*runner).ranges},
	{"overlay", (*runner).overlay},
	{"resolution", (*runner).resolution},
	{"conditions", (*runner).conditions},
	{"", func(r *runner) { r.hook(engine.BeforeUpkeep) }},
	{"upkeep", (*runner).upkeep},
	{"", func(r *runner) { r.hook(engine.AfterUpkeep) }},
}

// Step plays one tick.
func (r *runner) Step() {
	defer r.dismissCrew()
	r.world.Log.Events = r.world.Log.Events[:0]
	r.world.Compact()
	for index := range schedule {
		system := &schedule[index]
		if r.config.Now == nil || system.name == "" {
			system.update(r)
			continue
		}
		began := r.config.Now()
		system.update(r)
		r.config.Timed(system.name, r.config.Now().Sub(began))
	}
}

func (r *runner) hook(phase engine.Phase) {
	if r.config.Hook != nil {
		r.dismissCrew()
		r.config.Hook(phase)
	}
}
