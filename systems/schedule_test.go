package systems_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/systems"
)

// A write that the caches don't hear of is a desync waiting to happen.
func TestEverySystemReportsWhatItWrites(t *testing.T) {
	for seed := range uint64(40) {
		set, err := content.Build(randombattle.Scenario(seed, 12))
		require.NoError(t, err)
		book, err := rules.Of(set)
		require.NoError(t, err)
		world := ecs.NewWorld(book, nil)
		engine := systems.New(world, systems.Config{Workers: 1})
		require.NoError(t, engine.Deploy())
		for range 10 {
			engine.EachSystem(func(name string, update func()) {
				before := partsOf(world)
				world.Caches.Reported()
				update()
				reported := world.Caches.Reported()
				for part, after := range partsOf(world) {
					require.True(t, reported&part != 0 || before[part] == after, "seed %d: %s wrote part %b", seed, name, part)
				}
			})
		}
	}
}

func partsOf(world *ecs.World) map[cache.Parts]string {
	rows := world.Rows
	var cards, holds, added, cooldowns []any
	for row := range rows {
		for place := range world.Book.MaxSlots {
			cooldowns = append(cooldowns, world.Cooldown(row, place))
		}
		cards, holds = append(cards, world.CardsOf(row), world.Winding(row) != nil), append(holds, world.HoldsOf(row))
		for _, declaration := range world.Declarations {
			if !declaration.OfBattle && !declaration.OfHolds && declaration.Name != "charge_distance" && declaration.Name != "last_step" && declaration.Name != "second_choice" { // Those are in holds and cards.
				added = append(added, declaration.Append(nil, row))
			}
		}
	}
	return map[cache.Parts]string{
		cache.Roster: fmt.Sprint(world.Identity[:rows], world.Population), cache.Positions: fmt.Sprint(world.Position[:rows]),
		cache.Health: fmt.Sprint(world.Health[:rows]), cache.Stamina: fmt.Sprint(world.Stamina[:rows]), cache.Balance: fmt.Sprint(world.Balance[:rows]),
		cache.SkillLists: fmt.Sprint(world.SkillList[:rows], cooldowns), cache.Conditions: fmt.Sprint(world.Conditions[:rows], holds),
		cache.Cards: fmt.Sprint(cards), cache.Engagements: fmt.Sprint(world.Engagements[:world.EngagementRows]), cache.Added: fmt.Sprint(added),
		cache.Board: fmt.Sprint(world.TerrainChanges()),
	}
}
