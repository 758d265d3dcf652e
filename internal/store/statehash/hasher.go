// Package statehash hashes the logical state of a world, straight from its columns.
//
// A record is mix(Σ key(name) × value) over its fields, and a collection is the sum of its members. So
// a field at zero adds nothing, and no order of rows can show. docs/storage.md has the definition,
// which stored replays depend on.
package statehash

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/custom"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
)

// Hasher remembers the hashes of what a world's characters refer to by number. The zero value is ready to use.
type Hasher struct {
	catalog *rules.Catalog // that the rest is of

	// Terms, which are already multiplied by their keys.
	profiles, lists, skills []uint64
	ranges                  [rules.Rungs]uint64
	factions                [limit.Factions]uint64
	fields                  [][]uint64 // by component and field

	conditions []uint64 // the hash of each name
	published  [][16]uint64
}

// Hash returns the hash of a world. The types are those of its custom components, and never change.
func (h *Hasher) Hash(world *state.World, types []*custom.Type) uint64 {
	h.catchUp(world, types)
	var factions uint64
	for number := range world.FactionCount {
		name := text(world.Factions[number].Name)
		h.factions[number] = keys.faction * name
		factions += mix(keys.place*uint64(number+1) + h.factions[number])
	}
	sum := key("seed")*mix(world.Seed) + key("tick")*uint64(world.Tick) + key("next_id")*uint64(world.NextID) +
		key("factions")*factions + key("characters")*h.characters(world, types) + key("engagements")*h.engagements(world)
	if world.Ended {
		sum += key("ended")
		if world.Winner >= 0 {
			sum += key("winner") * text(world.Teams[world.Winner].Name)
		}
	}
	return mix(sum)
}

// catchUp relies on a catalog only ever growing.
func (h *Hasher) catchUp(world *state.World, types []*custom.Type) {
	if h.catalog != world.Catalog {
		*h = Hasher{catalog: world.Catalog}
		h.learnNames(world.Book, types)
	}
	for index := len(h.profiles); index < len(h.catalog.Profiles); index++ {
		h.profiles = append(h.profiles, profileTerms(&h.catalog.Profiles[index]))
	}
	for _, list := range h.catalog.Lists[len(h.lists):] {
		h.lists = append(h.lists, listTerms(list))
	}
}

func (h *Hasher) learnNames(book *rules.Book, types []*custom.Type) {
	for index := range book.Skills {
		h.skills = append(h.skills, keys.skill*text(book.Skills[index].ID))
	}
	for rung, name := range components.Ladder() {
		h.ranges[rung] = keys.rung * text(name)
	}
	// Published conditions are summed four at a time, since a loop over bits can't be predicted.
	h.published = make([][16]uint64, (len(book.Conditions)+3)/4)
	for index := range book.Conditions {
		name := text(book.Conditions[index].ID)
		h.conditions = append(h.conditions, name)
		for mask := range 16 {
			h.published[index/4][mask] += keys.published * name * uint64(mask>>(index%4)&1)
		}
	}
	for _, kind := range types {
		terms := make([]uint64, len(kind.Fields))
		for index := range kind.Fields {
			terms[index] = key("component")*text(kind.Name) + key("field")*text(kind.Fields[index].Path)
		}
		h.fields = append(h.fields, terms)
	}
}

func (h *Hasher) characters(world *state.World, types []*custom.Type) (total uint64) {
	for row, status := range world.Status[:world.Rows] {
		if !status.Alive() {
			continue
		}
		identity, at, health, stamina := world.Identity[row], world.Position[row], world.Health[row], world.Stamina[row]
		list, conditions := world.SkillList[row], &world.Conditions[row]
		sum := keys.id*uint64(identity.ID) + h.profiles[identity.Profile] + h.lists[list.List] +
			h.factions[status.Faction] + keys.player*flag(status.Flags&layout.Player != 0) +
			keys.q*uint64(at.Q()) + keys.r*uint64(at.R()) + keys.hp*uint64(health.Current) + keys.maxHP*uint64(health.Maximum) +
			keys.stamina*uint64(stamina.Current) + keys.maxStamina*uint64(stamina.Maximum) + keys.staminaRegen*uint64(stamina.Regen) +
			keys.balance*uint64(world.Balance[row])
		for group := range h.published {
			sum += h.published[group][conditions.Published>>(4*group&31)&15]
		}
		if list.Cooling != 0 {
			sum += keys.cooldowns * cooldowns(world, int32(row))
		}
		if conditions.Stored != 0 {
			sum += keys.stored * h.stored(world, int32(row))
		}
		if world.Timeline[row].Count != 0 {
			sum += keys.cards * h.cards(world, int32(row))
		}
		if len(types) != 0 {
			sum += keys.components * h.components(world, types, row)
		}
		total += mix(sum)
	}
	return total
}

func cooldowns(world *state.World, row int32) (sum uint64) {
	ids, ticks := world.List(row).IDs, world.CooldownsOf(row)
	for mask := world.SkillList[row].Cooling; mask != 0; mask &= mask - 1 {
		place := bits.TrailingZeros16(mask)
		sum += mix(keys.slot*uint64(ids[place]) + keys.ticks*uint64(ticks[place]))
	}
	return sum
}

func (h *Hasher) stored(world *state.World, row int32) (sum uint64) {
	conditions, durations := &world.Conditions[row], world.DurationsOf(row)
	for mask := conditions.Stored; mask != 0; mask &= mask - 1 {
		index := bits.TrailingZeros32(mask)
		lasts := keys.permanent
		if conditions.Permanent>>index&1 == 0 {
			lasts = keys.ticks * (uint64(durations[index]) + 1)
		}
		sum += mix(keys.condition*h.conditions[index] + lasts)
	}
	return sum
}

func (h *Hasher) cards(world *state.World, row int32) (sum uint64) {
	cards := world.CardsOf(row)
	for place := range cards {
		card := &cards[place]
		sum += mix(keys.place*uint64(place+1) + h.skills[card.Skill] + keys.slot*uint64(card.Slot) +
			keys.target*uint64(world.ID(world.Living(card.Target))) + keys.q*uint64(card.Locked.Q()) + keys.r*uint64(card.Locked.R()) +
			keys.wait*uint64(card.Wait) + keys.start*uint64(card.Start) +
			keys.commanded*flag(card.Flags&layout.Commanded != 0) + keys.atHex*flag(card.Flags&layout.AtHex != 0))
	}
	return sum
}

func (h *Hasher) components(world *state.World, types []*custom.Type, row int) (sum uint64) {
	for number, column := range world.Raw[len(world.Raw)-len(types):] {
		bytes, fields := column.Bytes[row*column.Size:][:column.Size], types[number].Fields
		for index, names := range h.fields[number] {
			if value := fields[index].Get(bytes); value != 0 {
				sum += mix(names + keys.value*mix(uint64(value)))
			}
		}
	}
	return sum
}

func (h *Hasher) engagements(world *state.World) (sum uint64) {
	engagements, identities := world.Engagements[:world.EngagementRows], world.Identity
	for index := range engagements {
		if engagement := &engagements[index]; engagement.A != layout.None {
			sum += mix(keys.a*uint64(identities[engagement.A].ID) + keys.b*uint64(identities[engagement.B].ID) + h.ranges[engagement.Range] +
				keys.pressure*uint64(engagement.Pressure) + keys.control*uint64(engagement.Control) + keys.opened*uint64(engagement.Opened))
		}
	}
	return sum
}
