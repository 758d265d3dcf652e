package matchup

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Formation is how both armies stand: one of the words below, or the width of their ranks.
type Formation string

// The formations that have a name.
const (
	Line    Formation = "line"    // as few ranks as the board allows
	Block   Formation = "block"   // as wide as it is deep
	Column  Formation = "column"  // four times as deep as it is wide
	Scatter Formation = "scatter" // on about half the hexes of a disc
)

// ParseFormation reads a name or a width.
func ParseFormation(text string) (Formation, error) {
	named := []Formation{Line, Block, Column, Scatter}
	if width, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && width > 0 && width <= limit.Characters {
		return Formation(strconv.Itoa(width)), nil
	} else if word := Formation(spelling.Fold(text)); slices.Contains(named, word) {
		return word, nil
	}
	return "", fmt.Errorf("%s is not a formation: write %s, or the width of a rank", spelling.Quote(text), spelling.Or(named))
}

func (f Formation) String() string {
	if _, err := strconv.Atoi(string(f)); err == nil {
		return "ranks of " + string(f)
	}
	return string(f)
}

var factions = [2]string{"blue", "red"}

// arenaOf returns the rules, the definitions and the board of some content, with nobody placed.
func arenaOf(set *content.Set) *content.Scenario {
	arena := set.Scenario()
	arena.Characters, arena.Armies, arena.Engagements, arena.Factions, arena.Orders = nil, nil, nil, nil, nil
	return &arena
}

// deploy builds the battle of a bout, with the first seat as the first faction.
func (p Plan) deploy(arena content.Scenario, b bout) (*content.Set, error) {
	seated, distance := [2]string{p.Archetypes[b.row], p.Archetypes[b.column]}, p.Distances[b.distance]
	seated = [2]string{seated[b.seat], seated[1-b.seat]}
	if widest := 2 * arena.Board.Radius; distance < 1 || distance > widest {
		return nil, fmt.Errorf("distance %d doesn't fit the board, which allows 1 to %d", distance, widest)
	}
	for seat, from := range [2]int{-distance / 2, distance - distance/2} {
		if b.budget > 0 {
			army, err := b.army(&arena, seated[seat], seat, max(from, -from))
			if err != nil {
				return nil, err
			}
			arena.Armies = append(arena.Armies, army)
		} else if at := hex.At(from, 0); slices.Contains(arena.Board.Blocked, at) {
			return nil, fmt.Errorf("distance %d starts on [%d, %d], which is blocked", distance, at.Q, at.R)
		} else {
			arena.Characters = append(arena.Characters, content.Character{Faction: factions[seat], At: at, Archetype: seated[seat]})
		}
	}
	set, err := content.Build(arena)
	if err != nil && b.budget > 0 {
		return nil, fmt.Errorf("at a budget of %d, in %s, %s against %s doesn't fit; try a larger board.radius or another formation:\n%w",
			b.budget, b.formation, seated[0], seated[1], err)
	}
	return set, err
}

// army buys as many as the budget allows, and centres them with their front rank some rows from the middle one.
func (s setting) army(arena *content.Scenario, archetype string, seat, front int) (content.Army, error) {
	price := arena.Archetypes[archetype].Price
	if price == 0 {
		return content.Army{}, fmt.Errorf("%s has no price, so a budget can't buy it", archetype)
	} else if price > s.budget {
		return content.Army{}, fmt.Errorf("a budget of %d buys no %s, whose price is %d", s.budget, archetype, price)
	}
	army := content.Army{Faction: factions[seat], Archetypes: []string{archetype}, Count: s.budget / price, Mirrored: seat == 1}
	if s.formation == Scatter {
		army.Scatter = content.Ref(int(math.Ceil(math.Sqrt(float64(army.Count) / 1.5))))
		army.At = centred(1, front+*army.Scatter)
	} else {
		army.Width = s.formation.width(army.Count, front, arena.Board.Radius)
		army.At = centred(army.Width, front)
	}
	if army.Mirrored {
		army.At = hex.At(-army.At.Q, -army.At.R)
	}
	return army, nil
}

func centred(width, row int) hex.Hex { return hex.At(-(width-1)/2-row/2-(width+1)%2*(row%2), row) }

func (f Formation) width(count, front, radius int) int {
	switch f {
	case Block:
		return int(math.Ceil(math.Sqrt(float64(count))))
	case Column:
		return int(math.Ceil(math.Sqrt(float64(count)) / 2))
	case Line:
		for ranks := 1; ranks <= radius; ranks++ {
			if width := (count + ranks - 1) / ranks; fits(formation.Army{At: centred(width, front), Count: count, Width: width}, radius) {
				return width
			}
		}
		return min(count, radius)
	case Scatter:
		return 0
	}
	width, _ := strconv.Atoi(string(f))
	return min(max(width, 1), count)
}

// fits reports whether both ends of every rank are on a board.
func fits(army formation.Army, radius int) bool {
	for first := 0; first < army.Count; first += army.Width {
		if !army.Formed(first).Within(radius) || !army.Formed(min(first+army.Width, army.Count)-1).Within(radius) {
			return false
		}
	}
	return true
}
