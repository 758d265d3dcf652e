package playback

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// Line is an event in words: who, and then what.
type Line struct {
	Type sim.EventType `json:"type"`
	Who  Member        `json:"who"`
	Text string        `json:"text"`
	Blow *Blow         `json:"blow,omitempty"`
}

// Blow names one attack or charge on one target, so that its account can be asked for.
type Blow struct {
	Tick   int                    `json:"tick"`
	Source components.CharacterID `json:"source"`
	Target components.CharacterID `json:"target"`
	Skill  string                 `json:"skill"`
	Beat   int                    `json:"beat"`
}

// BlowOf returns the blow of an event, or nil if it struck at nobody.
func BlowOf(tick int, event sim.Event) *Blow {
	if !struck(&event) {
		return nil
	}
	return &Blow{Tick: tick, Source: event.Source, Target: event.Target, Skill: event.Skill, Beat: event.Beat}
}

func struck(event *sim.Event) bool {
	return event.Target != 0 && (event.Type == sim.EventAttack || event.Type == sim.EventCharge)
}

// Tell puts the events of one tick into words.
func (c *Cast) Tell(tick int, events []sim.Event) []Line {
	lines := make([]Line, len(events))
	for index, event := range events {
		target := event.To.String()
		if event.Target != 0 {
			target = c.Member(event.Target).Label
		}
		lines[index] = Line{Type: event.Type, Who: c.Member(event.Source), Text: tell(tick, event, target), Blow: BlowOf(tick, event)}
	}
	return lines
}

func tell(tick int, event sim.Event, target string) string {
	switch event.Type {
	case sim.EventCardPlayed:
		return tellCard(tick, event, target)
	case sim.EventAttack:
		return tellAttack(event, target)
	case sim.EventCharge:
		if event.Target == 0 {
			return fmt.Sprintf("charges to %v and strikes nobody", event.To)
		}
		return fmt.Sprintf("charges %s for %d", target, event.Damage)
	case sim.EventHeal:
		return fmt.Sprintf("heals %s by %d", target, event.Healing)
	case sim.EventInterrupt:
		return fmt.Sprintf("interrupts %s with %s: %d cancelled", target, event.Skill, event.Cancelled)
	case sim.EventWhiff:
		return fmt.Sprintf("whiffs %s at %s", event.Skill, target)
	case sim.EventCardCancelled:
		return fmt.Sprintf("loses %s, being %s", event.Skill, event.Condition)
	case sim.EventPush:
		return fmt.Sprintf("pushes %s to %v", target, event.To)
	default:
		return tellChange(event, target)
	}
}

func tellChange(event sim.Event, target string) string {
	switch event.Type {
	case sim.EventMove, sim.EventTeleport:
		return fmt.Sprintf("moves to %v", event.To)
	case sim.EventMoveBlocked:
		return fmt.Sprintf("is blocked at %v", event.To)
	case sim.EventEngagementOpened:
		return fmt.Sprintf("engages %s at %s", target, event.Range)
	case sim.EventEngagementClosed:
		return "parts from " + target
	case sim.EventRangeChanged:
		return fmt.Sprintf("and %s: %s → %s", target, event.PreviousRange, event.Range)
	case sim.EventPulse:
		return fmt.Sprintf("%+d HP from %s", event.Healing-event.Damage, event.Condition)
	case sim.EventConditionGained:
		return "is " + event.Condition
	case sim.EventConditionLost:
		return "is no longer " + event.Condition
	case sim.EventDeath:
		return "falls"
	case sim.EventSpawn:
		return fmt.Sprintf("arrives at %v", event.To)
	default:
		return string(event.Type)
	}
}

func tellCard(tick int, event sim.Event, target string) string {
	text := "plays " + event.Skill
	if event.Target != 0 && event.Target != event.Source {
		text += " at " + target
	}
	if event.Beat > 0 {
		text += fmt.Sprintf(" from beat %d", event.Beat)
	}
	if event.Due > tick {
		text += fmt.Sprintf(", due in %d", event.Due-tick)
	}
	return text
}

func tellAttack(event sim.Event, target string) string {
	odds := ""
	if event.Chance != components.One {
		odds = fmt.Sprintf(" (%v%%)", event.Chance*100)
	}
	switch event.Outcome {
	case "hit":
		return fmt.Sprintf("hits %s with %s for %d%s", target, event.Skill, event.Damage, odds)
	case "missed":
		return fmt.Sprintf("misses %s with %s%s", target, event.Skill, odds)
	default:
		return fmt.Sprintf("has %s %s by %s%s", event.Skill, event.Outcome, target, odds)
	}
}
