package document_test

import (
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/fraysim/fray/internal/load/document"
)

func asJSON(t *testing.T, text string) string {
	t.Helper()
	root, problem := document.Read("a", []byte(text))
	require.Nil(t, problem, "%q", text)
	return string(root.AppendJSON(nil))
}

// randomYAML is rich in all that a repair looks for. It has no numbers, which have spellings of their own.
func randomYAML(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	words := func() (text string) {
		for range random.IntN(5) {
			text += pick("a", "章", " ", " ", "\t", "\u00a0", "\u202f", "\u3000", "#", "# .", ".", "-", ",", ":", "|", "'", "map: |", "%YAML 1.2")
		}
		return text
	}
	text := pick("", "---\n", "\ufeff") + pick("name: "+words()+"\n", "") + "data:\n"
	for _, key := range []string{"map", "\u3000b", "c"}[:1+random.IntN(3)] {
		text += "  " + key + ": " + pick("|", "|", "|+", "|-", "|2", ">", words(), `"`+words()+`"`, "[a,"+words()+"]", "{<<: {A: x}, a: y}") + "\n"
		for range random.IntN(4) {
			text += pick("", "   ", "    ", "    ", "    ", "      ") + words() + "\n"
		}
	}
	return strings.ReplaceAll(text, "\n", pick("\n", "\n", "\r\n"))
}

func TestValidYAMLGivesTheValuesOfTheLibrary(t *testing.T) {
	random, valid := rand.New(rand.NewPCG(1, 2)), 0
	for range 30_000 {
		text := randomYAML(random)
		var want, got struct{ Name, Data any }
		decoder := yaml.NewDecoder(strings.NewReader(text))
		decoder.KnownFields(true)
		if decoder.Decode(&want) != nil || !errors.Is(decoder.Decode(new(any)), io.EOF) {
			continue
		}
		if _, err := json.Marshal(want); err != nil { // A key is null.
			continue
		}
		valid++
		require.NoError(t, json.Unmarshal([]byte(asJSON(t, text)), &got))
		require.Equal(t, want, got, "%q", text)
	}
	assert.Greater(t, valid, 5000)
}

func TestTextIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"data: |\n  if x:\n  \t# note\n":          `{"data":"if x:\n\t# note\n"}`,
		"data: |\n  a\n    \n  \t\n  b\n":         `{"data":"a\n  \n\t\nb\n"}`,
		"data: |\n  a\n  \u3000b\n":               `{"data":"a\n\u3000b\n"}`,
		"faction: Jean-\u00a0Luc":                 `{"faction":"Jean-\u00a0Luc"}`,
		"faction: Note:\u00a0red":                 `{"faction":"Note:\u00a0red"}`,
		"data: {a: 1,2}":                          `{"data":{"a":1,"2":null}}`,
		"board:\n  map: |\n    .\n   # A ford.\n": `{"board":{"map":".\n"}}`,
		"board:\n  map: |\n    .\n   #####\n":     `{"board":{"map":".\n"}}`,

		// One repair doesn't bring on the others.
		"%YAML 1.2\n---\n\t# a\ndata: |\n  a\n  \t# b\n  \u3000c\n":      `{"data":"a\n\t# b\n\u3000c\n"}`,
		"data: |\n  a\n  \t\nboard:\n  map: |\n    ..\n   ...\n    ..\n": `{"data":"a\n\t\n","board":{"map":" ..\n...\n ..\n"}}`,
	} {
		assert.JSONEq(t, want, asJSON(t, text), "%q", text)
	}
}

func TestWhatYAMLWouldMisreadIsRepaired(t *testing.T) {
	for text, want := range map[string]string{
		"board:\n~~radius: 3":        `{"board":{"radius":3}}`,
		"seed:~3":                    `{"seed":3}`,
		"seed: 3 ~# a":               `{"seed":3}`,
		"a: {b:~1,~c: [d,~e]}":       `{"a":{"b":1,"c":["d","e"]}}`,
		"tags:\n  -~a":               `{"tags":["a"]}`,
		"data: &a {b:~1}\nrules: *a": `{"data":{"b":1},"rules":{"b":1}}`,
		"board:\n  map: |\n    ###\n   #..#\n    ###\n":    `{"board":{"map":" ###\n#..#\n ###\n"}}`,
		"board:\n  map: |\n    ..\n    ...\n   #.\n":       `{"board":{"map":" ..\n ...\n#.\n"}}`,
		"board:\n~~map: |\n~~~~# #\n~~~# . #\n~~~~# #\n":   `{"board":{"map":" # #\n# . #\n # #\n"}}`,
		"board:\n  map: |\n    # #\n   # o #\n\n    # #\n": `{"board":{"map":" # #\n# o #\n\n # #\n"}}`,
	} {
		assert.JSONEq(t, want, asJSON(t, strings.ReplaceAll(text, "~", "\u00a0")), "%q", text)
	}
}

func TestPunctuationInBracketsNeedsQuotes(t *testing.T) {
	for _, text := range []string{"{taunt: Ready? Fight}", "{taunt: Ready?}", "[Ready? Fight]", "{a: Ready: go}", "{a: b[1]}", "[a{b}]"} {
		_, problem := document.Read("a", []byte("data: "+text))
		require.NotNil(t, problem, text)
		assert.Contains(t, problem.Cause, "in quotes", text)
	}
}

func TestABrokenCharacterIsRefusedWhereItStands(t *testing.T) {
	for _, data := range []string{"a: \xe9", "\xff\xfea\x00:\x00 \x00b", "\xff\xfea\x00:\x00 \x00\x00\xd8b\x00"} {
		_, problem := document.Read("a", []byte(data))
		require.NotNil(t, problem, "%q", data)
		assert.Contains(t, problem.Cause, "not Unicode")
		assert.Equal(t, 4, problem.Column)
	}
	assert.JSONEq(t, `{"a":"\ufffd"}`, asJSON(t, "\xff\xfea\x00:\x00 \x00\xfd\xff"))
}
