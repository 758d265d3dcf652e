package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type exited struct {
	status         int
	stdout, stderr string
}

// sandbox runs a command line in this process.
func sandbox(args ...string) exited { return sandboxReading("", args...) }

func sandboxReading(stdin string, args ...string) exited {
	var stdout, stderr strings.Builder
	status := execute(context.Background(), args, strings.NewReader(stdin), &stdout, &stderr)
	return exited{status, stdout.String(), stderr.String()}
}

// succeeds returns the standard output of a command line that must succeed.
func succeeds(t *testing.T, args ...string) string {
	t.Helper()
	got := sandbox(args...)
	require.Equal(t, statusSuccess, got.status, got.stderr)
	return got.stdout
}

// tempFile writes a file in a new directory, and returns its path.
func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestVersion(t *testing.T) {
	assert.Regexp(t, `^sandbox \S+\n$`, succeeds(t, "--version"))
}

func TestEveryCommandHasHelp(t *testing.T) {
	for _, command := range rootCommand().Commands() {
		assert.NotEmpty(t, command.Short, command.Name())
		assert.NotEmpty(t, command.GroupID, command.Name())
		assert.Contains(t, succeeds(t, command.Name(), "--help"), "Examples:", command.Name())
		assert.Contains(t, succeeds(t), "\n  "+command.Name()+" ")
	}
}
