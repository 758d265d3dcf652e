package explain

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/internal/tool/story"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// attacks plays the tick, and itemises each attack by the subject or on it.
func (p *page) attacks() {
	p.section(fmt.Sprintf("Attacks in tick %d, by it or on it", p.battle.Tick()))
	p.battle.SetEvents(sim.EventAttack, sim.EventCharge, sim.EventWhiff, sim.EventInterrupt, sim.EventDeath)
	p.battle.Step()
	empty := p.Len()
	for event := range p.battle.Events() {
		if event.Source == p.subject.ID || event.Target == p.subject.ID {
			p.event(event)
		}
	}
	if p.Len() == empty {
		p.line(2, "None.")
	}
}

func (p *page) event(event sim.Event) {
	card := p.names[event.Source] + "'s " + event.Skill
	account, struck := p.battle.Account(event)
	switch {
	case event.Type == sim.EventDeath:
		p.line(2, "%s falls.", p.names[event.Source])
	case event.Type == sim.EventInterrupt:
		p.line(2, "%s: cancelled %s", card, terminal.Count(event.Cancelled, "card"))
	case !struck || event.Target == 0:
		p.line(2, "%s: whiffed, with nobody in its reach or on its hex", card)
	default:
		p.line(2, "%s on %s: %s", card, p.names[event.Target], account.Outcome)
		p.line(4, "%s", p.chance(account))
		if account.Outcome == "hit" {
			p.line(4, "%s", p.damage(account))
		} else {
			p.line(4, "%s, had it hit", p.damage(account))
		}
	}
}

func (p *page) chance(account sim.Account) string {
	return "chance " + wording.Percent(account.Chance) + p.itemised(account, account.ChanceTerms)
}

func (p *page) damage(account sim.Account) string {
	return fmt.Sprint("damage ", account.Damage, p.itemised(account, account.DamageTerms))
}

// itemised lists the terms of a figure, unless it is just its base. It marks those of the defender.
func (p *page) itemised(account sim.Account, terms []sim.Term) string {
	if len(terms) < 2 {
		return ""
	}
	texts := make([]string, len(terms))
	for i, term := range terms {
		if texts[i] = term.Text; term.Holder == account.Target && term.Holder != account.Source {
			texts[i] = p.names[term.Holder] + "'s " + term.Text
		}
	}
	return " (" + strings.Join(texts, ", ") + ")"
}
