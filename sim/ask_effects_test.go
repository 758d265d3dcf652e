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
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/reference"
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
	for _, verb := range []string{"damage", "heal", "gain", "apply", "certain"} {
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
		return got.Verb == want.Verb && got.Subject == want.Subject && got.Target == want.Target &&
			got.Amount.High <= want.Amount.High && (got.Amount.Low >= want.Amount.Low || got.Verb == "heal") // A heal stops at max_hp.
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

// checkFormula plays a formula that loads, as a gain and as a damage_taken. It must give what the reference's
// plain evaluator does, and stay within its preview.
func checkFormula(t *testing.T, formula string, seed uint64) (loads bool) {
	set, err := content.Parse("formula.yaml", []byte(slashYard(fmt.Sprintf(`damage: "roll(1, 20)", effects: [{gain: {score: %q}}]`, formula), "")))
	if err != nil {
		return false
	}
	sets := []*content.Set{set}
	if set, err = content.Parse("formula.yaml", []byte(slashYard(`damage: "roll(1, 20)"`, fmt.Sprintf(`damage_taken: %q`, formula)))); err == nil {
		sets = append(sets, set)
	}
	for _, set := range sets {
		a, plain := arenaOf(t, set, sim.WithSeed(seed)), reference.New(set, seed)
		preview := a.preview(cardOf(ada, "slash"))
		a.do(cardOf(ada, "slash"))
		_, refused := plain.Do(cardOf(ada, "slash"))
		require.Empty(t, refused)
		a.Step()
		plain.Step()
		require.Equal(t, plain.Events(), slices.Collect(a.Events()), formula)
		blow, damage := preview.Attacks[0], a.eventsOf(sim.EventAttack)[0].Damage
		require.True(t, blow.Damage <= damage && damage <= max(blow.Damage, blow.MostDamage), "%s gave %d, outside %+v", formula, damage, blow)
		for _, gain := range a.eventsOf(sim.EventGain) {
			bounds := preview.Effects[0].Amount
			require.True(t, bounds.Low <= gain.Amount && gain.Amount <= bounds.High || unforeseenInYard.MatchString(formula),
				"%s gave %v, outside %v", formula, gain.Amount, bounds)
		}
	}
	return true
}

var unforeseenInYard = regexp.MustCompile(`(?i)ward|allies|enemies`)

func FuzzEvaluate(f *testing.F) {
	f.Add("if(other.tagged(orc) and not has(odd), clamp(roll(-3, might) * debt, -1, 50%), floor(amount / 0.0003))", uint64(1))
	f.Add("min(other.hp, abs(roll(debt, 1000000000))) / (roll(-1, 1) - enemies(all, orc)) + stacks(odd)", uint64(2))
	f.Fuzz(func(t *testing.T, formula string, seed uint64) { checkFormula(t, formula, seed) })
}

func randomFormula(rng *rand.Rand, depth int) string {
	forms := []string{"amount", "other.hp", "might", "debt", "score", "distance", "0", "1", "-1", "0.0001", "0.5", "3", "1000000000", "roll(-3, 3)"}
	if depth > 0 {
		forms = []string{
			"(# + #)", "(# - #)", "(# * #)", "(# / #)", "(-#)", "min(#, #)", "max(#, #, #)", "clamp(#, #, #)", "abs(#)", "floor(#)", "roll(#, #)",
			"if(# < # or not # == #, #, #)", "if(# >= # and # != #, #, #)", "#",
		}
	}
	return regexp.MustCompile("#").ReplaceAllStringFunc(forms[rng.IntN(len(forms))], func(string) string { return randomFormula(rng, rng.IntN(depth)) })
}

func TestRandomFormulasAgreeWithTheReferenceAndStayWithinTheirPreviews(t *testing.T) {
	rng, loaded := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range *storageFights * 60 {
		if checkFormula(t, randomFormula(rng, 4), seed) {
			loaded++
		}
	}
	assert.Greater(t, loaded, 400)
}
