package hex

import "math"

const rootThree = 1.7320508075688772

// Pixel returns the centre of h on a screen, where x grows to the right and y downwards, and [0, 0] is at the
// origin. Hexes have a point at the top, and size is the distance from a centre to a corner.
//
// Pixels are for drawing and for input. The engine never uses them, since floats may differ between platforms.
func (h Hex) Pixel(size float64) (x, y float64) {
	return size * rootThree * (float64(h.Q) + float64(h.R)/2), size * 1.5 * float64(h.R)
}

// AtPixel returns the hex that holds a point of the screen that [Hex.Pixel] describes. The size must be above 0.
func AtPixel(x, y, size float64) Hex {
	const scale = 1 << 24 // parts of a hex: finer than any screen
	r := y / size / 1.5
	q := x/size/rootThree - r/2
	return nearest(int64(math.Round(q*scale)), int64(math.Round(r*scale)), scale)
}
