package play

import (
	"fmt"
	"io"
	"time"

	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

const (
	meterPeriod = 100 * time.Millisecond
	meterSteps  = 1000
)

// Meter is a battle's progress bar. It appears only once the battle has taken a moment.
type Meter struct {
	w         io.Writer
	battle    *sim.Battle
	ticks     int
	underdogs int // the most that there have been
	drawn     time.Time
	bar       *terminal.Progress
}

// NewMeter makes a meter for at most so many more ticks of a battle.
func NewMeter(w io.Writer, battle *sim.Battle, ticks int) *Meter {
	return &Meter{w: w, battle: battle, ticks: max(ticks, 1), underdogs: underdogs(battle), drawn: time.Now()}
}

func (m *Meter) update(work Work) {
	if m == nil || time.Since(m.drawn) < meterPeriod {
		return
	}
	m.drawn = time.Now()
	label := fmt.Sprintf("tick %s, %s alive", terminal.Number(m.battle.Tick()), terminal.Number(m.battle.Population()))
	if m.bar == nil {
		m.bar = terminal.NewProgress(m.w, label, meterSteps)
	}
	// A battle ends when time or the underdogs run out, so show whichever is further along.
	left := underdogs(m.battle)
	m.underdogs = max(m.underdogs, left, 1)
	done := max(meterSteps*int64(work.Ticks)/int64(m.ticks), meterSteps*int64(m.underdogs-left)/int64(m.underdogs))
	m.bar.Label(label)
	m.bar.Set(min(done, meterSteps-1))
}

func (m *Meter) close() {
	if m != nil && m.bar != nil {
		m.bar.Close()
	}
}

// underdogs counts those outside the largest team.
func underdogs(battle *sim.Battle) int {
	teams, largest := map[string]int{}, 0
	for faction := range battle.Factions() {
		teams[faction.Team] += faction.Survivors
		largest = max(largest, teams[faction.Team])
	}
	return battle.Population() - largest
}
