package components

import "github.com/fraysim/fray/internal/board/grid"

// Trail is the last move that a character tried to make. Routed movers read it to tell who is on the
// way somewhere, who is queueing, and who stands still.
type Trail struct {
	Until     int32    // the first tick for which it is no longer the previous tick's move
	From, Aim [2]int16 // where it and its target stood, as q and r, if it Seeks
	Seeks     bool     // it was a move towards a character
	Blocked   bool
	Heading   grid.Facing // if it ended straight along one of the six directions
}
