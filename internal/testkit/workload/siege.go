package workload

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// siege is the stock scenario, through the arrival of its second wave. Its board is repeated as often
// as comes nearest to the size, so the count of agents is only approximate.
func siege() Workload {
	return Workload{Name: "siege", Ticks: 150, scenario: func(agents int) (content.Scenario, error) {
		set, err := content.Load(content.StockScenarios(), "siege.yaml")
		if err != nil {
			return content.Scenario{}, err
		}
		each := Fielded(set)
		return tiled(set.Scenario(), max(1, (agents+each/2)/each)), nil
	}}
}

// Fielded returns how many characters some content places, late arrivals included.
func Fielded(set *content.Set) int {
	scenario := set.Scenario()
	count := len(scenario.Characters)
	for _, army := range scenario.Armies {
		count += army.Count
	}
	return count
}

// tiled lays copies of a scenario's walls, armies and characters edge to edge. Slots aimed at a hex aren't moved.
func tiled(tile content.Scenario, copies int) content.Scenario {
	whole := tile
	whole.Board, whole.Armies, whole.Characters = content.Board{}, nil, nil
	for _, centre := range tileCentres(tile.Board.Radius, copies) {
		whole.Board.Radius = max(whole.Board.Radius, centre.Distance(hex.Hex{})+tile.Board.Radius)
		for _, at := range tile.Board.Blocked {
			whole.Board.Blocked = append(whole.Board.Blocked, at.Add(centre))
		}
		for _, army := range tile.Armies {
			army.At = army.At.Add(centre)
			whole.Armies = append(whole.Armies, army)
		}
		for _, character := range tile.Characters {
			character.Name, character.At = "", character.At.Add(centre)
			whole.Characters = append(whole.Characters, character)
		}
	}
	return whole
}

// tileCentres returns the centres of the hexagons of one radius that pack nearest to the origin.
func tileCentres(radius, count int) []hex.Hex {
	var centres []hex.Hex
	rings := radiusFor(count, 1) + 1
	for east := -rings; east <= rings; east++ {
		for south := -rings; south <= rings; south++ {
			centres = append(centres, hex.At(east*(2*radius+1)+south*radius, south*(radius+1)-east*radius))
		}
	}
	slices.SortFunc(centres, func(a, b hex.Hex) int {
		return cmp.Or(cmp.Compare(a.Distance(hex.Hex{}), b.Distance(hex.Hex{})), a.Compare(b))
	})
	return centres[:count]
}
