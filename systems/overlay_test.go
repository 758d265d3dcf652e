package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
)

func TestOverlayGathersOnlyTheCardsThatShareABeat(t *testing.T) {
	f := load(t, `
rules: {opening_range: longsword}
characters:
  - {faction: a, at: [0, 0], skills: [advance, thrust, sidestep]}
  - {faction: b, at: [1, 0], skills: [block, {skill: parry, start: 0.3}]}`)
	f.through("overlay")
	require.Len(t, f.chunks.list[0].blows.list, 1)
	blow := f.chunks.list[0].blows.list[0]
	assert.EqualValues(t, 110*components.Percent, blow.multiplier)
	assert.Zero(t, blow.toHit, "the sidestep comes after the thrust")
	assert.Equal(t, "block", f.world.Book.Skills[blow.guard].ID)
}
