package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Entry is the place in a scenario that a character comes from: the list of characters, or an army.
type Entry struct {
	ID components.CharacterID

	scenario *content.Scenario
	army     *content.Army // nil for a listed character
	index    int           // in its list
	member   int
}

// Find returns the entry of a character.
func Find(scenario *content.Scenario, who Who) (Entry, error) {
	if who.Name != "" && !named(scenario, who) {
		index := slices.IndexFunc(scenario.Characters, func(listed content.Character) bool { return listed.Name == who.Name })
		if index < 0 {
			return Entry{}, fmt.Errorf("nobody is called %q", who.Name)
		}
		who.ID = components.CharacterID(index + 1)
	}
	place := int(who.ID) - 1
	if place >= 0 && place < len(scenario.Characters) {
		return Entry{ID: who.ID, scenario: scenario, index: place}, nil
	}
	place -= len(scenario.Characters)
	for _, index := range byArrival(scenario.Armies) {
		army := &scenario.Armies[index]
		if place >= 0 && place < army.Count {
			return Entry{ID: who.ID, scenario: scenario, army: army, index: index, member: place}, nil
		}
		place -= army.Count
	}
	return Entry{}, fmt.Errorf("there is no character %d", who.ID)
}

func named(scenario *content.Scenario, who Who) bool {
	return who.ID > 0 && int(who.ID) <= len(scenario.Characters) && scenario.Characters[who.ID-1].Name == who.Name
}

// byArrival returns the indexes of armies in the order that their members get ids.
func byArrival(armies []content.Army) []int {
	order := make([]int, len(armies))
	for index := range order {
		order[index] = index
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(armies[a].Arrives, armies[b].Arrives) })
	return order
}

// Character returns the entry as a listed character. For a member of an army, At is the army's.
func (e Entry) Character() content.Character {
	if e.army == nil {
		return e.scenario.Characters[e.index]
	}
	character := content.Character{Faction: e.army.Faction, At: e.army.At, Traits: e.army.Traits}
	if kinds := len(e.army.Archetypes); kinds > 0 {
		character.Archetype = e.army.Archetypes[e.member%kinds]
	}
	return character
}

// Arrives returns the first tick that the character takes part in.
func (e Entry) Arrives() int {
	if e.army == nil {
		return 0
	}
	return e.army.Arrives
}

// Alone reports whether the entry makes this character and no other, on a hex that it names.
func (e Entry) Alone() bool { return e.army == nil || e.army.Count == 1 && e.army.Scatter == nil }

// Sharers says whose skill list a shared edit changes. It is empty if there is none to share.
func (e Entry) Sharers() string {
	if !e.Alone() && e.army.Skills != nil {
		return "its whole army"
	}
	if archetype := e.Character().Archetype; archetype != "" {
		return "every " + archetype
	}
	return ""
}

func (e Entry) share(skills []content.Slot) error {
	archetype := e.Character().Archetype
	switch {
	case !e.Alone() && e.army.Skills != nil:
		e.army.Skills = skills
	case archetype == "":
		return errors.New("it has no archetype to share a skill list with")
	default:
		traits, defined := e.scenario.Archetypes[archetype]
		if !defined {
			return fmt.Errorf("there is no archetype %q", archetype)
		}
		traits.Skills = skills
		e.scenario.Archetypes[archetype] = traits
		e.traits().Skills = nil
	}
	return nil
}

func (e Entry) traits() *content.Traits {
	if e.army == nil {
		return &e.scenario.Characters[e.index].Traits
	}
	return &e.army.Traits
}

func (e Entry) move(to hex.Hex) {
	if e.army != nil {
		e.army.At = to
		return
	}
	e.scenario.Characters[e.index].At = to
	e.dropLooseEngagements()
}

func (e Entry) remove() {
	if e.army != nil {
		e.scenario.Armies = slices.Delete(e.scenario.Armies, e.index, e.index+1)
		return
	}
	e.scenario.Characters = slices.Delete(e.scenario.Characters, e.index, e.index+1)
	e.dropLooseEngagements()
}

// dropLooseEngagements drops the opening states of pairs that no longer stand together.
func (e Entry) dropLooseEngagements() {
	places := map[string]hex.Hex{}
	for _, character := range e.scenario.Characters {
		places[character.Name] = character.At
	}
	e.scenario.Engagements = slices.DeleteFunc(e.scenario.Engagements, func(engagement content.Engagement) bool {
		first, hasFirst := places[engagement.Between[0]]
		second, hasSecond := places[engagement.Between[1]]
		return !hasFirst || !hasSecond || first.Distance(second) != 1
	})
}
