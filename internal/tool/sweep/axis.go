package sweep

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// Axis is one varied field, and its values in YAML.
type Axis struct {
	Path   string   `json:"path"`
	Values []string `json:"values"`
}

// ParseAxis reads PATH=VALUES.
func ParseAxis(text string) (Axis, error) {
	path, list, found := strings.Cut(text, "=")
	if path = strings.TrimSpace(path); !found || path == "" {
		return Axis{}, fmt.Errorf("%q is not PATH=A,B,C or PATH=FROM..TO:STEP", text)
	}
	values, err := ParseValues(list)
	if err != nil {
		return Axis{}, fmt.Errorf("%s: %w", path, err)
	}
	return Axis{Path: path, Values: values}, nil
}

// ParseValues reads a list whose items are YAML values or ranges, as in 5,10..30:10.
func ParseValues(text string) ([]string, error) {
	var values []string
	for _, item := range splitItems(text) {
		expanded, err := expand(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		if values = append(values, expanded...); len(values) > MaxPoints {
			return nil, fmt.Errorf("there are more than %d values", MaxPoints)
		}
	}
	return values, nil
}

// splitItems cuts at the commas outside brackets and quotes, so that [1,0],[2,0] is two values.
func splitItems(text string) []string {
	var items []string
	var quote rune
	depth, start, previous := 0, 0, ','
	for index, letter := range text {
		switch {
		case quote != 0:
			if letter == quote {
				quote = 0
			}
		case (letter == '"' || letter == '\'') && strings.ContainsRune(",[{: ", previous): // not an apostrophe
			quote = letter
		case letter == '[' || letter == '{':
			depth++
		case letter == ']' || letter == '}':
			depth--
		case letter == ',' && depth <= 0:
			items, start = append(items, text[start:index]), index+1
		}
		previous = letter
	}
	return append(items, text[start:])
}

const numberPattern = `\s*(-?(?:\d{1,12}(?:\.\d{1,4})?|\.\d{1,4}))(%?)\s*`

var (
	rangePattern = regexp.MustCompile(`^` + numberPattern + `\.\.` + numberPattern + `(?::` + numberPattern + `)?$`)
	almostRange  = regexp.MustCompile(`^[-\d.%\s]*\.\.|^[\d.%]+[-:][\d.%:]+$`)
)

func expand(item string) ([]string, error) {
	parts := rangePattern.FindStringSubmatch(item)
	switch {
	case item == "":
		return nil, errors.New("a value is empty")
	case parts == nil && almostRange.MatchString(item), parts != nil && strings.Contains(item, "..."):
		return nil, fmt.Errorf("%q is not a range: write FROM..TO or FROM..TO:STEP, as in 10..30:5", item)
	case parts == nil:
		return []string{item}, nil
	}
	from, to, step, unit := parts[1], parts[3], parts[5], parts[2]
	if parts[4] != unit || step != "" && parts[6] != unit {
		return nil, fmt.Errorf("in the range %s, write all the numbers with %% or none", item)
	}
	values, err := count(from, to, step, unit)
	if err != nil {
		return nil, fmt.Errorf("the range %s %w", item, err)
	}
	return values, nil
}

// count lists a range exactly, upwards or downwards. The default step is one in the last place written.
func count(fromText, toText, stepText, unit string) ([]string, error) {
	places := max(placesOf(fromText), placesOf(toText), placesOf(stepText))
	if stepText == "" {
		stepText = fmt.Sprintf("1e-%d", places)
	}
	from, to, step := rational(fromText), rational(toText), rational(stepText)
	if step.Sign() <= 0 {
		return nil, fmt.Errorf("needs a step above 0, not %s", stepText)
	}
	beyond := 1
	if from.Cmp(to) > 0 {
		beyond = -1
		step.Neg(step)
	}
	var values []string
	for value := from; value.Cmp(to) != beyond; value.Add(value, step) {
		if len(values) == MaxPoints {
			return nil, fmt.Errorf("has more than %d values", MaxPoints)
		}
		text := value.FloatString(places)
		if places > 0 {
			text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
		}
		values = append(values, text+unit)
	}
	return values, nil
}

func placesOf(number string) int {
	_, fraction, _ := strings.Cut(number, ".")
	return len(fraction)
}

// rational reads text that numberPattern has matched.
func rational(text string) *big.Rat {
	value, _ := new(big.Rat).SetString(text)
	return value
}
