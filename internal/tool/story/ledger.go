package story

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// entry is what one event does to a character's HP.
type entry struct {
	who      components.CharacterID
	change   int
	absorbed []string // as in "shield takes 5"
}

// entriesOf returns an entry for each event of a tick.
func entriesOf(events []sim.Event) []entry {
	entries := make([]entry, len(events))
	// The wounds that the next absorption may have been of: the engine reports it after all those of a step.
	wounds, settled := map[components.CharacterID][]*entry{}, map[components.CharacterID]bool{}
	for index, e := range events {
		own := &entries[index]
		switch e.Type {
		case sim.EventAbsorb:
			absorb(wounds[e.Source], e)
			settled[e.Source] = true
		case sim.EventGain:
			settled[e.Target] = settled[e.Target] || e.Amount > 0 && absorbsLater(events[index:])
		case sim.EventPulse:
			*own = entry{who: e.Source, change: e.Healing - e.Damage}
			// A character's pulses act as their sum, which the last one carries.
			if index > 0 && events[index-1].Type == sim.EventPulse && events[index-1].Source == e.Source {
				own.change += entries[index-1].change
				entries[index-1] = entry{}
			}
		default:
			if e.Damage != 0 || e.Healing != 0 {
				*own = entry{who: e.Target, change: e.Healing - e.Damage}
			}
		}
		if own.change < 0 {
			if settled[own.who] {
				wounds[own.who], settled[own.who] = nil, false
			}
			wounds[own.who] = append(wounds[own.who], own)
		}
	}
	return entries
}

// absorbsLater reports whether the resource of the first event, a gain, is the next to absorb damage for its target.
func absorbsLater(events []sim.Event) bool {
	for _, e := range events {
		if e.Type == sim.EventAbsorb && e.Source == events[0].Target {
			return e.Resource == events[0].Resource
		}
	}
	return false
}

func absorb(wounds []*entry, e sim.Event) {
	for _, wound := range wounds {
		if share := min(e.Damage, -wound.change); share > 0 {
			e.Damage, wound.change = e.Damage-share, wound.change+share
			wound.absorbed = append(wound.absorbed, fmt.Sprintf("%d absorbed by %s", share, wording.Words(e.Resource)))
		}
	}
}

// openAccounts makes sure of the survivors' HP as the tick began. Where the entries don't lead from what was last seen
// to what is there now, a replay's commands have changed it, or the character is new.
func (c *cast) openAccounts(entries []entry) {
	forward, total := map[components.CharacterID]int{}, map[components.CharacterID]int{}
	for _, a := range c.present {
		forward[a.ID] = a.HP
	}
	for _, e := range entries {
		forward[e.who] = max(0, min(forward[e.who]+e.change, c.of(e.who).MaxHP))
		total[e.who] += e.change
	}
	for now := range c.battle.Characters() {
		if a := c.of(now.ID); forward[now.ID] != now.HP && a.MaxHP == now.MaxHP {
			a.HP = min(now.HP-total[now.ID], a.MaxHP)
		}
	}
}

// enter keeps the running count of HP within a tick, and returns the words for what is left.
func (c *cast) enter(e entry) string {
	a := c.of(e.who)
	if a.MaxHP == 0 { // nobody, or one who came and went unseen
		return ""
	}
	a.HP = max(0, min(a.HP+e.change, a.MaxHP))
	left := fmt.Sprintf("%d%sleft", a.HP, unbroken)
	if e.change > 0 {
		left = fmt.Sprintf("now%s%d", unbroken, a.HP)
	}
	return " (" + strings.Join(append(e.absorbed, left), ", ") + ")"
}
