package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// These bound the memory for reading a file.
const (
	mostElements   = 250_000
	mostAttributes = 100_000 // of one element
)

var (
	errTooMany = errors.New("the file is over the limit of 250,000 layers, chunks and tile definitions")
	errTooWide = errors.New("an element is over the limit of 100,000 attributes")
	errTooDeep = errors.New(document.TooDeep)
)

// element is a part of a map or a tileset. Its kind and attributes have the names of Tiled's XML, whichever syntax it came in.
type element struct {
	kind       string
	attributes map[string]string
	children   []*element
	cells      []byte // of a layer or a chunk, still encoded
	hasObjects bool
}

// usedAttributes are the only ones that are kept.
var usedAttributes = []string{
	"orientation", "staggeraxis", "staggerindex", "infinite", "x", "y", "width", "height", "name", "visible",
	"offsetx", "offsety", "encoding", "compression", "firstgid", "source", "tilecount", "id", "class", "type",
}

func (e *element) set(key, value string) {
	if !slices.Contains(usedAttributes, key) {
		return
	}
	if e.attributes == nil {
		e.attributes = map[string]string{}
	}
	e.attributes[key] = value
}

// number returns an attribute that is a whole number. It is 0 if it is missing.
func (e *element) number(key string) (int, error) {
	text, found := e.attributes[key]
	if !found {
		return 0, nil
	}
	value, isWhole := wholeNumber(text)
	if !isWhole {
		return 0, fmt.Errorf("its %s is %s, not a whole number", key, spelling.Quote(text))
	}
	if math.Abs(value) > 1<<28 { // Sums of a few such numbers fit an int on every platform.
		return 0, fmt.Errorf("its %s, %s, is too large", key, spelling.Quote(text))
	}
	return int(value), nil
}

// wholeNumber also takes 1.0, as a script that writes JSON may have it.
func wholeNumber(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return value, err == nil && value == math.Trunc(value)
}

// flag returns an attribute that is 1 or 0 in XML, and true or false in JSON.
func (e *element) flag(key string, otherwise bool) (bool, error) {
	text, found := e.attributes[key]
	if !found {
		return otherwise, nil
	}
	value, err := strconv.ParseBool(strings.TrimSpace(text))
	if err != nil {
		return false, fmt.Errorf("%s is %s, not true or false", key, spelling.Quote(text))
	}
	return value, nil
}

// census counts the elements of a file.
type census int

func (c *census) add(parent *element, kind string, depth int) (*element, error) {
	if *c++; *c > mostElements {
		return nil, errTooMany
	}
	if depth > limit.Depth {
		return nil, errTooDeep
	}
	child := &element{kind: kind}
	parent.children = append(parent.children, child)
	return child, nil
}

// parse reads a file of a kind, "map" or "tileset". Its first character decides the syntax, as Tiled's suffixes vary.
func parse(data []byte, kind string) (*element, error) {
	if len(data) > limit.FileBytes {
		return nil, errTooLarge
	}
	text, intact := document.ToUTF8(data)
	var read func([]byte) (*element, error)
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, errors.New("the file is empty")
	case start[0] == '<':
		read = parseXML
	case start[0] == '{':
		read = parseJSON
	default:
		return nil, fmt.Errorf("this is not a Tiled %s, which is XML or JSON", kind)
	}
	if !intact {
		return nil, errors.New("this is not Unicode text; save the file as UTF-8")
	}
	root, err := read(text)
	if err != nil {
		return nil, err
	}
	if root.kind != kind && root.kind != "" { // Early JSON doesn't say what it is.
		return nil, fmt.Errorf("this is not a Tiled %s; it calls itself %s", kind, spelling.Quote(root.kind))
	}
	return root, nil
}
