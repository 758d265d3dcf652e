package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/grid"
)

// Ground is the board, and the rules of moving over it.
type Ground struct {
	// FirstTerrain is the board as a battle begins. The systems read the one in its grid, which may have changed.
	FirstTerrain *grid.Terrain
	Terrains     []string // the ids of the kinds from grid.FirstDefined, alphabetically

	Routed, FairTies, Facing        bool
	UsableTargets, AlwaysCools      bool
	WallsStopAll, ContestedFootwork bool

	Zones  []uint16   // the conditions that have one
	Grants [][]uint16 // the conditions of each kind, once for each mention; nil if none has any
	Leaves bool       // some skill does
}

func (g *Ground) compileGround(scenario *content.Scenario) {
	g.Routed, g.FairTies = scenario.Rules.Movement == components.MovementRouted, scenario.Rules.Ties == components.TiesFair
	g.UsableTargets, g.AlwaysCools = scenario.Rules.Targeting == components.TargetingUsable, scenario.Rules.Cooldowns == components.CooldownsAlways
	g.WallsStopAll, g.ContestedFootwork = scenario.Rules.Walls == components.WallsStopAll, scenario.Rules.Footwork == components.FootworkContested
	g.Facing, g.Terrains = scenario.Rules.Facing, slices.Sorted(maps.Keys(scenario.Terrain))
	definitions := make([]grid.Definition, len(g.Terrains))
	for index, id := range g.Terrains {
		source := scenario.Terrain[id]
		definitions[index] = grid.Definition{Cost: max(source.Cost, 0), Costs: map[string]int{}, BlocksSight: source.BlocksSight}
		for tag, cost := range source.Costs {
			definitions[index].Costs[tag] = max(cost, 0)
		}
	}
	for number, id := range slices.Sorted(maps.Keys(scenario.Conditions)) {
		if scenario.Conditions[id].Zone {
			g.Zones = append(g.Zones, uint16(number))
		}
	}
	board := &scenario.Board
	runs := make([]grid.Run, len(board.Inside))
	for index, row := range board.Inside {
		runs[index] = grid.Run{First: grid.FromHex(row.At), Last: grid.FromHex(row.At) + grid.Offset(row.Length-1, 0)}
	}
	g.FirstTerrain = grid.Draw(grid.NewLegend(definitions), board.Radius, runs)
	for _, at := range board.Blocked {
		g.FirstTerrain.Set(grid.FromHex(at), grid.Wall)
	}
	for index, id := range g.Terrains {
		for _, at := range board.Hexes[id] {
			g.FirstTerrain.Set(grid.FromHex(at), grid.FirstDefined+grid.Kind(index))
		}
	}
}

func (b *Book) compileGrants(terrain map[string]content.Terrain) {
	for index, id := range b.Terrains {
		if granted := b.conditionNumbers(terrain[id].Grants); granted != nil {
			if b.Grants == nil {
				b.Grants = make([][]uint16, int(grid.FirstDefined)+len(b.Terrains))
			}
			b.Grants[int(grid.FirstDefined)+index] = granted
		}
	}
}

// TerrainKind finds a terrain by the canonical spelling of its id.
func (g *Ground) TerrainKind(id string) (grid.Kind, bool) {
	index, found := slices.BinarySearch(g.Terrains, id)
	return grid.FirstDefined + grid.Kind(index), found
}

// TerrainName returns the id of a kind, or for plain ground and a wall their marks in a map.
func (g *Ground) TerrainName(kind grid.Kind) string {
	switch kind {
	case grid.Plain:
		return "."
	case grid.Wall:
		return "#"
	default:
		return g.Terrains[kind-grid.FirstDefined]
	}
}

// KindNamed undoes TerrainName.
func (g *Ground) KindNamed(name string) (grid.Kind, bool) {
	for kind := range grid.FirstDefined {
		if name == g.TerrainName(kind) {
			return kind, true
		}
	}
	return g.TerrainKind(name)
}

// ClassOf returns the class of a character with some tags.
func (g *Ground) ClassOf(tags []string) grid.Class { return g.FirstTerrain.ClassOf(tags) }
