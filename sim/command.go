package sim

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Command is something that a game does to a battle between ticks. The commands are the types of this
// package that implement it. A later release may add more.
type Command interface {
	// plan checks the command, and returns the change to make. Only the change may touch the battle.
	plan(b *Battle) (change, *Refusal)
}

// change carries out a command that has passed its checks, so it can't fail.
type change func(result *Result)

// Result is what a command did.
type Result struct {
	Character components.CharacterID // the new character of a [Spawn]
	Slot      components.SlotID      // the new slot of an [AssignSkill] or a [DuplicateSlot]
	Card      Card                   // the card of a [PlayCard]
	Events    []Event                // of the types that the battle records
}

// PlayCard places a card for the coming tick. Name a Slot, or a Skill to play its first usable slot or its spare one.
type PlayCard struct {
	Character components.CharacterID `json:"character"`
	Skill     string                 `json:"skill,omitempty"`
	Slot      components.SlotID      `json:"slot,omitempty"`
	Target    components.CharacterID `json:"target,omitempty"` // without Target or At, the slot chooses
	At        *hex.Hex               `json:"at,omitempty"`
	Start     *int                   `json:"start,omitempty"` // the exact beat; nil is the earliest that fits
}

// WithdrawCard takes back a commanded card, with a full refund. Name its Slot, or its Skill for the last such card.
type WithdrawCard struct {
	Character components.CharacterID `json:"character"`
	Skill     string                 `json:"skill,omitempty"`
	Slot      components.SlotID      `json:"slot,omitempty"`
}

// AssignSkill puts a new slot, with default settings, on top of a skill list.
type AssignSkill struct {
	Character components.CharacterID `json:"character"`
	Skill     string                 `json:"skill"`
}

// UnassignSlot removes a slot. The last instance of an innate skill stays.
type UnassignSlot struct {
	Character components.CharacterID `json:"character"`
	Slot      components.SlotID      `json:"slot"`
}

// DuplicateSlot puts a copy of a slot, with default settings, right after it.
type DuplicateSlot struct {
	Character components.CharacterID `json:"character"`
	Slot      components.SlotID      `json:"slot"`
}

// ReorderSlot moves a slot to a place in its list. The top is 0.
type ReorderSlot struct {
	Character components.CharacterID `json:"character"`
	Slot      components.SlotID      `json:"slot"`
	Index     int                    `json:"index"`
}

// EnableSlot switches a slot on or off.
type EnableSlot struct {
	Character components.CharacterID `json:"character"`
	Slot      components.SlotID      `json:"slot"`
	Enabled   bool                   `json:"enabled"`
}

// ChangeSlot replaces the settings that it gives, and keeps the rest. An empty, non-nil Triggers or Filter clears them.
type ChangeSlot struct {
	Character components.CharacterID `json:"character"`
	Slot      components.SlotID      `json:"slot"`
	Settings  content.Settings       `json:"settings"`
}

// SetControl hands a character to the player, or back to its skill list.
type SetControl struct {
	Character components.CharacterID `json:"character"`
	Control   components.Control     `json:"control"`
}

// Spawn creates a character, as an entry of a file's characters would.
type Spawn struct {
	Character content.Character `json:"character"`
}

// Remove takes a character off the board, as if it had died.
type Remove struct {
	Character components.CharacterID `json:"character"`
}

// Teleport puts a character on a free hex.
type Teleport struct {
	Character components.CharacterID `json:"character"`
	To        hex.Hex                `json:"to"`
}

// Damage deals exactly Amount, with no multiplier. Resources that absorb take it first, and reactions answer it.
type Damage struct {
	Character components.CharacterID `json:"character"`
	Amount    int                    `json:"amount"`
	Source    components.CharacterID `json:"source,omitempty"` // who gets the credit
}

// Heal restores HP, up to the maximum.
type Heal struct {
	Character components.CharacterID `json:"character"`
	Amount    int                    `json:"amount"`
	Source    components.CharacterID `json:"source,omitempty"` // who gets the credit
}

// AddCondition stores a condition for the next Ticks ticks, or for good. If it is there, the longer is kept,
// and the stacks add up to its max_stacks.
type AddCondition struct {
	Character components.CharacterID `json:"character"`
	Condition string                 `json:"condition"`
	Ticks     int                    `json:"ticks,omitempty"`
	Permanent bool                   `json:"permanent,omitempty"`
	Stacks    int                    `json:"stacks,omitempty"` // 0 means 1
	Source    components.CharacterID `json:"source,omitempty"` // its applier
}

// RemoveCondition drops a stored condition.
type RemoveCondition struct {
	Character components.CharacterID `json:"character"`
	Condition string                 `json:"condition"`
}

// SetStat sets the base value of a stat.
type SetStat struct {
	Character components.CharacterID `json:"character"`
	Stat      string                 `json:"stat"`
	Value     components.Fixed       `json:"value"`
}

// SetResource sets a resource, which stays between 0 and its maximum.
type SetResource struct {
	Character components.CharacterID `json:"character"`
	Resource  string                 `json:"resource"`
	Value     components.Fixed       `json:"value"`
}

// Cast resolves an attack, a heal or a cast at once, for a faction and with no caster: a player's spell, or a trap.
// Give either a Target or a hex, at any distance.
type Cast struct {
	Faction string                 `json:"faction"`
	Skill   string                 `json:"skill"`
	Target  components.CharacterID `json:"target,omitempty"`
	At      *hex.Hex               `json:"at,omitempty"`
}

// SetComponent sets fields of a game's own component, by their paths. [Component.Set] builds one.
type SetComponent struct {
	Character components.CharacterID `json:"character"`
	Component string                 `json:"component"`
	Fields    map[string]int64       `json:"fields"`
}

// End stops the battle for good: a victory for the team named, or a draw without one.
type End struct {
	Winner string `json:"winner,omitempty"`
}
