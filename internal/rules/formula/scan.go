package formula

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	wordToken // with its party, as in other.hp
	signToken
)

type token struct {
	kind   tokenKind
	text   string
	folded string
	offset int
}

func (t token) end() int { return t.offset + len(t.text) }

func isWordLetter(letter rune) bool {
	return unicode.IsLetter(letter) || unicode.IsDigit(letter) || unicode.IsMark(letter) || letter == '_'
}

var (
	// A number takes the letters that follow it, so that 2d6 is one mistake.
	numberPattern = regexp.MustCompile(`^\.?[0-9](?:[eE][-+][0-9]|[\pL\pM\p{Nd}_.])*(?:[\s\pZ]?%)?`)
	wordPattern   = regexp.MustCompile(`^[\pL\pM\p{Nd}_][\pL\pM\p{Nd}_.]*`)
	signPattern   = regexp.MustCompile(`^(?:===|!==|=<|=>|<>|&&|\|\||\*\*|[<>=!]=|(?s:.))`)
)

// signs maps each sign of the language to "", and those that people write for one to it.
var signs = map[string]string{
	"+": "", "-": "", "*": "", "/": "", "(": "", ")": "", ",": "", "<": "", "<=": "", ">": "", ">=": "", "==": "", "!=": "",
	"=": "==", "===": "==", "!==": "!=", "<>": "!=", "=<": "<=", "=>": ">=",
	"&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", "¬": "not", "[": "(", "]": ")", "{": "(", "}": ")", ";": ",",
	"×": "*", "·": "*", "⋅": "*", "∗": "*", "÷": "/", "∕": "/", "⁄": "/", "≤": "<=", "≥": ">=", "≠": "!=", "、": ",",
	"−": "-", "‐": "-", "‑": "-", "–": "-", "—": "-",
}

// strange explains a sign that the language lacks.
func strange(sign string) string {
	letter, _ := utf8.DecodeRuneInString(sign)
	switch plain := spelling.Fold(sign); {
	case signs[sign] != "":
		return fmt.Sprintf("write %q in place of %q", signs[sign], sign)
	case letter >= '！' && letter <= '～':
		return fmt.Sprintf("write %q in place of the full-width %q", strings.ReplaceAll(plain, "_", "-"), sign)
	case sign == "%":
		return "% only follows a number, as in 50%; " + remainder
	case sign == "^" || sign == "**":
		return "a formula has no powers; multiply, as in x * x"
	case sign == "?" || sign == ":":
		return "write a choice as if(test, yes, no)"
	case strings.ContainsAny(sign, `"'“”‘’„«»`):
		return fmt.Sprintf(`remove the %s; names have no quotes, and a whole formula takes plain " ones`, sign)
	case !unicode.IsGraphic(letter):
		return fmt.Sprintf("remove the invisible character %U", letter)
	}
	return fmt.Sprintf("%q has no meaning in a formula", sign)
}

// scan splits a formula into tokens. The last is an endToken, which stands just after the one before.
func scan(text string) ([]token, *Mistake) {
	var tokens []token
	for end := 0; ; end = tokens[len(tokens)-1].end() {
		rest := strings.TrimLeftFunc(text[end:], unicode.IsSpace)
		if rest == "" {
			return append(tokens, token{offset: end}), nil
		}
		next := token{offset: len(text) - len(rest)}
		if len(tokens) == limit.Tokens {
			return nil, &Mistake{next.offset, fmt.Sprintf("the formula is longer than the limit of %d tokens", limit.Tokens)}
		}
		if next.text = numberPattern.FindString(rest); next.text != "" {
			next.kind, next.folded = numberToken, spelling.Fold(next.text)
		} else if next.text = wordPattern.FindString(rest); next.text != "" {
			next.kind, next.folded = wordToken, spelling.Fold(next.text)
		} else {
			next.kind, next.text = signToken, signPattern.FindString(rest)
			if instead, known := signs[next.text]; !known || instead != "" {
				return nil, &Mistake{next.offset, strange(next.text)}
			}
			next.folded = next.text
		}
		tokens = append(tokens, next)
	}
}

// Normal returns the same text for checked formulas that differ only in spacing, letter case and how numbers are written.
func Normal(text string) string {
	tokens, _ := scan(text)
	var parts []string
	for index, token := range tokens {
		if value, err := numeral.Fixed(token.text); err == nil && !namesID(tokens, index) {
			token.folded = value.String()
		}
		parts = append(parts, token.folded)
	}
	return strings.Join(parts, " ")
}

// namesID reports whether a token is a condition or tag, which may look like a number.
func namesID(tokens []token, index int) bool {
	takes := func(back int) arguments {
		if index < back || tokens[index-back+1].text != "(" {
			return noBrackets
		}
		name := tokens[index-back].folded
		return words[name[strings.LastIndexByte(name, '.')+1:]].takes
	}
	return takes(2) == aCondition || takes(2) == aTag || takes(4) == withinAndTag && tokens[index-1].text == ","
}
