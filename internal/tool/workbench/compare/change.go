package compare

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// mostListed bounds the characters that a list of differences names.
const mostListed = 12

// Change is where a new battle parts from an old one.
type Change struct {
	// Setup is how they differ before they begin.
	Setup Differences `json:"setup"`
	// Parted says whether they ever play differently. Tick is the first that they do, or else the
	// last that was compared.
	Parted bool        `json:"parted"`
	Tick   int         `json:"tick"`
	Deeds  Differences `json:"deeds"`
	// OddsTick is the first tick with an attack whose chance differs, if that is before Tick.
	OddsTick *int `json:"odds_tick,omitempty"`
	// Rerolled says that an attack of that tick fell differently on a different draw. Draws go by ids,
	// which reordering slots or adding a character shifts.
	Rerolled bool `json:"rerolled"`
}

// Differences is how many characters differ, and the first few of them.
type Differences struct {
	Count  int          `json:"count"`
	Listed []Difference `json:"listed,omitempty"`
}

// Difference is what is so of one character in one battle and not in the other.
type Difference struct {
	Who    playback.Member `json:"who"`
	Before []string        `json:"before,omitempty"`
	After  []string        `json:"after,omitempty"`
}

func (d *Differences) add(describe func() Difference) {
	if d.Count++; d.Count <= mostListed {
		d.Listed = append(d.Listed, describe())
	}
}

// pairing is two battles played side by side.
type pairing struct {
	before, after *playback.Run
	match         *Match
}

// Find plays two scripts side by side until something happens in one that doesn't in the other.
func Find(ctx context.Context, before, after playback.Script) (*Change, error) {
	old, oldErr := playback.NewRun(before, sim.EventTypes()...)
	now, nowErr := playback.NewRun(after, sim.EventTypes()...)
	if err := errors.Join(oldErr, nowErr); err != nil {
		return nil, err
	}
	both := &pairing{before: old, after: now, match: NewMatch(old.Battle, now.Battle)}
	change := &Change{Setup: both.states()}
	for work := (budget{}); !change.Parted && work.spend(now.Battle); {
		change.Tick = now.Battle.Tick()
		if old.Ended() || now.Ended() {
			change.Parted = old.Ended() != now.Ended()
			break
		}
		if err := errors.Join(ctx.Err(), old.Advance(), now.Advance()); err != nil {
			return nil, err
		}
		both.judge(change)
	}
	return change, nil
}

// judge compares the tick just played.
func (p *pairing) judge(change *Change) {
	sameOdds := true
	same := slices.EqualFunc(p.before.Events, p.after.Events, func(old, now sim.Event) bool {
		sameOdds = sameOdds && old.Chance == now.Chance
		return essence(p.renumbered(old)) == essence(now)
	})
	if !same {
		change.Deeds, change.Rerolled = p.deeds(change.Tick), p.rerolled()
	}
	// Stamina and balance change with no event. After different setups, states always differ.
	if change.Deeds.Count == 0 && change.Setup.Count == 0 {
		change.Deeds = p.states()
	}
	change.Parted = change.Deeds.Count > 0
	if same && !sameOdds && !change.Parted && change.OddsTick == nil {
		tick := change.Tick
		change.OddsTick = &tick
	}
}

func (p *pairing) renumbered(event sim.Event) sim.Event {
	event.Source, event.Target, event.Killer = p.match.After(event.Source), p.match.After(event.Target), p.match.After(event.Killer)
	return event
}

// essence leaves out what can differ while the same thing happens.
func essence(event sim.Event) sim.Event {
	event.Slot, event.Chance = 0, 0
	return event
}

func (p *pairing) rerolled() bool {
	attacks := map[playback.Blow]sim.Event{}
	for _, old := range p.before.Events {
		if blow := playback.BlowOf(0, p.renumbered(old)); blow != nil {
			attacks[*blow] = old
		}
	}
	return slices.ContainsFunc(p.after.Events, func(now sim.Event) bool {
		blow := playback.BlowOf(0, now)
		if blow == nil {
			return false
		}
		old, both := attacks[*blow]
		return both && old.Outcome != now.Outcome && (old.Slot != now.Slot || old.Source != now.Source || old.Target != now.Target)
	})
}

// deeds lists who did what differently in the tick just played.
func (p *pairing) deeds(tick int) Differences {
	type record struct{ old, now []sim.Event }
	records := map[components.CharacterID]*record{}
	of := func(id components.CharacterID) *record {
		if records[id] == nil {
			records[id] = &record{}
		}
		return records[id]
	}
	unanswered := map[sim.Event]int{}
	for _, event := range p.before.Events {
		unanswered[essence(p.renumbered(event))]++
	}
	for _, event := range p.after.Events {
		if unanswered[essence(event)]--; unanswered[essence(event)] < 0 {
			of(event.Source).now = append(of(event.Source).now, event)
		}
	}
	for _, event := range p.before.Events {
		if key := essence(p.renumbered(event)); unanswered[key] > 0 {
			unanswered[key]--
			of(key.Source).old = append(of(key.Source).old, event)
		}
	}
	var found Differences
	for _, id := range slices.Sorted(maps.Keys(records)) {
		found.add(func() Difference { return p.deed(tick, id, records[id].old, records[id].now) })
	}
	return found
}

func (p *pairing) deed(tick int, id components.CharacterID, old, now []sim.Event) Difference {
	deed := Difference{Who: p.after.Cast.Member(id)}
	if id < 0 {
		deed.Who = gone(p.before.Cast.Member(-id))
	}
	deed.Before, deed.After = tell(p.before.Cast, tick, old), tell(p.after.Cast, tick, now)
	for index, was := range deed.Before { // Words leave things out, such as the hex that a card has locked.
		if other := slices.Index(deed.After, was); other >= 0 {
			before, after := unsaid(essence(p.renumbered(old[index])), essence(now[other]))
			deed.Before[index], deed.After[other] = was+" ("+before+")", was+" ("+after+")"
		}
	}
	return deed
}

// unsaid gives the fields in which two events differ, as a trace names them.
func unsaid(old, now sim.Event) (was, is string) {
	var before, after []string
	for _, field := range reflect.VisibleFields(reflect.TypeOf(old)) {
		if a, b := reflect.ValueOf(old).FieldByIndex(field.Index), reflect.ValueOf(now).FieldByIndex(field.Index); !a.Equal(b) {
			name := field.Tag.Get("json")
			before, after = append(before, fmt.Sprint(name, " ", a)), append(after, fmt.Sprint(name, " ", b))
		}
	}
	return strings.Join(before, ", "), strings.Join(after, ", ")
}

// tell leaves out the name of whose deeds they are.
func tell(cast *playback.Cast, tick int, events []sim.Event) []string {
	var texts []string
	for index, line := range cast.Tell(tick, events[:min(len(events), mostListed)]) {
		switch rest, owned := strings.CutPrefix(line.Text, "'s "); {
		case line.Who.ID != events[index].Source && owned:
			line.Text = line.Who.Label + line.Text
		case line.Who.ID != events[index].Source:
			line.Text = strings.TrimSpace(line.Who.Label + " " + line.Text)
		case owned:
			line.Text = "its " + rest
		}
		texts = append(texts, line.Text)
	}
	return texts
}
