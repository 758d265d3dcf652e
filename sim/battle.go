package sim

import (
	"errors"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/load/setdata"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/store/statehash"
	"github.com/fraysim/fray/systems"
)

// Battle is one fight. Make one with [New].
type Battle struct {
	*core
	settings settings

	stepping bool
	stepped  bool      // the engine still has the blows of the last tick
	torn     bool      // a system panicked in the middle of a tick
	visible  ecs.Kinds // the events that the running system reads, or that the game wanted of the last tick

	recording *recording
	timings   []timing
	tally     *tally
}

// core is a world and the systems that play it. A reload makes a new one.
type core struct {
	world  *ecs.World
	engine *systems.Engine
	hasher statehash.Hasher
	names  nameIndex
}

var errStepping = errors.New("a system can't do this in the middle of a tick")

// New creates the battle that a content set describes.
func New(set *content.Set, options ...Option) (*Battle, error) {
	if set == nil || setdata.Source((*setdata.Box)(set)) == nil {
		return nil, errors.New("there is no content: load or build a set first")
	}
	chosen, err := newSettings(options)
	if err != nil {
		return nil, err
	}
	book, err := rules.Of(set)
	if err != nil {
		return nil, err
	}
	battle, seed := newBattle(newCore(book, &chosen), chosen), book.Seed
	if chosen.seed != nil {
		seed = *chosen.seed
	}
	if err := battle.Reset(seed); err != nil {
		return nil, err
	}
	return battle, nil
}

func newCore(book *rules.Book, chosen *settings) *core {
	return &core{world: ecs.NewWorld(book, chosen.components)}
}

func newBattle(first *core, chosen settings) *Battle {
	battle := &Battle{settings: chosen}
	if chosen.tally {
		battle.tally = &tally{battle: battle}
	}
	battle.adopt(first)
	return battle
}

// adopt makes a core the battle's own.
func (b *Battle) adopt(next *core) {
	b.core, b.stepped = next, false
	next.world.Log.Wanted = b.settings.events | b.settings.read
	if next.engine != nil {
		return
	}
	config := systems.Config{Workers: b.settings.workers, Now: b.settings.now, Timed: b.addTiming}
	if len(b.settings.systems) > 0 {
		config.Hook = b.runSystems
		config.HooksInPlay = slices.ContainsFunc(b.settings.systems, func(system System) bool { return system.Phase == BeforeUpkeep })
	}
	if b.tally != nil {
		config.Tally = b.tally
	}
	next.engine = systems.New(next.world, config)
}

// Reset starts the battle again with a seed, reusing its memory. It stops any recording, and zeroes the tally.
//
// It fails only if that seed leaves a scattered army too little room, and the board is then empty.
func (b *Battle) Reset(seed uint64) error {
	if b.stepping {
		return errStepping
	}
	b.recording, b.torn = nil, false
	b.tally.clear()
	b.adopt(b.core)
	b.world.Clear(seed)
	err := b.engine.Deploy()
	if err != nil {
		b.world.Clear(seed)
		for _, faction := range b.world.Book.Factions {
			b.world.Enlist(faction)
		}
	}
	return err
}

// Step plays one tick. It does nothing once the battle has ended, or if a system calls it.
func (b *Battle) Step() {
	if b.stepping || b.Outcome() != Active {
		return
	}
	b.play()
	b.recordTick()
}

func (b *Battle) play() {
	b.stepping, b.stepped = true, false
	finished := false
	defer func() {
		b.stepping, b.stepped, b.visible = false, finished, b.settings.events
		if !finished { // A game's own system has panicked. The game may roll back, so drop the half-done work.
			b.engine, b.torn = nil, true
			b.adopt(b.core)
		}
	}()
	b.engine.Step()
	finished = true
}

// Tick returns the number of ticks played, which is also the number of the coming tick.
func (b *Battle) Tick() int { return b.world.Tick }

// Seed returns the seed of the battle's draws.
func (b *Battle) Seed() uint64 { return b.world.Seed }

// Content returns the content that the battle is played by.
func (b *Battle) Content() *content.Set { return b.world.Book.Set }

// Population returns the number of living characters.
func (b *Battle) Population() int { return int(b.world.Population) }

var outcomes = [...]Outcome{systems.Active: Active, systems.Victory: Victory, systems.Draw: Draw, systems.Timeout: Timeout}

// Outcome returns how the battle stands.
func (b *Battle) Outcome() Outcome {
	outcome, _ := b.engine.Judge()
	return outcomes[outcome]
}

// Winner returns the team that has won, or "" unless the outcome is [Victory].
func (b *Battle) Winner() string {
	if outcome, team := b.engine.Judge(); outcome == systems.Victory {
		return b.world.Teams[team].Name
	}
	return ""
}

// Drew reports whether chance has had a say since [New] or [Battle.Reset]. If a battle ends without it, every
// seed plays that same battle. A draw counts though its result made no difference, or was rolled back.
func (b *Battle) Drew() bool { return b.world.Drew() }
