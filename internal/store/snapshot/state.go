// Package snapshot is a battle's state by id and by name, with nothing of how the engine lays it out.
// Snapshots store it, diffs compare it, and a reload carries it to new content.
//
// The declarations in this file are the format of snapshots (see package packing), and must not change.
// New state needs only an ecs.Declaration, and is then stored by name in Whole.Added.
package snapshot

import "github.com/fraysim/fray/components"

// Whole is all that can affect future play, but for the content.
type Whole struct {
	State
	Added []Added // by character
}

// Added is one number of the state that format 1 has no place for. Character is 0 for the battle's own.
type Added struct {
	Character int32
	Value
}

// State is the state that format 1 has.
type State struct {
	Seed        uint64
	Tick        int32
	NextID      int32
	Ended       bool     // by a command
	Winner      string   // the team that the command named
	Factions    []string // in faction order
	Profiles    []Profile
	Lists       []List
	Characters  []Character  // in id order
	Engagements []Engagement // by A, then B
}

// Profile is what never changes about a character.
type Profile struct {
	Name, Archetype string
	Tags            []string
	Data            string // JSON
}

// List is a skill list.
type List struct {
	NextSlot int32
	Slots    []Slot
}

// Slot is one entry of a skill list.
type Slot struct {
	ID       int32
	Skill    string
	Settings string // JSON, resolved
}

// Character is one living character.
type Character struct {
	ID            int32
	Profile, List int32 // places in the state's Profiles and Lists
	Faction       string
	Vitals
	Cooldowns []Cooldown
	Stored    []Stored
	Published []string
	Cards     []Card // in timeline order
	Values    []Value
}

// Vitals are the plain numbers of a character. Its stamina hasn't yet paid for its commanded cards.
type Vitals struct {
	Player                                     bool
	Q, R, HP, MaxHP                            int32
	Stamina, MaxStamina, StaminaRegen, Balance components.Fixed
}

// Cooldown is a slot's cooldown, if it is above 0.
type Cooldown struct {
	Slot, Ticks int32
}

// Stored is a stored condition.
type Stored struct {
	Condition string
	Ticks     int32 // that it is still active for; 0 if it is permanent
	Permanent bool
}

// Card is a card on a timeline.
type Card struct {
	Skill            string
	Slot             int32
	Target           int32 // 0 if it has none, or it has been removed
	Q, R             int32 // the locked hex
	Wait             int32 // ticks after the coming one until it is due
	Start            int32
	Commanded, AtHex bool
}

// Value is a field of a declaration, if it isn't 0.
type Value struct {
	Component, Field string
	Value            int64
}

// Engagement is the duel of two characters, seen from A, whose id is lower.
type Engagement struct {
	A, B              int32
	Range             components.Range
	Pressure, Control components.Fixed
	Opened            int32 // the first tick whose Decision saw it
}
