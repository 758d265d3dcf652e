package sim

import (
	"iter"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/systems"
)

// StatOf returns the value of a living character's stat, with its conditions.
func (b *Battle) StatOf(id components.CharacterID, stat string) (components.Fixed, bool) {
	row, number := b.world.Row(id), b.world.Book.Stat(stat)
	if row == ecs.None || number < 0 {
		return 0, false
	}
	return evaluate.Stat(b.world, row, number), true
}

// StatsOf yields a character's stats, alphabetically.
func (b *Battle) StatsOf(id components.CharacterID) iter.Seq[Stat] {
	return func(yield func(Stat) bool) { b.eachStat(id, yield) }
}

func (b *Battle) eachStat(id components.CharacterID, yield func(Stat) bool) {
	world, row := b.world, b.world.Row(id)
	for number := 0; number < len(world.Book.Stats) && world.Living(row) != ecs.None; number++ {
		if !yield(Stat{Name: world.Book.Stats[number].ID, Base: world.StatsOf(row)[number], Value: evaluate.Stat(world, row, number)}) {
			return
		}
	}
}

// ResourceOf returns how much a living character has of a resource, after paying for its commanded cards.
func (b *Battle) ResourceOf(id components.CharacterID, resource string) (components.Fixed, bool) {
	row, number := b.world.Row(id), b.world.Book.Resource(resource)
	if row == ecs.None || number < 0 {
		return 0, false
	}
	return b.resourceLeft(row, number), true
}

func (b *Battle) resourceLeft(row int32, resource int) components.Fixed {
	left, cards := b.world.Amount(row, resource), b.commanded(row)
	for index := range cards {
		left -= b.world.Skill(&cards[index]).CostIn(resource)
	}
	return max(left, 0)
}

// ResourcesOf yields a character's resources, alphabetically.
func (b *Battle) ResourcesOf(id components.CharacterID) iter.Seq[Resource] {
	return func(yield func(Resource) bool) { b.eachResource(id, yield) }
}

func (b *Battle) eachResource(id components.CharacterID, yield func(Resource) bool) {
	world, row := b.world, b.world.Row(id)
	for number := 0; number < len(world.Book.Resources) && world.Living(row) != ecs.None; number++ {
		if !yield(Resource{Name: world.Book.Resources[number].ID, Value: b.resourceLeft(row, number), Max: evaluate.ResourceMax(world, row, number)}) {
			return
		}
	}
}

// PassivesOf yields a character's passives alphabetically, those of the rules and its archetype too, each with its stacks.
func (b *Battle) PassivesOf(id components.CharacterID) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		b.eachHold(id, func(name string, hold ecs.Hold) bool { return hold.Passives == 0 || yield(name, int(hold.Passives)) })
	}
}

// StoredConditionsOf yields a character's stored conditions alphabetically, with the ticks that they have
// yet to last. Their stacks are given only where there are several.
func (b *Battle) StoredConditionsOf(id components.CharacterID) iter.Seq[content.StoredCondition] {
	return func(yield func(content.StoredCondition) bool) {
		b.eachHold(id, func(name string, hold ecs.Hold) bool { return hold.Stacks == 0 || yield(storedCondition(name, hold)) })
	}
}

func storedCondition(name string, hold ecs.Hold) content.StoredCondition {
	stored := content.StoredCondition{Condition: name, Ticks: int(hold.Ticks), Permanent: hold.Permanent}
	if hold.Stacks > 1 {
		stored.Stacks = int(hold.Stacks)
	}
	return stored
}

func (b *Battle) eachHold(id components.CharacterID, yield func(string, ecs.Hold) bool) {
	world, row := b.world, b.world.Row(id)
	if row == ecs.None {
		return
	}
	var memory [32]ecs.Hold // A copy stays right if the loop's body gives commands.
	for _, hold := range append(memory[:0], world.HoldsOf(row)...) {
		if !yield(world.Book.Conditions[hold.Condition].ID, hold) {
			return
		}
	}
}

// CooldownsOf yields each of a character's slots that is on cooldown, from the top, with the ticks left.
func (b *Battle) CooldownsOf(id components.CharacterID) iter.Seq2[components.SlotID, int] {
	return func(yield func(components.SlotID, int) bool) { b.eachCooldown(id, yield) }
}

func (b *Battle) eachCooldown(id components.CharacterID, yield func(components.SlotID, int) bool) {
	row := b.world.Row(id)
	for place := 0; b.world.Living(row) != ecs.None && place < len(b.world.List(row).IDs); place++ {
		if ticks := b.cooldown(row, place); ticks > 0 && !yield(components.SlotID(b.world.List(row).IDs[place]), ticks) {
			return
		}
	}
}

// cooldown counts that of a commanded card as started.
func (b *Battle) cooldown(row int32, place int) int {
	if list := b.world.List(row); b.played(row, list.Slots[place].Skill, list.IDs[place]) >= 0 {
		return int(systems.CooldownOf(b.world, row, list.Slots[place].Skill))
	}
	return int(b.world.Cooldown(row, place))
}

// Within yields the characters within some hexes of a hex of the board, in board order. It takes time in proportion to the area.
func (b *Battle) Within(centre hex.Hex, distance int) iter.Seq[Character] {
	return func(yield func(Character) bool) { b.eachWithin(centre, distance, yield) }
}

func (b *Battle) eachWithin(centre hex.Hex, distance int, yield func(Character) bool) {
	radius := b.world.Grid.Terrain.Radius
	if !centre.Within(radius) {
		return
	}
	distance = min(max(distance, -1), 2*radius)
	for r := max(centre.R-distance, -radius); r <= min(centre.R+distance, radius); r++ {
		first := max(centre.Q-distance, centre.Q+centre.R-distance-r, -radius, -radius-r)
		for q := first; q <= min(centre.Q+distance, centre.Q+centre.R+distance-r, radius, radius-r); q++ {
			if cell := b.world.Grid.Cell(grid.At(q, r)); cell != 0 && !yield(b.character(cell.Row())) {
				return
			}
		}
	}
}

// Export returns a living character as content, for a file or a [Spawn] in another battle. It has the
// character's HP, stamina, stats, resources, conditions, squad, facing and skill list as they are now. The passives of
// the rules and of its archetype are left for the other battle's content to give. Cards, cooldowns and a
// game's own components stay behind.
func (b *Battle) Export(id components.CharacterID) (content.Character, bool) {
	world, row := b.world, b.world.Row(id)
	if row == ecs.None || world.Health[row].Current == 0 {
		return content.Character{}, false
	}
	now, base := b.character(row), int(world.BaseMaxHP(row))
	// Wounds come off after conditions are first published, so they are only for what hp can't say.
	bonus := now.MaxHP - base
	opening := min(max(now.HP-bonus, 1), base)
	exported := content.Character{Name: now.Name, Faction: now.Faction, At: now.At, Archetype: now.Archetype, Traits: content.Traits{
		HP: opening, MaxHP: base, Wounds: max(opening+bonus, 1) - now.HP, Control: now.Control, Tags: append([]string{}, world.Tags(row)...), Data: b.DataOf(id),
		Stamina: &now.Stamina, MaxStamina: &now.MaxStamina, StaminaRegen: &now.StaminaRegen, Balance: &now.Balance,
		Conditions: append([]content.StoredCondition{}, slices.Collect(b.StoredConditionsOf(id))...), Skills: []content.Slot{},
		Stats: map[string]components.Fixed{}, Resources: map[string]components.Fixed{},
	}}
	squad, _ := b.SquadOf(id)
	exported.Squad, exported.Facing = squad.Name, b.FacingOf(id)
	for stat := range b.StatsOf(id) {
		exported.Stats[stat.Name] = stat.Base
	}
	for resource := range b.ResourcesOf(id) {
		exported.Resources[resource.Name] = resource.Value
	}
	b.eachHold(id, func(name string, hold ecs.Hold) bool {
		exported.Passives = append(exported.Passives, slices.Repeat([]string{name}, int(hold.OwnPassives))...)
		return true
	})
	for _, slot := range b.SlotsOf(id) {
		exported.Skills = append(exported.Skills, content.Slot{Skill: slot.Skill, Settings: slot.Settings})
	}
	return exported, true
}
