package content

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func opposite(at hex.Hex) hex.Hex { return hex.At(-at.Q, -at.R) }

// mirror turns a checked scenario half a turn.
func (s *Scenario) mirror() {
	s.Mirror = false
	s.Board.mirror()
	for _, order := range s.Orders {
		if order.At != nil {
			*order.At = opposite(*order.At)
		}
	}
	for _, skill := range s.Skills {
		skill.mirror()
	}
	for id, traits := range s.Archetypes {
		traits.mirror()
		s.Archetypes[id] = traits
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

func (b *Board) mirror() {
	for _, hexes := range append(slices.Collect(maps.Values(b.Hexes)), b.Blocked) {
		for index, at := range hexes {
			hexes[index] = opposite(at)
		}
		slices.Reverse(hexes)
	}
	for index, row := range b.Inside {
		b.Inside[index].At = opposite(row.last())
	}
	slices.Reverse(b.Inside)
}

func (t *Traits) mirror() {
	if t.Facing != "" {
		t.Facing = reverse(t.Facing)
	}
	for index := range t.Skills {
		t.Skills[index].mirror()
	}
}

func (s *Settings) mirror() {
	if s.At != nil {
		*s.At = opposite(*s.At)
	}
}

func reverse(direction components.Direction) components.Direction {
	directions := vocabulary.Directions()
	return directions[(slices.Index(directions, direction)+len(directions)/2)%len(directions)]
}
