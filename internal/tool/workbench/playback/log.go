package playback

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// The log's bounds: lines in all, lines of one tick, and ticks played again to refill it.
const (
	logLines  = 400
	pageLines = 120
	logTicks  = 200
)

// Filter chooses the events of the log.
type Filter struct {
	Character components.CharacterID `json:"character"` // 0 is everyone
	// Everything adds cards, conditions and engagements to what characters do to each other.
	Everything bool `json:"everything"`
}

// window returns how many ticks a seek plays again to fill the log. It is short for a large battle,
// where a tick is dear, and where one tick fills a log that isn't filtered.
func (f Filter) window(characters int) int {
	work := 4_000
	if f.Character != 0 {
		work = 200_000
	}
	return min(max(work/characters, 1), logTicks)
}

func (f Filter) passes(event *sim.Event) bool {
	if f.Character != 0 && event.Source != f.Character && event.Target != f.Character {
		return false
	}
	switch event.Type {
	case sim.EventCardPlayed, sim.EventConditionGained, sim.EventConditionLost, sim.EventEngagementClosed:
		return f.Everything
	default:
		return true
	}
}

// log holds the latest events that pass a filter. It has seen every tick since from.
type log struct {
	filter Filter
	from   int
	pages  []page
	lines  int
	cut    bool // old pages were dropped
}

type page struct {
	tick    int
	events  []sim.Event
	omitted int
}

func (l *log) restart(from int) { *l = log{filter: l.filter, from: from} }

func (l *log) add(tick int, events []sim.Event) {
	added := page{tick: tick}
	for index := range events {
		switch event := &events[index]; {
		case !l.filter.passes(event):
		case len(added.events) < pageLines:
			added.events = append(added.events, *event)
		default:
			added.omitted++
		}
	}
	if len(added.events) == 0 {
		return
	}
	l.pages = append(l.pages, added)
	for l.lines += len(added.events); l.lines > logLines; l.pages = l.pages[1:] {
		l.lines -= len(l.pages[0].events)
		l.cut = true
	}
}

// Log is the latest events, in words.
type Log struct {
	Pages []Page `json:"pages"`
	// Partial says that earlier ticks were left out.
	Partial bool `json:"partial"`
}

// Page is the events of one tick.
type Page struct {
	Tick    int    `json:"tick"`
	Lines   []Line `json:"lines"`
	Omitted int    `json:"omitted"`
}

// Log returns the events that led up to the present tick, under the filter of the last Seek.
func (c *Cursor) Log() Log {
	told := Log{Pages: []Page{}, Partial: c.log.cut || c.log.from > c.First}
	for _, kept := range c.log.pages {
		told.Pages = append(told.Pages, Page{Tick: kept.tick, Lines: c.Cast.Tell(kept.tick, kept.events), Omitted: kept.omitted})
	}
	return told
}

// Filter returns the filter of the last Seek.
func (c *Cursor) Filter() Filter { return c.log.filter }
