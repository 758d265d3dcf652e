package sim

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
)

type timing struct {
	system string
	total  time.Duration
}

func (b *Battle) addTiming(system string, took time.Duration) {
	index := slices.IndexFunc(b.timings, func(timed timing) bool { return timed.system == system })
	if index < 0 {
		index, b.timings = len(b.timings), append(b.timings, timing{system: system})
	}
	b.timings[index].total += took
}

// Timings yields each system's name and its total time since [New], in the order that they run. It needs [WithTimings].
func (b *Battle) Timings() iter.Seq2[string, time.Duration] {
	return func(yield func(string, time.Duration) bool) {
		for _, timed := range b.timings {
			if !yield(timed.system, timed.total) {
				return
			}
		}
	}
}

// denseIDs bounds the ids that the tally finds by index. A battle of long standing may have any id.
const denseIDs = 1 << 16

// tally is the use of each slot of each character.
type tally struct {
	battle *Battle
	dense  [][]slotUse
	sparse map[components.CharacterID]*[]slotUse
}

type slotUse struct {
	skill  string
	slot   uint16
	played int
	damage int64
}

func (t *tally) usesOf(row int32) *[]slotUse {
	id := t.battle.world.ID(row)
	if id < denseIDs {
		for int(id) >= len(t.dense) {
			t.dense = append(t.dense, nil)
		}
		return &t.dense[id]
	}
	if t.sparse == nil {
		t.sparse = map[components.CharacterID]*[]slotUse{}
	}
	if t.sparse[id] == nil {
		t.sparse[id] = new([]slotUse)
	}
	return t.sparse[id]
}

func (t *tally) useOf(uses *[]slotUse, card *layout.Card) *slotUse {
	for index := range *uses {
		// Only spare slots share an id.
		if use := &(*uses)[index]; use.slot == card.Slot && (card.Slot != 0 || use.skill == t.battle.world.Skill(card).ID) {
			return use
		}
	}
	*uses = append(*uses, slotUse{skill: t.battle.world.Skill(card).ID, slot: card.Slot})
	return &(*uses)[len(*uses)-1]
}

// Played counts the new cards of one character.
func (t *tally) Played(cards []layout.Card) {
	if len(cards) == 0 {
		return
	}
	uses := t.usesOf(cards[0].Owner)
	for index := range cards {
		t.useOf(uses, &cards[index]).played++
	}
}

// Dealt counts the damage of one hit.
func (t *tally) Dealt(card *layout.Card, damage int32) {
	t.useOf(t.usesOf(card.Owner), card).damage += int64(damage)
}

func (t *tally) clear() {
	if t == nil {
		return
	}
	for id := range t.dense {
		t.dense[id] = t.dense[id][:0]
	}
	t.sparse = nil
}

// Tally yields every slot that has played a card since [New] or [Battle.Reset], those of the dead too, by
// character and slot. It needs [WithTally]. It counts the ticks as they are played: a rollback doesn't take them back.
func (b *Battle) Tally() iter.Seq[SlotTally] {
	return func(yield func(SlotTally) bool) { b.tally.each(yield) }
}

func (t *tally) each(yield func(SlotTally) bool) {
	if t == nil {
		return
	}
	for id, uses := range t.dense {
		if !yieldUses(components.CharacterID(id), uses, yield) {
			return
		}
	}
	if len(t.sparse) == 0 {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(t.sparse)) {
		if !yieldUses(id, *t.sparse[id], yield) {
			return
		}
	}
}

func yieldUses(id components.CharacterID, uses []slotUse, yield func(SlotTally) bool) bool {
	slices.SortFunc(uses, func(a, b slotUse) int {
		if a.slot != b.slot {
			return cmp.Compare(a.slot, b.slot)
		}
		return cmp.Compare(a.skill, b.skill)
	})
	for _, use := range uses {
		if !yield(SlotTally{Character: id, Slot: components.SlotID(use.slot), Skill: use.skill, Played: use.played, Damage: use.damage}) {
			return false
		}
	}
	return true
}
