// Package morale adds to a game's morale the two things that data can't say: a routed character runs back to
// the place where it last felt safe, and a side that is wholly routed gives up.
//
// Who breaks and who rallies is data, as in ogre.yaml. The content must have a condition "routed", and a move
// "flee" that only the routed use. This package keeps its state in a component and acts through commands, which
// is all it takes to be hashed, saved, rolled back and replayed with the rest of a battle.
package morale

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

const (
	routed = "routed"
	flee   = "flee"
	danger = 2 // A character feels safe with no enemy within so many hexes.
)

// Refuge is the hex where a character last felt safe. A new character has the zero value, and knows of none.
type Refuge struct {
	Known bool
	Q, R  int32
}

// Component reads and sets the refuges of any battle that has [Options].
var Component = sim.NewComponent[Refuge]("refuge")

// Options adds these rules to a battle. Give the same options to read its snapshots and replays.
func Options() []sim.Option {
	return []sim.Option{
		sim.WithComponent(Component),
		sim.WithSystem(sim.System{Name: "remember", Phase: sim.BeforeDecision, Update: remember}),
		sim.WithSystem(sim.System{Name: "run back", Phase: sim.AfterUpkeep, Events: []sim.EventType{sim.EventConditionGained}, Update: runBack}),
		sim.WithSystem(sim.System{Name: "surrender", Phase: sim.AfterUpkeep, Update: surrender}),
	}
}

func remember(battle *sim.Battle) {
	for character := range battle.Characters() {
		if !threatened(battle, character) {
			*Component.Of(battle, character.ID) = Refuge{Known: true, Q: int32(character.At.Q), R: int32(character.At.R)}
		}
	}
}

func threatened(battle *sim.Battle, character sim.Character) bool {
	for near := range battle.Within(character.At, danger) {
		if near.Team != character.Team {
			return true
		}
	}
	return false
}

// runBack aims the flight of each character that has just broken. One that knows no refuge flees as its content says.
func runBack(battle *sim.Battle) {
	for event := range battle.Events() {
		refuge := Component.Of(battle, event.Source)
		if event.Condition != routed || refuge == nil || !refuge.Known {
			continue
		}
		at := hex.At(int(refuge.Q), int(refuge.R))
		settings := content.Settings{Behavior: components.BehaviorTowards, Target: components.TargetHex, At: &at}
		for _, slot := range battle.SlotsOf(event.Source) {
			if slot.Skill == flee {
				// This is refused if the refuge has been walled up since, and the slot then stays as it was.
				_, _ = battle.Do(sim.ChangeSlot{Character: event.Source, Slot: slot.ID, Settings: settings})
			}
		}
	}
}

// surrender ends the battle once all who still stand and fight are of one team.
func surrender(battle *sim.Battle) {
	standing := ""
	for character := range battle.Characters() {
		switch {
		case IsRouted(battle, character.ID):
		case standing == "":
			standing = character.Team
		case standing != character.Team:
			return
		}
	}
	_, _ = battle.Do(sim.End{Winner: standing}) // With nobody standing, it is a draw.
}

// IsRouted reports whether a character is running away.
func IsRouted(battle *sim.Battle, id components.CharacterID) bool {
	for condition := range battle.ConditionsOf(id) {
		if condition == routed {
			return true
		}
	}
	return false
}
