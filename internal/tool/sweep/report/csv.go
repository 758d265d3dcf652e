package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// columns follow those of the varied paths. They are released: add only at the end.
var columns = []string{
	"side", "runs", "win_rate", "win_rate_low", "win_rate_high", "wins", "losses", "draws", "timeouts", "no_chance",
	"difference", "difference_low", "difference_high", "bias", "bias_low", "bias_high",
	"mean_ticks", "median_ticks", "p90_ticks", "max_ticks", "mean_survivors",
	"never_fired", "typical_win", "typical_loss", "longest", "never_landed",
}

// CSV writes a row for each point and side.
func CSV(w io.Writer, result *sweep.Result) error {
	s := newSheet(result)
	rows := [][]string{append(s.paths(), columns...)}
	for _, point := range s.summary.Points {
		for _, side := range point.Sides {
			rows = append(rows, slices.Concat(
				point.Values, []string{side.Name}, wholes(s.summary.Runs), estimateCells(&side.WinRate),
				wholes(side.Wins, side.Losses, point.Draws, point.Timeouts), []string{strconv.FormatBool(point.NoChance)},
				estimateCells(side.Difference), estimateCells(side.Bias),
				[]string{decimal(point.Ticks.Mean)}, wholes(point.Ticks.Median, point.Ticks.P90, point.Ticks.Max),
				[]string{decimal(side.Survivors), slotsThat(neverFired, point, side.Name)},
				[]string{command(side.TypicalWin), command(side.TypicalLoss), command(point.Longest), slotsThat(neverLanded, point, side.Name)},
			))
		}
	}
	return writeCSV(w, rows)
}

func writeCSV(w io.Writer, rows [][]string) error {
	for _, row := range rows {
		for index, cell := range row {
			row[index] = inert(cell)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

var plainNumber = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)%?$`)

// inert keeps a cell from acting in a terminal, or as a formula in a spreadsheet.
func inert(cell string) string {
	cell = terminal.Safe(cell)
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 && !plainNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func wholes(values ...int) []string {
	cells := make([]string, len(values))
	for index, value := range values {
		cells[index] = strconv.Itoa(value)
	}
	return cells
}

// estimateCells returns a value and the ends of its interval, each empty if there is none.
func estimateCells(estimate *interval.Estimate) []string {
	switch {
	case estimate == nil:
		return []string{"", "", ""}
	case estimate.Interval == nil:
		return []string{decimal(estimate.Value), "", ""}
	default:
		return []string{decimal(estimate.Value), decimal(estimate.Interval.Low), decimal(estimate.Interval.High)}
	}
}

func slotsThat(failed func(sweep.SlotSummary) bool, point sweep.PointSummary, side string) string {
	var names []string
	for _, slot := range point.Slots {
		if failed(slot) && slot.Side == side {
			names = append(names, slotName(slot))
		}
	}
	return strings.Join(names, " | ")
}

func command(example *sweep.Example) string {
	if example == nil {
		return ""
	}
	return example.Command
}
