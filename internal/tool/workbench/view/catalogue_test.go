package view

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

func TestASkillsFiguresAreThoseThatItsActionUses(t *testing.T) {
	var fields []string
	for _, figure := range figures(content.Skill{Action: components.ActionHeal}) {
		fields = append(fields, figure.Field)
	}
	assert.Equal(t, []string{"healing", "range", "tick_cost", "stamina", "cooldown", "area", "max_instances"}, fields)
}
