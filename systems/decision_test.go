package systems

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func TestDecisionFillsTheTimelinePaysAndLeavesAnAgenda(t *testing.T) {
	f := load(t, `
rules: {opening_range: spear}
characters:
  - {faction: a, at: [0, 0], skills: [advance, thrust, block]}
  - {faction: b, at: [1, 0], skills: [heavy-punch]}`)
	f.through("decision")
	assert.Equal(t, []string{"advance", "thrust", "block"}, f.skillsOf(0))
	assert.EqualValues(t, 35*components.Beat, f.world.Stamina[0].Current)
	agenda := f.chunks.list[0].agenda
	require.Len(t, agenda.due[vocabulary.AttackStage], 1, "the wind-up isn't due")
	assert.Equal(t, "thrust", f.world.Skill(f.world.Card(agenda.due[vocabulary.AttackStage][0])).ID)
	assert.Equal(t, []int32{0}, agenda.steppers)
}

func TestDecisionCancelsAWindUpThatIsPrevented(t *testing.T) {
	f := load(t, `
conditions: {disarmed: {prevents: attack}}
characters: [{faction: a, at: [0, 0], skills: [heavy-punch]}, {faction: b, at: [1, 0], control: player}]`)
	f.through("upkeep")
	disarmed, _ := f.world.Book.Condition("disarmed")
	store(f.world, 0, rules.Lasting{Condition: disarmed, Ticks: 1, Stacks: 1}, ecs.None)
	assert.Equal(t, []ecs.Kind{ecs.CardCancelled}, f.through("decision"))
	assert.Empty(t, f.skillsOf(0))
}
