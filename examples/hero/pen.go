package main

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-runewidth"
)

var (
	plain   = tcell.StyleDefault
	strong  = plain.Bold(true)
	faint   = plain.Foreground(tcell.ColorGray)
	friend  = plain.Foreground(tcell.ColorGreen)
	foe     = plain.Foreground(tcell.ColorRed)
	holding = plain.Foreground(tcell.ColorYellow)
)

// pen writes lines in a rectangle of the screen, and drops what doesn't fit.
type pen struct {
	screen              tcell.Screen
	left, right, bottom int
	x, y                int
}

func newPen(screen tcell.Screen, x, y, width, height int) *pen {
	return &pen{screen: screen, left: x, right: x + width, bottom: y + height, x: x, y: y}
}

// write leaves out whatever has no width, so a name can't hold an escape sequence.
func (p *pen) write(style tcell.Style, format string, values ...any) *pen {
	for _, letter := range fmt.Sprintf(format, values...) {
		width := runewidth.RuneWidth(letter)
		if width > 0 && p.x+width <= p.right && p.y < p.bottom {
			p.screen.SetContent(p.x, p.y, letter, nil, style)
		}
		p.x += width
	}
	return p
}

// wrapped writes text over as many lines as it needs, and ends the last.
func (p *pen) wrapped(style tcell.Style, text string) {
	for _, part := range folded(text, p.right-p.left, "") {
		p.write(style, "%s", part).end()
	}
}

// folded breaks text between words, and indents each line but the first.
func folded(text string, width int, indent string) []string {
	lines := []string{""}
	for _, word := range strings.SplitAfter(text, " ") {
		last := &lines[len(lines)-1]
		if strings.TrimSpace(*last) != "" && runewidth.StringWidth(*last+strings.TrimSpace(word)) > width {
			lines = append(lines, indent+word)
		} else {
			*last += word
		}
	}
	return lines
}

func (p *pen) to(column int) *pen {
	p.x = p.left + column
	return p
}

func (p *pen) end() *pen {
	p.x, p.y = p.left, p.y+1
	return p
}

// heading writes a title on a rule, and ends the line.
func (p *pen) heading(title string) {
	p.write(strong, "%s ", title).write(faint, "%s", strings.Repeat("─", max(p.right-p.x, 0))).end()
}

// fitted cuts or pads text to a width.
func fitted(text string, width int) string {
	return runewidth.FillRight(runewidth.Truncate(text, width, ""), width)
}
