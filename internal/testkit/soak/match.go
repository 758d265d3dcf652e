package soak

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// match is a trial in play.
type match struct {
	Trial
	rng          *rand.Rand
	firstWorkers int
	watched      *sim.Battle
	quiet        *sim.Battle
	cold         *coldTwin         // or nil
	plain        *reference.Battle // or nil
	earlier      *checkpoints      // where the last detour began
	tallies      map[slotKey]sim.SlotTally
	log          []string // the random commands that were obeyed, and the detours
	report       Report
}

func (m *match) playTick() error {
	// A twin made before the commands checks their answers. One made after them checks what they left stale.
	steps := []func() error{m.makeCold, m.giveCommands, m.giveInBulk, m.explain, m.step}
	if m.cold = nil; m.watched.Tick()%2 == 0 {
		steps = []func() error{m.giveCommands, m.giveInBulk, m.makeCold, m.explain, m.step}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return m.compare()
}

func (m *match) makeCold() (err error) {
	if !m.Cold {
		return nil
	}
	if m.cold, err = newColdTwin(m.watched, m.cachesOff(), m.options(2, sim.WithEvents(sim.EventTypes()...))...); err != nil {
		return err
	}
	return against("snapshot", compareHashes(m.watched, m.cold.Battle))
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

func (m *match) explain() error {
	characters := slices.Collect(m.watched.Characters())
	for _, index := range m.rng.Perm(len(characters))[:min(m.Explain, len(characters))] {
		id := characters[index].ID
		got, err := m.watched.Explain(id)
		if m.plain != nil {
			err = errors.Join(err, against("reference", compareExplanations(got, m.plain.Explain(id))))
		} else if m.cold != nil {
			want, refusal := m.cold.explainPlainly(characters[index])
			err = errors.Join(err, refusal, against("cold twin", compareExplanations(got, want)))
		}
		if err != nil {
			return err
		}
		m.note(string(got.Reason))
		for _, verdict := range got.Slots {
			m.note(string(verdict.Reason))
		}
	}
	return nil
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
	events := slices.Collect(m.watched.Events())
	m.noteEvents(events)
	m.report.AgentTicks += population
	err := checkAccounts(m.watched)
	if m.cold != nil {
		err = errors.Join(err, against("cold twin", compareEvents(events, slices.Collect(m.cold.Events()))))
	}
	if m.plain != nil {
		m.report.ReferenceAgentTicks += population
		m.tally(m.plain.Events())
		err = errors.Join(err, against("reference", compareEvents(events, m.plain.Events())))
	}
	return err
}

// compare holds the watched battle to the state of every other engine, and to the invariants.
func (m *match) compare() error {
	m.note(string(m.watched.Outcome()))
	err := errors.Join(against("quiet battle", compareHashes(m.watched, m.quiet)), checkInvariants(m.watched))
	if m.cold != nil {
		err = errors.Join(err, against("cold twin", compareHashes(m.watched, m.cold.Battle)))
	}
	if m.plain != nil {
		err = errors.Join(err, against("reference", compareStates(m.watched, m.plain)))
	}
	return err
}

func (m *match) note(what string) {
	if m.Seen != nil {
		m.Seen[what] = true
	}
}

func (m *match) noteEvents(events []sim.Event) {
	for _, event := range events {
		m.note(string(event.Type))
	}
}
