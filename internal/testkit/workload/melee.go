package workload

import "github.com/fraysim/fray/content"

// meleeDensity is that of 10,000 agents within 82 hexes.
const meleeDensity = 0.49

// Melee is duellists of both sides, mixed over half the hexes. With 10,000 agents it is bench/workloads/melee-10k.yaml.
func Melee() Workload {
	return generated("melee", 0, 15, func(agents int) content.Scenario {
		return mixed(agents, []string{"blue", "red"}, duellists())
	})
}

// mixed scatters equal armies over one disc.
func mixed(agents int, factions, archetypes []string) content.Scenario {
	scatter := radiusFor(agents, meleeDensity)
	scenario := content.Scenario{Board: content.Board{Radius: scatter + 2}}
	for index, faction := range factions {
		scenario.Armies = append(scenario.Armies, content.Army{
			Faction: faction, Archetypes: archetypes, Count: portion(agents, len(factions), index), Scatter: &scatter,
		})
	}
	return scenario
}
