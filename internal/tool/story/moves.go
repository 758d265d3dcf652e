package story

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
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
}

func (m *moves) add(next move) {
	if !slices.Contains(m.all, next) {
		m.all = append(m.all, next)
	}
}

func (m *moves) join(other *moves) {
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
		lines = append(lines, strings.Join(words, " ")+".")
	}
	return lines
}

func distinct[T cmp.Ordered](values []T) []T {
	slices.Sort(values)
	return slices.Compact(values)
}
