package flat

import "unsafe"

// names numbers the text that records refer to. It only grows, so a host can keep what it has looked up.
type names struct {
	texts   []string
	numbers map[string]int32
	recent  [256]recentName
}

// recentName spares hashing: the engine hands out the same few strings, so their addresses tell them apart.
type recentName struct {
	text   string
	number int32
}

func newNames() names { return names{texts: []string{""}, numbers: map[string]int32{}} }

func (n *names) number(text string) int32 {
	if text == "" {
		return 0
	}
	return n.search(text)
}

func (n *names) search(text string) int32 {
	address := unsafe.StringData(text)
	recent := &n.recent[uint32(uintptr(unsafe.Pointer(address)))*0x9e3779b1>>24]
	if unsafe.StringData(recent.text) == address && len(recent.text) == len(text) {
		return recent.number
	}
	number, found := n.numbers[text]
	if !found {
		number = int32(len(n.texts))
		n.texts, n.numbers[text] = append(n.texts, text), number
	}
	*recent = recentName{text, number}
	return number
}

// BattleName writes the text that a number stands for.
//
//go:wasmexport fray_battle_name
func BattleName(handle uint64, number int32, text unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		if number < 0 || int(number) >= len(b.names.texts) {
			return fail(statusBadArgument, "this battle has no name with the number %d", number)
		}
		return buffer{text, capacity, length}.text(b.names.texts[number])
	})
}

// BattleNameNumber reports the number that stands for some text.
//
//go:wasmexport fray_battle_name_number
func BattleNameNumber(handle uint64, name, number unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		text, err := inputString(name, "name")
		if err != nil {
			return err
		}
		return store(number, "number", b.names.number(text))
	})
}
