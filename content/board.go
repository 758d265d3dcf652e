package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/boardmap"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/rules/limit"
)

// board settles the radius, and turns the map into blocked hexes. The map's node is nil for Go values.
func (c checker) board(drawn *document.Node) {
	board := &c.scenario.Board
	c.Enter("board")
	defer c.Leave()
	if c.Spoiled("radius") || board.Radius == 0 && c.Spoiled("map") {
		board.Radius = limit.Radius // Then nobody is reported as off it.
	}
	drawing := boardmap.Read(board.Map, cmp.Or(board.Radius, limit.Radius))
	c.Enter("map")
	if isMisread(drawn) {
		c.Fail("", "YAML would join these rows, or take a # for a comment; write \"map: |\", with the rows on the lines below it")
		drawing.Mistakes, drawing.Blocked, drawing.Radius = nil, nil, limit.Radius
	}
	for _, mistake := range drawing.Mistakes {
		c.mapMistake(drawn, mistake)
		drawing.Radius = limit.Radius
	}
	if board.Radius == 0 && drawing.Radius > limit.Radius {
		c.Fail("", "needs a board of radius %d, over the limit of %d", drawing.Radius, limit.Radius)
	}
	c.Leave()
	board.Radius = cmp.Or(board.Radius, min(drawing.Radius, limit.Radius), defaultRadius)
	eachItem(c.Report, "blocked", board.Blocked, func(_ int, at *hex.Hex) {
		if !at.Within(board.Radius) {
			c.Fail("", "%v is off the board of radius %d", *at, board.Radius)
		}
	})
	board.Map, board.Blocked = "", append(board.Blocked, drawing.Blocked...)
	slices.SortFunc(board.Blocked, hex.Hex.Compare)
	board.Blocked = nilIfEmpty(slices.Compact(board.Blocked))
}

// isMisread reports whether a drawing lacks YAML's |, and so had its rows joined or a wall taken for a comment.
func isMisread(drawn *document.Node) bool {
	if !drawn.Is(document.Scalar) || drawn.Block || drawn.Source == nil {
		return false
	}
	line := []rune(drawn.Source.Line(int(drawn.Line)))
	typed := string(line[min(max(int(drawn.Column)-1, 0), len(line)):])
	if drawn.Quoted {
		return strings.HasPrefix(typed, ">")
	}
	_, rest, whole := strings.Cut(typed, drawn.Text)
	return !whole || strings.Contains(rest, "#") && strings.Trim(rest, ".# ") == ""
}

func (c checker) mapMistake(drawn *document.Node, mistake boardmap.Mistake) {
	if drawn == nil || !drawn.Block {
		c.Fail("", "line %d, hex %d: %s", mistake.Line+1, mistake.Mark+1, mistake.Cause)
		return
	}
	place := drawn.Saying("")
	place.Line += int32(1 + mistake.Line)
	place.Column = int32(boardmap.Column(place.Source.Line(int(place.Line)), mistake.Mark))
	c.FailAt(place, "%s", mistake.Cause)
}

// groundFault returns why nobody can stand on a hex, or "".
func (l *library) groundFault(at hex.Hex) string {
	board := &l.scenario.Board
	if !at.Within(board.Radius) {
		return fmt.Sprintf("off the board of radius %d", board.Radius)
	}
	if _, blocked := slices.BinarySearchFunc(board.Blocked, at, hex.Hex.Compare); blocked {
		return "a blocked hex"
	}
	return ""
}

func opposite(at hex.Hex) hex.Hex { return hex.At(-at.Q, -at.R) }

// mirror turns a checked scenario half a turn.
func (s *Scenario) mirror() {
	s.Mirror = false
	for index, at := range s.Board.Blocked {
		s.Board.Blocked[index] = opposite(at)
	}
	slices.Reverse(s.Board.Blocked)
	for _, skill := range s.Skills {
		skill.mirror()
	}
	for _, traits := range s.Archetypes {
		traits.mirror()
	}
	for index := range s.Characters {
		character := &s.Characters[index]
		character.At = opposite(character.At)
		character.mirror()
	}
	for index := range s.Armies {
		army := &s.Armies[index]
		army.At, army.Mirrored = opposite(army.At), !army.Mirrored
		army.mirror()
	}
}

func (t *Traits) mirror() {
	for index := range t.Skills {
		t.Skills[index].mirror()
	}
}

func (s *Settings) mirror() {
	if s.At != nil {
		*s.At = opposite(*s.At)
	}
}
