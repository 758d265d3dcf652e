package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/plotter"

	"github.com/fraysim/fray/internal/tool/optimise"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// OptimiseText writes a search for a list, for a terminal.
func OptimiseText(w io.Writer, result *optimise.Result) error {
	return optimiseDocument(result).writeText(w)
}

// OptimiseHTML writes a search for a list as one page.
func OptimiseHTML(w io.Writer, result *optimise.Result) error {
	var charts []chart
	if rivalry := result.Rivalry; rivalry != nil {
		heat := heatMap{
			caption: "Win rate of each list of one side against each of the other's, in percent.",
			down:    sweep.Axis{Values: rivalry.Rows}, across: sweep.Axis{Values: rivalry.Columns},
		}
		for _, record := range slices.Concat(rivalry.Records...) {
			heat.cells = append(heat.cells, &record.WinRate)
		}
		charts = append(charts, heat, roundsChart(result.Answers))
	} else {
		charts = answerCharts(result.Answers[len(result.Answers)-1])
	}
	return optimiseDocument(result).writeWith(w, charts...)
}

// searchDocument begins the report of any search.
func searchDocument(file string, set []sweep.Setting, restart *sweep.Shard, stopped bool) document {
	d := document{Title: title(file, set)}
	if restart != nil && restart.Count > 1 {
		d.Cautions = append(d.Cautions, fmt.Sprintf("This is only restart %s.", restart))
	}
	if stopped {
		d.Cautions = append(d.Cautions, "The search was stopped early. This is the best that it had, measured in fewer runs.")
	}
	return d
}

func optimiseDocument(result *optimise.Result) document {
	question, tried := result.Question, 0
	d := searchDocument(question.File, question.Set, question.Restart, result.Stopped)
	for round, answer := range result.Answers {
		if tried += answer.Tried; question.Rounds == 1 {
			d.Sections = append(d.Sections, comparisons(answer), worths(answer, "The list"))
		} else if answer.Changed {
			d.Sections = append(d.Sections, worths(answer, fmt.Sprintf("%s of round %d", answer.Holder, round+1)))
		}
	}
	if question.Rounds > 1 {
		d.Sections = slices.Insert(d.Sections, 0, rounds(result.Answers))
	}
	if result.Rivalry != nil {
		d.Sections = slices.Insert(d.Sections, 1, crossTable(result.Rivalry))
	}
	if len(result.Restarts) > 0 {
		ranking := newTable(nil, ">restart", ">judged", ">win rate", "95% interval", "skills")
		for _, restart := range result.Restarts {
			ranking.add([]string{strconv.Itoa(restart.Index), percent(restart.Judged)}, rateCells(restart.WinRate), []string{strings.Join(restart.Skills, ", ")})
		}
		d.Sections = append(d.Sections, section{Heading: "Restarts", Key: "The restarts, ranked on the seeds that judged them; the win rate is from fresh ones", Table: ranking})
	}
	d.Headline, d.Edits = result.Headline(), result.Edits
	d.Scope = fmt.Sprintf("%s tried in %s battles; every figure is from fresh seeds, starting at %d", terminal.Count(tried, "list"), terminal.Number(result.Battles), *question.Seed)
	return d
}

func rateCells(rate interval.Estimate) []string {
	return []string{percent(rate.Value), rateInterval(rate)}
}

func comparisonCells(comparison optimise.Comparison) []string {
	return slices.Concat([]string{percent(comparison.Before.WinRate.Value)}, rateCells(comparison.After.WinRate), change(&comparison.Change))
}

func comparisons(answer optimise.Answer) section {
	rates := newTable(nil, "against", ">runs", ">before", ">after", "95% interval", ">change", "95% interval")
	for _, opponent := range answer.Opponents {
		rates.add([]string{opponent.Opponent, terminal.Number(opponent.After.Runs)}, comparisonCells(opponent))
	}
	if name := "all"; len(answer.Opponents) != 1 {
		if len(answer.Opponents) == 0 {
			name = "its enemies"
		}
		rates.add([]string{name, terminal.Number(answer.Overall.After.Runs)}, comparisonCells(answer.Overall))
	}
	return section{Heading: "Win rates", Key: "Win rate of " + answer.Side + "; * rules out zero", Table: rates}
}

func worths(answer optimise.Answer, heading string) section {
	slots := newTable(nil, ">slot", ">worth", "95% interval", "as written")
	for place, slot := range answer.Slots {
		written := slot.Written
		if slot.Innate {
			written += "  # innate"
		}
		slots.add([]string{strconv.Itoa(place + 1)}, change(&slot.Worth), []string{written})
	}
	return section{Heading: heading, Key: heading + ", and the points of win rate that it would lose without each slot", Table: slots}
}

func rounds(answers []optimise.Answer) section {
	table := newTable(nil, ">round", "turn of", ">before", ">after", "95% interval", ">change", "95% interval")
	for round, answer := range answers {
		table.add([]string{strconv.Itoa(round + 1), answer.Holder}, comparisonCells(answer.Overall))
	}
	return section{Heading: "Rounds", Key: "Win rate of the side whose turn it is, against the other's latest list", Table: table}
}

func crossTable(rivalry *optimise.Rivalry) section {
	headings := make([]string, len(rivalry.Columns))
	for index, name := range rivalry.Columns {
		headings[index] = ">" + name
	}
	table := newTable([]string{""}, headings...)
	for row, records := range rivalry.Records {
		cells := []string{rivalry.Rows[row]}
		for _, record := range records {
			cells = append(cells, fmt.Sprintf("%.0f : %.0f", 100*record.WinRate.Value, 100*interval.Ratio(record.Losses, record.Runs)))
		}
		table.add(cells)
	}
	return section{Heading: "Every list against every other", Key: "Wins of the row and of the column, in percent", Table: table}
}

func beforeAndAfter(caption string, across sweep.Axis, comparisons []optimise.Comparison) chart {
	rates := lineChart{caption: caption, across: across, lines: []line{{name: "before"}, {name: "after"}}, apart: true}
	for _, comparison := range comparisons {
		rates.lines[0].values = append(rates.lines[0].values, &comparison.Before.WinRate)
		rates.lines[1].values = append(rates.lines[1].values, &comparison.After.WinRate)
	}
	return rates
}

func roundsChart(answers []optimise.Answer) chart {
	across, compared := sweep.Axis{Path: "round"}, []optimise.Comparison{}
	for round, answer := range answers {
		across.Values, compared = append(across.Values, fmt.Sprintf("%d: %s", round+1, answer.Holder)), append(compared, answer.Overall)
	}
	return beforeAndAfter("Win rate of the side whose turn it is, with 95% intervals.", across, compared)
}

func answerCharts(answer optimise.Answer) []chart {
	across, compared := sweep.Axis{Path: "against"}, answer.Opponents
	if len(compared) == 0 {
		compared = []optimise.Comparison{answer.Overall}
	}
	for _, comparison := range compared {
		across.Values = append(across.Values, cmp.Or(comparison.Opponent, "its enemies"))
	}
	charts := []chart{beforeAndAfter("Win rate on fresh seeds, with 95% intervals.", across, compared)}
	worth := barChart{caption: "What each slot is worth, with 95% intervals.", across: "points of win rate lost without it"}
	for place, slot := range answer.Slots {
		worth.names, worth.values = append(worth.names, fmt.Sprintf("%d %s", place+1, slot.Skill)), append(worth.values, slot.Worth)
	}
	if len(answer.Slots) > 0 {
		charts = append(charts, worth)
	}
	climbs := stairChart{caption: "The gains of each climb, on the search's own seeds.", across: "thousands of battles"}
	places := map[int]int{}
	for _, step := range answer.Steps {
		if _, known := places[step.Climb]; !known {
			places[step.Climb], climbs.lines = len(climbs.lines), append(climbs.lines, nil)
		}
		climbs.lines[places[step.Climb]] = append(climbs.lines[places[step.Climb]], plotter.XY{X: float64(step.Battles) / 1000, Y: 100 * step.WinRate})
	}
	if len(answer.Steps) > 0 {
		charts = append(charts, climbs)
	}
	return charts
}
