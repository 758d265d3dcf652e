package draft

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/tool/tiled"
	"github.com/fraysim/fray/sim"
)

// ImportMap returns the terrain and board of the one Tiled map among some files. The others are its tilesets.
func ImportMap(files map[string][]byte) (name string, text []byte, warnings []string, err error) {
	names := slices.Sorted(maps.Keys(files))
	if len(names) > 1 {
		names = slices.DeleteFunc(names, func(name string) bool {
			return !slices.Contains([]string{".tmx", ".tmj"}, strings.ToLower(path.Ext(name)))
		})
	}
	if len(names) != 1 {
		return "", nil, nil, errors.New("choose one Tiled map, a .tmx or .tmj file, and any tilesets that it names")
	}
	text, warnings, err = tiled.Import(files[names[0]], func(tileset string) ([]byte, error) {
		if data, chosen := files[path.Base(strings.ReplaceAll(tileset, `\`, "/"))]; chosen {
			return data, nil
		}
		return nil, errors.New("choose that file together with the map")
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", names[0], err)
	}
	return names[0], text, warnings, err
}

// useMap replaces the board with a Tiled map. A terrain that is defined already keeps its rules and its symbol.
func (w *work) useMap(files map[string][]byte) error {
	name, text, warnings, err := ImportMap(files)
	if err != nil {
		return err
	}
	imported, problem := document.Read(name, text)
	if problem != nil {
		return content.Errors{content.Problem(*problem)}
	}
	w.Label, w.Notices = "Use the map "+name, warnings
	for _, key := range []string{"radius", "blocked", "hexes", "inside"} {
		w.remove("board", key)
	}
	symbols := w.adopt(get(imported, "terrain"))
	for key, value := range get(imported, "board").Pairs() {
		if key.Text == "map" {
			value = document.Text(strings.Map(func(mark rune) rune { return cmp.Or(symbols[mark], mark) }, value.Text))
		}
		w.set(value, "board", key.Text)
	}
	return w.rehouse()
}

// adopt defines a map's terrains, and returns the symbol that each of its own has become.
func (w *work) adopt(terrains *node) map[rune]rune {
	symbols, taken := map[rune]rune{}, map[rune]bool{}
	own := map[string]rune{}
	for id, terrain := range w.Scenario.Terrain {
		if symbol, _ := utf8.DecodeRuneInString(terrain.Symbol); terrain.Symbol != "" {
			own[spelling.Fold(id)], taken[symbol] = symbol, true
		}
	}
	for id, terrain := range terrains.Pairs() {
		drawn, _ := utf8.DecodeRuneInString(says(terrain, "symbol"))
		symbol, defined := own[spelling.Fold(id.Text)]
		if !defined {
			for symbol = drawn; taken[symbol]; {
				symbol = max(symbol+1, 'Ā') // From here on there are hundreds of letters.
			}
			taken[symbol] = true
			w.set(document.Text(string(symbol)), "terrain", id.Text, "symbol")
		}
		symbols[drawn] = symbol
	}
	return symbols
}

// rehouse moves the characters and armies whose hex the new board lacks to the nearest open ground.
func (w *work) rehouse() error {
	battle, err := w.emptyBattle()
	if err != nil {
		return err
	}
	type placed struct {
		path []string
		at   hex.Hex
	}
	var homeless []placed
	taken := map[hex.Hex]bool{}
	isOpen := func(at hex.Hex) bool {
		ground, inside := battle.GroundAt(at)
		return inside && ground.Cost > 0 && !taken[at]
	}
	claim := func(section string, index int, at hex.Hex) {
		if !isOpen(at) {
			homeless = append(homeless, placed{[]string{section, strconv.Itoa(index), "at"}, at})
		}
		taken[at] = true
	}
	for index, character := range w.Scenario.Characters {
		claim("characters", index, character.At)
	}
	for index, army := range w.Scenario.Armies {
		claim("armies", index, army.At)
	}
	across := battle.Content().Scenario().Board.Radius + w.Scenario.Board.Radius
	for _, one := range homeless {
		at, found := nearest(one.at, across, isOpen)
		if !found {
			return errors.New("the map has too little open ground for this scenario's characters")
		}
		taken[at] = true
		w.set(hexNode(w.turned(at)), one.path...)
	}
	if len(homeless) > 0 {
		w.Notices = append(w.Notices, fmt.Sprintf("The map has no room where %d of the characters and armies stood, so they have moved to the nearest open ground.", len(homeless)))
	}
	return nil
}

// emptyBattle returns a battle on the board as it has been edited so far, with nobody on it.
func (w *work) emptyBattle() (*sim.Battle, error) {
	texts, err := w.texts(w.Draft.Texts)
	if err != nil {
		return nil, err
	}
	var nobody []content.Option
	for _, section := range listed {
		nobody = append(nobody, content.Override(section, "[]"))
	}
	set, err := content.Load(w.Draft.reader(texts), w.Draft.top, nobody...)
	if err != nil {
		return nil, err
	}
	return sim.New(set)
}

func nearest(to hex.Hex, within int, fits func(hex.Hex) bool) (hex.Hex, bool) {
	for distance := 1; distance <= within; distance++ {
		ring := to.Ring(distance)
		if index := slices.IndexFunc(ring, fits); index >= 0 {
			return ring[index], true
		}
	}
	return to, false
}
