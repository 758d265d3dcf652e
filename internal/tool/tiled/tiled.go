// Package tiled turns a hexagonal map from the Tiled editor into a scenario's terrain and board.
//
// A map and its tilesets, in XML or JSON, are read into one kind of tree. The visible tile layers are
// then painted on a grid from the bottom up, and the grid is written as YAML.
package tiled

import (
	"errors"
	"fmt"

	"github.com/fraysim/fray/internal/rules/limit"
)

var errTooLarge = fmt.Errorf("the map and its tilesets are over the limit of %d MiB", limit.FileBytes>>20)

// Opener reads an external tileset. Its path is as the map gives it: with slashes, and as a rule relative to the map.
type Opener func(path string) ([]byte, error)

// Import returns the terrain and board of a .tmx or .tmj map as YAML, and a warning for each thing that it leaves out.
// With a nil [Opener], the map's tilesets must be embedded.
func Import(data []byte, open Opener) (yaml []byte, warned []string, err error) {
	root, err := parse(data, "map")
	if err != nil {
		return nil, nil, err
	}
	if root.kind == "" && root.attributes["orientation"] == "" {
		return nil, nil, errors.New("this is not a Tiled map: it has no orientation")
	}
	var all warnings
	layers := &stack{warnings: &all}
	sets := &tilesets{open: open, bytesLeft: limit.FileBytes - len(data), warnings: &all}
	board, err := newGrid(root, layers)
	if err != nil {
		return nil, nil, err
	}
	if err := sets.gather(root); err != nil {
		return nil, nil, err
	}
	terrain, err := newLegend(board.tiles, sets)
	if err != nil {
		return nil, nil, err
	}
	return write(board, terrain), all.list(), nil
}

const mostWarnings = 20

type warnings struct {
	first []string
	more  int
}

func (w *warnings) warn(format string, values ...any) {
	if len(w.first) == mostWarnings {
		w.more++
		return
	}
	w.first = append(w.first, fmt.Sprintf(format, values...))
}

func (w *warnings) list() []string {
	if w.more == 0 {
		return w.first
	}
	return append(w.first, fmt.Sprintf("and %d more", w.more))
}
