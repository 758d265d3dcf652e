package draft

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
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

func parse(t *testing.T, text string) *content.Set {
	t.Helper()
	set, err := content.Parse("test.yaml", []byte(text))
	require.NoError(t, err)
	return set
}

func apply(t *testing.T, set *content.Set, edits ...Edit) *content.Set {
	t.Helper()
	edited, err := Apply(context.Background(), set, edits...)
	require.NoError(t, err)
	return edited
}

func playTo(t *testing.T, set *content.Set, tick int) *sim.Battle {
	t.Helper()
	battle, err := sim.New(set)
	require.NoError(t, err)
	for range tick {
		battle.Step()
	}
	return battle
}

func fit(t *testing.T, set *content.Set, id components.CharacterID) *Fitting {
	t.Helper()
	scenario := set.Scenario()
	fitting, err := NewFitting(set, &scenario, id)
	require.NoError(t, err)
	return fitting
}

func skillsOf(battle *sim.Battle, id components.CharacterID) (skills []string) {
	for _, slot := range battle.SlotsOf(id) {
		skills = append(skills, slot.Skill)
	}
	return skills
}

func TestSinglingOutAnyMemberLeavesTheBattleAsItWas(t *testing.T) {
	for _, text := range []string{waves, waves + "mirror: true\n", waves[:len(waves)-len("scatter: 1, arrives: 3}\n")] + "width: 3}\n"} {
		base := parse(t, text)
		want := playTo(t, base, 60)
		for id := components.CharacterID(1); id <= 23; id++ {
			same, err := fit(t, base, id).List(ListChange{Action: "reorder", Slot: 1, Index: 0})
			require.NoError(t, err)
			got := playTo(t, apply(t, base, Edit{Kind: SetSkills, Who: Who{ID: id}, Skills: same}), 60)
			require.Equal(t, slices.Collect(want.Characters()), slices.Collect(got.Characters()), "character %d", id)
			require.Equal(t, want.Tick(), got.Tick())
		}
	}
}

func TestAnEditReachesOneMemberAndNoOther(t *testing.T) {
	base := parse(t, waves)
	for id, arrives := range map[components.CharacterID]int{2: 0, 4: 0, 13: 0, 15: 3, 19: 3, 22: 6} {
		list, err := fit(t, base, id).List(ListChange{Action: "assign", Skill: "shield-bash"})
		require.NoError(t, err)
		battle := playTo(t, apply(t, base, Edit{Kind: SetSkills, Who: Who{ID: id}, Skills: list}), arrives)
		require.Equal(t, "shield-bash", skillsOf(battle, id)[0])
		for other := range battle.Characters() {
			assert.Equal(t, other.ID == id, slices.Contains(skillsOf(battle, other.ID), "shield-bash"), "%d after editing %d", other.ID, id)
		}
	}
}

func TestASharedEditChangesTheArchetypeOrTheArmy(t *testing.T) {
	base := parse(t, waves)
	for id, want := range map[components.CharacterID][]components.CharacterID{3: {3, 5, 7}, 10: {9, 10, 11, 12, 13}} {
		edited := apply(t, base, Edit{Kind: SetSkills, Who: Who{ID: id}, Shared: true, Skills: []content.Slot{{Skill: "slash"}}})
		battle := playTo(t, edited, 0)
		var got []components.CharacterID
		for character := range battle.Characters() {
			if skillsOf(battle, character.ID)[0] == "slash" {
				got = append(got, character.ID)
			}
		}
		assert.Equal(t, want, got)
		assert.Len(t, edited.Scenario().Armies, 5, "the armies stay whole")
	}
}

func TestAListKeepsOnlyWhatDiffersFromTheDefinitions(t *testing.T) {
	set := parse(t, "characters: [{faction: blue, at: [0, 0], skills: [dash, heal]}]")
	list, err := fit(t, set, 1).List(ListChange{Action: "change", Slot: 1, Settings: content.Settings{Triggers: []content.Trigger{}}})
	require.NoError(t, err)
	text, err := json.Marshal(list)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"skill":"dash","triggers":[]},{"skill":"heal"},{"skill":"move"}]`, string(text))
}

func TestMovingOrRemovingDropsAnEngagementThatNoLongerHolds(t *testing.T) {
	base := parse(t, waves)
	assert.Len(t, apply(t, base, Edit{Kind: Move, Who: Who{ID: 1}, At: hex.At(1, -1)}).Scenario().Engagements, 1)
	assert.Empty(t, apply(t, base, Edit{Kind: Move, Who: Who{ID: 1}, At: hex.At(0, 3)}).Scenario().Engagements)
	assert.Empty(t, apply(t, base, Edit{Kind: Remove, Who: Who{ID: 2}}).Scenario().Engagements)
}

var someEdits = []Edit{
	{Kind: SetValue, Path: "seed", Value: "7"},
	{Kind: SetValue, Path: "skills.thrust.hit", Value: "80%"},
	{Kind: SetHP, Who: Who{ID: 2, Name: "Bo"}, HP: 33},
	{Kind: Add, Character: &content.Character{Name: "<b>: 'no' #", Faction: "no", At: hex.At(8, 0), Archetype: "archer"}},
	{Kind: Remove, Who: Who{ID: 5}},
	{Kind: Move, Who: Who{ID: 16}, At: hex.At(-8, 8)},
	{Kind: SetValue, Path: "seed", Value: "8"},
	{Kind: SetSkills, Who: Who{ID: 1, Name: "Ada"}},
}

func TestEditsGiveOneBattleHoweverTheyAreMadeOrStored(t *testing.T) {
	base := parse(t, waves)
	stepwise := base
	for count, edit := range someEdits {
		stepwise = apply(t, stepwise, edit)
		want := playTo(t, stepwise, 60).Hash()

		var restored []Edit
		text, err := json.Marshal(someEdits[:count+1])
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &restored))
		assert.Equal(t, want, playTo(t, apply(t, base, restored...), 60).Hash(), "%d edits at once", count+1)

		file, err := Export(stepwise)
		require.NoError(t, err)
		assert.Equal(t, want, playTo(t, parse(t, string(file)), 60).Hash(), "%d edits, exported", count+1)
	}
}

func TestAnExportLeavesOutTheStockOnlyIfItUsesIt(t *testing.T) {
	file, err := Export(apply(t, parse(t, waves), someEdits[1]))
	require.NoError(t, err)
	assert.Contains(t, string(file), "thrust")
	assert.NotContains(t, string(file), "heavy-punch")

	bare := parse(t, "stock: false\ncharacters: [{faction: a, at: [0, 0]}]")
	file, err = Export(bare)
	require.NoError(t, err)
	assert.True(t, Same(bare, parse(t, string(file))))
}

func TestRebaseFollowsNamesAndDropsWhatNoLongerFits(t *testing.T) {
	changed := parse(t, "characters: [{name: Bo, faction: red, at: [1, 0]}, {name: Cy, faction: blue, at: [0, 0]}]")
	set, kept, dropped := Rebase(context.Background(), changed, []Edit{someEdits[7], someEdits[2]})
	assert.Equal(t, []Edit{someEdits[2]}, kept)
	assert.Equal(t, []Edit{someEdits[7]}, dropped)
	bo, _ := playTo(t, set, 0).Named("Bo")
	assert.Equal(t, 33, bo.HP)
}

func TestABadEditIsAnError(t *testing.T) {
	base := parse(t, waves)
	for _, edit := range []Edit{
		{Kind: "paint"},
		{Kind: Add},
		{Kind: Remove, Who: Who{ID: 0}},
		{Kind: Remove, Who: Who{ID: -4, Name: "Zed"}},
		{Kind: Remove, Who: Who{ID: 24}},
		{Kind: Move, Who: Who{ID: 1}, At: hex.At(1, 0)},
		{Kind: SetValue, Path: "include", Value: "[other.yaml]"},
		{Kind: SetValue, Path: "skills.thrust.damage", Value: "-1"},
	} {
		_, err := Apply(context.Background(), base, edit)
		assert.Error(t, err, fmt.Sprint(edit))
	}
}
