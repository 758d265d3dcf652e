package systems

import "github.com/fraysim/fray/ecs"

// fate is what has befallen a character in this tick. Nothing of it lasts into the next.
type fate struct {
	killer  int32  // 1 + a row
	fall    int32  // 1 + its latest place among the fallen
	step    uint32 // the last step that changed its HP
	scope   uint32 // that firings belongs to
	firings int32  // 1 + the first of its counts of reactions

	short   bool // in that step, a change was less than its amount
	dead    bool
	final   bool // its death has fired a reaction, so no heal can undo it
	leaving bool
	dormant bool // an effect spawned it, and it has yet to start
}

// fates has a fate for each row, once one is asked for.
type fates struct {
	world     *ecs.World
	rows      []fate
	departing []int32 // rows that have fallen to 0 HP or are leaving, in no order
}

func (f *fates) of(row int32) *fate {
	if int(row) >= len(f.rows) {
		f.rows = append(f.rows, make([]fate, len(f.world.Status)-len(f.rows))...)
	}
	return &f.rows[row]
}

// take returns the fate of a character that is being removed, and forgets it.
func (f *fates) take(row int32) (taken fate) {
	if int(row) < len(f.rows) {
		taken, f.rows[row] = f.rows[row], fate{}
	}
	return taken
}
