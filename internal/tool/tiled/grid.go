package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// grid has the topmost visible tile of each cell.
type grid struct {
	image.Rectangle // in Tiled's columns and rows
	stagger
	tiles []tileID // row by row
}

// stagger says which lines of cells are pushed along by half a hex: rows to the right, or columns down.
type stagger struct{ columns, even bool }

func (s stagger) layout() string {
	parity, axis := "odd", "_r"
	if s.even {
		parity = "even"
	}
	if s.columns {
		axis = "_q"
	}
	return parity + axis
}

// from returns the stagger of the same cells, when they are counted from another first cell.
func (s stagger) from(first image.Point) stagger {
	line := first.Y
	if s.columns {
		line = first.X
	}
	return stagger{columns: s.columns, even: s.even != (line&1 == 1)}
}

func staggerOf(root *element) (stagger, error) {
	const remedy = "Fray needs a map whose orientation is hexagonal"
	switch orientation := root.attributes["orientation"]; orientation {
	case "hexagonal":
	case "orthogonal":
		return stagger{}, errors.New("the map is orthogonal, a grid of squares; " + remedy)
	case "isometric", "staggered":
		return stagger{}, fmt.Errorf("the map is %s, a grid of diamonds; %s", orientation, remedy)
	default:
		return stagger{}, fmt.Errorf("the map's orientation is %s; %s", spelling.Quote(orientation), remedy)
	}
	axis, index := cmp.Or(root.attributes["staggeraxis"], "y"), cmp.Or(root.attributes["staggerindex"], "odd")
	if axis != "x" && axis != "y" {
		return stagger{}, fmt.Errorf("the map's staggeraxis is %s, not x or y", spelling.Quote(axis))
	}
	if index != "odd" && index != "even" {
		return stagger{}, fmt.Errorf("the map's staggerindex is %s, not odd or even", spelling.Quote(index))
	}
	return stagger{columns: axis == "x", even: index == "even"}, nil
}

func newGrid(root *element, layers *stack) (g *grid, err error) {
	g = &grid{}
	if g.stagger, err = staggerOf(root); err != nil {
		return nil, err
	}
	if layers.infinite, err = root.flag("infinite", false); err != nil {
		return nil, err
	}
	if !layers.infinite {
		if g.Rectangle, err = rectangle(root); err == nil {
			err = g.checkFit()
		}
		if err != nil {
			return nil, fmt.Errorf("the map: %w", err)
		}
	}
	if err := layers.gather(root); err != nil {
		return nil, err
	}
	if layers.infinite {
		if err := g.enclose(layers); err != nil {
			return nil, err
		}
	}
	return g, g.paint(layers)
}

// enclose fits the grid to the tiles of an infinite map, whose own size means nothing.
func (g *grid) enclose(layers *stack) error {
	err := layers.each(func(cell image.Point, _ tileID) error {
		if !cell.In(g.Rectangle) {
			g.Rectangle = g.Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
		}
		return nil
	})
	if err != nil || g.Empty() {
		return err
	}
	g.stagger = g.from(g.Min)
	if err := g.checkFit(); err != nil {
		return fmt.Errorf("the map has tiles from %v to %v: %w", g.Min, g.Max.Sub(image.Pt(1, 1)), err)
	}
	return nil
}

func (g *grid) paint(layers *stack) error {
	g.tiles = make([]tileID, g.Dx()*g.Dy())
	err := layers.each(func(cell image.Point, tile tileID) error {
		if !cell.In(g.Rectangle) {
			return fmt.Errorf("cell %v is outside the map's %d by %d cells", cell, g.Dx(), g.Dy())
		}
		g.tiles[(cell.Y-g.Min.Y)*g.Dx()+cell.X-g.Min.X] = tile
		return nil
	})
	if err == nil && !slices.ContainsFunc(g.tiles, func(tile tileID) bool { return tile != 0 }) {
		return errors.New("the map has no tiles on any visible layer")
	}
	return err
}

// checkFit refuses a grid whose far corner would be off the largest board.
func (g *grid) checkFit() error {
	if err := checkSize(g.Size()); err != nil {
		return err
	}
	along, across := g.Dx()-1, g.Dy()-1
	if g.columns {
		along, across = across, along
	}
	if !g.even {
		across++ // An odd line starts half a hex further on than the first.
	}
	if radius := along + across/2; radius > limit.Radius {
		return fmt.Errorf("%d by %d cells need a board of radius %d, over the limit of %d", g.Dx(), g.Dy(), radius, limit.Radius)
	}
	return nil
}

// checkSize refuses a rectangle that no board could hold, before any memory is spent on it.
func checkSize(size image.Point) error {
	if size.X < 1 || size.Y < 1 {
		return fmt.Errorf("its size is %d by %d cells; it needs a width and a height of 1 or more", size.X, size.Y)
	}
	if max(size.X, size.Y) > limit.Radius+1 {
		return fmt.Errorf("%d by %d cells are too many for a board, whose radius has a limit of %d", size.X, size.Y, limit.Radius)
	}
	return nil
}
