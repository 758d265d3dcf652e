package report

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

const (
	maxHeatMaps = 12
	maxLines    = 6
)

// chart is something that can be drawn.
type chart interface{ figure() (figure, error) }

func (s sheet) figures() ([]figure, error) {
	// An axis with one value changes nothing from point to point.
	axes := slices.DeleteFunc(slices.Clone(s.plan.Axes), func(axis sweep.Axis) bool { return len(axis.Values) == 1 })
	switch {
	case s.summary.Runs == 0:
		return nil, nil
	case len(axes) == 0:
		return drawAll(s.sidesChart(), s.lengthsChart())
	case len(axes) == 1:
		return drawAll(s.lineCharts(axes[0])...)
	default:
		return drawAll(s.gridCharts(axes)...)
	}
}

func drawAll(charts ...chart) ([]figure, error) {
	figures := make([]figure, len(charts))
	for index, chart := range charts {
		var err error
		if figures[index], err = chart.figure(); err != nil {
			return nil, fmt.Errorf("drawing a plot: %w", err)
		}
	}
	return figures, nil
}

// sides returns every side of any point.
func (s sheet) sides() []string {
	var names []string
	for _, point := range s.summary.Points {
		for _, side := range point.Sides {
			if !slices.Contains(names, side.Name) {
				names = append(names, side.Name)
			}
		}
	}
	return names
}

// side returns one side at one point. It is empty if the point lacks it.
func (s sheet) side(point int, name string) sweep.SideSummary {
	for _, side := range s.summary.Points[point].Sides {
		if side.Name == name {
			return side
		}
	}
	return sweep.SideSummary{}
}

// winRates returns a side's win rate at count points, a stride apart.
func (s sheet) winRates(name string, first, stride, count int) []*interval.Estimate {
	rates := make([]*interval.Estimate, count)
	for index := range rates {
		if side := s.side(first+index*stride, name); side.Name != "" {
			rates[index] = &side.WinRate
		}
	}
	return rates
}

func (s sheet) sidesChart() chart {
	names := s.sides()
	rates := lineChart{caption: "Win rate of each side, with 95% intervals.", across: sweep.Axis{Values: names}}
	for index, name := range names {
		values := make([]*interval.Estimate, len(names))
		values[index] = s.winRates(name, 0, 1, 1)[0]
		rates.lines = append(rates.lines, line{name: name, values: values})
	}
	return rates
}

func (s sheet) lengthsChart() chart { return histogram(s.result.Points[0].Endings) }

func (s sheet) lineCharts(axis sweep.Axis) []chart {
	rates := lineChart{caption: "Win rate, with 95% intervals.", across: axis}
	changes := lineChart{caption: "Change in win rate from the first point, on the same seeds, with 95% intervals.", across: axis, up: "change, percentage points"}
	for _, name := range s.sides() {
		rates.lines = append(rates.lines, line{name: name, values: s.winRates(name, 0, 1, len(axis.Values))})
		differences := []*interval.Estimate{{}}
		for point := 1; point < len(axis.Values); point++ {
			differences = append(differences, s.side(point, name).Difference)
		}
		changes.lines = append(changes.lines, line{name: name, values: differences})
	}
	return []chart{rates, changes}
}

// gridCharts maps the last two axes: for each side, or with more axes, for the first side at each of their values.
func (s sheet) gridCharts(axes []sweep.Axis) []chart {
	down, across, sides := axes[len(axes)-2], axes[len(axes)-1], s.sides()
	size := len(down.Values) * len(across.Values)
	var charts []chart
	if len(axes) == 2 {
		for _, name := range sides[:min(len(sides), maxHeatMaps)] {
			charts = append(charts, heatMap{caption: "Win rate of " + name + ", in percent.", down: down, across: across, cells: s.winRates(name, 0, 1, size)})
		}
		return append(charts, s.slices(sides[0], down, across)...)
	}
	maps := len(s.summary.Points) / size
	for index := range min(maps, maxHeatMaps) {
		caption := fmt.Sprintf("Win rate of %s, in percent, in part %d of %d of the grid, which starts at %s.", sides[0], index+1, maps, s.plan.Label(index*size))
		charts = append(charts, heatMap{caption: caption, down: down, across: across, cells: s.winRates(sides[0], index*size, 1, size)})
	}
	return charts
}

// slices draws a grid's rows as lines, and then its columns, where they are few enough to tell apart.
func (s sheet) slices(side string, down, across sweep.Axis) []chart {
	var charts []chart
	add := func(along, each sweep.Axis, lineStride, pointStride int) {
		if len(each.Values) > maxLines {
			return
		}
		rates := lineChart{caption: fmt.Sprintf("Win rate of %s, with 95%% intervals, for each value of %s.", side, each.Path), across: along}
		for index, value := range each.Values {
			rates.lines = append(rates.lines, line{name: value, values: s.winRates(side, index*lineStride, pointStride, len(along.Values))})
		}
		charts = append(charts, rates)
	}
	add(across, down, len(across.Values), 1)
	add(down, across, 1, len(across.Values))
	return charts
}
