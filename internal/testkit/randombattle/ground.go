package randombattle

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// canBeUneven keeps walls and terrain off boards that are far too large for their battles. A plain search for a way
// round them visits the whole board.
func canBeUneven(board content.Board, size int) bool {
	return board.Radius <= 40 || board.Radius*board.Radius <= 6*size
}

// mixRules sets each of the rules on which the formats differ, or leaves it to the format.
func (d dice) mixRules(rules *content.Rules) {
	rules.Movement = sometimes(d, 2, pick(d, []components.Movement{components.MovementLocal, components.MovementRouted}))
	rules.Targeting = sometimes(d, 2, pick(d, []components.Targeting{components.TargetingAny, components.TargetingUsable}))
	rules.Cooldowns = sometimes(d, 2, pick(d, []components.Cooldowns{components.CooldownsWhenIdle, components.CooldownsAlways}))
	rules.Walls = sometimes(d, 2, pick(d, []components.Walls{components.WallsStopWalking, components.WallsStopAll}))
	rules.Footwork = sometimes(d, 2, pick(d, []components.Footwork{components.FootworkSummed, components.FootworkContested}))
	rules.MarchingGiven = !d.oneIn(3)
}

// addTerrain paints ground that all can enter, and turns some walls into ground that only some can. So everyone
// can still stand where the scenario puts it.
func (m *designer) addTerrain() {
	if !canBeUneven(m.scenario.Board, m.size) {
		return
	}
	board := &m.scenario.Board
	m.scenario.Terrain, board.Hexes = map[string]content.Terrain{}, map[string][]hex.Hex{}
	painted := map[hex.Hex]bool{}
	for _, at := range board.Blocked {
		painted[at] = true
	}
	bare := m.oneIn(4) // Some rules go by what is defined, and others by what is on the board.
	for index := range m.between(1, 4) {
		id, isBarrier := fmt.Sprintf("%s-%d", pick(m.dice, []string{"bog", "scrub"}), index), m.oneIn(2)
		if m.scenario.Terrain[id] = m.terrain(isBarrier); isBarrier {
			board.Hexes[id] = m.takeWalls(m.between(1, 3))
		} else if !bare && !m.oneIn(6) {
			board.Hexes[id] = m.paint(painted)
		}
	}
	m.terrains = ids(m.scenario.Terrain)
}

func (m *designer) terrain(isBarrier bool) content.Terrain {
	costs := []int{1, 1, 2, 2, 3, 8}
	if m.oneIn(3) {
		costs = []int{1}
	}
	terrain := content.Terrain{Cost: pick(m.dice, costs), BlocksSight: m.oneIn(2)}
	if isBarrier {
		costs = append(costs, slices.Repeat([]int{content.Impassable}, len(costs)/2+1)...)
		terrain.Cost = pick(m.dice, []int{content.Impassable, content.Impassable, terrain.Cost})
	}
	if m.oneIn(3) {
		return terrain
	}
	terrain.Costs = map[string]int{}
	for _, tag := range some(m.dice, tags(), m.between(1, 3)) {
		terrain.Costs[tag] = pick(m.dice, costs)
	}
	return terrain
}

// takeWalls removes about one wall in count from the board.
func (m *designer) takeWalls(count int) (taken []hex.Hex) {
	m.scenario.Board.Blocked = slices.DeleteFunc(m.scenario.Board.Blocked, func(at hex.Hex) bool {
		isTaken := m.oneIn(count)
		if isTaken {
			taken = append(taken, at)
		}
		return isTaken
	})
	return taken
}

// paint returns patches and specks, about where the characters are.
func (m *designer) paint(painted map[hex.Hex]bool) (hexes []hex.Hex) {
	radius := min(m.scenario.Board.Radius, radiusFor(6*m.size))
	for range m.between(1, radius*radius/2+1) {
		centre := m.near(hex.Hex{}, radius)
		for range pick(m.dice, []int{1, 1, 5, 12}) {
			if at := m.near(centre, 1); at.Within(m.scenario.Board.Radius) && !painted[at] {
				hexes, painted[at] = append(hexes, at), true
			}
		}
	}
	return hexes
}

// addOutside turns some walls into holes in the map, which stop walkers and not sight.
func (m *designer) addOutside() {
	board, holes := &m.scenario.Board, map[hex.Hex]bool{}
	for _, at := range m.takeWalls(2) {
		holes[at] = true
	}
	if len(holes) == 0 {
		return
	}
	board.Outside = components.OutsideBlocked
	for r := -board.Radius; r <= board.Radius; r++ {
		row := content.Row{At: hex.At(max(-board.Radius, -board.Radius-r), r)}
		for at := row.At; row.At.Within(board.Radius); at.Q++ {
			if at.Within(board.Radius) && !holes[at] {
				row.Length++
				continue
			}
			if row.Length > 0 {
				board.Inside = append(board.Inside, row)
			}
			row = content.Row{At: hex.At(at.Q+1, r)}
		}
	}
}

// addGrants comes after the mechanics, so that the ground can grant any of them.
func (m *designer) addGrants() {
	m.define(content.Condition{Exposed: m.percent(-30, 0), Adds: map[string]components.Fixed{"max_hp": m.percent(-1000, 1000)}})
	editSome(m.dice, m.scenario.Terrain, 1, func(terrain *content.Terrain) {
		for range m.IntN(4) {
			id := pick(m.dice, m.conditions[len(m.conditions)-min(len(m.conditions), pick(m.dice, []int{1, 4, 100})):])
			if condition := m.scenario.Conditions[id]; condition.When == nil && condition.WhenFormula == "" && condition.Extends == "" {
				terrain.Grants = append(terrain.Grants, id)
			}
		}
	})
}

func (m *designer) addLeaves() {
	editSome(m.dice, m.scenario.Skills, 2, func(skill *content.Skill) {
		if isUsable(*skill) && skill.Reach == nil && m.terrains != nil {
			skill.Leaves = pick(m.dice, m.terrains)
		}
	})
}

func (m *designer) addFacing() {
	m.scenario.Rules.Facing, m.facing = true, true
	m.eachTraits(func(traits *content.Traits) {
		traits.Facing = sometimes(m.dice, 3, pick(m.dice, vocabulary.Directions()))
	})
	m.bestow(content.Condition{DamageMultFormula: "1 + other.angle / 4", ExposedFormula: "angle * 5%"})
}

// Breaches returns commands that open a few of a battle's walls, or half the time none.
func Breaches(rng *rand.Rand, battle *sim.Battle) (commands []sim.Command) {
	d := dice{rng}
	for _, at := range some(d, scenarioOf(battle.Content()).Board.Blocked, sometimes(d, 2, 6)) {
		commands = append(commands, sim.SetTerrain{At: at, Terrain: "."})
	}
	return commands
}

func (c *commander) setTerrain() sim.Command {
	change := sim.SetTerrain{At: c.nearby(), Terrain: c.mostlyFrom(append([]string{".", "#"}, c.terrains...))}
	if blocked := c.scenario.Board.Blocked; len(blocked) > 0 && c.oneIn(3) {
		change.At = pick(c.dice, blocked)
	}
	if !canBeUneven(c.scenario.Board, len(c.living)) {
		change.Terrain = "."
	}
	return change
}

// addZones also lengthens the moves, since a zone can't cut short a single step.
func (m *designer) addZones() {
	m.bestow(content.Condition{Zone: true, If: sometimes(m.dice, 4, m.seeing(seesSelf).likely())})
	editSome(m.dice, m.scenario.Conditions, 6, func(condition *content.Condition) { condition.Zone = true })
	editSome(m.dice, m.scenario.Skills, 1, func(skill *content.Skill) {
		if skill.Action == components.ActionMove || skill.Action == components.ActionCharge {
			skill.Distance, skill.IgnoresZones = max(skill.Distance, m.between(1, 4)), m.oneIn(4)
		}
	})
}
