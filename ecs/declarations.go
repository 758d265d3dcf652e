package ecs

import (
	"reflect"
	"strconv"
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/arena"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/fields"
)

// Columns is the world's own query, which has every component. Character rows are in id order, so nothing
// needs sorting, and a row stays put until [World.Compact].
type Columns struct {
	Identity   []components.Identity
	Status     []components.Status
	Position   []components.Position
	Health     []components.Health
	Stamina    []components.Stamina
	Balance    []components.Balance
	SkillList  []components.SkillList
	Conditions []components.Conditions
	Timeline   []components.Timeline
	Engaged    []components.Engaged
	cooldowns  []uint16 // Book.MaxSlots for each row

	// These are in the archetype only if the content uses them.
	Stats, Resources  []components.Fixed // one for each of the book's, for each row
	maxHPBonus, moved []int32
	reactionRuns      []arena.Run
	Facing            []components.Facing
	Members           []components.Member
	Trails            []components.Trail

	WholeCards  []components.Card // one for each row
	TimedCards  []components.Card
	Engagements []components.Engagement

	// Custom has a slice of T for each of a game's own components.
	Custom []any
}

// Declaration is some state, as named numbers. Hashes, snapshots, diffs and reloads need
// to know nothing more of it. The components that format 1 of snapshots spells out have none.
type Declaration struct {
	Name   string
	Fields []string
	// OfBattle says that it belongs to no character, and is asked about the row None.
	OfBattle  bool
	OfHolds   bool // a character with no holds has none of it
	Unused    bool // no character has any of it yet
	Cosmetic  bool // it can't affect play, so it is stored, but not hashed or compared
	Droppable bool // a reload drops the fields that the new content has no place for
	// Append appends the fields of a row that aren't 0.
	Append func(values []Value, row int32) []Value
	// Set writes one field of a row, and reports whether the value is allowed.
	Set func(row int32, field int, value int64) bool
	// One whose fields can't be listed ahead has these in place of Fields and Set. AppendName appends the name
	// of a field that Append has just given.
	AppendName func(name []byte, field int) []byte
	SetNamed   func(row int32, field string, value int64) error
}

// FieldName returns the name of a field that Append has just given.
func (d *Declaration) FieldName(field int) string {
	if d.AppendName != nil {
		return string(d.AppendName(nil, field))
	}
	return d.Fields[field]
}

// Value is one field of a declaration.
type Value struct {
	Field  int
	Number int64
}

// timed tags the cards that last one tick, to give them an archetype of their own.
type timed struct{}

// firstSized is the first component of characters that the content or the game sizes. Those start as zeros.
const firstSized = 10

// declareAll is the list of components. Checkpoints and compaction copy whatever is declared here.
func (w *World) declareAll(custom []*fields.Type) {
	characters := &w.characters
	declare(w, characters, &w.Identity, cache.Roster)
	declare(w, characters, &w.Status, cache.Cards) // Systems write only whether it is winding up.
	declare(w, characters, &w.Position, cache.Positions)
	declare(w, characters, &w.Health, cache.Health)
	declare(w, characters, &w.Stamina, cache.Stamina)
	declare(w, characters, &w.Balance, cache.Balance)
	declare(w, characters, &w.SkillList, cache.SkillLists)
	declare(w, characters, &w.Conditions, cache.Conditions)
	declare(w, characters, &w.Timeline, cache.Cards)
	declare(w, characters, &w.Engaged, cache.Engagements)
	declareArray(w, "Cooldowns", &w.cooldowns, w.Book.MaxSlots, cache.SkillLists)
	w.declareStats()
	w.declareHolds()
	w.declareReactionCooldowns()
	w.declareCounts()
	w.declareFacing()
	w.declareSquads()
	w.declareTrails()

	w.timedCards.tag = []arche.ID{arche.ComponentID[timed](&w.arche)}
	declare(w, &w.timedCards, &w.TimedCards, cache.Cards)
	declare(w, &w.wholeCards, &w.WholeCards, cache.Cards) // The last, so a query for cards gets these.
	declare(w, &w.engagements, &w.Engagements, cache.Engagements)

	w.declareGround()

	w.Custom = make([]any, len(custom))
	for index, described := range custom {
		column := characters.add(named("Custom"+strconv.Itoa(index), described.Go), cache.Added)
		column.bindings = append(column.bindings, func(first unsafe.Pointer, count int) {
			w.Custom[index] = reflect.SliceAt(described.Go, first, count).Interface()
		})
		w.CustomDeclarations = append(w.CustomDeclarations, describe(described, column))
	}
}

func declare[Component any](w *World, in *archetype, slice *[]Component, part cache.Parts) *column {
	column := in.add(reflect.TypeFor[Component](), part)
	w.byType[reflect.TypeFor[Component]()] = column
	bind(column, slice, 1)
	return column
}

// declareArray adds a component of characters that is only as long as the content needs.
func declareArray[Element any](w *World, name string, slice *[]Element, length int, part cache.Parts) {
	bind(w.characters.add(named(name, reflect.ArrayOf(length, reflect.TypeFor[Element]())), part), slice, length)
}

// declareNumbers adds a component of characters that is some named numbers within bounds, if there are any names.
func declareNumbers[Number ~int32 | ~int64](w *World, name string, slice *[]Number, fields []string, low, high Number) *Declaration {
	if len(fields) == 0 {
		return nil
	}
	declareArray(w, "Declared"+strconv.Itoa(len(w.Declarations)), slice, len(fields), cache.Added)
	return w.addDeclaration(&Declaration{
		Name: name, Fields: fields,
		Append: func(values []Value, row int32) []Value {
			for field, number := range (*slice)[int(row)*len(fields):][:len(fields)] {
				values = appendValue(values, field, int64(number))
			}
			return values
		},
		Set: func(row int32, field int, value int64) bool {
			(*slice)[int(row)*len(fields)+field] = Number(value)
			return value >= int64(low) && value <= int64(high)
		},
	})
}

func (w *World) addDeclaration(declaration *Declaration) *Declaration {
	w.Declarations = append(w.Declarations, declaration)
	return declaration
}

func appendValue(values []Value, field int, number int64) []Value {
	if number == 0 {
		return values
	}
	return append(values, Value{Field: field, Number: number})
}

func namesOf[T any](items []T, name func(*T) string) []string {
	names := make([]string, len(items))
	for index := range items {
		names[index] = name(&items[index])
	}
	return names
}

// named wraps a type in a struct of its own, since Arche tells components apart by type.
func named(name string, inner reflect.Type) reflect.Type {
	return reflect.StructOf([]reflect.StructField{{Name: name, Type: inner}})
}

// describe returns the declaration of a component whose fields are plain numbers.
func describe(described *fields.Type, column *column) *Declaration {
	declaration := &Declaration{
		Name: described.Name,
		Append: func(values []Value, row int32) []Value {
			for index := range described.Fields {
				values = appendValue(values, index, described.Fields[index].Get(column.bytes[int(row)*column.size:]))
			}
			return values
		},
		Set: func(row int32, field int, value int64) bool {
			return described.Fields[field].Set(column.bytes[int(row)*column.size:], value)
		},
	}
	for _, field := range described.Fields {
		declaration.Fields = append(declaration.Fields, field.Path)
	}
	return declaration
}
