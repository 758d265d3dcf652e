// Package explain shows a person one character's part in one tick: what it decided and why, what
// else it could have played, and what came of it.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/story"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// page is the text about one character.
type page struct {
	strings.Builder
	battle  *sim.Battle
	subject sim.Character
	names   story.Names
	speaker wording.Speaker
}

// Tick plays a battle through the given tick, and explains the character with the given name or id.
// The replay is that which started the battle, or nil.
func Tick(battle *sim.Battle, replay *sim.Replay, tick int, who string) (string, error) {
	subject, err := seek(battle, replay, tick, who)
	if err != nil {
		return "", err
	}
	explanation, err := battle.Explain(subject.ID)
	if err != nil {
		return "", err
	}
	p := &page{battle: battle, subject: subject, names: story.Names{}}
	p.names.Learn(battle)
	p.speaker = wording.Speaker{Name: p.names.Of, Scenario: battle.Content().Scenario()}
	p.state()
	p.decision(explanation)
	p.timeline(explanation)
	p.options()
	p.events()
	return p.String(), nil
}

func (p *page) section(title string) { fmt.Fprintf(p, "\n%s\n", title) }

func (p *page) line(indent int, format string, values ...any) {
	text := terminal.Safe(fmt.Sprintf(format, values...))
	fmt.Fprintf(p, "%*s%s\n", indent, "", story.Wrap(text, indent+2))
}

// table prints rows whose last cell may be long, and is wrapped under itself.
func (p *page) table(rows [][]string) {
	heads := terminal.Table{Indent: "  "}
	for _, row := range rows {
		// The marker keeps the padding of the last head.
		heads.Row(append(slices.Clone(row[:len(row)-1]), "|")...)
	}
	for i, head := range heads.Lines() {
		head = strings.TrimSuffix(head, "|")
		text := story.Wrap(terminal.Safe(rows[i][len(rows[i])-1]), terminal.Width(head))
		fmt.Fprintln(p, strings.TrimRight(head+text, " "))
	}
}

func (p *page) decision(explanation sim.Explanation) {
	p.section("Decision, from the top of the skill list")
	if explanation.Reason != "" {
		p.line(2, "Every slot is skipped (%s): %s.", string(explanation.Reason), explanation.Text)
		for card := range p.battle.CardsOf(p.subject.ID) {
			p.line(2, "Its card: %s, %s.", card.Skill, p.card(card))
		}
		return
	}
	if len(explanation.Slots) == 0 {
		p.line(2, "It has no skills.")
	}
	var rows [][]string
	for _, verdict := range explanation.Slots {
		text := verdict.Text
		switch {
		case verdict.Card != nil && p.speaker.Scenario.Skills[verdict.Skill].Time > 0: // in seconds, as the timeline is
			text = p.card(*verdict.Card)
		case verdict.Status == sim.Rejected:
			text = string(verdict.Reason) + ": " + text
		}
		rows = append(rows, []string{verdict.Skill, string(verdict.Status), text})
	}
	p.table(rows)
}

// card says whom a card is aimed at, and when it acts.
func (p *page) card(card sim.Card) string {
	var parts []string
	switch {
	case card.Action == components.ActionMove && card.At == p.subject.At:
		parts = append(parts, "stays put")
	case card.Action == components.ActionMove:
		parts = append(parts, "to "+card.At.String())
	case card.Target != 0 && card.Target != card.Owner:
		parts = append(parts, "at "+p.names.Of(card.Target))
	case card.At != p.subject.At:
		parts = append(parts, "at "+card.At.String())
	}
	switch {
	case card.End-card.Start < beats:
		parts = append(parts, "from "+seconds(card.Start)+" to "+seconds(card.End)+" s")
	case card.Due == p.battle.Tick():
		parts = append(parts, "due this tick")
	default:
		parts = append(parts, fmt.Sprint("due in tick ", card.Due))
	}
	return strings.Join(parts, ", ")
}

func seconds(beat int) string { return (components.Fixed(beat) * components.Beat).String() }
