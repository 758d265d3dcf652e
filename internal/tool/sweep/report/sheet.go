package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// sheet is what the text and the page both say about a sweep.
type sheet struct {
	result  *sweep.Result
	plan    sweep.Plan
	summary sweep.Summary
}

func newSheet(result *sweep.Result) sheet {
	return sheet{result: result, plan: result.Plan, summary: result.Summary()}
}

func (s sheet) paths() []string {
	paths := make([]string, len(s.plan.Axes))
	for index, axis := range s.plan.Axes {
		paths[index] = axis.Path
	}
	return paths
}

func (s sheet) title() string { return title(s.plan.File, s.plan.Set) }

func title(file string, set []sweep.Setting) string {
	words := []string{source.Label(file)}
	for _, setting := range set {
		words = append(words, setting.String())
	}
	return strings.Join(words, " ")
}

// scope says what was played.
func (s sheet) scope() string {
	scope := terminal.Count(s.summary.Runs, "run")
	if points := len(s.summary.Points); points > 1 {
		scope += " at each of " + terminal.Count(points, "point")
	}
	scope += fmt.Sprintf(" from seed %d", s.result.FirstSeed())
	if s.plan.NoMirror {
		return scope + ", none mirrored"
	}
	return scope + ", every second one mirrored"
}

// cautions are what a reader must know before trusting the figures.
func (s sheet) cautions() []string {
	var cautions []string
	if s.plan.Shard != nil && s.plan.Shard.Count > 1 {
		cautions = append(cautions, fmt.Sprintf("This is only shard %s.", s.plan.Shard))
	}
	if !s.summary.Complete {
		cautions = append(cautions, fmt.Sprintf("This sweep is unfinished: it plays up to %s.", terminal.Count(s.result.Wanted(), "run")))
	} else if precise := s.summary.Precise; precise != nil {
		verdict := map[bool]string{true: "was reached", false: "was NOT reached: allow more runs"}[*precise]
		cautions = append(cautions, fmt.Sprintf("The precision of ±%s %s. Intervals are widened to allow for stopping early.",
			s.plan.Precision, verdict))
	}
	if slices.ContainsFunc(s.summary.Points, func(point sweep.PointSummary) bool { return point.NoChance }) {
		cautions = append(cautions, `Where it says "no chance", every seed plays the same battle, so more runs add nothing.`)
	}
	if measured := s.summary.Points[0].Measured; measured > 0 && measured < s.summary.Runs {
		cautions = append(cautions, fmt.Sprintf("The slots' hits and HP are from %s. An older version played the rest, and didn't count them.",
			terminal.Count(measured, "run")))
	}
	return cautions
}

func (s sheet) rates() *table {
	headings := []string{"side", ">win rate", "95% interval", ">draws", ">timeouts", ">ticks", ">survivors"}
	compared := len(s.summary.Points) > 1
	if compared {
		headings = slices.Insert(headings, 3, ">change", "95% interval")
	}
	rates := newTable(s.paths(), headings...)
	for _, point := range s.summary.Points {
		for _, side := range point.Sides {
			cells := []string{side.Name, percent(side.WinRate.Value), rateInterval(side.WinRate)}
			if compared {
				cells = append(cells, change(side.Difference)...)
			}
			rates.add(point.Values, cells, []string{
				terminal.Number(point.Draws), terminal.Number(point.Timeouts),
				fmt.Sprintf("%.1f", point.Ticks.Mean), fmt.Sprintf("%.2f", side.Survivors),
			})
		}
	}
	return rates
}

func (s sheet) ratesKey() string {
	if len(s.summary.Points) == 1 {
		return "Ticks and survivors are means."
	}
	return "The change is from the first point, on the same seeds; * rules out zero. Ticks and survivors are means."
}

const biasKey = "Bias of board order: the win rate as written, less that when mirrored"

// biases has no rows if no runs were mirrored. Of two sides it shows the first, as the other is nearly its opposite.
func (s sheet) biases() *table {
	biases := newTable(s.paths(), "side", ">bias", "95% interval")
	for _, point := range s.summary.Points {
		for index, side := range point.Sides {
			if side.Bias != nil && (index == 0 || len(point.Sides) > 2) {
				biases.add(point.Values, []string{side.Name}, change(side.Bias))
			}
		}
	}
	return biases
}

func lengths(point sweep.PointSummary) string {
	ticks := point.Ticks
	return fmt.Sprintf("Battles took %d to %d ticks: half ended by %d, and nine in ten by %d.", ticks.Min, ticks.Max, ticks.Median, ticks.P90)
}

// replay is a battle worth watching.
type replay struct{ What, Command string }

// replays are seen from the first side.
func replays(point sweep.PointSummary) []replay {
	var replays []replay
	add := func(what string, example *sweep.Example) {
		if example != nil {
			replays = append(replays, replay{What: what + ", " + terminal.Count(example.Ticks, "tick"), Command: example.Command})
		}
	}
	side := point.Sides[0]
	add("A typical win for "+side.Name, side.TypicalWin)
	add("A typical loss for "+side.Name, side.TypicalLoss)
	add("The longest battle", point.Longest)
	return replays
}
