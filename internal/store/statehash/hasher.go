// Package statehash hashes the logical state of a world, straight from its columns.
//
// A record is mix(Σ key(name) × value) over its fields, and a collection is the sum of its members. So
// a field at zero adds nothing, and no order of rows can show. docs/storage.md has the definition,
// which stored replays depend on.
package statehash

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Hasher remembers the hashes of what one world's characters refer to by number. The zero value is ready to use.
type Hasher struct {
	version uint64

	// Terms, which are already multiplied by their keys.
	profiles, lists, skills []uint64
	ranges                  [rules.Rungs]uint64
	factions                [limit.Factions]uint64
	custom, declared        [][]uint64 // by declaration and field

	conditions       []uint64 // the hash of each name
	measured         [][16]uint64
	everyoneDeclares bool // some declaration may have a value for a character that has no holds
	values           []ecs.Value
	name             []byte
}

// Hash returns the hash of a world.
func (h *Hasher) Hash(world *ecs.World) uint64 {
	h.catchUp(world)
	var factions uint64
	for number := range world.FactionCount {
		name := text(world.Factions[number].Name)
		h.factions[number] = keys.faction * name
		factions += mix(keys.place*uint64(number+1) + h.factions[number])
	}
	sum := key("seed")*mix(world.Seed) + key("tick")*uint64(world.Tick) + key("next_id")*uint64(world.NextID) +
		key("factions")*factions + key("characters")*h.characters(world) + key("engagements")*h.engagements(world) +
		keys.added*h.fields(world.Declarations, h.declared, ecs.None)
	if world.Ended {
		sum += key("ended")
		if world.Winner >= 0 {
			sum += key("winner") * text(world.Teams[world.Winner].Name)
		}
	}
	return mix(sum)
}

// catchUp relies on a catalog only ever growing.
func (h *Hasher) catchUp(world *ecs.World) {
	if version := world.Caches.Version(cache.Hashes); h.version != version || !world.Caches.On(cache.Hashes) {
		*h = Hasher{version: version}
		h.learnNames(world)
	}
	for index := len(h.profiles); index < len(world.Catalog.Profiles); index++ {
		h.profiles = append(h.profiles, profileTerms(&world.Catalog.Profiles[index]))
	}
	for _, list := range world.Catalog.Lists[len(h.lists):] {
		h.lists = append(h.lists, listTerms(list))
	}
}

func (h *Hasher) learnNames(world *ecs.World) {
	book := world.Book
	for index := range book.Skills {
		h.skills = append(h.skills, keys.skill*text(book.Skills[index].ID))
	}
	for rung, name := range components.Ladder() {
		h.ranges[rung] = keys.rung * text(name)
	}
	for index := range book.Conditions {
		h.conditions = append(h.conditions, text(book.Conditions[index].ID))
	}
	// Measured conditions are summed four at a time, since a loop over bits can't be predicted.
	h.measured = make([][16]uint64, (len(book.ByBit)+3)/4)
	for bit, condition := range book.ByBit {
		for mask := range 16 {
			h.measured[bit/4][mask] += keys.published * h.conditions[condition.Number] * uint64(mask>>(bit%4)&1)
		}
	}
	h.custom, h.declared = fieldTerms(world.CustomDeclarations), fieldTerms(world.Declarations)
	h.everyoneDeclares = len(h.custom) > 0 || slices.ContainsFunc(world.Declarations, func(d *ecs.Declaration) bool { return !d.OfBattle && !d.OfHolds && !d.Unused })
}

func fieldTerms(declarations []*ecs.Declaration) [][]uint64 {
	terms := make([][]uint64, len(declarations))
	for number, declaration := range declarations {
		for _, field := range declaration.Fields {
			terms[number] = append(terms[number], keys.component*text(declaration.Name)+keys.field*text(field))
		}
	}
	return terms
}

func (h *Hasher) characters(world *ecs.World) (total uint64) {
	for row, status := range world.Status[:world.Rows] {
		if !status.Alive() {
			continue
		}
		identity, at, health, stamina := world.Identity[row], world.Position[row].At, world.Health[row], world.Stamina[row]
		list, conditions := world.SkillList[row], &world.Conditions[row]
		sum := keys.id*uint64(identity.ID) + h.profiles[identity.Profile] + h.lists[list.List] +
			h.factions[status.Faction] + keys.player*flag(status.Player()) +
			keys.q*uint64(at.Q()) + keys.r*uint64(at.R()) + keys.hp*uint64(health.Current) + keys.maxHP*uint64(health.Maximum) +
			keys.stamina*uint64(stamina.Current) + keys.maxStamina*uint64(stamina.Maximum) + keys.staminaRegen*uint64(stamina.Regen) +
			keys.balance*uint64(world.Balance[row].Value)
		for group := range h.measured {
			sum += h.measured[group][conditions.Measured>>(4*group&31)&15]
		}
		if list.Cooling() != 0 {
			sum += keys.cooldowns * cooldowns(world, int32(row))
		}
		if conditions.Holds.Len() != 0 {
			sum += h.holds(world, int32(row))
		}
		if world.Timeline[row].Count() != 0 {
			sum += keys.cards * h.cards(world, int32(row))
		}
		if h.everyoneDeclares || conditions.Holds.Len() != 0 {
			sum += keys.components*h.fields(world.CustomDeclarations, h.custom, int32(row)) + keys.added*h.fields(world.Declarations, h.declared, int32(row))
		}
		total += mix(sum)
	}
	return total
}

func cooldowns(world *ecs.World, row int32) (sum uint64) {
	ids := world.List(row).IDs
	for mask := world.SkillList[row].Cooling(); mask != 0; mask &= mask - 1 {
		place := bits.TrailingZeros16(mask)
		sum += mix(keys.slot*uint64(ids[place]) + keys.ticks*uint64(world.Cooldown(row, place)))
	}
	return sum
}

func (h *Hasher) holds(world *ecs.World, row int32) (sum uint64) {
	for _, hold := range world.HoldsOf(row) {
		name := h.conditions[hold.Condition]
		sum += keys.published * name * flag(hold.Published)
		if hold.Stacks > 0 {
			sum += keys.stored * mix(keys.condition*name+keys.permanent*flag(hold.Permanent)+keys.ticks*uint64(hold.Ticks))
		}
	}
	return sum
}

func (h *Hasher) cards(world *ecs.World, row int32) (sum uint64) {
	cards := world.CardsOf(row)
	for place := range cards {
		card := &cards[place]
		sum += mix(keys.place*uint64(place+1) + h.skills[card.Skill] + keys.slot*uint64(card.Slot) +
			keys.target*uint64(world.ID(world.Living(card.Target))) + keys.q*uint64(card.Locked.Q()) + keys.r*uint64(card.Locked.R()) +
			keys.wait*uint64(card.Wait) + keys.start*uint64(card.Start) +
			keys.commanded*flag(card.Commanded) + keys.atHex*flag(card.AtHex))
	}
	return sum
}

func (h *Hasher) fields(declarations []*ecs.Declaration, terms [][]uint64, row int32) (sum uint64) {
	for number, declaration := range declarations {
		if declaration.OfBattle != (row == ecs.None) || declaration.Cosmetic {
			continue
		}
		h.values = declaration.Append(h.values[:0], row)
		for _, value := range h.values {
			sum += mix(h.fieldTerm(declaration, terms[number], value.Field) + keys.value*mix(uint64(value.Number)))
		}
	}
	return sum
}

func (h *Hasher) fieldTerm(declaration *ecs.Declaration, terms []uint64, field int) uint64 {
	if declaration.AppendName == nil {
		return terms[field]
	}
	h.name = declaration.AppendName(h.name[:0], field)
	return keys.component*text(declaration.Name) + keys.field*text(h.name)
}

func (h *Hasher) engagements(world *ecs.World) (sum uint64) {
	engagements, identities := world.Engagements[:world.EngagementRows], world.Identity
	for index := range engagements {
		if engagement := &engagements[index]; engagement.A != ecs.None {
			sum += mix(keys.a*uint64(identities[engagement.A].ID) + keys.b*uint64(identities[engagement.B].ID) + h.ranges[engagement.Range] +
				keys.pressure*uint64(engagement.Pressure) + keys.control*uint64(engagement.Control) + keys.opened*uint64(engagement.Opened))
		}
	}
	return sum
}
