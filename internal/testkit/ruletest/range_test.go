package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestRangeIsClampedOnceAtBothEnds(t *testing.T) {
	for _, c := range []struct{ from, ada, bo, want string }{
		{"dagger", "lunge", "advance", "clinch"},
		{"medium", "disengage", "retreat", "far"},
		{"clinch", "lunge", "retreat", "clinch"},
		{"far", "disengage", "advance", "far"},
	} {
		f := begin(t, "rules: {opening_range: "+c.from+"}",
			cast("Ada blue at: [0, 0], skills: ["+c.ada+"]", "Bo red at: [1, 0], skills: ["+c.bo+"]"))
		assert.Equal(t, c.want, f.step(1).adasRanges("Bo"), "%v", c)
	}
}

// surrounded engages Ada with X at near, Y at far and Z at dagger.
func surrounded(t *testing.T) fight {
	t.Helper()
	return begin(t, `skills:
  edge: {action: manoeuvre, time: 0.2, channels: [footwork], steps: -2, propagate: false}
  poke: {action: attack, time: 0.1, channels: [weapon], reach: [clinch, far], damage: 1, max_instances: 2}
  shove: {action: attack, time: 0.1, channels: [off_hand], reach: [clinch, far], damage: 1}`,
		cast("Ada blue at: [0, 0], control: player, skills: [lunge, disengage, edge, poke, poke, shove]",
			"X red at: [1, 0]", "Y red at: [0, 1]", "Z red at: [-1, 0]"),
		"engagements: [{between: [Ada, X], range: near}, {between: [Ada, Y], range: far}, {between: [Ada, Z], range: dagger}]")
}

func TestFootworkPropagatesAsInTheWorkedExample(t *testing.T) {
	for skill, want := range map[string]string{
		"lunge":     "longsword medium dagger",
		"disengage": "far far mace",
		"advance":   "spear far dagger",
		"edge":      "longsword far dagger",
	} {
		f := surrounded(t)
		f.aim("Ada", skill, "X")
		assert.Equal(t, want, f.step(1).adasRanges("X", "Y", "Z"), skill)
	}
}

func TestTheFocalEngagementIsTheOneWithTheLockedTarget(t *testing.T) {
	f := surrounded(t)
	f.aim("Ada", "poke", "Z")
	f.aim("Ada", "advance", "Y")
	assert.Equal(t, "near medium dagger", f.step(1).adasRanges("X", "Y", "Z"))
}

func TestElseItIsTheOneWithTheTargetOfTheFirstWeaponCard(t *testing.T) {
	f := surrounded(t)
	f.play("Ada", "advance")
	f.aim("Ada", "shove", "X")
	f.aim("Ada", "poke", "Z")
	f.aim("Ada", "poke", "Y")
	assert.Equal(t, "near far clinch", f.step(1).adasRanges("X", "Y", "Z"))
}

func TestElseItIsTheOldestAndThenTheOneWithTheLowestID(t *testing.T) {
	f := surrounded(t)
	f.play("Ada", "advance")
	assert.Equal(t, "spear far dagger", f.step(1).adasRanges("X", "Y", "Z"))

	f.do(sim.Teleport{Character: f.id("X"), To: hex.At(4, 0)})
	f.do(sim.Teleport{Character: f.id("X"), To: hex.At(1, 0)})
	f.play("Ada", "advance")
	assert.Equal(t, "near medium dagger", f.step(1).adasRanges("X", "Y", "Z"))
}

func TestAFocalManoeuvreWithStepsNeedsAnEngagement(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [advance, sidestep]", "Bo red at: [3, 0]"))
	assert.Equal(t, sim.NoTarget, f.verdict("Ada", 0).Reason)
	assert.Equal(t, sim.Selected, f.verdict("Ada", 1).Status)
}

func TestForAReachAttackNearestAndFurthestCompareEngagementRanges(t *testing.T) {
	for criterion, want := range map[string]string{"nearest": "Z", "furthest": "Y"} {
		f := begin(t, "skills: {poke: {action: attack, time: 0.1, channels: [weapon], reach: [clinch, far], damage: 1}}",
			cast("Ada blue at: [0, 0], skills: [{skill: poke, criterion: "+criterion+"}]",
				"X red at: [0, -1]", "Y red at: [0, 1]", "Z red at: [-1, 0]", "W red at: [4, 0]"),
			"engagements: [{between: [Ada, Y], range: far}, {between: [Ada, Z], range: dagger}]")
		assert.Equal(t, want, f.adasPick(), criterion)
	}
}
