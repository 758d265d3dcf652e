package workload

import (
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

const (
	lineDepth  = 20
	lineGap    = 4   // empty rows between the armies
	lineMargin = 51  // hexes from the furthest corner of an army to the edge of the board
	frontPitch = 100 // rows from one front to the next, so that nobody's nearest enemy is on another
	// frontAgents makes a front 2,500 hexes wide, so that ten of them fit the largest board.
	frontAgents = 100_000
)

// Lines is two blocks, 20 deep, with whole-tick skills. With 10,000 agents it is bench/workloads/lines-10k.yaml.
func Lines() Workload {
	return generated("lines", 0, 100, func(agents int) content.Scenario { return lines(agents, lineGap) })
}

// lines lays out as many parallel fronts as the agents need.
func lines(agents, gap int) content.Scenario {
	var scenario content.Scenario
	fronts := (agents + frontAgents - 1) / frontAgents
	for index := range fronts {
		middle := (2*index - fronts + 1) * frontPitch / 2
		scenario.Armies = append(scenario.Armies, front(portion(agents, fronts, index), middle, gap)...)
	}
	for _, army := range scenario.Armies {
		scenario.Board.Radius = max(scenario.Board.Radius, furthestCorner(army)+lineMargin)
	}
	return scenario
}

// front lays out two blocks on either side of a row. They are a little shallower where no width makes 20 full ranks.
func front(agents, middle, gap int) []content.Army {
	blue, red := portion(agents, 2, 0), portion(agents, 2, 1)
	width := (blue + lineDepth - 1) / lineDepth
	depth := (blue + width - 1) / width
	return []content.Army{
		{Faction: "blue", Archetypes: skirmishers(), Count: blue, Width: width, At: onPage(-width/2, middle-gap/2-depth)},
		{Faction: "red", Archetypes: skirmishers(), Count: red, Width: width, At: onPage(-width/2, middle+gap/2)},
	}
}

// furthestCorner returns the radius of the smallest board that holds a block.
func furthestCorner(army content.Army) int {
	radius := 0
	for _, row := range []int{0, (army.Count - 1) / army.Width} {
		for _, column := range []int{0, army.Width - 1} {
			radius = max(radius, army.At.Add(hex.At(column-row/2, row)).Distance(hex.Hex{}))
		}
	}
	return radius
}
