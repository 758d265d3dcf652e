package flat

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// question is the JSON that fray_battle_ask takes.
type question struct {
	Ask       string                 `json:"ask"`
	Character components.CharacterID `json:"character"`
	Name      string                 `json:"name"`
	At        hex.Hex                `json:"at"`
	Distance  int                    `json:"distance"`
	Event     int                    `json:"event"`
	Battle    uint64                 `json:"battle"`
	Command   json.RawMessage        `json:"command"`
}

// asker answers one kind of question, which has exactly the fields listed.
type asker struct {
	fields string
	answer func(*battle, *question) (any, error)
	shape  reflect.Type
}

func asks[T any](fields string, answer func(*battle, *question) (T, error)) asker {
	return asker{fields, func(b *battle, q *question) (any, error) { return answer(b, q) }, reflect.TypeFor[T]()}
}

var askers = map[string]asker{
	"factions": asks("", func(b *battle, _ *question) ([]sim.Faction, error) { return list(b.Factions()), nil }),
	"squads":   asks("", func(b *battle, _ *question) ([]sim.Squad, error) { return list(b.Squads()), nil }),
	"events":   asks("", func(b *battle, _ *question) ([]sim.Event, error) { return list(b.Events()), nil }),
	"tally":    asks("", func(b *battle, _ *question) ([]sim.SlotTally, error) { return list(b.Tally()), nil }),
	"results":  asks("", func(b *battle, _ *question) ([]result, error) { return list(slices.Values(b.results)), nil }),
	"content":  asks("", func(b *battle, _ *question) (content.Scenario, error) { return b.Content().Scenario(), nil }),

	"character": asks("character", func(b *battle, q *question) (*details, error) { return b.detailsOf(b.Character(q.Character)), nil }),
	"named":     asks("name", func(b *battle, q *question) (*details, error) { return b.detailsOf(b.Named(q.Name)), nil }),
	"at":        asks("at", func(b *battle, q *question) (*details, error) { return b.detailsOf(b.At(q.At)), nil }),
	"within":    asks("at distance", func(b *battle, q *question) ([]sim.Character, error) { return list(b.Within(q.At, q.Distance)), nil }),
	"ground":    asks("at", func(b *battle, q *question) (*sim.Ground, error) { return orNil(b.GroundAt(q.At)), nil }),
	"cost":      asks("at character", func(b *battle, q *question) (*int, error) { return orNil(b.CostOf(q.Character, q.At)), nil }),
	"export":    asks("character", func(b *battle, q *question) (*content.Character, error) { return orNil(b.Export(q.Character)), nil }),

	"explain":    asks("character", func(b *battle, q *question) (sim.Explanation, error) { return b.Explain(q.Character) }),
	"playable":   asks("character", func(b *battle, q *question) ([]choice, error) { return choices(b.Playable(q.Character)) }),
	"assignable": asks("character", func(b *battle, q *question) ([]choice, error) { return choices(b.Assignable(q.Character)) }),
	"preview":    asks("command", aboutCard((*battle).Preview)),
	"targets":    asks("command", aboutCard(func(b *battle, play sim.PlayCard) ([]choice, error) { return choices(b.Targets(play)) })),
	"beats":      asks("command", aboutCard(func(b *battle, play sim.PlayCard) ([]choice, error) { return choices(b.Beats(play)) })),
	"check":      asks("command", (*battle).check),
	"account":    asks("event", (*battle).account),
	"diff":       asks("battle", (*battle).diff),
}

// AnswerTypes returns the Go type of each question's answer, from which the package's TypeScript types are written.
func AnswerTypes() map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for name, asker := range askers {
		types[name] = asker.shape
	}
	return types
}

// BattleAsk answers a question in JSON.
//
//go:wasmexport fray_battle_ask
func BattleAsk(handle uint64, text unsafe.Pointer, textLength uintptr, answer unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		data, err := input(text, textLength, "question")
		if err != nil {
			return err
		}
		asked, err := decodeQuestion(bytes.TrimPrefix(data, byteOrderMark))
		if err != nil {
			return err
		}
		value, err := askers[asked.Ask].answer(b, asked)
		if err != nil {
			return err
		}
		return buffer{answer, capacity, length}.json(value)
	})
}

func decodeQuestion(data []byte) (*question, error) {
	var asked question
	var fields map[string]json.RawMessage
	for _, into := range []any{&fields, &asked} {
		var mismatch *json.UnmarshalTypeError
		if err := json.Unmarshal(data, into); errors.As(err, &mismatch) {
			return nil, fail(statusBadData, "bad question: %q can't be this %s", mismatch.Field, mismatch.Value)
		} else if err != nil {
			return nil, fail(statusBadData, "bad question: %v", err)
		}
	}
	asker, known := askers[asked.Ask]
	if !known {
		return nil, fail(statusBadData, `bad question: "ask" is %.60q, and must be one of %s`, asked.Ask, slices.Sorted(maps.Keys(askers)))
	}
	maps.DeleteFunc(fields, func(name string, value json.RawMessage) bool { return name == "ask" || string(value) == "null" })
	if given := strings.Join(slices.Sorted(maps.Keys(fields)), " "); given != asker.fields {
		return nil, fail(statusBadData, "bad question: %q takes the fields [%s], not [%.100s]", asked.Ask, asker.fields, given)
	}
	return &asked, nil
}

// list is never nil, so that its JSON is never null.
func list[T any](items iter.Seq[T]) []T { return slices.AppendSeq([]T{}, items) }

func orNil[T any](value T, found bool) *T {
	if !found {
		return nil
	}
	return &value
}
