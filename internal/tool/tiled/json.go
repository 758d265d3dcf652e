package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fraysim/fray/internal/load/spelling"
)

// listedKinds gives the kind of the elements in each list that is read. A layer's type then tells its own kind.
var listedKinds = map[string]string{"layers": "layer", "chunks": "chunk", "tilesets": "tileset", "tiles": "tile"}

// parseJSON reads tokens, since [json.Unmarshal] would build lists of any length.
func parseJSON(text []byte) (*element, error) {
	atLine := func(offset int64, err error) error {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:offset], []byte("\n")), err)
	}
	// A decoder's errors don't tell their place in the file, so the syntax is checked first.
	if syntax := new(json.SyntaxError); errors.As(json.Unmarshal(text, &struct{}{}), &syntax) {
		return nil, atLine(syntax.Offset, fmt.Errorf("the JSON is broken: %w", syntax))
	}
	reader, root := jsonReader{Decoder: json.NewDecoder(bytes.NewReader(text))}, &element{}
	if err := reader.object(root, 1); err != nil {
		return nil, atLine(reader.InputOffset(), err)
	}
	root.kind = root.attributes["type"]
	return root, nil
}

type jsonReader struct {
	*json.Decoder
	census
}

func (r *jsonReader) object(into *element, depth int) error {
	if opener, _ := r.Token(); opener != json.Delim('{') {
		return fmt.Errorf("a %s must be an object, in braces", into.kind)
	}
	for count := 0; r.More(); count++ {
		if count == mostAttributes {
			return errTooWide
		}
		key, err := r.key()
		if err != nil {
			return err
		}
		if _, isList := listedKinds[key]; isList {
			err = r.list(into, key, depth+1)
		} else {
			err = r.attribute(into, key)
		}
		if err != nil {
			return err
		}
	}
	if into.kind == "layer" {
		switch kind := into.attributes["type"]; kind {
		case "tilelayer", "":
		case "group", "objectgroup", "imagelayer":
			into.kind = kind
		default:
			return fmt.Errorf("a layer's type is %s, not tilelayer, group, objectgroup or imagelayer", spelling.Quote(kind))
		}
	}
	_, err := r.Token()
	return err
}

func (r *jsonReader) key() (string, error) {
	token, err := r.Token()
	key, _ := token.(string)
	return key, err
}

func (r *jsonReader) list(parent *element, key string, depth int) error {
	opener, _ := r.Token()
	byID := opener == json.Delim('{') && key == "tiles" // as they were before Tiled 1.2
	if opener != json.Delim('[') && !byID {
		return fmt.Errorf("%s must be a list", key)
	}
	for r.More() {
		child, err := r.add(parent, listedKinds[key], depth)
		if err != nil {
			return err
		}
		if byID {
			id, err := r.key()
			if err != nil {
				return err
			}
			child.set("id", id)
		}
		if err := r.object(child, depth); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

func (r *jsonReader) attribute(into *element, key string) error {
	var value json.RawMessage
	if err := r.Decode(&value); err != nil {
		return err
	}
	switch value[0] {
	case 'n': // null
		return nil
	case '[':
		value = bytes.TrimSpace(value[1 : len(value)-1]) // A list of cells is then CSV.
	case '"':
		var text string
		if err := json.Unmarshal(value, &text); err != nil {
			return err
		}
		value = []byte(text)
	}
	switch key {
	case "data":
		into.cells = value
	case "objects":
		into.hasObjects = len(value) > 0
	default:
		into.set(key, string(value))
	}
	return nil
}
