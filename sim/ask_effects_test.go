package sim_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// slashYard has Ada, whose slash has some more fields, and Bo, who has 30 HP and a condition with some fields.
func slashYard(slash, condition string) string {
	return fmt.Sprintf(`
stock: false
rules: {ending: manual}
stats: {might: 7.5, debt: -900000000}
resources: {score: {max: 1000000000, start: 500}, ward: {max: 9, start: 0, absorbs: true}}
skills: {slash: {action: attack, range: 1, tags: [blade], %s}}
conditions: {odd: {%s}}
characters:
  - {name: Ada, faction: blue, at: [0, 0], control: player, skills: [slash]}
  - {name: Bo, faction: red, at: [1, 0], hp: 30, passives: [odd], resources: {ward: 2}, tags: [orc]}
`, slash, condition)
}

func wholeBounds(low, high components.Fixed) sim.Bounds {
	return sim.Bounds{Low: low * components.One, High: high * components.One}
}

func TestAPreviewBoundsWhatFollowsFromARoll(t *testing.T) {
	preview := func(slash, condition string) sim.Preview {
		return newArena(t, slashYard(slash, condition)).preview(cardOf(ada, "slash"))
	}
	blocked := preview(`damage: "roll(5, 15)"`, `damage_taken: "if(amount > 10, 0, amount)"`).Attacks[0]
	assert.True(t, blocked.Damage == 0 && blocked.MostDamage >= 10, "the highest roll does the least: %+v", blocked)

	gain := preview(`damage: "roll(5, 15)", effects: [{gain: {score: "roll(0, 4) - amount"}}]`, "").Effects[0]
	assert.Equal(t, wholeBounds(-15, -1), gain.Amount)

	const execute = `, effects: [{damage: 99, if: other.hp <= 10}]`
	assert.Empty(t, preview(`damage: "roll(5, 21)"`+execute, "").Effects, "the ward leaves Bo 11")
	assert.Equal(t, wholeBounds(0, 1), preview(`damage: "roll(5, 22)"`+execute, "").Effects[0].Chance)
	assert.Equal(t, wholeBounds(1, 1), preview(`damage: 22`+execute, "").Effects[0].Chance)
}

// unforeseen finds the values that a card changes before its effects read them, and that a preview reads as they are now.
var unforeseen = regexp.MustCompile(`balance|allies|enemies`)

func TestPreviewedEffectsComeTrueIfNobodyElseActs(t *testing.T) {
	seen := map[string]int{}
	inRandomArenas(t, 120, 12, func(a arena, rng *rand.Rand) {
		a.steps(rng.IntN(6))
		a = a.stilled()
		saved, skills := a.save(), a.Content().Scenario().Skills
		for _, id := range a.ids() {
			a.restore(saved)
			for _, play := range accepted(a.Playable(id)) {
				skill := skills[play.Skill]
				if len(skill.Effects) == 0 || unforeseen.MatchString(fmt.Sprint(skill.Effects)) || len(skill.Strikes) > 1 {
					continue
				}
				a.restore(saved)
				preview := a.preview(play)
				a.do(play)
				if a.Step(); preview.Card.Due < a.Tick() {
					a.checkEffectsCameTrue(preview, seen)
				}
			}
		}
	})
	verbs := []string{"damage", "heal", "certain"}
	if !testing.Short() { // A quarter of the battles are too few for these.
		verbs = append(verbs, "gain", "apply")
	}
	for _, verb := range verbs {
		assert.Positive(t, seen[verb], verb)
	}
}

// firstEffects returns the effects of a card in the first wave, as a preview would list them. It reports false
// if a reaction, a shield, a move or a push has changed what they read.
func (a arena) firstEffects(card sim.Card) (effects []sim.ExpectedEffect, undisturbed bool) {
	for event := range a.Events() {
		verb, amount := string(event.Type), event.Amount+components.Fixed(event.Damage+event.Healing+event.Stacks)*components.One
		switch {
		case event.Wave == 0 && slices.Contains([]string{"absorb", "move", "charge", "push"}, verb) && len(effects) == 0, verb == "waves_cut":
			return nil, false
		case event.Wave == 0 && event.Skill == card.Skill && verb != "card_played" && len(a.eventsBefore(event, sim.EventReaction)) > 0:
			return nil, false
		case event.Wave == 1 && event.Cause == "" && event.Skill == card.Skill && slices.Contains([]string{"damage", "healing", "gain", "apply"}, verb):
			effects = append(effects, sim.ExpectedEffect{
				Verb:    map[string]string{"healing": "heal", "damage": "damage", "gain": "gain", "apply": "apply"}[verb],
				Subject: event.Resource + event.Condition, Target: event.Target, Amount: sim.Bounds{Low: amount, High: amount},
			})
		}
	}
	return effects, len(effects) > 0
}

func (a arena) eventsBefore(last sim.Event, kind sim.EventType) []sim.Event {
	events := slices.Collect(a.Events())
	return slices.DeleteFunc(events[:slices.Index(events, last)], func(event sim.Event) bool { return event.Type != kind })
}

func (a arena) checkEffectsCameTrue(preview sim.Preview, seen map[string]int) {
	happened, undisturbed := a.firstEffects(preview.Card)
	if !undisturbed {
		return
	}
	fits := func(got, want sim.ExpectedEffect) bool {
		if got.Verb != want.Verb || got.Subject != want.Subject || got.Target != want.Target {
			return false
		}
		if got.Verb == "damage" && len(preview.Attacks) > 0 {
			return true // The blow may have given its victim a condition that is measured by HP or balance.
		}
		return got.Amount.High <= want.Amount.High && (got.Amount.Low >= want.Amount.Low || got.Verb == "heal") // A heal stops at max_hp.
	}
	for _, got := range happened {
		seen[got.Verb]++
		require.True(a.t, slices.ContainsFunc(preview.Effects, func(want sim.ExpectedEffect) bool { return fits(got, want) }),
			"%s: %+v isn't among %+v", preview.Card.Skill, got, preview.Effects)
	}
	missed := slices.ContainsFunc(a.eventsOf(sim.EventAttack), func(event sim.Event) bool { return event.Outcome != "hit" })
	for _, want := range preview.Effects {
		if want.Chance.Low == components.One && !missed && slices.Contains([]string{"damage", "heal", "gain", "apply"}, want.Verb) {
			seen["certain"]++
			require.True(a.t, slices.ContainsFunc(happened, func(got sim.ExpectedEffect) bool { return fits(got, want) }),
				"%s: %+v isn't among %+v", preview.Card.Skill, want, happened)
		}
	}
}
