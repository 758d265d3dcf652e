package randombattle

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Stock returns ordinary content: armies of the stock archetypes, in either format, close enough to fight at once.
// The engine's fastest paths serve such battles, and random lists seldom qualify for them.
func Stock(seed uint64, size int) content.Scenario {
	d := dice{rand.New(rand.NewPCG(seed, uint64(size)))}
	scenario := content.Scenario{Name: fmt.Sprintf("stock-%d-%d", seed, size), Format: d.between(1, 2), Seed: content.Ref(d.Uint64())}
	scenario.Rules.Ties, scenario.Rules.Marching = sometimes(d, 2, pick(d, vocabulary.Ties())), d.oneIn(2)
	scenario.Rules.OpeningRange = sometimes(d, 2, pick(d, []components.Range{components.RangeSabre, components.RangeSpear}))
	pick(d, []func(dice, *content.Scenario, int){formLines, formLines, scatterMelee, scatterMelee, scatterOnMap})(d, &scenario, max(size, 4))
	mix := d.stockMix()
	for index := range scenario.Armies {
		army := &scenario.Armies[index]
		if army.Archetypes, army.HP = mix, sometimes(d, 3, d.between(20, 50)); d.oneIn(4) {
			army.Archetypes = d.stockMix()
		}
	}
	return withRoom(scenario)
}

// AlteredStock is Stock with other rules and some mechanics, each of which may rule out one of those paths.
func AlteredStock(seed uint64, size int) content.Scenario {
	set, err := content.Build(Stock(seed, size))
	if err != nil {
		panic(err) // The scenario is this package's own.
	}
	d, scenario := dice{rand.New(rand.NewPCG(seed, 0))}, set.Scenario()
	if d.mixRules(&scenario.Rules); len(scenario.Terrain) == 0 { // A map has its ground already.
		addMechanics(d, &scenario, size)
	}
	return scenario
}

func (d dice) stockMix() []string {
	skirmishers, duellists := []string{"brawler", "lancer", "archer", "medic"}, []string{"swordsman", "spearman", "cutthroat"}
	return some(d, pick(d, [][]string{skirmishers, duellists, append(skirmishers, duellists...)}), pick(d, []int{1, 3, 4, 7, 7}))
}

// formLines sets two blocks face to face.
func formLines(d dice, scenario *content.Scenario, size int) {
	depth, gap := min(pick(d, []int{2, 5, 12, 30}), radiusFor(size)), d.between(1, 3)
	depth = max(depth, size/2000)
	width := (size/2 + depth - 1) / depth
	scenario.Board.Radius = width + depth + gap + d.IntN(8)
	scenario.Armies = []content.Army{
		{Faction: "blue", Count: size / 2, At: hex.At(-width/2, gap), Width: width},
		{Faction: "red", Count: size / 2, At: hex.At(width/2, d.IntN(2)-gap), Width: width, Mirrored: true},
	}
}

// scatterMelee mixes the armies, from shoulder to shoulder to well apart.
func scatterMelee(d dice, scenario *content.Scenario, size int) {
	scenario.Board.Radius = radiusFor(size * pick(d, []int{10, 13, 20, 40, 200}) / 10)
	scatterArmies(d, scenario, size, hex.Hex{}, scenario.Board.Radius)
}

func scatterArmies(d dice, scenario *content.Scenario, size int, centre hex.Hex, scatter int) {
	factions := []string{"red", "blue", "green"}[:pick(d, []int{2, 2, 3})]
	for _, faction := range factions {
		scenario.Armies = append(scenario.Armies, content.Army{Faction: faction, Count: size / len(factions), At: centre, Scatter: &scatter})
	}
}

// scatterOnMap draws a square of walls, woods and water.
func scatterOnMap(d dice, scenario *content.Scenario, size int) {
	side, marks := 2*radiusFor(3*size)+2, pick(d, []string{"#.......", "#ff.........", "#fw........"})
	var drawing strings.Builder
	for range side {
		for range side {
			drawing.WriteString(string(marks[d.IntN(len(marks))]) + " ")
		}
		drawing.WriteByte('\n')
	}
	scenario.Board = content.Board{Layout: pick(d, vocabulary.Layouts()), Map: drawing.String(), Outside: sometimes(d, 2, components.OutsideBlocked)}
	scenario.Terrain = map[string]content.Terrain{
		"forest": {Symbol: "f", Cost: 2, BlocksSight: true},
		"water":  {Symbol: "w", Cost: content.Impassable},
	}
	scatterArmies(d, scenario, size, hex.At(side/3, side/3), side)
}
