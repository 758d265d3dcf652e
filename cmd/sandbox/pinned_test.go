package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The first release wrote the files in this directory, and they are never regenerated.
const released = "testdata/release/"

func TestPinnedSweeps(t *testing.T) {
	for name, arguments := range map[string]string{
		"duel":   "duel --runs 60 --seed 5 --vary skills.spear-thrust.damage=16,22 --vary skills.thrust.hit=0.4,0.7 --set max_ticks=16",
		"random": released + "random.json --runs 30 --no-mirror --vary rules.lookahead=1,4",
	} {
		t.Run(name, func(t *testing.T) {
			sweep := strings.Fields("sweep --output json " + arguments)
			shard := func(index int) string { return fmt.Sprintf("%s%s-%d.json", released, name, index) }
			merge := func(last string) string { return succeeds(t, "merge", "--output", "json", shard(1), shard(0), last) }
			whole := released + name + "-whole.json"
			requireReleased(t, whole, merge(shard(2)))
			requireReleased(t, whole, succeeds(t, sweep...))
			requireReleased(t, whole, merge(tempFile(t, "new.json", succeeds(t, append(sweep, "--shard", "2/3")...))))
		})
	}
}

func TestPinnedMatchups(t *testing.T) {
	requireReleased(t, released+"matchups.json", succeeds(t, strings.Fields("matchups --output json --runs 8 --distances 1,5")...))
}

// requireReleased requires every value of a released file in some output, which may have gained fields.
func requireReleased(t *testing.T, path, output string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	var want, got map[string]any
	require.NoError(t, json.Unmarshal(text, &want))
	require.NoError(t, json.Unmarshal([]byte(output), &got))
	delete(want, "checksum") // It covers the new fields too.
	requireWithin(t, path, want, got)
}

func requireWithin(t *testing.T, place string, want, got any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			require.Contains(t, fields, name, place)
			requireWithin(t, place+"."+name, value, fields[name])
		}
	case []any:
		items, _ := got.([]any)
		require.Len(t, items, len(want), place)
		for index, value := range want {
			requireWithin(t, fmt.Sprint(place, ".", index), value, items[index])
		}
	default:
		require.Equal(t, want, got, place)
	}
}
