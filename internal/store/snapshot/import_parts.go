package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules/limit"
)

func (in *importer) conditions(row int32, character *Character) error {
	for _, stored := range character.Stored {
		number, found := in.world.Book.Condition(stored.Condition)
		if !found {
			return fmt.Errorf("unknown condition %.60q", stored.Condition)
		}
		if stored.Permanent != (stored.Ticks == 0) || stored.Ticks < 0 || stored.Ticks > limit.Ticks {
			return fmt.Errorf("condition %.60q must be permanent, or last from 1 to %d ticks", stored.Condition, limit.Ticks)
		}
		in.world.EditHold(row, number, func(hold *ecs.Hold) {
			hold.Stacks, hold.Ticks, hold.Permanent = 1, uint16(stored.Ticks), stored.Permanent
		})
	}
	for _, name := range character.Published {
		number, found := in.world.Book.Condition(name)
		if !found {
			return fmt.Errorf("unknown condition %.60q", name)
		}
		in.world.SetPublished(row, number, true)
	}
	return nil
}

// ErrField marks a value that the game's components have no place for. The state itself may be sound.
var ErrField = errors.New("the game's component has changed")

// declaredFields finds a field by the name of its declaration and its own.
type declaredFields map[[2]string]declaredField

type declaredField struct {
	*ecs.Declaration
	number int
}

func fieldsOf(declarations []*ecs.Declaration) declaredFields {
	found := declaredFields{}
	for _, declaration := range declarations {
		if declaration.SetNamed != nil {
			found[[2]string{declaration.Name}] = declaredField{Declaration: declaration}
		}
		for number, name := range declaration.Fields {
			found[[2]string{declaration.Name, name}] = declaredField{declaration, number}
		}
	}
	return found
}

// find returns the field of a value. A declaration that has SetNamed takes any, and judges the name itself.
func (d declaredFields) find(value Value) (declaredField, bool) {
	if named, found := d[[2]string{value.Component}]; found && named.SetNamed != nil {
		return named, true
	}
	field, found := d[[2]string{value.Component, value.Field}]
	return field, found
}

func (d declaredFields) set(row int32, value Value) error {
	field, found := d.find(value)
	if !found || field.OfBattle != (row == ecs.None) {
		return fmt.Errorf("%.60q has no field %.60q", value.Component, value.Field)
	}
	if field.SetNamed != nil {
		return field.SetNamed(row, value.Field, value.Value)
	}
	if !field.Set(row, field.number, value.Value) {
		return fmt.Errorf("field %.60q of %.60q can't hold %d", value.Field, value.Component, value.Value)
	}
	return nil
}

func (in *importer) values(row int32, character *Character) error {
	for _, value := range character.Values {
		if err := in.custom.set(row, value); err != nil {
			return fmt.Errorf("%w: %w", ErrField, err)
		}
	}
	return nil
}

func (a *Added) isTerrain() bool { return a.Character == 0 && a.Component == ecs.TerrainDeclaration }

// terrain comes before the characters, who may stand where a wall was.
func (in *importer) terrain() error {
	for _, added := range in.Added {
		if added.isTerrain() {
			if err := in.declared.set(ecs.None, added.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (in *importer) added() error {
	for _, added := range in.Added {
		if added.isTerrain() {
			continue
		}
		row := in.world.Row(components.CharacterID(added.Character))
		if row == ecs.None && added.Character != 0 {
			return fmt.Errorf("there is state for character %d, but no such character", added.Character)
		}
		if err := in.declared.set(row, added.Value); err != nil {
			return fmt.Errorf("character %d: %w, so a newer release may have written it", added.Character, err)
		}
	}
	return nil
}

func (in *importer) engage(source Engagement) error {
	world := in.world
	row, other := world.Row(components.CharacterID(source.A)), world.Row(components.CharacterID(source.B))
	rung := slices.Index(in.ladder, source.Range)
	switch {
	case row == ecs.None || other <= row:
		return errors.New("it needs two living characters, the lower id first")
	case world.At(row).Distance(world.At(other)) != 1 || world.Status[row].Team == world.Status[other].Team:
		return errors.New("they aren't adjacent enemies")
	case world.Between(row, other) != ecs.None:
		return errors.New("it is repeated")
	case rung < 0:
		return fmt.Errorf("unknown range %.60q", source.Range)
	}
	if err := cmp.Or(
		within("pressure", source.Pressure, 0, components.One), within("control", source.Control, 0, components.One),
		within("its first tick", source.Opened, 0, in.Tick),
	); err != nil {
		return err
	}
	entity := world.Open(row, other, int(source.Opened))
	engagement := &world.Engagements[entity]
	engagement.Range, engagement.Pressure, engagement.Control = uint8(rung), int32(source.Pressure), int32(source.Control)
	return nil
}

// eachUnengagedPair visits the adjacent enemies that have no engagement, until one gives an error.
func (in *importer) eachUnengagedPair(visit func(row, other int32) error) error {
	world := in.world
	for row := range world.Rows {
		for _, cell := range world.Grid.Around(world.At(row)) {
			if other := cell.Row(); other > row && cell.Team() != world.Status[row].Team && world.Between(row, other) == ecs.None {
				if err := visit(row, other); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
