package rules

import (
	"maps"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Roster is who the content puts on the board.
type Roster struct {
	Characters []Placed
	Armies     []Army
	Openings   []Opening
	Population int      // of them all, late armies too
	Squads     []string // that it names, alphabetically
	orders     []PlannedOrder
}

// Recruit is the starting state of a character.
type Recruit struct {
	Profile, List    int32
	Health           components.Health
	Stamina          components.Stamina
	Balance          components.Balance
	Player           bool
	Conditions       []Lasting
	Stats, Resources []Amount // those that its traits set
	Passives         []uint16 // its own
	Wounds           int32
	Facing           grid.Facing
	Squad            string
}

// Placed is one listed character.
type Placed struct {
	Recruit
	Faction string
	At      grid.Point
}

// Army is an army, with a recruit for each archetype.
type Army struct {
	formation.Army
	Faction  string
	Arrives  int
	Recruits []Recruit
}

// Opening is the starting state of the engagement of two listed characters, seen from the first.
type Opening struct {
	First, Second     int32 // their places in the list, which are their first rows
	Range             uint8
	Pressure, Control components.Fixed
}

// Recruit compiles a resolved character.
func (c *Catalog) Recruit(character *content.Character) Recruit {
	slots, ids := make([]*Slot, len(character.Skills)), make([]int32, len(character.Skills))
	for place, slot := range character.Skills {
		slots[place], ids[place] = c.Slot(slot), int32(place+1)
	}
	recruit := Recruit{
		Profile: c.Profile(Profile{Name: character.Name, Archetype: character.Archetype, Tags: character.Tags, Data: character.Data}),
		List:    c.List(slots, ids, len(slots)+1),
		Health:  components.Health{Current: int32(character.HP), Maximum: int32(character.MaxHP)},
		Stamina: components.Stamina{
			Current: int32(*character.Stamina), Maximum: int32(*character.MaxStamina), Regen: int32(*character.StaminaRegen),
		},
		Balance: components.Balance{Value: *character.Balance},
		Player:  character.Control == components.ControlPlayer,
		Stats:   amounts(character.Stats, c.book.Stat), Resources: amounts(character.Resources, c.book.Resource),
		Passives: c.book.conditionNumbers(character.Passives), Wounds: int32(character.Wounds),
		Facing: grid.Facing(slices.Index(vocabulary.Directions(), character.Facing) + 1), Squad: character.Squad,
	}
	for _, stored := range character.Conditions {
		recruit.Conditions = append(recruit.Conditions, c.book.Lasting(stored))
	}
	return recruit
}

// Passives returns the passives that the rules and an archetype give, once for each mention.
func (b *Book) Passives(archetype string) []uint16 {
	if !b.anyPassives {
		return nil
	}
	if passives, found := b.passives[archetype]; found {
		return passives
	}
	return b.passives[""]
}

// HasArchetype reports whether the content defines an archetype.
func (b *Book) HasArchetype(id string) bool {
	_, found := b.passives[id]
	return found
}

func (b *Book) compilePassives(scenario *content.Scenario) {
	everyones := optional.Or(scenario.Rules.Passives, nil)
	b.passives = map[string][]uint16{"": b.conditionNumbers(everyones)}
	for id, archetype := range scenario.Archetypes {
		b.passives[id] = b.conditionNumbers(slices.Concat(everyones, archetype.Passives))
		b.anyPassives = b.anyPassives || len(archetype.Passives) > 0
	}
	b.anyPassives = b.anyPassives || len(everyones) > 0
}

func (b *Book) conditionNumbers(ids []string) (numbers []uint16) {
	for _, id := range ids {
		numbers = append(numbers, b.conditionIndex[id])
	}
	return numbers
}

func (b *Book) compileRoster(scenario *content.Scenario) error {
	if err := b.compileCharacters(scenario.Characters); err != nil {
		return err
	}
	for index := range scenario.Armies {
		if err := b.compileArmy(index, &scenario.Armies[index]); err != nil {
			return err
		}
	}
	b.Teams = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(scenario.Factions)) {
		b.mention(name)
		b.Teams[name] = scenario.Factions[name].Team
	}
	b.compileOpenings(scenario)
	b.compileSquads(scenario)
	return nil
}

func (b *Book) mention(faction string) {
	if !slices.Contains(b.Factions, faction) {
		b.Factions = append(b.Factions, faction)
	}
}

func (b *Book) compileCharacters(characters []content.Character) error {
	plain := map[string]Recruit{} // Most of a long list are an archetype and a name, and need resolving once.
	b.Characters, b.Population = make([]Placed, len(characters)), len(characters)
	for index := range characters {
		character := &characters[index]
		isPlain := reflect.ValueOf(&character.Traits).Elem().IsZero()
		recruit, known := plain[character.Archetype]
		if isPlain && known {
			profile := b.catalog.Profiles[recruit.Profile]
			profile.Name = character.Name
			recruit.Profile = int32(len(b.catalog.Profiles))
			b.catalog.Profiles = append(b.catalog.Profiles, profile)
		} else {
			resolved, err := b.Set.ResolveCharacter(*character)
			if err != nil {
				return err
			}
			if recruit = b.catalog.Recruit(&resolved); isPlain {
				plain[character.Archetype] = recruit
			}
		}
		b.mention(character.Faction)
		b.Characters[index] = Placed{Recruit: recruit, Faction: character.Faction, At: grid.FromHex(character.At)}
	}
	return nil
}

func (b *Book) compileArmy(index int, source *content.Army) error {
	army := Army{Faction: source.Faction, Arrives: source.Arrives, Army: formation.Army{
		Index: index, At: source.At, Count: source.Count, Kinds: len(source.Archetypes),
		Width: source.Width, Scatter: optional.Or(source.Scatter, 0), Mirrored: source.Mirrored,
	}}
	for _, archetype := range either(len(source.Archetypes) > 0, source.Archetypes, []string{""}) {
		resolved, err := b.Set.ResolveCharacter(content.Character{Faction: source.Faction, Archetype: archetype, Traits: source.Traits})
		if err != nil {
			return err
		}
		army.Recruits = append(army.Recruits, b.catalog.Recruit(&resolved))
	}
	b.mention(source.Faction)
	b.Armies = append(b.Armies, army)
	b.Population += source.Count
	return nil
}

func (b *Book) compileOpenings(scenario *content.Scenario) {
	if len(scenario.Engagements) == 0 {
		return
	}
	places := make(map[string]int32, len(scenario.Characters))
	for place := range scenario.Characters {
		places[scenario.Characters[place].Name] = int32(place)
	}
	for _, engagement := range scenario.Engagements {
		b.Openings = append(b.Openings, Opening{
			First: places[engagement.Between[0]], Second: places[engagement.Between[1]],
			Range:    either(engagement.Range == "", b.OpeningRange, Rung(engagement.Range)),
			Pressure: optional.Or(engagement.Pressure, components.One/2), Control: optional.Or(engagement.Control, components.One/2),
		})
	}
}
