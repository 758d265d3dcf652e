package wasmflow

import (
	"bytes"
	"maps"
	"slices"
)

// Go's functions take the place to resume at in their first local, and copy the stack pointer to their second.
const (
	localResume = 0
	localStack  = 1
)

// stackLocal declares localStack.
var stackLocal = []byte{1, typeInt32}

// function is a body of this shape, taken apart:
//
//	locals, copy the stack pointer
//	block                 left to unwind; only if it makes a call
//	  loop                a jump sets localResume, and goes round
//	    block × n, br_table on localResume
//	    end, segment 0, end, segment 1 ...
//	  end, unreachable
//	end, return 1
type function struct {
	opening  []byte // the locals and the copy
	unwinds  bool
	panics   map[int]bool // the functions that never return
	table    []int        // from a place to its segment
	segments []segment
}

type segment struct {
	code    []instruction
	next    []int // the segments that it jumps to
	resumes bool  // the runtime may enter here
}

// open reads past a body's locals and its copy of the stack pointer. Those few that lack the copy follow other conventions.
func open(body []byte) (in *reader, usual bool) {
	in = &reader{data: body}
	count := in.unsigned()
	if !bytes.HasPrefix(in.data, stackLocal) {
		return in, false
	}
	for ; count > 0 && !in.broken; count-- {
		in.unsigned()
		in.byte()
	}
	return in, in.instruction().is(opGlobalGet, 0) && in.instruction().is(opLocalSet, localStack)
}

// neverReturns reports whether a function can only unwind, as those do that start a panic.
func neverReturns(body []byte) bool {
	in, usual := open(body)
	for usual && in.more() {
		usual = in.instruction().op != opReturn
	}
	return usual && !in.broken && bytes.HasSuffix(body, (&function{unwinds: true}).closing())
}

// parseFunction reports false for a function with no jumps, and for any other shape.
func parseFunction(body []byte, panics map[int]bool) (*function, bool) {
	in, usual := open(body)
	if !usual {
		return nil, false
	}
	f := &function{opening: body[:len(body)-len(in.data)], panics: panics}
	next := in.instruction()
	if f.unwinds = next.op == opBlock; f.unwinds {
		next = in.instruction()
	}
	if next.op != opLoop {
		return nil, false
	}
	for next = in.instruction(); next.op == opBlock; next = in.instruction() {
		f.segments = append(f.segments, segment{})
	}
	f.table = in.instruction().table
	if !next.is(opLocalGet, localResume) || f.table == nil || slices.Max(f.table) >= len(f.segments) || in.instruction().op != opEnd {
		return nil, false
	}
	for number := range f.segments {
		f.parseSegment(in, number)
	}
	if in.broken || !slices.Equal(in.data, f.closing()) {
		return nil, false
	}
	f.markResumes()
	return f, true
}

func (f *function) closing() []byte {
	if f.unwinds {
		return []byte{opUnreachable, opEnd, opConst, 1, opEnd}
	}
	return []byte{opUnreachable, opEnd}
}

func (f *function) parseSegment(in *reader, number int) {
	own := &f.segments[number]
	open := len(f.segments) - 1 - number // blocks between it and the loop
	for depth := 0; !in.broken; {
		next := in.instruction()
		switch outward := next.value - depth; next.op {
		case opNop:
			continue
		case opBlock, opLoop, opIf:
			depth++
		case opEnd:
			if depth--; depth < 0 {
				own.close(number+1, len(f.segments))
				return
			}
		case opBranchTable:
			in.broken = true
		case opBranch, opBranchIf:
			last := len(own.code) - 1
			switch {
			case outward < 0:
			case next.op == opBranchIf && outward == open+1 && f.unwinds:
				next.op = opUnwind
				// Only a nil check's panic and the growth of the stack are called inside a block, and neither comes
				// back. An engine that knows so needn't save its registers for them.
				if call := own.code[max(last-2, 0)]; depth > 0 || call.op == opCall && f.panics[call.value] {
					next.op = opLeave
				}
			case next.op == opBranch && outward == open && last > 0 && own.code[last-1].op == opConst && own.code[last].is(opLocalSet, localResume):
				next = instruction{op: opJump, value: f.table[min(uint(own.code[last-1].value), uint(len(f.table)-1))]}
				own.code, own.next = own.code[:last-1], append(own.next, next.value)
			default:
				in.broken = true
			}
		}
		own.code = append(own.code, next)
	}
}

// close turns running off a segment's end into a jump, so that segments can go in any order.
func (s *segment) close(following, count int) {
	switch {
	case s.endsWith(opJump), s.endsWith(opLeave), s.endsWith(opReturn), s.endsWith(opUnreachable):
	case following == count:
		s.code = append(s.code, instruction{op: opUnreachable, raw: []byte{opUnreachable}})
	default:
		s.code, s.next = append(s.code, instruction{op: opJump, value: following}), append(s.next, following)
	}
}

func (s *segment) endsWith(op byte) bool { return len(s.code) > 0 && s.code[len(s.code)-1].op == op }

// live returns the segments that can be reached, in order.
func (f *function) live() []int {
	reached := map[int]bool{}
	var reach func(int)
	reach = func(number int) {
		if !reached[number] {
			reached[number] = true
			for _, next := range f.segments[number].next {
				reach(next)
			}
		}
	}
	for number := range f.segments {
		if f.segments[number].resumes {
			reach(number)
		}
	}
	return slices.Sorted(maps.Keys(reached))
}

// markResumes finds where the runtime may enter: at the start once the stack has grown, after a call, and,
// when a panic is recovered, at the call that runs the defers. Entering anywhere else will trap.
func (f *function) markResumes() {
	f.segments[0].resumes = true
	for number := range f.segments {
		code := f.segments[number].code
		if len(code) > 1 && code[len(code)-2].op == opUnwind && number+1 < len(f.segments) {
			f.segments[number+1].resumes = true
		}
		if len(code) > 2 && code[0].is(opLocalGet, localStack) && code[1].is(opConst, 8) && code[2].op == opSubtract {
			f.segments[number].resumes = true
		}
	}
}
