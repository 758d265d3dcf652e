package sim

import (
	"encoding/json"
	"iter"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// Each iterator is a one-line method that the compiler inlines, which is what keeps it off the heap. Each
// reads the world afresh at every turn, so a loop's body may give commands.

// Factions yields the factions in faction order, the extinct ones too.
func (b *Battle) Factions() iter.Seq[Faction] {
	return func(yield func(Faction) bool) { b.eachFaction(yield) }
}

func (b *Battle) eachFaction(yield func(Faction) bool) {
	for number := 0; number < b.world.FactionCount; number++ { //nolint:intrange // The loop's body may add to them.
		faction := b.world.Factions[number]
		if !yield(Faction{Name: faction.Name, Team: b.world.Teams[faction.Team].Name, Survivors: int(faction.Survivors)}) {
			return
		}
	}
}

// Characters yields the living characters in id order.
func (b *Battle) Characters() iter.Seq[Character] {
	return func(yield func(Character) bool) { b.eachCharacter(yield) }
}

func (b *Battle) eachCharacter(yield func(Character) bool) {
	for row := int32(0); row < b.world.Rows; row++ { //nolint:intrange // The loop's body may add to them.
		if b.world.Status[row].Alive() && !yield(b.character(row)) {
			return
		}
	}
}

// Character finds a living character by id.
func (b *Battle) Character(id components.CharacterID) (Character, bool) {
	return b.found(b.world.Row(id))
}

// At finds the character on a hex.
func (b *Battle) At(at hex.Hex) (Character, bool) {
	if !at.Within(b.world.Grid.Terrain.Radius) {
		return Character{}, false
	}
	return b.found(b.world.Grid.Cell(grid.FromHex(at)).Row())
}

// Free reports whether a hex is on the board, unblocked and empty. For terrain whose cost depends on a tag, see [Battle.CostOf].
func (b *Battle) Free(at hex.Hex) bool {
	return at.Within(b.world.Grid.Terrain.Radius) && b.world.Grid.FreeFor(grid.FromHex(at), 0)
}

// nameIndex has the ids of each name, from the lowest, for the characters below nextID. Some may have died.
type nameIndex struct {
	version uint64
	nextID  int32
	ids     map[string][]components.CharacterID
}

// Named finds the living character with a name, and of several the one with the lowest id.
func (b *Battle) Named(name string) (Character, bool) {
	world, index := b.world, &b.names
	if version := world.Caches.Version(cache.Names); index.version != version || !world.Caches.On(cache.Names) {
		index.version, index.nextID, index.ids = version, 0, map[string][]components.CharacterID{}
	}
	first := world.Rows
	for first > 0 && world.Identity[first-1].ID >= index.nextID {
		first--
	}
	for row := first; row < world.Rows; row++ {
		if own := world.Profile(row).Name; own != "" {
			index.ids[own] = append(index.ids[own], world.ID(row))
		}
	}
	index.nextID = world.NextID
	for ids := index.ids[name]; len(ids) > 0; ids = ids[1:] {
		if character, alive := b.Character(ids[0]); alive {
			index.ids[name] = ids
			return character, true
		}
	}
	delete(index.ids, name)
	return Character{}, false
}

func (b *Battle) found(row int32) (Character, bool) {
	if row == ecs.None {
		return Character{}, false
	}
	return b.character(row), true
}

func (b *Battle) character(row int32) Character {
	world := b.world
	status, profile, stamina, control := world.Status[row], world.Profile(row), world.Stamina[row], components.ControlAuto
	if status.Player() {
		control = components.ControlPlayer
	}
	cards := b.commanded(row)
	for index := range cards {
		stamina.Current = max(stamina.Current-world.Skill(&cards[index]).Stamina, 0)
	}
	return Character{
		ID: world.ID(row), Name: profile.Name, Archetype: profile.Archetype,
		Faction: world.Factions[status.Faction].Name, Team: world.Teams[status.Team].Name,
		At: world.At(row).Hex(), HP: int(world.Health[row].Current), MaxHP: int(world.Health[row].Maximum),
		Stamina: components.Fixed(stamina.Current), MaxStamina: components.Fixed(stamina.Maximum),
		StaminaRegen: components.Fixed(stamina.Regen), Balance: world.Balance[row].Value, Control: control,
	}
}

// commanded returns the cards that commands have given a character for the coming tick.
func (b *Battle) commanded(row int32) []components.Card {
	if cards := b.world.CardsOf(row); len(cards) > 0 && cards[0].Commanded {
		return cards
	}
	return nil
}

// ConditionsOf yields the conditions that were last published for a character, alphabetically.
func (b *Battle) ConditionsOf(id components.CharacterID) iter.Seq[string] {
	return func(yield func(string) bool) { b.eachCondition(id, yield) }
}

func (b *Battle) eachCondition(id components.CharacterID, yield func(string) bool) {
	if world, row := b.world, b.world.Row(id); row != ecs.None {
		var memory [32]uint16 // A copy stays right if the loop's body gives commands.
		for _, condition := range world.AppendPublished(memory[:0], row) {
			if !yield(world.Book.Conditions[condition].ID) {
				return
			}
		}
	}
}

// TagsOf yields a character's tags, alphabetically.
func (b *Battle) TagsOf(id components.CharacterID) iter.Seq[string] {
	return func(yield func(string) bool) { b.eachTag(id, yield) }
}

func (b *Battle) eachTag(id components.CharacterID, yield func(string) bool) {
	for _, tag := range b.profile(id).Tags {
		if !yield(tag) {
			return
		}
	}
}

// DataOf returns a copy of the data that a character's content gave it, as JSON, or nil.
func (b *Battle) DataOf(id components.CharacterID) json.RawMessage {
	return slices.Clone(b.profile(id).Data)
}

func (b *Battle) profile(id components.CharacterID) rules.Profile {
	if row := b.world.Row(id); row != ecs.None {
		return *b.world.Profile(row)
	}
	return rules.Profile{}
}

// SlotsOf returns a copy of a character's skill list, from the top.
func (b *Battle) SlotsOf(id components.CharacterID) []Slot {
	row := b.world.Row(id)
	if row == ecs.None {
		return nil
	}
	list := b.world.List(row)
	slots := make([]Slot, len(list.Slots))
	for place, slot := range list.Slots {
		slots[place] = Slot{
			ID: components.SlotID(list.IDs[place]), Skill: slot.Skill.ID,
			Cooldown: b.cooldown(row, place), Settings: cloneSettings(slot.Source.Settings),
		}
	}
	return slots
}

func cloneSettings(settings content.Settings) content.Settings {
	settings.Enabled, settings.At, settings.Start = clonePointer(settings.Enabled), clonePointer(settings.At), clonePointer(settings.Start)
	settings.Filter, settings.Triggers = slices.Clone(settings.Filter), slices.Clone(settings.Triggers)
	for index := range settings.Triggers {
		settings.Triggers[index].Tests = slices.Clone(settings.Triggers[index].Tests)
	}
	return settings
}

func clonePointer[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return content.Ref(*value)
}
