package sim

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/fields"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func (c SetControl) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	if refusal == nil && !slices.Contains(vocabulary.Controls(), c.Control) {
		refusal = refuse(InvalidCommand, "the control is %.60q, and must be one of %q", c.Control, vocabulary.Controls())
	}
	return func(*Result) { b.world.Status[row].SetPlayer(c.Control == components.ControlPlayer) }, refusal
}

func (c Spawn) plan(b *Battle) (change, *Refusal) {
	world := b.world
	character, err := b.Content().ResolveCharacter(c.Character)
	if err != nil {
		return nil, refuse(InvalidCommand, "%v", err)
	}
	if refusal := b.vacancy(c.Character.At, world.Book.ClassOf(character.Tags)); refusal != nil {
		return nil, refusal
	}
	faction := world.FindFaction(character.Faction)
	switch {
	case faction < 0 && world.FactionCount == limit.Factions:
		return nil, refuse(OverLimit, "a battle can have %d factions at most", limit.Factions)
	case world.Population >= limit.Characters || world.NextID > limit.ID:
		return nil, refuse(OverLimit, "a battle can have %d characters at once, and %d in all", limit.Characters, limit.ID)
	}
	for _, slot := range character.Skills {
		if refusal := b.exclusive(faction, ecs.None, world.Book.Skill(slot.Skill)); refusal != nil {
			return nil, refusal
		}
	}
	return func(result *Result) {
		recruit := world.Catalog.Recruit(&character)
		result.Character = world.ID(b.engine.Spawn(&recruit, world.Enlist(character.Faction), grid.FromHex(c.Character.At)))
	}, nil
}

func (b *Battle) vacancy(at hex.Hex, class grid.Class) *Refusal {
	if at.Within(b.world.Grid.Terrain.Radius) && b.world.Grid.FreeFor(grid.FromHex(at), class) {
		return nil
	}
	if holder, taken := b.At(at); taken {
		return refuse(HexNotFree, "%s is on %v", b.world.Name(b.world.Row(holder.ID)), at)
	}
	return refuse(HexNotFree, "%v is blocked or off the board", at)
}

func (c Remove) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	return func(*Result) { b.engine.Remove(row) }, refusal
}

func (c Teleport) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	if refusal == nil {
		refusal = b.vacancy(c.To, b.world.Class(row))
	}
	return func(*Result) { b.engine.Teleport(row, grid.FromHex(c.To)) }, refusal
}

func (c SetComponent) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	if refusal != nil {
		return nil, refusal
	}
	component := b.settings.component(c.Component)
	if component < 0 {
		return nil, refuse(InvalidCommand, "the battle has no component %.60q", c.Component)
	}
	described, values := b.settings.components[component].Fields, []ecs.Value{}
	for _, path := range slices.Sorted(maps.Keys(c.Fields)) {
		index := slices.IndexFunc(described, func(field fields.Field) bool { return field.Path == path })
		if index < 0 || !described[index].Fits(c.Fields[path]) {
			return nil, refuse(InvalidCommand, "%s has no field %.60q that can hold %d", c.Component, path, c.Fields[path])
		}
		values = append(values, ecs.Value{Field: index, Number: c.Fields[path]})
	}
	return func(*Result) {
		for _, value := range values {
			b.world.CustomDeclarations[component].Set(row, value.Field, value.Number)
		}
	}, nil
}

func (c End) plan(b *Battle) (change, *Refusal) {
	team := b.world.FindTeam(c.Winner)
	if team < 0 && c.Winner != "" {
		return nil, refuse(InvalidCommand, "the battle has no team %.60q", c.Winner)
	}
	return func(*Result) { b.world.Ended, b.world.Winner = true, team }, nil
}
