package main

import (
	"errors"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// cursor is the card that the player is holding over the timeline.
type cursor struct {
	card int  // a place in the hand
	aim  int  // a place among the card's aims
	beat *int // nil is the earliest that fits
}

// offer is one card of the hand.
type offer struct {
	play    sim.PlayCard
	refusal error // nil if it can be played on some target
}

func (g *game) hand() (hand []offer) {
	for play, refusal := range g.battle.Playable(g.hero) {
		// The refusal is for the slot's own choice of target, and the player may have a better one.
		if refusal != nil && len(g.aims(play)) > 0 {
			refusal = nil
		}
		hand = append(hand, offer{play, refusal})
	}
	return hand
}

// aims returns each way that a card can be aimed, starting with its slot's own.
func (g *game) aims(play sim.PlayCard) (aims []sim.PlayCard) {
	own, err := g.battle.Preview(play)
	if err == nil {
		aims = append(aims, play)
	}
	if skill, _ := g.battle.Content().Skill(play.Skill); skill.Action == components.ActionMove {
		for _, at := range g.cast[g.hero].At.Neighbors() {
			step := play
			if step.At = &at; g.battle.Free(at) && at != own.Card.At && g.battle.Check(step) == nil {
				aims = append(aims, step)
			}
		}
		return aims
	}
	for aimed, refusal := range g.battle.Targets(play) {
		if refusal == nil && aimed.Target != own.Card.Target {
			aims = append(aims, aimed)
		}
	}
	return aims
}

// held returns the command that the cursor stands for.
func (g *game) held(at cursor) sim.PlayCard {
	hand := g.hand()
	if len(hand) == 0 {
		return sim.PlayCard{Character: g.hero}
	}
	play := hand[wrap(at.card, len(hand))].play
	if aims := g.aims(play); len(aims) > 0 {
		play = aims[wrap(at.aim, len(aims))]
	}
	play.Start = at.beat
	return play
}

func wrap(index, count int) int { return (index%count + count) % count }

func (g *game) beats(play sim.PlayCard) (beats []int) {
	for timed, refusal := range g.battle.Beats(play) {
		if refusal == nil {
			beats = append(beats, *timed.Start)
		}
	}
	return beats
}

// slid returns the cursor moved some places along the beats where its card fits.
func (g *game) slid(at cursor, places int) cursor {
	play := g.held(at)
	if preview, err := g.battle.Preview(play); err == nil {
		beats := g.beats(play)
		at.beat = &beats[min(max(slices.Index(beats, preview.Card.Start)+places, 0), len(beats)-1)]
	}
	return at
}

// why returns an error's words for a player.
func why(err error) string {
	if refusal := (*sim.Refusal)(nil); errors.As(err, &refusal) {
		return refusal.Text
	}
	return err.Error()
}
