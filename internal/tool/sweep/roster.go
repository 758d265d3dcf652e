package sweep

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/trial"
)

// maxNamed is the most listed characters whose slots are reported by name. More go by archetype, like armies.
const maxNamed = 24

// roster says where each character's slots are counted.
type roster struct {
	groups   []group // in the order that they come
	size     int     // characters, arrivals too
	starting components.CharacterID
	passives []passiveKey
}

// group is characters with consecutive ids, who take turns at some skill lists.
type group struct {
	first components.CharacterID
	lists []list
}

// list is the characters of one side and name that share a skill list.
type list struct {
	span        // of Point.Slots
	side, owner string
}

// list returns that of the character at a place, which is its id unless somebody was summoned before it came.
func (r *roster) list(character components.CharacterID) *list {
	low, high := 0, len(r.groups) // Written out, since this runs for every slot of every battle.
	for high-low > 1 {
		if middle := (low + high) / 2; r.groups[middle].first <= character {
			low = middle
		} else {
			high = middle
		}
	}
	group := &r.groups[low]
	if len(group.lists) > 1 {
		return &group.lists[int(character-group.first)%len(group.lists)]
	}
	return &group.lists[0]
}

// enlisting builds a roster, and the sides and slots of its blank point.
type enlisting struct {
	roster
	set      *content.Set
	scenario *content.Scenario
	point    *Point
	lists    map[listKey]list
	owners   map[listKey]int // how many different lists go by one name
}

type listKey struct{ side, owner, slots string }

// enlist numbers the characters as the engine does: those listed, then the armies as they arrive.
func enlist(set *content.Set, scenario content.Scenario) (*roster, *Point, error) {
	e := enlisting{set: set, scenario: &scenario, point: &Point{}, lists: map[listKey]list{}, owners: map[listKey]int{}}
	e.starting = components.CharacterID(len(scenario.Characters))
	for _, character := range scenario.Characters {
		if len(scenario.Characters) > maxNamed {
			character.Name = ""
		}
		if err := e.addGroup(1, character); err != nil {
			return nil, nil, err
		}
	}
	armies := slices.Clone(scenario.Armies)
	slices.SortStableFunc(armies, func(a, b content.Army) int { return cmp.Compare(a.Arrives, b.Arrives) })
	for _, army := range armies {
		if err := e.addGroup(army.Count, kindsOf(army)...); err != nil {
			return nil, nil, err
		}
		if army.Arrives == 0 {
			e.starting += components.CharacterID(army.Count)
		}
	}
	if e.size == 0 {
		return nil, nil, errors.New("it places no characters, so there is no battle to play")
	}
	enlisted := e.roster // A copy, so that the rest can be freed.
	return &enlisted, e.point.blank(), nil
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
		shared, err := e.listOf(kind)
		if err != nil {
			return err
		}
		added.lists = append(added.lists, shared)
	}
	e.groups, e.size = append(e.groups, added), e.size+count
	return nil
}

// listOf returns the slots of a character, which it shares with all of its side, name and skill list.
func (e *enlisting) listOf(character content.Character) (list, error) {
	resolved, err := e.set.ResolveCharacter(character)
	if err != nil {
		return list{}, err
	}
	slots, err := json.Marshal(resolved.Skills)
	if err != nil {
		return list{}, err
	}
	name := listKey{
		side:  trial.SideOf(e.scenario, character.Faction),
		owner: cmp.Or(character.Name, character.Archetype, character.Faction),
	}
	key := listKey{side: name.side, owner: name.owner, slots: string(slots)}
	if _, known := e.lists[key]; !known {
		e.lists[key] = e.addList(name, resolved.Skills)
	}
	e.addPassives(e.lists[key], resolved.Passives)
	e.addPassives(e.lists[key], e.scenario.Archetypes[resolved.Archetype].Passives)
	if everyones := e.scenario.Rules.Passives; everyones != nil {
		e.addPassives(e.lists[key], *everyones)
	}
	return e.lists[key], nil
}

func (e *enlisting) addPassives(holders list, names []string) {
	for _, name := range names {
		if key := (passiveKey{holders.side, holders.owner, name}); !slices.Contains(e.passives, key) {
			e.passives = append(e.passives, key)
		}
	}
}

func (e *enlisting) addList(name listKey, slots []content.Slot) list {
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
	return list{span{first: first, end: len(e.point.Slots)}, name.side, owner}
}
