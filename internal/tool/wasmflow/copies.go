package wasmflow

// Go copies and clears even a small struct with memory.copy and memory.fill, for which an engine calls out to
// its own runtime. Up to this size, loads and stores are several times as fast.
const mostInlined = 64

const (
	prefixedCopy, prefixedFill = 10, 11

	opLoad64, opStore64 = 0x29, 0x37
)

// words covers a size with offsets of 8 bytes each. The last may overlap the one before.
func words(size int) (offsets []int) {
	for offset := 0; offset < size; offset += 8 {
		offsets = append(offsets, min(offset, size-8))
	}
	return offsets
}

// writeCopy writes in full a small copy or clear that some code begins with, and returns how many instructions that was.
func (w *writer) writeCopy(code []instruction) int {
	small := func(size instruction) bool { return size.op == opConst && size.value >= 8 && size.value <= mostInlined }
	const to, from = localTo, localFrom
	local := func(op byte, number int) { w.out = appendUnsigned(append(w.out, op), number) }
	memory := func(op byte, offset int) { w.out = appendUnsigned(append(w.out, op, 0), offset) }
	switch {
	case len(code) > 1 && small(code[0]) && code[1].is(opPrefix, prefixedCopy):
		offsets := words(code[0].value)
		local(opLocalSet, from)
		local(opLocalSet, to)
		for _, offset := range offsets { // All is loaded before any is stored, since the two may overlap.
			local(opLocalGet, to)
			local(opLocalGet, from)
			memory(opLoad64, offset)
		}
		for index := range offsets {
			memory(opStore64, offsets[len(offsets)-1-index])
		}
		return 2
	case len(code) > 2 && code[0].is(opConst, 0) && small(code[1]) && code[2].is(opPrefix, prefixedFill):
		offsets := words(code[1].value)
		local(opLocalSet, to)
		for _, offset := range offsets {
			local(opLocalGet, to)
			w.out = append(w.out, opConst64, 0)
			memory(opStore64, offset)
		}
		return 3
	}
	return 0
}
