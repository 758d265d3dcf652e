package randombattle

import (
	"math/rand/v2"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// Revision returns a battle's scenario with a few changes, for a reload. Some are invalid, and the battle
// will refuse some others.
func Revision(rng *rand.Rand, battle *sim.Battle) content.Scenario {
	d, scenario := dice{rng}, battle.Content().Scenario()
	scenario.Rules.Lookahead, scenario.Rules.Ties, scenario.Rules.Marching = d.between(1, 6), pick(d, vocabulary.Ties()), d.oneIn(2)
	for _, id := range ids(scenario.Skills) {
		if skill := scenario.Skills[id]; skill.Action == components.ActionAttack && d.oneIn(2) {
			skill.Damage, skill.DamageFormula, skill.Stamina = d.between(1, 30), "", d.percent(0, 300)
			scenario.Skills[id] = skill
		}
	}
	if len(scenario.Conditions) > 0 && d.oneIn(3) {
		reviseMechanics(d, &scenario)
	}
	if d.oneIn(2) {
		reviseGround(d, &scenario)
	}
	if factions := slices.Collect(battle.Factions()); len(factions) > 2 && d.oneIn(2) {
		scenario.Factions = map[string]content.Faction{pick(d, factions).Name: {Team: "league"}, pick(d, factions).Name: {Team: "league"}}
		scenario.Engagements = nil
	}
	if blocked := scenario.Board.Blocked; len(blocked) > 0 {
		scenario.Board.Blocked = slices.DeleteFunc(blocked, func(hex.Hex) bool { return d.oneIn(4) })
		if at := d.near(blocked[0], 3); battle.Free(at) {
			scenario.Board.Blocked = append(scenario.Board.Blocked, at)
		}
	}
	return scenario
}

// reviseGround moves the numbers of the terrains and squads, and changes what each terrain does.
func reviseGround(d dice, scenario *content.Scenario) {
	d.mixRules(&scenario.Rules)
	scenario.Rules.Facing = scenario.Rules.Facing != d.oneIn(4)
	editSome(d, scenario.Terrain, 2, func(terrain *content.Terrain) {
		terrain.Cost, terrain.BlocksSight, terrain.Grants = d.between(1, 3), d.oneIn(2), terrain.Grants[:d.IntN(len(terrain.Grants)+1)]
	})
	if scenario.Terrain != nil {
		scenario.Terrain["added"] = content.Terrain{Costs: sometimes(d, 2, map[string]int{"added": 2})}
	}
	editSome(d, scenario.Archetypes, 4, func(traits *content.Traits) { traits.Squad = pick(d, append(squadNames(), "added")) })
}

// reviseMechanics moves the places of stats, resources and conditions, and changes what those that are held do.
func reviseMechanics(d dice, scenario *content.Scenario) {
	if scenario.Stats != nil {
		scenario.Stats["added-stat"] = d.percent(0, 500)
	}
	if scenario.Resources != nil {
		scenario.Resources["added-pool"] = content.Resource{Max: "8", Absorbs: d.oneIn(2)}
	}
	editSome(d, scenario.Conditions, 4, func(condition *content.Condition) {
		condition.Reactions = condition.Reactions[:d.IntN(len(condition.Reactions)+1)]
		condition.Adds = sometimes(d, 2, map[string]components.Fixed{"max_hp": d.percent(-500, 500)})
	})
	scenario.Conditions["added"] = content.Condition{WhenFormula: "hp < max_hp", ToHit: d.percent(-10, 10)}
}
