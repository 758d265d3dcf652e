package flat

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unsafe"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// result is what became of one command of a batch.
type result struct {
	Refusal   *sim.Refusal           `json:"refusal,omitempty"`
	Character components.CharacterID `json:"character,omitempty"`
	Slot      components.SlotID      `json:"slot,omitempty"`
	Card      *sim.Card              `json:"card,omitempty"`
	Events    []sim.Event            `json:"events"`
}

var byteOrderMark = []byte("\ufeff")

// splitBatch takes one JSON array, or any number of values in a row.
func splitBatch(text []byte) (messages []json.RawMessage, err error) {
	text = bytes.TrimSpace(bytes.TrimPrefix(text, byteOrderMark))
	if bytes.HasPrefix(text, []byte("[")) {
		err = json.Unmarshal(text, &messages)
		return messages, err
	}
	for decoder := json.NewDecoder(bytes.NewReader(text)); decoder.InputOffset() < int64(len(text)); {
		var message json.RawMessage
		if err := decoder.Decode(&message); err != nil {
			return nil, fmt.Errorf("command %d: %w", len(messages), err)
		}
		messages = append(messages, message)
	}
	return messages, nil
}

func decodeBatch(text []byte) ([]sim.Command, error) {
	messages, err := splitBatch(text)
	if err != nil {
		return nil, fail(statusBadData, "the commands are not JSON: %v", err)
	}
	commands := make([]sim.Command, len(messages))
	for index, message := range messages {
		if commands[index], err = sim.DecodeCommand(message); err != nil {
			return nil, fail(statusBadData, "command %d: %v", index, err)
		}
	}
	return commands, nil
}

// BattleDo carries out a batch of commands.
//
//go:wasmexport fray_battle_do
func BattleDo(handle uint64, text unsafe.Pointer, length uintptr) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		b.results = []result{}
		batch, err := input(text, length, "commands")
		if err != nil {
			return err
		}
		commands, err := decodeBatch(batch)
		for index, command := range commands {
			done, refused := b.Do(command)
			outcome := result{Character: done.Character, Slot: done.Slot, Events: append([]sim.Event{}, done.Events...)}
			if done.Card.Owner != 0 {
				outcome.Card = &done.Card
			}
			if errors.As(refused, &outcome.Refusal) && err == nil {
				err = fmt.Errorf("command %d: %w", index, refused)
			}
			b.results = append(b.results, outcome)
		}
		return err
	})
}

// BattleResults writes what became of each command of the last batch.
//
//go:wasmexport fray_battle_results
func BattleResults(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []resultRecord) []resultRecord {
		for _, outcome := range b.results {
			record := resultRecord{Character: int32(outcome.Character), Slot: int32(outcome.Slot)}
			if outcome.Refusal != nil {
				record.Reason = b.names.number(string(outcome.Refusal.Reason))
			}
			records = append(records, record)
		}
		return records
	})
}

// BattleCommandEvents writes the events of the last batch.
//
//go:wasmexport fray_battle_command_events
func BattleCommandEvents(handle uint64, records unsafe.Pointer, size, capacity uintptr, count unsafe.Pointer) int32 {
	return read(handle, buffer{records, capacity, count}, size, func(b *battle, records []eventRecord) []eventRecord {
		for _, outcome := range b.results {
			for index := range outcome.Events {
				records = b.appendEvent(records, &outcome.Events[index])
			}
		}
		return records
	})
}
