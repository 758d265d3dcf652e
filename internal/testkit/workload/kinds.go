package workload

import (
	_ "embed"
	"math"
	"math/rand/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Kinds returns a battle for each kind of content that the main two leave out.
func Kinds() []Workload {
	return []Workload{
		generated("brawl", 0, 50, brawl),
		generated("lines-format-2", 0, 100, func(agents int) content.Scenario {
			scenario := lines(agents, lineGap)
			scenario.Format = 2
			return scenario
		}),
		{Name: "tactics", Ticks: 100, scenario: tactics},
		generated("sight", 0, 6, sight),
	}
}

// brawl is two sparse squares, in which everyone steps or hits in every tick.
func brawl(agents int) content.Scenario {
	side := 2 * int(math.Round(math.Sqrt(float64(agents)/2)))
	scenario := content.Scenario{
		Stock: content.Ref(false), Board: content.Board{Radius: 3*side/2 + 8},
		Skills:     map[string]content.Skill{"hit": {Action: components.ActionAttack, Range: 1, Damage: 2}, "go": {Action: components.ActionMove}},
		Archetypes: map[string]content.Traits{"grunt": {HP: 10, Skills: []content.Slot{{Skill: "hit"}, {Skill: "go"}}}},
	}
	for number, faction := range []string{"blue", "red"} {
		for row := 0; row < side; row += 2 {
			for column := -side / 2; column < side/2; column += 2 {
				at := onPage(column, row-side-3+number*(side+6))
				scenario.Characters = append(scenario.Characters, content.Character{Faction: faction, Archetype: "grunt", At: at})
			}
		}
	}
	return scenario
}

//go:embed tactics.yaml
var tacticsContent []byte

// tactics is lines with stats, formulas, an aura and reactions, and with forest on a seventh of the armies' ground.
func tactics(agents int) (content.Scenario, error) {
	set, err := content.Parse("tactics.yaml", tacticsContent)
	if err != nil {
		return content.Scenario{}, err
	}
	scenario, laid, chance := set.Scenario(), lines(agents, lineGap), rand.New(rand.NewPCG(1, 1))
	scenario.Characters, scenario.Armies, scenario.Board.Radius = nil, laid.Armies, laid.Board.Radius
	var forest []hex.Hex
	for index, army := range scenario.Armies {
		scenario.Armies[index].Archetypes = []string{"knight", "vampire", "pyromancer", "knight", "captain", "sapper", "ranger"}
		for member := range army.Count {
			if row := member / army.Width; chance.IntN(7) == 0 {
				forest = append(forest, army.At.Add(hex.At(member%army.Width-row/2, row)))
			}
		}
	}
	scenario.Board.Hexes = map[string][]hex.Hex{"forest": forest}
	return scenario, nil
}

// sight is two armies of long bows, hidden from each other by one wall.
func sight(agents int) content.Scenario {
	width := int(math.Round(math.Sqrt(float64(agents) / 2)))
	scenario := content.Scenario{
		Board:  content.Board{Radius: 3 * width},
		Skills: map[string]content.Skill{"shoot": {Action: components.ActionAttack, Range: 30, Damage: 1, LineOfSight: true}},
	}
	for q := -3 * width; q <= 3*width; q++ {
		scenario.Board.Blocked = append(scenario.Board.Blocked, hex.At(q, 0))
	}
	bows := content.Traits{Skills: []content.Slot{{Skill: "shoot"}}}
	scenario.Armies = []content.Army{
		{Faction: "blue", Count: portion(agents, 2, 0), Width: width, At: hex.At(-width/2, 1), Traits: bows},
		{Faction: "red", Count: portion(agents, 2, 1), Width: width, At: hex.At(width/2, -1), Mirrored: true, Traits: bows},
	}
	return scenario
}
