package sweep

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// chanceRules finds the places where the rules draw. The seed acts only through draws. So if one whole battle
// has no draw with two possible results, every seed plays that same battle: a proof, where equal results would
// be a guess. It errs only the safe way, in counting a draw whose result made no difference.
type chanceRules struct {
	scatters bool
	marching bool
	pushes   map[string]bool // by skill
}

var chanceEvents = []sim.EventType{sim.EventAttack, sim.EventCharge, sim.EventMove, sim.EventMoveBlocked}

func chanceRulesOf(scenario content.Scenario) chanceRules {
	rules := chanceRules{marching: scenario.Rules.Marching, pushes: map[string]bool{}}
	for _, army := range scenario.Armies {
		rules.scatters = rules.scatters || army.Scatter != nil && *army.Scatter > 0
	}
	for id, skill := range scenario.Skills {
		if skill.Push > 0 {
			rules.pushes[id] = true
		}
	}
	return rules
}

// drew reports whether the last tick had a roll, an order of charges or of pushes, or a race for a hex.
func (c chanceRules) drew(battle *sim.Battle) bool {
	charges, pushes := 0, 0
	entered := map[hex.Hex]bool{} // by destination
	for event := range battle.Events() {
		switch event.Type {
		case sim.EventAttack:
			if event.Chance > 0 && event.Chance < components.One {
				return true
			}
			if event.Outcome == "hit" && c.pushes[event.Skill] {
				pushes++
			}
		case sim.EventCharge:
			charges++
		case sim.EventMove, sim.EventMoveBlocked:
			// Without marching, movers that were all blocked met a taken hex, and there was no race.
			moved := event.Type == sim.EventMove
			if rivalMoved, rival := entered[event.To]; rival && (moved || rivalMoved || c.marching) {
				return true
			}
			entered[event.To] = moved
		default:
		}
	}
	return charges > 1 || pushes > 1
}
