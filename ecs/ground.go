package ecs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/draw"
)

// TerrainDeclaration names the hexes whose terrain has changed. A field is as in "3,-1=forest", and its value is 1.
const TerrainDeclaration = "terrain"

// ground is the state of the board that is in no component.
type ground struct {
	changes []TerrainChange // in board order
	order   grid.Order      // follows from the seed
}

// TerrainChange is a hex whose terrain isn't what the content gave it.
type TerrainChange struct {
	At   grid.Point
	Kind grid.Kind
}

func (g *ground) copyFrom(from *ground) { g.changes = append(g.changes[:0], from.changes...) }

// restoreGround needs the seed to be set, and nobody to be on the grid.
func (w *World) restoreGround(from *ground) {
	if !slices.Equal(w.ground.changes, from.changes) {
		for _, change := range w.ground.changes {
			w.Grid.SetKind(change.At, w.Book.FirstTerrain.Kind(change.At))
		}
		for _, change := range from.changes {
			w.Grid.SetKind(change.At, change.Kind)
		}
		w.Caches.Changed(cache.Board)
	}
	w.ground.copyFrom(from)
	if w.Book.FairTies {
		w.ground.order = grid.Order(draw.TieOrder(w.Seed, grid.Orders))
		w.NoteDraw()
	}
}

// PlainOrder returns the order that settles the ties that are no team's.
func (w *World) PlainOrder() grid.Order { return w.ground.order }

// Class returns what decides a character's costs.
func (w *World) Class(row int32) grid.Class {
	if !w.Grid.Terrain.Tagged() {
		return 0
	}
	return w.Profile(row).Class
}

// FreeFor reports whether a character could be put on a point within grid.Margin of the board.
func (w *World) FreeFor(row int32, at grid.Point) bool {
	return w.Grid.Free(at) && (!w.Grid.Terrain.Selective || w.Grid.FreeFor(at, w.Class(row)))
}

// CanSetTerrain reports whether a point is part of the board, and whoever is on it could stand on a kind.
func (w *World) CanSetTerrain(at grid.Point, kind grid.Kind) bool {
	if !w.Grid.Terrain.Inside(at.Hex()) {
		return false
	}
	holder := w.Grid.Cell(at).Row()
	return holder == None || w.Grid.Terrain.CostOf(kind, w.Class(holder)) > 0
}

// SetTerrain changes a hex if CanSetTerrain allows it, and reports whether it is now different. Workers must not call it.
func (w *World) SetTerrain(at grid.Point, kind grid.Kind) bool {
	if !w.CanSetTerrain(at, kind) || w.Grid.Terrain.Kind(at) == kind {
		return false
	}
	changes := w.ground.changes
	place, found := slices.BinarySearchFunc(changes, at, func(change TerrainChange, at grid.Point) int { return cmp.Compare(change.At, at) })
	switch {
	case !found:
		w.ground.changes = slices.Insert(changes, place, TerrainChange{At: at, Kind: kind})
	case kind == w.Book.FirstTerrain.Kind(at):
		w.ground.changes = slices.Delete(changes, place, place+1)
	default:
		changes[place].Kind = kind
	}
	w.Grid.SetKind(at, kind)
	w.Caches.Changed(cache.Board)
	return true
}

// TerrainChanges returns the hexes whose terrain isn't what the content gave them, in board order.
func (w *World) TerrainChanges() []TerrainChange { return w.ground.changes }

func (w *World) declareGround() {
	w.Declarations = append(w.Declarations, &Declaration{
		Name: TerrainDeclaration, OfBattle: true, SetNamed: w.setNamedTerrain,
		Append: func(values []Value, _ int32) []Value {
			for field := range w.ground.changes {
				values = append(values, Value{Field: field, Number: 1})
			}
			return values
		},
		AppendName: func(name []byte, field int) []byte {
			change := w.ground.changes[field]
			name = append(strconv.AppendInt(name, int64(change.At.Q()), 10), ',')
			name = append(strconv.AppendInt(name, int64(change.At.R()), 10), '=')
			return append(name, w.Book.TerrainName(change.Kind)...)
		},
	})
}

func (w *World) setNamedTerrain(_ int32, field string, value int64) error {
	var at hex.Hex
	place, name, _ := strings.Cut(field, "=")
	if _, err := fmt.Sscanf(place, "%d,%d", &at.Q, &at.R); err != nil || value != 1 {
		return fmt.Errorf("the change of terrain %.60q can't be read", field)
	}
	kind, found := w.Book.KindNamed(name)
	switch {
	case !found:
		return fmt.Errorf("%v has become the terrain %.60q, which the content lacks", at, name)
	case !w.Grid.Terrain.Inside(at):
		return fmt.Errorf("%v has become the terrain %.60q, but is off the board", at, name)
	}
	w.SetTerrain(grid.FromHex(at), kind)
	return nil
}

// Regrant makes a character's granted stacks those of the terrain that it stands on, and reports whether any changed.
func (w *World) Regrant(row int32) (changed bool) {
	kind := w.Grid.Terrain.Kind(w.At(row))
	if w.Conditions[row].Ground == kind {
		return false
	}
	granted := w.Book.Grants[kind]
	w.Conditions[row].Ground = kind
	w.Caches.Changed(cache.Conditions)
	settle := func(condition uint16, has uint8) {
		var stacks uint8
		for _, mention := range granted {
			if mention == condition {
				stacks++
			}
		}
		if stacks != has {
			changed = true
			w.EditHold(row, condition, func(hold *Hold) { hold.Granted = stacks })
		}
	}
	for place := len(w.HoldsOf(row)) - 1; place >= 0; place-- {
		settle(w.HoldsOf(row)[place].Condition, w.HoldsOf(row)[place].Granted)
	}
	for _, condition := range granted {
		if w.HoldOn(row, condition) == nil {
			settle(condition, 0)
		}
	}
	return changed
}
