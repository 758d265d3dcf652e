package wording

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

const (
	ada components.CharacterID = iota + 1
	bo
)

var speaker = Speaker{
	Name: func(id components.CharacterID) string { return []string{"NOBODY", "Ada", "Bo"}[id] },
	Scenario: content.Scenario{
		Rules:      content.Rules{Walls: components.WallsStopAll},
		Conditions: map[string]content.Condition{"rage": {MaxStacks: 3}},
		Skills: map[string]content.Skill{
			"bow":  {Name: "longbow", Action: components.ActionAttack, Homing: true, LineOfSight: true},
			"rock": {Action: components.ActionAttack},
		},
	},
	Odds: true,
}

func TestEveryEventAndOccasionHasWords(t *testing.T) {
	for _, kind := range sim.EventTypes() {
		assert.NotEmpty(t, speaker.Say(0, sim.Event{Type: kind, Source: ada, Target: bo}), kind)
	}
	for _, occurrence := range vocabulary.Occurrences() {
		assert.NotEmpty(t, occasions[occurrence], occurrence)
	}
}

func TestSentences(t *testing.T) {
	for want, event := range map[string]sim.Event{
		"Bo's thorns deal 6 to Ada":                          {Type: sim.EventDamage, Source: bo, Target: ada, Cause: "thorns", Damage: 6},
		"Bo's fire shield deals 6 to Ada":                    {Type: sim.EventDamage, Source: bo, Target: ada, Cause: "fire_shield", Damage: 6},
		"Ada takes 6 from trap":                              {Type: sim.EventDamage, Target: ada, Skill: "trap", Damage: 6},
		"Ada takes 6 from Bo":                                {Type: sim.EventDamage, Source: bo, Target: ada, Damage: 6},
		"Ada takes 6":                                        {Type: sim.EventDamage, Target: ada, Damage: 6},
		"Bo recovers 5 from lifesteal":                       {Type: sim.EventHealing, Source: bo, Target: bo, Cause: "lifesteal", Healing: 5},
		"Ada loses 2 focus (Bo's feint)":                     {Type: sim.EventGain, Source: bo, Target: ada, Skill: "feint", Resource: "focus", Amount: -2 * components.One},
		"Bo gets 1 stack of rage for the next 2 ticks (axe)": {Type: sim.EventApply, Source: bo, Target: bo, Skill: "axe", Condition: "rage", Stacks: 1, Ticks: 2},
		"Ada is cursed for good (Bo's hex)":                  {Type: sim.EventApply, Source: bo, Target: ada, Skill: "hex", Condition: "cursed", Stacks: 1},
		"Bo uses up second life":                             {Type: sim.EventRemove, Source: bo, Target: bo, Cause: "second-life", Condition: "second-life", Stacks: 1},
		"Bo's thorns react on being hit by Ada":              {Type: sim.EventReaction, Source: bo, Target: ada, Cause: "thorns", Reaction: components.OccurrenceStruck},
		"Bo's thorns react on being hit":                     {Type: sim.EventReaction, Source: bo, Cause: "thorns", Reaction: components.OccurrenceStruck},
		"Bo hits Ada with rock (riposte) for 7, at 50%":      {Type: sim.EventAttack, Source: bo, Target: ada, Skill: "rock", Cause: "riposte", Outcome: "hit", Damage: 7, Chance: components.One / 2},
		"The rock misses Ada":                                {Type: sim.EventAttack, Target: ada, Skill: "rock", Outcome: "missed", Chance: components.One},
		"Bo loses sight of Ada, and wastes longbow":          {Type: sim.EventWhiff, Source: bo, Target: ada, Skill: "bow"},
		"Bo's rock lands where Ada was":                      {Type: sim.EventWhiff, Source: bo, Target: ada, Skill: "rock"},
		"Ada appears at [1, 0] (Bo's brood)":                 {Type: sim.EventSpawn, Source: ada, Target: bo, Cause: "brood", To: hex.At(1, 0)},
		"Ada falls to Bo":                                    {Type: sim.EventDeath, Source: ada, Killer: bo},
		"Ada plays longbow at Bo, due in tick 4":             {Type: sim.EventCardPlayed, Source: ada, Target: bo, Skill: "bow", Due: 4},
	} {
		assert.Equal(t, want, speaker.Say(3, event))
	}
}
