package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

// player presses keys on a simulated terminal, and reads it.
type player struct {
	*app
	screen tcell.SimulationScreen
}

var namedKeys = map[rune]tcell.Key{
	'↑': tcell.KeyUp, '↓': tcell.KeyDown, '←': tcell.KeyLeft, '→': tcell.KeyRight, '⇥': tcell.KeyTab, '⏎': tcell.KeyEnter, '⌫': tcell.KeyBackspace2,
}

var ownLevels = sync.OnceValues(func() ([]*content.Set, error) { return loadLevels(nil) })

func newPlayer(t *testing.T, seed uint64, levels ...*content.Set) player {
	if len(levels) == 0 {
		var err error
		levels, err = ownLevels()
		require.NoError(t, err)
	}
	a, err := newApp(levels, seed)
	require.NoError(t, err)
	p := player{a, tcell.NewSimulationScreen("UTF-8")}
	require.NoError(t, p.screen.Init())
	t.Cleanup(p.screen.Fini)
	p.screen.SetSize(80, 30)
	assert.Contains(t, p.types(""), "How to fight")
	p.types("x")
	return p
}

// types presses keys, and returns the screen's text.
func (p player) types(keys string) string {
	for _, letter := range keys {
		if key, named := namedKeys[letter]; named {
			p.press(tcell.NewEventKey(key, 0, tcell.ModNone))
		} else {
			p.press(tcell.NewEventKey(tcell.KeyRune, letter, tcell.ModNone))
		}
	}
	p.draw(p.screen)
	var text strings.Builder
	cells, width, _ := p.screen.GetContents()
	for index, cell := range cells {
		if text.WriteString(string(cell.Runes)); index%width == width-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// holds moves the cursor to a skill, and then presses keys.
func (p player) holds(skill, keys string) string {
	for range p.hand() {
		if p.held(p.cursor).Skill != skill {
			p.types("↓")
		}
	}
	return p.types(keys)
}

func TestFootworkBringsAThrustIntoReach(t *testing.T) {
	p := newPlayer(t, 1)
	assert.Contains(t, p.holds("thrust", "⏎"), "No: Bandit would be at spear, reach is mace to longsword.")
	assert.Contains(t, p.holds("advance", ""), "spear → longsword")
	p.types("⏎")

	screen := p.holds("thrust", "")
	assert.Contains(t, screen, "Hand · stamina 8.5")
	assert.Contains(t, screen, "thrust: 65% for 22")
	assert.Contains(t, screen, "advance ×1.10")
	assert.Contains(t, p.types("→→→"), "thrust: 65% for 20", "past the advance")
	assert.Regexp(t, `weapon +(· +){3}\[thrust\]`, p.types("⏎"))
	assert.Contains(t, p.holds("retreat", ""), "thrust would be out of reach")
	assert.Regexp(t, `Beats +0 +1 +2 +3▾ .* 8▾ +9 `, p.types(""))

	screen = p.types(" ")
	assert.Contains(t, screen, "Hero and Bandit go from spear to sabre range.")
	assert.Regexp(t, `Hero's thrust .* \(55%\)`, screen)
	assert.Regexp(t, `B last +\[block +\] +\[slash +\]`, p.types(" "))
}

func TestTakingBackAndRewinding(t *testing.T) {
	p := newPlayer(t, 1)
	empty := p.types("")
	assert.Contains(t, p.types("⌫"), "No: you have laid no card.")
	assert.Contains(t, p.types("u"), "No: this is the first turn.")
	planned := p.types("a")
	require.NotEqual(t, empty, planned)
	played := p.types(" ")
	assert.Equal(t, planned, p.types("u"))
	assert.Equal(t, played, p.types(" "), "the same cards meet the same luck")
	p.types("u")
	assert.Equal(t, empty, p.types(strings.Repeat("⌫", len(p.laid))))
}

func TestAMoveCanBeAimedAtEachFreeNeighbour(t *testing.T) {
	p := newPlayer(t, 1)
	p.holds("move", "⇥⏎")
	assert.Contains(t, p.types(" "), "On the move: Hero.")
	assert.Equal(t, 1, p.cast[p.hero].At.Distance(p.level.Characters[0].At))
}

func TestEveryLevelCanBeWonAndLost(t *testing.T) {
	for level := range 3 {
		wins := 0
		for seed := range uint64(8) {
			p := newPlayer(t, seed*10)
			for p.types(strings.Repeat("n", level)); !p.over(); {
				require.NoError(t, p.advise())
				require.NoError(t, p.endTurn())
			}
			if p.won() {
				wins++
				assert.Contains(t, p.types("⏎"), "Tick 0")
				assert.Equal(t, (level+1)%3, p.number)
			}
		}
		assert.Positive(t, wins)

		idle := newPlayer(t, 1)
		assert.Contains(t, idle.types(strings.Repeat("n", level)+strings.Repeat(" ", 200)), "You have fallen.")
	}
}

func TestAnyKeysAtAnySizeAreSafe(t *testing.T) {
	keys, rng := []rune("↑↓↓←→⇥⇥⏎⏎⏎⌫    aaaul?n"), rand.New(rand.NewPCG(1, 2))
	p, ticks := newPlayer(t, 1), 0
	for range 600 {
		p.screen.SetSize(60+rng.IntN(100), 20+rng.IntN(20))
		assert.NotEmpty(t, strings.TrimSpace(p.types(string(keys[rng.IntN(len(keys))]))))
		ticks = max(ticks, p.battle.Tick())
	}
	assert.Greater(t, ticks, 5)
}

func TestALevelOfYourOwn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "own.yaml")
	write := func(control string) {
		require.NoError(t, os.WriteFile(path, []byte(`
stock: false
board: {radius: 20}
characters:
  - {name: "Eve\e[2J", faction: us, at: [10, 0], control: `+control+`}
  - {faction: them, at: [12, 0]}`), 0o600))
	}
	write("auto")
	_, err := loadLevels([]string{path})
	assert.ErrorContains(t, err, "own.yaml: there is no hero")

	write("player")
	levels, err := loadLevels([]string{path})
	require.NoError(t, err)
	screen := newPlayer(t, 1, levels...).types("↓→⇥⏎a ")
	assert.Regexp(t, `@ +· +T`, screen, "a large board is centred on the hero")
	assert.Contains(t, screen, "Eve[2J")
	assert.NotContains(t, screen, "\x1b")
}
