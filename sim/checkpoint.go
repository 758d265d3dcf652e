package sim

import (
	"errors"

	"github.com/fraysim/fray/ecs"
)

// Checkpoint is an opaque copy of a battle in memory. The zero value is ready to use, and reusing one allocates nothing.
// A copy of a Checkpoint value shares its memory, so reusing either spoils the other, which Rollback then refuses.
type Checkpoint struct {
	battle *Battle
	core   *core // Rolling back to it undoes a reload.
	saved  ecs.Copy
	mark   *recording
	// uses counts the writes to the memory that copies share, and use is the one that this value describes.
	uses *uint64
	use  uint64
}

// Tick returns the tick that it was taken at.
func (c *Checkpoint) Tick() int { return c.saved.Header.Tick }

// Checkpoint copies the battle into a checkpoint, in place of what that held. It fails only for a nil
// checkpoint, or if a system calls it.
func (b *Battle) Checkpoint(into *Checkpoint) error {
	switch {
	case b.stepping:
		return errStepping
	case into == nil:
		return errors.New("there is no checkpoint to copy into")
	}
	if into.uses == nil {
		into.uses = new(uint64)
	}
	*into.uses++
	into.use = *into.uses
	into.battle, into.core, into.mark = b, b.core, b.recording
	b.world.Save(&into.saved)
	return nil
}

// Rollback returns to a checkpoint of this battle, earlier or later. The events are then empty.
func (b *Battle) Rollback(to *Checkpoint) error {
	switch {
	case b.stepping:
		return errStepping
	case to == nil || to.battle != b:
		return errors.New("the checkpoint wasn't taken of this battle")
	case to.use != *to.uses:
		return errors.New("the checkpoint is a copy of one that has been used again since")
	}
	b.torn = false
	b.adopt(to.core)
	b.world.Restore(&to.saved)
	b.rewindRecording(to.mark)
	return nil
}

// Fork returns an independent copy of the battle, with the same options, and no events or recording.
// To look ahead many times, fork once and roll the fork back.
func (b *Battle) Fork() (*Battle, error) {
	if b.stepping {
		return nil, errStepping
	}
	var saved ecs.Copy
	b.world.Save(&saved)
	forked := newCore(b.world.Book, &b.settings)
	saved.Catalog = saved.Catalog.Clone()
	forked.world.Restore(&saved)
	return newBattle(forked, b.settings), nil
}
