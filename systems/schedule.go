// Package systems plays the rules of docs/rules.md, with a type for each system in a file named for its
// section. Games reach it through package sim: [New] takes a world, which only sim can make, so nothing
// here is part of the promised API. Characters are rows throughout.
package systems

import (
	"slices"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

// Config sets up an engine.
type Config struct {
	Workers int
	// Hook, if set, runs a game's own systems of one phase.
	Hook        func(Phase)
	HooksInPlay bool // there are some at BeforeUpkeep
	// If Now is set, Timed is told how long each system took.
	Now   func() time.Time
	Timed func(system string, took time.Duration)
	Tally Tally // may be nil
}

// Tally is told of each card played and each blow dealt.
type Tally interface {
	Played(row int32, cards []components.Card)
	Dealt(card *components.Card, damage int32)
}

// Phase is a point at which a game's own systems run.
type Phase uint8

// The phases.
const (
	BeforeDecision Phase = iota
	BeforeUpkeep
	AfterUpkeep
)

// Engine is the systems of one world. It plays ticks, carries out commands, and answers questions.
type Engine struct {
	world  *ecs.World
	config Config
	chunks *chunks

	decision  *decisionSystem
	manoeuvre *manoeuvreSystem
	ranges    *rangeSystem
	waves     *waves
	roster    *roster
	squads    *squadsSystem
	schedule  []scheduled
	hooked    bool // a game's own system is running
}

// scheduled is one entry of the tick. A game's own systems run in those that have no name.
type scheduled struct {
	name   string
	update func()
}

// New returns the systems of a world.
func New(world *ecs.World, config Config) *Engine {
	e := &Engine{world: world, config: config, chunks: &chunks{world: world, workers: config.Workers}}
	e.decision = newDecision(world, e.chunks, config)
	e.ranges = newRange(world, e.chunks)
	e.waves = newWaves(world, e.ranges)
	conditions := newConditions(world, e.chunks, e.waves)
	e.roster = &roster{world: world, fates: e.waves.fates, ranges: e.ranges, conditions: conditions}
	e.waves.roster = e.roster
	e.squads = &squadsSystem{world: world, places: placer{world: world, router: &e.decision.workers[0].router}}
	landing, overlay := &landing{world: world, waves: e.waves, tally: config.Tally}, newOverlay(world, e.chunks, e.decision.postures)
	e.manoeuvre = newManoeuvre(world, e.chunks, e.ranges, landing)
	e.schedule = []scheduled{
		{"", func() { e.hook(BeforeDecision) }},
		{"decision", e.decision.update},
		{"support", newSupport(world, e.chunks, e.waves).update},
		{"manoeuvre", e.manoeuvre.update},
		{"range", e.ranges.update},
		{"overlay", overlay.update},
		{"resolution", newResolution(world, e.chunks, overlay, landing).update},
		{"conditions", conditions.update},
		{"", func() { e.hook(BeforeUpkeep) }},
		{"upkeep", newUpkeep(world, e.chunks, e.waves, e.squads).update},
		{"", func() { e.hook(AfterUpkeep) }},
	}
	if config.Hook == nil {
		e.schedule = slices.DeleteFunc(e.schedule, func(system scheduled) bool { return system.name == "" })
	}
	return e
}

// Step plays one tick.
func (e *Engine) Step() {
	defer e.chunks.stopWorkers()
	e.world.Log.Clear()
	e.waves.blows.clear()
	e.world.Compact()
	e.world.RenewCatalog()
	for _, system := range e.schedule {
		if e.config.Now == nil || system.name == "" {
			system.update()
			continue
		}
		began := e.config.Now()
		system.update()
		e.config.Timed(system.name, e.config.Now().Sub(began))
	}
}

func (e *Engine) hook(phase Phase) {
	e.chunks.stopWorkers()
	e.hooked = true
	e.config.Hook(phase)
	e.hooked = false
}
