package story

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

const survivorBars = 20

// turningPoints are the percentages of all who have been fielded at whose going the battle is drawn again.
var turningPoints = []int{5, 25, 50}

// force is what is known of one faction.
type force struct {
	fielded, fled int
	arriving      int // in this tick
	bloodied      bool
}

// summary is the report of a large battle: its turning points, with overviews, and then each faction's losses.
type summary struct {
	battle   *sim.Battle
	scenario content.Scenario
	overview overview
	log      log
	forces   map[string]*force
	turns    int // of the turningPoints that have passed
	// factions is kept only if someone can leave, since that event comes when the battle has forgotten them.
	factions map[components.CharacterID]string
}

func newSummary(battle *sim.Battle, scenario content.Scenario, colorful bool) *summary {
	battle.SetEvents(sim.EventSpawn, sim.EventLeave, sim.EventOrder, sim.EventArrive)
	s := &summary{battle: battle, scenario: scenario, overview: overview{cast: &cast{battle: battle, colorful: colorful}}, forces: map[string]*force{}}
	for faction := range battle.Factions() {
		s.force(faction.Name).fielded = faction.Survivors
	}
	if anyoneCanLeave(scenario) {
		s.factions = map[components.CharacterID]string{}
		for character := range battle.Characters() {
			s.factions[character.ID] = character.Faction
		}
	}
	return s
}

func anyoneCanLeave(scenario content.Scenario) bool {
	var effects []content.Effect
	for _, skill := range scenario.Skills {
		effects = append(effects, skill.Effects...)
	}
	for _, condition := range scenario.Conditions {
		for _, reaction := range condition.Reactions {
			effects = append(effects, reaction.Effects...)
		}
	}
	return slices.ContainsFunc(effects, func(effect content.Effect) bool { return effect.Leave })
}

func (s *summary) force(faction string) *force {
	if s.forces[faction] == nil {
		s.forces[faction] = &force{}
	}
	return s.forces[faction]
}

func (s *summary) Begin(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%s\n\n%s\n%s\n%s", heading(s.battle, s.scenario), s.picture(), s.overview.key(), squads(s.battle))
	return err
}

func (s *summary) picture() string { return s.overview.draw(newGround(s.battle, s.scenario)) }

func (s *summary) Tick(w io.Writer) error {
	tick := s.battle.Tick() - 1
	lines := s.readEvents(tick)
	fielded := 0
	for faction := range s.battle.Factions() {
		lines = append(lines, s.force(faction.Name).news(faction)...)
		fielded += s.force(faction.Name).fielded
	}
	turned := false
	for ; s.turns < len(turningPoints) && 100*(fielded-s.battle.Population()) >= turningPoints[s.turns]*fielded; s.turns++ {
		turned = s.battle.Outcome() == sim.Active
	}
	if turned {
		lines = append(lines, fmt.Sprintf("%s of %s are still on the field.", terminal.Number(s.battle.Population()), terminal.Number(fielded)))
		lines = append(lines, s.widespread()...)
	}
	text := s.log.add(passage{first: tick, last: tick, lines: lines})
	if turned {
		text += s.log.finish() + "\n" + s.picture() + "\n"
	}
	if text == "" {
		return nil
	}
	_, err := io.WriteString(w, text)
	return err
}

// widespread tells the stored conditions that a tenth of a faction has, as in a rout.
func (s *summary) widespread() (lines []string) {
	holders := map[string]map[string]int{}
	for character := range s.battle.Characters() {
		for stored := range s.battle.StoredConditionsOf(character.ID) {
			if holders[character.Faction] == nil {
				holders[character.Faction] = map[string]int{}
			}
			holders[character.Faction][stored.Condition]++
		}
	}
	for faction := range s.battle.Factions() {
		for _, condition := range slices.Sorted(maps.Keys(holders[faction.Name])) {
			if count := holders[faction.Name][condition]; 10*count >= faction.Survivors {
				lines = append(lines, fmt.Sprintf("%d%% of %s %s.", 100*count/faction.Survivors, terminal.Safe(faction.Name), wording.Having(condition)))
			}
		}
	}
	return lines
}

// readEvents counts who came and went, and returns the lines of the squads' events and of each faction's first flight.
func (s *summary) readEvents(tick int) (lines []string) {
	for e := range s.battle.Events() {
		switch e.Type {
		case sim.EventSpawn:
			s.count(e)
		case sim.EventLeave:
			if faction, known := s.factions[e.Source]; known {
				if s.force(faction).fled++; s.force(faction).fled == 1 {
					lines = append(lines, fmt.Sprintf("The first of %s leave the field.", terminal.Safe(faction)))
				}
			}
		default:
			lines = append(lines, wording.Speaker{}.Say(tick, e)+".")
		}
	}
	return lines
}

func (s *summary) count(spawn sim.Event) {
	character, alive := s.battle.Character(spawn.Source)
	if !alive {
		return
	}
	force := s.force(character.Faction)
	if force.fielded++; spawn.Wave == 0 {
		force.arriving++
	}
	if s.factions != nil {
		s.factions[character.ID] = character.Faction
	}
}

// news returns a faction's arrivals and its first loss, each once.
func (f *force) news(faction sim.Faction) (lines []string) {
	name := terminal.Safe(faction.Name)
	if f.arriving > 0 {
		lines = append(lines, fmt.Sprintf("Reinforcements arrive for %s: %s.", name, terminal.Number(f.arriving)))
	}
	f.fielded, f.arriving = max(f.fielded, faction.Survivors+f.fled), 0 // A replay's commands spawn without an event of the tick.
	if !f.bloodied && f.fielded > faction.Survivors+f.fled {
		lines, f.bloodied = append(lines, fmt.Sprintf("The first of %s fall.", name)), true
	}
	return lines
}

func (s *summary) Flush(w io.Writer) error {
	_, err := io.WriteString(w, s.log.finish())
	return err
}

func (s *summary) End(w io.Writer, work play.Work) error {
	text := s.log.finish()
	if work.Ticks > 0 {
		text += "\n" + s.picture() + "\n"
	}
	_, err := fmt.Fprintf(w, "%s%s\n%s\n%sHash %s.\n", text, s.losses(), verdict(s.battle), speed(work), play.Hash(s.battle))
	return err
}

func (s *summary) losses() *terminal.Table {
	ifFlight := func(text string) string {
		if s.factions == nil {
			return ""
		}
		return text
	}
	table := &terminal.Table{Indent: "  ", Right: []int{1, 2, 3, 4}}
	table.Row("faction", "fielded", "lost", ifFlight("fled"), "left")
	for faction := range s.battle.Factions() {
		left, fled := faction.Survivors, s.force(faction.Name).fled
		fielded := max(s.force(faction.Name).fielded, left+fled)
		table.Row(faction.Name, terminal.Number(fielded), terminal.Number(fielded-left-fled), ifFlight(terminal.Number(fled)), terminal.Number(left),
			bar(left, fielded, survivorBars))
	}
	return table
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
