package docs_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// gap stands for any text within a line, or alone on a line for any number of lines.
const gap = "..."

// staleError is a transcript whose commands now print something else.
type staleError struct{ fresh string }

func (s *staleError) Error() string { return "the output differs. It is now:\n" + s.fresh }

type exchange struct {
	command string
	output  []string
}

func (r reader) transcript(b block) error {
	if !strings.HasPrefix(b.text, "$ ") {
		return errors.New("a console block starts with '$ '")
	}
	var fresh []string
	stale, failed := false, false
	for _, step := range exchanges(b.text) {
		if !ranElsewhere.MatchString(asInstalled(step.command)) {
			printed, status := r.shell(step.command)
			if status != 0 && strconv.Itoa(status) != b.marks["status"] {
				return fmt.Errorf("%s: exit status %d:\n%s", step.command, status, printed)
			}
			failed = failed || status != 0
			if got := lines(printed); len(step.output) > 0 && !matches(step.output, got) {
				step.output, stale = keepGaps(step.output, got), true
			}
		}
		fresh = append(append(fresh, "$ "+step.command), step.output...)
	}
	switch {
	case b.marks["status"] != "" && !failed:
		return errors.New("no command failed")
	case stale:
		return &staleError{strings.Join(fresh, "\n") + "\n"}
	default:
		return nil
	}
}

func exchanges(text string) []exchange {
	var all []exchange
	for _, part := range strings.Split("\n"+text, "\n$ ")[1:] {
		rest := lines(part)
		command := rest[0]
		for rest = rest[1:]; strings.HasSuffix(command, `\`) && len(rest) > 0; rest = rest[1:] {
			command += "\n" + rest[0]
		}
		all = append(all, exchange{command, rest})
	}
	return all
}

func lines(text string) []string {
	all := strings.Split(strings.TrimRight(text, " \n"), "\n")
	for i, line := range all {
		all[i] = strings.TrimRight(line, " \r")
	}
	return all
}

func matches(want, got []string) bool {
	for ; len(want) > 0; want, got = want[1:], got[1:] {
		if strings.TrimSpace(want[0]) == gap {
			for skipped := range len(got) + 1 {
				if matches(want[1:], got[skipped:]) {
					return true
				}
			}
			return false
		}
		if len(got) == 0 || !lineMatches(want[0], got[0]) {
			return false
		}
	}
	return len(got) == 0
}

func lineMatches(want, got string) bool {
	if !strings.Contains(want, gap) {
		return want == got
	}
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), regexp.QuoteMeta(gap), ".*")
	return regexp.MustCompile("^" + pattern + "$").MatchString(got)
}

// keepGaps returns new output, with each old line that has a gap in it where that still fits.
func keepGaps(old, got []string) []string {
	fresh := slices.Clone(got)
	for i, line := range fresh {
		for _, want := range old {
			if strings.TrimSpace(want) != gap && lineMatches(want, line) {
				fresh[i] = want
			}
		}
	}
	return fresh
}

func TestGaps(t *testing.T) {
	got := []string{"one", "took 3 ms", "three"}
	assert.True(t, matches([]string{"one", "took ... ms", "three"}, got))
	assert.True(t, matches([]string{"...", "one", "...", "three", "..."}, got))
	assert.False(t, matches([]string{"...", "three", "...", "one"}, got))
	assert.False(t, matches([]string{"one", "took ... hours", "three"}, got))
	assert.False(t, matches([]string{"on...ree"}, got))
	assert.Equal(t, []string{"one", "took ... ms", "three"}, keepGaps([]string{"...", "took ... ms", "two"}, got))
}
