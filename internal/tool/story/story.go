// Package story tells a battle to a person: a small one blow by blow, and a large one as a summary.
package story

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// maxCast is the most characters whose battle is told in full. Each gets a letter on the board.
const maxCast = 26

// maxCrowd is how far spawns may swell a small battle before the rest of it is summed up.
const maxCrowd = 2 * maxCast

// Small reports whether a battle is told blow by blow. Armies yet to arrive count.
func Small(battle *sim.Battle) bool {
	size := battle.Population()
	if size <= maxCast {
		for _, army := range battle.Content().Scenario().Armies {
			if army.Arrives > battle.Tick() {
				size += army.Count
			}
		}
	}
	return size <= maxCast
}

// New returns the report that suits a battle's size. The title serves if its content has no name.
func New(battle *sim.Battle, title string, colorful bool) play.Report {
	scenario := battle.Content().Scenario()
	scenario.Name = cmp.Or(scenario.Name, title)
	if !Small(battle) {
		return newSummary(battle, scenario, colorful)
	}
	battle.SetEvents(sim.EventTypes()...)
	cast := newCast(battle, colorful)
	return &tale{battle: battle, scenario: scenario, cast: cast, narrator: newNarrator(battle, scenario, cast)}
}

// tale is the report of a small battle.
type tale struct {
	battle   *sim.Battle
	scenario content.Scenario
	cast     *cast
	narrator *narrator
	log      log
	rest     *summary // once the battle has outgrown its story
}

func (t *tale) Begin(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%s\n\n%s\n%s", heading(t.battle, t.scenario), picture(t.scenario, t.cast), squads(t.battle))
	return err
}

func (t *tale) Tick(w io.Writer) error {
	if t.rest != nil {
		return t.rest.Tick(w)
	}
	if t.battle.Population() > maxCrowd {
		t.rest = newSummary(t.battle, t.scenario, t.cast.colorful)
		_, err := fmt.Fprintf(w, "%s\nIn tick %d the battle grows to %s, so the rest is summed up.\n\n",
			t.log.finish(), t.battle.Tick()-1, terminal.Count(t.battle.Population(), "character"))
		return err
	}
	text := t.log.add(t.narrator.tell())
	if text == "" {
		return nil
	}
	_, err := io.WriteString(w, text)
	return err
}

func (t *tale) Flush(w io.Writer) error {
	if t.rest != nil {
		return t.rest.Flush(w)
	}
	_, err := io.WriteString(w, t.log.finish())
	return err
}

func (t *tale) End(w io.Writer, work play.Work) error {
	if t.rest != nil {
		return t.rest.End(w, work)
	}
	text := ""
	if work.Ticks > 0 {
		t.cast.refresh()
		text = cmp.Or(t.log.finish(), "Nothing happens.\n") + "\n" + picture(t.narrator.speaker.Scenario, t.cast) + "\n"
	}
	_, err := fmt.Fprintf(w, "%s%s\nHash %s.\n", text, verdict(t.battle), play.Hash(t.battle))
	return err
}

// heading is a line such as "duel: blue against red, seed 1".
func heading(battle *sim.Battle, scenario content.Scenario) string {
	var teams []string
	factions := map[string][]string{}
	for faction := range battle.Factions() {
		if factions[faction.Team] == nil {
			teams = append(teams, faction.Team)
		}
		factions[faction.Team] = append(factions[faction.Team], faction.Name)
	}
	for i, team := range teams {
		if teams[i] = wording.List(factions[team]); teams[i] != team {
			teams[i] = fmt.Sprintf("%s (%s)", team, teams[i])
		}
	}
	line := fmt.Sprintf("%s: %s, seed %d", scenario.Name, cmp.Or(strings.Join(teams, " against "), "nobody"), battle.Seed())
	if battle.Tick() > 0 {
		line += fmt.Sprintf(", from tick %d", battle.Tick())
	}
	return Wrap(terminal.Safe(line), 2)
}

// squads lists the squads with the orders that they have as the telling begins, or returns "" if there are none.
func squads(battle *sim.Battle) string {
	table, listed := terminal.Table{Indent: "  ", Right: []int{1}}, 0
	table.Row("squad", "members", "order")
	for squad := range battle.Squads() {
		if listed++; listed <= maxCast {
			table.Row(squad.Name, terminal.Number(squad.Members), wording.Order(squad))
		}
	}
	switch {
	case listed == 0:
		return ""
	case listed > maxCast:
		return fmt.Sprintf("%s  and %s more\n\n", &table, terminal.Number(listed-maxCast))
	default:
		return table.String() + "\n"
	}
}

func verdict(battle *sim.Battle) string {
	ticks := terminal.Count(battle.Tick(), "tick")
	switch battle.Outcome() {
	case sim.Victory:
		return fmt.Sprintf("Victory for %s after %s.", terminal.Safe(battle.Winner()), ticks)
	case sim.Draw:
		return fmt.Sprintf("A draw after %s.", ticks)
	case sim.Timeout:
		return fmt.Sprintf("Timeout: no winner after %s.", ticks)
	case sim.Active:
	}
	return fmt.Sprintf("Stopped after %s, with the battle still %s.", ticks, battle.Outcome())
}
