package systems

import (
	"math/bits"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
)

// An engaged duellist whose list looks only at ranges and its own stamina (see rules.List.Habitual)
// makes the same choice whenever those are the same, and a crowd is in few such situations. So each worker
// remembers what Decision chose in each, and lays those cards again.
//
// Such a list can only ever pick, of the opponents at one range, the first in the order of ties. So the
// situation needs only which ranges are present, and a card's target is remembered as a range.

const (
	mostHabits = 4096
	habitCards = 8
	// A remembered card is aimed at a rung, or at one of these.
	aimSelf   = rules.Rungs
	aimNobody = rules.Rungs + 1
)

// choice sums up a timeline that Decision has filled.
type choice struct {
	timeline       layout.Timeline
	cost           int32
	started, filed uint16 // places in the list, and on the timeline
}

type situation struct {
	list, stamina, maxStamina int32
	// circumstances is the cooling slots, the ranges present, and the first engagement. It is never 0.
	circumstances uint32
}

type habit struct {
	situation
	choice
	cards [habitCards]habitCard
}

type habitCard struct {
	skill, slot uint16
	start, aim  uint8
}

// habits is one worker's memory, a direct-mapped cache.
type habits struct {
	known []habit
	fresh choice
	// The target and hex of each aim, for the chooser in hand.
	targets [16]int32
	hexes   [16]grid.Point
}

// recall fills the planner's timeline, from habit if it can.
func (w *worker) recall() *choice {
	if w.Engaged == 0 || !w.list.Habitual || w.preventing != 0 {
		return w.think()
	}
	if wanted := min(mostHabits, 128<<(bits.Len32(uint32(w.world.Rows))/2)); len(w.known) < wanted {
		w.known = make([]habit, wanted)
	}
	now := w.situation()
	mixed := (uint64(now.list)<<32 | uint64(now.circumstances)) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ uint64(now.stamina)<<20 ^ uint64(now.maxStamina)) * 0xbf58476d1ce4e5b9
	habit := &w.known[int(mixed>>40)&(len(w.known)-1)]
	if habit.situation != now {
		chosen := w.think()
		w.learn(habit, now, chosen)
		return chosen
	}
	cards := w.cards[:habit.timeline.Count]
	for index := range cards {
		card := &habit.cards[index%habitCards]
		cards[index].Set(w.Row, w.targets[card.aim&15], w.hexes[card.aim&15], card.skill, card.slot, 0, card.start, 0)
	}
	w.cards = cards
	return &habit.choice
}

// think runs Decision in full.
func (w *worker) think() *choice {
	w.decide(nil)
	chosen := &w.fresh
	chosen.cost, chosen.started = w.world.Stamina[w.Row].Current-w.stamina, w.started
	if w.whole != nil {
		chosen.timeline, chosen.filed = w.whole.Alone, w.whole.DueAtOnce
	} else {
		chosen.timeline, chosen.filed = w.world.Summarise(w.cards), filed(w.world, w.cards)
	}
	return chosen
}

// situation also notes whom each aim stands for.
func (w *worker) situation() situation {
	present, positions := uint32(0), w.world.Position
	for place, opponent := range w.Opponents[:w.Engaged] {
		rung, at := w.Ranges[place]&15, positions[opponent]
		if present>>rung&1 == 0 || w.Order.Key(at) < w.Order.Key(w.hexes[rung]) {
			w.targets[rung], w.hexes[rung] = opponent, at
		}
		present |= 1 << rung
	}
	w.targets[aimSelf], w.targets[aimNobody], w.hexes[aimSelf], w.hexes[aimNobody] = w.Row, layout.None, w.At, w.At
	if w.list.FallsBack {
		present |= uint32(w.Ranges[0]) << rules.Rungs
		if w.targets[w.Ranges[0]&15] == w.Opponents[0] {
			present |= 1 << 15
		}
	}
	list := w.world.SkillList[w.Row]
	return situation{list: list.List, stamina: w.stamina, maxStamina: w.world.Stamina[w.Row].Maximum, circumstances: uint32(list.Cooling)<<16 | present}
}

func (w *worker) learn(into *habit, now situation, chosen *choice) {
	if len(w.cards) > habitCards {
		return
	}
	into.situation, into.choice = now, *chosen
	for index, card := range w.cards {
		aim := uint8(aimNobody)
		if place := w.Opponent(card.Target); place >= 0 {
			aim = w.Ranges[place]
		} else if card.Target == w.Row {
			aim = aimSelf
		}
		into.cards[index] = habitCard{skill: card.Skill, slot: card.Slot, start: card.Start, aim: aim}
	}
}
