// Package reference is a slow, plain engine, written from docs/rules.md and events.md. Its tests
// hold the real engine to it, tick by tick, and the benchmarks use it as their baseline.
//
// It keeps lists and loops over them, with no index. It shares no rule with the real engine: only the
// content, the coordinates, the draws, the trees of formulas, the shape of an army, and the types of commands and events.
//
// To change a rule, change its page, then this package, then the engine. A disagreement prints the first
// event or field that differs, and a shrunk scenario. For a longer search, multiply the seeds:
//
//	FRAY_SEEDS=20 go test -timeout 1h ./internal/testkit/reference
package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/sim"
)

// Battle is one fight.
type Battle struct {
	set             *content.Set
	content         content.Scenario
	conditions      []string  // every id, alphabetically
	resources       []string  // likewise
	catalog         []holding // every condition likewise, as nobody holds it
	definitions     map[string]*content.Condition
	names           *formula.Names
	trees           map[content.Formula]*formula.Node
	seed            uint64
	hasEffects      bool // any skill has effects, or any condition has reactions
	hasUntargetable bool

	tick       int
	ground     map[hex.Hex]string // the terrain of each hex that isn't plain
	lastID     components.CharacterID
	factions   []string     // in faction order
	teams      []string     // in team order
	characters []*character // in id order
	squads     map[string]*squad
	ended      *sim.End
	commands   int // that have drawn since the last Upkeep
	events     []sim.Event

	// The rest lasts no longer than a tick or a command.
	isMidTick     bool // from Decision until the tick number goes up
	awaitsRange   bool // in the waves after Manoeuvre, which leave engagements to Range
	spawnsNothing bool // in the last round of starts
	scope         scope
	answers       []answer // for the next wave
	calls         []call   // the skills' effects, for the next wave
	applications  []application
	displacements []displacement
	marks         []mark
}

// New creates the battle that a content set describes.
func New(set *content.Set, seed uint64) *Battle {
	b := &Battle{set: set, content: set.Scenario(), seed: seed}
	b.conditions, b.resources = alphabetical(b.content.Conditions), alphabetical(b.content.Resources)
	b.names, b.trees = formula.NamesOf(b.content.Stats, b.content.Resources, b.content.Conditions, b.content.Terrain), map[content.Formula]*formula.Node{}
	b.definitions = map[string]*content.Condition{}
	for _, id := range b.conditions {
		condition := b.content.Conditions[id]
		b.definitions[id], b.catalog = &condition, append(b.catalog, holding{Condition: &condition, id: id})
		b.hasEffects, b.hasUntargetable = b.hasEffects || condition.Reactions != nil, b.hasUntargetable || condition.Untargetable
	}
	for _, skill := range b.content.Skills {
		b.hasEffects = b.hasEffects || skill.Effects != nil
	}
	b.ground, b.squads = layGround(b.content.Board), map[string]*squad{}
	b.nameSquads()
	b.load()
	return b
}

// Step plays one tick. It does nothing once the battle has ended.
func (b *Battle) Step() {
	if b.Outcome() != sim.Active {
		return
	}
	b.events, b.isMidTick = nil, true
	b.openScope()
	b.decisionSystem()
	b.supportSystem()
	b.manoeuvreSystem()
	b.rangeSystem()
	b.resolutionSystem()
	b.conditionsSystem()
	b.upkeepSystem()
}

// nextTick returns the first tick whose Decision is yet to come.
func (b *Battle) nextTick() int {
	if b.isMidTick {
		return b.tick + 1
	}
	return b.tick
}

// Population returns the number of characters.
func (b *Battle) Population() int { return len(b.characters) }

// Outcome returns how the battle stands.
func (b *Battle) Outcome() sim.Outcome {
	outcome, _ := b.judge()
	return outcome
}

// Events returns every event of the last Step.
func (b *Battle) Events() []sim.Event { return b.events }

func (b *Battle) judge() (outcome sim.Outcome, winner string) {
	present, manual := keep(b.teams, b.isPresent), b.content.Rules.Ending == components.EndingManual
	switch {
	case b.ended != nil && b.ended.Winner != "":
		return sim.Victory, b.ended.Winner
	case b.ended != nil, !manual && len(present) == 0:
		return sim.Draw, ""
	case !manual && len(present) == 1:
		return sim.Victory, present[0]
	case b.tick >= b.content.MaxTicks:
		return sim.Timeout, ""
	default:
		return sim.Active, ""
	}
}

// isPresent reports whether a team has a character, or an army still to come.
func (b *Battle) isPresent(team string) bool {
	return slices.ContainsFunc(b.characters, func(someone *character) bool { return someone.team == team }) ||
		slices.ContainsFunc(b.content.Armies, func(army content.Army) bool {
			return army.Arrives > b.tick && b.teamOf(army.Faction) == team
		})
}

func (b *Battle) teamOf(faction string) string {
	if team := b.content.Factions[faction].Team; team != "" {
		return team
	}
	return faction
}

// mention gives a faction and its team their places in the order, if they are new.
func (b *Battle) mention(faction string) {
	if !slices.Contains(b.factions, faction) {
		b.factions = append(b.factions, faction)
	}
	if !slices.Contains(b.teams, b.teamOf(faction)) {
		b.teams = append(b.teams, b.teamOf(faction))
	}
}

func (b *Battle) emit(event sim.Event) { b.events = append(b.events, event) }

// emitFor adds the fields that every event of a card has.
func (b *Battle) emitFor(played *card, event sim.Event) { b.emit(played.describe(event)) }
