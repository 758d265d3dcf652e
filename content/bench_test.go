package content_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

func listed(count int) []byte {
	var text strings.Builder
	text.WriteString("board: {radius: 1000}\ncharacters:\n")
	for index := range count {
		fmt.Fprintf(&text, "  - {name: c%d, faction: f%d, at: [%d, %d], archetype: swordsman, hp: 90}\n", index, index%2, index%400, index/400)
	}
	return []byte(text.String())
}

// BenchmarkLoad shows that loading is linear: the time for each character stays level as their number grows.
func BenchmarkLoad(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		yamlText := listed(count)
		scenario := parse(b, string(yamlText)).Scenario()
		jsonText, err := json.Marshal(scenario)
		require.NoError(b, err)
		run := func(from string, load func() (*content.Set, error)) {
			b.Run(fmt.Sprintf("from=%s/characters=%d", from, count), func(b *testing.B) {
				b.ReportAllocs()
				for range b.N {
					_, err := load()
					require.NoError(b, err)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/character")
			})
		}
		run("yaml", func() (*content.Set, error) { return content.Parse("a", yamlText) })
		run("json", func() (*content.Set, error) { return content.Parse("a", jsonText) })
		run("go", func() (*content.Set, error) { return content.Build(scenario) })
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, name := range []string{"duel", "armies"} {
		set, err := content.Load(content.StockScenarios(), name+".yaml")
		require.NoError(b, err)
		scenario := set.Scenario()
		for count, options := range [][]content.Option{nil, overrides("skills.thrust.damage=25")} {
			b.Run(fmt.Sprintf("%s/overrides=%d", name, count), func(b *testing.B) {
				b.ReportAllocs()
				for range b.N {
					_, err := content.Build(scenario, options...)
					require.NoError(b, err)
				}
			})
		}
	}
}

func BenchmarkResolveCharacter(b *testing.B) {
	set := content.Stock()
	b.ReportAllocs()
	for range b.N {
		if _, err := set.ResolveCharacter(content.Character{Faction: "blue", Archetype: "swordsman"}); err != nil {
			b.Fatal(err)
		}
	}
}
