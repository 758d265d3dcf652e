package components

import (
	"fmt"
	"strconv"
	"strings"
)

// Fixed is a number that is exact to 4 decimal places. Write one as a multiple of a unit, as with
// time.Duration: 3 * One, 55 * Percent, 2 * Beat. In JSON it is a plain decimal.
type Fixed int64

// The units of Fixed.
const (
	One     Fixed = 10_000
	Percent Fixed = One / 100
	// Beat is a tenth of a tick, in seconds.
	Beat Fixed = One / 10
)

// Mul returns f × other, rounded half up.
func (f Fixed) Mul(other Fixed) Fixed {
	product := f*other + One/2
	if product < 0 {
		product -= One - 1 // Go divides towards zero, and rounding needs the floor.
	}
	return product / One
}

// String returns the shortest exact decimal, such as 0.55.
func (f Fixed) String() string {
	sign, size := "", uint64(f)
	if f < 0 {
		sign, size = "-", -size
	}
	whole := sign + strconv.FormatUint(size/uint64(One), 10)
	if size%uint64(One) == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(fmt.Sprintf("%04d", size%uint64(One)), "0")
}

// MarshalJSON writes the shortest exact decimal.
func (f Fixed) MarshalJSON() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalJSON reads a plain decimal, and refuses one that 4 places can't hold.
func (f *Fixed) UnmarshalJSON(data []byte) error {
	whole, fraction, _ := strings.Cut(string(data), ".")
	fraction = strings.TrimRight(fraction, "0")
	if whole != "" && len(fraction) <= 4 {
		if value, err := strconv.ParseInt(whole+(fraction + "0000")[:4], 10, 64); err == nil {
			*f = Fixed(value)
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a number with at most 4 decimal places", data)
}
