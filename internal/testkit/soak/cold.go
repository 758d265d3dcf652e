package soak

import (
	"bytes"

	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/sim"
)

const (
	// searches are the caches without which a tick takes the square of the population.
	searches cache.Switches = 1<<cache.Views | 1<<cache.Lockers | 1<<cache.Census | 1<<cache.Walks | 1<<cache.SharedWalks
	// mostWithoutSearches is the largest population for which a twin plays a whole tick without them.
	mostWithoutSearches = 700
)

// coldTwin is a battle in the same state as another, which remembers nothing of how it got there.
type coldTwin struct {
	*sim.Battle
	off *cache.Switches // of its own book, which the snapshot built afresh
}

func newColdTwin(battle *sim.Battle, off cache.Switches, options ...sim.Option) (*coldTwin, error) {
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
	if book.CachesOff = off; twin.Population() > mostWithoutSearches {
		book.CachesOff &^= searches
	}
	return &coldTwin{twin, &book.CachesOff}, nil
}

// explainPlainly uses no cache at any size, since one character's search is affordable.
func (t *coldTwin) explainPlainly(character sim.Character) (sim.Explanation, error) {
	defer func(before cache.Switches) { *t.off = before }(*t.off)
	*t.off = cache.AllOff
	return t.Explain(character.ID)
}

// cachesOff returns those that the twin of the coming tick does without.
func (m *match) cachesOff() cache.Switches {
	if m.Singly {
		return 1 << ((m.watched.Seed() + uint64(m.watched.Tick())) % uint64(cache.Kinds))
	}
	return cache.AllOff
}
