// Package spelling decides when two words are the same, and which word a typing mistake was meant to be.
package spelling

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Fold returns the normal form of an id: lower case, with _ for -, and no spaces around it.
func Fold(word string) string {
	return strings.Map(func(letter rune) rune {
		if letter >= '！' && letter <= '～' { // as East Asian keyboards type them
			letter -= '！' - '!'
		}
		switch letter {
		case '-':
			return '_'
		case '\u00a0', '\u3000':
			return ' '
		}
		return unicode.ToLower(unicode.ToUpper(letter))
	}, strings.TrimSpace(word))
}

// synonyms pairs each other spelling with its keyword.
var synonyms = [...][2]string{
	{"maneuver", "manoeuvre"}, {"manoeuver", "manoeuvre"}, {"manœuvre", "manoeuvre"}, {"defence", "defense"},
	{"behaviour", "behavior"}, {"channelling", "channeling"}, {"saber", "sabre"}, {"toward", "towards"}, {"farthest", "furthest"},
}

// Keyword is [Fold] for keys and enum values, where British and American spellings are also the same.
func Keyword(word string) string {
	word = Fold(word)
	for index := range synonyms {
		if synonyms[index][0] == word {
			return synonyms[index][1]
		}
	}
	return word
}

// Variants returns a keyword and its other spellings.
func Variants(keyword string) []string {
	variants := []string{keyword}
	for _, synonym := range synonyms {
		if synonym[1] == keyword {
			variants = append(variants, synonym[0])
		}
	}
	return variants
}

// Match returns the keyword that a word spells, or "".
func Match[T ~string](word T, keywords []T) T {
	for _, keyword := range keywords {
		if keyword == word {
			return keyword
		}
	}
	folded := T(Keyword(string(word)))
	for _, keyword := range keywords {
		if keyword == folded {
			return keyword
		}
	}
	return ""
}

// Quote quotes a user's word for a message, cut short if it is long.
func Quote[T ~string](word T) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, word); len(short) < len(word) {
		return strconv.Quote(short + "…")
	}
	return strconv.Quote(string(word))
}

// Or lists words as "a, b or c".
func Or[T ~string](words []T) string {
	var list strings.Builder
	for index, word := range words {
		if index > 0 && index == len(words)-1 {
			list.WriteString(" or ")
		} else if index > 0 {
			list.WriteString(", ")
		}
		list.WriteString(string(word))
	}
	return list.String()
}

// Printable replaces what a terminal would obey, or hide, with escapes.
func Printable(text string) string {
	var safe strings.Builder
	for _, letter := range text {
		if letter == '\t' || unicode.IsGraphic(letter) {
			safe.WriteRune(letter)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(letter), "'"))
		}
	}
	return safe.String()
}

// Among returns the places of a name in a list: those spelled exactly so, or failing that, those that fold to it.
func Among(name string, names []string) (places []int) {
	for _, fold := range []func(string) string{strings.TrimSpace, Fold} {
		wanted := fold(name)
		for place, other := range names {
			if fold(other) == wanted {
				places = append(places, place)
			}
		}
		if places != nil {
			break
		}
	}
	return places
}

// LookAlike reports whether two names may be one, with its accents stored as whole letters in the first and as
// separate marks in the second. Telling for sure takes Unicode's tables, which the engine doesn't link.
func LookAlike(whole, marked string) bool {
	letters, place, marks := []rune(Fold(whole)), 0, 0
	others := []rune(Fold(marked))
	for index, letter := range others {
		if unicode.Is(unicode.Mn, letter) {
			marks++
			continue
		}
		isAccented := index+1 < len(others) && unicode.Is(unicode.Mn, others[index+1])
		if place == len(letters) || isAccented == (letters[place] == letter) || isAccented && letters[place] <= unicode.MaxASCII {
			return false
		}
		place++
	}
	return marks > 0 && place == len(letters)
}
