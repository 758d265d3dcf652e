package grid

// bitmap has a bit for each hex of a square of rows, each row a whole number of bytes.
type bitmap struct {
	bytes  []byte
	stride int // bits in a row
	origin int // makes index work on a point's biased halves
}

func newBitmap(extent int) bitmap {
	stride := (2*extent + 8) &^ 7
	const spare = 4 // A window loads whole words.
	return bitmap{
		bytes:  make([]byte, (2*extent+1)*stride/8+spare),
		stride: stride,
		origin: (extent-bias)*stride + extent - bias,
	}
}

func (b *bitmap) index(p Point) uint { return uint(int(p>>16)*b.stride + int(p&0xffff) + b.origin) }

func (b *bitmap) get(p Point) bool {
	index := b.index(p)
	return b.bytes[index>>3]>>(index&7)&1 != 0
}

// run returns how many bits in a row are set, up to some number, from a point in the direction of a step.
func (b *bitmap) run(from, step Point, most int) (count int) {
	bytes, index, stride := b.bytes, b.index(from), b.index(Origin+step)-b.index(Origin)
	for ; count < most && bytes[index>>3]>>(index&7)&1 != 0; index += stride {
		count++
	}
	return count
}

func (b *bitmap) set(p Point) {
	index := b.index(p)
	b.bytes[index>>3] |= 1 << (index & 7)
}

func (b *bitmap) clear(p Point) {
	index := b.index(p)
	b.bytes[index>>3] &^= 1 << (index & 7)
}

func (b *bitmap) put(p Point, on bool) {
	if b.clear(p); on {
		b.set(p)
	}
}

// fill sets a run of one row, inclusive.
func (b *bitmap) fill(first, last Point) {
	for index, end := b.index(first), b.index(last)+1; index < end; index++ {
		if index&7 == 0 && index+8 <= end {
			b.bytes[index>>3] = 0xff
			index += 7
		} else {
			b.bytes[index>>3] |= 1 << (index & 7)
		}
	}
}
