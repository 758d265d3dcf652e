package content_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
)

func repeated(count int, format string) string {
	var text strings.Builder
	for index := range count {
		text.WriteString(strings.ReplaceAll(format, "#", fmt.Sprint(index)))
	}
	return text.String()
}

// capped runs a load under a cap on all that it allocates, which bounds its peak and its work, and under
// a deadline that only a hang would miss.
func capped(t *testing.T, mebibytes uint64, load func() (*content.Set, error)) error {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	done := make(chan error, 1)
	go func() {
		_, err := load()
		done <- err
	}()
	select {
	case err := <-done:
		runtime.ReadMemStats(&after)
		assert.LessOrEqual(t, (after.TotalAlloc-before.TotalAlloc)>>20, mebibytes, "MiB allocated")
		return err
	case <-time.After(2 * time.Minute):
		require.FailNow(t, "the load hangs")
		return nil
	}
}

func TestEachLimitIsInclusive(t *testing.T) {
	number := func(format string) func(int) string { return func(n int) string { return fmt.Sprintf(format, n) } }
	list := func(format, item string) func(int) string {
		return func(n int) string { return fmt.Sprintf(format, repeated(n, item)) }
	}
	for _, c := range []struct {
		most int
		file func(int) string
	}{
		{limit.Radius, number("board: {radius: %d}")},
		{limit.MaxTicks, number("max_ticks: %d")},
		{limit.Slots, number("rules: {max_slots: %d}")},
		{limit.Lookahead, number("rules: {lookahead: %d}")},
		{limit.Distance, number("skills: {move: {distance: %d}}")},
		{limit.Distance, number("skills: {light-punch: {area: %d}}")},
		{limit.Distance, number("skills: {light-punch: {push: %d}}")},
		{limit.Ticks, number("skills: {kick: {tick_cost: %d}}")},
		{limit.Ticks, number("skills: {kick: {cooldown: %d}}")},
		{limit.Ticks, number("skills: {kick: {applies: {condition: stunned, ticks: %d}}}")},
		{limit.Stamina, number("archetypes: {a: {stamina: %d}}")},
		{limit.HP, number("archetypes: {a: {hp: %d}}")},
		{limit.HP, number("skills: {thrust: {damage: %d}}")},
		{limit.HP, number("skills: {heal: {healing: %d}}")},
		{limit.HP, number("conditions: {a: {hp_per_tick: -%d}}")},
		{limit.Multiplier, number("conditions: {a: {damage_taken_mult: %d}}")},
		{2 * limit.Radius, number("skills: {kick: {range: %d}}")},
		{limit.Characters - 1, number("board: {radius: 2000}\ncharacters: [{faction: a, at: [0, 0]}]\narmies: [{faction: a, at: [0, 0], scatter: 2000, count: %d}]")},
		{limit.Factions, list("board: {radius: 20}\ncharacters: [%s]", "{faction: f#, at: [#, 0]},")},
		{limit.Skills, list("stock: false\nskills: {%s}", "s#: {action: move},")},
		{limit.Conditions, list("stock: false\nconditions: {%s}", "c#: {},")},
		{limit.Outcomes, list("stock: false\noutcomes: {%s}", "o#: {},")},
		{limit.Tags, list("archetypes: {a: {tags: [%s]}}", "t#,")},
		{limit.Tests, list("skills: {kick: {filter: [%s]}}", "{test: idle},")},
		{limit.Tests, list("skills: {kick: {triggers: [%s]}}", "{scope: self, test: idle},")},
		{limit.Stats, list("stats: {%s}", "s#: 1,")},
		{limit.Resources, list("resources: {%s}", "r#: {max: 1},")},
		{limit.Value, number("stats: {a: -%d}")},
		{limit.Stacks, number("conditions: {a: {max_stacks: %d}}")},
		{limit.Passives, list("rules: {passives: [%s]}", "stunned,")},
		{limit.Passives - 1, list("archetypes: {a: {passives: stunned}, b: {extends: a, passives: [%s]}}", "stunned,")},
		{limit.Effects, list("skills: {kick: {effects: [%s]}}", "{heal: 1},")},
		{limit.Reactions, list("conditions: {a: {reactions: [%s]}}", "{event: hit, effects: {heal: 1}},")},
		{limit.Spawns, number("skills: {kick: {effects: {spawn: archer, count: %d}}}")},
		{limit.Distance, number("skills: {kick: {effects: {heal: 1, to: allies, within: %d}}}")},
		{limit.Recipients, number("skills: {kick: {effects: {heal: 1, to: allies, within: 1, most: %d}}}")},
		{limit.Depth, func(n int) string {
			text := "archetypes:\n  a0: {}\n"
			for link := range n {
				text += fmt.Sprintf("  a%d: {extends: a%d}\n", link+1, link)
			}
			return text
		}},
		{limit.Depth - 1, func(n int) string { return "data: " + strings.Repeat("[", n) + strings.Repeat("]", n) }},
		{limit.Depth - 1, func(n int) string { return `{"data": ` + strings.Repeat("[", n) + strings.Repeat("]", n) + "}" }},
	} {
		parse(t, c.file(c.most))
		assert.Regexp(t, "limit of|must be from", refusal(t, c.file(c.most+1))[0].Cause, c.file(1))
	}
}

func TestHostileFilesAreRefusedCheaply(t *testing.T) {
	bomb := func(first, next string) string {
		text := "data:\n  - &a0 " + first + "\n"
		for level := range 40 {
			text += fmt.Sprintf("  - &a%d "+next+"\n", level+1, strings.Repeat(fmt.Sprintf("*a%d, ", level), 9))
		}
		return text
	}
	for name, c := range map[string]struct{ text, want string }{
		"alias bomb":          {bomb("[x]", "[%s]"), "once its aliases are expanded"},
		"merge bomb":          {bomb("{x: 1}", "{<<: [%s]}"), "once its aliases are expanded"},
		"bomb of long text":   {"data: [&a " + strings.Repeat("x", 1<<20) + strings.Repeat(", *a", 65) + "]", "once its aliases are expanded"},
		"nesting":             {"data: " + strings.Repeat("[", 1<<20), "deeper than the limit"},
		"nesting in JSON":     {strings.Repeat(`{"a":`, 1<<20), "deeper than the limit"},
		"nesting in blocks":   {"data:\n" + strings.Repeat("- ", 1<<19), "deeper than the limit"},
		"nesting by aliases":  {"data:\n  - &a " + strings.Repeat("[", 40) + strings.Repeat("]", 40) + "\n  - " + strings.Repeat("[", 40) + "*a" + strings.Repeat("]", 40), "deeper than the limit"},
		"four billion":        {"armies: [{faction: a, at: [0, 0], count: 4000000000, width: 9}]", "over the limit of 2000000"},
		"billions in armies":  {"board: {radius: 2000}\narmies:\n" + repeated(2000, "- {faction: a, at: [0, 0], count: 2000000, scatter: 2000}\n"), "over the limit of 2000000"},
		"wide scatter":        {"armies:\n" + repeated(92, "- {faction: a, at: [0, 0], count: 1, scatter: 4000}\n"), "too little room"},
		"listed characters":   {"characters:\n" + strings.Repeat("- *a\n", limit.Characters+1), "more than the limit of 2000000"},
		"huge exponent":       {"max_ticks: 1e9999", "must be from"},
		"huge coordinates":    {"mirror: true\ncharacters: [{faction: a, at: [-9223372036854775808, 0]}]", "must be from"},
		"a mistake on a line": {"characters:\n" + repeated(20000, "- {factoin: a}\n"), "too many to list"},
		"size":                {strings.Repeat("#", limit.FileBytes+1), "larger than the limit of 64 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			text := []byte(c.text)
			assert.ErrorContains(t, capped(t, 100, func() (*content.Set, error) { return content.Parse("a", text) }), c.want)
		})
	}
}

func TestIncludesAreLimited(t *testing.T) {
	chain := func(length int) error {
		var files []string
		for index := range length {
			files = append(files, fmt.Sprint(index), fmt.Sprintf("include: ['%d', './%[1]d']", index+1))
		}
		return capped(t, 20, func() (*content.Set, error) {
			return content.Load(folder(append(files, fmt.Sprint(length), "")...), "0")
		})
	}
	assert.NoError(t, chain(limit.Depth))
	assert.ErrorContains(t, chain(limit.Depth+1), "deeper than the limit of 64")

	half := "data: [&a " + strings.Repeat("x", 1<<20) + strings.Repeat(", *a", 32) + "]"
	_, err := content.Load(folder("a", "include: [b, c]", "b", half, "c", half), "a")
	assert.ErrorContains(t, err, "larger than the limit of 64 MiB")
}
