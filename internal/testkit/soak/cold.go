package soak

import (
	"bytes"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/sim"
)

const (
	// searches are the caches without which a tick takes the square of the population.
	searches cache.Switches = 1<<cache.Views | 1<<cache.Lockers | 1<<cache.Census | 1<<cache.Walks | 1<<cache.SharedWalks
	// crowd is the population above which a twin keeps its searches, and isn't always read from a snapshot.
	crowd = 700
	// ticksPerSnapshot is how often a crowd's twin is. It is odd, so that it falls both before and after the commands.
	ticksPerSnapshot = 15
)

// coldTwin is a battle in the same state as another, which remembers nothing of how it got there.
type coldTwin struct {
	*sim.Battle
	off *cache.Switches // of its own book, which its snapshot built afresh
}

// makeCold replaces the twin with one in a new world, where no cache has been built. In a crowd a snapshot would take
// longer than all the rest, and has no more to show than in a small battle, so there it is mostly a fork of the last twin.
func (m *match) makeCold() (err error) {
	if !m.Cold {
		return nil
	}
	if m.cold == nil || m.watched.Population() <= crowd || m.watched.Tick()%ticksPerSnapshot == 0 {
		m.cold, err = readTwin(m.watched, m.options(2, sim.WithEvents(sim.EventTypes()...)))
	} else {
		m.cold.Battle, err = m.cold.Fork()
	}
	if err != nil {
		return err
	}
	*m.cold.off = m.cachesOff()
	return against("new twin", m.matches(m.watched.Hash(), m.cold.Battle))
}

func readTwin(battle *sim.Battle, options []sim.Option) (*coldTwin, error) {
	var snapshot bytes.Buffer
	if err := battle.WriteSnapshot(&snapshot); err != nil {
		return nil, err
	}
	twin, err := sim.ReadSnapshot(&snapshot, options...)
	if err != nil {
		return nil, err
	}
	book, err := rules.Of(twin.Content())
	if err != nil {
		return nil, err
	}
	return &coldTwin{twin, &book.CachesOff}, nil
}

// cachesOff returns those that the twin of the coming tick does without.
func (m *match) cachesOff() cache.Switches {
	off := cache.AllOff
	if m.Singly {
		off = 1 << ((m.watched.Seed() + uint64(m.watched.Tick())) % uint64(cache.Kinds))
	}
	if m.watched.Population() > crowd {
		off &^= searches
	}
	return off
}

// explainPlainly uses no cache at any size, since one character's search is affordable.
func (t *coldTwin) explainPlainly(id components.CharacterID) (sim.Explanation, error) {
	defer func(before cache.Switches) { *t.off = before }(*t.off)
	*t.off = cache.AllOff
	return t.Explain(id)
}
