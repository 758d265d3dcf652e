package systems

import (
	"slices"

	"github.com/fraysim/fray/internal/state"
)

// eventSorter puts engagement events in order of source, then target. They arise in the order of
// their entities, on which nothing may depend.
type eventSorter struct {
	starts []int32
	spare  []state.Event
}

// sortBySource mends the order of a Decision that had to stop for more cards and go on. That happens only while the pool warms up.
func sortBySource(events []state.Event) {
	slices.SortStableFunc(events, func(a, b state.Event) int { return int(a.Source - b.Source) })
}

// sort counts by source when there are many events, which keeps it linear.
func (s *eventSorter) sort(events []state.Event, rows int32) {
	if len(events) < 2 {
		return
	}
	if len(events) < int(rows)/64 {
		slices.SortFunc(events, func(a, b state.Event) int {
			if a.Source != b.Source {
				return int(a.Source - b.Source)
			}
			return int(a.Target - b.Target)
		})
		return
	}
	s.starts = slices.Grow(s.starts[:0], int(rows)+1)[:rows+1]
	clear(s.starts)
	s.spare = append(s.spare[:0], events...)
	for index := range events {
		s.starts[events[index].Source+1]++
	}
	for row := range rows {
		s.starts[row+1] += s.starts[row]
	}
	for index := range s.spare {
		event := &s.spare[index]
		events[s.starts[event.Source]] = *event
		s.starts[event.Source]++
	}
	// A source has twelve events at most, so insertion finishes the job.
	for index := 1; index < len(events); index++ {
		for place := index; place > 0 && events[place-1].Source == events[place].Source && events[place-1].Target > events[place].Target; place-- {
			events[place-1], events[place] = events[place], events[place-1]
		}
	}
}
