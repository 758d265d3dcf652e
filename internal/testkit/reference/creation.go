package reference

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/sim"
)

func (b *Battle) load() {
	for _, listed := range b.content.Characters {
		b.mention(listed.Faction)
		b.create(listed)
	}
	for _, army := range b.content.Armies {
		b.mention(army.Faction)
	}
	for _, faction := range alphabetical(b.content.Factions) {
		b.mention(faction)
	}
	b.raiseArmies(b.create)
	b.updateEngagements()
	for _, override := range b.content.Engagements {
		b.override(override)
	}
	b.prepare(b.characters...)
	b.faceEnemies()
	b.runStarts()
	b.updateSquads()
	b.events = nil
}

// prepare finishes characters that have been placed and engaged. Each step is done for them all before the next.
func (b *Battle) prepare(created ...*character) {
	b.updateMaxHP(created...)
	for _, someone := range created {
		b.openResources(someone)
	}
	b.publish(created)
	b.updateMaxHP(created...)
	for _, someone := range created {
		someone.hp = max(someone.hp-someone.written.Wounds, 1)
	}
}

func (b *Battle) override(given content.Engagement) {
	named := func(name string) *character {
		return first(b.characters, func(someone *character) bool { return someone.name == name })
	}
	viewer := named(given.Between[0])
	between := viewer.engagementWith(named(given.Between[1]))
	if given.Range != "" {
		between.rung = rungOf(given.Range)
	}
	if given.Pressure != nil {
		between.pressure = between.seenBy(viewer, *given.Pressure)
	}
	if given.Control != nil {
		between.control = between.seenBy(viewer, *given.Control)
	}
}

// create takes a character that the loader or a command has checked.
func (b *Battle) create(written content.Character) *character {
	resolved, err := b.set.ResolveCharacter(written)
	if err != nil {
		panic(fmt.Errorf("reference: a character that was checked doesn't resolve: %w", err))
	}
	b.lastID++
	created := &character{
		id: b.lastID, name: resolved.Name, faction: resolved.Faction, team: b.teamOf(resolved.Faction), archetype: resolved.Archetype,
		tags: resolved.Tags, control: resolved.Control, at: written.At, hp: resolved.HP, maxHP: resolved.MaxHP,
		stamina: *resolved.Stamina, maxStamina: *resolved.MaxStamina, staminaRegen: *resolved.StaminaRegen,
		balance: *resolved.Balance, baseMaxHP: resolved.MaxHP, written: resolved.Traits,
		bases: map[string]components.Fixed{}, resources: map[string]components.Fixed{},
		passives: map[string]int{}, stored: map[string]storedCondition{}, reactionCooldowns: map[reactionID]int{},
	}
	maps.Copy(created.bases, b.content.Stats)
	maps.Copy(created.bases, resolved.Stats)
	for _, id := range slices.Concat(optional.Or(b.content.Rules.Passives, nil), b.content.Archetypes[resolved.Archetype].Passives, resolved.Passives) {
		created.passives[id]++
	}
	for _, entry := range resolved.Skills {
		b.insertSlot(created, len(created.slots), entry)
	}
	for _, condition := range resolved.Conditions {
		b.store(created, condition, nil)
	}
	if b.content.Rules.Facing {
		created.facing = resolved.Facing
	}
	b.characters = append(b.characters, created)
	b.enlist(created, resolved.Squad)
	return created
}

func (b *Battle) insertSlot(owner *character, index int, entry content.Slot) {
	owner.lastSlotID++
	owner.slots = slices.Insert(owner.slots, index, b.newSlot(owner.lastSlotID, entry))
}

// arrive creates a character in a battle that has begun. The event says what caused it.
func (b *Battle) arrive(written content.Character, event sim.Event) *character {
	created := b.create(written)
	event.Type, event.Source, event.To = sim.EventSpawn, created.id, created.at
	b.emit(event)
	for _, other := range b.characters[:len(b.characters)-1] {
		if !b.awaitsRange {
			b.updatePair(other, created)
		}
	}
	b.prepare(created)
	return created
}

// raiseArmies creates the armies whose tick has come.
func (b *Battle) raiseArmies(create func(content.Character) *character) {
	for index, army := range b.content.Armies {
		if army.Arrives != b.tick {
			continue
		}
		for member, wanted := range b.ranks(index, army) {
			written := memberOf(army, member)
			if at, found := b.nearestFree(wanted, b.tagsOf(written)); found {
				written.At = at
				create(written)
			}
		}
	}
}

func memberOf(army content.Army, member int) content.Character {
	written := content.Character{Faction: army.Faction, Traits: army.Traits}
	if len(army.Archetypes) > 0 {
		written.Archetype = army.Archetypes[member%len(army.Archetypes)]
	}
	return written
}

// ranks returns the hex that each member of an army wants.
func (b *Battle) ranks(index int, army content.Army) []hex.Hex {
	shape := formation.Army{Index: index, At: army.At, Count: army.Count, Kinds: len(army.Archetypes), Width: army.Width, Mirrored: army.Mirrored}
	var hexes []hex.Hex
	if army.Scatter == nil {
		for member := range army.Count {
			hexes = append(hexes, shape.Formed(member))
		}
		return hexes
	}
	shape.Scatter = *army.Scatter
	var kinds [][]string // the tags of each
	for member := range max(len(army.Archetypes), 1) {
		kinds = append(kinds, b.tagsOf(memberOf(army, member)))
	}
	isOpen := func(at hex.Hex) bool { return all(kinds, func(tags []string) bool { return b.cost(tags, at) > 0 }) }
	steps := army.At.Distance
	if b.isRouted() && b.isUneven() {
		steps = orEndless(flood(army.At, shape.Scatter, isOpen))
	}
	hexes = shape.Scattered(nil, b.seed, b.content.Board.Radius, func(at hex.Hex) bool {
		return isOpen(at) && b.holder(at) == nil && steps(at) <= shape.Scatter
	})
	return append(hexes, slices.Repeat([]hex.Hex{army.At}, army.Count-len(hexes))...)
}

// ringByRule returns the hexes that are some way from a centre: in steps with routed movement, and otherwise by distance.
func (b *Battle) ringByRule(centre hex.Hex, way int, isOpen func(hex.Hex) bool) []hex.Hex {
	if !b.isRouted() {
		return centre.Ring(way)
	}
	steps := flood(centre, way, isOpen)
	return keep(slices.Collect(maps.Keys(steps)), func(at hex.Hex) bool { return steps[at] == way })
}

// nearestFree looks ever further from a hex. Ties go by board order, or with routed movement by the battle's order.
func (b *Battle) nearestFree(wanted hex.Hex, tags []string) (hex.Hex, bool) {
	for steps := 0; b.isRouted(); steps++ {
		ring := b.ringByRule(wanted, steps, b.openTo(tags))
		if free := keep(ring, b.freeFor(tags)); free != nil {
			return slices.MinFunc(free, b.plainOrder), true
		} else if ring == nil {
			return wanted, false
		}
	}
	for distance := range wanted.Distance(hex.Hex{}) + b.content.Board.Radius + 1 {
		for r := -distance; r <= distance; r++ {
			for q := -distance; q <= distance; q++ {
				if at := wanted.Add(hex.At(q, r)); at.Distance(wanted) == distance && b.isFreeFor(tags, at) {
					return at, true
				}
			}
		}
	}
	return hex.Hex{}, false
}
