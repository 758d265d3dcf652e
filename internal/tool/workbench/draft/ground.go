package draft

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/boardmap"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// Size is the columns and rows of a board whose map has a layout, and otherwise its radius.
type Size struct {
	Radius  int `json:"radius,omitempty"`
	Columns int `json:"columns,omitempty"`
	Rows    int `json:"rows,omitempty"`
}

// mostRedrawn bounds the hexes of a map that resizing draws.
const mostRedrawn = 4_000_000

// drawing returns the board's map as it is written.
func (l layers) drawing() (text string, layout components.Layout) {
	board := mapping()
	for _, key := range []string{"map", "layout"} {
		board = with(board, l.get("board", key), key)
	}
	return says(board, "map"), spelling.Match(components.Layout(says(board, "layout")), vocabulary.Layouts())
}

// Size returns the size of the board.
func (d *Draft) Size() Size {
	text, layout := d.files().drawing()
	if layout == "" {
		return Size{Radius: d.Scenario.Board.Radius}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	marks := func(text string) int { return utf8.RuneCountInString(strings.Join(strings.Fields(text), "")) }
	return Size{Columns: marks(first), Rows: marks(text) / max(marks(first), 1)}
}

// paint changes hexes in the map if it has them and the terrain has a symbol, and otherwise in the lists.
func (w *work) paint(hexes []hex.Hex, terrain string) error {
	symbol, path := terrain, []string{"board", "blocked"}
	if definition, defined := w.Scenario.Terrain[terrain]; defined {
		symbol, path = definition.Symbol, []string{"board", "hexes", terrain}
	} else if terrain != "#" && terrain != "." {
		return fmt.Errorf("there is no terrain %s", spelling.Quote(terrain))
	}
	painted, err := w.differing(hexes, terrain)
	if err != nil {
		return err
	}
	w.Label = fmt.Sprintf("Paint %s on %d of the board's hexes", strings.NewReplacer("#", "wall", ".", "open ground").Replace(terrain), len(painted))
	w.unlist(func(at hex.Hex) bool { return painted[at] })
	if text, layout := w.drawing(); text != "" && symbol != "" {
		mark, _ := utf8.DecodeRuneInString(symbol)
		w.set(document.Text(boardmap.Paint(text, layout, func(at hex.Hex, old rune) rune {
			if !painted[at] {
				return old
			}
			delete(painted, at)
			return mark
		})), "board", "map")
	}
	if terrain != "." && len(painted) > 0 {
		items := itemsOf(w.get(path...))
		for _, at := range slices.SortedFunc(maps.Keys(painted), hex.Hex.Compare) {
			items = append(items, hexNode(at))
		}
		w.set(list(items...), path...)
	}
	return nil
}

// differing returns the hexes of the board that aren't of a terrain yet, as the file names them.
func (w *work) differing(hexes []hex.Hex, terrain string) (map[hex.Hex]bool, error) {
	battle, err := sim.New(w.Draft.Set)
	if err != nil {
		return nil, err
	}
	found := map[hex.Hex]bool{}
	for _, at := range hexes {
		ground, inside := battle.GroundAt(at)
		if has := ground.Terrain == terrain || ground.Wall && terrain == "#" || !ground.Wall && ground.Terrain == "" && terrain == "."; inside && !has {
			found[w.turned(at)] = true
		}
	}
	return found, nil
}

// unlist takes hexes out of the board's lists, and returns how many.
func (w *work) unlist(goes func(hex.Hex) bool) (count int) {
	paths := [][]string{{"board", "blocked"}}
	for id := range w.Scenario.Terrain {
		paths = append(paths, []string{"board", "hexes", id})
	}
	for _, path := range paths {
		old := itemsOf(w.get(path...))
		kept := slices.DeleteFunc(slices.Clone(old), func(item *node) bool {
			q, _ := strconv.ParseFloat(says(item, "0"), 64)
			r, _ := strconv.ParseFloat(says(item, "1"), 64)
			return goes(hex.At(int(q), int(r)))
		})
		if count += len(old) - len(kept); len(kept) < len(old) {
			w.set(list(kept...), path...)
		}
	}
	return count
}

func (w *work) resize(size Size) error {
	text, layout := w.drawing()
	board := w.Scenario.Board
	switch {
	case layout != "" && (min(size.Columns, size.Rows) < 1 || max(size.Columns, size.Rows) > limit.Radius):
		return fmt.Errorf("a map has from 1 to %d columns and rows", limit.Radius)
	case layout == "" && (size.Radius < 1 || size.Radius > limit.Radius):
		return fmt.Errorf("a board's radius is from 1 to %d", limit.Radius)
	}
	// A centred map has to grow only if it is all the ground that there is.
	grows := layout == "" && text != "" && board.Outside == components.OutsideBlocked && size.Radius > board.Radius
	if size.Columns*size.Rows > mostRedrawn || grows && 3*size.Radius*size.Radius > mostRedrawn {
		return errors.New("that map would be too large to draw")
	}
	stays := func(at hex.Hex) bool { return at.Within(size.Radius) }
	redrawn := text
	switch {
	case layout != "":
		w.Label = fmt.Sprintf("Resize the map to %d by %d", size.Columns, size.Rows)
		redrawn = boardmap.Rectangle(layout, size.Columns, size.Rows)
		stays = w.fitRadius(redrawn, layout)
	case grows:
		redrawn = boardmap.Hexagon(size.Radius)
		fallthrough
	default:
		w.Label = fmt.Sprintf("Resize the board to radius %d", size.Radius)
		w.set(number(size.Radius), "board", "radius")
	}
	lost := w.unlist(func(at hex.Hex) bool { return !stays(at) }) + w.redraw(text, redrawn, layout, stays)
	if lost > 0 {
		w.Notices = append(w.Notices, fmt.Sprintf("Walls or terrain have gone from %d of the hexes beyond the new edge.", lost))
	}
	return nil
}

// fitRadius makes a written radius hold a new rectangle, and returns which hexes are part of the board.
func (w *work) fitRadius(rectangle string, layout components.Layout) func(hex.Hex) bool {
	drawn, radius := map[hex.Hex]bool{}, 1
	boardmap.Paint(rectangle, layout, func(at hex.Hex, mark rune) rune {
		drawn[at], radius = true, max(radius, at.Distance(hex.Hex{}))
		return mark
	})
	board := w.Scenario.Board
	if !w.get("board", "radius").Absent() {
		if radius = max(radius, board.Radius); radius > board.Radius {
			w.set(number(radius), "board", "radius")
		}
	}
	return func(at hex.Hex) bool {
		return drawn[at] || board.Outside != components.OutsideBlocked && at.Within(radius)
	}
}

// redraw copies a map onto another, and returns how many of its walls and terrains were left behind.
func (w *work) redraw(old, blank string, layout components.Layout, stays func(hex.Hex) bool) (lost int) {
	if old == "" {
		return 0
	}
	marks := map[hex.Hex]rune{}
	boardmap.Paint(old, layout, func(at hex.Hex, mark rune) rune {
		if marks[at] = mark; !stays(at) && mark != boardmap.Open {
			marks[at], lost = boardmap.Open, lost+1
		}
		return mark
	})
	w.set(document.Text(boardmap.Paint(blank, layout, func(at hex.Hex, mark rune) rune {
		if old, drawn := marks[at]; drawn {
			return old
		}
		return mark
	})), "board", "map")
	return lost
}
