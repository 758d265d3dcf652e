package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/wording"
)

// gait is a way of moving, in the words for one mover, for several, and before a target.
type gait struct{ one, several, preposition string }

var (
	closing  = gait{"closes in", "close in", "on"}
	backing  = gait{"backs away", "back away", "from"}
	marching = gait{one: "moves", several: "move"}
	arriving = gait{one: "arrives", several: "arrive"}
)

type move struct {
	mover, target components.CharacterID
	gait          gait
}

// moves gathers steps, which are too many to tell one by one.
type moves struct {
	cast *cast
	all  []move
	ends map[components.CharacterID]hex.Hex
}

// maxEnds is the most movers with no target whose hexes are given.
const maxEnds = 3

func newMoves(cast *cast) *moves {
	return &moves{cast: cast, ends: map[components.CharacterID]hex.Hex{}}
}

func (m *moves) add(next move) {
	if !slices.Contains(m.all, next) {
		m.all = append(m.all, next)
	}
}

func (m *moves) join(other *moves) {
	maps.Copy(m.ends, other.ends)
	for _, next := range other.all {
		m.add(next)
	}
}

// lines has a sentence for each gait. It names the target if the movers share one.
func (m *moves) lines() []string {
	var lines []string
	for _, gait := range []gait{arriving, closing, backing, marching} {
		var movers, targets []components.CharacterID
		for _, step := range m.all {
			if step.gait == gait {
				movers, targets = append(movers, step.mover), append(targets, step.target)
			}
		}
		if len(movers) == 0 {
			continue
		}
		movers, targets = distinct(movers), distinct(targets)
		words := []string{m.cast.names(movers), gait.one}
		if len(movers) > 1 {
			words[1] = gait.several
		}
		if len(targets) == 1 && targets[0] != 0 && gait.preposition != "" {
			words = append(words, gait.preposition, m.cast.name(targets[0]))
		}
		if gait == marching && len(movers) <= maxEnds {
			words = append(words, "to", m.endsOf(movers))
		}
		lines = append(lines, strings.Join(words, " ")+".")
	}
	return lines
}

func (m *moves) endsOf(movers []components.CharacterID) string {
	ends := make([]string, len(movers))
	for i, mover := range movers {
		ends[i] = strings.ReplaceAll(m.ends[mover].String(), " ", unbroken)
	}
	return wording.List(ends)
}

func distinct[T cmp.Ordered](values []T) []T {
	slices.Sort(values)
	return slices.Compact(values)
}
