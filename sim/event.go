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
	EventCast             EventType = "cast"
	EventReaction         EventType = "reaction"
	EventDamage           EventType = "damage"
	EventHealing          EventType = "healing"
	EventAbsorb           EventType = "absorb"
	EventGain             EventType = "gain"
	EventApply            EventType = "apply"
	EventRemove           EventType = "remove"
	EventJump             EventType = "jump"
	EventLeave            EventType = "leave"
	EventWavesCut         EventType = "waves_cut"
	EventTerrain          EventType = "terrain"
	EventOrder            EventType = "order"
	EventArrive           EventType = "arrive"
)

// eventTypes is in the order of the engine's event kinds.
var eventTypes = [...]EventType{
	EventCardPlayed, EventCardCancelled, EventHeal, EventInterrupt, EventCharge, EventMove, EventMoveBlocked,
	EventAttack, EventWhiff, EventPush, EventEngagementOpened, EventEngagementClosed, EventRangeChanged,
	EventPulse, EventConditionGained, EventConditionLost, EventDeath, EventSpawn, EventTeleport,
	EventCast, EventReaction, EventDamage, EventHealing, EventAbsorb, EventGain, EventApply, EventRemove, EventJump, EventLeave, EventWavesCut,
	EventTerrain, EventOrder, EventArrive,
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
	Killer        components.CharacterID `json:"killer"`
	Blow          int                    `json:"blow"`     // a place in the skill's strikes
	Wave          int                    `json:"wave"`     // of an effect, from 1 in each tick; 0 for a card or a command
	Cause         string                 `json:"cause"`    // the condition whose reaction it is
	Reaction      components.Occurrence  `json:"reaction"` // the event that a reaction answers
	Resource      string                 `json:"resource"`
	Amount        components.Fixed       `json:"amount"` // of a resource
	Stacks        int                    `json:"stacks"`
	Ticks         int                    `json:"ticks"`   // 0 is permanent
	Terrain       string                 `json:"terrain"` // an id, or "." for plain ground, or "#" for a wall
	Squad         string                 `json:"squad"`
	Order         components.Order       `json:"order"`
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
	Killer        components.CharacterID `json:"killer,omitempty"`
	Blow          int                    `json:"blow,omitempty"`
	Wave          int                    `json:"wave,omitempty"`
	Cause         string                 `json:"cause,omitempty"`
	Reaction      components.Occurrence  `json:"reaction,omitempty"`
	Resource      string                 `json:"resource,omitempty"`
	Amount        *components.Fixed      `json:"amount,omitempty"`
	Stacks        int                    `json:"stacks,omitempty"`
	Ticks         int                    `json:"ticks,omitempty"`
	Terrain       string                 `json:"terrain,omitempty"`
	Squad         string                 `json:"squad,omitempty"`
	Order         components.Order       `json:"order,omitempty"`
}

// MarshalJSON writes the fields that the event's type has.
func (e Event) MarshalJSON() ([]byte, error) {
	out := eventJSON{
		Type: e.Type, Source: e.Source, Target: e.Target, Skill: e.Skill, Outcome: e.Outcome,
		Range: e.Range, PreviousRange: e.PreviousRange, Condition: e.Condition,
		Killer: e.Killer, Blow: e.Blow, Wave: e.Wave, Cause: e.Cause, Reaction: e.Reaction, Resource: e.Resource, Stacks: e.Stacks, Ticks: e.Ticks,
		Terrain: e.Terrain, Squad: e.Squad, Order: e.Order,
	}
	if e.Skill != "" && e.Wave == 0 && e.Type != EventTerrain {
		out.Slot, out.Beat = &e.Slot, &e.Beat
	}
	if e.Damage != 0 || e.Type == EventAttack || e.Type == EventDamage || e.Type == EventCharge && e.Target != 0 {
		out.Damage = &e.Damage
	}
	if e.Healing != 0 || e.Type == EventHeal || e.Type == EventHealing {
		out.Healing = &e.Healing
	}
	switch e.Type {
	case EventCardPlayed:
		out.To, out.Due = &e.To, &e.Due
	case EventInterrupt:
		out.To, out.Cancelled = &e.To, &e.Cancelled
	case EventHeal, EventWhiff, EventSpawn, EventCast, EventTerrain, EventArrive:
		out.To = &e.To
	case EventOrder:
		if e.Order == components.OrderMove || e.Order == components.OrderAttackMove {
			out.To = &e.To
		}
	case EventAttack:
		out.From, out.To, out.Chance = &e.From, &e.To, &e.Chance
	case EventCharge, EventMove, EventMoveBlocked, EventPush, EventTeleport, EventJump:
		out.From, out.To = &e.From, &e.To
	case EventGain:
		out.Amount = &e.Amount
	case EventDeath, EventLeave:
		out.From = &e.From
	case EventCardCancelled, EventEngagementOpened, EventEngagementClosed, EventRangeChanged, EventPulse, EventConditionGained, EventConditionLost,
		EventReaction, EventDamage, EventHealing, EventAbsorb, EventApply, EventRemove, EventWavesCut:
	}
	return json.Marshal(out)
}
