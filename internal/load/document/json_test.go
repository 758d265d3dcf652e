package document_test

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/load/document"
)

// FuzzJSON holds the JSON reader, and both writers, to encoding/json.
func FuzzJSON(f *testing.F) {
	f.Add("{\"a\":\t[1, -0.5e3, true, null, {}], \"\\ud83d\\ude00\\/\": \"<\\n\", \"\": [[]]}")
	f.Add(`{"map": " # #\n# . #\n", "no": "010", "<<": {"a b": "c: d"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		tree, problem := (&document.Source{Text: text}).ParseJSON()
		var want, got any
		if json.Unmarshal([]byte(text), &want) != nil || !utf8.ValidString(text) || problem != nil && problem.Cause == document.TooDeep {
			return
		}
		require.Nil(t, problem)
		require.NoError(t, json.Unmarshal(tree.AppendJSON(nil), &got))
		require.Equal(t, want, got)
		if tree.Kind == document.Mapping && len(tree.Items) > 0 {
			again, problem := document.Read("a", tree.YAML())
			require.Nil(t, problem, string(tree.YAML()))
			require.Equal(t, string(tree.AppendJSON(nil)), string(again.AppendJSON(nil)), string(tree.YAML()))
		}
	})
}
