package main

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// line is one line of the log.
type line struct {
	style tcell.Style
	text  string
	// detail lines are left out where there is little room.
	detail bool
}

// narrate tells the tick that was just played, with each attack's account below it.
func (g *game) narrate() (lines []line) {
	tick := fmt.Sprintf("%3d ", g.battle.Tick()-1)
	var movers []string
	for event := range g.battle.Events() {
		if event.Type == sim.EventMove {
			movers = append(movers, g.name(event.Source))
		}
	}
	if len(movers) > 0 {
		lines, tick = []line{{style: faint, text: tick + "On the move: " + strings.Join(movers, ", ") + "."}}, "    "
	}
	for event := range g.battle.Events() {
		text := g.sentence(event)
		if text == "" {
			continue
		}
		style := plain
		if event.Damage > 0 || event.Type == sim.EventDeath {
			style = g.colour(event.Source)
		}
		lines, tick = append(lines, line{style: style, text: tick + text}), "    "
		if account, found := g.battle.Account(event); found && len(account.ChanceTerms)+len(account.DamageTerms) > 2 {
			lines = append(lines, line{style: faint, text: "      " + itemised(account.ChanceTerms) + " | " + itemised(account.DamageTerms), detail: true})
		}
	}
	if len(lines) == 0 {
		return []line{{style: faint, text: tick + "Nothing happens."}}
	}
	return lines
}

func (g *game) sentence(event sim.Event) string {
	source, target := g.name(event.Source), g.name(event.Target)
	switch event.Type {
	case sim.EventCardPlayed:
		if event.Due >= g.battle.Tick() {
			return fmt.Sprintf("%s winds up %s.", source, event.Skill)
		}
	case sim.EventAttack:
		return fmt.Sprintf("%s's %s %s (%s).", source, event.Skill, landing(event, target), percent(event.Chance))
	case sim.EventCharge:
		if event.Target == 0 {
			return source + " charges at thin air."
		}
		return fmt.Sprintf("%s charges into %s for %d.", source, target, event.Damage)
	case sim.EventWhiff:
		return fmt.Sprintf("%s's %s finds nobody in reach.", source, event.Skill)
	case sim.EventHeal:
		return fmt.Sprintf("%s heals %s for %d.", source, target, event.Healing)
	case sim.EventInterrupt:
		if event.Cancelled == 0 {
			return fmt.Sprintf("%s's %s interrupts nothing.", source, event.Skill)
		}
		return fmt.Sprintf("%s's %s interrupts %s.", source, event.Skill, target)
	case sim.EventMoveBlocked:
		return source + " finds the way blocked."
	case sim.EventEngagementOpened:
		return fmt.Sprintf("%s and %s engage, at %s range.", source, target, event.Range)
	case sim.EventRangeChanged:
		return fmt.Sprintf("%s and %s go from %s to %s range.", source, target, event.PreviousRange, event.Range)
	case sim.EventSpawn:
		return source + " arrives."
	case sim.EventDeath:
		return source + " falls."
	default:
	}
	return ""
}

func landing(attack sim.Event, target string) string {
	switch attack.Outcome {
	case "hit":
		return fmt.Sprintf("hits %s for %d", target, attack.Damage)
	case "missed":
		return "misses " + target
	default:
		return fmt.Sprintf("is %s by %s", attack.Outcome, target)
	}
}

func itemised(terms []sim.Term) string {
	texts := make([]string, len(terms))
	for index, term := range terms {
		texts[index] = term.Text
	}
	return strings.Join(texts, ", ")
}

func percent(share components.Fixed) string { return (share * 100).String() + "%" }
