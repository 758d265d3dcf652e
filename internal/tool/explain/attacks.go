package explain

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/internal/tool/story"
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
		p.line(2, "%s: cards cancelled: %d", card, event.Cancelled)
	case !struck || event.Target == 0:
		p.line(2, "%s: whiffed, with nobody in its reach or on its hex", card)
	default:
		p.line(2, "%s on %s: %s", card, p.names[event.Target], account.Outcome)
		p.line(4, "%s", chance(account))
		p.line(4, "%s", damage(account))
	}
}

func chance(account sim.Account) string {
	return "chance " + story.Percent(account.Chance) + itemised(account.ChanceTerms)
}

func damage(account sim.Account) string {
	return fmt.Sprint("damage ", account.Damage, itemised(account.DamageTerms))
}

// itemised lists the terms of a figure, unless it is just its base.
func itemised(terms []sim.Term) string {
	if len(terms) < 2 {
		return ""
	}
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = term.Text
	}
	return " (" + strings.Join(texts, ", ") + ")"
}
