package reference

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// plain is the name of plain ground in commands and events.
const plain = "."

// mark is a hex that a skill has come down on, and which is to become a terrain.
type mark struct {
	at      hex.Hex
	terrain string
	source  components.CharacterID
	skillID string
}

// marksOf returns what a skill leaves.
func (b *Battle) marksOf(from origin, at aim) (marks []mark) {
	skill := b.content.Skills[from.skillID]
	for distance := 0; distance <= skill.Area && skill.Leaves != ""; distance++ {
		for _, covered := range middleOf(skill, from, at).Ring(distance) {
			if b.isInside(covered) && b.isInArea(skill, from, at, covered) {
				marks = append(marks, mark{covered, skill.Leaves, idOf(from.doer), from.skillID})
			}
		}
	}
	return marks
}

// leaveMarks lets only the first mark on each hex count.
func (b *Battle) leaveMarks() {
	marks := drain(&b.marks)
	slices.SortFunc(marks, func(one, other mark) int {
		return cmp.Or(one.at.Compare(other.at), strings.Compare(one.terrain, other.terrain), cmp.Compare(one.source, other.source), strings.Compare(one.skillID, other.skillID))
	})
	for index, each := range marks {
		if (index == 0 || marks[index-1].at != each.at) && b.canBecome(each.at, each.terrain) {
			b.changeTerrain(each)
		}
	}
}

func (b *Battle) canBecome(at hex.Hex, terrain string) bool {
	holder := b.holder(at)
	return b.isInside(at) && (holder == nil || b.costOf(holder.tags, terrain) > 0)
}

func (b *Battle) changeTerrain(change mark) {
	if b.ground[change.at] == change.terrain {
		return
	}
	b.ground[change.at] = change.terrain
	b.emit(sim.Event{Type: sim.EventTerrain, Source: change.source, Skill: change.skillID, To: change.at, Terrain: cmp.Or(change.terrain, plain)})
	if holder := b.holder(change.at); holder != nil {
		b.updateMaxHP(holder)
	}
}

func (b *Battle) setTerrain(order sim.SetTerrain) sim.Reason {
	terrain := order.Terrain
	if _, known := b.content.Terrain[terrain]; terrain == plain {
		terrain = ""
	} else if !known && terrain != wall {
		return sim.InvalidCommand
	}
	if !b.canBecome(order.At, terrain) {
		return sim.HexNotFree
	}
	b.changeTerrain(mark{at: order.At, terrain: terrain})
	return ""
}

// canAimAt reports whether a command may aim a skill at a hex.
func (b *Battle) canAimAt(at hex.Hex, skillID string) bool {
	return b.isInside(at) && (b.ground[at] != wall || b.content.Skills[skillID].Leaves != "")
}

// granted returns the stacks of a condition that a character has from the ground.
func (b *Battle) granted(someone *character, id string) (stacks int) {
	for _, mention := range b.content.Terrain[b.ground[someone.at]].Grants {
		if mention == id {
			stacks++
		}
	}
	return stacks
}

// isSheltered reports whether the rule walls keeps what happens on one hex from another.
func (b *Battle) isSheltered(from, to hex.Hex) bool {
	return b.content.Rules.Walls == components.WallsStopAll && !b.inSight(from, to)
}

// changedGround returns the hexes whose terrain isn't the content's, in plain board order.
func (b *Battle) changedGround() (changed []sim.Ground) {
	first := layGround(b.content.Board)
	for _, at := range slices.SortedFunc(maps.Keys(b.ground), hex.Hex.Compare) {
		if id := b.ground[at]; id != first[at] {
			changed = append(changed, sim.Ground{At: at, Terrain: strings.TrimPrefix(id, wall), Wall: id == wall, Cost: b.cost(nil, at), BlocksSight: b.blocksSight(at)})
		}
	}
	return changed
}
