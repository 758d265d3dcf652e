package sim_test

import (
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func ExampleBattle_Do() {
	battle, ada, bo := startDuel()
	result, err := battle.Do(sim.PlayCard{Character: ada, Skill: "thrust", Target: bo, Start: content.Ref(3)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("beats", result.Card.Start, "to", result.Card.End)

	_, err = battle.Do(sim.PlayCard{Character: ada, Skill: "heavy-punch"})
	if errors.Is(err, sim.NoRoom) {
		fmt.Println(err)
	}
	// Output:
	// beats 3 to 5
	// no_room: it takes the whole tick, and the timeline has thrust from 3 to 5
}

func ExampleSpawn() {
	battle, _, _ := startDuel(sim.WithEvents(sim.EventSpawn, sim.EventEngagementOpened))
	result, err := battle.Do(sim.Spawn{Character: content.Character{Name: "Cy", Faction: "red", At: hex.At(-1, 0), Archetype: "brawler"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Cy has id", result.Character)
	for _, event := range result.Events {
		fmt.Println(event.Type)
	}
	// Output:
	// Cy has id 3
	// spawn
	// engagement_opened
}

// Teach a character to run when it is wounded.
func ExampleChangeSlot() {
	battle, _, bo := startDuel()
	assigned, err := battle.Do(sim.AssignSkill{Character: bo, Skill: "move"})
	if err != nil {
		log.Fatal(err)
	}
	wounded := content.Trigger{Scope: components.TargetSelf, Tests: []content.Test{{Kind: components.TestHPBelow, Share: 50 * components.Percent}}}
	mustDo(battle, sim.ChangeSlot{Character: bo, Slot: assigned.Slot, Settings: content.Settings{
		Behavior: components.BehaviorAway, Triggers: []content.Trigger{wounded},
	}})
	top := battle.SlotsOf(bo)[0]
	fmt.Println(top.ID, top.Skill, top.Settings.Behavior)
	// Output: 6 move away
}

func ExampleEncodeCommand() {
	data, err := sim.EncodeCommand(sim.PlayCard{Character: 1, Skill: "thrust"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(data))

	command, err := sim.DecodeCommand(data) // on the other peer
	if err != nil {
		log.Fatal(err)
	}
	battle, _, _ := startDuel()
	_, err = battle.Do(command)
	fmt.Println(err)
	// Output:
	// {"format":1,"type":"play_card","character":1,"skill":"thrust"}
	// <nil>
}

func ExampleBattle_Explain() {
	battle, _, bo := startDuel()
	explanation, err := battle.Explain(bo)
	if err != nil {
		log.Fatal(err)
	}
	for _, verdict := range explanation.Slots[:4] {
		fmt.Printf("%s is %s: %s\n", verdict.Skill, verdict.Status, verdict.Text)
	}
	// Output:
	// heal is rejected: it needs Bo to be below 30% HP: Bo has 60 of 60 HP
	// thrust is selected: at Ada (nearest enemy), from beat 0 to 2
	// block is selected: on itself, from beat 0 to 3
	// light-punch is rejected: it takes the whole tick, and the timeline has thrust from 0 to 2, block from 0 to 3
}

func ExampleBattle_Playable() {
	battle, ada, _ := startDuel()
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "thrust"})
	for play, refusal := range battle.Playable(ada) {
		var why *sim.Refusal
		if errors.As(refusal, &why) {
			fmt.Println(play.Skill, "is greyed out:", why.Reason)
		} else {
			fmt.Println(play.Skill)
		}
	}
	// Output:
	// thrust is greyed out: already_played
	// block
	// heavy-punch is greyed out: no_room
	// move is greyed out: no_room
	// advance
	// hold
	// retreat
	// sidestep
}

// Place footwork: with a thrust on beats 3 and 4, and a sidestep on 8 and 9, where should an advance go?
func ExampleBattle_Beats() {
	battle, ada, _ := startDuel()
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "thrust", Start: content.Ref(3)})
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "sidestep", Start: content.Ref(8)})

	for play, refusal := range battle.Beats(sim.PlayCard{Character: ada, Skill: "advance"}) {
		if refusal != nil {
			fmt.Println(*play.Start, errors.Unwrap(refusal))
			continue
		}
		preview, _ := battle.Preview(play)
		fmt.Println(*play.Start, "overlaps", len(preview.Overlaps), "for", preview.Attacks[0].Damage, "damage")
	}
	// Output:
	// 0 overlaps 0 for 20 damage
	// 1 overlaps 1 for 20 damage
	// 2 overlaps 1 for 22 damage
	// 3 overlaps 1 for 22 damage
	// 4 overlaps 1 for 22 damage
	// 5 overlaps 0 for 20 damage
	// 6 no_room
	// 7 no_room
	// 8 no_room
	// 9 no_room
}

func ExampleBattle_Preview() {
	battle, ada, _ := startDuel()
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "thrust", Start: content.Ref(3)})

	preview, err := battle.Preview(sim.PlayCard{Character: ada, Skill: "advance", Start: content.Ref(2)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("costs", preview.Stamina, "and leaves", preview.StaminaLeft)
	fmt.Println("from", preview.Ranges[0].Present, "to", preview.Ranges[0].Projected)
	for _, attack := range preview.Attacks {
		fmt.Println("chance", attack.Chance, "for", attack.Damage)
		for _, term := range slices.Concat(attack.ChanceTerms, attack.DamageTerms) {
			fmt.Println("-", term.Text)
		}
	}
	// Output:
	// costs 1.5 and leaves 5.5
	// from longsword to sabre
	// chance 0.65 for 22
	// - thrust 55%
	// - stationary +10%
	// - thrust 20
	// - advance ×1.10
}

func ExampleBattle_Account() {
	battle, ada, _ := startDuel(sim.WithEvents(sim.EventAttack))
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "thrust"})
	battle.Step()
	for event := range battle.Events() {
		if account, found := battle.Account(event); found && account.Source == ada {
			fmt.Println(account.Outcome, "at", account.Chance)
			for _, term := range account.ChanceTerms {
				fmt.Println("-", term.Text)
			}
		}
	}
	// Output:
	// blocked at 0.35
	// - thrust 55%
	// - stationary +10%
	// - block −30%
}
