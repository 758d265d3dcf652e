package wasmflow

import "slices"

// noSegment labels a block inside a segment.
const noSegment = -1

type writer struct {
	*function
	out     []byte
	address int64 // the value of localFunction
	labels  []int // the segment that each open block or loop leads to, from the outermost
	clears  bool  // a loop looks at localResume, so it must be 0 once the place is reached
}

func (f *function) restructure() ([]byte, bool) {
	items, done := f.arrange(f.live(), noHead)
	if !done || items[0].segment != 0 {
		return nil, false
	}
	w := &writer{function: f}
	w.writeOpening()
	w.clears = slices.ContainsFunc(items, func(loop item) bool { return loop.body != nil && w.anyResumes(loop.members) })
	w.writeItems(items)
	return append(w.out, opUnreachable, opEnd), true
}

// The locals that each function gains. They come right after Go's two, so that they have the same numbers in all.
const (
	localTo = localStack + 1 + iota // of a copy
	localFrom
	localFunction // the part that its return addresses share
	localsAdded   = iota
)

func (w *writer) writeOpening() {
	in := &reader{data: w.opening}
	groups := in.unsigned()
	in.take(len(stackLocal))
	w.out = append(append(appendUnsigned(nil, groups+1), 3, typeInt32, 1, typeInt64), in.data...)
	for _, segment := range w.segments {
		for index := range segment.code {
			if address, found := returnAddress(segment.code, index); found {
				w.address = address &^ placeMask
				w.out = append(appendSigned(append(w.out, opConst64), w.address), opLocalSet, localFunction)
				return
			}
		}
	}
}

// placeMask is the part of a return address that is a place in its function.
const placeMask = 1<<16 - 1

func returnAddress(code []instruction, index int) (int64, bool) {
	found := index > 1 && code[index].op == opConst64 && code[index-1].is(opLocalGet, localStack) && code[index-2].is(opGlobalSet, 0)
	if !found {
		return 0, false
	}
	return (&reader{data: code[index].raw[1:]}).signed(), true
}

// writePlain writes an instruction that is no branch out of its segment.
func (w *writer) writePlain(code []instruction, index int) {
	next := code[index]
	switch address, isReturn := returnAddress(code, index); {
	case isReturn && address&^placeMask == w.address:
		// In two parts, calls look alike from function to function, and so compress. An engine joins them again.
		w.out = append(appendSigned(append(w.out, opLocalGet, localFunction, opConst64), address&placeMask), opOr64)
	case next.op >= opLocalGet && next.op < opGlobalGet && next.value > localStack:
		w.out = appendUnsigned(append(w.out, next.op), next.value+localsAdded)
	case next.op >= opBlock && next.op <= opIf:
		w.open(next.op, noSegment)
		w.out[len(w.out)-1] = next.raw[1]
	default:
		w.out = append(w.out, next.raw...)
	}
}

func (f *function) anyResumes(members []int) bool {
	return slices.ContainsFunc(members, func(member int) bool { return f.segments[member].resumes })
}

func (w *writer) open(op byte, label int) {
	w.out, w.labels = append(w.out, op, noResult), append(w.labels, label)
}

func (w *writer) end() { w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1] }

func (w *writer) depth(label int) int {
	for place, open := range slices.Backward(w.labels) {
		if open == label {
			return len(w.labels) - 1 - place
		}
	}
	panic("a jump goes backwards to no loop's head")
}

func (w *writer) branch(op byte, label int) {
	w.out = appendUnsigned(append(w.out, op), w.depth(label))
}

// writeItems opens a block for each item, which ends where the item begins.
func (w *writer) writeItems(items []item) {
	for _, later := range slices.Backward(items) {
		w.open(opBlock, later.segment)
	}
	w.writeResume(items)
	for place, item := range items {
		w.end()
		if item.body != nil {
			w.open(opLoop, item.segment)
			w.writeItems(item.body)
			w.end()
			continue
		}
		code := w.segments[item.segment].code
		if place+1 < len(items) && code[len(code)-1].is(opJump, items[place+1].segment) {
			code = code[:len(code)-1]
		}
		if w.clears && w.segments[item.segment].resumes {
			w.out = append(w.out, opConst, 0, opLocalSet, localResume)
		}
		w.writeCode(code)
	}
}

// writeResume sends a goroutine that is resuming to the item that holds its place. A loop sends it on from its head.
func (w *writer) writeResume(items []item) {
	holders := map[int]int{}
	for place, item := range items {
		for _, member := range item.members {
			if w.segments[member].resumes {
				holders[member] = place + 1 // the depth of its block, past the trap's
			}
		}
	}
	depths := make([]int, len(w.table))
	for place, segment := range w.table {
		depths[place] = holders[segment]
	}
	first := slices.IndexFunc(depths, func(depth int) bool { return depth != 0 })
	if first < 0 {
		return
	}
	for depths = depths[first:]; depths[len(depths)-1] == 0; {
		depths = depths[:len(depths)-1]
	}
	w.out = append(w.out, opBlock, noResult, opLocalGet, localResume, opIsZero, opBranchIf, 1, opLocalGet, localResume)
	if first > 0 {
		w.out = append(appendSigned(append(w.out, opConst), int64(first)), opSubtract)
	}
	w.out = appendUnsigned(append(w.out, opBranchTable), len(depths))
	for _, depth := range depths {
		w.out = appendUnsigned(w.out, depth)
	}
	// The last entry of Go's table stands for every later place too.
	w.out = append(appendUnsigned(w.out, holders[w.table[len(w.table)-1]]), opEnd, opUnreachable)
}

func (w *writer) writeCode(code []instruction) {
	for index := 0; index < len(code); index++ {
		switch next, copied := code[index], w.writeCopy(code[index:]); {
		case copied > 0:
			index += copied - 1
		case next.op == opIf && code[index+1].op == opJump && code[index+2].op == opEnd:
			w.branch(opBranchIf, code[index+1].value)
			index += 2
		case next.op == opJump:
			w.branch(opBranch, next.value)
		case next.op == opLeave:
			w.out = append(w.out, opReturn) // with the callee's 1
		case next.op == opUnwind:
			// The same bytes after every call compress far better than a branch's depth does.
			w.out = append(w.out, opIf, noResult, opConst, 1, opReturn, opEnd)
		case next.op == opEnd:
			w.end()
		default:
			w.writePlain(code, index)
		}
	}
}
