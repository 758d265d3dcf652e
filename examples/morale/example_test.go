package morale_test

import (
	"fmt"
	"log"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/examples/morale"
	"github.com/fraysim/fray/sim"
)

// An ogre fells two peasants. Wat runs back the way he came, and when the reeve breaks too, the village gives up.
func Example() {
	set, err := content.LoadFile("ogre.yaml")
	if err != nil {
		log.Fatal(err)
	}
	battle, err := sim.New(set, morale.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	for battle.Outcome() == sim.Active {
		battle.Step()
	}
	for character := range battle.Characters() {
		fmt.Printf("%s is at %v; routed: %t\n", character.Name, character.At, morale.IsRouted(battle, character.ID))
	}
	fmt.Println(battle.Winner(), "wins")
	// Output:
	// Ogre is at [0, 0]; routed: false
	// Wat is at [3, 0]; routed: true
	// Reeve is at [-1, 0]; routed: true
	// wild wins
}
