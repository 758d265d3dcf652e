package sim

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/fraysim/fray/components"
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
	dense  []slotUses
	sparse map[components.CharacterID]*slotUses
}

// lowSlots bounds the slot ids that are found by index. Only spare slots and much-edited lists have others.
const lowSlots = 16

// slotUses is the tally of one character.
type slotUses struct {
	// played counts the cards of each low slot. It is all that most cards touch, and
	// lies in id order, so a large army is counted without a cache miss for each card.
	played [lowSlots]uint32
	low    []slotUse // by id; one that has not been used has no skill
	others []slotUse
}

type slotUse struct {
	skill  string
	slot   int32
	played int
	damage int64
}

func (t *tally) usesOf(row int32) *slotUses {
	id := t.battle.world.ID(row)
	if id < denseIDs {
		for int(id) >= len(t.dense) {
			t.dense = append(t.dense, slotUses{})
		}
		return &t.dense[id]
	}
	if t.sparse == nil {
		t.sparse = map[components.CharacterID]*slotUses{}
	}
	if t.sparse[id] == nil {
		t.sparse[id] = new(slotUses)
	}
	return t.sparse[id]
}

func (t *tally) useOf(uses *slotUses, card *components.Card) *slotUse {
	if card.Slot == 0 || card.Slot >= lowSlots {
		return t.otherUse(&uses.others, card)
	}
	for int(card.Slot) >= len(uses.low) {
		uses.low = append(uses.low, slotUse{})
	}
	use := &uses.low[card.Slot]
	use.skill, use.slot = t.battle.world.Skill(card).ID, card.Slot
	return use
}

func (t *tally) otherUse(uses *[]slotUse, card *components.Card) *slotUse {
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
func (t *tally) Played(row int32, cards []components.Card) {
	if len(cards) == 0 {
		return
	}
	uses := t.usesOf(row)
	for index := range cards {
		card := &cards[index]
		if card.Slot == 0 || card.Slot >= lowSlots {
			t.otherUse(&uses.others, card).played++
		} else if uses.played[card.Slot]++; uses.played[card.Slot] == 1 {
			t.useOf(uses, card) // notes its skill
		}
	}
}

// Dealt counts the damage of one hit.
func (t *tally) Dealt(card *components.Card, damage int32) {
	t.useOf(t.usesOf(card.Owner), card).damage += int64(damage)
}

func (t *tally) clear() {
	if t == nil {
		return
	}
	for id := range t.dense {
		clear(t.dense[id].played[:])
		clear(t.dense[id].low)
		t.dense[id].others = t.dense[id].others[:0]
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
	for id := range t.dense {
		if !t.dense[id].each(components.CharacterID(id), yield) {
			return
		}
	}
	if len(t.sparse) == 0 {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(t.sparse)) {
		if !t.sparse[id].each(id, yield) {
			return
		}
	}
}

// each yields the spare slots, the low ones, and then the rest.
func (u *slotUses) each(id components.CharacterID, yield func(SlotTally) bool) bool {
	for slot := range u.low {
		u.low[slot].played = int(u.played[slot])
	}
	if len(u.others) == 0 {
		return yieldUses(id, u.low, yield)
	}
	slices.SortFunc(u.others, func(a, b slotUse) int { return cmp.Or(cmp.Compare(a.slot, b.slot), cmp.Compare(a.skill, b.skill)) })
	spare := 0
	for spare < len(u.others) && u.others[spare].slot == 0 {
		spare++
	}
	return yieldUses(id, u.others[:spare], yield) && yieldUses(id, u.low, yield) && yieldUses(id, u.others[spare:], yield)
}

func yieldUses(id components.CharacterID, uses []slotUse, yield func(SlotTally) bool) bool {
	for index := range uses {
		use := &uses[index]
		if use.skill != "" && !yield(SlotTally{Character: id, Slot: components.SlotID(use.slot), Skill: use.skill, Played: use.played, Damage: use.damage}) {
			return false
		}
	}
	return true
}
