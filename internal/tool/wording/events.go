package wording

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/sim"
)

// sentences has every type of event but card_played, which needs the tick.
var sentences = map[sim.EventType]func(Speaker, sim.Event) Sentence{
	sim.EventCardCancelled: Speaker.cardCancelled,
	sim.EventHeal:          Speaker.heal,
	sim.EventCast:          Speaker.cast,
	sim.EventInterrupt:     Speaker.interrupt,
	sim.EventCharge:        Speaker.charge,
	sim.EventAttack:        Speaker.attack,
	sim.EventWhiff:         Speaker.whiff,

	sim.EventReaction: Speaker.reaction,
	sim.EventDamage:   Speaker.damage,
	sim.EventHealing:  Speaker.healing,
	sim.EventGain:     Speaker.gain,
	sim.EventApply:    Speaker.apply,
	sim.EventRemove:   Speaker.remove,
	sim.EventPush:     Speaker.push,
	sim.EventJump:     Speaker.jump,
	sim.EventSpawn:    Speaker.spawn,

	sim.EventTerrain: Speaker.terrain,
	sim.EventOrder:   Speaker.order,
	sim.EventArrive:  Speaker.arrive,

	sim.EventPulse:         Speaker.pulse,
	sim.EventConditionLost: Speaker.conditionLost,
	sim.EventDeath:         Speaker.death,

	sim.EventConditionGained: func(_ Speaker, e sim.Event) Sentence { return about(e.Source, "%s", Having(e.Condition)) },
	sim.EventMove:            func(_ Speaker, e sim.Event) Sentence { return about(e.Source, "moves to %v", e.To) },
	sim.EventMoveBlocked:     func(_ Speaker, e sim.Event) Sentence { return about(e.Source, "finds %v taken, and stays", e.To) },
	sim.EventTeleport:        func(_ Speaker, e sim.Event) Sentence { return about(e.Source, "is teleported to %v", e.To) },
	sim.EventLeave:           func(_ Speaker, e sim.Event) Sentence { return about(e.Source, "leaves the field") },
	sim.EventAbsorb: func(_ Speaker, e sim.Event) Sentence {
		return owned(e.Source, "%s %s %d", Words(e.Resource), agree(e.Resource, "absorb"), e.Damage)
	},
	sim.EventEngagementOpened: func(s Speaker, e sim.Event) Sentence {
		return about(e.Source, "engages %s at %s range", s.Name(e.Target), e.Range)
	},
	sim.EventEngagementClosed: func(s Speaker, e sim.Event) Sentence { return about(e.Source, "parts from %s", s.Name(e.Target)) },
	sim.EventRangeChanged: func(s Speaker, e sim.Event) Sentence {
		return about(e.Source, "and %s go from %s to %s range", s.Name(e.Target), e.PreviousRange, e.Range)
	},
	sim.EventWavesCut: func(_ Speaker, e sim.Event) Sentence {
		return Sentence{Rest: fmt.Sprintf("The effects have run past their limit, so wave %d is dropped", e.Wave)}
	},
}

func (s Speaker) pulse(e sim.Event) Sentence {
	change, preposition := fmt.Sprint("loses ", e.Damage), "to"
	if e.Healing > 0 {
		change, preposition = fmt.Sprint("regains ", e.Healing), "from"
	}
	if state := Having(e.Condition); strings.HasPrefix(state, "is ") {
		return about(e.Source, "%s, and %s", state, change)
	}
	return about(e.Source, "%s %s %s", change, preposition, Words(e.Condition))
}

func (s Speaker) conditionLost(e sim.Event) Sentence {
	if state, found := strings.CutPrefix(Having(e.Condition), "is "); found {
		return about(e.Source, "is no longer %s", state)
	}
	return about(e.Source, "no longer %s", Having(e.Condition))
}

func (s Speaker) death(e sim.Event) Sentence {
	if e.Killer == 0 || e.Killer == e.Source {
		return about(e.Source, "falls")
	}
	return about(e.Source, "falls to %s", s.Name(e.Killer))
}
