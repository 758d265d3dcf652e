package components

import (
	"github.com/fraysim/fray/internal/arena"
	"github.com/fraysim/fray/internal/board/grid"
)

// Conditions is what a character holds, and what was last published for it.
type Conditions struct {
	// Measured has a bit for each published condition whose "when" is a measure. Those change for
	// many characters in every tick.
	Measured uint32
	Holds    arena.Run // all the rest, in the world's arena

	// These sum up the holds, so that most ticks needn't look at them.
	Judged    uint8     // a bit for each of the first computed conditions that is published, and has no bit in Measured
	Ticking   bool      // some hold counts down or pulses
	Unsettled bool      // Conditions must look at each hold, to know what to publish
	Ground    grid.Kind // whose grants it has
}
