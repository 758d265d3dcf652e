package view

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// mostTargets is how many of the nearest targets a hand offers. Others are picked on the board.
const mostTargets = 8

// Hand is the cards that a character could play, and what the chosen one would do.
type Hand struct {
	Cards []Playable `json:"cards"`

	// The rest is about the chosen card.
	Refusal string       `json:"refusal,omitempty"`
	Beats   []string     `json:"beats,omitempty"` // the refusal of each, or ""
	Targets []Target     `json:"targets,omitempty"`
	Preview *sim.Preview `json:"preview,omitempty"`
	Ghost   *Card        `json:"ghost,omitempty"`
	Rehearsal
	// Labels name the characters of the preview.
	Labels map[components.CharacterID]string `json:"labels,omitempty"`
}

// Playable is one slot or spare slot.
type Playable struct {
	Slot    components.SlotID `json:"slot"`
	Skill   string            `json:"skill"`
	Refusal string            `json:"refusal,omitempty"`
	// Aimable says that the refusal is about the slot's own choice of target, so another may do.
	Aimable bool `json:"aimable,omitempty"`
}

// Target is a character that the chosen card could be aimed at.
type Target struct {
	playback.Member
	Refusal string `json:"refusal,omitempty"`

	distance int
}

// DrawHand lists a character's cards, and previews one if it is given.
func DrawHand(cursor *playback.Cursor, id components.CharacterID, chosen *sim.PlayCard) *Hand {
	battle := cursor.Battle
	hand := &Hand{Cards: []Playable{}}
	for play, err := range battle.Playable(id) {
		hand.Cards = append(hand.Cards, Playable{Slot: play.Slot, Skill: play.Skill, Refusal: refusal(err), Aimable: aboutTarget(err)})
	}
	for _, slot := range battle.SlotsOf(id) {
		if index := slices.IndexFunc(hand.Cards, func(card Playable) bool { return card.Slot == slot.ID }); index >= 0 {
			hand.Cards[index].Skill = slot.Skill
		}
	}
	if chosen != nil {
		order := playback.Order{PlayCard: *chosen}
		order.Character = id
		if play, isPlay := order.Command(battle).(sim.PlayCard); isPlay {
			hand.choose(cursor, play)
		}
	}
	return hand
}

func (h *Hand) choose(cursor *playback.Cursor, play sim.PlayCard) {
	battle := cursor.Battle
	for _, err := range battle.Beats(play) {
		h.Beats = append(h.Beats, refusal(err))
	}
	h.Targets = nearestTargets(cursor, play)
	preview, err := battle.Preview(play)
	if err == nil {
		h.Rehearsal, err = rehearse(cursor, play, &preview)
	}
	if h.Refusal = refusal(err); err != nil {
		return
	}
	ghost := (&focusing{cursor: cursor, skills: newSkillCache(battle)}).draw(preview.Card, battle.Tick())
	h.Preview, h.Ghost, h.Labels = &preview, &ghost, map[components.CharacterID]string{}
	for _, projected := range preview.Ranges {
		h.Labels[projected.Opponent] = cursor.Cast.Member(projected.Opponent).Label
	}
	for _, attack := range preview.Attacks {
		h.Labels[attack.Source] = cursor.Cast.Member(attack.Source).Label
		h.Labels[attack.Target] = cursor.Cast.Member(attack.Target).Label
	}
}

func nearestTargets(cursor *playback.Cursor, play sim.PlayCard) []Target {
	owner, _ := cursor.Battle.Character(play.Character)
	play.Target, play.At, play.Start = 0, nil, nil
	var targets []Target
	for aimed, err := range cursor.Battle.Targets(play) {
		candidate, _ := cursor.Battle.Character(aimed.Target)
		targets = append(targets, Target{Member: playback.Member{ID: aimed.Target}, Refusal: refusal(err), distance: owner.At.Distance(candidate.At)})
	}
	slices.SortStableFunc(targets, func(a, b Target) int { return cmp.Compare(a.distance, b.distance) })
	targets = targets[:min(len(targets), mostTargets)]
	for index := range targets {
		targets[index].Member = cursor.Cast.Member(targets[index].ID)
	}
	return targets
}

func aboutTarget(err error) bool {
	return errors.Is(err, sim.OutOfRange) || errors.Is(err, sim.NoSight) || errors.Is(err, sim.FullHealth)
}

// refusal returns an error in a person's words, or "" for none.
func refusal(err error) string {
	var refused *sim.Refusal
	switch {
	case err == nil:
		return ""
	case errors.As(err, &refused):
		return refused.Text
	default:
		return err.Error()
	}
}
