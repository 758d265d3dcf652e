package sweep_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/tool/sweep"
)

func TestListsAndRanges(t *testing.T) {
	for text, want := range map[string][]string{
		"18":                   {"18"},
		"1, 2 ,3":              {"1", "2", "3"},
		"10..13":               {"10", "11", "12", "13"},
		"5,10..21:5":           {"5", "10", "15", "20"},
		"010..011":             {"10", "11"},
		"0..0.3":               {"0", "0.1", "0.2", "0.3"},
		"0.4..0.5:0.05":        {"0.4", "0.45", "0.5"},
		"9.5..10.5:.5":         {"9.5", "10", "10.5"},
		"1..-1":                {"1", "0", "-1"},
		"30%..50%:10%":         {"30%", "40%", "50%"},
		"[1,0],[2, 0]":         {"[1,0]", "[2, 0]"},
		"{a: [1,2], b: 3},nil": {"{a: [1,2], b: 3}", "nil"},
		`"a,b",O'Hara,'c,d'`:   {`"a,b"`, "O'Hara", "'c,d'"},
	} {
		axis, err := sweep.ParseAxis("a.b=" + text)
		assert.NoError(t, err, text)
		assert.Equal(t, sweep.Axis{Path: "a.b", Values: want}, axis, text)
	}
}

func TestBadAxes(t *testing.T) {
	for text, want := range map[string]string{
		"a.b":               "not PATH=A,B,C",
		"=1":                "not PATH=A,B,C",
		"a=":                "empty",
		"a=1,,2":            "empty",
		"a=1..":             "not a range",
		"a=1...5":           "not a range",
		"a=10-20":           "not a range",
		"a=10:20:2":         "not a range",
		"a=1..5:0":          "step above 0",
		"a=1..5:-1":         "step above 0",
		"a=10%..0.5":        "with % or none",
		"a=1..999999999999": "more than 4096",
		"a=1..4000,1..4000": "more than 4096",
	} {
		_, err := sweep.ParseAxis(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestBadPlans(t *testing.T) {
	precise := planOf(t, 10)
	precise.Precision = 100
	for want, plan := range map[string]sweep.Plan{
		"runs must be":           planOf(t, 0),
		"more than 4096 points":  planOf(t, 1, "a=1..4000", "b=1..4000", "c=1..4000"),
		"varied twice":           planOf(t, 1, "a_b=1", "A-b=2"),
		"seed can't be varied":   planOf(t, 1, "seed=1,2"),
		"mirror can't be varied": planOf(t, 1, "mirror=true,false"),
		"count from 0":           sharded(planOf(t, 1), 4, 4),
		"1 to 100000 shards":     sharded(planOf(t, 1), 0, 0),
		"can't stop":             sharded(precise, 0, 2),
	} {
		assert.ErrorContains(t, plan.Check(), want)
	}
}

func TestAShellReadsAQuotedWordBack(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("bash is not installed")
	}
	for _, text := range []string{"a.b=1", "", "my file", "at=[1,0]", "O'Hara $HOME `x` \\", "=x", "~", "a\nb\x1b[2J'\\", "剣"} {
		word := sweep.ShellWord(text)
		printed, err := exec.Command(bash, "-c", "printf %s "+word).Output()
		require.NoError(t, err)
		assert.Equal(t, text, string(printed))
		assert.NotContains(t, word, "\x1b")
	}
}

func FuzzParseAxis(f *testing.F) {
	f.Add("a=1..5:0.5,[1,2],'x'")
	f.Fuzz(func(t *testing.T, text string) {
		if axis, err := sweep.ParseAxis(text); err == nil {
			assert.NotEmpty(t, axis.Values)
			assert.LessOrEqual(t, len(axis.Values), sweep.MaxPoints)
		}
	})
}
