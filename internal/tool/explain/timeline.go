package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

const (
	beats     = int(components.One / components.Beat)
	beatWidth = 6
	laneWidth = 14
)

var channels = []components.Channel{
	components.ChannelWeapon, components.ChannelOffHand, components.ChannelFootwork, components.ChannelConcentration,
}

// timeline draws the subject's timed cards above its opponents', so that overlaps show.
func (p *page) timeline(explanation sim.Explanation) {
	lanes := p.lanes(explanation)
	for e := range p.battle.EngagementsOf(p.subject.ID) {
		if opponent, err := p.battle.Explain(e.A + e.B - p.subject.ID); err == nil {
			lanes = append(lanes, p.lanes(opponent)...)
		}
	}
	if len(lanes) == 0 {
		return
	}
	ruler := fmt.Sprintf("%-*s", 4+laneWidth, "Timeline")
	for beat := range beats {
		ruler += fmt.Sprintf("%-*s", beatWidth, seconds(beat))
	}
	p.section(strings.TrimRight(ruler, " ") + " s")
	fmt.Fprintln(p, strings.Join(lanes, "\n"))
}

// lanes draws each channel that a character's timed cards will use, below its name.
func (p *page) lanes(explanation sim.Explanation) []string {
	var lanes []string
	for _, channel := range channels {
		lane := slices.Repeat([]string{strings.Repeat(" ", beatWidth)}, beats)
		for _, verdict := range explanation.Slots {
			if skill, _ := p.battle.Content().Skill(verdict.Skill); verdict.Card != nil && slices.Contains(skill.Channels, channel) {
				start, end := verdict.Card.Start, verdict.Card.End
				clear(lane[start:end])
				room := (end-start)*beatWidth - 2
				lane[start] = "[" + runewidth.FillRight(runewidth.Truncate(terminal.Safe(verdict.Skill), room, "…"), room) + "]"
			}
		}
		if drawn := strings.TrimRight(strings.Join(lane, ""), " "); drawn != "" {
			lanes = append(lanes, fmt.Sprintf("    %-*s%s", laneWidth, channel, drawn))
		}
	}
	if len(lanes) == 0 {
		return nil
	}
	return slices.Insert(lanes, 0, "  "+p.names.Of(explanation.Character))
}
