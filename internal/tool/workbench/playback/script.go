// Package playback moves a battle back and forth in time, in bounded memory.
package playback

import (
	"context"
	"errors"
	"io"
	"sort"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// Script is all that decides a battle: content and the designer's orders, or else a replay.
// It never changes, so any goroutine may play it.
type Script struct {
	Set    *content.Set
	Orders []Order // by tick
	Replay *sim.Replay
}

// Order is a command that the designer gave before a tick. It sets Control if it has one, and
// otherwise plays the card.
type Order struct {
	Tick int `json:"tick"`
	sim.PlayCard
	Control components.Control `json:"control,omitempty"`
}

// Command returns the order as the battle takes it.
func (o Order) Command(battle *sim.Battle) sim.Command {
	if o.Control != "" {
		return sim.SetControl{Character: o.Character, Control: o.Control}
	}
	play := o.PlayCard
	for _, slot := range battle.SlotsOf(o.Character) {
		if slot.ID == play.Slot && slot.Skill == play.Skill {
			play.Skill = ""
			return play
		}
	}
	play.Slot = 0 // An edit has renumbered the slots, so go by the skill.
	return play
}

// Start returns the battle at its first tick, before any order.
func (s Script) Start(options ...sim.Option) (*sim.Battle, error) {
	if s.Replay != nil {
		return s.Replay.Start(options...)
	}
	return sim.New(s.Set, options...)
}

// Give gives a battle the orders of its coming tick, and returns how many it refused. An edit can
// make an old order impossible.
func (s Script) Give(battle *sim.Battle) (refused int, err error) {
	if s.Replay != nil && s.Ended(battle) {
		if err := s.Replay.Advance(battle); !errors.Is(err, io.EOF) {
			return 0, err
		}
	}
	tick := battle.Tick()
	first := sort.Search(len(s.Orders), func(index int) bool { return s.Orders[index].Tick >= tick })
	for _, order := range s.Orders[first:] {
		if order.Tick > tick {
			break
		}
		if _, err := battle.Do(order.Command(battle)); err != nil {
			refused++
		}
	}
	return refused, nil
}

// Refusal is an order that a battle refuses, and why.
type Refusal struct {
	Order
	Cause error
}

// Sift plays a script's orders, and parts those that the battle takes from those that it refuses.
// Any that come after the battle's end are kept, since another edit may make it last.
func (s Script) Sift(ctx context.Context) (kept []Order, refused []Refusal, err error) {
	if len(s.Orders) == 0 {
		return nil, nil, nil
	}
	battle, err := s.Start()
	if err != nil {
		return nil, nil, err
	}
	for _, order := range s.Orders {
		for battle.Tick() < order.Tick && !s.Ended(battle) && ctx.Err() == nil {
			battle.Step()
		}
		if _, err := battle.Do(order.Command(battle)); err != nil && !s.Ended(battle) {
			refused = append(refused, Refusal{order, err})
		} else {
			kept = append(kept, order)
		}
	}
	return kept, refused, ctx.Err()
}

// Step plays one tick of a battle that hasn't ended. Its error is a replay's desync.
func (s Script) Step(battle *sim.Battle) error {
	if s.Replay != nil {
		return s.Replay.Advance(battle)
	}
	battle.Step()
	return nil
}

// Ended reports whether there is no tick left to play.
func (s Script) Ended(battle *sim.Battle) bool {
	if s.Replay != nil {
		_, last := s.Replay.Ticks()
		return battle.Tick() >= last
	}
	return battle.Outcome() != sim.Active
}
