package main

import (
	_ "embed"
	"math/rand/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/examples/morale"
	"github.com/fraysim/fray/sim"
)

//go:embed match.yaml
var matchText []byte

// factions has each player's faction.
var factions = [2]string{"blue", "red"}

// newMatch starts the battle, and records it. A rollback takes the recording back too, so it ends up holding
// only what really happened.
func newMatch(options []sim.Option) (*sim.Battle, error) {
	set, err := content.Parse("match.yaml", matchText)
	if err != nil {
		return nil, err
	}
	battle, err := sim.New(set, options...)
	if err != nil {
		return nil, err
	}
	return battle, battle.Record()
}

// matchOptions can plant a bug for the hashes to catch: as the tick number becomes faultyTick, someone
// takes a point of damage. With 0 nobody does.
func matchOptions(seed uint64, faultyTick int) []sim.Option {
	fault := func(battle *sim.Battle) {
		for character := range battle.Characters() {
			if battle.Tick() == faultyTick {
				_, _ = battle.Do(sim.Damage{Character: character.ID, Amount: 1})
			}
			return
		}
	}
	return append(morale.Options(), sim.WithSeed(seed), sim.WithSystem(sim.System{Name: "fault", Phase: sim.AfterUpkeep, Update: fault}))
}

// permitted is this game's rule for who may command what. The engine obeys anyone.
func permitted(battle *sim.Battle, faction string, command sim.Command) bool {
	var id components.CharacterID
	switch command := command.(type) {
	case sim.PlayCard:
		id = command.Character
	case sim.ChangeSlot:
		id = command.Character
	default:
		return false
	}
	character, alive := battle.Character(id)
	return alive && character.Faction == faction
}

// improvise stands in for a player, who sees the guessed battle and whose choices the other peer can't
// foresee. It lays cards for the captain, and now and then tells a follower whom to go for.
func improvise(battle *sim.Battle, faction string, whim *rand.Rand) (commands []sim.Command) {
	criteria := []components.Criterion{components.CriterionNearest, components.CriterionLowestHP}
	for character := range battle.Characters() {
		switch {
		case character.Faction != faction:
		case character.Control == components.ControlPlayer:
			for play, refusal := range battle.Playable(character.ID) {
				if refusal == nil && whim.IntN(3) == 0 {
					commands = append(commands, play)
				}
			}
		case whim.IntN(30) == 0:
			settings := content.Settings{Criterion: criteria[whim.IntN(len(criteria))]}
			commands = append(commands, sim.ChangeSlot{Character: character.ID, Slot: 1, Settings: settings})
		}
	}
	return commands
}
