// Package samplegame is a game's own components and systems, one in each phase, for tests to add to any battle.
//
// The battles of package pinned were recorded with it, so what it does must never change.
package samplegame

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Nerve has a field of each shape that a component may hold.
type Nerve struct {
	Level  int32
	Shaken bool
	Wounds [2]uint16
	Seen   struct{ At int64 }
}

type rescues struct{ Count uint8 }

var (
	nerve   = sim.NewComponent[Nerve]("nerve")
	rescued = sim.NewComponent[rescues]("rescues")
)

// Options adds the game to a battle.
func Options() []sim.Option {
	return []sim.Option{
		sim.WithComponent(nerve), sim.WithComponent(rescued),
		sim.WithSystem(sim.System{Name: "orders", Phase: sim.BeforeDecision, Update: giveOrders}),
		sim.WithSystem(sim.System{Name: "rescue", Phase: sim.BeforeUpkeep, Events: []sim.EventType{sim.EventAttack}, Update: rescue}),
		sim.WithSystem(sim.System{Name: "fate", Phase: sim.AfterUpkeep, Events: []sim.EventType{sim.EventDeath}, Update: dealFate}),
	}
}

// SetNerve returns the command that sets a character's nerve.
func SetNerve(id components.CharacterID, value Nerve) sim.Command { return nerve.Set(id, value) }

// try ignores a refusal, which changes nothing.
func try(battle *sim.Battle, command sim.Command) { _, _ = battle.Do(command) }

func giveOrders(battle *sim.Battle) {
	for id, own := range nerve.All(battle) {
		if own.Shaken && battle.Random("orders", 3, int(id)) == 0 {
			own.Shaken = false
			try(battle, sim.PlayCard{Character: id, Slot: components.SlotID(1 + battle.Random("slot", 3, int(id)))})
		}
	}
}

// rescue heals each character the first time that it falls.
func rescue(battle *sim.Battle) {
	for event := range battle.Events() {
		if own := nerve.Of(battle, event.Target); own != nil {
			own.Level -= int32(event.Damage)
			own.Wounds[event.Beat%2]++
			own.Shaken, own.Seen.At = true, int64(battle.Tick())<<33
		}
	}
	for id, own := range rescued.All(battle) {
		if character, _ := battle.Character(id); character.HP <= 0 && own.Count == 0 {
			own.Count++
			try(battle, sim.Heal{Character: id, Amount: 7})
		}
	}
}

func dealFate(battle *sim.Battle) {
	characters, deaths := slices.Collect(battle.Characters()), slices.Collect(battle.Events())
	if len(characters) == 0 {
		return
	}
	chosen := characters[battle.Random("chosen", len(characters))]
	switch battle.Random("fate", 4) {
	case 0:
		try(battle, sim.Damage{Character: chosen.ID, Amount: 9})
	case 1:
		try(battle, sim.Teleport{Character: chosen.ID, To: chosen.At.Add(hex.At(1, -2))})
	}
	if len(deaths) > 0 && battle.Random("ghost", 2) == 0 {
		ghost := content.Character{Faction: chosen.Faction, At: deaths[0].From, Traits: content.Traits{HP: 5, Tags: []string{"undead"}}}
		try(battle, sim.Spawn{Character: ghost})
	}
}
