package sweep

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fraysim/fray/sim"
)

// Example is one battle of a sweep, and the command that plays it again.
type Example struct {
	Seed     uint64      `json:"seed"`
	Mirrored bool        `json:"mirrored"`
	Outcome  sim.Outcome `json:"outcome"`
	Winner   string      `json:"winner,omitempty"`
	Ticks    int         `json:"ticks"`
	Command  string      `json:"command"`
}

// example returns the earliest run whose length is at a percentile of some endings, or nil if there are none.
func (r *Result) example(point int, among endings, percent int64) *Example {
	if len(among) == 0 {
		return nil
	}
	ticks := among.percentile(percent)
	ending := slices.MinFunc(among.only(func(ending Ending) bool { return ending.Ticks == ticks }),
		func(a, b Ending) int { return cmp.Compare(a.FirstRun, b.FirstRun) })
	settings, seed := r.Plan.Settings(point), r.Plan.seedOf(ending.FirstRun)
	if ending.Mirrored {
		settings = append(settings, turning(r.Points[point].Turned))
	}
	return &Example{
		Seed: seed, Mirrored: ending.Mirrored, Outcome: ending.Outcome, Winner: ending.Winner, Ticks: ticks,
		Command: runCommand(r.Plan.File, seed, settings),
	}
}

func runCommand(file string, seed uint64, settings []Setting) string {
	if file != "-" && strings.HasPrefix(file, "-") {
		file = "./" + file
	}
	words := []string{"sandbox", "run", ShellWord(file), "--seed", strconv.FormatUint(seed, 10)}
	for _, setting := range settings {
		words = append(words, "--set", ShellWord(setting.String()))
	}
	return strings.Join(words, " ")
}

var bareWord = regexp.MustCompile(`^[\w./-][\w./:=,%+@-]*$`)

// ShellWord quotes text as one word for a POSIX shell. What a terminal would act on is written as escapes.
func ShellWord(text string) string {
	if bareWord.MatchString(text) {
		return text
	}
	if !strings.ContainsFunc(text, func(letter rune) bool { return !unicode.IsGraphic(letter) }) {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var word strings.Builder
	for _, part := range []byte(text) {
		if part < ' ' || part > '~' || part == '\'' || part == '\\' {
			fmt.Fprintf(&word, `\%03o`, part)
		} else {
			word.WriteByte(part)
		}
	}
	return "$'" + word.String() + "'"
}
