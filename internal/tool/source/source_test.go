package source

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

func nameIn(t *testing.T, file *Source, options ...content.Option) string {
	t.Helper()
	set, err := file.Load(options...)
	require.NoError(t, err)
	return set.Scenario().Name
}

func open(t *testing.T, argument, stdin string) *Source {
	t.Helper()
	file, err := Open(argument, strings.NewReader(stdin))
	require.NoError(t, err)
	return file
}

func TestStandardInputLoadsManyTimes(t *testing.T) {
	file := open(t, "-", "name: piped")
	assert.Equal(t, "other", nameIn(t, file, content.Override("name", "other")))
	assert.Equal(t, "piped", nameIn(t, file))
	assert.Empty(t, file.Path())
}

func TestAFileWinsOverTheStockAndIsReadAfresh(t *testing.T) {
	home, err := os.Getwd()
	require.NoError(t, err)
	require.NoError(t, os.Chdir(t.TempDir()))
	defer func() { require.NoError(t, os.Chdir(home)) }()

	require.NoError(t, os.Mkdir("skirmish", 0o700))
	assert.Equal(t, "skirmish", nameIn(t, open(t, "skirmish", "")))
	assert.Equal(t, "duel", nameIn(t, open(t, "Duel", "")))

	require.NoError(t, os.WriteFile("duel", []byte("name: mine"), 0o600))
	file := open(t, "duel", "")
	assert.Equal(t, "mine", nameIn(t, file))
	require.NoError(t, os.WriteFile("duel", []byte("name: edited"), 0o600))
	assert.Equal(t, "edited", nameIn(t, file))
}

type endless struct{}

func (endless) Read(into []byte) (int, error) { return len(into), nil }

func TestRefusals(t *testing.T) {
	directory := t.TempDir()
	_, err := Open(directory, nil)
	assert.EqualError(t, err, directory+": is a directory")
	_, err = Open("dual", nil)
	assert.ErrorContains(t, err, "dual: no such file, and not a stock scenario (")
	_, err = Open("-", endless{})
	assert.EqualError(t, err, "<stdin>: the file is over the limit of 64 MiB")
	_, err = Read(filepath.Join(directory, "none"), nil, io.ReadAll)
	assert.ErrorIs(t, err, os.ErrNotExist)
}
