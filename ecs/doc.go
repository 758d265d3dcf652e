// Package ecs is a battle's world: its entities in Arche, the lookups by id and by hex, and its events.
// Its methods keep the lookups and caches right, and know no game rules. Games reach it through package
// sim: [NewWorld] takes an internal type, so nothing here is part of the promised API.
//
//   - Declare a component: declarations.go.
//   - Get its column: [Query], [Read] and [Write].
//   - Find a character: [World.Row], and the world's Grid.
//   - Change the roster: [World.Add], [World.Remove], [World.Relocate] and [World.Compact].
//   - Cards, engagements and conditions: [World.CardsOf], [World.Between] and [World.HoldsOf].
//   - Roll back: [World.Save] and [World.Restore].
//
// There is an archetype for characters, whole-tick cards, timed cards and engagements. Entities are created
// in batches, and one that falls out of use is overwritten by the next, so a steady tick changes no structure.
package ecs
