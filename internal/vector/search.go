package vector

// MostSearches is the size of a batch, which is a multiple of four.
const MostSearches = 128

// Searches is a batch of four-step searches, each on the 61 hexes of a grid.Window.
type Searches struct {
	// Free is the hexes that can be entered, with the centre. The search leaves there the neighbours that begin a best path.
	Free [MostSearches]uint64
	// Nearer has the hexes that are at least 1, 2, 3 and 4 nearer to the goal.
	Nearer [4][MostSearches]uint64
}

// These repeat the layout of a grid.Window, which the assembly depends on too.
const (
	allHexes   = 1<<61 - 1
	firstSteps = 1<<16 | 1<<17 | 1<<29 | 1<<30 | 1<<31 | 1<<43 | 1<<44
)

func grown(set uint64) uint64 {
	set |= (set<<1 | set>>60) & allHexes
	set |= (set<<13 | set>>48) & allHexes
	return set | (set<<47|set>>14)&allHexes
}

func firstOf(preferred, otherwise uint64) uint64 {
	if preferred != 0 {
		return preferred
	}
	return otherwise
}

// searchInGo floods outwards, picks the nearest hexes that it reached, and floods back from those that took the fewest steps.
func searchInGo(s *Searches, count int) {
	for index := range count {
		free := s.Free[index]
		one := free & firstSteps
		two := grown(one) & free
		three := grown(two) & free
		four := grown(three) & free
		best := firstOf(four&s.Nearer[3][index], firstOf(four&s.Nearer[2][index], firstOf(four&s.Nearer[1][index], four&s.Nearer[0][index])))
		back := firstOf(best&three, grown(best)&three)
		back = firstOf(best&two, grown(back)&two)
		s.Free[index] = firstOf(best&one, grown(back)&one)
	}
}
