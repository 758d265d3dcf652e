package soak

import (
	"bytes"

	"github.com/fraysim/fray/sim"
)

// coldTwin returns a battle in the same state that remembers nothing of how it got there.
func coldTwin(battle *sim.Battle, options ...sim.Option) (*sim.Battle, error) {
	var snapshot bytes.Buffer
	if err := battle.WriteSnapshot(&snapshot); err != nil {
		return nil, err
	}
	return sim.ReadSnapshot(&snapshot, options...)
}
