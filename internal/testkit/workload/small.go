package workload

import "github.com/fraysim/fray/content"

// Small returns the battles of a few agents a side, as a sweep plays them: one with whole-tick skills,
// and one of duellists. Their Ticks is only a bound, since they are played to the end.
func Small() []Workload {
	return []Workload{small("skirmish", []string{"brawler", "lancer", "archer"}), small("duel", duellists())}
}

func small(name string, archetypes []string) Workload {
	const maxTicks = 1000
	return generated(name, 0, maxTicks, func(agents int) content.Scenario {
		width := agents / 2
		return content.Scenario{
			MaxTicks: maxTicks,
			Board:    content.Board{Radius: width + 2},
			Armies: []content.Army{
				{Faction: "blue", Archetypes: archetypes, Count: width, Width: width, At: onPage(-width/2, -2)},
				{Faction: "red", Archetypes: archetypes, Count: width, Width: width, At: onPage(-width/2, 2)},
			},
		}
	})
}
