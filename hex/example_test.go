package hex_test

import (
	"fmt"

	"github.com/fraysim/fray/hex"
)

func ExampleHex_Ring() {
	fmt.Println(hex.At(0, 0).Ring(1))
	// Output: [[1, 0] [0, 1] [-1, 1] [-1, 0] [0, -1] [1, -1]]
}

func ExampleHex_Line() {
	fmt.Println(hex.At(0, 0).Line(hex.At(3, -1)))
	// Output: [[0, 0] [1, 0] [2, -1] [3, -1]]
}

func ExampleHex_Pixel() {
	x, y := hex.At(1, 2).Pixel(20)
	fmt.Printf("draw at %.0f, %.0f\n", x, y)
	fmt.Println("a click near it is on", hex.AtPixel(x+9, y-12, 20))
	// Output:
	// draw at 69, 60
	// a click near it is on [1, 2]
}
