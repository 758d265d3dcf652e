package components

import "github.com/fraysim/fray/internal/arena"

// Conditions is what a character holds, and what was last published for it.
type Conditions struct {
	// Measured has a bit for each published condition whose "when" is a measure. Those change for
	// many characters in every tick.
	Measured uint32
	Holds    arena.Run // all the rest, in the world's arena
}
