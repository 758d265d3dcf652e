package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestAHomingAttackFollowsItsTargetToAnyDistance(t *testing.T) {
	f := begin(t, "skills: {ranged-attack: {homing: true}}", cast("Ada blue at: [-4, 0], skills: [ranged-attack]", "Bo red at: [-2, 0]")).step(1)
	f.do(sim.Teleport{Character: f.id("Bo"), To: hex.At(5, 0)})
	assert.Equal(t, 85, f.step(1).hp("Bo"))
}

func TestFriendlyFireDecidesWhomAnAreaReaches(t *testing.T) {
	for definition, want := range map[string][]int{
		"action: attack, damage: 10":                      {50, 50, 40, 50},
		"action: attack, damage: 10, friendly_fire: true": {50, 40, 40, 50},
		"action: heal, healing: 10":                       {60, 60, 50, 50},
		"action: heal, healing: 10, friendly_fire: true":  {60, 60, 60, 50},
	} {
		const half = "hp: 50, max_hp: 100, "
		f := begin(t, "skills: {burst: {tick_cost: 0, range: 1, area: 1, target: enemy, "+definition+"}}", cast(
			"Ada blue "+half+"at: [0, 0], skills: [burst]", "Al blue "+half+"at: [2, 0]", "Bo red "+half+"at: [1, 0]", "Cy red "+half+"at: [3, 0]",
		)).step(1)
		assert.Equal(t, want, []int{f.hp("Ada"), f.hp("Al"), f.hp("Bo"), f.hp("Cy")}, definition)
	}
}

func TestAPushFollowsTheLineFromTheAttackerAndTiesGoByBoardOrder(t *testing.T) {
	for at, want := range map[string]hex.Hex{"[2, 0]": hex.At(4, 0), "[-1, 3]": hex.At(-1, 5), "[1, 1]": hex.At(3, 1), "[4, 0]": hex.At(5, 0)} {
		f := begin(t, "skills: {gust: {action: attack, tick_cost: 0, range: 5, damage: 1, push: 2}}",
			cast("Ada blue at: [0, 0], skills: [gust]", "Bo red at: "+at))
		assert.Equal(t, want, f.step(1).at("Bo"), at)
	}
}

func TestAnAreaPushesOutwardsFromItsCentre(t *testing.T) {
	f := begin(t, "skills: {blast: {action: attack, tick_cost: 0, range: 5, damage: 1, area: 1, push: 1, criterion: lowest_hp}}",
		cast("Ada blue at: [-4, 0], skills: [blast]", "Bo red at: [0, 0], hp: 9", "Cy red at: [-1, 0]")).step(1)
	assert.Equal(t, []hex.Hex{hex.At(1, 0), hex.At(-2, 0)}, []hex.Hex{f.at("Bo"), f.at("Cy")})
}

func TestAPushedCharacterLosesAMoveThatIsWindingUp(t *testing.T) {
	f := begin(t, "skills: {light-punch: {push: 1, cooldown: 9}}",
		cast("Ada blue at: [0, 0], skills: [light-punch, "+still+"]", "Bo red at: [1, 0], skills: [{skill: move, target: hex, at: [1, 4]}]")).step(1)
	assert.Len(t, f.events(sim.EventEngagementClosed), 1)
	assert.Equal(t, hex.At(2, 0), f.step(1).at("Bo"))
}
