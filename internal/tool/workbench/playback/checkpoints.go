package playback

import (
	"slices"

	"github.com/fraysim/fray/sim"
)

// A cursor's checkpoints hold about this many characters between them, within the two counts.
const (
	checkpointCharacters = 250_000
	fewestCheckpoints    = 3
	mostCheckpoints      = 64
)

// checkpoints keeps copies of a battle at evenly spaced ticks, from its first. When there are too
// many, every second one goes and the spacing doubles, so memory doesn't grow with the battle's length.
type checkpoints struct {
	kept    []*sim.Checkpoint
	spare   []*sim.Checkpoint
	spacing int
	limit   int
}

func newCheckpoints() checkpoints { return checkpoints{spacing: 2, limit: mostCheckpoints} }

// offer copies the battle if a checkpoint is due.
func (c *checkpoints) offer(battle *sim.Battle) error {
	if count := len(c.kept); count > 0 && battle.Tick()-c.kept[count-1].Tick() < c.spacing {
		return nil
	}
	checkpoint := new(sim.Checkpoint)
	if last := len(c.spare) - 1; last >= 0 {
		checkpoint, c.spare = c.spare[last], c.spare[:last]
	}
	if err := battle.Checkpoint(checkpoint); err != nil {
		return err
	}
	c.kept = append(c.kept, checkpoint)
	c.limit = min(c.limit, max(fewestCheckpoints, checkpointCharacters/max(battle.Population(), 1)))
	for len(c.kept) > c.limit {
		c.thin()
	}
	return nil
}

func (c *checkpoints) thin() {
	var kept []*sim.Checkpoint
	for index, checkpoint := range c.kept {
		if index%2 == 0 {
			kept = append(kept, checkpoint)
		} else if len(c.spare) < c.limit/2 {
			c.spare = append(c.spare, checkpoint)
		}
	}
	c.kept, c.spacing = kept, c.spacing*2
}

// before returns the last checkpoint at or before a tick, else the first.
func (c *checkpoints) before(tick int) *sim.Checkpoint {
	for _, checkpoint := range slices.Backward(c.kept) {
		if checkpoint.Tick() <= tick {
			return checkpoint
		}
	}
	return c.kept[0]
}

// forget drops the checkpoints from a tick on, and reports whether any is left.
func (c *checkpoints) forget(tick int) bool {
	c.kept = slices.DeleteFunc(c.kept, func(checkpoint *sim.Checkpoint) bool { return checkpoint.Tick() >= tick })
	return len(c.kept) > 0
}
