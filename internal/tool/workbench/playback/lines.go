package playback

import (
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// Line is an event in words: who, and then what.
type Line struct {
	Type sim.EventType `json:"type"`
	Who  Member        `json:"who"`
	Text string        `json:"text"`
	Blow *Blow         `json:"blow,omitempty"`
}

// Blow names one attack, charge or damaging effect on one target, so that its account can be asked for.
type Blow struct {
	Tick   int                    `json:"tick"`
	Source components.CharacterID `json:"source"`
	Target components.CharacterID `json:"target"`
	Skill  string                 `json:"skill"`
	Beat   int                    `json:"beat"`
	Strike int                    `json:"strike,omitempty"`
	// These tell one effect from another.
	Wave   int    `json:"wave,omitempty"`
	Cause  string `json:"cause,omitempty"`
	Damage int    `json:"damage,omitempty"`
}

// BlowOf returns the blow of an event, or nil if it struck at nobody.
func BlowOf(tick int, event sim.Event) *Blow {
	blow := &Blow{
		Tick: tick, Source: event.Source, Target: event.Target, Skill: event.Skill, Beat: event.Beat, Strike: event.Blow, Wave: event.Wave, Cause: event.Cause,
	}
	if event.Type == sim.EventDamage && event.Wave > 0 && event.Source != 0 {
		blow.Damage = event.Damage
	} else if !struck(&event) {
		return nil
	}
	return blow
}

func struck(event *sim.Event) bool {
	return event.Target != 0 && (event.Type == sim.EventAttack || event.Type == sim.EventCharge)
}

// Tell puts the events of one tick into words.
func (c *Cast) Tell(tick int, events []sim.Event) []Line {
	if c.speaker == nil {
		name := func(id components.CharacterID) string { return c.Member(id).Label }
		c.speaker = &wording.Speaker{Name: name, Scenario: c.battle.Content().Scenario(), Odds: true}
	}
	lines := make([]Line, len(events))
	for index, event := range events {
		sentence := c.speaker.Event(tick, event)
		lines[index] = Line{Type: event.Type, Who: c.Member(sentence.Subject), Text: strings.TrimPrefix(sentence.Rest, " "), Blow: BlowOf(tick, event)}
	}
	return lines
}
