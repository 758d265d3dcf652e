package sim

import (
	"iter"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

var orders, directions = vocabulary.Orders(), vocabulary.Directions()

// Squad is a squad and its order.
type Squad struct {
	Name    string           `json:"name"`
	Members int              `json:"members"`
	Order   components.Order `json:"order"`
	At      hex.Hex          `json:"at"`               // of a move or an attack_move
	Within  int              `json:"within,omitempty"` // of an attack_move
}

func squadOf(squad *ecs.Squad) Squad {
	order := squad.Order
	return Squad{Name: squad.Name, Members: int(squad.Members), Order: orders[order.Kind], At: order.At().Hex(), Within: int(order.Within)}
}

// Squads yields the squads in the order of their names. One that the content doesn't name is gone with its last member.
func (b *Battle) Squads() iter.Seq[Squad] {
	return func(yield func(Squad) bool) {
		for place := 0; place < len(b.world.Squads()); place++ { //nolint:intrange // The loop's body may change them.
			if !yield(squadOf(b.world.Squad(b.world.Squads()[place]))) {
				return
			}
		}
	}
}

// SquadOf returns a living character's squad, and false if it has none.
func (b *Battle) SquadOf(id components.CharacterID) (Squad, bool) {
	if row := b.world.Row(id); row != ecs.None && b.world.SquadOf(row) != nil {
		return squadOf(b.world.SquadOf(row)), true
	}
	return Squad{}, false
}

// PlaceOf returns the hex that a living character's order sends it to, and false if it has none.
func (b *Battle) PlaceOf(id components.CharacterID) (hex.Hex, bool) {
	if row := b.world.Row(id); row != ecs.None && b.world.SquadOf(row) != nil && b.world.Members[row].Stage != components.StageUnplaced {
		return b.world.Members[row].Place().Hex(), true
	}
	return hex.Hex{}, false
}

// FacingOf returns the way that a living character faces. It is empty without the rule facing, and until the character has had an enemy.
func (b *Battle) FacingOf(id components.CharacterID) components.Direction {
	if row := b.world.Row(id); row != ecs.None && b.world.FacingOf(row) != 0 {
		return directions[b.world.FacingOf(row)-1]
	}
	return ""
}
