// Package explain shows a person one character's part in one tick: what it decided and why, what
// else it could have played, and the attacks that came of it.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/story"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// page is the text about one character.
type page struct {
	strings.Builder
	battle  *sim.Battle
	subject sim.Character
	// names are taken before the tick is played, since it may kill their bearers.
	names map[components.CharacterID]string
}

// Tick plays a battle through the given tick, and explains the character with the given name or id.
func Tick(battle *sim.Battle, tick int, who string) (string, error) {
	subject, err := seek(battle, tick, who)
	if err != nil {
		return "", err
	}
	explanation, err := battle.Explain(subject.ID)
	if err != nil {
		return "", err
	}
	p := &page{battle: battle, subject: subject, names: map[components.CharacterID]string{}}
	for character := range battle.Characters() {
		p.names[character.ID] = wording.Name(character)
	}
	p.state()
	p.decision(explanation)
	p.timeline(explanation)
	p.options()
	p.attacks()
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

func (p *page) state() {
	s := p.subject
	kind := strings.TrimSpace(s.Faction + " " + s.Archetype)
	if s.Name != "" {
		kind = fmt.Sprintf("#%d, %s", s.ID, kind)
	} else {
		kind = s.Faction
	}
	p.line(0, "%s (%s) at the start of tick %d", p.names[s.ID], kind, p.battle.Tick())
	p.line(2, "At %s, with %d/%d HP, %s/%s stamina and %s balance.", s.At, s.HP, s.MaxHP, s.Stamina, s.MaxStamina, s.Balance)
	if conditions := slices.Collect(p.battle.ConditionsOf(s.ID)); len(conditions) > 0 {
		p.line(2, "Conditions: %s.", strings.Join(conditions, ", "))
	}
	for e := range p.battle.EngagementsOf(s.ID) {
		if e.A != s.ID {
			e.B, e.Pressure, e.Control = e.A, components.One-e.Pressure, components.One-e.Control
		}
		p.line(2, "Engaged with %s at %s range, with %s pressure and %s control.", p.names[e.B], e.Range, e.Pressure, e.Control)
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
	var rows [][]string
	for _, verdict := range explanation.Slots {
		text := verdict.Text
		switch {
		case verdict.Card != nil:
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
		parts = append(parts, "at "+p.names[card.Target])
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
