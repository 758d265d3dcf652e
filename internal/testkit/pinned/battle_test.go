package pinned_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/testkit/samplegame"
	"github.com/fraysim/fray/sim"
)

// expected is what the release made of one battle's files.
type expected struct {
	Game        bool   `json:"game"` // whether it has the sample game's components and systems
	Fingerprint string `json:"fingerprint"`
	// Each of these has a mark for the start, and one for each tick.
	Straight []mark `json:"straight"` // the scenario, with no commands
	Resumed  []mark `json:"resumed"`  // the snapshot, with no commands
	Replayed []mark `json:"replayed"`
	// Commands are all that were given in the recording, the refused ones too.
	Commands []given `json:"commands"`
	Reloads  int     `json:"reloads"`
}

type mark struct {
	Tick   int    `json:"tick"`
	Hash   string `json:"hash"`
	Events string `json:"events"`
}

type given struct {
	Tick    int             `json:"tick"`
	Command json.RawMessage `json:"command"`
	Refused sim.Reason      `json:"refused,omitempty"`
	Events  string          `json:"events"`
}

var releasedEvents = strings.Fields(`card_played card_cancelled heal interrupt charge move move_blocked attack whiff push
	engagement_opened engagement_closed range_changed pulse condition_gained condition_lost death spawn teleport`)

func (e expected) options() []sim.Option {
	options := []sim.Option{sim.WithEvents(sim.EventTypes()...)}
	if e.Game {
		options = append(options, samplegame.Options()...)
	}
	return options
}

// digest covers the released fields of the released types, so that additions don't disturb it.
func digest(events iter.Seq[sim.Event]) string {
	sum := fnv.New64a()
	for e := range events {
		if slices.Contains(releasedEvents, string(e.Type)) {
			fmt.Fprintf(sum, "%s %d %d %q %d %d %d,%d %d,%d %d %d %q %d %d %d %q %q %q\n", string(e.Type), e.Source, e.Target, e.Skill, e.Slot, e.Beat,
				e.From.Q, e.From.R, e.To.Q, e.To.R, e.Due, e.Chance, e.Outcome, e.Damage, e.Healing, e.Cancelled, string(e.Range), string(e.PreviousRange), e.Condition)
		}
	}
	return hexadecimal(sum.Sum64())
}

func hexadecimal(value uint64) string { return fmt.Sprintf("%016x", value) }

func markOf(battle *sim.Battle) mark {
	return mark{Tick: battle.Tick(), Hash: hexadecimal(battle.Hash()), Events: digest(battle.Events())}
}

func play(battle *sim.Battle, ticks int) []mark {
	marks := []mark{markOf(battle)}
	for ; ticks > 0 && battle.Outcome() == sim.Active; ticks-- {
		battle.Step()
		marks = append(marks, markOf(battle))
	}
	return marks
}

func playBack(replay *sim.Replay, battle *sim.Battle) ([]mark, error) {
	marks := []mark{markOf(battle)}
	for {
		if err := replay.Advance(battle); errors.Is(err, io.EOF) {
			return marks, nil
		} else if err != nil {
			return marks, err
		}
		marks = append(marks, markOf(battle))
	}
}
