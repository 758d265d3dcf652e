package ruletest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestAStockArrowHitsOneWhoWalksStraightAtTheArcher(t *testing.T) {
	for format, want := range map[int]sim.EventType{1: sim.EventWhiff, 2: sim.EventAttack} {
		for _, at := range (hex.Hex{}).Ring(4) {
			f := begin(t, fmt.Sprint("format: ", format), cast(
				"Archer blue at: [0, 0], skills: [ranged-attack]", fmt.Sprintf("Runner red at: %v, skills: [move]", at))).step(2)
			assert.Equal(t, 3, f.at("Runner").Distance(hex.Hex{}))
			assert.Equal(t, f.id("Runner"), f.only(want).Target, "format %d, from %v", format, at)
			assert.Equal(t, format == 2, f.hp("Runner") < 100)
		}
	}
}

func TestAStockArcherWithNoLineOfSightMovesToGetOne(t *testing.T) {
	const walls = "board: {radius: 6, blocked: [[1, -1], [1, 0], [0, 1], [-1, 0], [0, -2], [-2, 2]]}"
	hidden := 0
	for _, at := range append((hex.Hex{}).Ring(3), (hex.Hex{}).Ring(4)...) {
		f := begin(t, "format: 2", walls, cast(fmt.Sprintf("Archer blue at: %v, archetype: archer, control: auto", at), "Post red at: [0, 0]"))
		if f.verdict("Archer", 1).Reason != sim.NoSight {
			continue
		}
		hidden++
		for f.hp("Post") == 100 && f.Tick() < 30 {
			f.Step()
		}
		assert.Less(t, f.hp("Post"), 100, "from %v", at)
		assert.NotEqual(t, at, f.at("Archer"))
	}
	assert.Greater(t, hidden, 15)
}

func TestTheDuelsConditionsLeaveABowsChanceAlone(t *testing.T) {
	// Bo is flanked, unbalanced, stationary, pressured and weapon-bound, and Ada is unbalanced.
	chance := func(format int, archer string) components.Fixed {
		f := begin(t, fmt.Sprint("format: ", format),
			"skills: {ranged-attack: {hit: 0.5, tick_cost: 0}}",
			"engagements: [{between: [Ada, Bo], pressure: 1, control: 1}]",
			cast("Ada blue at: [0, 0], balance: 0, control: player, skills: [ranged-attack]", "Bo red at: [1, 0], balance: 0, skills: [{skill: block, start: 0.7}]",
				"Cy blue at: [2, 0]", "Di blue at: [1, 1]", "Far blue at: [-2, 0], balance: 0, control: player, skills: [ranged-attack]"))
		for _, condition := range []string{"flanked", "unbalanced", "stationary", "pressured", "weapon_bound"} {
			require.True(t, f.has("Bo", condition), condition)
		}
		f.play(archer, "ranged-attack")
		return f.step(1).only(sim.EventAttack).Chance
	}
	const blocked = components.One / 5 // the bow's 0.5, less the block's 0.3
	for _, archer := range []string{"Ada", "Far"} {
		assert.Equal(t, blocked, chance(2, archer), archer)
		assert.Greater(t, chance(1, archer), blocked, archer)
	}
}
