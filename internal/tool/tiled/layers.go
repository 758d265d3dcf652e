package tiled

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/fraysim/fray/internal/load/spelling"
)

// mostCells bounds the work of unpacking: it is about 16 layers of the largest map.
const mostCells = 32_000_000

var errTooManyCells = errors.New("the visible layers are over the limit of 32,000,000 cells in all")

// patch is a rectangle of cells: a whole layer, or one chunk of an infinite one.
type patch struct {
	image.Rectangle
	layer   *element
	cells   []byte
	isChunk bool
}

// cell returns the column and row in the map of a patch's cell.
func (p patch) cell(index int) image.Point { return p.Min.Add(image.Pt(index%p.Dx(), index/p.Dx())) }

func (p patch) blame(err error) error {
	if p.isChunk {
		err = fmt.Errorf("chunk %v: %w", p.Min, err)
	}
	return fmt.Errorf("%s: %w", label(p.layer), err)
}

// label names a layer or a group for a message.
func label(layer *element) string {
	if layer.kind == "group" {
		return "group " + spelling.Quote(layer.attributes["name"])
	}
	return "layer " + spelling.Quote(layer.attributes["name"])
}

// stack is a map's visible tile layers, from the bottom up.
type stack struct {
	infinite bool
	patches  []patch
	cells    int64
	*warnings
}

// gather adds the layers within a map or a group.
func (s *stack) gather(parent *element) error {
	for _, child := range parent.children {
		if child.kind != "layer" && child.kind != "group" && !child.hasObjects {
			continue
		}
		visible, err := child.flag("visible", true)
		switch {
		case err != nil:
		case !visible:
			s.warn("%s is hidden, and is left out", label(child))
		case child.hasObjects:
			s.warn("%s holds objects, which are left out", label(child))
		default:
			err = s.add(child)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", label(child), err)
		}
	}
	return nil
}

func (s *stack) add(layer *element) error {
	if isOffset(layer, "offsetx") || isOffset(layer, "offsety") {
		s.warn("%s is drawn at an offset, which is ignored", label(layer))
	}
	if layer.kind == "group" {
		return s.gather(layer)
	}
	whole, err := rectangle(layer)
	if err != nil {
		return err
	}
	if len(layer.children) == 0 && (!s.infinite || hasText(layer.cells)) {
		return s.push(patch{Rectangle: whole, layer: layer, cells: layer.cells})
	}
	for _, chunk := range layer.children {
		area, err := rectangle(chunk)
		if err == nil {
			err = s.push(patch{Rectangle: area.Add(whole.Min), layer: layer, cells: chunk.cells, isChunk: true})
		}
		if err != nil {
			return fmt.Errorf("a chunk: %w", err)
		}
	}
	return nil
}

func (s *stack) push(next patch) error {
	if err := checkSize(next.Size()); err != nil {
		return err
	}
	if s.cells += int64(next.Dx()) * int64(next.Dy()); s.cells > mostCells {
		return errTooManyCells
	}
	s.patches = append(s.patches, next)
	return nil
}

func hasText(cells []byte) bool { return len(bytes.TrimSpace(cells)) > 0 }

func isOffset(layer *element, key string) bool {
	pixels, _ := strconv.ParseFloat(layer.attributes[key], 64) // It only serves a warning.
	return pixels != 0
}

// rectangle returns the cells that a map, a layer or a chunk says that it covers.
func rectangle(of *element) (image.Rectangle, error) {
	x, xErr := of.number("x")
	y, yErr := of.number("y")
	width, widthErr := of.number("width")
	height, heightErr := of.number("height")
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}, cmp.Or(xErr, yErr, widthErr, heightErr)
}

// each visits the cells that aren't empty, from the bottom layer up. It holds one patch at a time.
func (s *stack) each(visit func(cell image.Point, tile tileID) error) error {
	reader, err := newCellReader()
	if err != nil {
		return err
	}
	defer reader.zstd.Close()
	for _, patch := range s.patches {
		tiles, err := reader.read(patch)
		for index := 0; index < len(tiles) && err == nil; index++ {
			if tiles[index] != 0 {
				err = visit(patch.cell(index), tiles[index])
			}
		}
		if err != nil {
			return patch.blame(err)
		}
	}
	return nil
}
