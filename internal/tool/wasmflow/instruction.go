package wasmflow

const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBranch       = 0x0c
	opBranchIf     = 0x0d
	opBranchTable  = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstAccess  = 0x28
	opLastAccess   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opConst        = 0x41
	opConst64      = 0x42
	opFloat32      = 0x43
	opFloat64      = 0x44
	opIsZero       = 0x45
	opSubtract     = 0x6b
	opOr64         = 0x84
	opLastPlain    = 0xc4
	opPrefix       = 0xfc

	noResult  = 0x40 // the type of a block
	typeInt32 = 0x7f
	typeInt64 = 0x7e

	// These are no real opcodes. They stand for a branch out of a segment.
	opJump   = 0xf0 // to the segment in value
	opUnwind = 0xf1 // if the callee is switching goroutines
	opLeave  = 0xf2 // after a callee that can only unwind
)

type instruction struct {
	op    byte
	value int // its first immediate
	table []int
	raw   []byte
}

func (i instruction) is(op byte, value int) bool { return i.op == op && i.value == value }

// instruction breaks the reader at one that Go's compiler isn't known to write.
func (r *reader) instruction() instruction {
	start := r.data
	read := instruction{op: r.byte()}
	switch op := read.op; {
	case op >= opBlock && op <= opIf, op == opBranch, op == opBranchIf, op == opCall, op >= opLocalGet && op <= opGlobalSet,
		op == opMemorySize, op == opMemoryGrow:
		read.value = r.unsigned()
	case op == opCallIndirect, op >= opFirstAccess && op <= opLastAccess:
		r.unsigned()
		r.unsigned()
	case op == opBranchTable:
		for count := r.unsigned(); count >= 0 && !r.broken; count-- {
			read.table = append(read.table, r.unsigned())
		}
	case op == opConst, op == opConst64:
		read.value = int(r.signed())
	case op == opFloat32:
		r.take(4)
	case op == opFloat64:
		r.take(8)
	case op == opPrefix:
		read.value = r.prefixed()
	case op > opLastPlain, op > opCallIndirect && op < opDrop, op > opDrop+1 && op < opIsZero, op > opIf+1 && op < opEnd:
		r.broken = true
	}
	read.raw = start[:len(start)-len(r.data)]
	return read
}

func (r *reader) prefixed() int {
	const lastTruncation = 7
	op := r.unsigned()
	switch {
	case op == prefixedCopy:
		r.take(2)
	case op == prefixedFill:
		r.take(1)
	case op > lastTruncation:
		r.broken = true
	}
	return op
}
