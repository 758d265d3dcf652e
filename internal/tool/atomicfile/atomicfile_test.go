package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writing(text string, then error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, then)
	}
}

func contents(t *testing.T, directory string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(directory)
	require.NoError(t, err)
	all := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(directory, entry.Name()))
		require.NoError(t, err)
		all[entry.Name()] = string(data)
	}
	return all
}

func TestAFileIsWholeOrUntouched(t *testing.T) {
	directory := t.TempDir()
	path := filepath.Join(directory, "save")
	require.NoError(t, Check(path))
	assert.Empty(t, contents(t, directory))

	require.NoError(t, Write(path, writing("first", nil)))
	assert.ErrorIs(t, Write(path, writing(strings.Repeat("half", 10_000), io.ErrShortWrite)), io.ErrShortWrite)
	assert.Equal(t, map[string]string{"save": "first"}, contents(t, directory))

	require.NoError(t, Write(path, writing("second", nil)))
	assert.Equal(t, map[string]string{"save": "second"}, contents(t, directory))
}

func TestBadPathsAreRefusedByName(t *testing.T) {
	directory := t.TempDir()
	locked := filepath.Join(directory, "locked")
	require.NoError(t, os.WriteFile(locked, nil, 0o400))
	for _, path := range []string{
		"", directory, locked, filepath.Join(locked, "save"), filepath.Join(directory, "none", "save"),
		filepath.Join(directory, "none") + "/", filepath.Join(directory, strings.Repeat("long", 100)),
	} {
		assert.ErrorContains(t, Check(path), "can't write "+path+": ")
		assert.ErrorContains(t, Write(path, writing("text", nil)), "can't write "+path+": ")
	}
	assert.Equal(t, map[string]string{"locked": ""}, contents(t, directory))
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links take privileges")
	}
	directory := t.TempDir()
	target, link := filepath.Join(directory, "target"), filepath.Join(directory, "link")
	require.NoError(t, os.WriteFile(target, nil, 0o600))
	require.NoError(t, os.Symlink("target", link))
	require.NoError(t, Write(link, writing("new", nil)))

	assert.Equal(t, map[string]string{"target": "new", "link": "new"}, contents(t, directory))
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), info.Mode())
}

func TestAnOutputLooksAgainWhenItWrites(t *testing.T) {
	directory := t.TempDir()
	output := Output{Path: filepath.Join(directory, "out"), Kind: KindByStart("a log", "^log")}
	require.NoError(t, output.Check())
	require.NoError(t, os.WriteFile(output.Path, []byte("my work"), 0o600))
	assert.ErrorContains(t, output.Write(writing("log", nil)), "isn't a log")
	assert.Equal(t, map[string]string{"out": "my work"}, contents(t, directory))
}
