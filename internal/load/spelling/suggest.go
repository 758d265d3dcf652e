package spelling

import (
	"slices"
	"strings"
)

// The bounds that keep a file with many mistakes quick to refuse.
const (
	longestWord    = 64
	mostCandidates = 5000
	mostListed     = 14
)

// Nearest returns the candidate that a word is most likely a mistake for, or "" if none is near.
func Nearest(word string, candidates []string) string {
	if len(word) > longestWord {
		return ""
	}
	word = Fold(word)
	typed := []rune(word)
	best, least := "", min(max(len(typed), 3)/3, 3)+1
	for _, candidate := range candidates[:min(len(candidates), mostCandidates)] {
		if len(candidate) > longestWord {
			continue
		}
		if cost := edits(typed, []rune(Fold(candidate)), least); cost < least && cost < len(typed) {
			best, least = candidate, cost
		}
	}
	if best == "" {
		return soleExtension(word, candidates)
	}
	return best
}

// soleExtension finds the one candidate that is the word with more at its start or end, or with less at its end.
func soleExtension(word string, candidates []string) (found string) {
	for _, candidate := range candidates[:min(len(candidates), mostCandidates)] {
		if len(word) < 3 || len(candidate) < 3 || len(candidate) > longestWord {
			continue
		}
		folded := Fold(candidate)
		if strings.HasPrefix(folded, word) || strings.HasSuffix(folded, "_"+word) || strings.HasPrefix(word, folded) {
			if found != "" {
				return ""
			}
			found = candidate
		}
	}
	return found
}

// Suggest returns the end of a message that names the nearest candidate, or "" if none is near.
func Suggest(word string, candidates []string) string {
	if nearest := Nearest(word, candidates); nearest != "" && nearest != word {
		return "; did you mean " + Quote(nearest) + "?"
	}
	return ""
}

// Hint returns the end of a message about an unknown word: a suggestion, else the choices if they are few.
func Hint(word string, candidates []string) string {
	if suggestion := Suggest(word, candidates); suggestion != "" {
		return suggestion
	}
	if len(candidates) == 0 || len(candidates) > mostListed {
		return ""
	}
	if choices := Or(candidates); len(choices) <= mostListed*longestWord {
		return "; expected " + choices
	}
	return ""
}

// edits counts the insertions, deletions, changes and swaps between two words, up to a bound.
func edits(from, to []rune, bound int) int {
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	if max(len(from)-len(to), len(to)-len(from)) >= bound {
		return bound
	}
	var before, previous, row [longestWord + 1]uint8
	for column := range previous {
		previous[column] = uint8(column)
	}
	for i, letter := range from {
		row[0] = uint8(i + 1)
		for j, other := range to {
			change := previous[j]
			if letter != other {
				change++
			}
			row[j+1] = min(change, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && letter == to[j-1] && from[i-1] == other {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		if int(slices.Min(row[:len(to)+1])) > bound {
			return bound
		}
		before, previous = previous, row
	}
	return int(previous[len(to)])
}
