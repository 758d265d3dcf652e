package components

// Status is the few bytes of a character that every system looks at first.
type Status struct {
	Faction, Team uint8
	Engagements   uint8 // how many entries of Engaged are in use
	flags         uint8
}

const (
	removed = 1 << iota // the row waits for compaction
	player
	winding
)

func (s *Status) set(flag uint8, on bool) {
	var bit uint8
	if on {
		bit = 1
	}
	s.flags = s.flags&^flag | bit*flag
}

// Alive reports whether the row holds a character. One at 0 HP stays until Upkeep.
func (s Status) Alive() bool { return s.flags&removed == 0 }

// Player reports whether it acts on commands only.
func (s Status) Player() bool { return s.flags&player != 0 }

// Winding reports whether it has a card from an earlier tick.
func (s Status) Winding() bool { return s.flags&winding != 0 }

// Remove marks the row as empty.
func (s *Status) Remove() { s.flags |= removed }

// SetPlayer hands it to the player, or back to its list.
func (s *Status) SetPlayer(on bool) { s.set(player, on) }

// SetWinding says whether it has a card from an earlier tick.
func (s *Status) SetWinding(on bool) { s.set(winding, on) }
