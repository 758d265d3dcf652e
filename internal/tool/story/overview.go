package story

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

const (
	overviewColumns = pageWidth - 4
	overviewRows    = 18
)

// overview draws a large battle from afar: each cell shows the faction that has most characters in it.
type overview struct {
	cast    *cast // for its colors
	frame   window
	framed  bool
	letters []rune // by faction
}

// patch is the hexes that one cell of an overview stands for.
type patch struct{ column, row int }

// draw returns "" if there is nobody to draw. The frame only ever grows, so that the scale is steady.
func (o *overview) draw(ground *ground) string {
	battle := ground.battle
	if battle.Population() == 0 {
		return ""
	}
	o.cast.nameFactions()
	o.widen(battle)
	// A cell is about twice as tall as it is wide, and so is a row against a half hex.
	scale := max(2, (o.frame.right-o.frame.left)/overviewColumns+1, (o.frame.bottom-o.frame.top)/overviewRows+1)
	patchOf := func(at hex.Hex) patch {
		return patch{(2*at.Q + at.R - o.frame.left) / scale, (at.R - o.frame.top) / scale}
	}
	cells := map[patch]string{}
	for _, at := range ground.landmarks() {
		if here, _ := battle.GroundAt(at); o.frame.holds(at) && here.Wall {
			cells[patchOf(at)] = "#"
		} else if o.frame.holds(at) && here.Terrain != "" && cells[patchOf(at)] == "" {
			cells[patchOf(at)] = ":"
		}
	}
	for where, counts := range o.headcounts(battle, patchOf) {
		cells[where] = o.mark(counts, scale*scale/2)
	}
	var text strings.Builder
	for row := range (o.frame.bottom-o.frame.top)/scale + 1 {
		line := "  "
		for column := range (o.frame.right-o.frame.left)/scale + 1 {
			if cells[patch{column, row}] == "" {
				line += " "
			}
			line += cells[patch{column, row}]
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return strings.Trim(text.String(), "\n") + "\n"
}

func (o *overview) widen(battle *sim.Battle) {
	for character := range battle.Characters() {
		if !o.framed {
			o.frame, o.framed = windowOf([]hex.Hex{character.At}), true
		}
		o.frame = o.frame.with(character.At)
	}
}

func (o *overview) headcounts(battle *sim.Battle, patchOf func(hex.Hex) patch) map[patch][]int {
	numbers, counts := map[string]int{}, map[patch][]int{}
	for number, faction := range o.cast.factions {
		numbers[faction] = number
	}
	for character := range battle.Characters() {
		where := patchOf(character.At)
		if counts[where] == nil {
			counts[where] = make([]int, len(numbers))
		}
		counts[where][numbers[character.Faction]]++
	}
	return counts
}

// mark is a capital if at least a third of a patch's hexes are taken.
func (o *overview) mark(counts []int, hexes int) string {
	most, total := 0, 0
	for faction, count := range counts {
		if total += count; count > counts[most] {
			most = faction
		}
	}
	letter := o.letter(most)
	if 3*total < hexes {
		letter = unicode.ToLower(letter)
	}
	return o.cast.paint(most, string(letter))
}

func (o *overview) letter(faction int) rune {
	for len(o.letters) <= faction {
		o.letters = append(o.letters, initial(o.cast.factions[len(o.letters)], func(letter rune) bool {
			return strings.ContainsRune(string(o.letters), letter)
		}))
	}
	return o.letters[faction]
}

// key names the factions' letters.
func (o *overview) key() string {
	var entries []string
	for number, faction := range o.cast.factions {
		entries = append(entries, o.cast.paint(number, string(o.letter(number)))+unbroken+terminal.Safe(faction))
	}
	return fmt.Sprintf("  %s\n", Wrap(strings.Join(entries, ", ")+"; small letters are thin on the ground", 2))
}
