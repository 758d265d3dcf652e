package compare

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// states lists the characters that stand differently in the two battles. It leaves skill lists out:
// they are what a designer changes, and the question is when that first matters.
func (p *pairing) states() Differences {
	var found Differences
	seen := 0
	for old := range p.before.Battle.Characters() {
		now, present := p.after.Battle.Character(p.match.After(old.ID))
		if !present {
			found.add(func() Difference {
				return stated(gone(p.before.Cast.Member(old.ID)), "is at "+old.At.String(), "is absent")
			})
			continue
		}
		seen++
		if old.ID = now.ID; old == now {
			continue
		}
		if was, is := contrast(old, now); was != "" {
			found.add(func() Difference { return stated(p.after.Cast.Member(now.ID), was, is) })
		}
	}
	if seen < p.after.Battle.Population() {
		p.newcomers(&found)
	}
	if found.Count == 0 {
		p.engagements(&found)
	}
	return found
}

func (p *pairing) newcomers(found *Differences) {
	known := map[components.CharacterID]bool{}
	for old := range p.before.Battle.Characters() {
		known[p.match.After(old.ID)] = true
	}
	for now := range p.after.Battle.Characters() {
		if !known[now.ID] {
			found.add(func() Difference { return stated(p.after.Cast.Member(now.ID), "is absent", "is at "+now.At.String()) })
		}
	}
}

func (p *pairing) engagements(found *Differences) {
	for old := range p.before.Battle.Engagements() {
		old.A, old.B = p.match.After(old.A), p.match.After(old.B)
		for now := range p.after.Battle.EngagementsOf(old.A) {
			if now.B == old.B && now != old {
				found.add(func() Difference {
					return stated(p.after.Cast.Member(now.A), p.tellEngagement(old), p.tellEngagement(now))
				})
			}
		}
	}
}

func (p *pairing) tellEngagement(engagement sim.Engagement) string {
	return fmt.Sprintf("faces %s at %s, with pressure %v and control %v",
		p.after.Cast.Member(engagement.B).Label, engagement.Range, engagement.Pressure, engagement.Control)
}

// contrast names the fields on which two characters differ, with the values of each.
func contrast(old, now sim.Character) (was, is string) {
	var before, after []string
	if old.HP == old.MaxHP && now.HP == now.MaxHP {
		old.MaxHP = now.MaxHP // Its HP says it all.
	}
	for _, field := range []struct {
		format   string
		old, now any
	}{
		{"is at %v", old.At, now.At},
		{"fights for %v", old.Team, now.Team},
		{"has %v HP", old.HP, now.HP},
		{"has %v HP at most", old.MaxHP, now.MaxHP},
		{"has %v stamina", old.Stamina, now.Stamina},
		{"has %v balance", old.Balance, now.Balance},
	} {
		if field.old != field.now {
			before, after = append(before, fmt.Sprintf(field.format, field.old)), append(after, fmt.Sprintf(field.format, field.now))
		}
	}
	return strings.Join(before, ", "), strings.Join(after, ", ")
}

func stated(who playback.Member, was, is string) Difference {
	return Difference{Who: who, Before: []string{was}, After: []string{is}}
}

// gone clears an id that means someone else in the new battle.
func gone(who playback.Member) playback.Member {
	who.ID = 0
	return who
}
