package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// clockwise has the step of each direction.
var clockwise = []struct {
	name components.Direction
	step hex.Hex
}{
	{components.DirectionEast, hex.At(1, 0)},
	{components.DirectionSouthEast, hex.At(0, 1)},
	{components.DirectionSouthWest, hex.At(-1, 1)},
	{components.DirectionWest, hex.At(-1, 0)},
	{components.DirectionNorthWest, hex.At(0, -1)},
	{components.DirectionNorthEast, hex.At(1, -1)},
}

// faceAlong turns a character the way of a step.
func (b *Battle) faceAlong(someone *character, step hex.Hex) {
	for _, direction := range clockwise {
		if b.content.Rules.Facing && direction.step == step {
			someone.facing = direction.name
		}
	}
}

func (b *Battle) faceTowards(someone *character, at hex.Hex) {
	if at != someone.at {
		b.faceAlong(someone, b.direction(someone.faction, someone.at, at))
	}
}

// faceEnemies turns those who face no way yet to their nearest enemy, hidden or not.
func (b *Battle) faceEnemies() {
	for _, someone := range keep(b.characters, func(someone *character) bool { return b.content.Rules.Facing && someone.facing == "" }) {
		nearest := lowest(keep(b.characters, someone.isEnemy), func(enemy *character) int { return someone.at.Distance(enemy.at) })
		if nearest != nil {
			b.faceTowards(someone, slices.MinFunc(nearest, func(one, other *character) int { return b.boardOrder(someone, one.at, other.at) }).at)
		}
	}
}

// faceAttack turns a character to the hex of the last attack on its timeline, due or not.
func (b *Battle) faceAttack(someone *character) {
	if attacks := keep(someone.cards, func(held *card) bool { return held.is(components.ActionAttack) }); attacks != nil {
		b.faceTowards(someone, attacks[len(attacks)-1].locked)
	}
}

// angle returns how many sixths of a turn from one character's front another stands.
func angle(viewer, seen *character) int {
	for front, direction := range clockwise {
		if seen != nil && direction.name == viewer.facing {
			turns := lowest([]int{0, 1, -1, 2, -2, 3}, func(turn int) int { return -dot(clockwise[(front+turn+6)%6].step, line(viewer.at, seen.at)) })
			return max(turns[0], -turns[0])
		}
	}
	return 0
}
