package trial

import (
	"slices"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// MaxRuns is the most fresh runs of a search, which keeps the ending of each.
const MaxRuns = 1_000_000

// Seeds keeps apart the seeds that a search reports, those that it judges its answer by, and those that it looks with.
type Seeds struct {
	Fresh   uint64 // the first seed itself, so that a sweep of the answer plays the very battles that are reported
	Judging uint64 // the same in every restart, so that their answers can be ranked
	Search  uint64
}

// SeedsFrom divides the seeds from a first one, for one restart.
func SeedsFrom(first uint64, restart int) Seeds {
	const apart = 1 << 40
	return Seeds{Fresh: first, Judging: first + apart, Search: first + apart*(2+uint64(restart))}
}

// Record is how a side did in some battles.
type Record struct {
	Runs    int               `json:"runs"`
	Wins    int               `json:"wins"`
	Losses  int               `json:"losses"`
	WinRate interval.Estimate `json:"win_rate"`
}

// Level is the confidence of every interval that is reported.
func Level() interval.Level { return interval.WithRisk(0.05) }

// AnyChance reports whether the seed had a say in any of some battles.
func AnyChance(endings []Ending) bool {
	return slices.ContainsFunc(endings, func(ending Ending) bool { return ending.Chance })
}

// RecordOf counts some endings.
func RecordOf(endings []Ending) Record {
	record := Record{Runs: len(endings)}
	for _, ending := range endings {
		if ending.Won {
			record.Wins++
		} else if ending.Lost {
			record.Losses++
		}
	}
	if record.WinRate = Level().Rate(record.Wins, record.Runs); !AnyChance(endings) {
		record.WinRate = record.WinRate.Exact()
	}
	return record
}

// Swings counts the runs that were won only after a change, and only before it.
func Swings(before, after []Ending) (gained, lost int) {
	for run := range before {
		if after[run].Won && !before[run].Won {
			gained++
		} else if before[run].Won && !after[run].Won {
			lost++
		}
	}
	return gained, lost
}

// Change returns the win rate after a change less that before it, on the same seeds.
func Change(before, after []Ending) interval.Estimate {
	gained, lost := Swings(before, after)
	change := Level().Paired(gained, lost, len(before))
	if !AnyChance(before) && !AnyChance(after) {
		return change.Exact()
	}
	return change
}

// Even rounds a number of runs up, so that as many are mirrored as not.
func Even(runs int) int { return max(runs+runs%2, 2) }

// The work of a search is counted in character-ticks, which unlike time are the same on every machine.
const (
	UsualWork = 60_000_000
	MaxEffort = 1_000_000 // in percent of that
	// LeastRuns is the fewest that an answer is judged on, however large the battle.
	LeastRuns = 20
)
