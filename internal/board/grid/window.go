package grid

import "encoding/binary"

// Window is a set of the 61 hexes within WindowRadius of a centre, in one word.
//
// The hex (q, r) is bit (30 + q + 14r) mod 61. That hexagon tiles the plane, so no two hexes share a
// bit, and moving the whole set by one step is a rotation. The neighbours' bits are in board order.
type Window uint64

// The shape of a window.
const (
	WindowRadius        = 4
	WindowCentre Window = 1 << 30
	WindowAll    Window = 1<<61 - 1
)

// WindowBit returns the set of one hex within WindowRadius of the centre.
func WindowBit(q, r int) Window { return 1 << (uint(30+61+q+14*r) % 61) }

func (w Window) rotated(by uint) Window { return (w<<by | w>>(61-by)) & WindowAll }

// Grown returns the set with its neighbours. Those past the rim wrap round to the opposite rim.
func (w Window) Grown() Window {
	w |= w.rotated(1)
	w |= w.rotated(13)
	return w | w.rotated(61-14)
}

// FreeWindow returns the free hexes round a point of the board.
func (g *Grid) FreeWindow(centre Point) Window {
	index := g.free.index(centre + Offset(-WindowRadius, -WindowRadius))
	stride, shift := uint(g.free.stride)>>3, index&7
	bytes := g.free.bytes[index>>3:]
	line := func(number uint) Window { return Window(binary.LittleEndian.Uint16(bytes[number*stride:]) >> shift) }
	// Each line is masked to its part of the hexagon, and put where its hex with q = -4 belongs.
	return (line(0)&0x1f0)<<31 | (line(1)&0x1f8)<<45 | (line(2)&0x1fc)>>2 |
		(line(3)&0x1fe)<<12 | (line(4)&0x1ff)<<26 | (line(5)&0xff)<<40 |
		(line(6)&0x7f)<<54 | (line(7)&0x3f)<<7 | (line(8)&0x1f)<<21
}

// Boxed reports whether a point of the board has no free neighbour.
func (g *Grid) Boxed(centre Point) bool {
	index := g.free.index(centre + Offset(-1, -1))
	stride, shift := uint(g.free.stride)>>3, index&7
	bytes := g.free.bytes[index>>3:]
	line := func(number uint) uint16 { return binary.LittleEndian.Uint16(bytes[number*stride:]) >> shift }
	return line(0)&6|line(1)&5|line(2)&3 == 0
}
