package draft

import (
	"context"
	"errors"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

// singleOut gives a member of an army an entry of its own, without changing the battle.
//
// Luck goes by id, and ids by order of creation, so all the armies that arrive with it are listed
// member by member too. Those that start the battle become characters, and later ones armies of one.
func (w *work) singleOut(ctx context.Context, entry Entry) (Entry, error) {
	arrives := entry.Arrives()
	members, err := w.wave(ctx, arrives)
	if err != nil {
		return Entry{}, err
	}
	var places []int
	for index, army := range w.scenario.Armies {
		if army.Arrives == arrives {
			places = append(places, index)
		}
	}
	if arrives == 0 {
		w.listAsCharacters(members, places)
	} else {
		w.listAsArmies(members, places, arrives)
	}
	return Find(&w.scenario, Who{ID: entry.ID})
}

func (w *work) listAsCharacters(members []content.Character, places []int) {
	armies := w.scenario.Armies
	if !slices.ContainsFunc(armies, func(army content.Army) bool { return army.Arrives > 0 && army.Scatter != nil }) {
		w.scenario.Characters = append(w.scenario.Characters, members...)
		w.scenario.Armies = slices.DeleteFunc(armies, func(army content.Army) bool { return army.Arrives == 0 })
		return
	}
	// A scatter is drawn by the army's place in the list, so the last members stay to hold those places.
	listed := len(members) - len(places)
	w.scenario.Characters = append(w.scenario.Characters, members[:listed]...)
	w.listAsArmies(members[listed:], places, 0)
}

func (w *work) listAsArmies(members []content.Character, places []int, arrives int) {
	for rank, member := range members {
		army := content.Army{Faction: member.Faction, Count: 1, Width: 1, At: member.At, Arrives: arrives, Traits: member.Traits}
		if member.Archetype != "" {
			army.Archetypes = []string{member.Archetype}
		}
		if rank < len(places) {
			w.scenario.Armies[places[rank]] = army
		} else {
			w.scenario.Armies = append(w.scenario.Armies, army)
		}
	}
}

// wave returns the members of the armies that arrive at a tick, in id order, where the engine puts them.
func (w *work) wave(ctx context.Context, arrives int) ([]content.Character, error) {
	set, err := w.build()
	if err != nil {
		return nil, err
	}
	run, err := playback.NewRun(playback.Script{Set: set})
	if err != nil {
		return nil, err
	}
	if err := run.AdvanceTo(ctx, arrives); err != nil {
		return nil, err
	}
	var members []content.Character
	id := components.CharacterID(len(w.scenario.Characters))
	for _, index := range byArrival(w.scenario.Armies) {
		army := &w.scenario.Armies[index]
		for member := 0; army.Arrives == arrives && member < army.Count; member++ {
			placed, found := run.Battle.Character(id + components.CharacterID(member+1))
			if !found {
				return nil, errors.New("not all of its army arrives, so its members can't be edited one by one")
			}
			character := Entry{scenario: &w.scenario, army: army, member: member}.Character()
			character.At = placed.At
			members = append(members, character)
		}
		id += components.CharacterID(army.Count)
	}
	return members, nil
}
