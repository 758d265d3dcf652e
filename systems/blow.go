package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// blow is one attack, charge or effect's damage on one target. It lasts until the next tick, for accounts.
type blow struct {
	card                   int32 // its place; or, if it has no card, its wave
	source, target         int32 // a whiff has no target
	engagement, slot       int32
	own, other             int32  // where the timed cards of the source and of the target begin
	empowering, protecting uint16 // which of those can matter

	// The measured conditions of both sides. With nothing else in play, an account runs the sums again from them.
	sourceMeasured, targetMeasured uint32
	terms                          int32 // otherwise, 1 + where its terms begin in its list's ledger

	toHit, multiplier int32 // of the overlays
	chance, damage    int32
	guard             int16 // a skill, or -1
	outcome, skill    uint16
	start, place      uint8 // of its card, and among its skill's strikes
}

// blowList is some blows, and the terms of those that couldn't be worked out again.
type blowList struct {
	list        []blow
	terms       ledger
	played      int  // how many of the list earlier beats have played
	records     bool // the terms of every blow
	unaccounted bool // the terms of none
	reached     []int32

	byBeat [limit.Beats][]int32 // the places of the due attacks, with the rule resolution: by_beat
	beats  uint16               // those that have any
}

func (l *blowList) clear() { l.list, l.terms, l.played = l.list[:0], l.terms[:0], 0 }

func (l *blowList) add(card *components.Card, place, target, engagement int32) *blow {
	l.list = append(l.list, blow{})
	added := &l.list[len(l.list)-1]
	added.card, added.source, added.target, added.engagement = place, card.Owner, target, engagement
	added.skill, added.slot, added.start, added.guard, added.multiplier = card.Skill, card.Slot, card.Start, -1, int32(components.One)
	return added
}

// describe fills in the event of an attack, if it is wanted.
func (b *blow) describe(world *ecs.World, event *ecs.Event) {
	if event == nil {
		return
	}
	event.From, event.To, event.Chance, event.Detail, event.Blow = world.At(b.target), world.At(b.target), b.chance, b.outcome, b.place
	if b.source != ecs.None {
		event.From = world.At(b.source)
	}
	if b.outcome == rules.Hit {
		event.Amount = b.damage
	}
}

// shift adds the shifts of some blows' outcomes, which then need clamping, and reports whether they have any.
func shift(world *ecs.World, blows []blow) (shifted bool) {
	skills, outcomes, balances, engagements := world.Book.Skills, world.Book.Outcomes, world.Balance, world.Engagements
	for index := range blows {
		b := &blows[index]
		if !skills[b.skill].Rolls || b.target == ecs.None {
			continue
		}
		shifts := &outcomes[b.outcome]
		balances[b.target].Value += shifts.TargetBalance
		if b.source != ecs.None {
			balances[b.source].Value += shifts.SelfBalance
		}
		if b.engagement != ecs.None {
			engagements[b.engagement].Shift(b.source, shifts.Pressure, shifts.Control)
		}
		shifted = true
	}
	if shifted {
		world.Caches.Changed(cache.Balance | cache.Engagements)
	}
	return shifted
}

func clampShifts(world *ecs.World, blows []blow) {
	balances, engagements := world.Balance, world.Engagements
	for index := range blows {
		b := &blows[index]
		if b.target == ecs.None {
			continue
		}
		balances[b.target].Value = share(balances[b.target].Value)
		if b.source != ecs.None {
			balances[b.source].Value = share(balances[b.source].Value)
		}
		if b.engagement != ecs.None {
			engagement := &engagements[b.engagement]
			engagement.Pressure, engagement.Control = share(engagement.Pressure), share(engagement.Control)
		}
	}
}

// share clamps a value between 0 and 1.
func share[T int32 | components.Fixed](value T) T { return min(max(value, 0), T(components.One)) }
