package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// The fight takes this much of the screen. The log has what is left, beside it or below.
const (
	fightWidth, fightHeight = 80, 20
	leftWidth, topHeight    = 28, 8
	leastHeight             = 24
	leastLogWidth           = 50
)

const help = `Each tick is ten beats long. Lay your cards on it, then play it. Everyone acts at once, and you can't see what the enemy lays, only what it laid last time.

Adjacent enemies duel at a range, from clinch to far. Footwork changes the range, and each weapon reaches only some of it. Lay footwork first, to bring a weapon into reach.

Cards count where they overlap. An advance under a thrust adds damage. A block helps only against attacks on its own beats.

A ! on the board is where a wind-up will land. Step off it, or kick its owner.`

var keys = [][2]string{
	{"↑ ↓", "choose a card"}, {"← →", "slide it along the beats"}, {"tab", "aim it elsewhere"}, {"enter", "lay it"},
	{"backspace", "take the last one back"}, {"space", "play the tick"}, {"a", "lay the advised cards"}, {"u", "rewind a turn"},
	{"l", "read the whole log"}, {"r, n", "restart; next level"}, {"?", "this page"}, {"q", "quit"},
}

func (a *app) draw(screen tcell.Screen) {
	screen.Clear()
	defer screen.Show()
	width, height := screen.Size()
	whole, footer := newPen(screen, 0, 0, width, height-1), newPen(screen, 0, height-1, width, 1)
	switch {
	case width < fightWidth || height < leastHeight:
		whole.wrapped(plain, fmt.Sprintf("The game needs a terminal of %d by %d. Enlarge this one, or press q.", fightWidth, leastHeight))
	case a.page == helpPage:
		drawHelp(newPen(screen, 1, 0, fightWidth-2, height))
		footer.write(holding, " Press any key.")
	case a.page == logPage:
		a.scroll = drawLog(whole, a.log, a.scroll)
		footer.write(faint, "↑ ↓ page-up page-down scroll. Any other key goes back")
	default:
		a.drawFight(screen, width, height)
		a.drawFooter(footer)
	}
}

func drawHelp(p *pen) {
	p.heading("How to fight")
	for _, paragraph := range strings.Split(help, "\n") {
		p.wrapped(plain, paragraph)
	}
	p.end()
	for index, key := range keys {
		if p.to(index%2*39).write(strong, "%-11s", key[0]).write(plain, "%s", key[1]); index%2 == 1 {
			p.end()
		}
	}
}

func (a *app) drawFight(screen tcell.Screen, width, height int) {
	held := a.held(a.cursor)
	preview, refusal := a.battle.Preview(held)
	const right, rightWidth = leftWidth + 2, fightWidth - leftWidth - 2

	board := newPen(screen, 0, 0, leftWidth, topHeight)
	board.heading(fmt.Sprintf("%d/%d %s", a.number+1, len(a.levels), a.level.Name))
	a.drawBoard(board, preview.Card)
	a.drawFighters(newPen(screen, right, 0, rightWidth, topHeight), preview)
	a.drawHand(newPen(screen, 0, topHeight, leftWidth, fightHeight-topHeight))

	planning := newPen(screen, right, topHeight, rightWidth, fightHeight-topHeight)
	if a.over() {
		a.drawEnding(planning)
	} else {
		a.drawTimeline(planning, held, preview.Card)
		a.drawPreview(planning, held, preview, refusal)
	}

	log := newPen(screen, 0, fightHeight, width, height-fightHeight-1)
	if width >= fightWidth+2+leastLogWidth {
		log = newPen(screen, fightWidth+2, 0, width-fightWidth-2, height-1)
	}
	lines := a.log
	if log.bottom-log.y > 5 {
		log.heading("Log")
	} else {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line line) bool { return line.detail })
	}
	if drawLog(log, lines, 0); len(lines) == 0 {
		log.wrapped(holding, a.hint)
	}
}

// drawLog shows the log up to some rows short of its end, and returns how many it could leave out.
func drawLog(p *pen, log []line, scroll int) int {
	var rows []line
	for _, entry := range log {
		for _, text := range folded(entry.text, p.right-p.left, "      ") {
			rows = append(rows, line{style: entry.style, text: text})
		}
	}
	spare := max(len(rows)-(p.bottom-p.y), 0)
	scroll = min(scroll, spare)
	for _, row := range rows[spare-scroll:] {
		p.write(row.style, "%s", row.text).end()
	}
	return scroll
}

func (a *app) drawFooter(p *pen) {
	switch {
	case a.mistake != nil:
		p.write(foe.Bold(true), "No: %s.", why(a.mistake))
	case a.over():
		p.write(faint, "r restart  u rewind  l log  q quit")
	default:
		p.write(faint, "↑↓ card  ←→ beat  tab aim  enter lay  space play  a advice  l log  ? more keys")
	}
}

func (a *app) drawEnding(p *pen) {
	p.heading("The end")
	switch p.end(); {
	case a.won() && a.number == len(a.levels)-1:
		p.wrapped(friend.Bold(true), "You have won the last level! Press enter to begin again.")
	case a.won():
		p.wrapped(friend.Bold(true), "You win! Press enter for the next level.")
	case a.battle.Outcome() == sim.Timeout:
		p.wrapped(strong, "Time has run out. Press r to try again.")
	default:
		p.wrapped(foe.Bold(true), "You have fallen. Press r to try again, or u to rewind.")
	}
}

func (g *game) colour(id components.CharacterID) tcell.Style {
	if g.cast[id].Team == g.team {
		return friend
	}
	return foe
}
