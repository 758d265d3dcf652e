package main

import (
	"github.com/gdamore/tcell/v2"

	"github.com/fraysim/fray/content"
)

type page int

const (
	fightPage page = iota
	helpPage
	logPage
)

// app is the levels, and what the player is looking at.
type app struct {
	*game
	levels []*content.Set
	number int
	seed   uint64

	cursor  cursor
	page    page
	scroll  int // lines up from the end of the log
	mistake error
	quit    bool
}

func newApp(levels []*content.Set, seed uint64) (*app, error) {
	a := &app{levels: levels, seed: seed, page: helpPage}
	return a, a.start(0)
}

// start begins a level, with new luck each time.
func (a *app) start(number int) error {
	started, err := newGame(a.levels[number], a.seed)
	if a.seed++; err == nil {
		a.game, a.number, a.cursor = started, number, cursor{}
	}
	return err
}

func (a *app) press(key *tcell.EventKey) {
	a.mistake = nil
	name := key.Name()
	if key.Key() == tcell.KeyRune {
		name = string(key.Rune())
	}
	switch {
	case name == "q" && a.page != logPage, key.Key() == tcell.KeyCtrlC:
		a.quit = true
	case a.page == logPage && scrolls[name] != 0:
		a.scroll = max(a.scroll+scrolls[name], 0)
	case a.page != fightPage:
		a.page = fightPage
	case name == "?":
		a.page = helpPage
	case name == "l":
		a.page, a.scroll = logPage, 0
	case name == "u":
		a.cursor, a.mistake = cursor{card: a.cursor.card}, a.rewind()
	case name == "r":
		a.mistake = a.start(a.number)
	case name == "n" && (a.won() || !a.over()), name == "Enter" && a.won():
		a.mistake = a.start((a.number + 1) % len(a.levels))
	case !a.over():
		a.mistake = a.plan(name)
	}
}

var scrolls = map[string]int{"Up": 1, "Down": -1, "PgUp": 15, "PgDn": -15}

func (a *app) plan(key string) error {
	held, at := a.held(a.cursor), a.cursor
	a.cursor = cursor{card: at.card} // Whatever changes the timeline may take the beat or the aim away.
	switch key {
	case "Up":
		a.cursor.card--
	case "Down":
		a.cursor.card++
	case "Left":
		a.cursor = a.slid(at, -1)
	case "Right":
		a.cursor = a.slid(at, 1)
	case "Tab":
		a.cursor.aim = at.aim + 1
	case "Backtab":
		a.cursor.aim = at.aim - 1
	case "Enter":
		return a.lay(held)
	case "Backspace", "Backspace2":
		return a.takeBack()
	case "a":
		return a.advise()
	case " ":
		return a.endTurn()
	default:
		a.cursor = at
	}
	return nil
}
