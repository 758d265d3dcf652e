package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// usedChildren lists the elements that are read within each kind. Tiled's reference asks that others be ignored.
var usedChildren = map[string][]string{
	"map":     {"tileset", "group", "layer", "objectgroup"},
	"group":   {"group", "layer", "objectgroup"},
	"layer":   {"chunk"},
	"tileset": {"tile"},
}

// parseXML reads tokens, since [xml.Unmarshal] would lose the order of layers among groups, and has no limits.
func parseXML(text []byte) (*element, error) {
	if hasTooManyAttributes(text) {
		return nil, errTooWide
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	file := &element{}
	reader := xmlReader{open: []*element{file}}
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = reader.start(token)
		case xml.EndElement:
			reader.open = reader.open[:len(reader.open)-1]
		case xml.CharData:
			if inside := reader.open[len(reader.open)-1]; inside.holdsCells() {
				inside.cells = append(inside.cells, token...)
			}
		}
		if errors.Is(err, io.EOF) && len(file.children) == 1 {
			return file.children[0], nil
		} else if errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("the XML has %d elements at the top, and needs one", len(file.children))
		} else if syntax := new(xml.SyntaxError); errors.As(err, &syntax) {
			return nil, fmt.Errorf("line %d: the XML is broken: %.200s", syntax.Line, syntax.Msg)
		} else if err != nil {
			line, _ := decoder.InputPos()
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

// hasTooManyAttributes looks ahead of the decoder, which would gather them all. No tag holds a <.
func hasTooManyAttributes(text []byte) bool {
	for len(text) > mostAttributes {
		var tag []byte
		if tag, text, _ = bytes.Cut(text, []byte("<")); bytes.Count(tag, []byte("=")) > mostAttributes {
			return true
		}
	}
	return false
}

type xmlReader struct {
	open []*element // from the file inwards, with nil for one that is ignored
	census
}

func (e *element) holdsCells() bool { return e != nil && (e.kind == "layer" || e.kind == "chunk") }

func (r *xmlReader) start(tag xml.StartElement) (err error) {
	var opened *element
	switch parent, kind := r.open[len(r.open)-1], tag.Name.Local; {
	case len(r.open) > limit.Depth:
		return errTooDeep
	case parent == nil:
	case len(r.open) == 1 || slices.Contains(usedChildren[parent.kind], kind):
		if opened, err = r.add(parent, kind, len(r.open)); err != nil {
			return err
		}
	case parent.kind == "layer" && kind == "data":
		opened = parent // as in JSON, where a layer has its own encoding and cells
	case parent.holdsCells() && kind == "tile":
		err = parent.appendTile(tag)
	case kind == "object":
		parent.hasObjects = true
	}
	if r.open = append(r.open, opened); opened != nil {
		for _, attribute := range tag.Attr {
			opened.set(attribute.Name.Local, attribute.Value)
		}
	}
	return err
}

// appendTile turns the oldest encoding, a <tile> for each cell, into CSV.
func (e *element) appendTile(tag xml.StartElement) error {
	var id string
	for _, attribute := range tag.Attr {
		if attribute.Name.Local == "gid" {
			id = attribute.Value
		}
	}
	if strings.Contains(id, ",") {
		return fmt.Errorf("%s is not a tile's number", spelling.Quote(id))
	}
	e.cells = append(append(e.cells, cmp.Or(id, "0")...), ',')
	return nil
}
