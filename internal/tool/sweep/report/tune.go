package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/tune"
)

// TuneText writes a search for numbers, for a terminal.
func TuneText(w io.Writer, result *tune.Result) error { return tuneDocument(result).writeText(w) }

// TuneHTML writes a search for numbers as one page.
func TuneHTML(w io.Writer, result *tune.Result) error {
	var charts []chart
	if len(result.Scan) > 0 {
		charts = append(charts, scanChart(result))
	}
	if len(result.Numbers) > 0 {
		swings := barChart{caption: "The change from the lower value of each number to the higher, with 95% intervals.", across: "points of win rate"}
		for _, number := range result.Numbers {
			swings.names, swings.values = append(swings.names, number.Path), append(swings.values, number.Swing)
		}
		charts = append(charts, swings)
	} else if result.Verdict != tune.Ranked && len(charts) == 0 {
		charts = append(charts, targetsChart(result.Targets))
	}
	return tuneDocument(result).writeWith(w, charts...)
}

func tuneDocument(result *tune.Result) document {
	question := result.Question
	d := searchDocument(question.File, question.Set, question.Restart, result.Stopped)
	d.Headline, d.Edits = result.Headline(), result.Edits
	if result.Verdict == tune.Ranked {
		d.Scope = fmt.Sprintf("%s at each value, from seed %d", terminal.Count(question.Runs, "run"), *question.Seed)
		d.Sections = []section{sensitivity(result)}
		return d
	}
	d.Scope = fmt.Sprintf("%s battles in all; the win rates are from fresh seeds, starting at %d", terminal.Number(result.Battles), *question.Seed)
	values := newTable(nil, "number", ">was", ">now", "range", ">step")
	for _, value := range result.Values {
		values.add([]string{value.Path, was(value.Was), value.Value.String(), value.Low.String() + ".." + value.High.String(), value.Step.String()})
	}
	d.Sections = []section{{Heading: "Values", Key: "The numbers", Table: values}, targets(result)}
	if len(result.Scan) > 0 && result.Verdict != tune.Met {
		scan := newTable([]string{result.Values[0].Path}, ">win rate", "95% interval")
		for _, sample := range result.Scan {
			scan.add([]string{sample.Value.String()}, rateCells(sample.Rate))
		}
		d.Sections = append(d.Sections, section{Heading: "The range", Key: "Across the range, on the search's own seeds", Table: scan})
	}
	if len(result.Restarts) > 0 {
		ranking := newTable(nil, ">restart", "verdict", ">change", ">judged miss", "values")
		for _, restart := range result.Restarts {
			ranking.add([]string{
				strconv.Itoa(restart.Index), string(restart.Verdict), fmt.Sprintf("%.3f", restart.Change), fmt.Sprintf("%.1f", 100*restart.Miss), tune.JoinEdits(restart.Edits),
			})
		}
		d.Sections = append(d.Sections, section{Heading: "Restarts", Key: "The restarts, ranked on the seeds that judged them", Table: ranking})
	}
	return d
}

func was(value *components.Fixed) string {
	if value == nil {
		return "none"
	}
	return value.String()
}

func targets(result *tune.Result) section {
	table, key := newTable(nil, "battle", ">target", ">before", ">after", "95% interval", ""), "Win rates"
	for _, outcome := range result.Targets {
		table.add([]string{outcome.Label(), outcome.Goal(), percent(outcome.Before.Value)}, rateCells(outcome.After), []string{map[bool]string{true: "met", false: "NOT met"}[outcome.Met]})
	}
	if slices.ContainsFunc(result.Targets, func(outcome tune.Outcome) bool { return outcome.Even }) {
		key += "; where the target is even, a draw or a timeout counts as half a win"
	}
	return section{Heading: "Targets", Key: key, Table: table}
}

func sensitivity(result *tune.Result) section {
	table := newTable(nil, "number", ">now", ">lower", ">wins", ">higher", ">wins", ">change", "95% interval", "note")
	for _, number := range result.Numbers {
		table.add([]string{
			number.Path, was(number.Was), number.Lower.Value.String(), percent(number.Lower.Rate.Value), number.Higher.Value.String(), percent(number.Higher.Rate.Value),
		}, change(&number.Swing), []string{map[bool]string{true: "both sides have it"}[number.Shared]})
	}
	table.dropIfBlank("note")
	return section{Heading: "Sensitivity", Key: "The change is from the lower value to the higher, on the same seeds; * rules out zero", Table: table}
}

func goalOf(target tune.Target) *interval.Estimate {
	return &interval.Estimate{Value: float64(target.Rate) / float64(components.One)}
}

func scanChart(result *tune.Result) chart {
	value, outcome := result.Values[0], result.Targets[0]
	samples := slices.Concat(result.Scan, result.Jump, []tune.Sample{{Value: value.Value, Rate: outcome.After}})
	slices.SortStableFunc(samples, func(a, b tune.Sample) int { return cmp.Compare(a.Value, b.Value) })
	rates := lineChart{
		caption: "Win rate across the range, with 95% intervals. The dashed line is the target.", across: sweep.Axis{Path: value.Path},
		lines: []line{{name: outcome.Side}, {name: "answer"}}, level: goalOf(outcome.Target),
	}
	for index, sample := range samples {
		if index+1 < len(samples) && samples[index+1].Value == sample.Value { // The fresh figure comes last.
			continue
		}
		rates.across.Values, rates.lines[0].values = append(rates.across.Values, sample.Value.String()), append(rates.lines[0].values, &sample.Rate)
		rates.lines[1].values = append(rates.lines[1].values, map[bool]*interval.Estimate{true: &sample.Rate}[sample.Value == value.Value])
	}
	return rates
}

func targetsChart(outcomes []tune.Outcome) chart {
	rates := lineChart{caption: "Each target on fresh seeds, with 95% intervals.", across: sweep.Axis{Path: "target, in the order of the table"}, lines: []line{{name: "before"}, {name: "after"}, {name: "target"}}, apart: true}
	for place, outcome := range outcomes {
		rates.across.Values = append(rates.across.Values, fmt.Sprint("#", place+1))
		for index, value := range []*interval.Estimate{&outcome.Before, &outcome.After, goalOf(outcome.Target)} {
			rates.lines[index].values = append(rates.lines[index].values, value)
		}
	}
	return rates
}
