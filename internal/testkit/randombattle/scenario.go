// Package randombattle makes seeded scenarios and commands for property tests. Between them they use
// every field, test, criterion, level rule, verb, event and part of a formula.
//
// What a seed gives changes with this package and with the stock, so never pin a hash to one.
package randombattle

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Scenario returns a valid scenario that starts with about size characters, and at least two.
func Scenario(seed uint64, size int) content.Scenario {
	size = max(size, 2)
	maker := newMaker("random", seed, size)
	maker.scenario.MaxTicks = pick(maker.dice, []int{25, 60, 200, 200})
	maker.scenario.Mirror = maker.oneIn(8)
	maker.makeRules(size)
	maker.makeFactions(size)
	maker.makeBoard(size)
	maker.makeDefinitions()
	maker.makeForces(size)
	addMechanics(maker.dice, &maker.scenario, size)
	return withRoom(maker.scenario)
}

// withRoom gives up routed movement where walls leave a scatter too little room by walk.
func withRoom(scenario content.Scenario) content.Scenario {
	board := &scenario.Board
	scatters := slices.ContainsFunc(scenario.Armies, func(army content.Army) bool { return army.Scatter != nil })
	if scatters && scenario.Rules.Movement != components.MovementLocal && (board.Blocked != nil || board.Hexes != nil || board.Inside != nil) {
		if _, err := content.Build(scenario); err != nil {
			scenario.Rules.Movement = components.MovementLocal
		}
	}
	return scenario
}

// maker is a scenario under construction.
type maker struct {
	dice
	scenario content.Scenario
	factions []string
	camps    []hex.Hex // where characters gather
	spread   int       // hexes from a camp
	blocked  map[hex.Hex]bool
	taken    map[hex.Hex]bool
	held     map[[2]string]bool // by faction and skill, for faction_exclusive_skills
}

// stocks returns that of each format.
var stocks = sync.OnceValue(func() []*content.Set {
	second, err := content.Build(content.Scenario{Format: 2})
	if err != nil {
		panic(err)
	}
	return []*content.Set{content.Stock(), second}
})

func newMaker(kind string, seed uint64, size int) *maker {
	maker := &maker{
		dice:    dice{rand.New(rand.NewPCG(seed, uint64(size)))},
		blocked: map[hex.Hex]bool{},
		taken:   map[hex.Hex]bool{},
		held:    map[[2]string]bool{},
	}
	maker.scenario = stocks()[maker.IntN(2)].Scenario()
	maker.scenario.Name = fmt.Sprintf("%s-%d-%d", kind, seed, size)
	maker.scenario.Seed = content.Ref(maker.Uint64())
	return maker
}

func (m *maker) makeRules(size int) {
	m.scenario.Rules = content.Rules{
		MaxSlots:               m.between(12, limit.Slots), // room for a stock list and the innate skills
		Lookahead:              pick(m.dice, []int{1, 2, 3, 4, 4, 4, 5, 7, 12}),
		OpeningRange:           pick(m.dice, append(components.Ladder(), components.RangeMace, components.RangeSabre, components.RangeLongsword)),
		MinHit:                 content.Ref(m.percent(0, 20)),
		MaxHit:                 content.Ref(m.percent(80, 100)),
		BalanceRegen:           content.Ref(m.percent(0, 20)),
		FactionExclusiveSkills: size <= 12 && m.oneIn(8),
		Ending:                 sometimes(m.dice, 3, pick(m.dice, vocabulary.Endings())),
		Marching:               m.oneIn(3),
		Ties:                   pick(m.dice, vocabulary.Ties()),
	}
	m.mixRules(&m.scenario.Rules)
	if size <= 12 && m.oneIn(10) {
		m.scenario.Rules.Lookahead = limit.Lookahead
	}
}

func (m *maker) makeFactions(size int) {
	count := min(m.between(2, 4), size)
	if size >= limit.Factions && m.oneIn(8) {
		count = limit.Factions
	}
	for _, number := range m.Perm(count) { // Faction order is not alphabetical order.
		m.factions = append(m.factions, fmt.Sprintf("side-%d", number))
	}
	if count == 2 || m.oneIn(2) {
		return
	}
	// The first faction stays alone, so that there is someone to fight.
	m.scenario.Factions = map[string]content.Faction{}
	for _, faction := range m.factions[1:] {
		if !m.oneIn(4) {
			m.scenario.Factions[faction] = content.Faction{Team: pick(m.dice, []string{"east", "west"})}
		}
	}
	if count < limit.Factions && m.oneIn(3) {
		m.scenario.Factions[stranger] = content.Faction{Team: "east"}
	}
}

// stranger is a faction that only a command brings to the board.
const stranger = "stranger"

func ids[T any](entries map[string]T) []string { return slices.Sorted(maps.Keys(entries)) }
