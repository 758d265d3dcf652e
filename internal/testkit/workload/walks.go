package workload

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Walks returns the battles whose cost is finding the way, each by both rules of movement.
func Walks() (loads []Workload) {
	for _, movement := range []components.Movement{components.MovementLocal, components.MovementRouted} {
		for _, each := range []struct {
			name   string
			layout func(agents int) content.Scenario
		}{{"goals", goals}, {"leaders", leaders}, {"far-goals", farGoals}, {"order", order}, {"no-order", noOrder}} {
			loads = append(loads, generated(fmt.Sprintf("%s-%s", each.name, movement), 0, 20, func(agents int) content.Scenario {
				scenario := each.layout(agents)
				scenario.Rules = content.Rules{Ending: components.EndingManual, Movement: movement, Marching: movement == components.MovementRouted}
				return scenario
			}))
		}
	}
	return loads
}

// fences returns a board with a wall along every sixth row, with a gap in every tenth hex, and some of its open hexes in board order.
func fences(agents int) (board content.Board, places []hex.Hex) {
	board.Radius = int(math.Sqrt(float64(3*agents))) + 2
	var open []hex.Hex
	for r := -board.Radius; r <= board.Radius; r++ {
		for q := max(-board.Radius, -board.Radius-r); q <= min(board.Radius, board.Radius-r); q++ {
			if row := r + board.Radius; row%6 != 3 {
				open = append(open, hex.At(q, r))
			} else if (q+row/6*5)%10 != 0 {
				board.Blocked = append(board.Blocked, hex.At(q, r))
			}
		}
	}
	chance := rand.New(rand.NewPCG(1, 1))
	for index, at := range open {
		if chance.IntN(len(open)-index) < agents-len(places) {
			places = append(places, at)
		}
	}
	return board, places
}

func walker(at hex.Hex, settings content.Settings) content.Character {
	return content.Character{Faction: "blue", At: at, Traits: content.Traits{Skills: []content.Slot{{Skill: "move", Settings: settings}}}}
}

// goals deals movers in turn to 60 hexes, so that no two in a row share one.
func goals(agents int) (scenario content.Scenario) {
	board, places := fences(agents)
	for index, at := range places {
		scenario.Characters = append(scenario.Characters, walker(at, content.Settings{Target: components.TargetHex, At: &places[index%60*agents/60]}))
	}
	scenario.Board = board
	return scenario
}

// leaders has bands of 20, each following one of its own.
func leaders(agents int) (scenario content.Scenario) {
	board, places := fences(agents)
	for index, at := range places {
		band := fmt.Sprint("band-", index/20)
		member := walker(at, content.Settings{Target: components.TargetAlly, Filter: []content.Test{{Kind: components.TestTagged, Tag: band}}})
		if index%20 == 10 {
			member.Tags = []string{band}
		}
		scenario.Characters = append(scenario.Characters, member)
	}
	scenario.Board = board
	return scenario
}

// farGoals has a few movers on a large board, each across a long wall from one of 30 hexes. At 10,000 it is 300 on a radius of 530.
func farGoals(agents int) (scenario content.Scenario) {
	radius := 5*int(math.Sqrt(float64(agents))) + 30
	for q := 1 - radius; q <= radius; q++ {
		scenario.Board.Blocked = append(scenario.Board.Blocked, hex.At(q, 0))
	}
	for index := range max(agents*3/100, 2) {
		goal := hex.At(-radius/2+index%30*radius/60, radius/2)
		scenario.Characters = append(scenario.Characters, walker(hex.At(index%radius, -radius/2-index/radius), content.Settings{Target: components.TargetHex, At: &goal}))
	}
	scenario.Board.Radius = radius
	return scenario
}

// noOrder is a block of movers, all bound for one hex beyond a short wall.
func noOrder(agents int) (scenario content.Scenario) {
	side := int(math.Sqrt(float64(agents))) + 1
	scenario.Board.Radius = 3*side + 30
	for q := -2; q <= 2; q++ {
		scenario.Board.Blocked = append(scenario.Board.Blocked, hex.At(q+side/2, -side/2-25))
	}
	bound := walker(hex.Hex{}, content.Settings{Target: components.TargetHex, At: content.Ref(hex.At(side+15, -2*side-30))})
	scenario.Armies = []content.Army{{Faction: "blue", Count: agents, Width: side, At: hex.At(-side/2, 0), Traits: bound.Traits}}
	return scenario
}

// order is the same block, as a squad that is ordered there.
func order(agents int) content.Scenario {
	scenario := noOrder(agents)
	army := &scenario.Armies[0]
	army.Squad, scenario.Orders = "block", []content.Order{{Squad: "block", Kind: components.OrderMove, At: army.Skills[0].At}}
	return scenario
}
