package snapshot

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/store/wire"
)

// Export returns the state of a world.
func Export(world *ecs.World) *Whole { return export(world, world.Declarations) }

// ExportHashed is Export without the state that can't affect play.
func ExportHashed(world *ecs.World) *Whole {
	return export(world, slices.DeleteFunc(slices.Clone(world.Declarations), func(declaration *ecs.Declaration) bool { return declaration.Cosmetic }))
}

func export(world *ecs.World, declarations []*ecs.Declaration) *Whole {
	out := exporter{
		declarations: declarations,
		world:        world, ladder: components.Ladder(), settings: map[*rules.Slot]string{},
		profiles: make([]int32, len(world.Catalog.Profiles)), lists: make([]int32, len(world.Catalog.Lists)),
		Whole: &Whole{State: State{
			Seed: world.Seed, Tick: int32(world.Tick), NextID: world.NextID, Ended: world.Ended,
			Characters: make([]Character, 0, world.Population), Engagements: make([]Engagement, 0, world.EngagementRows),
		}},
	}
	if world.Ended && world.Winner >= 0 {
		out.Winner = world.Teams[world.Winner].Name
	}
	for _, faction := range world.Factions[:world.FactionCount] {
		out.Factions = append(out.Factions, faction.Name)
	}
	out.addDeclared(ecs.None)
	for row := range world.Rows {
		if world.Status[row].Alive() {
			out.addCharacter(row)
			out.addEngagements(row)
			out.addDeclared(row)
		}
	}
	return out.Whole
}

type exporter struct {
	*Whole
	declarations []*ecs.Declaration
	world        *ecs.World
	ladder       []components.Range

	// From a number of the catalog to one more than its place in the state. Only what is in use is
	// exported, in order of first use, so a battle's history doesn't show.
	profiles, lists []int32
	settings        map[*rules.Slot]string
}

func (e *exporter) addCharacter(row int32) {
	world := e.world
	status, at, health, stamina := world.Status[row], world.At(row), world.Health[row], world.Stamina[row]
	character := Character{
		ID: world.Identity[row].ID, Profile: e.profile(row), List: e.list(row), Faction: world.Factions[status.Faction].Name,
		Vitals: Vitals{
			Player: status.Player(), Q: int32(at.Q()), R: int32(at.R()), HP: health.Current, MaxHP: health.Maximum,
			Stamina: components.Fixed(stamina.Current), MaxStamina: components.Fixed(stamina.Maximum),
			StaminaRegen: components.Fixed(stamina.Regen), Balance: world.Balance[row].Value,
		},
		Stored: e.stored(row), Published: world.PublishedNames(row),
		Cooldowns: e.cooldowns(row), Cards: e.cards(row), Values: e.values(world.CustomDeclarations, row),
	}
	e.Characters = append(e.Characters, character)
}

func (e *exporter) profile(row int32) int32 {
	place := &e.profiles[e.world.Identity[row].Profile]
	if *place == 0 {
		profile := e.world.Profile(row)
		e.Profiles = append(e.Profiles, Profile{Name: profile.Name, Archetype: profile.Archetype, Tags: profile.Tags, Data: string(profile.Data)})
		*place = int32(len(e.Profiles))
	}
	return *place - 1
}

func (e *exporter) list(row int32) int32 {
	place := &e.lists[e.world.SkillList[row].List]
	if *place == 0 {
		source := e.world.List(row)
		list := List{NextSlot: int32(source.NextID), Slots: make([]Slot, len(source.Slots))}
		for index, slot := range source.Slots {
			list.Slots[index] = Slot{ID: source.IDs[index], Skill: slot.Skill.ID, Settings: e.settingsOf(slot)}
		}
		e.Lists = append(e.Lists, list)
		*place = int32(len(e.Lists))
	}
	return *place - 1
}

func (e *exporter) settingsOf(slot *rules.Slot) string {
	if _, found := e.settings[slot]; !found {
		text, _ := wire.EncodeSettings(slot.Source.Settings) // Settings that have been resolved can always be written.
		e.settings[slot] = string(text)
	}
	return e.settings[slot]
}

func (e *exporter) cooldowns(row int32) (cooldowns []Cooldown) {
	for place, id := range e.world.List(row).IDs {
		if ticks := e.world.Cooldown(row, place); ticks > 0 {
			cooldowns = append(cooldowns, Cooldown{Slot: id, Ticks: int32(ticks)})
		}
	}
	return cooldowns
}

func (e *exporter) stored(row int32) (stored []Stored) {
	for _, hold := range e.world.HoldsOf(row) {
		if hold.Stacks > 0 {
			stored = append(stored, Stored{Condition: e.world.Book.Conditions[hold.Condition].ID, Ticks: int32(hold.Ticks), Permanent: hold.Permanent})
		}
	}
	return stored
}

func (e *exporter) cards(row int32) (cards []Card) {
	world := e.world
	for _, card := range world.CardsOf(row) {
		cards = append(cards, Card{
			Skill: world.Book.Skills[card.Skill].ID, Slot: card.Slot, Target: int32(world.ID(world.Living(card.Target))),
			Q: int32(card.Locked.Q()), R: int32(card.Locked.R()), Wait: int32(card.Wait), Start: int32(card.Start),
			Commanded: card.Commanded, AtHex: card.AtHex,
		})
	}
	return cards
}

func (e *exporter) values(declarations []*ecs.Declaration, row int32) (values []Value) {
	for _, declaration := range declarations {
		if declaration.OfBattle != (row == ecs.None) {
			continue
		}
		for _, value := range declaration.Append(nil, row) {
			values = append(values, Value{Component: declaration.Name, Field: declaration.FieldName(value.Field), Value: value.Number})
		}
	}
	return values
}

func (e *exporter) addDeclared(row int32) {
	for _, value := range e.values(e.declarations, row) {
		e.Added = append(e.Added, Added{Character: int32(e.world.ID(row)), Value: value})
	}
}

func (e *exporter) addEngagements(row int32) {
	world, first := e.world, len(e.Engagements)
	for _, entity := range world.EngagementsOf(row) {
		if engagement := &world.Engagements[entity]; engagement.A == row {
			e.Engagements = append(e.Engagements, Engagement{
				A: world.Identity[row].ID, B: world.Identity[engagement.B].ID, Range: e.ladder[engagement.Range],
				Pressure: components.Fixed(engagement.Pressure), Control: components.Fixed(engagement.Control), Opened: engagement.Opened,
			})
		}
	}
	slices.SortFunc(e.Engagements[first:], compareEngagements)
}

func compareEngagements(first, second Engagement) int {
	return cmp.Or(cmp.Compare(first.A, second.A), cmp.Compare(first.B, second.B))
}
