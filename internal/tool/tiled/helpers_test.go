package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/tool/tiled"
)

const ground = `<tileset firstgid="1" name="ground" tilecount="4">
	<tile id="0" type="grass"/><tile id="1" class="forest"/><tile id="2" type="water"/></tileset>`

// tmx returns a map of one row of three cells, whose attributes a test may replace.
func tmx(attributes, body string) string {
	for _, standard := range []string{`orientation="hexagonal"`, `width="3"`, `height="1"`} {
		if key, _, _ := strings.Cut(standard, "="); !strings.Contains(attributes, key+"=") {
			attributes += " " + standard
		}
	}
	return "<map " + attributes + ">\n" + body + "</map>"
}

// row returns a layer for such a map.
func row(attributes, cells string) string {
	return fmt.Sprintf(`<layer %s width="%d" height="1"><data encoding="csv">%s</data></layer>`, attributes, strings.Count(cells, ",")+1, cells)
}

// ofClasses returns a map of one row, with a tile of each class.
func ofClasses(classes ...string) string {
	var tiles, cells []string
	for index, class := range classes {
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(class))
		tiles = append(tiles, fmt.Sprintf(`<tile id="%d" type="%s"/>`, index, &escaped))
		cells = append(cells, fmt.Sprint(index+1))
	}
	return tmx(fmt.Sprintf(`width="%d"`, len(classes)),
		`<tileset firstgid="1">`+strings.Join(tiles, "")+"</tileset>"+row("", strings.Join(cells, ",")))
}

func imported(t *testing.T, text string) string {
	t.Helper()
	sections, _, err := tiled.Import([]byte(text), nil)
	require.NoError(t, err)
	return string(sections)
}

// drawing returns the rows of an imported map, with / between them.
func drawing(sections string) string {
	_, rows, _ := strings.Cut(sections, "\n  map: |")
	_, rows, _ = strings.Cut(rows, "\n")
	return strings.NewReplacer(" ", "", "\n", "/").Replace(strings.TrimSpace(rows))
}

func pack(compression string, data []byte) string {
	var packed bytes.Buffer
	var writer io.WriteCloser
	switch compression {
	case "gzip":
		writer = gzip.NewWriter(&packed)
	case "zlib":
		writer = zlib.NewWriter(&packed)
	case "zstd":
		writer, _ = zstd.NewWriter(&packed, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	default:
		return base64.StdEncoding.EncodeToString(data)
	}
	_, _ = writer.Write(data)
	_ = writer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// storage is a way in which Tiled saves cells.
type storage struct{ encoding, compression string }

var storages = []storage{{"", ""}, {"csv", ""}, {"base64", ""}, {"base64", "gzip"}, {"base64", "zlib"}, {"base64", "zstd"}}

// painting is a map for a test to save. Its tiles have no classes.
type painting struct {
	axis, index string
	area        image.Rectangle
	chunk       int // the side of a chunk, or 0 for a finite map
	tiles       map[image.Point]uint32
}

func (p painting) patches() (patches []image.Rectangle) {
	if p.chunk == 0 {
		return []image.Rectangle{p.area}
	}
	first := p.area.Min.Sub(p.area.Min.Mod(image.Rect(0, 0, p.chunk, p.chunk)))
	for y := first.Y; y < p.area.Max.Y; y += p.chunk {
		for x := first.X; x < p.area.Max.X; x += p.chunk {
			patches = append(patches, image.Rect(x, y, x+p.chunk, y+p.chunk))
		}
	}
	return patches
}

// data returns a patch's cells as JSON has them: a list, or base64.
func (p painting) data(patch image.Rectangle, as storage) any {
	var ids []uint32
	for y := patch.Min.Y; y < patch.Max.Y; y++ {
		for x := patch.Min.X; x < patch.Max.X; x++ {
			ids = append(ids, p.tiles[image.Pt(x, y)])
		}
	}
	if as.encoding != "base64" {
		return ids
	}
	data, _ := binary.Append(nil, binary.LittleEndian, ids)
	return pack(as.compression, data)
}

func (p painting) xml(as storage) string {
	var data string
	for _, patch := range p.patches() {
		cells := fmt.Sprint(p.data(patch, as))
		switch ids := strings.Fields(strings.Trim(cells, "[]")); as.encoding {
		case "":
			cells = strings.ReplaceAll(`<tile gid="`+strings.Join(ids, "\"/>\n<tile gid=\"")+`"/>`, ` gid="0"`, "")
		case "csv":
			cells = strings.Join(ids, ",")
		}
		if p.chunk > 0 {
			cells = fmt.Sprintf(`<chunk x="%d" y="%d" width="%d" height="%[3]d">%s</chunk>`, patch.Min.X, patch.Min.Y, p.chunk, cells)
		}
		data += "\n  " + cells
	}
	size := fmt.Sprintf(`width="%d" height="%d"`, p.area.Dx(), p.area.Dy())
	return tmx(fmt.Sprintf(`%s staggeraxis=%q staggerindex=%q infinite="%d"`, size, p.axis, p.index, min(p.chunk, 1)),
		fmt.Sprintf(`<tileset firstgid="1"/><layer %s><data encoding=%q compression=%q>%s</data></layer>`, size, as.encoding, as.compression, data))
}

func (p painting) json(as storage) string {
	type object = map[string]any
	layer := object{"type": "tilelayer", "width": p.area.Dx(), "height": p.area.Dy(), "encoding": as.encoding, "compression": as.compression}
	var chunks []object
	for _, patch := range p.patches() {
		chunks = append(chunks, object{"x": patch.Min.X, "y": patch.Min.Y, "width": p.chunk, "height": p.chunk, "data": p.data(patch, as)})
	}
	if p.chunk > 0 {
		layer["chunks"] = chunks
	} else {
		layer["data"] = chunks[0]["data"]
	}
	text, _ := json.Marshal(object{
		"type": "map", "orientation": "hexagonal", "staggeraxis": p.axis, "staggerindex": p.index, "infinite": p.chunk > 0,
		"width": p.area.Dx(), "height": p.area.Dy(), "tilesets": []object{{"firstgid": 1}}, "layers": []object{layer},
	})
	return strings.ReplaceAll(string(text), "/", `\/`) // as Tiled does
}
