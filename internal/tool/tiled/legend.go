package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// terrain is the tiles of one class, or one tile that has none.
type terrain struct {
	tile   // its first
	name   string
	symbol rune
}

// legend has the terrains that a grid shows, in the order of their tiles.
type legend struct {
	terrains []*terrain
	ofTile   map[tileID]*terrain
}

func newLegend(cells []tileID, sets *tilesets) (*legend, error) {
	l := &legend{ofTile: map[tileID]*terrain{}}
	for _, id := range cells {
		l.ofTile[id] = nil
	}
	delete(l.ofTile, 0)
	ofClass := map[string]*terrain{}
	for _, id := range slices.Sorted(maps.Keys(l.ofTile)) {
		found, err := sets.find(id)
		if err != nil {
			return nil, err
		}
		if found.class == "" || ofClass[found.class] == nil {
			ofClass[found.class] = &terrain{tile: found}
			l.terrains = append(l.terrains, ofClass[found.class])
		}
		if len(l.terrains) > limit.Terrains {
			return nil, fmt.Errorf("the map needs more than the limit of %d terrains; "+
				"give one class to the tiles that are the same ground", limit.Terrains)
		}
		l.ofTile[id] = ofClass[found.class]
	}
	l.chooseNames()
	l.chooseSymbols()
	return l, nil
}

// chooseNames gives each terrain an id of its own. A class that is already an id keeps it.
func (l *legend) chooseNames() {
	taken := map[string]bool{}
	for _, each := range l.terrains {
		if each.class == each.plainName() {
			each.name, taken[each.class] = each.class, true
		}
	}
	for _, each := range l.terrains {
		if each.name != "" {
			continue
		}
		plain := each.plainName()
		each.name = plain
		for count := 2; taken[each.name]; count++ {
			each.name = fmt.Sprintf("%s_%d", plain, count)
		}
		taken[each.name] = true
	}
}

// plainName returns the tile's class as an id that a formula can use, or else its number.
func (t tile) plainName() string {
	const longest = 60
	words := strings.FieldsFunc(spelling.Fold(norm.NFC.String(fmt.Sprintf("%.*s", longest, t.class))), func(letter rune) bool {
		return !unicode.In(letter, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	name := cmp.Or(strings.Join(words, "_"), fmt.Sprint(t.id))
	if !unicode.IsLetter([]rune(name)[0]) {
		return "tile_" + name
	}
	return name
}

// plainSymbols are the ones that any keyboard has, but for . and #, which a map has already.
const plainSymbols = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+*=~^%&@$!?/<>()"

// chooseSymbols gives each terrain its initial if it can, and otherwise the next spare symbol.
func (l *legend) chooseSymbols() {
	taken := map[rune]bool{}
	offer := func(to *terrain, symbol rune) {
		if to.symbol == 0 && !taken[symbol] {
			to.symbol, taken[symbol] = symbol, true
		}
	}
	for _, each := range l.terrains {
		if initial := rune(each.name[0]); each.class != "" && initial <= unicode.MaxASCII {
			offer(each, initial)
			offer(each, unicode.ToUpper(initial))
		}
	}
	for _, each := range l.terrains {
		for _, symbol := range plainSymbols {
			offer(each, symbol)
		}
		for symbol := 'À'; each.symbol == 0; symbol++ { // Accented Latin letters come first, and are as narrow.
			if unicode.IsLetter(symbol) {
				offer(each, symbol)
			}
		}
	}
}
