package rewrite

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/load/document"
)

func read(t *testing.T, text string) *document.Node {
	t.Helper()
	root, problem := document.Read("test.yaml", []byte(text))
	require.Nil(t, problem, text)
	return root
}

func TestOnlyWhatMustChangeDoes(t *testing.T) {
	long := strings.Repeat("x", 70)
	for _, row := range []struct{ text, says, want string }{
		{"a:   1   # one\nb: 'x'\n", "{a: 2, b: x}", "a:   2   # one\nb: 'x'\n"},
		{"a: {b: 50%}\n", "{a: {b: 50%, c: 'min(1, 2)'}}", "a: {b: 50%, c: \"min(1, 2)\"}\n"},
		{"a:\n    b: 1 # one\n\n# end\n", "{a: {b: 1, c: [2]}}", "a:\n    b: 1 # one\n    c: [2]\n\n# end\n"},
		{"a:\n- x # ex\n# why\n- y\n", "a: [y, x]", "a:\n# why\n- y\n- x # ex\n"},
		{"a:\n  - x # ex\n  - y\n", "a: [y]", "a:\n  # ex\n  - y\n"},
		{"a:\n  - b: 1\n    c: 2\n", "a: [{c: 2}]", "a:\n  - c: 2\n"},
		{"b: 1\na:\n  - x # ex\n", "{a: [], b: 1}", "b: 1\n# ex\na: []\n"},
		{"a: [x, y, z]", "a: [z, x]", "a: [z, x]"},
		{"a: [" + long + "]", "a: [" + long + ", " + long + ", z]", "a: [" + long + ",\n    " + long + ", z]"},
		{"a:\nb: 1", "{a: 1, b: 1}", "a: 1\nb: 1"},
		{"# nothing\n", "a: {b: {c: 1}}", "# nothing\na:\n  b: {c: 1}\n"},
		{"a: &x {b: 1}\nc: *x\n", "{a: {b: 2}, c: {b: 1}}", "a: &x {b: 2}\nc: {b: 1}\n"},
		{"a: &x {b: 1}\nc: {<<: *x, d: 1}\n", "{a: {b: 1}, c: {b: 2, d: 1}}", "a: &x {b: 1}\nc: {<<: *x, d: 1, b: 2}\n"},
		{"m: | # map\n  . .\n   . #\nb: 1\n", `{m: "f .\n . .\n", b: 1}`, "m: | # map\n  f .\n   . .\nb: 1\n"},
		{"{\n\t\"a\": 1 // one\n}\n", "{a: 1, b: [x]}", "{\n\t\"a\": 1, // one\n\t\"b\": [\"x\"]\n}\n"},
	} {
		got, err := To(read(t, row.text), read(t, row.says))
		assert.NoError(t, err, row.text)
		assert.Equal(t, row.want, got)
	}
}

var styles = []string{`%YAML 1.1
---
# c1
name: "a # b"   # c2
list:   # c3
  # c4
  - one # c5
  - &two {a: 1, b: [x, y]}

  # c6
  - k: v  # c7
    # c8
    l:
    - 1
    - - 2
      - 3 # c9
  - *two
empty:
flow: [
  a, # c10
  # c11
  {b: 'it''s', c: d e},
]
merged:
  <<: *two
  own: long
    text # c12
wrapped: [[0, 1], [2, 3], # c13
  [4, 5]]
map: |   # c14
  . # .
   . .
é: ü # c15
# c16
`, `// c1
{
	"a": [1, 2, {"b": null}], /* c2 */
	// c3
	"c": {
		"d": "e", // c4
		"f": [ ]
	},
	"g": {"h":true,"i":[[1,2],[3,4]]} // c5
}`, "  a: {b: 1}  # c1\n  c:\n     - {d: [e]}"}

var comments = regexp.MustCompile(`c\d+\b`)

func randomValue(random *rand.Rand, depth int) *document.Node {
	if depth > 2 || random.IntN(2) == 0 {
		texts := []string{"7", "-1", "50%", "a b", "a: b", "# no", "null", "", "max(1, 2)", "it's \"so\"", ". #\n # .\n", "名", "*x", strings.Repeat("long ", 30) + "end"}
		return &document.Node{Kind: document.Scalar, Text: texts[random.IntN(len(texts))], Quoted: random.IntN(2) == 0}
	}
	value := &document.Node{Kind: document.List + document.Kind(random.IntN(2))}
	for index := range random.IntN(3) {
		if value.Kind == document.Mapping {
			value.Items = append(value.Items, document.Text(fmt.Sprint("k", index)))
		}
		value.Items = append(value.Items, randomValue(random, depth+1))
	}
	return value
}

func mutate(random *rand.Rand, node *document.Node, top bool) *document.Node {
	if len(node.Items) == 0 || !top && random.IntN(8) == 0 {
		return randomValue(random, 0)
	}
	changed, width := node.Holding(node.Kind, slices.Clone(node.Items)...), int(node.Kind-document.List)+1
	at := random.IntN(len(node.Items)/width) * width
	switch choice := random.IntN(7); {
	case choice == 0 && len(node.Items) > width:
		changed.Items = slices.Delete(changed.Items, at, at+width)
	case choice == 1 && width == 1:
		changed.Items = slices.Insert(changed.Items, at, randomValue(random, 0))
	case choice == 1:
		changed.Items = append(changed.Items, document.Text(fmt.Sprint("new", random.Uint32())), randomValue(random, 0))
	case choice == 2 && width == 1:
		slices.Reverse(changed.Items)
	default:
		changed.Items[at+width-1] = mutate(random, node.Items[at+width-1], false)
	}
	return changed
}

func TestAnyChangeToAnyStyleSaysWhatIsWantedAndKeepsEveryComment(t *testing.T) {
	for seed := range uint64(150) {
		random, text := rand.New(rand.NewPCG(seed, 0)), styles[seed%3]
		want := comments.FindAllString(text, -1)
		for range 6 {
			root := read(t, text)
			unchanged, err := To(root, read(t, text))
			require.NoError(t, err, text)
			require.Equal(t, text, unchanged)

			wanted := mutate(random, root, true)
			next, err := To(root, wanted)
			require.NoError(t, err, "seed %d\n%s\n%s", seed, text, wanted.Flow())
			require.True(t, Same(wanted, read(t, next)))
			require.ElementsMatch(t, want, comments.FindAllString(next, -1), "seed %d\n%s\n%s", seed, text, next)
			text = next
		}
	}
}
