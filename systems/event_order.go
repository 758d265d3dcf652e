package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/ecs"
)

// eventSorter puts a system's events in the order that the rules give, whatever order they arose in.
type eventSorter struct {
	starts []int32
	spare  []ecs.Event
}

// bySource is stable. It counts when there are many events, which keeps it linear.
func (s *eventSorter) bySource(events []ecs.Event, rows int32) {
	if len(events) < 2+int(rows)/64 {
		slices.SortStableFunc(events, func(a, b ecs.Event) int { return cmp.Compare(a.Source, b.Source) })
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
}

// bySourceAndTarget is for engagement events. A source has twelve at most, so insertion finishes the job.
func (s *eventSorter) bySourceAndTarget(events []ecs.Event, rows int32) {
	s.bySource(events, rows)
	for index := 1; index < len(events); index++ {
		for place := index; place > 0 && events[place-1].Source == events[place].Source && events[place-1].Target > events[place].Target; place-- {
			events[place-1], events[place] = events[place], events[place-1]
		}
	}
}
