package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fraysim/fray/internal/store/wire"
)

// maxCommandBytes bounds what a peer can make DecodeCommand do.
const maxCommandBytes = 1 << 20

type commandType struct {
	name string
	zero Command
}

// commandTypes has the name of each command in its encoding. The names are stored in replays.
var commandTypes = []commandType{
	{"play_card", PlayCard{}}, {"withdraw_card", WithdrawCard{}},
	{"assign_skill", AssignSkill{}}, {"unassign_slot", UnassignSlot{}}, {"duplicate_slot", DuplicateSlot{}},
	{"reorder_slot", ReorderSlot{}}, {"enable_slot", EnableSlot{}}, {"change_slot", ChangeSlot{}},
	{"set_control", SetControl{}}, {"spawn", Spawn{}}, {"remove", Remove{}}, {"teleport", Teleport{}},
	{"damage", Damage{}}, {"heal", Heal{}}, {"add_condition", AddCondition{}}, {"remove_condition", RemoveCondition{}},
	{"set_component", SetComponent{}}, {"end", End{}},
	{"set_stat", SetStat{}}, {"set_resource", SetResource{}}, {"cast", Cast{}},
	{"set_terrain", SetTerrain{}}, {"set_squad", SetSquad{}}, {"give_order", GiveOrder{}},
}

// EncodeCommand returns a command in a stable, versioned JSON encoding, as in
// {"format":1,"type":"damage","character":3,"amount":10}. It doesn't judge the command, which only a
// battle can. It fails for one that [DecodeCommand] couldn't give back, such as one of over 1 MiB.
func EncodeCommand(command Command) ([]byte, error) {
	data, err := encodeCommand(command)
	if err == nil && len(data) > maxCommandBytes {
		return nil, fmt.Errorf("can't encode the command: it takes %d bytes, and the limit is %d", len(data), maxCommandBytes)
	}
	return data, err
}

func encodeCommand(command Command) ([]byte, error) {
	value := reflect.Indirect(reflect.ValueOf(command))
	index := slices.IndexFunc(commandTypes, func(kind commandType) bool { return value.IsValid() && reflect.TypeOf(kind.zero) == value.Type() })
	if index < 0 {
		return nil, fmt.Errorf("can't encode a %T: it is nil, or not a command of package sim", command)
	}
	data, err := wire.Encode(commandTypes[index].name, value)
	if err != nil {
		return nil, fmt.Errorf("can't encode the %s command: %w", commandTypes[index].name, err)
	}
	return data, nil
}

// DecodeCommand reads what [EncodeCommand] wrote. It is safe for what a peer sends: it refuses more than
// 1 MiB, a newer format, and unknown, missing or repeated fields. [Battle.Do] checks the values.
func DecodeCommand(data []byte) (Command, error) {
	if len(data) > maxCommandBytes {
		return nil, fmt.Errorf("bad command: it has %d bytes, and the limit is %d", len(data), maxCommandBytes)
	}
	return decodeCommand(data)
}

func decodeCommand(data []byte) (Command, error) {
	message, err := wire.Open(data)
	if err != nil {
		return nil, fmt.Errorf("bad command: %w", err)
	}
	index := slices.IndexFunc(commandTypes, func(kind commandType) bool { return kind.name == message.Type })
	if index < 0 {
		return nil, fmt.Errorf("bad command: unknown type %.60q", message.Type)
	}
	value := reflect.New(reflect.TypeOf(commandTypes[index].zero)).Elem()
	if err := message.Fill(value); err != nil {
		return nil, fmt.Errorf("bad %s command: %w", message.Type, err)
	}
	command, _ := value.Interface().(Command)
	return command, nil
}
