package sim_test

import (
	"embed"
	"fmt"
	"log"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Load a file, and play it to its end.
func Example() {
	set, err := content.LoadFile("testdata/duel.yaml")
	if err != nil {
		log.Fatal(err)
	}
	battle, err := sim.New(set)
	if err != nil {
		log.Fatal(err)
	}
	for battle.Outcome() == sim.Active {
		battle.Step()
	}
	fmt.Println(battle.Outcome(), battle.Winner(), battle.Tick())
	// Output: victory red 6
}

//go:embed testdata/duel.yaml
var gameFiles embed.FS

// Embedded content is loaded once, and shared by any number of battles.
func ExampleNew_embed() {
	set, err := content.Load(gameFiles, "testdata/duel.yaml")
	if err != nil {
		log.Fatal(err)
	}
	for seed := range uint64(3) {
		battle, err := sim.New(set, sim.WithSeed(seed))
		if err != nil {
			log.Fatal(err)
		}
		for battle.Outcome() == sim.Active {
			battle.Step()
		}
		fmt.Println("seed", seed, "ends at tick", battle.Tick())
	}
	// Output:
	// seed 0 ends at tick 9
	// seed 1 ends at tick 6
	// seed 2 ends at tick 8
}

func ExampleNew_goValues() {
	boxer := content.Traits{HP: 30, Skills: []content.Slot{{Skill: "light-punch"}}}
	set, err := content.Build(content.Scenario{
		Archetypes: map[string]content.Traits{"boxer": boxer},
		Characters: []content.Character{{Name: "Ada", Faction: "blue", At: hex.At(0, 0), Archetype: "boxer"}},
		Armies:     []content.Army{{Faction: "red", Archetypes: []string{"boxer"}, Count: 3, At: hex.At(1, 2), Width: 3}},
	})
	if err != nil {
		log.Fatal(err)
	}
	battle, err := sim.New(set)
	if err != nil {
		log.Fatal(err)
	}
	for faction := range battle.Factions() {
		fmt.Println(faction.Name, faction.Survivors)
	}
	// Output:
	// blue 1
	// red 3
}

// startDuel is the setting of the other examples: Ada (id 1) takes commands, and Bo (id 2) fights by his list.
func startDuel(options ...sim.Option) (battle *sim.Battle, ada, bo components.CharacterID) {
	set, err := content.Load(gameFiles, "testdata/duel.yaml")
	if err == nil {
		battle, err = sim.New(set, options...)
	}
	if err != nil {
		log.Fatal(err)
	}
	return battle, 1, 2
}

func mustDo(battle *sim.Battle, command sim.Command) {
	if _, err := battle.Do(command); err != nil {
		log.Fatal(err)
	}
}

func ExampleBattle_Characters() {
	battle, _, _ := startDuel()
	for character := range battle.Characters() {
		fmt.Println(character.ID, character.Name, character.At, character.HP)
	}
	for engagement := range battle.Engagements() {
		fmt.Println(engagement.A, "and", engagement.B, "are at", engagement.Range)
	}
	if character, found := battle.At(hex.At(1, 0)); found {
		fmt.Println(character.Name, "is on [1, 0]")
	}
	// Output:
	// 1 Ada [0, 0] 100
	// 2 Bo [1, 0] 60
	// 1 and 2 are at longsword
	// Bo is on [1, 0]
}

// A pending card has all that an intent line needs.
func ExampleBattle_Cards() {
	battle, ada, _ := startDuel()
	mustDo(battle, sim.PlayCard{Character: ada, Skill: "heavy-punch"})
	battle.Step()
	for card := range battle.Cards() {
		owner, _ := battle.Character(card.Owner)
		fmt.Printf("%s: %v to %v, due in tick %d\n", card.Skill, owner.At, card.At, card.Due)
	}
	// Output: heavy-punch: [0, 0] to [1, 0], due in tick 2
}

func ExampleBattle_Events() {
	battle, _, _ := startDuel(sim.WithEvents(sim.EventCardPlayed, sim.EventAttack))
	battle.Step()
	for event := range battle.Events() {
		switch event.Type {
		case sim.EventAttack:
			fmt.Println(event.Skill, event.Outcome, "for", event.Damage)
		default:
			fmt.Println(event.Type, event.Skill)
		}
	}
	// Output:
	// card_played thrust
	// card_played block
	// thrust missed for 0
}
