package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

const zoneMark = "'"

// ground draws the empty hexes of a picture, and remembers which marks it has used.
type ground struct {
	battle    *sim.Battle
	scenario  content.Scenario
	zones     map[hex.Hex]bool
	drawn     map[string]bool // by terrain
	drewZones bool
}

func newGround(battle *sim.Battle, scenario content.Scenario) *ground {
	return &ground{battle: battle, scenario: scenario, zones: map[hex.Hex]bool{}, drawn: map[string]bool{}}
}

// landmarks returns the hexes that a whole picture must take in.
func (g *ground) landmarks() []hex.Hex {
	board := g.scenario.Board
	hexes := slices.Concat(append(slices.Collect(maps.Values(board.Hexes)), board.Blocked)...)
	for _, row := range board.Inside {
		hexes = append(hexes, row.At, row.At.Add(hex.At(row.Length-1, 0)))
	}
	for changed := range g.battle.ChangedGround() {
		hexes = append(hexes, changed.At)
	}
	return hexes
}

// cell returns the four columns of a hex.
func (g *ground) cell(at hex.Hex) string {
	here, inside := g.battle.GroundAt(at)
	mark := " · "
	switch {
	case !inside:
		return "    "
	case here.Wall:
		return "### "
	case here.Terrain != "":
		mark, g.drawn[here.Terrain] = g.mark(here.Terrain), true
	}
	if here.Cost > 0 && g.zones[at] {
		mark, g.drewZones = strings.TrimSuffix(mark, " ")+zoneMark, true
	}
	return mark + " "
}

// symbol returns one column for a terrain: its symbol if that fits, or else its initial.
func (g *ground) symbol(terrain string) string {
	if symbol := g.scenario.Terrain[terrain].Symbol; terminal.Width(terminal.Safe(symbol)) == 1 {
		return symbol
	}
	if initial := string([]rune(terrain)[:1]); terminal.Width(terminal.Safe(initial)) == 1 {
		return initial
	}
	return "?"
}

// mark fills the hex, as a wall does, if the terrain is blocked.
func (g *ground) mark(terrain string) string {
	if g.scenario.Terrain[terrain].Cost == content.Impassable {
		return strings.Repeat(g.symbol(terrain), 3)
	}
	return " " + g.symbol(terrain) + " "
}

func (g *ground) noteZone(a *actor) {
	if hasZone(g.scenario, a) {
		for _, near := range a.At.Neighbors() {
			g.zones[near] = true
		}
	}
}

func hasZone(scenario content.Scenario, a *actor) bool {
	return slices.ContainsFunc(a.conditions, func(id string) bool { return scenario.Conditions[id].Zone })
}

// key explains the marks that have been drawn, or returns "" if none needs it.
func (g *ground) key() string {
	var entries []string
	for _, id := range slices.Sorted(maps.Keys(g.drawn)) {
		entry := strings.TrimSpace(g.mark(id)) + unbroken + wording.Words(id)
		if traits := TerrainTraits(g.scenario.Terrain[id]); traits != "" {
			entry += " (" + traits + ")"
		}
		entries = append(entries, entry)
	}
	if g.drewZones {
		entries = append(entries, zoneMark+unbroken+"in a zone of control")
	}
	if len(entries) == 0 {
		return ""
	}
	return "\n  " + Wrap(strings.Join(entries, "; "), 2) + "\n"
}

// TerrainTraits says how a terrain differs from open ground, as in "cost 2, 1 for elf, grants cover".
func TerrainTraits(terrain content.Terrain) string {
	cost := func(cost int) string {
		if cost == content.Impassable {
			return "blocked"
		}
		return fmt.Sprint("cost ", cmp.Or(cost, 1))
	}
	var traits []string
	if cost(terrain.Cost) != cost(1) {
		traits = append(traits, cost(terrain.Cost))
	}
	for _, tag := range slices.Sorted(maps.Keys(terrain.Costs)) {
		traits = append(traits, cost(terrain.Costs[tag])+" for "+wording.Words(tag))
	}
	if len(terrain.Grants) > 0 {
		traits = append(traits, "grants "+wording.Words(wording.List(terrain.Grants)))
	}
	if terrain.BlocksSight {
		traits = append(traits, "blocks sight")
	}
	return strings.Join(traits, ", ")
}
