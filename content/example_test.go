package content_test

import (
	"embed"
	"errors"
	"fmt"
	"log"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

func ExampleLoadFile() {
	set, err := content.LoadFile("testdata/example/ambush.yaml")
	if err != nil {
		log.Fatal(err)
	}
	thrust, _ := set.Skill("thrust") // The file includes house rules that change the stock's damage.
	fmt.Println(set.Scenario().Name, thrust.Damage, thrust.Hit)
	// Output: ambush 25 0.55
}

//go:embed testdata/example
var gameFiles embed.FS

func ExampleLoad() {
	set, err := content.Load(gameFiles, "testdata/example/ambush.yaml")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(set.Files())
	// Output: [testdata/example/ambush.yaml testdata/example/house-rules.yaml]
}

func ExampleBuild() {
	jab := content.Skill{
		Action: components.ActionAttack, Time: 2 * components.Beat, Channels: []components.Channel{components.ChannelWeapon},
		Range: 1, Hit: content.Ref(80 * components.Percent), Damage: 5,
	}
	set, err := content.Build(content.Scenario{
		Skills:     map[string]content.Skill{"jab": jab},
		Characters: []content.Character{{Name: "Ada", Faction: "blue", At: hex.At(0, 0), Traits: content.Traits{Skills: []content.Slot{{Skill: "jab"}}}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	built, _ := set.Skill("jab")
	fmt.Println(built.Time, built.Hit, built.Target, built.Criterion)
	// Output: 0.2 0.8 enemy nearest
}

func ExampleOverride() {
	set, err := content.Load(gameFiles, "testdata/example/ambush.yaml", content.Override("characters.Bo.hp", "50"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(set.Scenario().Characters[1].HP)
	// Output: 50
}

func ExampleErrors() {
	_, err := content.Parse("typo.yaml", []byte("skills:\n  thrust: {damge: 25}\n"))
	var mistakes content.Errors
	if errors.As(err, &mistakes) {
		for _, mistake := range mistakes {
			fmt.Println(mistake.File, mistake.Line, mistake.Column, mistake.Cause)
		}
	}
	// Output: typo.yaml 2 12 unknown field "damge" in a skill; did you mean "damage"?
}

// Change one field of a stock definition, and write the result as a file.
func ExampleScenario_YAML() {
	scenario := content.Stock().Scenario()
	thrust := scenario.Skills["thrust"]
	thrust.Damage = 25
	scenario.Skills["thrust"] = thrust

	text, err := scenario.YAML()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(text))
	// Output:
	// format: 1
	// seed: 1
	// max_ticks: 1000
	// board: {radius: 5}
	//
	// skills:
	//   thrust: {damage: 25}
}
