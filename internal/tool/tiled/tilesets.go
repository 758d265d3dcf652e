package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/fraysim/fray/internal/load/spelling"
)

// tile is what a tileset says of one of its tiles.
type tile struct {
	id      tileID
	class   string
	tileset string
	number  int // within its tileset, as Tiled shows it
}

type tileset struct {
	first   int
	entry   *element // in the map
	name    string
	count   int            // 0 if it doesn't say
	classes map[int]string // nil until it is read
}

// tilesets finds tiles. It reads a tileset at its first use, so one that gives the map no tile may be missing.
type tilesets struct {
	sets      []tileset // by their first tile
	open      Opener
	bytesLeft int
	*warnings
}

func (t *tilesets) gather(root *element) error {
	for _, entry := range root.children {
		if entry.kind != "tileset" {
			continue
		}
		set := tileset{entry: entry}
		var err error
		if set.first, err = entry.number("firstgid"); err != nil {
			return set.blame(err)
		} else if set.first < 1 {
			return set.blame(errors.New("it needs a firstgid of 1 or more"))
		}
		t.sets = append(t.sets, set)
	}
	slices.SortStableFunc(t.sets, func(a, b tileset) int { return cmp.Compare(a.first, b.first) })
	return nil
}

func (t *tilesets) find(id tileID) (tile, error) {
	after := sort.Search(len(t.sets), func(index int) bool { return t.sets[index].first > int(id) })
	if after == 0 {
		return tile{}, fmt.Errorf("tile %d is in none of the map's tilesets", id)
	}
	set := &t.sets[after-1]
	if set.classes == nil {
		if err := t.read(set); err != nil {
			return tile{}, set.blame(err)
		}
	}
	number := int(id) - set.first
	class, listed := set.classes[number]
	if !listed && set.count > 0 && number >= set.count { // Tiled allows it, since an image may have grown.
		t.warn("tile %d is past the end of tileset %s", id, spelling.Quote(set.name))
	}
	return tile{id: id, class: class, tileset: set.name, number: number}, nil
}

func (t *tilesets) read(set *tileset) (err error) {
	root := set.entry
	if source := root.attributes["source"]; source != "" {
		if root, err = t.external(source); err != nil {
			return err
		}
	}
	set.name, set.classes = root.attributes["name"], map[int]string{}
	if set.count, err = root.number("tilecount"); err != nil {
		return err
	}
	for _, child := range root.children {
		number, err := child.number("id")
		if err != nil {
			return fmt.Errorf("a tile: %w", err)
		}
		// Tiled 1.9 saves a class as class, and the versions before and after as type.
		set.classes[number] = strings.TrimSpace(cmp.Or(child.attributes["class"], child.attributes["type"]))
	}
	return nil
}

func (t *tilesets) external(source string) (*element, error) {
	if t.open == nil {
		return nil, errors.New("it is in another file; embed it in the map")
	}
	data, err := t.open(source)
	if err != nil {
		return nil, err
	}
	if t.bytesLeft -= len(data); t.bytesLeft < 0 {
		return nil, errTooLarge
	}
	root, err := parse(data, "tileset")
	if err == nil && root.kind == "" && root.attributes["name"] == "" && len(root.children) == 0 {
		return nil, errors.New("this is not a Tiled tileset: it has no name and no tiles")
	}
	return root, err
}

func (s *tileset) blame(err error) error {
	return fmt.Errorf("tileset %s: %w", spelling.Quote(cmp.Or(s.entry.attributes["source"], s.entry.attributes["name"])), err)
}
