package tiled_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/fraysim/fray/internal/tool/tiled"
)

func inTestdata(path string) ([]byte, error) { return os.ReadFile(filepath.Join("testdata", path)) }

// Tiled 1.8.2 saved these: one infinite map, with flipped tiles, groups and an external tileset.
func TestMapsAsTiledSavesThem(t *testing.T) {
	const want = `terrain:
  grass: {symbol: g}
  deep_forest: {symbol: d} # the class "Deep Forest"
  water: {symbol: w}
  tile_4: {symbol: a} # ID 3 in the tileset "ground"
board:
  layout: even_r
  outside: blocked
  # The first hex, [0, 0], is Tiled's cell -1, -1.
  map: |2
     g w d w
    g d w #
     a g g w
`
	for _, name := range []string{"gzip.tmx", "zstd.tmx", "zlib.tmj"} {
		data, err := inTestdata(name)
		require.NoError(t, err)
		sections, warnings, err := tiled.Import(data, inTestdata)
		require.NoError(t, err, name)
		assert.Equal(t, want, string(sections), name)
		assert.Equal(t, []string{
			`group "raised" is drawn at an offset, which is ignored`,
			`group "drafts" is hidden, and is left out`,
			`layer "spawns" holds objects, which are left out`,
		}, warnings, name)
	}
}

func TestTheTopmostVisibleTileWins(t *testing.T) {
	base := row("", "1,1,0")
	for name, test := range map[string]struct{ layers, want string }{
		"an empty cell is blocked":    {base, "gg#"},
		"a later layer is above":      {base + row("", "0,2,0"), "gf#"},
		"a group among layers":        {base + "<group>" + row("", "2,2,0") + "</group>" + row("", "3,0,0"), "wf#"},
		"a hidden layer":              {base + row(`visible="0"`, "2,2,2"), "gg#"},
		"deep in a hidden group":      {base + `<group visible="0"><group>` + row(`visible="1"`, "2,2,2") + "</group></group>", "gg#"},
		"flags on an empty cell":      {base + row("", "2147483648,0,268435456"), "gg#"},
		"a layer placed by old Tiled": {base + row(`x="1"`, "2,3"), "gfw"},
		"a picture's own data":        {base + `<imagelayer><image><data encoding="base64">AAAA</data></image></imagelayer>`, "gg#"},
	} {
		assert.Equal(t, test.want, drawing(imported(t, tmx("", ground+test.layers))), name)
	}
}

func TestTilesOfSeveralTilesets(t *testing.T) {
	sections, warnings, err := tiled.Import([]byte(tmx(`width="5"`, ground+`
		<tileset firstgid="90" source="unused and missing.tsx"/>
		<tileset firstgid="10" name="more" tilecount="2"><tile id="0" type="water"/><tile id="7" type="lava"/></tileset>`+
		row("", "3,10,11,17,12"))), nil)
	require.NoError(t, err)
	assert.Contains(t, string(sections), `terrain:
  water: {symbol: w}
  tile_11: {symbol: a} # ID 1 in the tileset "more"
  tile_12: {symbol: b} # ID 2 in the tileset "more"
  lava: {symbol: l}
`)
	assert.Equal(t, "wwalb", drawing(string(sections)))
	assert.Equal(t, []string{`tile 12 is past the end of tileset "more"`}, warnings)
}

func TestOtherFormsOfOneMap(t *testing.T) {
	clean := tmx("", ground+row("", "1,2,3"))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"a byte order mark": "\uFEFF" + clean,
		"UTF-16":            wide,
		"Windows lines":     strings.ReplaceAll(tmx("", ground+row("", "\n1,\n2,3\n")), "\n", "\r\n"),
		"points in numbers": tmx(`width="3.0"`, ground+row("", "1.0,2.0,3.0")),
		"an old DOCTYPE":    `<!DOCTYPE map SYSTEM "map.dtd"><!-- mine -->` + clean,
		"wrapped base64":    tmx("", ground+"<layer width='3' height='1'><data encoding='base64'>AQAAAAIA\n\t AAADAAAA</data></layer>"),
		"JSON before Tiled 1.2": `{"orientation": "hexagonal", "width": 3, "height": 1, "layers": [{"width": 3, "height": 1, "data": [1, 2, 3]}],
			"tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "grass"}, "1": {"class": "forest"}, "2": {"type": "water"}}}]}`,
	} {
		assert.Equal(t, imported(t, clean), imported(t, text), name)
	}
}

func TestWarningsAreFew(t *testing.T) {
	_, warnings, err := tiled.Import([]byte(tmx("", ground+row("", "1,2,3")+strings.Repeat(`<layer visible="0"/>`, 1000))), nil)
	require.NoError(t, err)
	require.Len(t, warnings, 21)
	assert.Equal(t, "and 980 more", warnings[20])
}
