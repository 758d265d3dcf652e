package workbench

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

var everywhere = object{"left": -9999, "right": 9999, "top": -9999, "bottom": 9999, "scale": 40}

func setValue(path, value string) object {
	return object{"kind": "value", "path": path, "value": value}
}

func opened(t *testing.T, text string) *page {
	t.Helper()
	address, _ := start(t, Options{})
	tab := connect(t, address)
	tab.upload("test.yaml", []byte(text))
	return tab
}

func (p *page) hpAt(tick int) (hp []int) {
	p.t.Helper()
	for _, piece := range p.view(object{"tick": tick}).Roster {
		hp = append(hp, piece.HP)
	}
	return hp
}

func finalHash(t *testing.T, file []byte) string {
	t.Helper()
	set, err := content.Parse("download.yaml", file)
	require.NoError(t, err)
	battle, err := sim.New(set)
	require.NoError(t, err)
	for battle.Outcome() == sim.Active {
		battle.Step()
	}
	return fmt.Sprintf("%016x", battle.Hash())
}

func TestAnEditReplaysTheBattleAndCanBeUndone(t *testing.T) {
	tab := opened(t, punches)
	assert.Equal(t, []int{70, 75}, tab.hpAt(3))
	tab.do("edit", setValue("skills.heavy-punch.damage", "40"))
	assert.Equal(t, []int{70, 60}, tab.hpAt(3))
	tab.await(func() bool { return tab.outlook.Before != nil })
	assert.Equal(t, 2, tab.outlook.Change.Tick)

	assert.ErrorContains(t, tab.try("edit", setValue("skills.heavy-punch.damage", "-1")), "skills.heavy-punch.damage")
	for _, step := range []struct {
		action string
		hp     int
	}{{"undo", 75}, {"redo", 60}, {"discard", 75}, {"undo", 60}, {"undo", 75}} {
		tab.do("history", object{"action": step.action})
		assert.Equal(t, []int{70, step.hp}, tab.hpAt(3), step.action)
	}
	assert.EqualError(t, tab.try("history", object{"action": "undo"}), "there is nothing to undo")
}

func TestADeadCharacterCanStillBeEdited(t *testing.T) {
	tab := opened(t, punches)
	end := tab.view(object{"tick": 99, "selected": 1, "panel": "edit"})
	require.False(t, end.Focus.Present)
	assert.Contains(t, end.Editor.Slots[2].Remove, "innate")
	assert.NotEmpty(t, end.Editor.Slots[0].Duplicate)
	tab.do("edit", object{"kind": "hp", "who": object{"id": 1}, "hp": 900})
	assert.Equal(t, "blue", tab.view(object{"tick": 99}).Winner)
}

func TestOrdersBranchFollowTheirCharacterAndMakeAReplay(t *testing.T) {
	tab := opened(t, punches+"  - {name: Cy, faction: red, at: [0, 1], skills: [light-punch]}\n")
	tab.do("order", object{"tick": 0, "character": 3, "control": "player"})
	tab.do("order", object{"tick": 2, "character": 3, "skill": "light-punch"})
	tab.do("order", object{"tick": 1, "character": 3, "skill": "hold"})
	assert.Contains(t, tab.document.Notice, "later orders (1)")
	assert.Error(t, tab.try("order", object{"tick": 1, "character": 3, "skill": "light-punch"}))
	tab.do("withdraw", object{"tick": 1, "character": 3, "skill": "hold", "start": 0})
	tab.do("order", object{"tick": 1, "character": 3, "skill": "light-punch", "slot": 1})
	assert.Equal(t, []int{70, 100, 100}, tab.hpAt(2))

	tab.do("edit", object{"kind": "remove", "who": object{"id": 2}})
	tab.do("edit", object{"kind": "skills", "who": object{"id": 2}, "list": object{"action": "assign", "skill": "kick"}})
	assert.Equal(t, []int{90, 100}, tab.hpAt(2), "Cy has a new id and a new slot, and still throws one punch")

	file := tab.download(object{"replay": true, "tick": 5})
	want := tab.hpAt(5)
	tab.upload(file.Name, file.Data)
	assert.True(t, tab.document.Replay)
	assert.Equal(t, want, tab.hpAt(99))
	assert.Equal(t, errReplay, tab.try("edit", setValue("seed", "2")))
	assert.ErrorContains(t, tab.try("open", object{"origin": origin{Kind: fromUpload, Name: "cut.replay"}, "data": file.Data[:len(file.Data)/2]}), "cut.replay")
}

func TestTwoTabsKeepTheirOwnWork(t *testing.T) {
	address, _ := startOn(t, punches)
	first, second := openFile(t, address), openFile(t, address)
	first.do("edit", setValue("skills.light-punch.damage", "1"))
	assert.Equal(t, []int{70, 75}, second.hpAt(3))
	assert.Equal(t, []int{97, 75}, first.hpAt(3))

	second.do("open", object{"origin": first.document.Origin, "work": first.document.Work})
	assert.Equal(t, []int{97, 75}, second.hpAt(3), "work can be handed back")
}

func TestASweepReportsOnTheEditedScenarioAndCanBeStopped(t *testing.T) {
	tab := opened(t, punches)
	tab.do("edit", setValue("skills.heavy-punch.damage", "99"))
	report := decode[string](t, tab.do("sweep", object{"runs": 4, "vary": []string{"skills.light-punch.damage=1,2"}}))
	assert.Contains(t, report, "test-edited.yaml")
	assert.Contains(t, report, "skills.light-punch.damage")
	assert.ErrorContains(t, tab.try("sweep", object{"runs": 4, "vary": []string{"skills.nothing.damage=1"}}), "nothing")
	assert.ErrorContains(t, tab.try("sweep", object{"runs": 4, "vary": []string{"max_ticks=1..999"}}), "at most 256")

	tab.do("open", object{"origin": origin{Kind: fromStock, Name: "duel"}})
	long := tab.send("sweep", object{"runs": 900_000_000})
	tab.send("stop", object{})
	_, err := tab.answer(long)
	assert.EqualError(t, err, "stopped")
}

func TestNonsenseGetsAnErrorAndTheSessionGoesOn(t *testing.T) {
	tab := opened(t, punches)
	assert.Error(t, tab.try("launch", object{}))
	for _, method := range []string{"view", "find", "account", "download", "edit", "order", "withdraw", "history", "sweep", "open", "save", "settle", "accounts", "optimise", "tune"} {
		for _, params := range []any{
			nil, 7, object{},
			object{"tick": -5, "selected": -1, "opponent": 99, "panel": "edit", "character": 99, "runs": -1, "replay": true, "viewport": object{"left": 1e300}},
			object{"selected": 1, "panel": "play", "card": object{"slot": 99, "start": -3, "target": 99}, "kind": "skills", "who": object{"id": 1}},
			object{"kind": "skills", "who": object{"id": 1}, "list": object{"action": "reorder", "slot": 1, "index": 99}},
			object{"kind": "fields", "entry": []string{"characters", "9"}, "fields": object{"hp": []any{nil}}, "blows": []object{{"tick": 1}}},
			object{"kind": "fields", "entry": []string{"include"}, "fields": object{"a": "b"}, "work": object{"saved": object{"a": "b"}}},
			object{"kind": "resize", "size": object{"radius": 1 << 30}, "runs": 1e30, "choices": []object{{}}},
			object{"kind": "value", "path": "characters", "value": "7"}, object{"kind": "map"}, object{"kind": "paint", "terrain": "bog"},
			object{"kind": "move", "who": object{"id": 2}, "at": []int{1 << 30, 0}, "near": []int{1 << 30, -1 << 30}},
		} {
			if some, isObject := params.(object); isObject {
				some["effort"] = -1 // so that no search really runs
			}
			if err := tab.try(method, params); err != nil {
				assert.NotContains(t, err.Error(), "internal error", "%s %v", method, params)
			}
		}
	}
	assert.Empty(t, tab.document.Work.Edits)
	assert.Equal(t, []int{70, 75}, tab.hpAt(3))
}

func TestRandomBattlesCanBeViewedEditedAndDownloaded(t *testing.T) {
	address, _ := start(t, Options{})
	tab := connect(t, address)
	for seed := range 25 {
		file, err := randombattle.Scenario(uint64(seed), 12).YAML()
		require.NoError(t, err)
		tab.upload("random.yaml", file)
		roster := tab.view(object{"tick": 0}).Roster
		id := roster[seed%len(roster)].ID
		for tick, panel := range []string{"why", "edit", "play", "why", "play"} {
			drawn := tab.view(object{"tick": tick * 2, "viewport": everywhere, "selected": id, "panel": panel, "card": object{"slot": 1}})
			assert.Len(t, drawn.Board.Pieces, len(drawn.Roster))
		}
		tab.do("edit", object{"kind": "hp", "who": object{"id": id}, "hp": 77})
		if slots := tab.view(object{"selected": id, "panel": "edit"}).Editor.Slots; len(slots) > 0 {
			tab.do("edit", object{"kind": "skills", "who": object{"id": id}, "list": object{"action": "reorder", "slot": 1, "index": len(slots) - 1}})
		}
		tab.awaitForecast()
		edited := tab.download(object{}).Data
		assert.False(t, bytes.Equal(file, edited))
		assert.Equal(t, tab.outlook.After.Hash, finalHash(t, edited), "seed %d", seed)
	}
}

func TestEveryFigureOnOfferCanBeSet(t *testing.T) {
	tab := opened(t, punches)
	for _, skill := range tab.document.Catalogue.Skills {
		for _, figure := range skill.Figures {
			path := "skills." + skill.ID + "." + figure.Field
			assert.NoError(t, tab.try("edit", setValue(path, figure.Value)), path)
		}
	}
}

func TestWithdrawingACardWithdrawsThoseThatNeededIt(t *testing.T) {
	tab := opened(t, `
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [advance, thrust], control: player}
  - {name: Bo, faction: red, at: [1, 0], control: player}
engagements: [{between: [Ada, Bo], range: spear}]
skills: {thrust: {reach: [mace, longsword]}}`)
	advance := object{"tick": 0, "character": 1, "skill": "advance", "start": 0}
	tab.do("order", advance)
	tab.do("order", object{"tick": 0, "character": 1, "skill": "thrust"})
	tab.do("withdraw", advance)
	assert.Contains(t, tab.document.Notice, "thrust in tick 0 is withdrawn")
	tab.do("order", advance)
	assert.Len(t, tab.view(object{"selected": 1}).Focus.Timelines[0].Coming, 1)
}

func TestTheFallenAndThoseYetToArriveAreFoundWithTheirTicks(t *testing.T) {
	tab := opened(t, punches+"  - {name: Adam, faction: blue, at: [-5, 0], control: player, hp: 900}\n"+
		"armies: [{faction: red, archetypes: [medic], count: 1, width: 1, at: [5, 0], arrives: 15}]")
	find := func(tick int, text string) (found, *playback.Life) {
		who := decode[found](t, tab.do("find", object{"tick": tick, "text": text}))
		return who, tab.view(object{"tick": tick, "selected": who.ID}).Focus.Life
	}
	medic, life := find(0, "medic")
	assert.Equal(t, []any{4, false, 15}, []any{int(medic.ID), medic.Present, life.Arrives})
	ada, life := find(12, "ada")
	assert.Equal(t, []any{1, false, 9}, []any{int(ada.ID), ada.Present, *life.Ends})
	assert.Equal(t, "null", string(tab.do("find", object{"tick": 0, "text": "Zed"})))
}

func TestANumberThatIsTooLargeIsRefusedInWords(t *testing.T) {
	assert.EqualError(t, opened(t, punches).try("sweep", object{"runs": 1e30}), "runs: 1e+30 is too large, or isn't a whole number")
}

func TestAnEditOfAListThatHasSinceChangedIsRefused(t *testing.T) {
	tab := opened(t, punches)
	remove := object{"kind": "skills", "who": object{"id": 1}, "list": object{"action": "remove", "slot": 1}, "revision": tab.document.Revision}
	tab.do("edit", remove)
	assert.ErrorContains(t, tab.try("edit", remove), "changed just before")
}

func TestTheAnswerOfASearchIsAppliedAsOneEdit(t *testing.T) {
	const twins = `# twins
archetypes:
  boxer: {skills: [hold, light-punch, heavy-punch]} # slow
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: boxer}
  - {name: Bo, faction: red, at: [1, 0], archetype: boxer}
max_ticks: 30
`
	for _, shared := range []bool{false, true} {
		tab := opened(t, twins)
		found := decode[answer](t, tab.do("optimise", object{"who": object{"id": 2}, "shared": shared, "own_skills": true, "effort": 1, "runs": 20}))
		assert.Contains(t, found.HTML, "light-punch")
		tab.do("edit", object{"kind": "value", "settings": found.Edits})
		assert.Equal(t, "red", tab.view(object{"tick": 99}).Winner)
		assert.Len(t, tab.document.Work.Edits, 1)
		assert.Contains(t, string(tab.download(object{}).Data), "# slow")
	}

	tab := opened(t, punches)
	found := decode[answer](t, tab.do("tune", object{"vary": "characters.Ada.hp=50..300", "side": "blue", "target": "100%", "effort": 1, "runs": 20}))
	tab.do("edit", object{"kind": "value", "settings": found.Edits})
	assert.Equal(t, "blue", tab.view(object{"tick": 99}).Winner)
	assert.ErrorContains(t, tab.try("tune", object{"vary": "skills.thrust.damag=1..9", "target": "50%"}), "damag")
}
