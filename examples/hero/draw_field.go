package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

const viewRadius = 3

// drawBoard brackets the hex that the held card would lock, and marks those that enemy wind-ups have locked.
func (g *game) drawBoard(p *pen, held sim.Card) {
	var centre hex.Hex
	if g.level.Board.Radius > viewRadius {
		centre = g.cast[g.hero].At
	}
	threatened := map[hex.Hex]bool{}
	for card := range g.battle.Cards() {
		threatened[card.At] = threatened[card.At] || !card.Commanded && g.cast[card.Owner].Team != g.team && card.Action != components.ActionMove
	}
	for r := -viewRadius; r <= viewRadius; r++ {
		for q := -viewRadius; q <= viewRadius; q++ {
			if at := centre.Add(hex.At(q, r)); hex.At(q, r).Within(viewRadius) && at.Within(g.level.Board.Radius) {
				g.drawHex(p.to(4*(q+viewRadius)+2*r), at, held.Owner != 0 && held.At == at, threatened[at])
			}
		}
		p.end()
	}
}

func (g *game) drawHex(p *pen, at hex.Hex, aimed, threatened bool) {
	before, after, edge := " ", " ", holding
	if aimed {
		before, after = "[", "]"
	}
	p.write(edge, "%s", before)
	switch character, taken := g.battle.At(at); {
	case taken:
		p.write(g.colour(character.ID).Bold(true), "%c", g.initial(character.ID))
	case g.battle.Free(at):
		p.write(faint, "·")
	default:
		p.write(faint, "█")
	}
	if threatened {
		after, edge = "!", foe.Bold(true)
	}
	p.write(edge, "%s", after)
}

func (g *game) initial(id components.CharacterID) rune {
	if id == g.hero {
		return '@'
	}
	return unicode.ToUpper([]rune(g.name(id))[0])
}

// drawFighters lists the nearest characters, and below each of the hero's opponents the range of their duel.
func (g *game) drawFighters(p *pen, preview sim.Preview) {
	p.heading(fmt.Sprintf("Tick %d", g.battle.Tick()))
	hero, fighters := g.cast[g.hero], slices.Collect(g.battle.Characters())
	slices.SortStableFunc(fighters, func(a, b sim.Character) int { return cmp.Compare(a.At.Distance(hero.At), b.At.Distance(hero.At)) })
	for _, fighter := range fighters[:min(len(fighters), topHeight)] {
		style := g.colour(fighter.ID)
		filled := (fighter.HP*8 + fighter.MaxHP - 1) / fighter.MaxHP
		p.write(style.Bold(true), "%c %s ", g.initial(fighter.ID), fitted(g.name(fighter.ID), 9))
		p.write(style, "%s", strings.Repeat("■", filled)).write(faint, "%s", strings.Repeat("·", 8-filled))
		p.write(plain, " %3d ", fighter.HP).write(faint, "%s", g.doing(fighter.ID)).end()
		for engagement := range g.battle.EngagementsOf(g.hero) {
			if engagement.B == fighter.ID {
				drawRange(p, engagement, preview)
			}
		}
	}
}

func (g *game) doing(id components.CharacterID) string {
	for card := range g.battle.CardsOf(id) {
		if wait := card.Due - g.battle.Tick(); !card.Commanded && wait > 0 {
			return fmt.Sprintf("%s in %d", card.Skill, wait)
		} else if !card.Commanded {
			return card.Skill + " now"
		}
	}
	return strings.Join(slices.Collect(g.battle.ConditionsOf(id)), ", ")
}

func drawRange(p *pen, engagement sim.Engagement, preview sim.Preview) {
	projected := engagement.Range
	for _, candidate := range preview.Ranges {
		if candidate.Opponent == engagement.B {
			projected = candidate.Projected
		}
	}
	p.write(faint, "  range    ")
	for _, rung := range components.Ladder() {
		switch rung {
		case engagement.Range:
			p.write(strong, "●")
		case projected:
			p.write(holding, "○")
		default:
			p.write(faint, "─")
		}
	}
	if p.write(plain, " %s", engagement.Range); projected != engagement.Range {
		p.write(holding, " → %s", projected)
	}
	p.end()
}
