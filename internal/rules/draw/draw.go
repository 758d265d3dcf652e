// Package draw is the engine's only source of chance. Each draw is a pure function of its key,
// so no draw shifts another. Replays depend on these exact bits.
package draw

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Stream is the seed, tick and purpose of a draw, mixed once for all the draws that share them.
type Stream uint64

// Purpose keeps the draws of different rules apart.
type Purpose uint64

// The purposes of the stock rules.
const (
	Hit Purpose = iota + 1
	Charge
	Move
	Push
	Scatter
	Effect
	Ties
	Meeting
	Queue
)

// Named returns the purpose for a name that a game chose.
func Named(name string) Purpose {
	stream := Stream(len(name))
	for index := range len(name) {
		stream = stream.With(uint64(name[index]))
	}
	return Purpose(stream)
}

// For returns the stream of one purpose in one tick.
func For(seed uint64, tick int, purpose Purpose) Stream {
	return Stream(0).With(seed).With(uint64(tick)).With(uint64(purpose))
}

// With mixes in one more key, by the SplitMix64 finaliser.
func (s Stream) With(key uint64) Stream {
	bits := (uint64(s) ^ key) + 0x9e3779b97f4a7c15
	bits = (bits ^ bits>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return Stream(bits ^ bits>>31)
}

// Below returns a number from 0 to bound-1. The bound must fit 32 bits.
func (s Stream) Below(bound int) int { return int(uint64(s) >> 32 * uint64(bound) >> 32) }

// Card returns the key of a card: its slot, so that variants of a battle share their luck. Spare slots
// all have id 0, so their cards are told apart by their start and their first channel in the list of channels.
func Card(slot components.SlotID, start, firstChannel int) uint64 {
	const spare = 1 << 16 // The 256 keys from here are those of spare slots.
	switch {
	case slot == 0:
		return uint64(spare + start<<4 + firstChannel)
	case slot >= spare:
		return uint64(slot) + 256
	default:
		return uint64(slot)
	}
}

func (s Stream) strike(source components.CharacterID, card uint64, target components.CharacterID) Stream {
	return s.With(uint64(source)<<32 | card).With(uint64(target))
}

// Roll returns an attack's roll against one target, from 0 up to 1. It hits if the roll is below the chance.
func (s Stream) Roll(source components.CharacterID, card uint64, target components.CharacterID) components.Fixed {
	return components.Fixed(s.strike(source, card, target).Below(int(components.One)))
}

// PushRank orders the pushes of a tick, lowest first. Equal ranks keep the order of their attacks.
func (s Stream) PushRank(source components.CharacterID, card uint64, target components.CharacterID) uint64 {
	return uint64(s.strike(source, card, target))
}

// TieOrder returns which of some orders settles the ties of a whole battle.
func TieOrder(seed uint64, orders int) int { return For(seed, 0, Ties).Below(orders) }

// MeetingRank decides which of two who seek each other gives way in a tick: the higher.
func (s Stream) MeetingRank(id components.CharacterID) uint64 { return uint64(s.With(uint64(id))) }

// OneIn reports whether a chance of one in some number comes up for a character.
func (s Stream) OneIn(count int, id components.CharacterID) bool {
	return s.With(uint64(id)).Below(count) == 0
}

// ChargeRank orders the charges of a tick, lowest first. No two characters have the same.
func (s Stream) ChargeRank(charger components.CharacterID) uint64 {
	return uint64(s.With(uint64(charger)))
}

// MoveRank decides between movers to one hex: the lowest wins. No two characters have the same.
func (s Stream) MoveRank(mover components.CharacterID, to hex.Hex) uint64 {
	return uint64(s.With(uint64(mover)<<32 | uint64(uint16(to.R))<<16 | uint64(uint16(to.Q))))
}
