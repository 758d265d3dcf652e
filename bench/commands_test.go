package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// BenchmarkCommands gives every character a command that changes it, and a card whose target the engine must
// find. Taking the two in turns must cost about as much as giving all of one and then all of the other.
func BenchmarkCommands(b *testing.B) {
	away := func(character sim.Character) hex.Hex {
		return character.At.Add(hex.At(0, 22*(1-2*count(character.At.R < 0))))
	}
	changes := map[string]func(sim.Character) sim.Command{
		"damage": func(character sim.Character) sim.Command { return sim.Damage{Character: character.ID, Amount: 1} },
		"teleport": func(character sim.Character) sim.Command {
			return sim.Teleport{Character: character.ID, To: away(character)}
		},
		"spawn": func(character sim.Character) sim.Command {
			return sim.Spawn{Character: content.Character{Faction: character.Faction, At: away(character)}}
		},
	}
	for _, name := range []string{"damage", "teleport", "spawn"} {
		for _, agents := range sizes([]int{1_000, 40_000}) {
			b.Run(fmt.Sprintf("change=%s/agents=%d", name, agents), func(b *testing.B) {
				trial := newTrial(b, workload.Lines(), agents)
				var times fastest
				for range b.N {
					for order, run := range []int{agents, 1} {
						require.NoError(b, trial.battle.Reset(1))
						times.record(order, giveCommands(b, trial.battle, run, changes[name]))
					}
				}
				b.ReportMetric(float64(times[1])/float64(agents), "ns/character")
				b.ReportMetric(float64(times[1])/float64(times[0]), "in-turns/in-batches")
			})
		}
	}
}

func count(so bool) int {
	if so {
		return 1
	}
	return 0
}

func giveCommands(b *testing.B, battle *sim.Battle, run int, change func(sim.Character) sim.Command) time.Duration {
	everyone, start := slices.Collect(battle.Characters()), time.Now()
	for some := range slices.Chunk(everyone, run) {
		for _, character := range some {
			if _, err := battle.Do(change(character)); err != nil {
				b.Fatal(err)
			}
		}
		for _, character := range some {
			if _, err := battle.Do(sim.PlayCard{Character: character.ID, Skill: "move"}); err != nil {
				b.Fatal(err)
			}
		}
	}
	return time.Since(start)
}
