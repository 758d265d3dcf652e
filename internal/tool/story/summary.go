package story

import (
	"fmt"
	"io"
	"time"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

const survivorBars = 20

// summary is the report of a large battle.
type summary struct {
	battle   *sim.Battle
	scenario content.Scenario
	fielded  map[string]int
}

func newSummary(battle *sim.Battle, scenario content.Scenario) *summary {
	battle.SetEvents(sim.EventSpawn)
	s := &summary{battle: battle, scenario: scenario, fielded: map[string]int{}}
	for faction := range battle.Factions() {
		s.fielded[faction.Name] = faction.Survivors
	}
	return s
}

func (s *summary) Begin(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%s\n\n", heading(s.battle, s.scenario))
	return err
}

func (s *summary) Tick(io.Writer) error {
	for spawn := range s.battle.Events() {
		if character, alive := s.battle.Character(spawn.Source); alive {
			s.fielded[character.Faction]++
		}
	}
	return nil
}

func (s *summary) End(w io.Writer, work play.Work) error {
	table := terminal.Table{Indent: "  ", Right: []int{1, 2, 3}}
	table.Row("faction", "fielded", "lost", "left")
	for faction := range s.battle.Factions() {
		left := faction.Survivors
		fielded := max(s.fielded[faction.Name], left) // a replay's commands spawn without an event of the tick
		table.Row(faction.Name, terminal.Number(fielded), terminal.Number(fielded-left), terminal.Number(left),
			bar(left, fielded, survivorBars))
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n%sHash %s.\n", &table, verdict(s.battle), speed(work), play.Hash(s.battle))
	return err
}

func speed(work play.Work) string {
	if work.AgentTicks == 0 {
		return ""
	}
	return fmt.Sprintf("Played %s agent-ticks in %s: %s ns each, %s a tick.\n",
		terminal.Number(work.AgentTicks), duration(work.Stepping),
		terminal.Number(work.Stepping.Nanoseconds()/work.AgentTicks), duration(work.Stepping/time.Duration(work.Ticks)))
}

func duration(d time.Duration) string {
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.2f s", d.Seconds())
	case d >= time.Millisecond:
		return fmt.Sprintf("%.1f ms", d.Seconds()*1e3)
	default:
		return fmt.Sprintf("%.0f µs", d.Seconds()*1e6)
	}
}
