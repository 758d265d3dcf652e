package content_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for index := 0; index < len(namesAndTexts); index += 2 {
		files[namesAndTexts[index]] = &fstest.MapFile{Data: []byte(namesAndTexts[index+1])}
	}
	return files
}

func TestAnEntryReplacesJustTheFieldsItNames(t *testing.T) {
	scenario := parse(t, `
rules: {lookahead: null, max_slots: 12}
skills:
  THRUST: {damage: 25, hit: null, reach: sabre}
  advance: {overlay: {to_hit: 0.1}}
  kick:
conditions: {flanked: null, marked: }`).Scenario()
	stock := content.Stock().Scenario()
	thrust := stock.Skills["thrust"]
	thrust.Damage, thrust.Hit, thrust.Reach = 25, nil, []components.Range{"sabre", "sabre"}
	assert.Equal(t, thrust, scenario.Skills["thrust"])
	assert.Equal(t, &content.Overlay{ToHit: 10 * components.Percent}, scenario.Skills["advance"].Overlay)
	assert.Equal(t, stock.Skills["kick"], scenario.Skills["kick"])
	assert.NotContains(t, scenario.Conditions, "flanked")
	assert.Contains(t, scenario.Conditions, "marked")
	assert.Equal(t, []int{4, 12}, []int{scenario.Rules.Lookahead, scenario.Rules.MaxSlots})
}

func TestAGoEntryReplacesTheStocksWhole(t *testing.T) {
	scenario := content.Scenario{Skills: map[string]content.Skill{"Heavy_Punch": {Action: components.ActionHeal, Range: 1}}}
	built, err := content.Build(scenario)
	require.NoError(t, err)
	assert.Zero(t, built.Scenario().Skills["heavy-punch"].Cooldown)
	for _, write := range []func() ([]byte, error){scenario.YAML, scenario.MarshalJSON} {
		text, err := write()
		require.NoError(t, err)
		assert.Equal(t, built.Scenario(), parse(t, string(text)).Scenario())
	}
}

func TestNoStockKeepsTheRules(t *testing.T) {
	scenario := parse(t, "stock: no").Scenario()
	assert.Equal(t, content.Stock().Scenario().Rules, scenario.Rules)
	assert.Empty(t, scenario.Skills)
	assert.Equal(t, scenario, parse(t, "", "stock=false").Scenario())
}

func TestAStockArchetypeNeedOnlyFitIfSomebodyHasIt(t *testing.T) {
	set := parse(t, "rules: {max_slots: 1}\ncharacters: [{faction: a, at: [0, 0], archetype: swordsman, skills: []}]")
	requireRoundTrips(t, set)
	_, err := set.ResolveCharacter(content.Character{Faction: "a", Archetype: "swordsman"})
	assert.ErrorContains(t, err, "rules.max_slots is 1")
}

func TestIncludesComeFirstAndOnce(t *testing.T) {
	set, err := content.Load(folder(
		"level/main.yaml", "include: [a.yaml, '..\\shared\\b.yaml']\nboard: {blocked: [[3, 0]]}\ncharacters: [{name: main, faction: x, at: [0, 0]}]",
		"level/a.yaml", "include: ../shared/base.yaml\nskills: {zap: {damage: 2}}\ncharacters: [{name: a, faction: x, at: [1, 0]}]",
		"shared/b.yaml", "include: [base.yaml]\nskills: {zap: {range: 3}}",
		"shared/base.yaml", "board: {radius: 9}\nskills: {zap: {action: attack, damage: 1, range: 1}}\ncharacters: [{name: base, faction: x, at: [2, 0]}]",
	), "level/main.yaml")
	require.NoError(t, err)
	scenario := set.Scenario()
	assert.Equal(t, []string{"level/main.yaml", "level/a.yaml", "shared/base.yaml", "shared/b.yaml"}, set.Files())
	assert.Equal(t, content.Board{Radius: 9, Blocked: []hex.Hex{hex.At(3, 0)}}, scenario.Board)
	assert.Equal(t, []int{2, 3}, []int{scenario.Skills["zap"].Damage, scenario.Skills["zap"].Range})
	require.Len(t, scenario.Characters, 3)
	assert.Equal(t, []string{"base", "a", "main"}, []string{scenario.Characters[0].Name, scenario.Characters[1].Name, scenario.Characters[2].Name})
}

func TestAnErrorNamesItsFile(t *testing.T) {
	for want, files := range map[string]fstest.MapFS{
		"b:2:11: include: include cycle: a includes b includes a":                           folder("a", "include: b", "b", "\ninclude: [a]"),
		`a:1:10: include: can't read "rule.yaml": no such file; did you mean "rules.yaml"?`: folder("a", "include: rule.yaml", "rules.yaml", ""),
		`a:1:10: include: can't read "../b": it is outside`:                                 folder("a", "include: ../b"),
		`a:1:10: include: can't read "b": it is a folder`:                                   folder("a", "include: b", "b/c", ""),
		"b:1:25: skills.kick.range: can't be negative":                                      folder("a", "include: b\nskills: {kick: {cooldown: 1}}", "b", "skills: {kick: {range:  -1}}"),
		"b:1:1: a tab can't": folder("a", "include: b", "b", "\tseed: 1"),
		"a: no such file":    folder(),
	} {
		_, err := content.Load(files, "a")
		assert.ErrorContains(t, err, want)
	}
}

func TestACycleThroughALinkIsACycle(t *testing.T) {
	directory := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(directory, "a.yaml"), []byte("include: here/a.yaml"), 0o600))
	if err := os.Symlink(".", filepath.Join(directory, "here")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	_, err := content.LoadFile(filepath.Join(directory, "a.yaml"))
	assert.ErrorContains(t, err, "include cycle")
}

const overridden = `
skills: {v1.2: {action: attack, time: 0.2, channels: weapon, range: 1, damage: 1}}
archetypes: {guard: {skills: [{skill: kick, filter: {test: in_range, value: 1}, triggers: [{scope: self, test: hp_below, value: 1}]}, v1.2]}}
characters: [{name: Dr. No, faction: blue, at: [0, 0], hp: 5}, {name: Bo, faction: red, at: [1, 0]}, {name: Bo, faction: red, at: [2, 0]}]
data: {list: [1, 2]}`

func TestOverrides(t *testing.T) {
	guard := func(s content.Scenario) []content.Slot { return s.Archetypes["guard"].Skills }
	for setting, c := range map[string]struct {
		read func(content.Scenario) any
		want any
	}{
		"seed=0":                                      {func(s content.Scenario) any { return *s.Seed }, uint64(0)},
		"Skills.Light_Punch.DAMAGE=010":               {func(s content.Scenario) any { return s.Skills["light-punch"].Damage }, 10},
		"skills.v1.2.damage=7":                        {func(s content.Scenario) any { return s.Skills["v1.2"].Damage }, 7},
		"skills.thrust.hit=null":                      {func(s content.Scenario) any { return s.Skills["thrust"].Hit == nil }, true},
		"skills.heal={range: 2}":                      {func(s content.Scenario) any { return s.Skills["heal"].Healing * s.Skills["heal"].Range }, 50},
		"conditions.new={to_hit: 1}":                  {func(s content.Scenario) any { return s.Conditions["new"].ToHit }, components.One},
		"skills.hold.overlay.to_hit=5%":               {func(s content.Scenario) any { return s.Skills["hold"].Overlay.ToHit }, 5 * components.Percent},
		"archetypes.guard.skills.1.start=0.8":         {func(s content.Scenario) any { return *guard(s)[1].Start }, 8 * components.Beat},
		"archetypes.guard.skills.0=null":              {func(s content.Scenario) any { return len(guard(s)) }, 1},
		"archetypes.guard.skills.kick.filter.value=3": {func(s content.Scenario) any { return guard(s)[0].Filter[0].Distance }, 3},
		"archetypes.guard.skills.0.filter.0.value=3":  {func(s content.Scenario) any { return guard(s)[0].Filter[0].Distance }, 3},
		"archetypes.guard.skills.0.triggers.0.value=.5": {
			func(s content.Scenario) any { return guard(s)[0].Triggers[0].Tests[0].Share }, 50 * components.Percent,
		},
		"characters.Dr. No.hp=9":  {func(s content.Scenario) any { return s.Characters[0].HP }, 9},
		"characters.0.hp=null":    {func(s content.Scenario) any { return s.Characters[0].HP }, 0},
		"characters.2.at.r=-1":    {func(s content.Scenario) any { return s.Characters[2].At }, hex.At(2, -1)},
		"factions.blue.team=us":   {func(s content.Scenario) any { return s.Factions["blue"].Team }, "us"},
		"data.list.1=x":           {func(s content.Scenario) any { return string(s.Data) }, `{"list":[1,"x"]}`},
		"board.blocked=[[0, -1]]": {func(s content.Scenario) any { return s.Board.Blocked }, []hex.Hex{hex.At(0, -1)}},
	} {
		fromFile := parse(t, overridden, setting).Scenario()
		assert.Equal(t, c.want, c.read(fromFile), setting)
		built, err := content.Build(parse(t, overridden).Scenario(), overrides(setting)...)
		require.NoError(t, err, setting)
		assert.Equal(t, fromFile, built.Scenario(), setting)
	}
	assert.Equal(t, content.Stock().Scenario(), parse(t, "").Scenario(), "an override changed the shared stock")
}

func TestBadOverrides(t *testing.T) {
	for setting, want := range map[string]string{
		"skills.thrsut.damage=3":              `did you mean "thrust"?`,
		"skills.thrust.damag=3":               `did you mean "damage"?`,
		"skills.thrust.damage=0.5":            "expected a whole number",
		"skills.thrust.damage.x=1":            "inside a plain value",
		"skills.thrust.healing=1":             "doesn't use this field",
		"rules.ties=alternate":                `did you mean "alternating"?`,
		"characters.3.hp=1":                   "indexes are 0 to 2",
		"characters.Bo.hp=1":                  "ambiguous",
		"characters.Bob.hp=1":                 `did you mean "Bo"?`,
		"characters[0].hp=1":                  `as in "characters.0.hp"`,
		"characters.0.skills.0.start=0":       "isn't written here",
		"factions.bleu.team=us":               "unknown faction",
		"archetypes.guard.skills.1.start=0.9": "the latest start is 0.8",
		"seed=[":                              "expected a value",
		"seed=":                               "needs a value",
		"=1":                                  "needs a path",
		"include=b.yaml":                      "can't include",
	} {
		problems := refusal(t, overridden, setting)
		require.Len(t, problems, 1, setting)
		assert.Contains(t, problems[0].Cause, want, setting)
		assert.Zero(t, problems[0].Line, setting)
	}
}

func TestMirrorNegatesEveryHex(t *testing.T) {
	const text = `
board: {blocked: [[1, 1], [2, 2]]}
skills: {post: {action: move, target: hex, at: [1, 2]}}
archetypes: {sentry: {skills: [{skill: post, at: [1, 3]}]}}
characters: [{faction: a, at: [1, 0], skills: [post, {skill: move, target: hex, at: [0, 4]}]}]
armies: [{faction: b, at: [0, -3], count: 2, width: 2, skills: [{skill: post, at: [4, 0]}]}]`
	const turned = `
board: {blocked: [[-1, -1], [-2, -2]]}
skills: {post: {action: move, target: hex, at: [-1, -2]}}
archetypes: {sentry: {skills: [{skill: post, at: [-1, -3]}]}}
characters: [{faction: a, at: [-1, 0], skills: [post, {skill: move, target: hex, at: [0, -4]}]}]
armies: [{faction: b, at: [0, 3], count: 2, width: 2, mirrored: true, skills: [{skill: post, at: [-4, 0]}]}]`
	mirrored := parse(t, text, "mirror=true")
	assert.Equal(t, parse(t, turned).Scenario(), mirrored.Scenario())
	sentry, err := mirrored.ResolveCharacter(content.Character{Faction: "a", Archetype: "sentry"})
	require.NoError(t, err)
	assert.Equal(t, hex.At(-1, -3), *sentry.Skills[0].At)
	assert.Equal(t, parse(t, text).Scenario(), parse(t, turned, "mirror=true").Scenario())
}
