package flat

import (
	"encoding/json"
	"errors"
	"iter"
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// details is all that can be read of one character.
type details struct {
	sim.Character
	Facing           components.Direction      `json:"facing,omitempty"`
	Squad            *sim.Squad                `json:"squad,omitempty"`
	Place            *hex.Hex                  `json:"place,omitempty"` // that its order sends it to
	Tags             []string                  `json:"tags"`
	Conditions       []string                  `json:"conditions"`
	StoredConditions []content.StoredCondition `json:"stored_conditions"`
	Passives         map[string]int            `json:"passives"`
	Stats            []sim.Stat                `json:"stats"`
	Resources        []sim.Resource            `json:"resources"`
	Slots            []sim.Slot                `json:"slots"`
	Cards            []sim.Card                `json:"cards"`
	Engagements      []sim.Engagement          `json:"engagements"`
	Data             json.RawMessage           `json:"data,omitempty"`
}

func (b *battle) detailsOf(character sim.Character, found bool) *details {
	if !found {
		return nil
	}
	id := character.ID
	return &details{
		Character: character, Facing: b.FacingOf(id), Squad: orNil(b.SquadOf(id)), Place: orNil(b.PlaceOf(id)), Tags: list(b.TagsOf(id)), Data: b.DataOf(id),
		Conditions: list(b.ConditionsOf(id)), StoredConditions: list(b.StoredConditionsOf(id)), Passives: maps.Collect(b.PassivesOf(id)),
		Stats: list(b.StatsOf(id)), Resources: list(b.ResourcesOf(id)),
		Slots: list(slices.Values(b.SlotsOf(id))), Cards: list(b.CardsOf(id)), Engagements: list(b.EngagementsOf(id)),
	}
}

// choice is a command that a player might give, ready to send.
type choice struct {
	Command json.RawMessage `json:"command" typescript:"Command"`
	Refusal *sim.Refusal    `json:"refusal,omitempty"`
}

func choices[T sim.Command](commands iter.Seq2[T, error]) ([]choice, error) {
	all := []choice{}
	for command, refused := range commands {
		encoded, err := sim.EncodeCommand(command)
		if err != nil {
			return nil, classify(err, statusInternal)
		}
		all = append(all, choice{Command: encoded, Refusal: refusalOf(refused)})
	}
	return all, nil
}

func refusalOf(err error) (refusal *sim.Refusal) {
	errors.As(err, &refusal)
	return refusal
}

func aboutCard[T any](answer func(*battle, sim.PlayCard) (T, error)) func(*battle, *question) (T, error) {
	return func(b *battle, q *question) (none T, err error) {
		command, err := sim.DecodeCommand(q.Command)
		if err != nil {
			return none, classify(err, statusBadData)
		}
		play, isCard := command.(sim.PlayCard)
		if !isCard {
			return none, fail(statusBadData, "bad question: %q is about a play_card command", q.Ask)
		}
		return answer(b, play)
	}
}

func (b *battle) check(q *question) (*sim.Refusal, error) {
	command, err := sim.DecodeCommand(q.Command)
	if err != nil {
		return nil, classify(err, statusBadData)
	}
	return refusalOf(b.Check(command)), nil
}

func (b *battle) account(q *question) (*sim.Account, error) {
	place := 0
	for event := range b.Events() {
		if place == q.Event {
			return orNil(b.Account(event)), nil
		}
		place++
	}
	return nil, fail(statusBadArgument, "there is no event %d: the last tick has %d, counted from 0", q.Event, place)
}

func (b *battle) diff(q *question) ([]sim.Difference, error) {
	differences := []sim.Difference{}
	if q.Battle == b.handle {
		return differences, nil
	}
	err := useBattle(q.Battle, anyTime, func(other *battle) error {
		differences = append(differences, sim.Diff(b.Battle, other.Battle)...)
		return nil
	})
	return differences, err
}
