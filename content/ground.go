package content

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Board is the hexes that a battle is fought on.
type Board struct {
	Radius  int                  `json:"radius,omitempty"`
	Blocked []hex.Hex            `json:"blocked,omitempty"`
	Hexes   map[string][]hex.Hex `json:"hexes,omitempty"` // by terrain
	Layout  components.Layout    `json:"layout,omitempty"`
	Map     string               `json:"map,omitempty"` // a drawing of more walls and terrain
	Outside components.Outside   `json:"outside,omitempty"`
	Inside  []Row                `json:"inside,omitempty"` // if there are any, all other hexes are outside
}

// Row is some hexes side by side, from At eastwards.
type Row struct {
	At     hex.Hex `json:"at"`
	Length int     `json:"length"`
}

// Impassable is the cost of a terrain that can't be entered. A file writes it as blocked.
const Impassable = -1

// Terrain is the definition of a kind of ground.
type Terrain struct {
	Symbol      string          `json:"symbol,omitempty"` // its mark in a map
	Cost        int             `json:"cost,omitempty"`   // the movement that entering takes, or Impassable; 0 means 1
	Costs       map[string]int  `json:"costs,omitempty"`  // by tag, in place of Cost
	Grants      []string        `json:"grants,omitempty"` // conditions
	BlocksSight bool            `json:"blocks_sight,omitempty"`
	Data        json.RawMessage `json:"data,omitempty"`
}

// Order is given to a squad as a tick begins.
type Order struct {
	Tick   int              `json:"tick,omitempty"`
	Squad  string           `json:"squad"`
	Kind   components.Order `json:"order"`
	At     *hex.Hex         `json:"at,omitempty"`
	Within int              `json:"within,omitempty"` // hexes, for attack_move
}
