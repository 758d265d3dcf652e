package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

const labelWidth, beatWidth = 10, 4

var lanes = []components.Channel{components.ChannelWeapon, components.ChannelOffHand, components.ChannelFootwork}

func (a *app) drawHand(p *pen) {
	hero, alive := a.battle.Character(a.hero)
	if !alive || a.over() {
		return
	}
	p.heading(fmt.Sprintf("Hand · stamina %v", hero.Stamina))
	hand := a.hand()
	if len(hand) == 0 {
		return
	}
	chosen := wrap(a.cursor.card, len(hand))
	first := max(chosen+1-(p.bottom-p.y), 0)
	for place, offer := range hand[first:] {
		skill, _ := a.battle.Content().Skill(offer.play.Skill)
		style, marker, note := plain, " ", ""
		if refusal := (*sim.Refusal)(nil); errors.As(offer.refusal, &refusal) {
			style, note = faint, strings.ReplaceAll(strings.TrimPrefix(string(refusal.Reason), "already_"), "_", " ")
		}
		if first+place == chosen {
			style, marker = holding.Bold(offer.refusal == nil), "▸"
		}
		p.write(style, "%s%s %3v", marker, fitted(offer.play.Skill, 10), skill.Stamina).write(faint, " %s", note).end()
	}
}

// drawTimeline shows the laid cards, the held one, the beats where it fits, and what its target did last tick.
func (g *game) drawTimeline(p *pen, held sim.PlayCard, ghost sim.Card) {
	p.write(strong, "Beats")
	fits := g.beats(held)
	for beat := range 10 {
		if p.to(labelWidth + beat*beatWidth); slices.Contains(fits, beat) {
			p.write(holding, "%d▾", beat)
		} else {
			p.write(faint, "%d", beat)
		}
	}
	for _, lane := range lanes {
		p.end().write(faint, "%s%s", fitted(strings.ReplaceAll(string(lane), "_", " "), labelWidth), strings.Repeat(fitted("·", beatWidth), 10))
		for _, card := range g.laid {
			g.drawCard(p, lane, card.Skill, card.Start, friend)
		}
		if ghost.Owner != 0 {
			g.drawCard(p, lane, ghost.Skill, ghost.Start, holding)
		}
	}
	p.end()
	g.drawLastMoves(p, ghost.Target)
}

func (g *game) drawCard(p *pen, lane components.Channel, id string, start int, style tcell.Style) {
	skill, _ := g.battle.Content().Skill(id)
	if skill.Time != 0 && !slices.Contains(skill.Channels, lane) {
		return
	}
	width := cmp.Or(int(skill.Time/components.Beat), 10) * beatWidth
	face := "[" + fitted(id, width-2) + "]"
	if len(id) > width-2 {
		face = "[" + fitted(id, width-1)
	}
	p.to(labelWidth+start*beatWidth).write(style.Reverse(true), "%s", face)
}

// drawLastMoves shows the weapon work of an opponent in the last tick: the best guess at its next.
func (g *game) drawLastMoves(p *pen, aimedAt components.CharacterID) {
	var opponent components.CharacterID
	for engagement := range g.battle.EngagementsOf(g.hero) {
		if opponent == 0 || engagement.B == aimedAt {
			opponent = engagement.B
		}
	}
	if opponent != 0 && g.battle.Tick() > 0 {
		p.write(foe, "%c last", g.initial(opponent))
	}
	for _, lane := range []components.Channel{components.ChannelOffHand, components.ChannelWeapon} {
		for _, event := range g.played {
			if event.Source == opponent {
				g.drawCard(p, lane, event.Skill, event.Beat, foe)
			}
		}
	}
	p.end()
}

func (g *game) drawPreview(p *pen, held sim.PlayCard, preview sim.Preview, refusal error) {
	skill, _ := g.battle.Content().Skill(held.Skill)
	title := held.Skill
	if target := preview.Card.Target; target != 0 && target != g.hero {
		title += " → " + g.name(target)
	}
	p.heading(title)
	p.wrapped(faint, describe(skill))
	if refusal != nil {
		p.wrapped(plain, "Not now: "+why(refusal)+".")
		return
	}
	for index, attack := range preview.Attacks {
		p.write(holding, "%s: %s for %d", attack.Skill, percent(attack.Chance), attack.Damage).write(faint, ", if %s does nothing", g.name(attack.Target)).end()
		// Itemise the held card's own attack, or else the first on the timeline.
		if attack.Skill == held.Skill && attack.Slot == held.Slot || index == 0 && skill.Damage == 0 {
			p.write(faint, "  chance: %s", itemised(attack.ChanceTerms)).end()
			p.write(faint, "  damage: %s", itemised(attack.DamageTerms)).end()
		}
	}
	for _, card := range g.laid {
		lands := func(attack sim.Account) bool { return attack.Slot == card.Slot && attack.Skill == card.Skill }
		if card.Action == components.ActionAttack && !slices.ContainsFunc(preview.Attacks, lands) {
			p.write(foe, "%s would be out of reach", card.Skill).end()
		}
	}
}

// describe is a card's rules text.
func describe(skill content.Skill) string {
	var parts []string
	add := func(given bool, format string, values ...any) {
		if given {
			parts = append(parts, fmt.Sprintf(format, values...))
		}
	}
	add(skill.Action == components.ActionMove, "step %d on the board", skill.Distance)
	add(skill.Action == components.ActionInterrupt, "cancels the target's cards")
	add(skill.Damage > 0, "%d damage", skill.Damage)
	add(skill.Healing > 0, "heals %d", skill.Healing)
	add(skill.Range > 0, "range %d", skill.Range)
	if len(skill.Reach) == 2 {
		add(true, "reaches %s to %s", skill.Reach[0], skill.Reach[1])
	}
	add(skill.Defense > 0, "−%s to be hit", percent(skill.Defense))
	add(skill.Steps < 0, "closes by %d", -skill.Steps)
	add(skill.Steps > 0, "opens by %d", skill.Steps)
	if overlay := skill.Overlay; overlay != nil {
		add(overlay.DamageMult != nil, "damage ×%v", overlay.DamageMult)
		add(overlay.ToHit > 0, "+%s to hit", percent(overlay.ToHit))
		add(overlay.Defense > 0, "−%s to be hit", percent(overlay.Defense))
	}
	add(skill.Recover > 0, "recovers %v stamina", skill.Recover)
	add(skill.TickCost > 0, "wind-up %d", skill.TickCost)
	add(skill.Cooldown > 1, "cooldown %d", skill.Cooldown)
	return strings.Join(parts, ", ")
}
