package soak

import (
	"errors"
	"fmt"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

// checkpoints is one moment of the two battles that last the whole trial.
type checkpoints struct {
	watched, quiet sim.Checkpoint
	hash           uint64
}

// detour fills the caches from another future or an earlier tick, and comes back. The reference waits,
// since it can neither roll back nor reload.
func (m *match) detour() error {
	here, plain := &checkpoints{hash: m.watched.Hash()}, m.plain
	if err := errors.Join(m.watched.Checkpoint(&here.watched), m.quiet.Checkpoint(&here.quiet)); err != nil {
		return err
	}
	m.plain = nil
	if m.earlier != nil && m.rng.IntN(2) == 0 {
		if err := m.rollBack(m.earlier); err != nil {
			return err
		}
	}
	if m.rng.IntN(2) == 0 {
		if err := m.reload(); err != nil {
			return err
		}
	}
	for _, breach := range randombattle.Breaches(m.rng, m.watched) {
		if err := m.giveAndCompare(breach); err != nil {
			return fmt.Errorf("%T%s: %w", breach, show(breach), err)
		}
	}
	for range 1 + m.rng.IntN(2) {
		tick := m.watched.Tick()
		if err := m.playTick(); err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
	}
	m.plain, m.earlier = plain, here
	return m.rollBack(here)
}

func (m *match) rollBack(to *checkpoints) error {
	m.note("rollback")
	m.cold = nil
	m.log = append(m.log, fmt.Sprint(m.watched.Tick(), " rollback to ", to.watched.Tick()))
	if err := errors.Join(m.watched.Rollback(&to.watched), m.quiet.Rollback(&to.quiet)); err != nil {
		return err
	}
	return same("hash after a rollback", m.watched.Hash(), to.hash)
}

// reloadTheSame requires that a reload carries all the state over.
func (m *match) reloadTheSame() error {
	set, err := content.Build(m.watched.Content().Scenario())
	if err != nil {
		return err
	}
	m.log = append(m.log, fmt.Sprint(m.watched.Tick(), " reload of the same content"))
	if err := m.watched.Reload(set); err != nil {
		return err
	}
	return against("battle before a reload of the same content", m.matches(m.watched.Hash(), m.quiet))
}

func (m *match) reload() error {
	if m.rng.IntN(3) == 0 {
		return m.reloadTheSame()
	}
	set, err := content.Build(randombattle.Revision(m.rng, m.watched))
	if err != nil {
		return nil //nolint:nilerr // A revision may be invalid, and then there is nothing to reload.
	}
	m.cold = nil
	refusal := m.watched.Reload(set)
	if refusal == nil {
		m.note("reload")
		m.log = append(m.log, fmt.Sprint(m.watched.Tick(), " reload"))
	}
	return against("quiet battle", same("answer to a reload", fmt.Sprint(refusal), fmt.Sprint(m.quiet.Reload(set))))
}
