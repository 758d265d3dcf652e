package draw

import (
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Key names one thing that happens in a tick by what caused it, and never by when it was reached. Each key is
// made from that of its cause. Things that contend go in drawn order, which is that of their keys, lowest first.
type Key uint64

// Tick returns the key that all others of a tick come from. Between ticks, that is the coming tick.
func Tick(seed uint64, tick int) Key { return Key(For(seed, tick, Effect)) }

func (k Key) with(kind, value uint64) Key { return Key(Stream(k).With(kind<<56 ^ value)) }

// Card returns, from a tick's key, that of a card with the key that the function Card gives. It causes the
// card's played, and the moved of its move or charge.
func (k Key) Card(owner components.CharacterID, card uint64) Key {
	return k.with(1, uint64(owner)).with(1, card)
}

// Character returns, from a tick's key, that of a character's start, tick, pulse, expired and resources.
func (k Key) Character(id components.CharacterID) Key { return k.with(2, uint64(id)) }

// Command returns, from a tick's key, that of a command, by how many were counted before it.
func (k Key) Command(count int) Key { return k.with(3, uint64(count)) }

// Reaching returns the key with which a card, a command, a use or an effect reaches one character. The blow is
// a place in an attack's strikes, and otherwise 0. It is also the key of the damage, heal or condition that
// follows, and the cause of the events that those raise and of the skill's effects.
func (k Key) Reaching(id components.CharacterID, blow int) Key {
	return k.with(4, uint64(blow)<<32|uint64(id))
}

// Pushing returns, from a blow's key, that of the push of its skill.
func (k Key) Pushing() Key { return k.with(5, 0) }

// Reaction returns the name of one of a condition's reactions, by its place.
func Reaction(condition string, place int) Purpose {
	return Named(condition + "." + strconv.Itoa(place))
}

// Answer returns, from the key of an event's cause, that of one holder's reaction to it.
func (k Key) Answer(holder components.CharacterID, reaction Purpose) Key {
	return k.with(6, uint64(holder)).with(6, uint64(reaction))
}

// Effect returns, from the key of an answer or of a skill's reaching someone, that of one of its effects, by its place.
// Its within and most are read with this key, and all its other formulas with the key that reaches a recipient.
func (k Key) Effect(place int) Key { return k.with(7, uint64(place)) }

// Hex ranks the hexes that a jump or a spawn could take, lowest first.
func (k Key) Hex(at hex.Hex) Key { return k.with(8, uint64(uint16(at.R))<<16|uint64(uint16(at.Q))) }

// Chance returns a number from 0 up to 1. An answer, an effect, or a blow that has no card, succeeds if it is below the chance.
func (k Key) Chance() components.Fixed {
	return components.Fixed(Stream(k.with(9, 0)).Below(int(components.One)))
}

// Roll returns one of a formula's rolls, by its place, from low to high. A formula is Named by its key in the
// file. A condition's and a resource's have the id first, as in "plate.exposed", and a gain's is as in "gain.mana".
func (k Key) Roll(formula Purpose, place int, low, high int64) int64 {
	return low + int64(Stream(k.with(10, uint64(formula)).with(10, uint64(place))).Below(int(high-low+1)))
}

// Blow returns the stream for the roll and the push rank of a card's blow, by its place in the strikes.
func (s Stream) Blow(place int) Stream {
	if place == 0 {
		return s
	}
	return s.With(uint64(place))
}
