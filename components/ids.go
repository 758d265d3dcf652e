package components

// CharacterID names a character. Ids count from 1 in order of creation, and are never reused. 0 is nobody.
type CharacterID int

// SlotID is the instance id of a slot. Ids count from 1 for each character, are kept through edits, and
// are never reused. On a card, 0 is the spare slot of an always-available skill.
type SlotID int
