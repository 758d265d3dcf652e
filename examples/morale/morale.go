// Package morale is a game's own system: characters who are hurt, or who see allies fall, may break and run.
//
// It keeps all its state in a component, takes its chance from the battle's draws, and acts through
// commands. That is all it takes to be hashed, saved, rolled back and replayed with the rest of a battle.
package morale

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Fear runs from 0 to 100. Each 1% of its maximum HP that a character loses adds 1.
const (
	mostFear    = 100
	fearOfDeath = 30 // for each ally that falls within sight
	sight       = 2  // hexes
	calming     = 5  // a tick
	wavering    = 40 // each point above this is a 1% chance a tick of breaking
	steady      = 15 // a routed character rallies here
)

// Morale is a character's state of mind. The zero value, which every new character has, is calm.
type Morale struct {
	Fear int32
	// Flight is the slot that makes it run, or 0 while it stands and fights.
	Flight int32
}

// Routed reports whether the character is running away.
func (m Morale) Routed() bool { return m.Flight != 0 }

// Component reads and sets the morale of any battle that has [Options].
var Component = sim.NewComponent[Morale]("morale")

// Options adds morale to a battle. Give the same options to read its snapshots and replays.
func Options() []sim.Option {
	return []sim.Option{
		sim.WithComponent(Component),
		// Before Upkeep, the fallen are still on the board.
		sim.WithSystem(sim.System{Name: "fear", Phase: sim.BeforeUpkeep, Events: []sim.EventType{sim.EventAttack, sim.EventCharge}, Update: frighten}),
		sim.WithSystem(sim.System{Name: "rout", Phase: sim.AfterUpkeep, Update: testNerve}),
	}
}

func frighten(battle *sim.Battle) {
	for event := range battle.Events() {
		if victim, struck := battle.Character(event.Target); struck {
			scare(battle, victim.ID, event.Damage*100/victim.MaxHP)
		}
	}
	for character := range battle.Characters() {
		if character.HP == 0 {
			scareWitnesses(battle, character)
		}
	}
}

func scareWitnesses(battle *sim.Battle, fallen sim.Character) {
	for r := -sight; r <= sight; r++ {
		for q := -sight; q <= sight; q++ {
			witness, found := battle.At(fallen.At.Add(hex.At(q, r)))
			if found && witness.Team == fallen.Team && witness.At.Distance(fallen.At) <= sight {
				scare(battle, witness.ID, fearOfDeath)
			}
		}
	}
}

func scare(battle *sim.Battle, id components.CharacterID, fear int) {
	morale := Component.Of(battle, id)
	morale.Fear = min(morale.Fear+int32(fear), mostFear)
}

func testNerve(battle *sim.Battle) {
	for id, morale := range Component.All(battle) {
		switch {
		case morale.Routed() && morale.Fear <= steady:
			rally(battle, id, morale)
		case !morale.Routed() && battle.Random("nerve", 100, int(id)) < int(morale.Fear)-wavering:
			rout(battle, id, morale)
		}
		morale.Fear = max(morale.Fear-calming, 0)
	}
}

// rout puts a move away from the enemy on top of a character's list. One with no room for it stands its ground.
func rout(battle *sim.Battle, id components.CharacterID, morale *Morale) {
	assigned, err := battle.Do(sim.AssignSkill{Character: id, Skill: "move"})
	if err != nil {
		return
	}
	morale.Flight = int32(assigned.Slot)
	// Every move can go away, so this isn't refused.
	_, _ = battle.Do(sim.ChangeSlot{Character: id, Slot: assigned.Slot, Settings: content.Settings{Behavior: components.BehaviorAway}})
}

func rally(battle *sim.Battle, id components.CharacterID, morale *Morale) {
	// This is refused only if the game has taken the slot away already.
	_, _ = battle.Do(sim.UnassignSlot{Character: id, Slot: components.SlotID(morale.Flight)})
	morale.Flight = 0
}
