// Package spatial finds the best of many points, without looking at them all.
package spatial

// Key ranks a point: a score in the high half, and its place in an order in the low half. Lower is better.
type Key uint64

// NoKey is worse than any point's key. Adding a distance to its score doesn't overflow.
const NoKey Key = 1 << 62

// NewKey returns the key of a point with a score.
func NewKey(score int, place uint32) Key { return Key(score)<<32 | Key(place) }

// Score returns the high half.
func (k Key) Score() int { return int(k >> 32) }

// Place returns the low half.
func (k Key) Place() uint32 { return uint32(k) }
