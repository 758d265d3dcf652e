package draft

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// waves has 2 listed characters, then 6 and 5 that start, then 4 and 3 at tick 3, and 3 at tick 6.
const waves = `
board: {radius: 8}
max_ticks: 60
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: swordsman}
  - {name: Bo, faction: red, at: [1, 0], archetype: spearman}
engagements:
  - {between: [Ada, Bo], range: sabre}
armies:
  - {faction: blue, archetypes: [archer, brawler], count: 6, at: [-4, 0], scatter: 2}
  - {faction: red, archetypes: [cutthroat], count: 3, at: [0, -5], scatter: 2, arrives: 6}
  - {faction: red, count: 5, at: [3, 1], width: 2, hp: 50, skills: [light-punch]}
  - {faction: blue, archetypes: [lancer, medic], count: 4, at: [0, 0], width: 2, arrives: 3}
  - {faction: red, archetypes: [brawler], count: 3, at: [0, 5], scatter: 1, arrives: 3}
`

func parse(t *testing.T, text string) *Draft {
	t.Helper()
	parsed, err := Parse("test.yaml", []byte(text))
	require.NoError(t, err)
	return New(parsed, nil)
}

func apply(t *testing.T, draft *Draft, edits ...Edit) *Draft {
	t.Helper()
	for _, edit := range edits {
		edited, err := draft.Apply(context.Background(), edit)
		require.NoError(t, err)
		draft = New(edited.Document, nil)
	}
	return draft
}

func (d *Draft) text() string { return d.Texts[d.top] }

func fields(text string, entry ...string) Edit {
	return Edit{Kind: SetFields, Entry: entry, Fields: json.RawMessage(text)}
}

func assign(id components.CharacterID, shared bool) Edit {
	return Edit{Kind: SetSkills, Who: Who{id}, Shared: shared, List: ListChange{Action: "assign", Skill: "shield-bash"}}
}

func playTo(t *testing.T, draft *Draft, tick int) *sim.Battle {
	t.Helper()
	battle, err := sim.New(draft.Set)
	require.NoError(t, err)
	for range tick {
		battle.Step()
	}
	return battle
}

func skillsOf(battle *sim.Battle, id components.CharacterID) (skills []string) {
	for _, slot := range battle.SlotsOf(id) {
		skills = append(skills, slot.Skill)
	}
	return skills
}

func holders(battle *sim.Battle, skill string) (ids []components.CharacterID) {
	for character := range battle.Characters() {
		if slices.Contains(skillsOf(battle, character.ID), skill) {
			ids = append(ids, character.ID)
		}
	}
	return ids
}

func TestSinglingOutAnyMemberLeavesTheBattleAsItWas(t *testing.T) {
	for _, text := range []string{waves, waves + "mirror: true\n", waves + "format: 2\n", waves[:len(waves)-len("scatter: 1, arrives: 3}\n")] + "width: 3}\n"} {
		base := parse(t, text)
		want := playTo(t, base, 60)
		for id := components.CharacterID(1); id <= 23; id++ {
			got := playTo(t, apply(t, base, Edit{Kind: SetSkills, Who: Who{id}, List: ListChange{Action: "reorder", Slot: 1}}), 60)
			require.Equal(t, slices.Collect(want.Characters()), slices.Collect(got.Characters()), "character %d", id)
			require.Equal(t, want.Tick(), got.Tick())
		}
	}
}

func TestAnEditReachesOneMemberAndNoOther(t *testing.T) {
	base := parse(t, waves)
	for id, arrives := range map[components.CharacterID]int{2: 0, 4: 0, 13: 0, 15: 3, 19: 3, 22: 6} {
		assert.Equal(t, []components.CharacterID{id}, holders(playTo(t, apply(t, base, assign(id, false)), arrives), "shield-bash"))
	}
}

func TestThoseWhomEffectsSpawnShiftTheIDsOfLaterArmies(t *testing.T) {
	base := parse(t, waves+"rules: {passives: [brood]}\nconditions: {brood: {reactions: [{event: tick, if: tick == 1 and hp == 50, effects: [{spawn: medic, to: self}]}]}}\n")
	_, err := base.Apply(context.Background(), assign(14, false))
	assert.ErrorIs(t, err, ErrSummoned)
	last := slices.Collect(playTo(t, base, 3).Characters())
	id := last[len(last)-1].ID
	require.Greater(t, int(id), 20)
	assert.Equal(t, []components.CharacterID{id}, holders(playTo(t, apply(t, base, assign(id, false)), 3), "shield-bash"))
}

func TestASharedEditChangesTheArchetypeOrTheArmy(t *testing.T) {
	for id, want := range map[components.CharacterID][]components.CharacterID{3: {3, 5, 7}, 10: {9, 10, 11, 12, 13}} {
		edited := apply(t, parse(t, waves), assign(id, true))
		assert.Equal(t, want, holders(playTo(t, edited, 0), "shield-bash"))
		assert.Len(t, edited.Scenario.Armies, 5, "the armies stay whole")
	}
}

func TestASharedEditNeitherSpreadsNorLosesAPrivateOne(t *testing.T) {
	private := Edit{Kind: SetSkills, Who: Who{4}, List: ListChange{Action: "assign", Skill: "stab"}}
	battle := playTo(t, apply(t, parse(t, waves), private, assign(4, true)), 0)
	assert.Equal(t, []components.CharacterID{6, 8}, holders(battle, "shield-bash"))
	assert.Equal(t, "stab", skillsOf(battle, 4)[0])
	assert.Equal(t, []components.CharacterID{2, 4}, holders(battle, "stab"), "a spearman has it anyway")
}

func TestAnEditIsTheSmallestChangeToTheText(t *testing.T) {
	const ada, far = "characters:\n  - {name: Ada, faction: blue, at: [1, 0]", "}\n  - {name: Bo, faction: red, at: [2, 0]}\n"
	const engaged, drawn = "engagements: [{between: [Ada, Bo]}]\n", "terrain: {bog: {symbol: b}, mud: {}}\nboard:\n  layout: odd_r\n  map: |\n"
	change := func(slot components.SlotID, change ListChange) Edit {
		change.Action, change.Slot = "change", slot
		return Edit{Kind: SetSkills, Who: Who{1}, List: change}
	}
	paint := func(terrain string, hexes ...hex.Hex) Edit { return Edit{Kind: Paint, Terrain: terrain, Hexes: hexes} }
	override := func(path, value string) Edit { return Edit{Kind: Override, Setting: Setting{path, value}} }
	for _, row := range []struct {
		text string
		edit Edit
		want string
	}{
		{ada + ", hp: 90, max_hp: 120}\n", Edit{Kind: SetHP, Who: Who{1}, HP: 91}, ada + ", hp: 91, max_hp: 120}\n"},
		{ada + ", hp: 90, Max-HP: 120}\n", Edit{Kind: SetHP, Who: Who{1}, HP: 130}, ada + ", hp: 130, Max-HP: 130}\n"},
		{ada + ", skills: [dash, heal]}\n", change(1, ListChange{Settings: content.Settings{Triggers: []content.Trigger{}}}), ada + ", skills: [{skill: dash, triggers: []}, heal]}\n"},
		{ada + ", skills: [{skill: heal, if: hp > 5}]}\n", change(1, ListChange{Formulas: map[string]string{"if": ""}}), ada + ", skills: [heal]}\n"},
		{ada + ", skills: [heal]}\n", change(2, ListChange{Settings: content.Settings{Enabled: content.Ref(false)}}), ada + ", skills: [heal, {skill: move, enabled: false}]}\n"},
		{"mirror: true\n" + ada + "}\n", Edit{Kind: Move, Who: Who{1}, At: content.Ref(hex.At(-1, 2))}, "mirror: true\ncharacters:\n  - {name: Ada, faction: blue, at: [1, -2]}\n"},
		{ada + far + engaged, fields(`{"name": "Al"}`, "characters", "0"), strings.ReplaceAll(ada+far+engaged, "Ada", "Al")},
		{ada + far + engaged, fields(`{"faction": "red"}`, "characters", "0"), strings.Replace(ada, "blue", "red", 1) + far + "engagements: []\n"},
		{ada + far, override("characters.Bo.hp", "7"), ada + strings.Replace(far, "0]}", "0], hp: 7}", 1)},
		{"archetypes: {a: {hp: 5}}\n", override("archetypes", "{b: {hp: 6}, a: {tags: [x]}}"), "archetypes: {a: {hp: 5, tags: [x]}, b: {hp: 6}}\n"},
		{ada + far, override("characters.0", "null"), "characters:" + far[1:]},
		{"seed: 1\n", fields(`{"hit": "80%"}`, "skills", "thrust"), "seed: 1\nskills:\n  thrust: {hit: 80%}\n"},
		{"seed: 1\n", fields(`{"reach": null, "range": "2"}`, "skills", "thrust"), "seed: 1\nskills:\n  thrust: {reach: null, range: 2}\n"},
		{"skills: {thrust: {hit: 1, damage: 3}}", Edit{Kind: SetFields, Entry: []string{"skills", "thrust"}, Reset: []string{"hit"}}, "skills: {thrust: {damage: 3}}"},
		{"seed: 1\n", override("skills.advance.overlay.damage_mult", "2"), "seed: 1\nskills:\n  advance: {overlay: {damage_mult: 2}}\n"},
		{drawn + "    . . .\n     . # .\n", paint("bog", hex.At(1, 1), hex.At(0, 0)), drawn + "    b . .\n     . b .\n"},
		{drawn + "    . .\n", paint("mud", hex.At(1, 0)), drawn + "    . .\n  hexes: {mud: [[1, 0]]}\n"},
		{"board: {blocked: [[0, 1], [0, 2]]}", paint(".", hex.At(0, 1)), "board: {blocked: [[0, 2]]}"},
		{drawn + "    . b\n", Edit{Kind: Resize, Size: Size{Columns: 3, Rows: 2}}, strings.Replace(drawn, "|", "|2", 1) + "    . b .\n     . . .\n"},
		{"board: {radius: 3, blocked: [[0, 1], [0, 3]]}", Edit{Kind: Resize, Size: Size{Radius: 2}}, "board: {radius: 2, blocked: [[0, 1]]}"},
	} {
		assert.Equal(t, row.want, apply(t, parse(t, row.text), row.edit).text())
	}
}

func TestALabelNamesThePartThatChanged(t *testing.T) {
	base := parse(t, "conditions: {a: {reactions: [{event: hit, effects: [{heal: 1}]}]}}")
	edited, err := base.Apply(context.Background(), fields(`{"reactions": [{"event": "hit", "effects": [{"heal": "2"}]}]}`, "conditions", "a"))
	require.NoError(t, err)
	assert.Equal(t, "conditions.a: reactions.0.effects.0.heal = 2", edited.Label)
}

func TestResizingADrawnBoardKeepsItsWalls(t *testing.T) {
	base := parse(t, "format: 2\nboard:\n  map: |2\n     . #\n    . . .\n     # .\n")
	grown := apply(t, base, Edit{Kind: Resize, Size: Size{Radius: 3}}, Edit{Kind: Paint, Terrain: "#", Hexes: []hex.Hex{hex.At(3, 0), hex.At(9, 0)}})
	assert.Equal(t, []hex.Hex{hex.At(1, -1), hex.At(3, 0), hex.At(-1, 1)}, grown.Scenario.Board.Blocked)
	assert.Equal(t, base.Scenario.Board, apply(t, grown, Edit{Kind: Resize, Size: Size{Radius: 1}}).Scenario.Board)
}

func TestATiledMapReplacesTheBoardAndKeepsTheTerrainsRules(t *testing.T) {
	const tmx = `<map orientation="hexagonal" width="3" height="1" staggeraxis="y" staggerindex="odd"><tileset firstgid="1" source="../tiles.tsx"/>
		<layer width="3" height="1"><data encoding="csv">1,2,0</data></layer></map>`
	const tsx = `<tileset name="t"><tile id="0" type="bog"/><tile id="1" type="wood"/></tileset>`
	base := parse(t, "terrain: {bog: {symbol: w, cost: 3}}\nboard: {blocked: [[0, 0]]}\ncharacters: [{faction: a, at: [-3, 0]}]\n")
	files := map[string][]byte{"a.tmx": []byte(tmx)}
	_, err := base.Apply(context.Background(), Edit{Kind: UseMap, Files: files})
	assert.ErrorContains(t, err, "choose that file")

	files["tiles.tsx"] = []byte(tsx)
	scenario := apply(t, base, Edit{Kind: UseMap, Files: files}).Scenario
	assert.Equal(t, map[string][]hex.Hex{"bog": {hex.At(0, 0)}, "wood": {hex.At(1, 0)}}, scenario.Board.Hexes)
	assert.Equal(t, []hex.Hex{hex.At(2, 0)}, scenario.Board.Blocked)
	assert.Equal(t, 3, scenario.Terrain["bog"].Cost)
	assert.Equal(t, hex.At(0, 0), scenario.Characters[0].At)
}

func TestMovingOrRemovingDropsAnEngagementThatNoLongerHolds(t *testing.T) {
	base := parse(t, waves)
	assert.Len(t, apply(t, base, Edit{Kind: Move, Who: Who{1}, At: content.Ref(hex.At(1, -1))}).Scenario.Engagements, 1)
	assert.Empty(t, apply(t, base, Edit{Kind: Move, Who: Who{1}, At: content.Ref(hex.At(0, 3))}).Scenario.Engagements)
	removed, err := base.Apply(context.Background(), Edit{Kind: Remove, Who: Who{2}})
	require.NoError(t, err)
	assert.Equal(t, []string{"This no longer fits, so it has gone from engagements: {between: [Ada, Bo], range: sabre}"}, removed.Notices)
}

func TestAnExportLeavesOutTheStockOnlyIfItUsesIt(t *testing.T) {
	for _, format := range []string{"", "format: 2\n"} {
		file, err := Export(apply(t, parse(t, waves+format), fields(`{"hit": "80%"}`, "skills", "thrust")).Set)
		require.NoError(t, err)
		assert.Contains(t, string(file), "thrust")
		assert.NotContains(t, string(file), "ranged-attack")
	}
	bare := parse(t, "stock: false\ncharacters: [{faction: a, at: [0, 0]}]")
	file, err := Export(bare.Set)
	require.NoError(t, err)
	assert.True(t, Same(bare.Set, parse(t, string(file)).Set))
}

func TestABadEditIsAnError(t *testing.T) {
	base := parse(t, waves)
	for _, edit := range []Edit{
		{Kind: "polish"}, {Kind: Add}, {Kind: Remove}, {Kind: Remove, Who: Who{-4}}, {Kind: Remove, Who: Who{24}},
		{Kind: Remove, Entry: []string{"skills", "thrust"}}, {Kind: Move, Who: Who{1}, At: content.Ref(hex.At(1, 0))},
		{Kind: Override, Setting: Setting{"include", "[other.yaml]"}}, {Kind: Override, Setting: Setting{"skills.thrust.damage", "-1"}},
		fields(`{"include": "other.yaml"}`), fields(`[1]`, "rules"), fields(`{"hp": "1"}`, "characters", "2"), {Kind: Resize, Size: Size{Radius: 2}},
	} {
		_, err := base.Apply(context.Background(), edit)
		assert.Error(t, err, fmt.Sprint(edit))
	}
}
