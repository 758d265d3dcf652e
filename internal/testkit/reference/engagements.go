package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// engagement is seen from low, the member with the lower id.
type engagement struct {
	low, high         *character
	since             int // the first tick whose Decision sees it
	rung              int
	steps             int // of this tick's footwork
	pressure, control components.Fixed
}

func (e *engagement) opponent(member *character) *character {
	if member == e.low {
		return e.high
	}
	return e.low
}

// seenBy turns low's share into a member's, or back.
func (e *engagement) seenBy(member *character, share components.Fixed) components.Fixed {
	if member == e.low {
		return share
	}
	return components.One - share
}

func (e *engagement) event(kind sim.EventType, source *character) sim.Event {
	return sim.Event{Type: kind, Source: source.id, Target: e.opponent(source).id, Range: components.Ladder()[e.rung]}
}

func (c *character) engagementWith(other *character) *engagement {
	return first(c.engagements, func(each *engagement) bool { return each.opponent(c) == other })
}

func (b *Battle) open(low, high *character) *engagement {
	opened := &engagement{
		low: low, high: high, since: b.nextTick(),
		rung: rungOf(b.content.Rules.OpeningRange), pressure: components.One / 2, control: components.One / 2,
	}
	for _, member := range []*character{low, high} {
		member.engagements = append(member.engagements, opened)
		slices.SortFunc(member.engagements, func(one, other *engagement) int {
			return cmp.Or(cmp.Compare(one.since, other.since), cmp.Compare(one.opponent(member).id, other.opponent(member).id))
		})
	}
	return opened
}

func (e *engagement) close() {
	for _, member := range []*character{e.low, e.high} {
		member.engagements = keep(member.engagements, func(each *engagement) bool { return each != e })
	}
}

// rangeSystem is the only update of engagements that finds steps waiting.
func (b *Battle) rangeSystem() { b.updateEngagements() }

// updateEngagements leaves exactly one engagement for each pair of adjacent enemies.
func (b *Battle) updateEngagements() {
	for index, low := range b.characters {
		for _, high := range b.characters[index+1:] {
			b.updatePair(low, high)
		}
	}
}

// contest takes back the steps that have carried a range right through the reach that counts.
func (b *Battle) contest(between *engagement, previous int) {
	type reach struct {
		balance           components.Fixed
		closest, furthest int
	}
	var reaches []reach
	for _, fighter := range []*character{between.low, between.high} {
		var ends []int
		for _, held := range fighter.cards {
			if held.skill.Reach != nil && held.due == b.tick && held.target == between.opponent(fighter) {
				ends = append(ends, rungOf(held.skill.Reach[0]), rungOf(held.skill.Reach[1]))
			}
		}
		if ends != nil {
			reaches = append(reaches, reach{fighter.balance, slices.Min(ends), slices.Max(ends)})
		}
	}
	if reaches == nil {
		return
	}
	counts := slices.MaxFunc(reaches, func(one, other reach) int {
		return cmp.Or(cmp.Compare(one.balance, other.balance), one.furthest-other.furthest, one.closest-other.closest)
	})
	if min(previous, between.rung) < counts.closest && max(previous, between.rung) > counts.furthest {
		between.rung = clamp(between.rung, counts.closest, counts.furthest)
	}
}

func (b *Battle) updatePair(low, high *character) {
	between, adjacent := low.engagementWith(high), low.at.Distance(high.at) == 1
	switch {
	case between != nil && !adjacent:
		between.close()
		b.emit(between.event(sim.EventEngagementClosed, low))
	case between != nil:
		previous := between.rung
		between.rung, between.steps = onLadder(previous+between.steps), 0
		if b.content.Rules.Footwork == components.FootworkContested {
			b.contest(between, previous)
		}
		if between.rung != previous {
			changed := between.event(sim.EventRangeChanged, low)
			changed.PreviousRange = components.Ladder()[previous]
			b.emit(changed)
		}
	case adjacent && low.isEnemy(high):
		b.emit(b.open(low, high).event(sim.EventEngagementOpened, low))
	}
}
