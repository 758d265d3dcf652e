package reference_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// trial says how to play a scenario.
type trial struct {
	ticks    int
	commands int // at most, before each tick
	explain  int // characters, before each tick
	seen     map[string]bool
}

// match is one battle played three times over. Nobody watches the quiet one, since the engine takes
// shortcuts when it has no events to record and no questions to answer.
type match struct {
	trial
	rng     *rand.Rand
	watched *sim.Battle
	quiet   *sim.Battle
	plain   *reference.Battle
	tallies map[slotKey]sim.SlotTally
	log     []string // the commands that were obeyed
}

// play returns the first disagreement between the engines.
func (t trial) play(set *content.Set) (err error) {
	m := &match{trial: t, tallies: map[slotKey]sim.SlotTally{}}
	if m.watched, err = sim.New(set, sim.WithEvents(sim.EventTypes()...), sim.WithTally()); err != nil {
		return err
	}
	if m.quiet, err = sim.New(set); err != nil {
		return err
	}
	m.plain, m.rng = reference.New(set, m.watched.Seed()), rand.New(rand.NewPCG(m.watched.Seed(), 0))
	if err := m.compareStates(); err != nil {
		return fmt.Errorf("at load: %w", err)
	}
	for ended := 0; m.watched.Tick() < t.ticks && ended < 2; {
		tick := m.watched.Tick()
		if err := m.playTick(); err != nil {
			return fmt.Errorf("tick %d: %w\ncommands so far: %s", tick, err, m.log)
		}
		if m.watched.Tick() == tick {
			ended++
		}
	}
	return m.compareTallies()
}

// compareTallies holds the engine's own counts to the reference's events.
func (m *match) compareTallies() error {
	for tally := range m.watched.Tally() {
		key := slotKey{tally.Character, tally.Slot, tally.Skill}
		if want := m.tallies[key]; tally != want {
			return same("tally", tally, want)
		}
		delete(m.tallies, key)
	}
	return same("slots with no tally", len(m.tallies), 0)
}

type slotKey struct {
	character components.CharacterID
	slot      components.SlotID
	skill     string
}

func (m *match) tally(events []sim.Event) {
	for _, event := range events {
		if event.Skill == "" {
			continue
		}
		key := slotKey{event.Source, event.Slot, event.Skill}
		sum := m.tallies[key]
		sum.Character, sum.Slot, sum.Skill, sum.Damage = key.character, key.slot, key.skill, sum.Damage+int64(event.Damage)
		if event.Type == sim.EventCardPlayed {
			sum.Played++
		}
		m.tallies[key] = sum
	}
}

func (m *match) playTick() error {
	for range m.rng.IntN(m.commands + 1) {
		command := randombattle.Command(m.rng, m.watched)
		if err := m.command(command); err != nil {
			return fmt.Errorf("%T%s: %w", command, show(command), err)
		}
	}
	if err := m.compareExplanations(); err != nil {
		return err
	}
	active := m.watched.Outcome() == sim.Active
	m.watched.Step()
	m.quiet.Step()
	m.plain.Step()
	if active {
		m.tally(m.plain.Events())
		if err := m.compareEvents(eventsOf(m.watched), m.plain.Events()); err != nil {
			return err
		}
		if err := checkAccounts(m.watched); err != nil {
			return err
		}
	}
	return m.compareStates()
}

func reasonOf(err error) sim.Reason {
	var reason sim.Reason
	if err != nil && !errors.As(err, &reason) {
		return sim.Reason("no reason: " + err.Error())
	}
	return reason
}

func (m *match) command(command sim.Command) error {
	before, checked := m.watched.Hash(), m.watched.Check(command)
	got, refusal := m.watched.Do(command)
	_, quietRefusal := m.quiet.Do(command)
	want, reason := m.plain.Do(command)
	if reasonOf(refusal) != reason || reasonOf(checked) != reason || reasonOf(quietRefusal) != reason {
		return fmt.Errorf("refusal: engine %q (Check %q), reference %q", fmt.Sprint(refusal), string(reasonOf(checked)), string(reason))
	}
	m.note(string(reason))
	if reason != "" {
		return same("hash after a refusal", m.watched.Hash(), before)
	}
	m.note(fmt.Sprintf("%T", command))
	m.log = append(m.log, fmt.Sprintf("\n%d %T%s", m.watched.Tick(), command, show(command)))
	if err := m.compareEvents(got.Events, want.Events); err != nil {
		return err
	}
	if err := same("result", got, want); err != nil {
		return err
	}
	return m.compareStates()
}

func (m *match) note(what string) {
	if m.seen != nil {
		m.seen[what] = true
	}
}

func (m *match) compareEvents(got, want []sim.Event) error {
	for _, event := range want {
		m.note(string(event.Type))
	}
	for index := range max(len(got), len(want)) {
		if index >= min(len(got), len(want)) || got[index] != want[index] {
			next := func(events []sim.Event) []sim.Event { return events[index:min(index+2, len(events))] }
			return fmt.Errorf("event %d differs:\n   engine %s\nreference %s", index, show(next(got)), show(next(want)))
		}
	}
	return nil
}

func (m *match) compareExplanations() error {
	characters := slices.Collect(m.watched.Characters())
	for _, index := range m.rng.Perm(len(characters))[:min(m.explain, len(characters))] {
		id := characters[index].ID
		got, err := m.watched.Explain(id)
		if err != nil {
			return err
		}
		want := m.plain.Explain(id)
		m.note(string(want.Reason))
		if got.Reason != want.Reason || len(got.Slots) != len(want.Slots) {
			return same("explanation", got, want)
		}
		for place, verdict := range got.Slots {
			m.note(string(verdict.Reason))
			bare := sim.Verdict{Slot: verdict.Slot, Skill: verdict.Skill, Status: verdict.Status, Reason: verdict.Reason, Card: verdict.Card}
			if err := same("verdict", bare, want.Slots[place]); err != nil {
				return fmt.Errorf("character %d, %q: %w", id, verdict.Text, err)
			}
		}
	}
	return nil
}

func (m *match) compareStates() error {
	battle := m.watched
	standing := reference.Standing{Tick: battle.Tick(), Outcome: battle.Outcome(), Winner: battle.Winner(), Factions: slices.Collect(battle.Factions())}
	if err := errors.Join(same("standing", standing, m.plain.Standing()), same("population", battle.Population(), m.plain.Population())); err != nil {
		return err
	}
	m.note(string(standing.Outcome))
	var cards []sim.Card
	for _, want := range m.plain.Sheets() {
		if err := same("character", sheetOf(battle, want.Character.ID), want); err != nil {
			return err
		}
		cards = append(cards, want.Cards...)
	}
	if battle.Hash() != m.quiet.Hash() {
		return fmt.Errorf("being watched changed the battle: %v", sim.Diff(battle, m.quiet))
	}
	return errors.Join(same("cards", slices.Collect(battle.Cards()), cards), checkInvariants(battle))
}

func sheetOf(battle *sim.Battle, id components.CharacterID) reference.Sheet {
	character, _ := battle.Character(id)
	return reference.Sheet{
		Character:   character,
		Tags:        slices.Collect(battle.TagsOf(id)),
		Slots:       append([]sim.Slot(nil), battle.SlotsOf(id)...),
		Cards:       slices.Collect(battle.CardsOf(id)),
		Engagements: slices.Collect(battle.EngagementsOf(id)),
		Stored:      slices.Collect(battle.StoredConditionsOf(id)),
		Published:   slices.Collect(battle.ConditionsOf(id)),
	}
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
	return fmt.Errorf("%s differs:\n   engine %s\nreference %s", what, show(got), show(want))
}

func show(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func eventsOf(battle *sim.Battle) []sim.Event { return slices.Collect(battle.Events()) }
