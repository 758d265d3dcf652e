package draft

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// singleOut returns the path of a character's own entry. It gives one to a member of an army, without changing the battle.
//
// Luck goes by id, and ids by order of creation, so all the armies that arrive with it are listed
// member by member too. Those that start the battle become characters, and later ones armies of one.
func (w *work) singleOut(ctx context.Context, entry Entry) ([]string, error) {
	if entry.Alone() {
		return entry.path(), nil
	}
	members, places, err := w.wave(ctx, entry.Arrives())
	if err != nil {
		return nil, err
	}
	// A scatter is drawn by the army's place in the list, so members may have to stay to hold those places.
	characters := len(members)
	if entry.Arrives() > 0 {
		characters = 0
	} else if slices.ContainsFunc(w.Scenario.Armies, func(army content.Army) bool { return army.Arrives > 0 && army.Scatter != nil }) {
		characters -= len(places)
	}
	entries := make([]*node, len(members))
	for rank, member := range members {
		entries[rank] = w.ownEntry(member, rank >= characters)
	}
	w.list(entries[:characters], entries[characters:], places)
	w.Notices = append(w.Notices, fmt.Sprintf("To change one member of an army, the %d who enter in tick %d now have an entry each.", len(members), entry.Arrives()))

	switch rank := slices.IndexFunc(members, func(member Entry) bool { return member.index == entry.index && member.member == entry.member }); {
	case rank < characters:
		return []string{"characters", strconv.Itoa(len(w.Scenario.Characters) + rank)}, nil
	case rank-characters < len(places):
		return []string{"armies", strconv.Itoa(places[rank-characters])}, nil
	default:
		return []string{"armies", strconv.Itoa(len(w.Scenario.Armies) + rank - characters - len(places))}, nil
	}
}

// list puts characters and armies in place of the armies at some places.
func (w *work) list(characters, armies []*node, places []int) {
	if len(characters) > 0 {
		w.add("characters", characters...)
	}
	if len(armies) > len(places) {
		w.add("armies", armies[len(places):]...)
	}
	for rank, place := range slices.Backward(places) {
		if len(armies) > 0 {
			w.set(armies[rank], "armies", strconv.Itoa(place))
		} else {
			w.remove("armies", strconv.Itoa(place))
		}
	}
}

// wave returns the members of the armies that arrive at a tick, in id order, and the places of those armies.
func (w *work) wave(ctx context.Context, arrives int) (members []Entry, places []int, err error) {
	expected := 0
	for index, army := range w.Scenario.Armies {
		if army.Arrives == arrives {
			places, expected = append(places, index), expected+army.Count
		}
	}
	err = w.waves(ctx, nil, func(tick int, arrived []Entry, _ components.CharacterID) bool {
		if tick == arrives {
			members = arrived
		}
		return tick < arrives
	})
	if err == nil && len(members) != expected {
		err = errors.New("not all of its army arrives, so its members can't be edited one by one")
	}
	return members, places, err
}

// ownEntry returns an entry for one member, with its army's traits as they are written.
func (d *Draft) ownEntry(member Entry, asArmy bool) *node {
	character := member.Character()
	own := with(nil, document.Text(character.Faction), "faction")
	own = with(own, hexNode(d.turned(character.At)), "at")
	if asArmy {
		own = with(with(own, number(1), "count"), number(1), "width")
	}
	if character.Archetype != "" && asArmy {
		own = with(own, list(document.Text(character.Archetype)), "archetypes")
	} else if character.Archetype != "" {
		own = with(own, document.Text(character.Archetype), "archetype")
	}
	for key, value := range d.files().get(member.path()...).Pairs() {
		switch word := spelling.Keyword(key.Text); {
		case slices.Contains([]string{"faction", "archetypes", "count", "at", "width", "scatter", "mirrored"}, word):
		case word != "arrives" || asArmy:
			own.Items = append(own.Items, key, value)
		}
	}
	return own
}
