package components

import "github.com/fraysim/fray/internal/board/grid"

// Member is a character's part in a squad. Characters have it only once the battle has had a squad.
type Member struct {
	Squad int32 // its number in the world, or 0
	Q, R  int16 // its place, while its squad walks
	Stage Stage
}

// Stage is how far a member has got with its squad's walk.
type Stage uint8

// The stages.
const (
	StageUnplaced Stage = iota
	StageFar            // it shares its squad's route
	StageClose          // it finds its own way to its place
)

// Place returns the hex that it is to stand on.
func (m *Member) Place() grid.Point { return grid.At(int(m.Q), int(m.R)) }

// SetPlace changes that hex.
func (m *Member) SetPlace(at grid.Point) { m.Q, m.R = int16(at.Q()), int16(at.R()) }
