package soak

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// against names the second engine in a difference.
func against(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("against the %s: %w", name, err)
}

func compareEvents(got, want []sim.Event) error {
	for index := range max(len(got), len(want)) {
		if index >= min(len(got), len(want)) || got[index] != want[index] {
			next := func(events []sim.Event) []sim.Event { return events[index:min(index+2, len(events))] }
			return fmt.Errorf("event %d differs:\nengine %s\n other %s", index, show(next(got)), show(next(want)))
		}
	}
	return nil
}

// compareLogs is compareEvents for a battle's last tick. It copies that battle's events only to show a difference.
func compareLogs(got []sim.Event, other *sim.Battle) error {
	matched, count := 0, 0
	for event := range other.Events() {
		if count < len(got) && event == got[count] {
			matched++
		}
		count++
	}
	if matched == len(got) && count == len(got) {
		return nil
	}
	return compareEvents(got, slices.Collect(other.Events()))
}

// answer is all that came of a command.
type answer struct {
	Refused sim.Reason
	Result  sim.Result
}

func answerOf(result sim.Result, err error) answer { return answer{reasonOf(err), result} }

func reasonOf(err error) sim.Reason {
	var reason sim.Reason
	if err != nil && !errors.As(err, &reason) {
		return sim.Reason("no reason: " + err.Error())
	}
	return reason
}

func compareAnswers(got, want answer) error {
	if got.Refused != "" || want.Refused != "" {
		return same("refusal", got.Refused, want.Refused)
	}
	if err := compareEvents(got.Result.Events, want.Result.Events); err != nil {
		return err
	}
	return same("result", got.Result, want.Result)
}

// compareExplanations leaves out the wording, and the candidate that it speaks of.
func compareExplanations(got, want sim.Explanation) error {
	if got.Reason != want.Reason || len(got.Slots) != len(want.Slots) {
		return same("explanation", got, want)
	}
	bare := func(verdict sim.Verdict) sim.Verdict {
		return sim.Verdict{Slot: verdict.Slot, Skill: verdict.Skill, Status: verdict.Status, Reason: verdict.Reason, Card: verdict.Card}
	}
	for place, verdict := range got.Slots {
		if err := same("verdict", bare(verdict), bare(want.Slots[place])); err != nil {
			return fmt.Errorf("character %d, %q: %w", got.Character, verdict.Text, err)
		}
	}
	return nil
}

func compareStates(battle *sim.Battle, plain *reference.Battle) error {
	standing := reference.Standing{
		Tick: battle.Tick(), Outcome: battle.Outcome(), Winner: battle.Winner(), Factions: slices.Collect(battle.Factions()),
		Squads: slices.Collect(battle.Squads()), Ground: slices.Collect(battle.ChangedGround()),
	}
	if err := errors.Join(same("standing", standing, plain.Standing()), same("population", battle.Population(), plain.Population())); err != nil {
		return err
	}
	var cards []sim.Card
	for _, want := range plain.Sheets() {
		if err := same("character", sheetOf(battle, want.Character.ID), want); err != nil {
			return err
		}
		cards = append(cards, want.Cards...)
	}
	return same("cards", slices.Collect(battle.Cards()), cards)
}

func sheetOf(battle *sim.Battle, id components.CharacterID) reference.Sheet {
	character, _ := battle.Character(id)
	sheet := reference.Sheet{
		Character:   character,
		Tags:        slices.Collect(battle.TagsOf(id)),
		Slots:       append([]sim.Slot(nil), battle.SlotsOf(id)...),
		Cards:       slices.Collect(battle.CardsOf(id)),
		Engagements: slices.Collect(battle.EngagementsOf(id)),
		Stored:      slices.Collect(battle.StoredConditionsOf(id)),
		Published:   slices.Collect(battle.ConditionsOf(id)),
		Passives:    maps.Collect(battle.PassivesOf(id)),
		Stats:       slices.Collect(battle.StatsOf(id)),
		Resources:   slices.Collect(battle.ResourcesOf(id)),
		Facing:      battle.FacingOf(id),
	}
	sheet.Squad, _ = battle.SquadOf(id)
	if place, found := battle.PlaceOf(id); found {
		sheet.Place = &place
	}
	return sheet
}

// same names the first field of a struct that differs.
func same[T any](what string, got, want T) error {
	if reflect.DeepEqual(got, want) {
		return nil
	}
	if kind := reflect.TypeFor[T](); kind.Kind() == reflect.Struct {
		for index := range kind.NumField() {
			one, other := reflect.ValueOf(got).Field(index).Interface(), reflect.ValueOf(want).Field(index).Interface()
			if err := same(kind.Field(index).Name, one, other); err != nil {
				return fmt.Errorf("%s %.200s: %w", what, show(want), err)
			}
		}
	}
	return fmt.Errorf("%s differs:\nengine %s\n other %s", what, show(got), show(want))
}

func show(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(text)
}
