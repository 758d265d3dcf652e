package content_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

const clean = `max_ticks: 10
skills:
  side-kick: {action: manoeuvre, time: 0.3, channels: [off_hand], overlay: {defense: 0.3}, innate: true}
characters:
  - {name: 李😀, faction: "no", at: [0, 0], hp: 10, tags: [front_line], skills: [light-punch]}
  - {name: Иван, faction: red, at: [1, 0], hp: 10, tags: [front_line], skills: [light-punch]}
`

const cleanJSON = "{\n\t\"$schema\": \"a\\/b.json\",\n\t\"max_ticks\": 10,\n" +
	"\t\"skills\": {\"side-kick\": {\"action\": \"manoeuvre\", \"time\": 3e-1, \"channels\": [\"off_hand\"], \"overlay\": {\"defense\": 0.3}, \"innate\": true}},\n" +
	"\t\"characters\": [\n" +
	"\t\t{\"name\": \"\\u674e\\ud83d\\ude00\", \"faction\": \"no\", \"at\": [0, 0], \"hp\": 10, \"tags\": [\"front_line\"], \"skills\": [\"light-punch\"]},\n" +
	"\t\t{\"name\": \"Иван\", \"faction\": \"red\", \"at\": [1, 0], \"hp\": 10, \"tags\": [\"front_line\"], \"skills\": [\"light-punch\"]}\n\t]\n}"

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func inUTF32(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, letter := range text {
		data = order.AppendUint32(data, uint32(letter))
	}
	return string(data)
}

func retyped(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

// spellings are the files that only differ from the clean one in how words and numbers are written.
func spellings() map[string]string {
	return map[string]string{
		"case of keys":     retyped("max_ticks", "MAX_TICKS", "characters", "Characters", "hp", "HP", "faction", "Faction"),
		"case of values":   retyped("manoeuvre", "Manoeuvre", "off_hand", "OFF_HAND", "[light-punch]", "[Light-Punch]", "front_line", "Front_Line"),
		"- and _":          retyped("max_ticks", "max-ticks", "off_hand", "off-hand", "light-punch", "light_punch", "front_line", "front-line"),
		"other spellings":  retyped("manoeuvre", "maneuver", "defense", "defence"),
		"percent":          retyped("defense: 0.3", "defense: 30%"),
		"no leading zero":  retyped("0.3", ".3"),
		"point zero":       retyped("10", "10.0"),
		"quoted numbers":   retyped("10", `"10"`, "0.3", "'0.30'"),
		"leading zero":     retyped("10", "010"),
		"yes":              retyped("true", "Yes"),
		"a faction no":     retyped(`"no"`, "no"),
		"one for a list":   retyped("[off_hand]", "off_hand", "[front_line]", "front_line"),
		"slot as a record": retyped("[light-punch]", "[{skill: light-punch}]"),
		"empty sections":   "conditions:\narmies:\nrules:\nboard: {}\n" + clean,
	}
}

func TestAnOrdinaryFileIsTheSameAsACleanOne(t *testing.T) {
	files := spellings()
	for name, text := range map[string]string{
		"markers":          "%YAML 1.2\n---\n# a comment\n" + clean + "...\n",
		"empty document":   "---\n" + clean + "---\n# nothing\n",
		"stray tabs":       retyped("characters:\n", "characters:\t\n\t\n\t# who\n", "max_ticks: ", "max_ticks:\t"),
		"pasted spaces":    retyped("\n  ", "\n\u00a0\u00a0", "max_ticks: ", "max_ticks:\u00a0"),
		"full-width":       retyped("manoeuvre", "ｍａｎｏｅｕｖｒｅ"),
		"anchors":          retyped("- {name: 李", "- &first {name: 李", "at: [1, 0], hp: 10, tags: [front_line], skills: [light-punch]", "At: [1, 0], <<: *first"),
		"JSON":             cleanJSON,
		"JSON with extras": "// a comment\n" + strings.Replace(cleanJSON, "\n\t]", ", /* another */\n\t],", 1),
	} {
		files[name] = text
	}
	want := parse(t, clean).Scenario()
	for name, text := range files {
		windows := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
		for saved, data := range map[string]string{
			"UTF-8": text, "BOM and CRLF": windows, "CR": strings.ReplaceAll(text, "\n", "\r"), "Ctrl-Z": text + "\x1a",
			"UTF-16LE": inUTF16(windows, binary.LittleEndian), "UTF-16BE": inUTF16(windows, binary.BigEndian),
			"UTF-16 with no BOM": inUTF16(text, binary.LittleEndian),
			"UTF-32LE":           inUTF32(windows, binary.LittleEndian), "UTF-32BE": inUTF32(windows, binary.BigEndian),
		} {
			set, err := content.Parse("a", []byte(data))
			require.NoError(t, err, "%s, as %s", name, saved)
			assert.Equal(t, want, set.Scenario(), "%s, as %s", name, saved)
		}
	}
}

func TestPositionsSurviveEncodings(t *testing.T) {
	problem := refusal(t, inUTF16("\ufeffname: я\r\ncharacters: [{name: Иван, hq: 1, faction: a, at: [0, 0]}]\r\n", binary.LittleEndian))[0]
	assert.Equal(t, []int{2, 27}, []int{problem.Line, problem.Column})
	assert.Equal(t, "1:10: : this is not Unicode text; save the file as UTF-8", brief(refusal(t, "name: caf\xe9")))
}

func TestEachIDHasOneSpelling(t *testing.T) {
	set := parse(t, `
stock: false
factions: {BLUE: {team: Red-Army}}
outcomes: {HIT: {}, Warded: {}}
conditions: {On-Fire: {}}
skills:
  Fire_Ward: {action: guard, time: 0.1, channels: weapon, defense: 0, outcome: warded, applies: {condition: on_fire, ticks: 1}}
archetypes: {Fire-Mage: {skills: [fire-ward]}}
characters:
  - {name: ADA, faction: Blue, at: [0, 0], archetype: fire_mage}
  - {name: Bo, faction: blue, at: [1, 0]}
  - {name: Cy, faction: red_army, at: [2, 0]}
  - {name: Di, faction: Ёж, at: [0, 1]}
  - {faction: ёЖ, at: [0, 2]}
engagements: [{between: [ada, Di]}]`)
	scenario := set.Scenario()
	assert.Equal(t, map[string]content.Faction{"Blue": {Team: "red_army"}}, scenario.Factions)
	assert.Equal(t, map[string]content.Outcome{"hit": {}, "Warded": {}}, scenario.Outcomes)
	assert.Equal(t, []string{"Blue", "Ёж"}, []string{scenario.Characters[1].Faction, scenario.Characters[4].Faction})
	assert.Equal(t, "Fire-Mage", scenario.Characters[0].Archetype)
	assert.Equal(t, "Fire_Ward", scenario.Archetypes["Fire-Mage"].Skills[0].Skill)
	assert.Equal(t, []string{"ADA", "Di"}, scenario.Engagements[0].Between)
	skill, found := set.Skill("FIRE-WARD")
	require.True(t, found)
	assert.Equal(t, []string{"Warded", "On-Fire"}, []string{skill.Outcome, skill.Applies.Condition})
	requireRoundTrips(t, set)
}

func TestAMapMayBeDrawnAnyWay(t *testing.T) {
	want := content.Board{Radius: 2, Blocked: []hex.Hex{hex.At(0, -1), hex.At(1, -1), hex.At(-2, 1)}}
	for _, text := range []string{
		"board:\n  map: |2\n      . . .\n     . # # .\n    . . . . .\n     # . . .\n      . . .\n",
		"board:\n  map: |  # a hexagon\n      . . .\n     . # # .\n    . . . . .\n     # . . .\n      . . .\nseed: 1\n",
		"board:\n  map: |-\n\n    ...\n    .##.\n\n    .\t....  \n    #...\n    ...\n  # a comment\n",
		`{"board": {"map": "...\n.##.\n.....\n#...\n..."}}`,
	} {
		assert.Equal(t, want, parse(t, text).Scenario().Board, text)
	}
	// Left to itself, YAML would read all rows but the first as comments.
	ring := parse(t, "board:\n  map: |\n     # #\n    # . #\n     # #\n").Scenario().Board
	assert.Equal(t, hex.At(0, 0).Neighbors(), ring.Blocked)
}
