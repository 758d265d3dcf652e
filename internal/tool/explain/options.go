package explain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

func (p *page) options() {
	p.section("Options: what a player could lay instead, each previewed alone")
	var rows [][]string
	for play, refusal := range p.battle.Playable(p.subject.ID) {
		if errors.Is(refusal, sim.Busy) {
			p.line(2, "None, until its card is due.")
			break
		}
		rows = p.appendOption(rows, play, refusal)
	}
	p.table(rows)

	var assignable []string
	for assign, refusal := range p.battle.Assignable(p.subject.ID) {
		if refusal == nil {
			assignable = append(assignable, assign.Skill)
		}
	}
	if len(assignable) > 0 {
		p.line(2, "It can be assigned %s.", wording.List(assignable))
	}
}

func (p *page) appendOption(rows [][]string, play sim.PlayCard, refusal error) [][]string {
	lines := p.preview(play)
	if targets := p.targets(play, refusal == nil); targets != "" {
		lines = append(lines, targets)
	}
	option := make([][]string, len(lines))
	for i, line := range lines {
		option[i] = []string{"", line}
	}
	option[0][0] = p.skillOf(play)
	// Copies of a slot differ in their triggers, which a player's card ignores.
	if slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row, option[0]) }) {
		return rows
	}
	return append(rows, option...)
}

func refused(err error) string {
	var refusal *sim.Refusal
	if errors.As(err, &refusal) {
		return "can't: " + refusal.Text
	}
	return err.Error()
}

func (p *page) skillOf(play sim.PlayCard) string {
	for _, slot := range p.battle.SlotsOf(play.Character) {
		if slot.ID == play.Slot {
			return slot.Skill
		}
	}
	return play.Skill
}

func (p *page) preview(play sim.PlayCard) []string {
	preview, err := p.battle.Preview(play)
	if err != nil {
		return []string{refused(err)}
	}
	parts := []string{p.card(preview.Card) + p.latestStart(play, preview.Card)}
	if preview.Stamina > 0 {
		parts = append(parts, preview.Stamina.String()+" stamina")
	}
	for _, cost := range preview.Costs {
		parts = append(parts, cost.Value.String()+" "+cost.Name)
	}
	if preview.Cooldown > 0 {
		parts = append(parts, fmt.Sprint("cooldown ", preview.Cooldown))
	}
	lines := []string{strings.Join(parts, ", ")}
	for _, r := range preview.Ranges {
		if r.Projected != r.Present {
			lines = append(lines, fmt.Sprintf("takes %s from %s to %s range", p.names.Of(r.Opponent), r.Present, r.Projected))
		}
	}
	for _, account := range preview.Attacks[:min(len(preview.Attacks), maxListed)] {
		lines = append(lines, fmt.Sprintf("on %s: %s; %s", p.names.Of(account.Target),
			chance(account)+p.inBrief(account, account.ChanceTerms), damage(account)+p.inBrief(account, account.DamageTerms)))
	}
	for _, effect := range preview.Effects[:min(len(preview.Effects), maxListed)] {
		lines = append(lines, effect.Text)
	}
	if more := max(len(preview.Attacks)-maxListed, 0) + max(len(preview.Effects)-maxListed, 0); more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return lines
}

// inBrief lists the terms of a figure without their formulas, unless it is just its base.
func (p *page) inBrief(account sim.Account, terms []sim.Term) string {
	if len(terms) < 2 {
		return ""
	}
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = p.term(account, term)
	}
	return " (" + strings.Join(texts, ", ") + ")"
}

func (p *page) latestStart(play sim.PlayCard, card sim.Card) string {
	latest := card.Start
	for started, refusal := range p.battle.Beats(play) {
		if refusal == nil && started.Start != nil {
			latest = max(latest, *started.Start)
		}
	}
	if latest == card.Start {
		return ""
	}
	return " (or starting by " + seconds(latest) + ")"
}

// targets names whom a card may be aimed at, where there is a choice.
func (p *page) targets(play sim.PlayCard, playable bool) string {
	var names []string
	total := 0
	for aimed, refusal := range p.battle.Targets(play) {
		if refusal == nil {
			if total++; total <= maxListed {
				names = append(names, p.names.Of(aimed.Target))
			}
		}
	}
	if total == 0 || total == 1 && playable {
		return ""
	}
	return "targets: " + someOf(names, total)
}
