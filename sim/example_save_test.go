package sim_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// A command for tick 0 arrives when three ticks have been played without it.
func ExampleBattle_Rollback() {
	battle, ada, bo := startDuel()
	var checkpoint sim.Checkpoint
	if err := battle.Checkpoint(&checkpoint); err != nil {
		log.Fatal(err)
	}
	for range 3 {
		battle.Step()
	}
	guessed, _ := battle.Character(bo)

	if err := battle.Rollback(&checkpoint); err != nil {
		log.Fatal(err)
	}
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "heavy-punch"})
	for range 3 {
		battle.Step()
	}
	corrected, _ := battle.Character(bo)
	fmt.Println(guessed.HP, corrected.HP)
	// Output: 60 35
}

// Look ahead on a fork, and roll the fork back between tries.
func ExampleBattle_Fork() {
	battle, ada, bo := startDuel()
	fork, err := battle.Fork()
	if err != nil {
		log.Fatal(err)
	}
	var now sim.Checkpoint
	if err := fork.Checkpoint(&now); err != nil {
		log.Fatal(err)
	}
	for _, footwork := range []string{"advance", "retreat"} {
		mustDo(fork, sim.PlayCard{Character: ada, Skill: footwork})
		fork.Step()
		for engagement := range fork.EngagementsOf(bo) {
			fmt.Println(footwork, "ends at", engagement.Range)
		}
		if err := fork.Rollback(&now); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("the battle is still at tick", battle.Tick())
	// Output:
	// advance ends at sabre
	// retreat ends at spear
	// the battle is still at tick 0
}

func ExampleDiff() {
	ours, ada, _ := startDuel()
	theirs, _, _ := startDuel()
	mustDo(theirs, sim.Damage{Character: ada, Amount: 1})
	if ours.Hash() != theirs.Hash() {
		fmt.Println(sim.Diff(ours, theirs))
	}
	// Output: [character 1: hp: 100 vs 99]
}

func ExampleReadSnapshot() {
	battle, _, _ := startDuel()
	battle.Step()
	var file bytes.Buffer
	if err := battle.WriteSnapshot(&file); err != nil {
		log.Fatal(err)
	}

	resumed, err := sim.ReadSnapshot(&file) // It holds its content too.
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(resumed.Tick(), resumed.Hash() == battle.Hash())
	// Output: 1 true
}

func ExampleReadReplay() {
	battle, ada, _ := startDuel()
	if err := battle.Record(); err != nil {
		log.Fatal(err)
	}
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "thrust"})
	battle.Step()
	battle.Step()
	var file bytes.Buffer
	if err := battle.WriteReplay(&file); err != nil {
		log.Fatal(err)
	}

	replay, err := sim.ReadReplay(&file)
	if err != nil {
		log.Fatal(err)
	}
	replayed, err := replay.Start()
	for err == nil {
		err = replay.Advance(replayed) // It checks the hash of each tick.
	}
	if !errors.Is(err, io.EOF) {
		log.Fatal(err)
	}
	fmt.Println(replayed.Tick(), replayed.Hash() == battle.Hash())
	// Output: 2 true
}

func ExampleBattle_Reload() {
	battle, ada, _ := startDuel()
	sharper, err := content.Load(gameFiles, "testdata/duel.yaml", content.Override("skills.thrust.damage", "25"))
	if err != nil {
		log.Fatal(err)
	}
	if err := battle.Reload(sharper); err != nil {
		log.Fatal(err)
	}
	preview, _ := battle.Preview(sim.PlayCard{Character: ada, Skill: "thrust"})
	fmt.Println(preview.Attacks[0].Damage)
	// Output: 25
}

// Every second blow that a character takes gives it a second wind.
func ExampleSystem() {
	type Rage struct{ Blows int32 }
	rage := sim.NewComponent[Rage]("rage")

	secondWind := sim.System{
		Name: "second wind", Phase: sim.BeforeUpkeep, Events: []sim.EventType{sim.EventAttack},
		Update: func(battle *sim.Battle) {
			for event := range battle.Events() {
				victim := rage.Of(battle, event.Target)
				if victim == nil || event.Damage == 0 {
					continue
				}
				if victim.Blows++; victim.Blows%2 == 0 {
					amount := 1 + battle.Random("second wind", 10, int(event.Target))
					mustDo(battle, sim.Heal{Character: event.Target, Amount: amount})
				}
			}
		},
	}
	battle, ada, _ := startDuel(sim.WithComponent(rage), sim.WithSystem(secondWind))

	for rage.Of(battle, ada).Blows < 2 {
		battle.Step()
	}
	character, _ := battle.Character(ada)
	fmt.Println("two thrusts of 20 leave", character.HP)
	// Output: two thrusts of 20 leave 61
}
