package sweep_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/sim"
)

const armoury = `
max_ticks: 12
resources: {ward: {max: 15, start: 0, absorbs: true}}
conditions:
  venom: {hp_per_tick: -10}
  regrowth: {hp_per_tick: 4}
  thorns: {reactions: [{event: struck, effects: [{damage: 3}]}]}
  bomb: {reactions: [{event: expired, effects: [{damage: 30, to: self}]}]}
  riposte: {reactions: [{event: attacked, effects: [{use: sting}]}]}
  undying: {reactions: [{event: dying, cooldown: 100, effects: [{heal: 30, to: self}]}]}
  stout: {adds: {max_hp: 20}}
  inert: {to_hit: 0.1}
skills:
  smash: {action: attack, tick_cost: 0, range: 3, damage: 400, cooldown: 20}
  tap: {action: attack, tick_cost: 0, range: 3, damage: 20, cooldown: 20}
  sting: {action: attack, tick_cost: 0, range: 3, damage: 0, cooldown: 20, applies: {condition: venom, ticks: 10}}
  blast: {action: attack, tick_cost: 0, range: 3, damage: 20, area: 1, friendly_fire: true, cooldown: 20}
  curse: {action: cast, tick_cost: 0, range: 3, cooldown: 20, effects: [{apply: bomb, ticks: 2}]}
  combo: {action: cast, tick_cost: 0, range: 3, cooldown: 20, effects: [{use: tap}, {damage: 5}]}
  call: {action: cast, tick_cost: 0, range: 1, target: self, cooldown: 20, effects: [{spawn: imp}]}
  mend: {action: heal, tick_cost: 0, range: 1, target: self, healing: 25, cooldown: 20}
  brace: {action: guard, time: 0.3, channels: [off_hand], defense: 0.1, outcome: blocked, cooldown: 20, applies: {condition: regrowth, ticks: 2}}
archetypes:
  imp: {skills: [tap]}
characters:
`

func TestEachSlotAndPassiveIsCreditedWithWhatItReallyDid(t *testing.T) {
	const (
		ada = "\n- {name: A, faction: blue, at: [0, 0], "
		bo  = "}\n- {name: B, faction: red, at: [2, 0], control: player, "
	)
	type credits = map[string]sweep.Outcomes
	for name, test := range map[string]struct {
		characters string
		want       credits
	}{
		"overkill":       {ada + "skills: [smash]" + bo + "hp: 10}", credits{"smash": {EffectiveDamage: 10}}},
		"poison":         {ada + "skills: [sting]" + bo + "hp: 45}", credits{"sting": {EffectiveDamage: 45}}},
		"a shield":       {ada + "skills: [tap]" + bo + "resources: {ward: 15}}", credits{"tap": {EffectiveDamage: 5}}},
		"a bomb":         {ada + "skills: [curse]" + bo + "hp: 100}", credits{"curse": {EffectiveDamage: 30}}},
		"a use":          {ada + "skills: [combo]" + bo + "hp: 100}", credits{"combo": {EffectiveDamage: 25}}},
		"a summons":      {ada + "skills: [call]" + bo + "hp: 100}", credits{"call": {EffectiveDamage: 20}}},
		"overhealing":    {ada + "wounds: 10, skills: [mend]" + bo + "hp: 100}", credits{"mend": {Healing: 10}}},
		"a guard's gift": {ada + "wounds: 6, skills: [brace]" + bo + "hp: 100}", credits{"brace": {Healing: 6}}},
		"more max_hp":    {ada + "skills: [smash]" + bo + "hp: 10, passives: [stout]}", credits{"smash": {EffectiveDamage: 30}}},
		"thorns":         {ada + "skills: [tap]" + bo + "passives: [thorns]}", credits{"tap": {EffectiveDamage: 20}, "thorns": {EffectiveDamage: 3}}},
		"regrowth":       {ada + "skills: [tap]" + bo + "passives: [regrowth]}", credits{"tap": {EffectiveDamage: 20}, "regrowth": {Healing: 20}}},
		"a riposte":      {ada + "skills: [tap]" + bo + "passives: [riposte]}", credits{"tap": {EffectiveDamage: 20}, "riposte": {EffectiveDamage: 100}}},
		"a rescue":       {ada + "skills: [smash]" + bo + "hp: 50, passives: [undying]}", credits{"smash": {EffectiveDamage: 50}, "undying": {Healing: 30}}},
		"friendly fire": {
			ada + "skills: [blast]}\n- {name: C, faction: blue, at: [1, 0], hp: 8, control: player" + bo + "hp: 100}",
			credits{"blast": {EffectiveDamage: 20, FriendlyFire: 8}},
		},
		"a shared kill": {
			ada + "skills: [smash]}\n- {name: C, faction: blue, at: [1, 0], skills: [tap]" + bo + "hp: 42}",
			credits{"smash": {EffectiveDamage: 40}, "tap": {EffectiveDamage: 2}},
		},
		"a late army after a summons": {
			ada + "skills: [call]" + bo + "hp: 100}\narmies: [{faction: blue, count: 1, width: 1, at: [2, 1], arrives: 4, skills: [smash]}]",
			credits{"call": {EffectiveDamage: 20}, "smash": {EffectiveDamage: 80}},
		},
	} {
		point, got := play(t, parsing(armoury+test.characters), planOf(t, 4)).Summary().Points[0], credits{}
		for _, slot := range point.Slots {
			if *slot.Outcomes != (sweep.Outcomes{}) {
				got[slot.Skill] = *slot.Outcomes
			}
		}
		for _, passive := range point.Passives {
			if passive.Outcomes != (sweep.Outcomes{}) {
				got[passive.Name] = passive.Outcomes
			}
		}
		assert.Equal(t, test.want, got, name)
	}
}

func TestEveryPassiveHasARow(t *testing.T) {
	text := armoury + "- {name: A, faction: blue, at: [0, 0], skills: [tap], passives: [inert]}\n- {name: B, faction: red, at: [1, 0], passives: [thorns]}"
	passives := play(t, parsing(text), planOf(t, 2)).Summary().Points[0].Passives
	require.Len(t, passives, 2)
	assert.Equal(t, []any{"inert", 0.0, "thorns", 1.0}, []any{passives[0].Name, passives[0].Fired, passives[1].Name, passives[1].Fired})
}

func TestASlotThatFiresAndNeverLandsIsFlagged(t *testing.T) {
	const duel = "characters: [{faction: blue, at: [0, 0], archetype: swordsman}, {faction: red, at: [1, 0], archetype: spearman}]"
	var flagged []string
	for _, slot := range play(t, parsing(duel), planOf(t, 100)).Summary().Points[0].Slots {
		if slot.NeverLanded {
			flagged = append(flagged, slot.Skill)
			assert.Equal(t, slot.Fired, slot.Whiffs)
		} else if slot.Skill == "thrust" {
			assert.InDelta(t, slot.Fired, slot.Hits+slot.Misses+slot.Whiffs, 1e-6)
		}
	}
	assert.Equal(t, []string{"stab"}, flagged)
}

// Without summons, late armies or a changing max_hp, the HP that the board has lost are the damage less the healing.
func TestCreditsAddUpToTheHPThatWereLost(t *testing.T) {
	for seed, tried := uint64(0), 0; tried < 20; seed++ {
		require.Less(t, seed, uint64(500), "too few random battles are of that kind")
		scenario := shortRandomBattle(seed, 2+int(seed%12))
		set := loaded(t, building(scenario))
		lost, steady := hpLost(t, set)
		if !steady {
			continue
		}
		tried++
		point, credited := play(t, building(scenario), planOf(t, 1)).Points[0], int64(0)
		for _, slot := range point.Slots {
			credited += slot.Taken + slot.FriendlyFire - slot.Healing
		}
		for _, passive := range point.Passives {
			credited += passive.Taken + passive.FriendlyFire - passive.Healing
		}
		assert.Equal(t, lost, credited, "scenario "+strconv.FormatUint(seed, 10))
	}
}

func hpLost(t *testing.T, set *content.Set) (lost int64, steady bool) {
	t.Helper()
	battle, err := sim.New(set, sim.WithEvents(sim.EventSpawn, sim.EventLeave))
	require.NoError(t, err)
	for _, condition := range set.Scenario().Conditions {
		if _, multiplies := condition.Multiplies["max_hp"]; multiplies || condition.Adds["max_hp"] != 0 {
			return 0, false
		}
	}
	for character := range battle.Characters() {
		lost += int64(character.HP)
	}
	for battle.Outcome() == sim.Active {
		battle.Step()
		for range battle.Events() {
			return 0, false
		}
	}
	for character := range battle.Characters() {
		lost -= int64(character.HP)
	}
	return lost, true
}
