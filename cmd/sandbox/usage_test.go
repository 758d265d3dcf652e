package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWrongUsageHasStatus2(t *testing.T) {
	for line, want := range map[string]string{
		"rnu duel":                       "Did you mean this?\n\trun",
		"--colour":                       "unknown flag",
		"run":                            "missing FILE",
		"run duel skirmish":              `unexpected argument "skirmish"`,
		"run duel --tick 3":              "unknown flag",
		"run duel --ticks":               "needs an argument",
		"run duel --ticks -1":            "from 0 to",
		"run duel --ticks 1.5":           "whole number",
		"run duel --ticks 99999999999":   "whole number",
		"run duel --seed -1":             "from 0 to 18446744073709551615",
		"run duel --workers 0":           "from 1 to",
		"run duel --output xml":          "text, json, trace",
		"run duel --profile disk":        "cpu, mem, trace",
		"run duel --set damage":          "PATH=VALUE",
		"run duel --set =3":              "PATH=VALUE",
		"run duel --save -":              "--save needs the path",
		"run duel --record=":             "--record needs the path",
		"run duel --save a --record ./a": "same file",
		"resume":                         "missing SNAPSHOT",
		"resume a --seed 1":              "unknown flag",
		"resume a --record a":            "overwrite the snapshot",
		"replay":                         "missing REPLAY",
		"explain duel --tick 1":          "missing --character",
		"explain duel --tick x":          "whole number",
		"check":                          "missing FILE",
		"list weapons":                   `"weapons": want one of scenarios, `,
		"init none/a.JSON":               "is YAML",
		"schema duel":                    `"duel"`,
		"init a b":                       "at most 1",
		"migrate":                        "missing OLD",
		"help fight":                     `"fight"`,
		"completion cmd":                 `"cmd"`,
	} {
		got := sandbox(strings.Fields(line)...)
		assert.Equal(t, statusUsage, got.status, line)
		assert.Contains(t, got.stderr, want, line)
		assert.Contains(t, got.stderr, "--help", line)
		assert.Empty(t, got.stdout, line)
	}
}

func TestBadInputHasStatus1(t *testing.T) {
	broken := tempFile(t, "broken.yaml", "skills:\n  thrust: {damage: lots}\n")
	empty := tempFile(t, "empty", "")
	directory := t.TempDir()
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"run", broken}, broken + ":2:20: skills.thrust.damage: "},
		{[]string{"run", "dual"}, "duel"},
		{[]string{"run", strings.TrimSuffix(broken, ".yaml")}, "did you mean " + broken + "?"},
		{[]string{"run", "duel.yaml"}, "did you mean the stock scenario duel?"},
		{[]string{"run", directory}, "is a directory"},
		{[]string{"run", "duel", "--set", "skills.thrust.damge=3"}, "sandbox: skills.thrust.damge: "},
		{[]string{"run", "duel", "--save", directory}, "it is a directory"},
		{[]string{"run", "duel", "--record", filepath.Join(directory, "none", "a")}, "can't write"},
		{[]string{"explain", broken, "--character", "1"}, broken + ":2:20"},
		{[]string{"resume", broken}, broken + ": "},
		{[]string{"resume", empty}, empty + ": "},
		{[]string{"resume", directory}, directory + ": "},
		{[]string{"replay", broken}, broken + ": "},
		{[]string{"replay", "none.replay"}, "none.replay: "},
		{[]string{"migrate", broken}, broken},
		{[]string{"migrate", "none.json"}, "none.json: "},
		{[]string{"init", filepath.Join(directory, "none", "a")}, "can't write"},
	} {
		got := sandbox(c.args...)
		assert.Equal(t, statusFailure, got.status, c.args)
		assert.Contains(t, got.stderr, c.want, c.args)
		assert.Empty(t, got.stdout, c.args)
	}
}

func TestErrorsCannotDriveTheTerminal(t *testing.T) {
	for _, args := range [][]string{{"run", "\x1b[2J"}, {"run", "duel", "--\x1b[2J"}, {"run", "duel", "--set", "\x1b[2J=1"}, {"\x1b[2J"}} {
		got := sandbox(args...)
		assert.NotEmpty(t, got.stderr)
		assert.NotContains(t, got.stderr, "\x1b")
	}
}

func TestTheReferenceHasEveryCommandAndFlag(t *testing.T) {
	var pages strings.Builder
	for _, name := range []string{"sandbox", "sweeps", "searches", "workbench"} {
		page, err := os.ReadFile("../../docs/" + name + ".md")
		require.NoError(t, err)
		pages.Write(page)
	}
	var missing []string
	for _, command := range rootCommand().Commands() {
		if !strings.Contains(pages.String(), "sandbox "+command.Name()) {
			missing = append(missing, command.Name())
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden && !strings.Contains(pages.String(), "--"+flag.Name) {
				missing = append(missing, command.Name()+" --"+flag.Name)
			}
		})
	}
	assert.Empty(t, missing)
}
