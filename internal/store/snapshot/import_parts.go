package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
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
		in.world.Store(row, rules.Lasting{Condition: number, Ticks: uint16(stored.Ticks), Permanent: stored.Permanent})
	}
	for _, name := range character.Published {
		number, found := in.world.Book.Condition(name)
		if !found {
			return fmt.Errorf("unknown condition %.60q", name)
		}
		in.world.Conditions[row].Published |= 1 << number
	}
	return nil
}

// ErrField marks a value that the game's components have no place for. The state itself may be sound.
var ErrField = errors.New("the game's component has changed")

func (in *importer) values(row int32, character *Character) error {
	for _, value := range character.Values {
		field, found := in.fields[[2]string{value.Component, value.Field}]
		if !found {
			return fmt.Errorf("%w: %.60q has no field %.60q", ErrField, value.Component, value.Field)
		}
		if !field.Set(componentBytes(in.world, field.component, row), value.Value) {
			return fmt.Errorf("%w: field %.60q of %.60q can't hold %d", ErrField, value.Field, value.Component, value.Value)
		}
	}
	return nil
}

func (in *importer) engage(source Engagement) error {
	world := in.world
	row, other := world.Row(components.CharacterID(source.A)), world.Row(components.CharacterID(source.B))
	rung := slices.Index(in.ladder, source.Range)
	switch {
	case row == layout.None || other <= row:
		return errors.New("it needs two living characters, the lower id first")
	case world.Position[row].Distance(world.Position[other]) != 1 || world.Status[row].Team == world.Status[other].Team:
		return errors.New("they aren't adjacent enemies")
	case world.Between(row, other) != layout.None:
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
		for _, cell := range world.Grid.Around(world.Position[row]) {
			if other := cell.Row(); other > row && cell.Team() != world.Status[row].Team && world.Between(row, other) == layout.None {
				if err := visit(row, other); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
