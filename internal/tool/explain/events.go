package explain

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// A chain is told up to this many events, and indented up to this depth.
const maxLinks, maxDepth = 60, 12

// events plays the tick, and tells each event that the subject had a part in.
func (p *page) events() {
	tick := p.battle.Tick()
	p.section(fmt.Sprintf("What happened in tick %d, by it or to it", tick))
	p.battle.SetEvents(slices.DeleteFunc(sim.EventTypes(), func(kind sim.EventType) bool { return kind == sim.EventCardPlayed })...)
	squad, inSquad := p.battle.SquadOf(p.subject.ID)
	p.battle.Step()
	p.names.Learn(p.battle)
	empty, chained := p.Len(), map[sim.Event]int{}
	for event := range p.battle.Events() {
		if chained[event] > 0 {
			chained[event]--
		} else if slices.Contains([]components.CharacterID{event.Source, event.Target, event.Killer}, p.subject.ID) ||
			event.Type == sim.EventWavesCut || inSquad && event.Squad == squad.Name {
			p.chain(tick, p.event(tick, event, 2), chained)
		}
	}
	if p.Len() == empty {
		p.line(2, "Nothing.")
	}
}

// chain tells what a blow set off, each link under its cause, and counts the events that it has told.
func (p *page) chain(tick int, links []sim.Link, told map[sim.Event]int) {
	for _, link := range links[:min(len(links), maxLinks)] {
		p.event(tick, link.Event, 2+2*min(link.Depth, maxDepth))
		told[link.Event]++
	}
	if len(links) > maxLinks {
		p.line(4, "The chain goes on for %s.", terminal.Count(len(links)-maxLinks, "more event"))
	}
}

// event tells one event. If it is a blow, it itemises it and returns its chain.
func (p *page) event(tick int, event sim.Event, indent int) []sim.Link {
	p.line(indent, "%s.", p.speaker.Say(tick, event))
	account, struck := p.battle.Account(event)
	if !struck {
		return nil
	}
	if event.Type == sim.EventAttack {
		p.itemise(indent+2, chance(account), account, account.ChanceTerms, account.Chance < components.One)
	}
	if account.Outcome == "hit" {
		p.itemise(indent+2, damage(account), account, account.DamageTerms, false)
	} else {
		p.itemise(indent+2, damage(account)+", had it hit", account, account.DamageTerms, true)
	}
	return account.Chain
}

// itemise shows a figure and its terms, with a line for each formula. A constant is left out, unless it is news.
func (p *page) itemise(indent int, figure string, account sim.Account, terms []sim.Term, isNews bool) {
	formulas := slices.DeleteFunc(slices.Clone(terms), func(term sim.Term) bool { return term.Formula == "" })
	if isNews || len(terms) > 1 || len(formulas) > 0 {
		p.line(indent, "%s%s", figure, p.inBrief(account, terms))
	}
	for _, term := range formulas {
		if term.Values == "" {
			p.line(indent+2, "%s: %s", term.Name, term.Formula)
		} else {
			p.line(indent+2, "%s: %s, where %s", term.Name, term.Formula, term.Values)
		}
	}
}

func chance(account sim.Account) string {
	text := "chance " + wording.Percent(account.Chance)
	if account.MostChance != 0 {
		text += " to " + wording.Percent(account.MostChance)
	}
	return text
}

func damage(account sim.Account) string {
	text := fmt.Sprint("damage ", account.Damage)
	if account.MostDamage != 0 {
		text += fmt.Sprint(" to ", account.MostDamage)
	}
	return text
}

// term marks a term that is the defender's.
func (p *page) term(account sim.Account, term sim.Term) string {
	if term.Holder == account.Target && term.Holder != account.Source {
		return p.names.Of(term.Holder) + "'s " + term.Text
	}
	return term.Text
}
