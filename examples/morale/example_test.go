package morale_test

import (
	"fmt"
	"log"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/examples/morale"
	"github.com/fraysim/fray/sim"
)

// An ogre fells two peasants. The third breaks and runs, and later rallies.
func Example() {
	set, err := content.Parse("ogre.yaml", []byte(`
characters:
  - {name: Ogre, faction: wild, at: [0, 0], hp: 500, skills: [light-punch, {skill: move, enabled: false}]}
  - {name: Hob, faction: village, at: [0, -1], hp: 10, skills: [light-punch]}
  - {name: Tib, faction: village, at: [-1, 0], hp: 10, skills: [light-punch]}
  - {name: Wat, faction: village, at: [0, 1], hp: 60, skills: [light-punch]}`))
	if err != nil {
		log.Fatal(err)
	}
	battle, err := sim.New(set, morale.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	for routed := false; battle.Tick() < 24; {
		battle.Step()
		wat, alive := battle.Named("Wat")
		if !alive {
			break
		}
		if mind := morale.Component.Of(battle, wat.ID); mind.Routed() != routed {
			routed = mind.Routed()
			fmt.Printf("tick %d: Wat is at %v with %d HP and %d fear; routed: %t\n", battle.Tick(), wat.At, wat.HP, mind.Fear, routed)
		}
	}
	// Output:
	// tick 4: Wat is at [0, 1] with 40 HP and 72 fear; routed: true
	// tick 20: Wat is at [-4, 4] with 30 HP and 8 fear; routed: false
}
