package sim

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// SetTerrain changes a hex to one of the content's terrains, to plain ground with ".", or to a wall with "#".
type SetTerrain struct {
	At      hex.Hex `json:"at"`
	Terrain string  `json:"terrain"`
}

// SetSquad moves a character to a squad, which may be a new one. With no Squad, it leaves its own.
type SetSquad struct {
	Character components.CharacterID `json:"character"`
	Squad     string                 `json:"squad,omitempty"`
}

// GiveOrder replaces a squad's order.
type GiveOrder struct {
	Squad  string           `json:"squad"`
	Order  components.Order `json:"order"`
	At     *hex.Hex         `json:"at,omitempty"`     // for move and attack_move
	Within int              `json:"within,omitempty"` // for attack_move; 0 means 4
}

func (c SetTerrain) plan(b *Battle) (change, *Refusal) {
	kind, known := b.world.Book.KindNamed(c.Terrain)
	switch {
	case !known:
		return nil, refuse(InvalidCommand, "there is no terrain %.60q", c.Terrain)
	case !b.world.Grid.Terrain.Inside(c.At):
		return nil, refuse(HexNotFree, "%v is off the board", c.At)
	case !b.world.CanSetTerrain(grid.FromHex(c.At), kind):
		return nil, refuse(HexNotFree, "%s is on %v, and couldn't stand on that terrain", b.world.Name(b.world.Grid.Cell(grid.FromHex(c.At)).Row()), c.At)
	}
	return func(*Result) { b.engine.SetTerrain(grid.FromHex(c.At), kind) }, nil
}

func (c SetSquad) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	if refusal == nil && c.Squad != "" && !ecs.IsSquadName(c.Squad) {
		refusal = refuse(InvalidCommand, "the squad %.60q is blank, or isn't text", c.Squad)
	}
	return func(*Result) { b.world.SetSquad(row, c.Squad) }, refusal
}

func (c GiveOrder) plan(b *Battle) (change, *Refusal) {
	switch walks := c.Order == components.OrderMove || c.Order == components.OrderAttackMove; {
	case b.world.FindSquad(c.Squad) == 0:
		return nil, refuse(UnknownSquad, "there is no squad %.60q", c.Squad)
	case !slices.Contains(vocabulary.Orders(), c.Order):
		return nil, refuse(InvalidCommand, "the order is %.60q, and must be one of %q", c.Order, vocabulary.Orders())
	case walks != (c.At != nil):
		return nil, refuse(InvalidCommand, "move and attack_move need a hex, and no other order takes one")
	case walks && !b.world.Grid.Terrain.Inside(*c.At):
		return nil, refuse(HexNotFree, "%v is off the board", *c.At)
	case c.Within != 0 && c.Order != components.OrderAttackMove || c.Within < 0 || c.Within > 2*limit.Radius:
		return nil, refuse(InvalidCommand, "within is for attack_move, and must be from 1 to %d", 2*limit.Radius)
	}
	return func(*Result) {
		b.engine.GiveOrder(c.Squad, rules.OrderOf(content.Order{Kind: c.Order, At: c.At, Within: c.Within}))
	}, nil
}
