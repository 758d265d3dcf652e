package flat

import (
	"unsafe"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/backstage"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// profileNames has the numbers of each profile's names. A catalog only grows, so they hold while it does.
type profileNames struct {
	catalog *rules.Catalog
	numbers []profileNumbers
}

type profileNumbers struct{ archetype, name int32 }

func (b *battle) profileNumbers(world *ecs.World) []profileNumbers {
	known := &b.profiles
	if known.catalog != world.Catalog {
		known.catalog, known.numbers = world.Catalog, known.numbers[:0]
	}
	for _, profile := range world.Catalog.Profiles[len(known.numbers):] {
		known.numbers = append(known.numbers, profileNumbers{b.names.number(profile.Archetype), b.names.number(profile.Name)})
	}
	return known.numbers
}

// BattleCharacters writes the living characters.
//
//go:wasmexport fray_battle_characters
func BattleCharacters(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, (*battle).appendCharacters)
}

// appendCharacters reads the world's columns, since a sim.Character for each would cost much of a tick.
func (b *battle) appendCharacters(records []characterRecord) []characterRecord {
	world := backstage.World(b.Battle)
	var sides [limit.Factions]struct{ faction, team int32 }
	for number, faction := range world.Factions[:world.FactionCount] {
		sides[number].faction, sides[number].team = b.names.number(faction.Name), b.names.number(world.Teams[faction.Team].Name)
	}
	profiles := b.profileNumbers(world)
	for row := range world.Rows {
		status := &world.Status[row]
		if !status.Alive() {
			continue
		}
		records = append(records, characterRecord{})
		record, identity, at := &records[len(records)-1], &world.Identity[row], world.At(row)
		side, profile := &sides[status.Faction], &profiles[identity.Profile]
		health, stamina := &world.Health[row], &world.Stamina[row]
		record.ID, record.Q, record.R = identity.ID, int32(at.Q()), int32(at.R())
		record.HP, record.MaxHP = health.Current, health.Maximum
		record.Faction, record.Team, record.Archetype, record.Name = side.faction, side.team, profile.archetype, profile.name
		record.Facing, record.Player = int32(world.FacingOf(row))-1, flag(status.Player())
		if squad := world.SquadOf(row); squad != nil {
			record.Squad = b.names.number(squad.Name)
		}
		record.Stamina, record.MaxStamina, record.Balance = stamina.Current, stamina.Maximum, int32(world.Balance[row].Value)
		if cards := world.CardsOf(row); len(cards) > 0 && cards[0].Commanded {
			character, _ := b.Character(world.ID(row))
			record.Stamina = int32(character.Stamina)
		}
	}
	return records
}

// The kinds of value, as fray.h numbers them.
const (
	valueStat = iota
	valueResource
	valueCondition
)

// BattleValues writes one stat, resource or condition of every living character.
//
//go:wasmexport fray_battle_values
func BattleValues(handle uint64, kind int32, name, values unsafe.Pointer, capacity uintptr, count unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		id, err := inputString(name, "name")
		if err != nil {
			return err
		}
		world := backstage.World(b.Battle)
		valueOf, err := b.valueReader(world.Book, kind, id)
		if err != nil {
			return err
		}
		return writeRecords(buffer{values, capacity, count}, 8, &b.scratch, func(values []components.Fixed) []components.Fixed {
			for row := range world.Rows {
				if world.Status[row].Alive() {
					value, _ := valueOf(world.ID(row), id)
					values = append(values, value)
				}
			}
			return values
		})
	})
}

func (b *battle) valueReader(book *rules.Book, kind int32, id string) (func(components.CharacterID, string) (components.Fixed, bool), error) {
	_, isCondition := book.Condition(id)
	switch {
	case kind == valueStat && book.Stat(id) >= 0:
		return b.StatOf, nil
	case kind == valueResource && book.Resource(id) >= 0:
		return b.ResourceOf, nil
	case kind == valueCondition && isCondition:
		return b.conditionOf, nil
	case kind < valueStat || kind > valueCondition:
		return nil, fail(statusBadArgument, "%d is not a kind of value", kind)
	}
	return nil, fail(statusBadArgument, "the content has no %s %.60q", [...]string{"stat", "resource", "condition"}[kind], id)
}

func (b *battle) conditionOf(character components.CharacterID, id string) (components.Fixed, bool) {
	for condition := range b.ConditionsOf(character) {
		if condition == id {
			return components.One, true
		}
	}
	return 0, true
}
