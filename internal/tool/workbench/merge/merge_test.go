package merge

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/stretchr/testify/assert"
)

func TestChangesJoinUnlessALineWouldChangeItsOwner(t *testing.T) {
	const list, blocks = "c:\n  - {n: A, hp: 1, at: [0, 0]}\n  - {n: B}\n", "c:\n  - n: A\n  - n: B\n    hp: 1\nd: 1\n"
	for name, row := range map[string]struct{ base, mine, theirs, want string }{
		"lines apart":          {"a: 1\nb: 1\nc: 1", "a: 2\nb: 1\nc: 1", "a: 1\nb: 1\nc: 3\n", "a: 2\nb: 1\nc: 3\n"},
		"neighbours":           {"a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 1\nb: 3\n", "a: 2\nb: 3\n"},
		"the same change":      {"a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 2\nb: 3\n", "a: 2\nb: 3\n"},
		"one value":            {"a: 1\n", "a: 2\n", "a: 3\n", "<a: 2\n|a: 3\n>"},
		"one line of a run":    {"a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 3\nb: 3\n", "<a: 2\n|a: 3\n>b: 3\n"},
		"both append":          {list, list + "  - {n: C}\n", list + "  - {n: D}\n", list + "  - {n: C}\n  - {n: D}\n"},
		"a section and a item": {list, list + "seed: 2\n", list + "  - {n: D}\n", list + "  - {n: D}\nseed: 2\n"},
		"one item twice":       {list, list + "  - x\n  - y\n", list + "  - x\n", list + "<  - x\n  - y\n|  - x\n>"},
		"two fields": {
			list, "c:\n  - {n: A, hp: 2, at: [0, 0]}\n  - {n: B}\n", "c:\n  - {n: A, hp: 1, at: [0, 1], x: 1}\n  - {n: B}\n",
			"c:\n  - {n: A, hp: 2, at: [0, 1], x: 1}\n  - {n: B}\n",
		},
		"one hex": {"a: {at: [0, 0]}\n", "a: {at: [1, 0]}\n", "a: {at: [0, 1]}\n", "<a: {at: [1, 0]}\n|a: {at: [0, 1]}\n>"},
		"a field for the last item, and a new item": {
			blocks, "c:\n  - n: A\n  - n: B\n    hp: 1\n  - n: C\nd: 1\n", "c:\n  - n: A\n  - n: B\n    hp: 1\n    x: 1\nd: 1\n",
			"c:\n  - n: A\n  - n: B\n    hp: 1\n    x: 1\n  - n: C\nd: 1\n",
		},
		"a field for a removed item": {
			blocks, "c:\n  - n: A\nd: 1\n", "c:\n  - n: A\n  - n: B\n    hp: 1\n    x: 1\nd: 1\n",
			"c:\n  - n: A\n<|  - n: B\n    hp: 1\n    x: 1\n>d: 1\n",
		},
	} {
		assert.Equal(t, row.want, Three(row.base, row.mine, row.theirs, func(conflict Conflict) string {
			return "<" + conflict.Mine + "|" + conflict.Theirs + ">"
		}), name)
	}
}

func TestThousandsOfNewLinesDoNotHideWhatIsUnchanged(t *testing.T) {
	many := func(name string) string { return strings.Repeat("  - "+name+"\n", 3000) }
	mine := "a:\n" + many("x") + "b: 1\nc: 1\nd: 1\ne:\n" + many("y")
	merged := Three("a:\nb: 1\nc: 1\nd: 1\ne:\n", mine, "a:\nb: 1\nc: 2\nd: 1\ne:\n", func(Conflict) string { return "conflict" })
	assert.True(t, merged == strings.Replace(mine, "c: 1", "c: 2", 1)) //nolint:testifylint // A diff would be thousands of lines.
}

func TestLinesMakeOneTextIntoAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	text := func() (made string) {
		for range random.IntN(300) {
			made += string("abcdefgh\n\n\n\n"[random.IntN(12)])
		}
		return made
	}
	for range 300 {
		before, after := text(), text()
		applied, err := udiff.Apply(before, Lines(before, after))
		assert.NoError(t, err)
		assert.Equal(t, after, applied)
	}
}
