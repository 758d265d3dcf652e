package sweep

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// maxNamed is the most listed characters whose slots are reported by name. More go by archetype, like armies.
const maxNamed = 24

// roster says where each character's slots are counted.
type roster struct {
	groups []group // in id order
	size   int     // characters, arrivals too
}

// group is characters with consecutive ids, who take turns at some skill lists.
type group struct {
	first components.CharacterID
	lists []span // of Point.Slots
}

// slot returns the index in Point.Slots of a character's slot, if it has one.
func (r *roster) slot(character components.CharacterID, slot components.SlotID) (int, bool) {
	low, high := 0, len(r.groups) // Written out, since this runs for every slot of every battle.
	for high-low > 1 {
		if middle := (low + high) / 2; r.groups[middle].first <= character {
			low = middle
		} else {
			high = middle
		}
	}
	group := &r.groups[low]
	list := group.lists[0]
	if len(group.lists) > 1 {
		list = group.lists[int(character-group.first)%len(group.lists)]
	}
	return list.first + int(slot) - 1, slot >= 1 && int(slot) <= list.size()
}

// enlisting builds a roster, and the sides and slots of its blank point.
type enlisting struct {
	roster
	set      *content.Set
	factions map[string]content.Faction
	point    *Point
	lists    map[listKey]span
	owners   map[listKey]int // how many different lists go by one name
}

type listKey struct{ side, owner, slots string }

// enlist numbers the characters as the engine does: those listed, then the armies as they arrive.
func enlist(set *content.Set, scenario content.Scenario) (roster, *Point, error) {
	e := enlisting{set: set, factions: scenario.Factions, point: &Point{}, lists: map[listKey]span{}, owners: map[listKey]int{}}
	for _, character := range scenario.Characters {
		if len(scenario.Characters) > maxNamed {
			character.Name = ""
		}
		if err := e.addGroup(1, character); err != nil {
			return roster{}, nil, err
		}
	}
	armies := slices.Clone(scenario.Armies)
	slices.SortStableFunc(armies, func(a, b content.Army) int { return cmp.Compare(a.Arrives, b.Arrives) })
	for _, army := range armies {
		if err := e.addGroup(army.Count, kindsOf(army)...); err != nil {
			return roster{}, nil, err
		}
	}
	if e.size == 0 {
		return roster{}, nil, errors.New("it places no characters, so there is no battle to play")
	}
	return e.roster, e.point.blank(), nil
}

func kindsOf(army content.Army) []content.Character {
	if len(army.Archetypes) == 0 {
		return []content.Character{{Faction: army.Faction, Traits: army.Traits}}
	}
	kinds := make([]content.Character, min(len(army.Archetypes), army.Count))
	for index := range kinds {
		kinds[index] = content.Character{Faction: army.Faction, Archetype: army.Archetypes[index], Traits: army.Traits}
	}
	return kinds
}

func (e *enlisting) addGroup(count int, kinds ...content.Character) error {
	if count == 0 {
		return nil
	}
	added := group{first: components.CharacterID(e.size + 1)}
	for _, kind := range kinds {
		list, err := e.listOf(kind)
		if err != nil {
			return err
		}
		added.lists = append(added.lists, list)
	}
	e.groups, e.size = append(e.groups, added), e.size+count
	return nil
}

// listOf returns the slots of a character, which it shares with all of its side, name and skill list.
func (e *enlisting) listOf(character content.Character) (span, error) {
	resolved, err := e.set.ResolveCharacter(character)
	if err != nil {
		return span{}, err
	}
	slots, err := json.Marshal(resolved.Skills)
	if err != nil {
		return span{}, err
	}
	name := listKey{
		side:  cmp.Or(e.factions[character.Faction].Team, character.Faction),
		owner: cmp.Or(character.Name, character.Archetype, character.Faction),
	}
	key := listKey{side: name.side, owner: name.owner, slots: string(slots)}
	if _, known := e.lists[key]; !known {
		e.lists[key] = e.addList(name, resolved.Skills)
	}
	return e.lists[key], nil
}

func (e *enlisting) addList(name listKey, slots []content.Slot) span {
	if e.point.side(name.side) == nobody {
		e.point.Sides = append(e.point.Sides, SideCounts{Name: name.side})
	}
	owner := name.owner
	if e.owners[name]++; e.owners[name] > 1 {
		owner = fmt.Sprintf("%s (list %d)", owner, e.owners[name])
	}
	first := len(e.point.Slots)
	for index, slot := range slots {
		e.point.Slots = append(e.point.Slots, SlotCounts{Side: name.side, Owner: owner, Slot: index + 1, Skill: slot.Skill})
	}
	return span{first: first, end: len(e.point.Slots)}
}
