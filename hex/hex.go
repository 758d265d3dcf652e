// Package hex has the axial coordinates of Fray's board.
package hex

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// Hex is a place on the board. Q grows to the east and R to the south-east.
// In JSON it is the pair [q, r].
type Hex struct {
	Q, R int
}

// At returns the hex (q, r).
func At(q, r int) Hex { return Hex{Q: q, R: r} }

// Add returns h moved by offset.
func (h Hex) Add(offset Hex) Hex { return Hex{Q: h.Q + offset.Q, R: h.R + offset.R} }

// Distance returns the number of steps from h to other on an open board.
func (h Hex) Distance(other Hex) int {
	q, r := h.Q-other.Q, h.R-other.R
	return max(q, -q, r, -r, q+r, -q-r)
}

// Within reports whether h is on a board of the given radius. It is right for any coordinates, however large.
func (h Hex) Within(radius int) bool {
	return h.Q >= -radius && h.Q <= radius && h.R >= -radius && h.R <= radius && h.Distance(Hex{}) <= radius
}

// Compare puts hexes in board order: lower R, then lower Q. It returns -1, 0 or 1.
func (h Hex) Compare(other Hex) int {
	return cmp.Or(cmp.Compare(h.R, other.R), cmp.Compare(h.Q, other.Q))
}

// Neighbors returns the six adjacent hexes, in board order.
func (h Hex) Neighbors() []Hex {
	q, r := h.Q, h.R
	return []Hex{{q, r - 1}, {q + 1, r - 1}, {q - 1, r}, {q + 1, r}, {q - 1, r + 1}, {q, r + 1}}
}

// String returns the hex as a file has it: [q, r].
func (h Hex) String() string { return fmt.Sprintf("[%d, %d]", h.Q, h.R) }

// MarshalJSON writes the pair [q, r].
func (h Hex) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", h.Q, h.R), nil }

// UnmarshalJSON reads the pair [q, r].
func (h *Hex) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 {
		return fmt.Errorf("a hex is a pair of whole numbers [q, r], not %.40q", data)
	}
	*h = Hex{Q: pair[0], R: pair[1]}
	return nil
}
