package sim

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// EventType is the kind of an [Event].
type EventType string

// The event types. docs/events.md lists the fields of each.
const (
	EventCardPlayed       EventType = "card_played"
	EventCardCancelled    EventType = "card_cancelled"
	EventHeal             EventType = "heal"
	EventInterrupt        EventType = "interrupt"
	EventCharge           EventType = "charge"
	EventMove             EventType = "move"
	EventMoveBlocked      EventType = "move_blocked"
	EventAttack           EventType = "attack"
	EventWhiff            EventType = "whiff"
	EventPush             EventType = "push"
	EventEngagementOpened EventType = "engagement_opened"
	EventEngagementClosed EventType = "engagement_closed"
	EventRangeChanged     EventType = "range_changed"
	EventPulse            EventType = "pulse"
	EventConditionGained  EventType = "condition_gained"
	EventConditionLost    EventType = "condition_lost"
	EventDeath            EventType = "death"
	EventSpawn            EventType = "spawn"
	EventTeleport         EventType = "teleport"
)

// eventTypes is in the order of the engine's event kinds.
var eventTypes = [...]EventType{
	EventCardPlayed, EventCardCancelled, EventHeal, EventInterrupt, EventCharge, EventMove, EventMoveBlocked,
	EventAttack, EventWhiff, EventPush, EventEngagementOpened, EventEngagementClosed, EventRangeChanged,
	EventPulse, EventConditionGained, EventConditionLost, EventDeath, EventSpawn, EventTeleport,
}

// EventTypes returns every event type.
func EventTypes() []EventType {
	types := eventTypes
	return types[:]
}

// Event is one thing that happened. A field that its type doesn't have is zero, and is left out of its JSON.
type Event struct {
	Type          EventType              `json:"type"`
	Source        components.CharacterID `json:"source"`
	Target        components.CharacterID `json:"target"`
	Skill         string                 `json:"skill"`
	Slot          components.SlotID      `json:"slot"`
	Beat          int                    `json:"beat"`
	From          hex.Hex                `json:"from"`
	To            hex.Hex                `json:"to"`
	Due           int                    `json:"due"`
	Chance        components.Fixed       `json:"chance"`
	Outcome       string                 `json:"outcome"` // hit, missed, or a guard's outcome
	Damage        int                    `json:"damage"`
	Healing       int                    `json:"healing"`
	Cancelled     int                    `json:"cancelled"` // cards
	Range         components.Range       `json:"range"`
	PreviousRange components.Range       `json:"previous_range"`
	Condition     string                 `json:"condition"`
}

// eventJSON has pointers where an event may need to write a zero.
type eventJSON struct {
	Type          EventType              `json:"type"`
	Source        components.CharacterID `json:"source"`
	Target        components.CharacterID `json:"target,omitempty"`
	Skill         string                 `json:"skill,omitempty"`
	Slot          *components.SlotID     `json:"slot,omitempty"`
	Beat          *int                   `json:"beat,omitempty"`
	From          *hex.Hex               `json:"from,omitempty"`
	To            *hex.Hex               `json:"to,omitempty"`
	Due           *int                   `json:"due,omitempty"`
	Chance        *components.Fixed      `json:"chance,omitempty"`
	Outcome       string                 `json:"outcome,omitempty"`
	Damage        *int                   `json:"damage,omitempty"`
	Healing       *int                   `json:"healing,omitempty"`
	Cancelled     *int                   `json:"cancelled,omitempty"`
	Range         components.Range       `json:"range,omitempty"`
	PreviousRange components.Range       `json:"previous_range,omitempty"`
	Condition     string                 `json:"condition,omitempty"`
}

// MarshalJSON writes the fields that the event's type has.
func (e Event) MarshalJSON() ([]byte, error) {
	out := eventJSON{
		Type: e.Type, Source: e.Source, Target: e.Target, Skill: e.Skill, Outcome: e.Outcome,
		Range: e.Range, PreviousRange: e.PreviousRange, Condition: e.Condition,
	}
	if e.Skill != "" {
		out.Slot, out.Beat = &e.Slot, &e.Beat
	}
	if e.Damage != 0 || e.Type == EventAttack || e.Type == EventCharge && e.Target != 0 {
		out.Damage = &e.Damage
	}
	if e.Healing != 0 || e.Type == EventHeal {
		out.Healing = &e.Healing
	}
	switch e.Type {
	case EventCardPlayed:
		out.To, out.Due = &e.To, &e.Due
	case EventInterrupt:
		out.To, out.Cancelled = &e.To, &e.Cancelled
	case EventHeal, EventWhiff, EventSpawn:
		out.To = &e.To
	case EventAttack:
		out.From, out.To, out.Chance = &e.From, &e.To, &e.Chance
	case EventCharge, EventMove, EventMoveBlocked, EventPush, EventTeleport:
		out.From, out.To = &e.From, &e.To
	case EventDeath:
		out.From = &e.From
	default:
	}
	return json.Marshal(out)
}
