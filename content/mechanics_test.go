package content_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

const mechanicsFile = "testdata/mechanics.yaml"

type values = map[string]components.Fixed

func TestEveryMechanicLoadsAndRoundTrips(t *testing.T) {
	set := parse(t, read(t, mechanicsFile))
	assert.Empty(t, set.Warnings())
	requireRoundTrips(t, set)

	scenario := set.Scenario()
	assert.Equal(t, content.Resource{Max: "500", Start: content.Ref[components.Fixed](0), Regen: "-shield / 2", Absorbs: true}, scenario.Resources["shield"])
	assert.Equal(t, []content.Effect{
		{Apply: "chilled", Ticks: "1 + spell_power", Stacks: "1", Chance: "0.5"},
		{Apply: "goaded", Permanent: true, If: "not other.tagged(boss)"},
		{Push: "-2"},
		{Heal: "5", To: "allies", Within: "2", Around: "other", Most: "3"},
		{RemoveTagged: "curse", To: "self"},
		{Gain: map[string]content.Formula{"shield": "20", "stamina": "-1"}, To: "self"},
	}, scenario.Skills["frost"].Effects)
	assert.Zero(t, scenario.Skills["stride"].Distance, "a formula takes the place of the default")

	ada, err := set.ResolveCharacter(scenario.Characters[0])
	require.NoError(t, err)
	assert.Equal(t, values{"attack": 20 * components.One, "armour": 0}, ada.Stats)
	assert.Equal(t, values{"mana": 10 * components.One, "shield": 30 * components.One}, ada.Resources)
	assert.Equal(t, []string{"hidden"}, ada.Passives)
	assert.Equal(t, 5, ada.Wounds)

	slot, err := set.ResolveSlot(content.Slot{Skill: "mend", Settings: content.Settings{If: "hp  >\n1"}})
	require.NoError(t, err)
	assert.Equal(t, []content.Formula{"hp > 1", "other.hp < other.max_hp", "-other.hp"}, []content.Formula{slot.If, slot.Where, slot.Prefer})
	_, err = set.ResolveSlot(content.Slot{Skill: "mend", Settings: content.Settings{If: "mama > 1"}})
	assert.EqualError(t, err, `if: unknown name "mama"; did you mean "mana"?`)
}

func TestAPlainNumberGoesToTheConstant(t *testing.T) {
	for _, typed := range []string{"55%", `"55 %"`, ".55", "5.5e-1", "+0.55"} {
		skill, _ := parse(t, "skills: {thrust: {hit: "+typed+"}}").Skill("thrust")
		assert.Equal(t, 55*components.Percent, *skill.Hit, typed)
		assert.Empty(t, skill.HitFormula, typed)
	}
	build := func(skill content.Skill) (content.Skill, error) {
		skill.Action, skill.Range = "attack", 1
		set, err := content.Build(content.Scenario{Skills: map[string]content.Skill{"a": skill}})
		built, _ := set.Skill("a")
		return built, err
	}
	skill, err := build(content.Skill{DamageFormula: "12"})
	require.NoError(t, err)
	assert.Equal(t, 12, skill.Damage)
	assert.Empty(t, skill.DamageFormula)

	both := content.Skill{Damage: 1, DamageFormula: "hp"}
	_, err = build(both)
	assert.EqualError(t, err, "skills.a.damage: has both Damage and DamageFormula; set one")
	_, err = json.Marshal(both)
	assert.ErrorContains(t, err, "has both")
}

func TestAFormulasFingerprintIsThatOfItsMeaning(t *testing.T) {
	fingerprint := func(formula string) uint64 {
		return parse(t, "stats: {attack: 1}\nskills:\n  thrust:\n    damage: "+formula).Fingerprint()
	}
	want := fingerprint("attack * 50%")
	for _, same := range []string{"ATTACK*.5", "'attack\u00a0* 0.50'", ">\n      attack\n      * 50 %\n"} {
		assert.Equal(t, want, fingerprint(same), same)
	}
	assert.NotEqual(t, want, fingerprint("attack * 51%"))
}

func TestOverridesReachFormulasAndStats(t *testing.T) {
	scenario := parse(t, read(t, mechanicsFile),
		"stats.attack=3", "stats={luck: 7}", "skills.thrust.damage=min(attack*2, luck)", "skills.cut.range=2", "skills.reckless-cut.strikes=null",
		"archetypes.knight.stats.crit=1", "archetypes.knight.stats={armour: 5}", "characters.Bo.resources.mana=9",
		"conditions.led.when={measure: hp, below: 0.5}", "conditions.brood.reactions.death.effects.count=4", "skills.frost.cost={shield: 1}",
	).Scenario()
	assert.Equal(t, 3*components.One, scenario.Stats["attack"])
	assert.Equal(t, content.Formula("min(attack*2, luck)"), scenario.Skills["thrust"].DamageFormula)
	assert.Zero(t, scenario.Skills["thrust"].Damage)
	assert.Equal(t, 2, scenario.Skills["reckless-cut"].Range, "a child follows its parent")
	assert.Nil(t, scenario.Skills["reckless-cut"].Strikes, "null removes what is inherited")
	assert.Equal(t, values{"attack": 20 * components.One, "armour": 5 * components.One, "crit": components.One}, scenario.Archetypes["queen"].Stats)
	assert.Equal(t, values{"mana": 9 * components.One}, scenario.Characters[1].Resources)
	assert.Empty(t, scenario.Conditions["led"].WhenFormula)
	assert.Equal(t, content.Formula("4"), scenario.Conditions["brood"].Reactions[0].Effects[0].Count)
	assert.Equal(t, values{"shield": components.One}, scenario.Skills["frost"].Cost)

	assert.EqualError(t, refusal(t, read(t, mechanicsFile), "stats.atack=3"), `stats.atack: unknown name "atack"; did you mean "attack"?`)
	assert.EqualError(t, refusal(t, read(t, mechanicsFile), "characters.Bo.stats.atack=3"), `characters.1.stats.atack: unknown stat "atack"; did you mean "attack"?`)
}

func TestALaterLayerChangesStatsOneByOne(t *testing.T) {
	set, err := content.Load(folder(
		"base.yaml", "stats: {a: 1, b: 2, c: 3, d: 4}\nresources: {r: {max: 5, regen: 1}}\narchetypes: {x: {stats: {a: 5, b: 6, c: 7}, passives: [stunned]}}",
		"top.yaml", "include: base.yaml\nstats: {a: 9, b: , d: null}\nresources: {r: {max: a}}\narchetypes: {x: {stats: {A: 8, c: null}, passives: []}}",
	), "top.yaml")
	require.NoError(t, err)
	scenario := set.Scenario()
	assert.Equal(t, values{"a": 9 * components.One, "b": 2 * components.One, "c": 3 * components.One}, scenario.Stats)
	assert.Equal(t, content.Resource{Max: "a", Regen: "1"}, scenario.Resources["r"])
	assert.Equal(t, content.Traits{Stats: values{"a": 8 * components.One, "b": 6 * components.One}}, scenario.Archetypes["x"])
}

func TestAnEntryIsLaidOverTheOneItExtends(t *testing.T) {
	scenario := parse(t, read(t, mechanicsFile)).Scenario()
	want := scenario.Skills["cut"]
	want.Damage, want.DamageFormula, want.HitFormula = 30, "", ""
	want.Effects = []content.Effect{{Damage: "amount / 4", To: "self"}}
	assert.Equal(t, want, scenario.Skills["reckless-cut"])
	assert.Equal(t, []string{"rage", "brood", "rage"}, scenario.Archetypes["queen"].Passives)

	scenario = parse(t, `
skills: {c: {extends: B, cooldown: 0}, b: {extends: heavy_punch, damage: 1}, slash: {extends: c}}
archetypes: {archer: {extends: brawler}}`).Scenario()
	want = scenario.Skills["heavy-punch"]
	want.Damage, want.Cooldown = 1, 0
	assert.Equal(t, want, scenario.Skills["c"])
	assert.Equal(t, want, scenario.Skills["slash"], "the stock's entry of the same id would hide the parent")
	assert.Equal(t, scenario.Archetypes["brawler"], scenario.Archetypes["archer"])
}

func TestGoValuesExtendAsFilesDo(t *testing.T) {
	scenario := content.Scenario{Skills: map[string]content.Skill{
		"slash": {Extends: "heal", Action: "heal", Settings: content.Settings{Criterion: "nearest"}},
		"kick":  {Extends: "light-punch", Cooldown: 4},
	}}
	want := parse(t, "skills: {slash: {extends: heal, criterion: nearest}, kick: {extends: light-punch, cooldown: 4}}").Scenario()
	built, err := content.Build(scenario)
	require.NoError(t, err)
	assert.Equal(t, want, built.Scenario())
	text, err := scenario.YAML()
	require.NoError(t, err)
	assert.Equal(t, want, parse(t, string(text)).Scenario())
}

func TestExtendsCannotMakeASmallFileHuge(t *testing.T) {
	const entries = 500
	var chain, wide strings.Builder
	for index := range entries {
		fmt.Fprintf(&chain, "  a%d: {extends: a%d, passives: [stunned]}\n", index, (index+1)%entries)
		fmt.Fprintf(&wide, "  a%d: {extends: big}\n", index)
	}
	problems := refusal(t, "archetypes:\n"+chain.String())
	require.Len(t, problems, 1)
	assert.Contains(t, problems[0].Cause, "makes a cycle")
	assert.Less(t, len(problems[0].Cause), 200)

	problems = refusal(t, "archetypes:\n  big: {data: "+strings.Repeat("x", 1<<18)+"}\n"+wide.String())
	require.Len(t, problems, 1)
	assert.Contains(t, problems[0].Cause, "once all that it extends is written out")
}

func TestAMistakeInAFormulaIsPlacedInAnyStyleOfText(t *testing.T) {
	for _, written := range []string{
		"hp + oops", "'hp +   oops'", `"hp + oops"`, `"h\x70\t+\u0020oops"`, "&name hp + oops", `!!str "hp + oops"`, "é + oops", "hp\n      + oops",
		"\"hp \\\n      + oops\"", "|\n      hp +\n\n        oops\n", ">- # a note\n      hp\n      + oops", "\n      \"hp +\n      oops\"",
	} {
		for _, text := range []string{"stats: {é: 1}\nskills:\n  thrust:\n    damage: " + written, "stats: {é: 1}\r\nskills:\r\n  thrust:\r\n    damage: " + written} {
			problem := refusal(t, text)[0]
			assert.True(t, strings.HasPrefix(string([]rune(problem.Source)[problem.Column-1:]), "oops"), "%q: %v", written, problem)
		}
	}
	problem := refusal(t, `{"name": "я", "skills": {"thrust": {"damage": "hp \/ 2 \u002b oops"}}}`)[0]
	assert.Equal(t, 63, problem.Column)
}
