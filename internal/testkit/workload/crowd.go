package workload

import (
	"fmt"
	"math/rand/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// The crowd is the population that slots are tried on. Each army is a disc, and the two discs overlap,
// so some agents are engaged and others are far from any enemy. Everyone differs in HP, stamina,
// conditions and tags. One in five keeps a card winding up, and the rest try the slots in every tick.
const (
	crowdDensity = 0.3 // of each army in its disc
	crowdKinds   = 200
	crowdHP      = 1_000 // a blow takes 1, so nobody dies
	crowdStamina = 10 * components.One
	casterEvery  = 5
	// The first tick has no wind-ups to see, and no ranges but the opening one.
	crowdLeadIn = 1
	crowdTicks  = 2
)

// The names that slots and tests use in the crowd.
const (
	strike  = "strike"  // a timed attack with a range
	step    = "step"    // a timed move, on another channel, so that a list tries both
	shuffle = "shuffle" // a manoeuvre that changes nothing
	marked  = "marked"  // a condition of one in three
	veteran = "veteran" // a tag of one in three
)

// crowd lays out the population with so many archetypes, whose lists come from slots.
func crowd(agents, kinds int, slots func(kind int) []content.Slot) content.Scenario {
	scatter := radiusFor(agents/2, crowdDensity)
	scenario := content.Scenario{
		Stock:      content.Ref(false), // the stock's innate move would keep everyone winding up
		Board:      content.Board{Radius: scatter + scatter/2 + 4},
		Skills:     crowdSkills(),
		Conditions: map[string]content.Condition{marked: {}},
		Archetypes: map[string]content.Traits{},
	}
	chance := rand.New(rand.NewPCG(1, 1))
	names := make([]string, min(kinds, agents/2))
	for kind := range names {
		traits := variedTraits(chance)
		if kind%casterEvery == 0 {
			traits.Skills = casterSlots(kind / casterEvery)
		} else {
			traits.Skills = append(footwork(chance), slots(kind-kind/casterEvery-1)...)
		}
		names[kind] = fmt.Sprintf("kind-%d", kind)
		scenario.Archetypes[names[kind]] = traits
	}
	scenario.Armies = []content.Army{
		{Faction: "blue", Archetypes: names, Count: portion(agents, 2, 0), Scatter: &scatter, At: hex.At(-scatter/2, 0)},
		{Faction: "red", Archetypes: names, Count: portion(agents, 2, 1), Scatter: &scatter, At: hex.At(scatter/2, 0)},
	}
	return scenario
}

func crowdSkills() map[string]content.Skill {
	timed := func(channel components.Channel, skill content.Skill) content.Skill {
		skill.Time, skill.Channels = 2*components.Beat, []components.Channel{channel}
		return skill
	}
	return map[string]content.Skill{
		strike:   timed(components.ChannelWeapon, content.Skill{Action: components.ActionAttack, Range: 4, Damage: 1}),
		step:     timed(components.ChannelFootwork, content.Skill{Action: components.ActionMove}),
		shuffle:  timed(components.ChannelOffHand, content.Skill{Action: components.ActionManoeuvre}),
		"press":  timed(components.ChannelConcentration, content.Skill{Action: components.ActionManoeuvre, Steps: -1}),
		"yield":  timed(components.ChannelConcentration, content.Skill{Action: components.ActionManoeuvre, Steps: 1}),
		"bolt":   {Action: components.ActionAttack, TickCost: 2, Range: 4, Damage: 1},
		"mend":   {Action: components.ActionHeal, TickCost: 2, Range: 4, Healing: 1},
		"trudge": {Action: components.ActionMove, TickCost: 1},
	}
}

func variedTraits(chance *rand.Rand) content.Traits {
	traits := content.Traits{
		HP:           crowdHP/10 + chance.IntN(crowdHP*8/10),
		MaxHP:        crowdHP,
		Stamina:      content.Ref(components.Fixed(chance.Int64N(int64(crowdStamina)))),
		MaxStamina:   content.Ref(crowdStamina),
		StaminaRegen: content.Ref(components.Percent),
	}
	if chance.IntN(3) == 0 {
		traits.Tags = []string{veteran}
	}
	if chance.IntN(3) == 0 {
		traits.Conditions = []content.StoredCondition{{Condition: marked, Permanent: true}}
	}
	return traits
}

// casterSlots returns a list that winds up a card aimed at an enemy, at an ally or at a free hex.
func casterSlots(index int) []content.Slot {
	return []content.Slot{{Skill: "bolt"}, {Skill: "mend"}, {Skill: "trudge"}}[index%3:]
}

// footwork gives one in four a manoeuvre, so that engagements leave their opening range.
func footwork(chance *rand.Rand) []content.Slot {
	switch chance.IntN(8) {
	case 0:
		return []content.Slot{{Skill: "press"}}
	case 1:
		return []content.Slot{{Skill: "yield"}}
	default:
		return nil
	}
}

// strikeAndStep returns an attack and a move with the same settings.
func strikeAndStep(settings content.Settings) []content.Slot {
	return []content.Slot{{Skill: strike, Settings: settings}, {Skill: step, Settings: settings}}
}
