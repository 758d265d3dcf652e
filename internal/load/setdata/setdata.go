// Package setdata lets the engine keep its compiled form of a content set inside the set, with no exported name for it.
package setdata

import "sync"

// Box is the underlying type of content.Set.
type Box struct {
	source   any
	once     sync.Once
	compiled any
}

// New returns a box that holds the loader's result.
func New(source any) *Box { return &Box{source: source} }

// Source returns what the box was made with, or nil for a zero box.
func Source(box *Box) any { return box.source }

// Compiled calls compile once for each box, and returns its result ever after. It is safe for concurrent use.
func Compiled[T any](box *Box, compile func() T) T {
	box.once.Do(func() { box.compiled = compile() })
	compiled, _ := box.compiled.(T)
	return compiled
}

// SkillUses reports whether the loader would let a skill, given by a pointer, have the field with a key. Any set gives the same answer.
func SkillUses(box *Box, skill any, key string) bool {
	source, loaded := box.source.(interface{ SkillUses(any, string) bool })
	return loaded && source.SkillUses(skill, key)
}
