package sim

import (
	"errors"
	"reflect"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/load/setdata"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
	"github.com/fraysim/fray/systems"
)

// Battle is one fight. Make one with [New].
type Battle struct {
	*core
	settings settings

	stepping bool
	phase    engine.Phase // of the game's own system that is running, while stepping
	stepped  bool         // the engine still has the strikes of the last tick
	torn     bool         // a system panicked in the middle of a tick
	visible  state.Kinds  // the events that the running system reads, or that the game wanted of the last tick

	recording *recording
	hashes    hashCache
	names     nameIndex
	timings   []timing
	tally     *tally
}

// core is a world and the systems that play it. A reload makes a new one.
type core struct {
	world  *state.World
	engine engine.Engine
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
	types := make([]reflect.Type, len(chosen.components))
	for index, component := range chosen.components {
		types[index] = component.Go
	}
	return &core{world: ecs.NewWorld(book, types)}
}

func newBattle(first *core, chosen settings) *Battle {
	battle := &Battle{settings: chosen}
	if chosen.tally {
		battle.tally = &tally{battle: battle}
	}
	battle.adopt(first)
	return battle
}

// adopt makes a core the battle's own, and forgets what was known of the one before.
func (b *Battle) adopt(next *core) {
	b.core, b.stepped, b.names.valid = next, false, false
	next.world.Log.Wanted = b.settings.events | b.settings.read
	if next.engine != nil {
		return
	}
	config := engine.Config{Workers: b.settings.workers, Now: b.settings.now, Timed: b.addTiming}
	if len(b.settings.systems) > 0 {
		config.Hook = b.runSystems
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

// Outcome returns how the battle stands.
func (b *Battle) Outcome() Outcome {
	outcome, _ := b.judge()
	return outcome
}

// Winner returns the team that has won, or "" unless the outcome is [Victory].
func (b *Battle) Winner() string {
	if outcome, team := b.judge(); outcome == Victory {
		return b.world.Teams[team].Name
	}
	return ""
}

func (b *Battle) judge() (outcome Outcome, winner int) {
	world, present := b.world, 0
	for team := range world.TeamCount {
		if world.Teams[team].Survivors > 0 || world.Teams[team].LastArrival > world.Tick {
			present, winner = present+1, team
		}
	}
	switch {
	case world.Ended && world.Winner >= 0:
		return Victory, world.Winner
	case world.Ended, present == 0 && !world.Book.ManualEnding:
		return Draw, 0
	case present == 1 && !world.Book.ManualEnding:
		return Victory, winner
	case world.Tick >= world.Book.MaxTicks:
		return Timeout, 0
	default:
		return Active, 0
	}
}
