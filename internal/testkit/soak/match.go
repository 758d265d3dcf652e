package soak

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// match is a trial in play.
type match struct {
	Trial
	rng          *rand.Rand
	firstWorkers int
	overheard    []sim.EventType // what the quiet battle records
	watched      *sim.Battle
	quiet        *sim.Battle
	cold         *coldTwin         // or nil
	plain        *reference.Battle // or nil
	earlier      *checkpoints      // where the last detour began
	tallies      map[slotKey]sim.SlotTally
	events       []sim.Event // of the watched battle's last tick
	log          []string    // the random commands that were obeyed, and the detours
	report       Report
}

func (m *match) playTick() error {
	// A twin made before the commands checks their answers. One made after them checks what they left stale.
	steps := []func() error{m.makeCold, m.giveCommands, m.giveInBulk, m.poke, m.explain, m.step}
	if m.watched.Tick()%2 == 0 {
		steps = []func() error{m.giveCommands, m.giveInBulk, m.makeCold, m.poke, m.explain, m.step}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return m.compare()
}

func (m *match) giveCommands() error {
	for range m.rng.IntN(m.Commands + 1) {
		command := randombattle.Command(m.rng, m.watched)
		if _, ends := command.(sim.End); ends && m.Losses > 0 {
			continue // The battle has sizes yet to pass through.
		}
		if err := m.giveAndCompare(command); err != nil {
			return fmt.Errorf("%T%s: %w", command, show(command), err)
		}
	}
	return nil
}

func (m *match) giveAndCompare(command sim.Command) error {
	before, checked := m.watched.Hash(), reasonOf(m.watched.Check(command))
	got, err := m.give(command)
	if err := cmp.Or(err, same("refusal by Check", checked, got.Refused)); err != nil {
		return err
	}
	m.note(string(got.Refused))
	if got.Refused != "" {
		return same("hash after a refusal", m.watched.Hash(), before)
	}
	m.note(fmt.Sprintf("%T", command))
	m.noteEvents(got.Result.Events)
	m.log = append(m.log, fmt.Sprintf("%d %T%s", m.watched.Tick(), command, show(command)))
	if m.Cold {
		return nil // A long trial compares the states once a tick.
	}
	return m.compare()
}

// give gives a command to every engine, and compares their answers.
func (m *match) give(command sim.Command) (answer, error) {
	got := answerOf(m.watched.Do(command))
	err := against("quiet battle", same("refusal", got.Refused, answerOf(m.quiet.Do(command)).Refused))
	if m.cold != nil {
		err = errors.Join(err, against("cold twin", compareAnswers(got, answerOf(m.cold.Do(command)))))
	}
	if m.plain != nil {
		result, reason := m.plain.Do(command)
		err = errors.Join(err, against("reference", compareAnswers(got, answer{reason, result})))
	}
	return got, err
}

// sample returns the ids of up to some number of different characters.
func (m *match) sample(count int) (ids []components.CharacterID) {
	left := m.watched.Population()
	for character := range m.watched.Characters() {
		if m.rng.IntN(left) < count-len(ids) {
			ids = append(ids, character.ID)
		}
		left--
	}
	return ids
}

func (m *match) explain() error {
	for _, id := range m.sample(m.Explain) {
		if err := m.explainOne(id); err != nil {
			return err
		}
	}
	return nil
}

// explainOne compares what the engines say that a character will do, if it is alive.
func (m *match) explainOne(id components.CharacterID) error {
	if _, lives := m.watched.Character(id); !lives {
		return nil
	}
	got, err := m.watched.Explain(id)
	if m.plain != nil {
		err = errors.Join(err, against("reference", compareExplanations(got, m.plain.Explain(id))))
	} else if m.cold != nil {
		want, refusal := m.cold.explainPlainly(id)
		err = errors.Join(err, refusal, against("cold twin", compareExplanations(got, want)))
	}
	m.note(string(got.Reason))
	for _, verdict := range got.Slots {
		m.note(string(verdict.Reason))
	}
	return err
}

func (m *match) step() error {
	active, population := m.watched.Outcome() == sim.Active, int64(m.watched.Population())
	m.watched.Step()
	m.quiet.Step()
	if m.cold != nil {
		m.cold.Step()
	}
	if m.plain != nil {
		m.plain.Step()
	}
	if !active {
		return nil
	}
	m.events = slices.AppendSeq(m.events[:0], m.watched.Events())
	m.noteEvents(m.events)
	m.report.AgentTicks += population
	err := checkAccounts(m.watched, m.events)
	if m.cold != nil {
		err = errors.Join(err, against("cold twin", compareLogs(m.events, m.cold.Battle)))
	}
	if m.plain != nil {
		m.report.ReferenceAgentTicks += population
		m.tally(m.plain.Events())
		err = errors.Join(err, against("reference", compareEvents(m.events, m.plain.Events())))
	}
	if m.overheard != nil {
		m.events = slices.DeleteFunc(m.events, func(event sim.Event) bool { return !slices.Contains(m.overheard, event.Type) })
		err = errors.Join(err, against("quiet battle", compareLogs(m.events, m.quiet)))
	}
	return err
}

// compare holds the watched battle to the state of every other engine, and to the invariants.
func (m *match) compare() error {
	m.note(string(m.watched.Outcome()))
	hash := m.watched.Hash()
	err := errors.Join(against("quiet battle", m.matches(hash, m.quiet)), checkInvariants(m.watched))
	if m.cold != nil {
		err = errors.Join(err, against("cold twin", m.matches(hash, m.cold.Battle)))
	}
	if m.plain != nil {
		err = errors.Join(err, against("reference", compareStates(m.watched, m.plain)))
	}
	return err
}

// matches holds a battle to the hash of the watched one.
func (m *match) matches(hash uint64, other *sim.Battle) error {
	if other.Hash() == hash {
		return nil
	}
	differences := sim.Diff(m.watched, other)
	return fmt.Errorf("the hashes differ, in %d fields: %v", len(differences), differences[:min(len(differences), 8)])
}

func (m *match) note(what string) {
	if m.Seen != nil {
		m.Seen[what] = true
	}
}

func (m *match) noteEvents(events []sim.Event) {
	for index := range events {
		m.note(string(events[index].Type))
	}
}
