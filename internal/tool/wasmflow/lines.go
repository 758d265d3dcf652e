package wasmflow

import (
	"bytes"
	"encoding/binary"
)

// The layout of the runtime's table of functions, which has held since Go 1.20.
var tableHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

const (
	headerFunctionCount, headerValues, headerFunctions = 8, 56, 64

	fieldStack, fieldFile, fieldLine, fieldOtherCount, fieldFirstLine, fieldOthers = 16, 20, 24, 28, 36, 44

	// Two of the other values are never read: WebAssembly has no signal to preempt by.
	otherPreemption, otherPrintedArguments = 0, 3
)

// dropLines blanks the files and line numbers that only a traceback prints. They are a tenth of the download.
// Each function keeps its name, and the values by which the runtime walks its frame.
func dropLines(data []byte) {
	start := bytes.Index(data, tableHeader)
	if start < 0 {
		return
	}
	table := data[start:]
	word := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	values, functions := table[word(table, headerValues):word(table, headerFunctions)], table[word(table, headerFunctions):]
	kept := make([]byte, len(values))
	keep := func(at int) {
		if at != 0 {
			copy(kept[at:], values[at:at+runLength(values[at:])])
		}
	}
	for number := range word(table, headerFunctionCount) {
		fields := functions[word(functions, 8*number+4):]
		keep(word(fields, fieldStack))
		for other := range word(fields, fieldOtherCount) {
			if field := fieldOthers + 4*other; other == otherPreemption || other == otherPrintedArguments {
				clear(fields[field : field+4])
			} else {
				keep(word(fields, field))
			}
		}
		for _, field := range []int{fieldFile, fieldLine, fieldFirstLine} {
			clear(fields[field : field+4])
		}
	}
	copy(values, kept)
}

// runLength measures a run of pairs, each a change of value and a length of code. After the first, no change ends it.
func runLength(values []byte) int {
	in := &reader{data: values}
	for first := true; (in.unsigned() != 0 || first) && !in.broken; first = false {
		in.unsigned()
	}
	return len(values) - len(in.data)
}
