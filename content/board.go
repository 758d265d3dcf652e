package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/hexset"
	"github.com/fraysim/fray/internal/load/boardmap"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// board settles the radius, and turns the map into lists. It takes the board as it was before any default,
// and the map's node, which is nil for Go values.
func (c checker) board(written *Board, drawn *document.Node) {
	board, findings := &c.scenario.Board, c.Count()
	c.terrain = idsOf(c.scenario.Terrain)
	legend := c.legend()
	unreadable := c.Count() > findings || c.SpoiledAt("terrain") || c.SpoiledAt("board", "layout")
	c.Enter("board")
	defer c.Leave()
	if board.Map == "" && board.Layout != "" && !c.Spoiled("map") {
		c.Fail("layout", "only a board with a map uses this field")
	}
	if c.Spoiled("radius") || board.Radius == 0 && c.Spoiled("map") {
		board.Radius = limit.Radius // Then nobody is reported as off it.
	}
	drawing := boardmap.Drawing{Radius: limit.Radius}
	if !unreadable || board.Map == "" {
		drawing = c.drawing(drawn, boardmap.Key{Layout: board.Layout, Legend: legend, Radius: cmp.Or(board.Radius, limit.Radius)})
	}
	for _, row := range board.Inside {
		drawing.Radius = max(drawing.Radius, row.At.Distance(hex.Hex{}), row.last().Distance(hex.Hex{}))
	}
	board.Radius = cmp.Or(board.Radius, min(drawing.Radius, limit.Radius), defaultRadius)
	c.inside(drawing.Rows)
	c.layOver(drawing)
	// A radius that is larger than the map needs says that there is meant to be ground around it.
	c.openEdge = board.Map != "" && written.Outside+board.Outside == "" && written.Radius <= drawing.Radius && board.hasOpenEdge(drawing)
	board.Map, board.Layout = "", ""
}

// drawing reads the map. One with a mistake shows nothing, and has room for everyone.
func (c checker) drawing(drawn *document.Node, key boardmap.Key) boardmap.Drawing {
	c.Enter("map")
	defer c.Leave()
	drawing := boardmap.Read(c.scenario.Board.Map, key)
	switch {
	case isMisread(drawn):
		c.Fail("", "YAML would join these rows, or take a # for a comment; write \"map: |\", with the rows on the lines below it")
	case drawing.Mistakes != nil:
		for _, mistake := range drawing.Mistakes {
			c.mapMistake(drawn, mistake)
		}
	case c.scenario.Board.Radius == 0 && drawing.Radius > limit.Radius:
		c.Fail("", "needs a board of radius %d, over the limit of %d", drawing.Radius, limit.Radius)
	default:
		return drawing
	}
	return boardmap.Drawing{Radius: limit.Radius}
}

func (r Row) last() hex.Hex { return r.At.Add(hex.At(r.Length-1, 0)) }

// inside joins the drawn rows to those listed, and keeps them only if they shut out some of the board.
func (c checker) inside(drawn []boardmap.Row) {
	board := &c.scenario.Board
	var rows, joined []Row
	eachItem(c.Report, "inside", board.Inside, func(_ int, row *Row) {
		if !row.At.Within(board.Radius) || !row.last().Within(board.Radius) {
			c.Fail("", "the row from %v to %v is off the board of radius %d", row.At, row.last(), board.Radius)
		} else {
			rows = append(rows, *row)
		}
	})
	for _, row := range drawn {
		rows = append(rows, Row(row))
	}
	slices.SortFunc(rows, func(a, b Row) int { return a.At.Compare(b.At) })
	for _, row := range rows {
		if end := len(joined) - 1; end >= 0 && joined[end].At.R == row.At.R && row.At.Q <= joined[end].last().Q+1 {
			joined[end].Length = max(joined[end].Length, row.last().Q-joined[end].At.Q+1)
		} else {
			joined = append(joined, row)
		}
	}
	beyond := 3*board.Radius*(board.Radius+1) + 1
	for _, row := range joined {
		beyond -= row.Length
	}
	if board.Inside = nil; beyond > 0 && board.Outside == components.OutsideBlocked {
		board.Inside = joined
	}
}

// layOver lays the listed walls and terrain over the drawn ones.
func (c checker) layOver(drawing boardmap.Drawing) {
	board := &c.scenario.Board
	eachItem(c.Report, "blocked", board.Blocked, func(_ int, at *hex.Hex) {
		if !at.Within(board.Radius) {
			c.Fail("", "%v is %s", *at, c.edgeFault(*at))
		}
	})
	listed, hexes := hexset.New(board.Radius, board.Blocked), map[string][]hex.Hex{}
	eachEntry(c.Report, "hexes", &board.Hexes, func(id string, own *[]hex.Hex) {
		if known := c.terrain.find(id); known != "" {
			hexes[known] = c.claim(listed, *own)
		} else if !c.SpoiledAt("terrain") {
			c.FailKey("unknown terrain " + spelling.Quote(id) + cmp.Or(spelling.Suggest(id, c.terrain.list()), "; define it under terrain, at the top of the file"))
		}
	})
	isListed := func(at hex.Hex) bool { return !listed.Free(at) }
	for id, drawn := range drawing.Hexes {
		hexes[id] = append(hexes[id], slices.DeleteFunc(drawn, isListed)...)
	}
	board.Blocked, board.Hexes = inBoardOrder(append(board.Blocked, slices.DeleteFunc(drawing.Blocked, isListed)...)), nil
	for id, own := range hexes {
		if hexes[id] = inBoardOrder(own); len(own) > 0 {
			board.Hexes = hexes
		} else {
			delete(hexes, id)
		}
	}
}

// claim checks the listed hexes of one terrain, and adds them to those that are listed.
func (c checker) claim(listed *hexset.Set, own []hex.Hex) []hex.Hex {
	for index := 0; index < len(own) && !c.Full(); index++ {
		c.EnterItem(index)
		if fault := c.edgeFault(own[index]); fault != "" {
			c.Fail("", "%v is %s", own[index], fault)
		} else if !listed.Free(own[index]) {
			c.Fail("", "%v is also listed as blocked, or under another terrain; a hex has one", own[index])
		}
		c.Leave()
	}
	for _, at := range own {
		listed.Take(at)
	}
	return own
}

func inBoardOrder(hexes []hex.Hex) []hex.Hex {
	slices.SortFunc(hexes, hex.Hex.Compare)
	return nilIfEmpty(slices.Compact(hexes))
}

func holds(ordered []hex.Hex, at hex.Hex) bool {
	_, found := slices.BinarySearchFunc(ordered, at, hex.Hex.Compare)
	return found
}

// edgeFault returns why a hex is no part of the board, or "".
func (l *library) edgeFault(at hex.Hex) string {
	board := &l.scenario.Board
	if !at.Within(board.Radius) {
		return fmt.Sprintf("off the board of radius %d", board.Radius)
	}
	place, _ := slices.BinarySearchFunc(board.Inside, at, func(row Row, at hex.Hex) int { return row.last().Compare(at) })
	if board.Inside != nil && (place == len(board.Inside) || board.Inside[place].At.Compare(at) > 0) {
		return "outside the map"
	}
	return ""
}

// groundFault returns why nobody can stand on a hex, or "".
func (l *library) groundFault(at hex.Hex) string {
	if holds(l.scenario.Board.Blocked, at) && at.Within(l.scenario.Board.Radius) {
		return "a blocked hex"
	}
	return l.edgeFault(at)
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
