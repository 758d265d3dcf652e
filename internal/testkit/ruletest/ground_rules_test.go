package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func (f fight) checkpoint() *sim.Checkpoint {
	var saved sim.Checkpoint
	require.NoError(f.t, f.Checkpoint(&saved))
	return &saved
}

func TestTerrainGrantsFollowTheHexAtOnce(t *testing.T) {
	f := begin(t, "terrain: {shrine: {grants: [blessed, blessed]}}", "conditions: {blessed: {adds: {max_hp: 10}}}", "board: {hexes: {shrine: [[1, 0]]}}",
		cast("Ada blue at: [0, 0]", "Bo red at: [4, 0]"))
	f.do(sim.Teleport{Character: f.id("Ada"), To: hex.At(1, 0)})
	assert.Equal(t, 120, f.who("Ada").MaxHP, "a stack for each mention")
	f.do(sim.SetTerrain{At: hex.At(1, 0), Terrain: "."})
	assert.Equal(t, 100, f.who("Ada").MaxHP)
}

func TestAFormulaAsksAboutTheGround(t *testing.T) {
	f := begin(t, "terrain: {hill: {}}", "board: {hexes: {hill: [[0, 0]]}}", `skills: {rock: {action: attack, range: 3, damage: "if(on(hill), 20, 10) + if(other.on(hill), 0, 1)"}}`,
		cast("Ada blue at: [0, 0], skills: [rock]", "Bo red at: [2, 0], skills: [rock]")).step(1)
	assert.Equal(t, []int{90, 79}, []int{f.hp("Ada"), f.hp("Bo")})
}

func TestASkillBreachesAWallAndSparesAnOccupiedHex(t *testing.T) {
	f := begin(t, "terrain: {rubble: {cost: 2}, ice: {cost: blocked}}", "board: {blocked: [[1, 0]]}",
		"skills: {ram: {action: cast, range: 1, leaves: rubble}, frost: {action: cast, range: 4, area: 1, leaves: ice}}",
		cast("Ada blue at: [0, 0], control: player, skills: [ram, frost]", "Bo red at: [4, 0]"))
	f.do(sim.PlayCard{Character: f.id("Ada"), Skill: "ram", At: &hex.Hex{Q: 1}})
	event := f.step(1).only(sim.EventTerrain)
	assert.Equal(t, sim.Event{Type: sim.EventTerrain, Source: f.id("Ada"), Skill: "ram", To: hex.At(1, 0), Terrain: "rubble"}, event)
	assert.Empty(t, f.events(sim.EventWhiff))
	assert.True(t, f.Free(hex.At(1, 0)))

	before := f.checkpoint()
	f.aim("Ada", "frost", "Bo")
	assert.Len(t, f.step(1).events(sim.EventTerrain), 6)
	f.refuses(sim.SetTerrain{At: f.at("Bo"), Terrain: "#"}, sim.HexNotFree)
	require.NoError(t, f.Rollback(before))
	assert.True(t, f.Free(hex.At(3, 0)))
}

func TestAWallStopsAShotWhoseTargetHasGoneBehindIt(t *testing.T) {
	for walls, hp := range map[string]int{"stop_walking": 90, "stop_all": 100} {
		f := begin(t, "rules: {walls: "+walls+"}", "board: {blocked: [[1, 0]]}",
			"skills: {bolt: {action: attack, tick_cost: 1, range: 4, damage: 10, homing: true, line_of_sight: true}}",
			cast("Ada blue at: [0, 0], skills: [bolt]", "Bo red at: [0, 2]")).step(1)
		f.do(sim.Teleport{Character: f.id("Bo"), To: hex.At(2, 0)})
		assert.Equal(t, hp, f.step(1).hp("Bo"), walls)
	}
}

func TestAUsableHealPicksAmongTheWoundedInRange(t *testing.T) {
	f := begin(t, "rules: {targeting: usable}", "board: {radius: 8}", cast("Ada blue at: [0, 0], skills: [heal]", "Whole blue at: [1, 0], hp: 10",
		"Hurt blue at: [2, 0], hp: 50, max_hp: 100", "Far blue at: [7, 0], hp: 5, max_hp: 100", "Bo red at: [-5, 0]"))
	assert.Equal(t, "Hurt", f.adasPick())
}

func TestAUsableThrustPicksAnOpponentInReach(t *testing.T) {
	f := begin(t, "rules: {targeting: usable}", cast("Ada blue at: [0, 0], skills: [thrust]", "Bo red at: [1, 0]", "Cy red at: [-1, 0]"),
		"engagements: [{between: [Ada, Bo], range: clinch}, {between: [Ada, Cy], range: sabre}]")
	assert.Equal(t, "Cy", f.adasPick())
}

func TestStepsStopAtTheEdgeOfAContestedReach(t *testing.T) {
	for footwork, ends := range map[string]string{"summed": "dagger", "contested": "sabre"} {
		f := begin(t, "rules: {footwork: "+footwork+"}", "skills: {rush: {extends: lunge, steps: -4}}",
			cast("Ada blue at: [0, 0], control: player, skills: [spear-thrust, advance]", "Bo red at: [1, 0], control: player, skills: [rush]"))
		f.play("Ada", "advance", "spear-thrust")
		f.play("Bo", "rush")
		assert.Equal(t, ends, f.step(1).adasRanges("Bo"), footwork)
	}
}

func TestACharacterFacesItsEnemyThenItsLastStepThenItsAttack(t *testing.T) {
	f := begin(t, "rules: {facing: true}", cast("Ada blue at: [0, 0], control: player, skills: [ranged-attack]", "Bo red at: [3, 0], facing: north_east"))
	assert.Equal(t, components.DirectionEast, f.FacingOf(f.id("Ada")))
	assert.Equal(t, components.DirectionNorthEast, f.FacingOf(f.id("Bo")))
	f.do(sim.PlayCard{Character: f.id("Ada"), Skill: "move", At: &hex.Hex{Q: -1}})
	assert.Equal(t, components.DirectionEast, f.step(1).FacingOf(f.id("Ada")), "the move is still winding up")
	assert.Equal(t, components.DirectionWest, f.step(1).FacingOf(f.id("Ada")))
	f.aim("Ada", "ranged-attack", "Bo")
	assert.Equal(t, components.DirectionEast, f.step(1).FacingOf(f.id("Ada")))
}
