package playback

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// The log's bounds: lines in all, and in the history of one character; lines of one tick, lines of a tick that has more than that and is
// summed up, and ticks played again to refill it.
const (
	logLines     = 400
	historyLines = 50_000
	pageLines    = 120
	crowdedLines = 4
	logTicks     = 200
)

// Filter chooses the events of the log.
type Filter struct {
	Character components.CharacterID `json:"character"` // 0 is everyone
	// Everything adds cards, conditions and engagements to what characters do to each other.
	Everything bool `json:"everything"`
}

// window returns how many ticks a seek plays again to fill the log of everyone. It is short for a large battle, where a tick is dear.
func window(characters int) int { return min(max(60_000/characters, 1), logTicks) }

func (f Filter) passes(event *sim.Event) bool {
	if f.Character != 0 && event.Source != f.Character && event.Target != f.Character && event.Killer != f.Character {
		return false
	}
	switch event.Type {
	case sim.EventCardPlayed, sim.EventConditionGained, sim.EventConditionLost, sim.EventEngagementClosed, sim.EventGain:
		return f.Everything
	default:
		return true
	}
}

// log holds the latest events that pass a filter. It has seen every tick between from and through.
// That of one character is its history: it starts with the battle, and outlasts going back.
type log struct {
	filter        Filter
	from, through int
	pages         []page
	lines         int
	cut           bool // old pages were dropped
}

type page struct {
	tick   int
	events []sim.Event
	totals *Totals
}

// Totals sum up a tick that has too many events to list.
type Totals struct {
	Events  int   `json:"events"`
	Attacks int   `json:"attacks"`
	Damage  int64 `json:"damage"`
	Deaths  int   `json:"deaths"`
}

func (t *Totals) count(event *sim.Event) {
	t.Events++
	t.Damage += int64(event.Damage)
	if struck(event) {
		t.Attacks++
	} else if event.Type == sim.EventDeath {
		t.Deaths++
	}
}

func (l *log) restart(from int) { *l = log{filter: l.filter, from: from, through: from} }

func (l *log) isHistory() bool { return l.filter.Character != 0 }

// forget drops the pages from a tick on.
func (l *log) forget(tick int) {
	l.through = min(l.through, tick)
	for last := len(l.pages) - 1; last >= 0 && l.pages[last].tick >= tick; last-- {
		l.lines, l.pages = l.lines-len(l.pages[last].events), l.pages[:last]
	}
}

func (l *log) newPage(tick int, events []sim.Event) page {
	var totals Totals
	var first, blows []sim.Event
	for index := range events {
		event := &events[index]
		if !l.filter.passes(event) {
			continue
		}
		if totals.count(event); len(first) < pageLines {
			first = append(first, *event)
		}
		if len(blows) < crowdedLines && struck(event) {
			blows = append(blows, *event)
		}
	}
	if totals.Events <= pageLines {
		return page{tick: tick, events: first}
	}
	return page{tick: tick, events: append(blows, first[:crowdedLines-len(blows)]...), totals: &totals}
}

func (l *log) add(tick int, events []sim.Event) {
	if tick < l.through {
		return
	}
	added, most := l.newPage(tick, events), logLines
	if l.through = tick + 1; l.isHistory() {
		most = historyLines
	}
	if len(added.events) == 0 {
		return
	}
	l.pages = append(l.pages, added)
	for l.lines += len(added.events); l.lines > most; l.pages = l.pages[1:] {
		l.lines -= len(l.pages[0].events)
		l.cut = true
	}
}

// Log is the latest events, in words.
type Log struct {
	Pages []Page `json:"pages"`
	// Partial says that earlier ticks were left out.
	Partial bool `json:"partial"`
	// Earlier counts the lines that there are more of, for the asking.
	Earlier int `json:"earlier,omitempty"`
}

// Page is the events of one tick.
type Page struct {
	Tick   int     `json:"tick"`
	Lines  []Line  `json:"lines"`
	Totals *Totals `json:"totals,omitempty"` // if the lines are only a few of them
}

// Log returns the events that led up to the present tick, under the filter of the last Seek.
// It gives the latest ticks that have 1,000 lines between them, or more if it is asked.
func (c *Cursor) Log(lines int) Log {
	told := Log{Pages: []Page{}, Partial: c.log.cut || c.log.from > c.First}
	lines = max(lines, 1_000)
	for _, kept := range slices.Backward(c.log.pages) {
		switch {
		case kept.tick >= c.Battle.Tick():
		case lines <= 0:
			told.Earlier += len(kept.events)
		default:
			told.Pages, lines = append(told.Pages, Page{Tick: kept.tick, Lines: c.Cast.Tell(kept.tick, kept.events), Totals: kept.totals}), lines-len(kept.events)
		}
	}
	slices.Reverse(told.Pages)
	return told
}

// Filter returns the filter of the last Seek.
func (c *Cursor) Filter() Filter { return c.log.filter }
