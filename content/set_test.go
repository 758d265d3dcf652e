package content_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"reflect"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

func TestFormat1LoadsAsItAlwaysHas(t *testing.T) {
	const golden = "testdata/format-1.json"
	set := everyField(t)
	text, err := json.MarshalIndent(set.Scenario(), "", " ")
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(golden, append(text, '\n'), 0o644))
	}
	want, err := os.ReadFile(golden)
	require.NoError(t, err)
	assert.JSONEq(t, string(want), string(text))
	assert.Equal(t, uint64(0x70d88a992d96f2), set.Fingerprint())
	requireRoundTrips(t, set)
}

func TestStockScenariosAndTheStarterAreSound(t *testing.T) {
	files := content.StockScenarios()
	names, err := fs.Glob(files, "*.yaml")
	require.NoError(t, err)
	assert.Subset(t, names, []string{"armies.yaml", "duel.yaml", "outnumbered.yaml", "skirmish.yaml"})
	starter, err := content.LoadFile("../cmd/sandbox/starter.yaml")
	require.NoError(t, err)
	sets := []*content.Set{starter, content.Stock()}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		assert.Regexp(t, `\A# \S`, string(text))
		set, err := content.Load(files, name)
		require.NoError(t, err)
		sets = append(sets, set)
	}
	for _, set := range sets {
		assert.Empty(t, set.Warnings())
		requireRoundTrips(t, set)
	}
}

func TestFingerprint(t *testing.T) {
	const text = "characters: [{faction: a, at: [0, 0], skills: [kick]}]"
	base := parse(t, text).Fingerprint()
	for _, setting := range []string{"seed=9", "name=x", "data=1", "skills.kick.name=Boot", "skills.kick.data=1", "characters.0.data=1", "rules.lookahead=4"} {
		assert.Equal(t, base, parse(t, text, setting).Fingerprint(), setting)
	}
	seen := map[uint64]string{base: ""}
	for _, setting := range []string{
		"max_ticks=9", "rules.marching=true", "skills.kick.range=2", "characters.0.at.q=1", "characters.0.at.r=1", "characters.0.stamina=0",
		"characters.0.skills.0.triggers=[]", "characters.0.skills.0.filter=[]", "characters.0.skills.0.enabled=false", "board.blocked=[[1, 1]]",
	} {
		fingerprint := parse(t, text, setting).Fingerprint()
		assert.NotContains(t, seen, fingerprint, setting)
		seen[fingerprint] = setting
	}
}

func TestResolveSlot(t *testing.T) {
	set := parse(t, "board: {blocked: [[1, 1]]}\nskills: {post: {action: move, target: hex, at: [2, 0]}}")
	kick, err := set.ResolveSlot(content.Slot{Skill: "KICK", Settings: content.Settings{Triggers: []content.Trigger{}, Criterion: "Lowest-HP"}})
	require.NoError(t, err)
	assert.Equal(t, content.Slot{Skill: "kick", Settings: content.Settings{
		Enabled: content.Ref(true), Triggers: []content.Trigger{}, Target: "enemy", Criterion: "lowest_hp", Filter: []content.Test{{Kind: "channeling"}},
	}}, kick)

	for id, want := range map[string]components.Target{"block": "self", "hold": "focal", "heal": "ally", "move": "enemy", "post": "hex"} {
		slot, err := set.ResolveSlot(content.Slot{Skill: id})
		require.NoError(t, err)
		assert.Equal(t, want, slot.Target)
		assert.Equal(t, id == "post", slot.At != nil)
		assert.Equal(t, id == "block" || id == "hold", slot.Start != nil)
		again, err := set.ResolveSlot(slot)
		require.NoError(t, err)
		assert.Equal(t, slot, again)
	}

	chase, err := set.ResolveSlot(content.Slot{Skill: "post", Settings: content.Settings{Target: "enemy"}})
	require.NoError(t, err)
	assert.Nil(t, chase.At)
	_, err = set.ResolveSlot(content.Slot{Skill: "post", Settings: content.Settings{At: content.Ref(hex.At(1, 1))}})
	assert.EqualError(t, err, "at: [1, 1] is a blocked hex")
	_, err = set.ResolveSlot(content.Slot{})
	assert.EqualError(t, err, "skill: missing: a slot needs this field")
}

func TestALoneAmountSetsBothOnlyAfterTheArchetype(t *testing.T) {
	set := parse(t, "archetypes: {lone: {hp: 120}, capped: {max_hp: 120}, both: {hp: 50, max_hp: 120}}")
	for _, c := range []struct {
		archetype string
		own, want [2]int
	}{
		{"", [2]int{}, [2]int{100, 100}}, {"", [2]int{0, 30}, [2]int{30, 30}}, {"lone", [2]int{90, 0}, [2]int{90, 90}},
		{"lone", [2]int{0, 150}, [2]int{120, 150}}, {"capped", [2]int{90, 0}, [2]int{90, 120}}, {"both", [2]int{90, 0}, [2]int{90, 120}},
	} {
		got, err := set.ResolveCharacter(content.Character{Faction: "a", Archetype: c.archetype, Traits: content.Traits{HP: c.own[0], MaxHP: c.own[1]}})
		require.NoError(t, err)
		assert.Equal(t, c.want, [2]int{got.HP, got.MaxHP}, c)
	}
}

func TestResolveCharacter(t *testing.T) {
	set := parse(t, "skills: {Zip: {action: move, innate: true}, amble: {action: move, innate: true}}\ncharacters: [{faction: Blue, at: [0, 0]}]")
	got, err := set.ResolveCharacter(content.Character{Faction: "BLUE", At: hex.At(99, 99), Traits: content.Traits{
		Stamina: content.Ref[components.Fixed](0), Tags: []string{"b", "A-x", "a_X"}, Skills: []content.Slot{{Skill: "move"}, {Skill: "kick"}},
	}})
	require.NoError(t, err)
	var skills []string
	for _, slot := range got.Skills {
		skills = append(skills, slot.Skill)
	}
	assert.Equal(t, []string{"move", "kick", "amble", "Zip"}, skills)
	assert.Equal(t, []any{"Blue", hex.At(99, 99), []string{"a_x", "b"}, components.ControlAuto}, []any{got.Faction, got.At, got.Tags, got.Control})
	assert.Equal(t, []components.Fixed{0, 0, 4 * components.One, components.One}, []components.Fixed{*got.Stamina, *got.MaxStamina, *got.StaminaRegen, *got.Balance})

	got, err = set.ResolveCharacter(content.Character{Faction: "Newcomers"})
	require.NoError(t, err)
	assert.Equal(t, "Newcomers", got.Faction)
}

// scribble overwrites all that a value points to.
func scribble(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		scribble(value.Elem())
	case reflect.Struct:
		for index := range value.NumField() {
			scribble(value.Field(index))
		}
	case reflect.Slice:
		for index := range value.Len() {
			scribble(value.Index(index))
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			scribble(value.MapIndex(key))
		}
		value.Clear()
	default:
	}
	if value.CanSet() {
		value.SetZero()
	}
}

func TestNoMemoryIsSharedWithTheCaller(t *testing.T) {
	want, given := everyField(t).Scenario(), everyField(t).Scenario()
	given.Mirror = true
	_, err := content.Build(given)
	require.NoError(t, err)
	_, err = given.YAML()
	require.NoError(t, err)
	given.Mirror = false
	require.Equal(t, want, given)

	set, err := content.Build(given)
	require.NoError(t, err)
	results := func() []any {
		skill, _ := set.Skill("fireball")
		slot, _ := set.ResolveSlot(content.Slot{Skill: "post"})
		mage, _ := set.ResolveCharacter(want.Characters[1])
		other, _ := set.ResolveCharacter(want.Characters[2])
		return []any{&skill, &slot, &mage, &other, content.Ref(set.Scenario()), content.Ref(content.Stock().Scenario())}
	}
	before, err := json.Marshal(results())
	require.NoError(t, err)
	for _, result := range append(results(), &given) {
		scribble(reflect.ValueOf(result))
	}
	after, err := json.Marshal(results())
	require.NoError(t, err)
	assert.JSONEq(t, string(before), string(after))
	assert.Equal(t, want, everyField(t).Scenario())
}

func TestASetCanBeSharedByGoroutines(t *testing.T) {
	set, err := content.Build(everyField(t).Scenario())
	require.NoError(t, err)
	var group sync.WaitGroup
	for range 4 {
		group.Add(1)
		go func() {
			defer group.Done()
			set.Warnings()
			again, err := content.Build(set.Scenario(), content.Override("seed", "2"))
			assert.NoError(t, err)
			assert.Equal(t, set.Fingerprint(), again.Fingerprint())
		}()
	}
	group.Wait()
}

func TestANilOrZeroSetIsEmpty(t *testing.T) {
	for _, set := range []*content.Set{nil, {}} {
		assert.Equal(t, parse(t, "stock: false").Fingerprint(), set.Fingerprint())
		_, found := set.Skill("move")
		assert.False(t, found)
		_, err := set.ResolveSlot(content.Slot{Skill: "move"})
		assert.Error(t, err)
		assert.Empty(t, set.Warnings())
		assert.Empty(t, set.Files())
	}
	_, err := content.Load(nil, "a", nil)
	assert.Error(t, err)
}

func TestAStockSkillOfAnotherKindSurvivesBeingWritten(t *testing.T) {
	for _, skill := range []string{"kick: {extends: thrust}", "light-punch: {extends: thrust}", "move: {extends: heal}", "hold: {extends: heavy-punch}"} {
		requireRoundTrips(t, parse(t, "skills: {"+skill+"}"))
	}
}
