package rules

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/optional"
)

// Catalog holds what characters refer to by number: skill lists and profiles. It only grows, so the
// numbers in a checkpoint stay good. A battle's catalog starts as its book's, and shares that memory.
// To free what is dead, a battle carries the rest over to a new one.
type Catalog struct {
	Lists    []*List
	Profiles []Profile
	Shared   []*Shared
	// AnyCacheable says that one of its lists is.
	AnyCacheable bool

	book      *Book
	slots     []*Slot
	data      []json.RawMessage
	inherited map[string]int32 // the book's keys, which never change
	own       map[string]int32 // from a key to a place in the list that its first letter names
	key       []byte
}

// Profile is what never changes about a character, and what no rule but tagged reads.
type Profile struct {
	Name, Archetype string
	Tags            []string
	Data            json.RawMessage
	Class           grid.Class // follows from its tags
}

func (c *Catalog) child() *Catalog {
	child := c.clipped()
	child.inherited = c.own
	return child
}

// Clone returns a catalog with the same numbers, that grows apart from this one.
func (c *Catalog) Clone() *Catalog {
	clone := c.clipped()
	clone.inherited, clone.own = c.inherited, maps.Clone(c.own)
	return clone
}

// clipped shares the entries so far. With no spare capacity, the first append copies them.
func (c *Catalog) clipped() *Catalog {
	return &Catalog{
		book: c.book, AnyCacheable: c.AnyCacheable, Lists: slices.Clip(c.Lists), Profiles: slices.Clip(c.Profiles),
		Shared: slices.Clip(c.Shared), slots: slices.Clip(c.slots), data: slices.Clip(c.data),
	}
}

// intern returns the place of the entry with the key in c.key, adding it if it is new.
func intern[T any](c *Catalog, entries *[]T, build func(index int32) T) int32 {
	if index, found := c.inherited[string(c.key)]; found {
		return index
	}
	if index, found := c.own[string(c.key)]; found {
		return index
	}
	if c.own == nil {
		c.own = map[string]int32{}
	}
	index := int32(len(*entries))
	c.own[string(c.key)] = index
	entry := build(index)
	*entries = append(*entries, entry)
	return index
}

func (c *Catalog) internShared(shared Shared, settings *content.Settings) *Shared {
	c.key = appendNumbers(append(c.key[:0], 't'), int(shared.HP.Low), int(shared.HP.High), int(shared.Stamina.Low), int(shared.Stamina.High))
	c.key = appendWords(c.key, strconv.FormatBool(shared.Visible), string(settings.Where), string(settings.Prefer))
	for index := range shared.Checks {
		c.key = appendTestsKey(c.key, []content.Test{content.Test(shared.Checks[index].Written)})
	}
	return c.Shared[intern(c, &c.Shared, func(index int32) *Shared {
		shared.Index, shared.Family = index, uint32(index)
		if shared.Bounded && len(shared.Checks) == 0 && !shared.Asks {
			shared.Family = 16 + either(shared.HP.Low > 0, uint32(1), 0) + either(shared.Stamina.Low > 0, uint32(2), 0) + either(shared.HP == AnyLevel(), uint32(4), 0)
		}
		return &shared
	})]
}

// Added returns how many entries it has beyond its book's.
func (c *Catalog) Added() int { return len(c.own) }

// CarryList returns the number in this catalog of a list of another of the same book.
func (c *Catalog) CarryList(from *Catalog, number int32) int32 {
	if int(number) < len(c.book.catalog.Lists) {
		return number
	}
	list := from.Lists[number]
	slots := make([]*Slot, len(list.Slots))
	for place, slot := range list.Slots {
		slots[place] = c.Slot(slot.Source)
	}
	return c.List(slots, list.IDs, list.NextID)
}

// CarryProfile is CarryList for a profile.
func (c *Catalog) CarryProfile(from *Catalog, number int32) int32 {
	if int(number) < len(c.book.catalog.Profiles) {
		return number
	}
	return c.Profile(from.Profiles[number])
}

// Slot compiles a resolved slot, and keeps it.
func (c *Catalog) Slot(source content.Slot) *Slot {
	c.key = appendSlotKey(append(c.key[:0], 's'), &source)
	index := intern(c, &c.slots, func(index int32) *Slot {
		slot := c.compileSlot(source)
		slot.index = index
		return slot
	})
	return c.slots[index]
}

// List returns the number of the list of these slots of this catalog, with these instance ids.
func (c *Catalog) List(slots []*Slot, ids []int32, nextID int) int32 {
	c.key = appendNumbers(append(c.key[:0], 'l'), nextID)
	for place, slot := range slots {
		c.key = appendNumbers(c.key, int(slot.index), int(ids[place]))
	}
	return intern(c, &c.Lists, func(int32) *List {
		list := c.book.newList(slots, ids, nextID)
		c.AnyCacheable = c.AnyCacheable || list.Cacheable
		return list
	})
}

// Profile returns the number of a profile, and keeps it.
func (c *Catalog) Profile(profile Profile) int32 {
	c.key = append(append(c.key[:0], 'd'), profile.Data...) // Data may be large, and is kept once.
	data := intern(c, &c.data, func(int32) json.RawMessage { return profile.Data })
	profile.Data, profile.Class = c.data[data], c.book.ClassOf(profile.Tags)
	c.key = appendWords(appendNumbers(append(c.key[:0], 'p'), int(data)), profile.Name, profile.Archetype)
	c.key = appendWords(c.key, profile.Tags...)
	return intern(c, &c.Profiles, func(int32) Profile { return profile })
}

func appendSlotKey(key []byte, slot *content.Slot) []byte {
	key = appendWords(key, slot.Skill, string(slot.Target), string(slot.Criterion), string(slot.Behavior), string(slot.If), string(slot.Where), string(slot.Prefer))
	key = appendNumbers(key, either(optional.Or(slot.Enabled, true), 1, 0), int(optional.Or(slot.Start, -1)))
	key = appendTestsKey(key, slot.Filter)
	if slot.At != nil {
		key = appendNumbers(append(key, '@'), slot.At.Q, slot.At.R)
	}
	for _, trigger := range slot.Triggers {
		key = appendTestsKey(appendWords(key, string(trigger.Scope), strconv.FormatBool(trigger.Not)), trigger.Tests)
	}
	return key
}

func appendTestsKey(key []byte, tests []content.Test) []byte {
	key = appendNumbers(key, len(tests))
	for _, test := range tests {
		key = appendWords(key, string(test.Kind), test.Condition, string(test.Range), test.Tag, test.Skill, string(test.Action))
		key = appendNumbers(key, test.Distance, int(test.Share), either(test.Not, 1, 0))
	}
	return key
}

func appendWords(key []byte, words ...string) []byte {
	for _, word := range words {
		key = append(appendNumbers(key, len(word)), word...)
	}
	return key
}

func appendNumbers(key []byte, numbers ...int) []byte {
	for _, number := range numbers {
		key = append(strconv.AppendInt(key, int64(number), 36), ' ')
	}
	return key
}
