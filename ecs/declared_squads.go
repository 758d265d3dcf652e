package ecs

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// orderFields begin the fields of the declaration "orders", each of which ends with a squad's name.
var orderFields = []string{"order", "q", "r", "within"}

func (w *World) declareSquads() {
	w.addDeclaration(&Declaration{
		Name: "squad", Unused: true, SetNamed: w.setNamedSquad,
		Append: func(values []Value, row int32) []Value {
			if w.SquadOf(row) == nil {
				return values
			}
			return append(values, Value{Field: int(w.Members[row].Squad), Number: 1})
		},
		AppendName: func(name []byte, field int) []byte { return append(name, w.Squad(int32(field)).Name...) },
	})
	w.addDeclaration(&Declaration{Name: "place", Unused: true, Fields: []string{"stage", "q", "r"}, Append: w.appendPlace, Set: w.setPlace})
	w.addDeclaration(&Declaration{
		Name: "orders", OfBattle: true, Append: w.appendOrders, SetNamed: w.setNamedOrder,
		AppendName: func(name []byte, field int) []byte {
			name = append(append(name, orderFields[field%len(orderFields)]...), ':')
			return append(name, w.Squad(int32(field/len(orderFields))).Name...)
		},
	})
}

// IsSquadName reports whether a squad can have a name.
func IsSquadName(name string) bool { return strings.TrimSpace(name) != "" && utf8.ValidString(name) }

func (w *World) setNamedSquad(row int32, name string, value int64) error {
	if !IsSquadName(name) || value != 1 || w.SquadOf(row) != nil {
		return fmt.Errorf("it can't be in the squad %.60q", name)
	}
	w.SetSquad(row, name)
	return nil
}

func (w *World) appendPlace(values []Value, row int32) []Value {
	if w.Members == nil {
		return values
	}
	member := w.Members[row]
	return appendValue(appendValue(appendValue(values, 0, int64(member.Stage)), 1, int64(member.Q)), 2, int64(member.R))
}

func (w *World) setPlace(row int32, field int, value int64) bool {
	if squad := w.SquadOf(row); squad == nil || !squad.Order.Walks() {
		return false
	}
	switch member := &w.Members[row]; field {
	case 0:
		member.Stage = components.Stage(value)
		return value > 0 && value <= int64(components.StageClose)
	case 1:
		member.Q = int16(value)
	default:
		member.R = int16(value)
	}
	return w.withinRadius(value)
}

func (w *World) withinRadius(coordinate int64) bool {
	return coordinate >= -int64(w.Grid.Terrain.Radius) && coordinate <= int64(w.Grid.Terrain.Radius)
}

func (w *World) appendOrders(values []Value, _ int32) []Value {
	for _, number := range w.Squads() {
		order := w.Squad(number).Order
		for field, value := range [...]int64{int64(order.Kind), int64(order.Q), int64(order.R), int64(order.Within)} {
			values = appendValue(values, int(number)*len(orderFields)+field, value)
		}
	}
	return values
}

func (w *World) setNamedOrder(_ int32, field string, value int64) error {
	word, name, _ := strings.Cut(field, ":")
	if !IsSquadName(name) || !slices.Contains(orderFields, word) {
		return fmt.Errorf("the order %.60q can't be read", field)
	}
	order, allowed := &w.Squad(w.openSquad(name)).Order, w.withinRadius(value)
	switch word {
	case "order":
		order.Kind, allowed = rules.OrderKind(value), value > 0 && value <= int64(rules.OrderHold)
	case "q":
		order.Q = int16(value)
	case "r":
		order.R = int16(value)
	default:
		order.Within, allowed = int16(value), value > 0 && value <= 2*limit.Radius
	}
	if !allowed || order.Kind == rules.OrderFree {
		return fmt.Errorf("the %s of the order of the squad %.60q can't be %d", word, name, value)
	}
	return nil
}
