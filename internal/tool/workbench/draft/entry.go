package draft

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// Entry is the place in a scenario that a character comes from: the list of characters, or an army.
type Entry struct {
	ID components.CharacterID

	scenario *content.Scenario
	army     *content.Army // nil for a listed character
	index    int           // in its list
	member   int
	at       hex.Hex // where it enters the battle
}

// ErrSummoned is the error for a character that no entry places.
var ErrSummoned = errors.New("an effect brings it into the battle, so change its archetype instead")

// Find returns the entry of a character.
func (d *Draft) Find(ctx context.Context, id components.CharacterID) (Entry, error) {
	if index := int(id) - 1; index >= 0 && index < len(d.Scenario.Characters) {
		return Entry{ID: id, scenario: &d.Scenario, index: index, at: d.Scenario.Characters[index].At}, nil
	}
	var found Entry
	err := d.waves(ctx, d.orders, func(_ int, members []Entry, newest components.CharacterID) bool {
		for _, member := range members {
			if member.ID == id {
				found = member
			}
		}
		return newest < id
	})
	switch {
	case found.ID != 0 || err != nil:
		return found, err
	case id > 0 && d.summons():
		return found, ErrSummoned
	default:
		return found, fmt.Errorf("there is no character %d", id)
	}
}

// MayGrow reports whether anyone can enter the battle after its start.
func (d *Draft) MayGrow() bool {
	return d.summons() || slices.ContainsFunc(d.Scenario.Armies, func(army content.Army) bool { return army.Arrives > 0 })
}

func (d *Draft) summons() bool { return hasKey(d.resolved(), "spawn") }

func hasKey(value *node, key string) bool {
	for _, item := range value.Items {
		if hasKey(item, key) {
			return true
		}
	}
	return value.Get(key) != nil
}

// waves plays the battle, and gives visit the members of the armies that enter it at each tick, until it returns false.
// Only playing tells their ids, since those whom effects spawn take ids too.
func (d *Draft) waves(ctx context.Context, orders []playback.Order, visit func(tick int, members []Entry, newest components.CharacterID) bool) error {
	run, err := playback.NewRun(playback.Script{Set: d.Set, Orders: orders})
	if err != nil {
		return err
	}
	due := map[int][]int{}
	last := 0
	for index, army := range d.Scenario.Armies {
		due[army.Arrives], last = append(due[army.Arrives], index), max(last, army.Arrives)
	}
	var arrived []sim.Character
	for character := range run.Battle.Characters() {
		if int(character.ID) > len(d.Scenario.Characters) {
			arrived = append(arrived, character)
		}
	}
	newest := components.CharacterID(run.Battle.Population())
	for tick := 0; visit(tick, d.enlist(due[tick], arrived), newest) && tick < last && !run.Ended(); tick++ {
		if err := cmp.Or(ctx.Err(), run.Advance()); err != nil {
			return err
		}
		arrived = arrived[:0]
		for _, event := range run.Events {
			if newest = max(newest, event.Source); event.Type == sim.EventSpawn && event.Wave == 0 {
				arrived = append(arrived, sim.Character{ID: event.Source, At: event.To, Faction: run.Cast.Member(event.Source).Faction})
			}
		}
	}
	return nil
}

// enlist shares newcomers out among the armies that are due. An army that finds too little room is cut short.
func (d *Draft) enlist(armies []int, arrived []sim.Character) (members []Entry) {
	for _, index := range armies {
		army := &d.Scenario.Armies[index]
		for member := 0; member < army.Count && len(arrived) > 0 && arrived[0].Faction == army.Faction; member++ {
			members = append(members, Entry{ID: arrived[0].ID, scenario: &d.Scenario, army: army, index: index, member: member, at: arrived[0].At})
			arrived = arrived[1:]
		}
	}
	return members
}

func (e Entry) path() []string {
	if e.army == nil {
		return []string{"characters", strconv.Itoa(e.index)}
	}
	return []string{"armies", strconv.Itoa(e.index)}
}

// Character returns the entry as a listed character.
func (e Entry) Character() content.Character {
	if e.army == nil {
		return e.scenario.Characters[e.index]
	}
	character := content.Character{Faction: e.army.Faction, At: e.at, Traits: e.army.Traits}
	if kinds := len(e.army.Archetypes); kinds > 0 {
		character.Archetype = e.army.Archetypes[e.member%kinds]
	}
	return character
}

// Label returns what the page calls the character.
func (e Entry) Label() string {
	character := e.Character()
	return playback.Label(e.ID, character.Name, character.Archetype)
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
	if e.sharesArmyList() {
		return "its whole army"
	}
	if archetype := e.Character().Archetype; archetype != "" {
		return "every " + archetype
	}
	return ""
}

func (e Entry) sharesArmyList() bool { return !e.Alone() && e.army.Skills != nil }

// HasOwnList reports whether the character has a skill list that a shared edit doesn't reach.
func (e Entry) HasOwnList() bool { return e.Alone() && e.Character().Skills != nil }
