package story

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

const (
	pageWidth = 80
	// A hex is 4 columns wide, and each row is set off by half of one. So a window is measured in halves.
	halfHex    = 2
	maxHalves  = pageWidth/halfHex - 3
	maxRows    = 25
	healthBars = 8
	// A board up to this radius fits beside the cast, and is drawn whole.
	wholeRadius = 4
)

// arrows follow the tokens of those who face some way.
var arrows = map[components.Direction]string{
	"": " ", components.DirectionEast: "→", components.DirectionSouthEast: "↘", components.DirectionSouthWest: "↙",
	components.DirectionWest: "←", components.DirectionNorthWest: "↖", components.DirectionNorthEast: "↗",
}

// picture draws the part of the board that matters, with the cast beside it or below it, and then the key to its marks.
func picture(scenario content.Scenario, cast *cast) string {
	ground := newGround(cast.battle, scenario)
	return sideBySide(drawBoard(ground, cast), roster(scenario, cast)) + ground.key()
}

func sideBySide(left, right []string) string {
	indent := widest(left) + 3
	if len(left) == 0 || indent+widest(right) > pageWidth {
		if len(left) > 0 {
			left = append(left, "")
		}
		for _, line := range right {
			left = append(left, "  "+line)
		}
		return strings.Join(append(left, ""), "\n")
	}
	top := max(0, (len(left)-len(right))/2)
	for i, line := range right {
		if top+i == len(left) {
			left = append(left, "")
		}
		left[top+i] += strings.Repeat(" ", indent-width(left[top+i])) + line
	}
	return strings.Join(append(left, ""), "\n")
}

// roster lists the cast. If spawns have made it long, it only counts the nameless that are gone.
func roster(scenario content.Scenario, cast *cast) []string {
	table := terminal.Table{Right: []int{3}}
	actors := slices.DeleteFunc(slices.Clone(cast.actors), func(a *actor) bool { return len(cast.actors) > maxCast && a.gone && a.Name == "" })
	slices.SortStableFunc(actors, func(a, b *actor) int { return cmp.Compare(a.faction, b.faction) })
	for _, a := range actors {
		name, kind := wording.Name(a.Character), strings.TrimSpace(a.Faction+" "+a.Archetype)
		if a.Name == "" {
			kind = a.Faction
		}
		switch {
		case a.left:
			table.Row(name, kind, "fled")
		case a.gone:
			table.Row(name, kind, "fallen")
		default:
			table.Row(name, kind, bar(a.HP, a.MaxHP, healthBars), fmt.Sprint(a.HP), remarks(cast.battle, scenario, a))
		}
	}
	lines := table.Lines()
	for i, a := range actors {
		lines[i] = cast.token(a) + " " + lines[i]
	}
	if others := len(cast.actors) - len(actors); others > 0 {
		lines = append(lines, fmt.Sprintf("and %s gone", terminal.Count(others, "other")))
	}
	return lines
}

// remarks names an actor's squad, the terrain that its token hides, the conditions that a formula has given it, and its belongings.
func remarks(battle *sim.Battle, scenario content.Scenario, a *actor) string {
	var remarks []string
	if squad, has := battle.SquadOf(a.ID); has {
		remarks = append(remarks, "squad "+squad.Name)
	}
	if ground, _ := battle.GroundAt(a.At); ground.Terrain != "" {
		remarks = append(remarks, "on "+wording.Words(ground.Terrain))
	}
	for _, condition := range a.conditions {
		if scenario.Conditions[condition].WhenFormula != "" {
			remarks = append(remarks, wording.Words(condition))
		}
	}
	return strings.Join(append(remarks, belongings(battle, scenario, a)...), ", ")
}

// belongings names what an actor holds for good that others of its archetype needn't, such as its items.
func belongings(battle *sim.Battle, scenario content.Scenario, a *actor) []string {
	ground, _ := battle.GroundAt(a.At)
	stacks := maps.Collect(battle.PassivesOf(a.ID))
	for _, id := range slices.Concat(optional.Or(scenario.Rules.Passives, nil), scenario.Archetypes[a.Archetype].Passives, scenario.Terrain[ground.Terrain].Grants) {
		stacks[id]--
	}
	for stored := range battle.StoredConditionsOf(a.ID) {
		if stored.Permanent {
			stacks[stored.Condition] = max(stacks[stored.Condition], 0) + max(stored.Stacks, 1)
		}
	}
	var names []string
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		if stacks[id] == 1 {
			names = append(names, wording.Words(id))
		} else if stacks[id] > 1 {
			names = append(names, fmt.Sprintf("%s ×%d", wording.Words(id), stacks[id]))
		}
	}
	return names
}

// bar shows a share. It is empty only for none, and full only for all.
func bar(part, whole, length int) string {
	filled := min(length, max(part*length/max(whole, 1), min(part, 1)))
	return strings.Repeat("█", filled) + strings.Repeat("░", length-filled)
}

// window is a rectangle of the page, in half hexes across and rows down.
type window struct{ left, right, top, bottom int }

func windowOf(hexes []hex.Hex) window {
	w := window{2*hexes[0].Q + hexes[0].R, 2*hexes[0].Q + hexes[0].R, hexes[0].R, hexes[0].R}
	for _, h := range hexes {
		w = w.with(h)
	}
	return w
}

func (w window) with(h hex.Hex) window {
	return window{min(w.left, 2*h.Q+h.R), max(w.right, 2*h.Q+h.R), min(w.top, h.R), max(w.bottom, h.R)}
}

func (w window) holds(h hex.Hex) bool { return w.with(h) == w }

// widened adds a margin of hexes, within the board.
func (w window) widened(margin, radius int) window {
	return window{
		max(w.left-2*margin, -2*radius), min(w.right+2*margin, 2*radius),
		max(w.top-margin, -radius), min(w.bottom+margin, radius),
	}
}

// frame picks the largest window that fits a page: the living and all the terrain, or the living alone.
func frame(ground *ground, living []hex.Hex) (window, bool) {
	board := ground.scenario.Board
	if len(board.Inside) == 0 && board.Radius <= wholeRadius {
		return windowOf(living).widened(2*board.Radius, board.Radius), true
	}
	for _, shown := range [][]hex.Hex{slices.Concat(living, ground.landmarks()), living} {
		for margin := 1; margin >= 0; margin-- {
			if w := windowOf(shown).widened(margin, board.Radius); w.right-w.left <= maxHalves && w.bottom-w.top < maxRows {
				return w, true
			}
		}
	}
	return window{}, false
}

func drawBoard(ground *ground, cast *cast) []string {
	cells := map[hex.Hex]string{}
	var living []hex.Hex
	for _, a := range cast.present {
		cells[a.At], living = cast.token(a)+arrows[cast.battle.FacingOf(a.ID)], append(living, a.At)
		ground.noteZone(a)
	}
	if len(living) == 0 {
		return nil
	}
	w, fits := frame(ground, living)
	if !fits {
		return []string{"  The fighters stand too far apart for a picture of the board."}
	}
	var lines []string
	for r := w.top; r <= w.bottom; r++ {
		offset := (w.left - r) & 1
		line := strings.Repeat(" ", offset*halfHex)
		for half := w.left + offset; half <= w.right; half += 2 {
			at := hex.At((half-r)/2, r)
			if cells[at] == "" {
				cells[at] = ground.cell(at)
			}
			line += cells[at]
		}
		lines = append(lines, strings.TrimRight("  "+line, " "))
	}
	return trimmed(lines)
}

// trimmed drops the blank margin that lies outside a map.
func trimmed(lines []string) []string {
	for lines[0] == "" {
		lines = lines[1:]
	}
	for lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	for !slices.ContainsFunc(lines, func(line string) bool { return line != "" && !strings.HasPrefix(line, "    ") }) {
		for i := range lines {
			lines[i] = strings.TrimPrefix(lines[i], "  ")
		}
	}
	return lines
}

var colorCodes = regexp.MustCompile("\x1b\\[[0-9]*m")

func width(line string) int { return terminal.Width(colorCodes.ReplaceAllString(line, "")) }

func widest(lines []string) int {
	most := 0
	for _, line := range lines {
		most = max(most, width(line))
	}
	return most
}
