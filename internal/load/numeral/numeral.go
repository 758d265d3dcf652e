// Package numeral reads numbers as people type them, exactly and without floats.
package numeral

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
)

// ErrTooLarge is the error for a number that 64 bits can't hold.
var ErrTooLarge = errors.New("the number is too large")

var (
	withComma = regexp.MustCompile(`^[-+]?\d*(,\d+)+ ?%?$`)
	thousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([,.' ]\d{3})+$`)
)

// decimal is digits × 10^exponent. The digits have no zero at either end.
type decimal struct {
	negative, percent bool
	digits            string
	exponent          int
}

func allDigits(text string) bool {
	for index := range len(text) {
		if text[index] < '0' || text[index] > '9' {
			return false
		}
	}
	return true
}

func scan(text string) (number decimal, ok bool) {
	text, number.percent = strings.CutSuffix(strings.TrimSpace(text), "%")
	text = strings.Replace(strings.TrimSpace(text), "−", "-", 1)
	if text, number.negative = strings.CutPrefix(text, "-"); !number.negative {
		text = strings.TrimPrefix(text, "+")
	}
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		exponent, err := strconv.ParseInt(text[at+1:], 10, 16)
		if err != nil {
			return number, false
		}
		text, number.exponent = text[:at], int(exponent)
	}
	whole, fraction, _ := strings.Cut(text, ".")
	if !strings.HasPrefix(whole, "_") && !strings.HasSuffix(whole, "_") {
		whole = strings.ReplaceAll(whole, "_", "")
	}
	digits := whole + fraction
	significant := strings.TrimRight(digits, "0")
	number.exponent += len(digits) - len(significant) - len(fraction)
	if number.percent {
		number.exponent -= 2
	}
	number.digits = strings.TrimLeft(significant, "0")
	return number, digits != "" && allDigits(digits)
}

// size returns the magnitude in units of 10^-places, and whether that is exact.
func (d decimal) size(places int) (size uint64, exact bool, err error) {
	zeros := d.exponent + places
	if d.digits == "" || zeros < 0 {
		return 0, d.digits == "", nil
	}
	if len(d.digits)+zeros > 20 {
		return 0, true, ErrTooLarge
	}
	if size, err = strconv.ParseUint(d.digits+strings.Repeat("0", zeros), 10, 64); err != nil {
		return 0, true, ErrTooLarge
	}
	return size, true, nil
}

func signed(size uint64, negative bool) (int64, error) {
	switch {
	case negative && size <= 1<<63:
		return int64(-size), nil
	case size < 1<<63:
		return int64(size), nil
	}
	return 0, ErrTooLarge
}

func notANumber(text string) error {
	if withComma.MatchString(text) && strings.Count(text, ",") == 1 {
		return fmt.Errorf("%s has a decimal comma; write %.40s", spelling.Quote(text), strings.Replace(text, ",", ".", 1))
	}
	return fmt.Errorf("expected a number, not %s", spelling.Quote(text))
}

func whole(text string) (size uint64, negative bool, err error) {
	if size, err := strconv.ParseUint(strings.TrimPrefix(text, "-"), 10, 64); err == nil {
		return size, text[0] == '-', nil
	}
	if thousands.MatchString(text) {
		joined := strings.NewReplacer(",", "", ".", "", "'", "", " ", "").Replace(text)
		return 0, false, fmt.Errorf("expected a whole number, not %s; if that separates thousands, write %.40s", spelling.Quote(text), joined)
	}
	number, ok := scan(text)
	if !ok && withComma.MatchString(text) {
		return 0, false, fmt.Errorf("expected a whole number, not %s, which has a decimal comma", spelling.Quote(text))
	}
	size, exact, err := number.size(0)
	if !ok || !exact || number.percent {
		return 0, false, fmt.Errorf("expected a whole number, not %s", spelling.Quote(text))
	}
	return size, number.negative, err
}

// Int reads a whole number, such as 10, 010, +10, 10.0 or 1e1.
func Int(text string) (int64, error) {
	size, negative, err := whole(text)
	if err != nil {
		return 0, err
	}
	return signed(size, negative)
}

// Uint is [Int] for the whole range of a seed.
func Uint(text string) (uint64, error) {
	size, negative, err := whole(text)
	if errors.Is(err, ErrTooLarge) || negative && size > 0 {
		return 0, fmt.Errorf("must be from 0 to %d, not %.40s", uint64(1<<64-1), text)
	}
	return size, err
}

// Fixed reads a number of at most 4 decimal places, such as 0.3, .3 or 30%.
func Fixed(text string) (components.Fixed, error) {
	number, ok := scan(text)
	if !ok {
		return 0, notANumber(text)
	}
	size, exact, err := number.size(4)
	if err != nil {
		return 0, err
	}
	if !exact {
		return 0, fmt.Errorf("%.40s has more than 4 decimal places; round it", text)
	}
	value, err := signed(size, number.negative)
	return components.Fixed(value), err
}

// Resembles reports whether text is meant as one number, though it may be one that [Int] and [Fixed] refuse.
func Resembles(text string) bool {
	_, ok := scan(text)
	return ok || withComma.MatchString(text) || thousands.MatchString(text)
}

// IsPercent reports whether a number is written with a percent sign.
func IsPercent(text string) bool { return strings.HasSuffix(strings.TrimSpace(text), "%") }

var (
	jsonNumber  = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)
	looseNumber = regexp.MustCompile(`^(?:\+|(-))?0*(\d*)(?:\.|(\.\d+))?$`)
)

// JSON returns a plain decimal as JSON writes it, and false for any other text.
func JSON(text string) (string, bool) {
	if text == "" || text[0] > '9' {
		return "", false
	}
	if jsonNumber.MatchString(text) {
		return text, true
	}
	parts := looseNumber.FindStringSubmatch(text)
	if parts == nil || !strings.ContainsAny(text, "0123456789") {
		return "", false
	}
	if parts[2] == "" {
		parts[2] = "0"
	}
	return parts[1] + parts[2] + parts[3], true
}
