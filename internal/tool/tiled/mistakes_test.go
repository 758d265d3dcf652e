package tiled_test

import (
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/internal/tool/tiled"
)

// stored returns a map whose one layer has the given data.
func stored(encoding, compression, data string) string {
	return tmx("", fmt.Sprintf(`%s<layer name="low" width="3" height="1"><data encoding=%q compression=%q>%s</data></layer>`,
		ground, encoding, compression, data))
}

func chunked(chunks string) string {
	return tmx(`infinite="1"`, ground+`<layer name="low"><data encoding="csv">`+chunks+"</data></layer>")
}

func withTileset(source string) string {
	return tmx("", `<tileset firstgid="1" source="`+source+`"/>`+row("", "1,1,1"))
}

var mistakes = []struct{ text, want string }{
	{"", "the file is empty"},
	{"\x89PNG\r\n", "not a Tiled map, which is XML or JSON"},
	{"<map name='caf\xe9'/>", "save the file as UTF-8"},
	{ground, `not a Tiled map; it calls itself "tileset"`},
	{`{"name": "Duel"}`, "not a Tiled map: it has no orientation"},
	{"<map>\n<layer>", "line 2: the XML is broken: unexpected EOF"},
	{"<map/><map/>", "2 elements at the top"},
	{"{\n\"layers\": [\n1 2", "line 3: the JSON is broken"},
	{"{\n\"layers\": [1]}", "line 2: a layer must be an object"},
	{`{"layers": [{"type": "Tilelayer"}]}`, `a layer's type is "Tilelayer"`},
	{`{"layers": 1}`, "layers must be a list"},
	{tmx(`orientation="orthogonal"`, ""), "a grid of squares"},
	{tmx(`orientation="staggered"`, ""), "a grid of diamonds"},
	{tmx(`orientation="round"`, ""), `orientation is "round"`},
	{tmx(`staggeraxis="z"`, ""), `staggeraxis is "z", not x or y`},
	{tmx(`staggerindex="1"`, ""), `staggerindex is "1", not odd or even`},
	{tmx(`infinite="very"`, ""), `infinite is "very", not true or false`},
	{tmx(`width="-3"`, ""), "its size is -3 by 1 cells"},
	{tmx(`width="3.5"`, ""), `its width is "3.5", not a whole number`},
	{tmx(`width="99999999999"`, ""), `its width, "99999999999", is too large`},
	{tmx(`width="100000" height="100000"`, ""), "100000 by 100000 cells are too many for a board"},
	{tmx("", ground+row(`visible="0"`, "1,1,1")), "no tiles on any visible layer"},
	{tmx("", ground+row(`name="low"`, "1,1,1,1")), `layer "low": cell (3,0) is outside the map`},
	{tmx("", row("", "1,1,1")), "tile 1 is in none of the map's tilesets"},
	{tmx("", `<tileset name="a"/>`+row("", "1,1,1")), `tileset "a": it needs a firstgid`},
	{stored("csv", "", "1,1"), `layer "low": its data holds only 2 of its 3 by 1 cells`},
	{stored("csv", "", "1,1,1,1"), "more than its 3 by 1 cells"},
	{stored("csv", "", "1,-1,1"), `cell (1,0) is "-1", not a tile's number`},
	{stored("csv", "", "1,,1"), `cell (1,0) is ""`},
	{stored("csv", "", "1,1,4294967296"), `cell (2,0) is "4294967296"`},
	{stored("", "", `<tile gid="1,1"/><tile/>`), `"1,1" is not a tile's number`},
	{stored("hex", "", "01"), `its encoding is "hex"`},
	{stored("base64", "", "1,1,1"), "not base64"},
	{stored("base64", "", pack("", make([]byte, 13))), "more than its 3 by 1 cells"},
	{stored("base64", "zstd", pack("zstd", make([]byte, 11))), "only 2 of its 3 by 1 cells"},
	{stored("base64", "lzma", "AAAA"), `its compression is "lzma"`},
	{stored("base64", "gzip", pack("zlib", make([]byte, 12))), "its gzip data is damaged"},
	{stored("base64", "zlib", pack("zlib", make([]byte, 12))[:12]), "its zlib data is damaged"},
	{stored("base64", "zstd", "AAAAAAAA"), "its zstd data is damaged"},
	{chunked(""), "no tiles on any visible layer"},
	{chunked(`<chunk x="-2" width="2" height="1">1</chunk>`), `layer "low": chunk (-2,0): its data holds only 1`},
	{chunked(`<chunk width="70000" height="70000">1</chunk>`), "70000 by 70000 cells are too many"},
	{chunked(`<chunk x="-900000" width="1" height="1">1</chunk><chunk y="900000" width="1" height="1">1</chunk>`),
		"the map has tiles from (-900000,0) to (0,900000)"},
	{withTileset("gone.tsx"), `tileset "gone.tsx": open gone.tsx: file does not exist`},
	{withTileset("map.tmx"), `tileset "map.tmx": this is not a Tiled tileset; it calls itself "map"`},
	{withTileset("other.json"), `tileset "other.json": this is not a Tiled tileset`},
	{withTileset("cut.tsx"), `tileset "cut.tsx": line 1: the XML is broken`},
}

func TestMistakesAreNamed(t *testing.T) {
	files := fstest.MapFS{"map.tmx": {Data: []byte("<map/>")}, "other.json": {Data: []byte("{}")}, "cut.tsx": {Data: []byte("<tileset>")}}
	for _, test := range mistakes {
		_, _, err := tiled.Import([]byte(test.text), func(path string) ([]byte, error) { return fs.ReadFile(files, path) })
		assert.ErrorContains(t, err, test.want)
	}
	_, _, err := tiled.Import([]byte(withTileset("ground.tsx")), nil)
	assert.ErrorContains(t, err, "embed it in the map")
}

func TestALayerIsNotUnpackedPastItsSize(t *testing.T) {
	zeros := make([]byte, 32<<20)
	for _, compression := range []string{"gzip", "zlib", "zstd"} {
		text := []byte(stored("base64", compression, pack(compression, zeros)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := tiled.Import(text, nil)
		runtime.ReadMemStats(&after)
		assert.ErrorContains(t, err, "more than its 3 by 1 cells", compression)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(2<<20), compression)
	}
}

func TestLimits(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{tmx("", strings.Repeat(`<layer width="1000" height="1000"/>`, 33)), "over the limit of 32,000,000 cells"},
		{tmx("", strings.Repeat("<layer/>", 250_000)), "over the limit of 250,000"},
		{`{"layers": [` + strings.Repeat("{},", 250_000) + "{}]}", "over the limit of 250,000"},
		{"<map " + strings.Repeat(`a="" `, 100_001) + "/>", "over the limit of 100,000 attributes"},
		{"{" + strings.Repeat(`"a": 0,`, 100_000) + `"a": 0}`, "over the limit of 100,000 attributes"},
		{"<map>" + strings.Repeat("<unknown>", 65), "64"},
		{strings.Repeat(`{"layers": [`, 66) + strings.Repeat("]}", 66), "64"},
	} {
		_, _, err := tiled.Import([]byte(test.text), nil)
		assert.ErrorContains(t, err, test.want)
	}
	_, _, err := tiled.Import([]byte(withTileset("large.tsx")), func(string) ([]byte, error) { return make([]byte, 64<<20), nil })
	assert.ErrorContains(t, err, "the map and its tilesets are over the limit of 64 MiB")
}
