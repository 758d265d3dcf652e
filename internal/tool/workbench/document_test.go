package workbench

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/sim"
)

const levelText = `# note 1
include: [rules.yaml] # note 2
max_ticks: 12
board:
  radius: 6 # note 3
  blocked: [[0, -1]]

characters:
  # note 4
  - {name: Ada, faction: blue, at: [-3, 0], archetype: hunter, hp: 150} # note 5
  - name: Bo # note 6
    faction: red
    at: [-2, 0]
    hp: 90
    skills:
      - light-punch # note 7
      # note 8
      - &walk {skill: move}
  - {name: Cy, faction: blue, at: [-4, 2], hp: 70, skills: [heavy-punch, *walk]}
# note 9
engagements:
  - {between: [Ada, Bo], range: sabre} # note 10

# note 11
armies:
  - {faction: red, archetypes: [brawler, cutthroat], count: 3, at: [3, -1], scatter: 1, hp: 60} # note 12
`

const levelRules = `skills:
  light-punch: {damage: 11} # note 13
archetypes:
  hunter: # note 14
    skills: [ranged-attack, move]
`

var notePattern = regexp.MustCompile(`# note \d+`)

// designer edits one level on the page and in an editor, and knows what it should now say.
type designer struct {
	*page
	random    *rand.Rand
	file      *File
	directory string
	count     int
	// The HP of each named character, and the size of the battle.
	hp         map[string]int
	population int
}

func (d *designer) texts() draft.Texts {
	texts, err := d.document.Work.Saved.Patched(d.document.Work.Unsaved)
	require.NoError(d.t, err)
	return texts
}

func (d *designer) onDisk() draft.Texts {
	return draft.Texts{"main.yaml": read(d.t, d.directory, "main.yaml"), "rules.yaml": read(d.t, d.directory, "rules.yaml")}
}

// battleOf loads texts as the command line would.
func (d *designer) battleOf(texts draft.Texts) *sim.Battle {
	directory := d.t.TempDir()
	for name, text := range texts {
		write(d.t, filepath.Join(directory, name), text)
	}
	set, err := content.LoadFile(filepath.Join(directory, "main.yaml"))
	require.NoError(d.t, err)
	battle, err := sim.New(set)
	require.NoError(d.t, err)
	return battle
}

func namedHP(battle *sim.Battle) map[string]int {
	hp := map[string]int{}
	for character := range battle.Characters() {
		if character.Name != "" {
			hp[character.Name] = character.HP
		}
	}
	return hp
}

// accept takes the page's word for the level, after a step whose result the designer doesn't work out.
func (d *designer) accept() {
	battle := d.battleOf(d.texts())
	d.hp, d.population = namedHP(battle), battle.Population()
}

func (d *designer) editOnThePage() {
	roster := d.view(object{"tick": 0}).Roster
	chosen, at := roster[d.random.IntN(len(roster))], []int{d.random.IntN(7) - 3, d.random.IntN(7) - 3}
	who, made := object{"id": chosen.ID}, func(edit object) bool {
		err := d.try("edit", edit)
		if err != nil {
			require.NotRegexp(d.t, "internal error|no safe place", err.Error())
		}
		return err == nil
	}
	switch d.count++; d.random.IntN(7) {
	case 0:
		require.True(d.t, made(object{"kind": "hp", "who": who, "hp": 200 + d.count}))
		if d.hp[chosen.Label] > 0 {
			d.hp[chosen.Label] = 200 + d.count
		}
	case 1:
		if len(roster) > 3 {
			require.True(d.t, made(object{"kind": "remove", "who": who}))
			delete(d.hp, chosen.Label)
			d.population--
		}
	case 2:
		if name := fmt.Sprint("Page ", d.count); made(object{"kind": "add", "character": object{"name": name, "faction": "red", "at": at}}) {
			d.hp[name] = 100
			d.population++
		}
	case 3:
		made(object{"kind": "move", "who": who, "at": at})
	case 4:
		action := []string{"assign", "remove", "reorder", "duplicate"}[d.random.IntN(4)]
		made(object{"kind": "skills", "who": who, "shared": d.random.IntN(2) == 0, "list": object{"action": action, "skill": "kick", "slot": 1, "index": 1}})
	case 5:
		made(object{"kind": "paint", "terrain": []string{"#", "."}[d.random.IntN(2)], "hexes": [][]int{{0, -1}, {d.random.IntN(3), 3}}})
	default:
		require.True(d.t, made(setValue([]string{"skills.light-punch.damage", "skills.kick.stamina"}[d.random.IntN(2)], fmt.Sprint(d.count%9))))
	}
}

func (d *designer) saveInAnEditor() {
	d.count++
	name, text := "main.yaml", read(d.t, d.directory, "main.yaml")
	switch note := fmt.Sprintf("# note %d\n", 100+d.count); d.random.IntN(4) {
	case 0:
		line := fmt.Sprintf("  - {name: File %d, faction: blue, at: [%d, -6], hp: 33} %s", d.count, d.count%7, note)
		if strings.Contains(text, fmt.Sprintf("[%d, -6]", d.count%7)) || !strings.Contains(text, "\n# note 9\n") {
			return
		}
		text = strings.Replace(text, "\n# note 9\n", "\n"+line+"# note 9\n", 1)
		d.hp[fmt.Sprint("File ", d.count)] = 33
		d.population++
	case 1:
		lines := strings.SplitAfter(text, "\n")
		text = strings.Join(slices.Insert(lines, d.random.IntN(len(lines)), note), "")
	case 2:
		text = regexp.MustCompile(`max_ticks: \d+`).ReplaceAllString(text, fmt.Sprint("max_ticks: ", 13+d.count))
	default:
		name = "rules.yaml"
		text = regexp.MustCompile(`damage: \d+`).ReplaceAllString(read(d.t, d.directory, name), fmt.Sprint("damage: ", 20+d.count))
	}
	write(d.t, filepath.Join(d.directory, name), text)
	d.file.disk.Lock()
	d.file.reload(false) // There is no need to wait for the poll.
	d.file.disk.Unlock()
	d.await(func() bool { return d.document.Clash != nil || maps.Equal(d.document.Work.Saved, d.onDisk()) })
}

func (d *designer) settleAnyClash() (settled bool) {
	if d.document.Clash == nil {
		return false
	}
	require.ErrorContains(d.t, d.try("save", object{}), "conflict")
	var choices []choice
	for _, each := range d.document.Clash.Conflicts {
		choices = append(choices, choice{each, each.Theirs})
	}
	if d.try("settle", object{"choices": choices}) != nil {
		d.do("settle", object{"whole": "theirs"})
	}
	d.accept()
	return true
}

func notesOf(texts draft.Texts) []string {
	return slices.Compact(slices.Sorted(slices.Values(notePattern.FindAllString(texts["main.yaml"]+texts["rules.yaml"], -1))))
}

func TestRandomEditsAndSavesGiveTheBattleOfTheTextAndLoseNoComment(t *testing.T) {
	merges, clashes := 0, 0
	for seed := range uint64(20) {
		file, directory := fileOf(t, levelText, "rules.yaml", levelRules)
		address, stop := start(t, Options{File: file})
		d := &designer{page: openFile(t, address), random: rand.New(rand.NewPCG(seed, 1)), file: file, directory: directory}
		d.accept()
		for step := range 16 {
			switch before := d.texts(); d.random.IntN(10) {
			case 0, 1, 2:
				unsaved := len(d.document.Work.Unsaved) > 0
				if d.saveInAnEditor(); d.settleAnyClash() {
					clashes++
				} else if unsaved {
					merges++
				}
			case 3:
				d.do("save", object{})
				require.Equal(t, before, d.onDisk())
			case 4:
				kept := d.document.Work
				d.page = connect(t, address)
				d.do("open", object{"origin": origin{Kind: fromFile}, "work": kept})
				if d.try("history", object{"action": "undo"}) == nil {
					d.do("history", object{"action": "redo"})
				}
				require.Equal(t, before, d.texts())
			default:
				d.editOnThePage()
			}
			story := fmt.Sprintf("seed %d, step %d\n%s", seed, step, d.texts()["main.yaml"])
			battle := d.battleOf(d.texts())
			require.Equal(t, d.hp, namedHP(battle), story)
			require.Equal(t, d.population, battle.Population(), story)
			require.Equal(t, notesOf(d.onDisk()), notesOf(d.texts()), story)
			require.GreaterOrEqual(t, len(notesOf(d.onDisk())), 14, story)
			for battle.Outcome() == sim.Active {
				battle.Step()
			}
			d.awaitForecast()
			require.Equal(t, fmt.Sprintf("%016x", battle.Hash()), d.outlook.After.Hash, story)
		}
		stop()
		entries, err := os.ReadDir(directory)
		require.NoError(t, err)
		assert.Len(t, entries, 2)
	}
	assert.Greater(t, merges, 2*clashes)
	assert.Positive(t, clashes)
}
