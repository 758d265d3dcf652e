package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func mapUsing(tileset string) string {
	return `<map orientation="hexagonal" width="2" height="1"><tileset firstgid="1" source="` + tileset + `"/>
		<layer width="2" height="1"><data encoding="csv">1,0</data></layer><layer name="a&#x9b;b" visible="0"/></map>`
}

func TestImportFindsTilesetsFromTheMapsFolder(t *testing.T) {
	tileset := tempFile(t, "land.tsj", `{"type": "tileset", "tiles": [{"id": 0, "type": "grass"}]}`)
	path := filepath.Join(filepath.Dir(tileset), "maps", "field.tmx")
	require.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(mapUsing("../land.tsj")), 0o600))

	got := sandbox("import", path)
	assert.Equal(t, statusSuccess, got.status)
	assert.Contains(t, got.stdout, "grass: {symbol: g}")
	assert.Equal(t, `warning: layer "a\u009bb" is hidden, and is left out`+"\n", got.stderr)
	assert.Equal(t, got, sandboxReading(mapUsing(filepath.ToSlash(tileset)), "import", "-"))
}

func TestImportNamesATilesetThatItCantRead(t *testing.T) {
	for tileset, want := range map[string]string{"gone.tsx": "gone.tsx: ", ".": "not a regular file", "-": `<stdin>: tileset "-"`} {
		got := sandboxReading(mapUsing(tileset), "import", "-")
		assert.Equal(t, statusFailure, got.status)
		assert.Empty(t, got.stdout)
		assert.Contains(t, got.stderr, want)
	}
}
