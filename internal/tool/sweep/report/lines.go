package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// lineChart plots rates, or changes in them, against the values of an axis.
type lineChart struct {
	caption string
	across  sweep.Axis
	lines   []line
	up      string             // names an axis that isn't of win rates
	level   *interval.Estimate // is ruled across
	apart   bool               // sets the lines' marks side by side
}

const marginAxis = "margin, points"

type line struct {
	name   string
	values []*interval.Estimate // for each value of the axis; nil leaves a gap
}

// marks is a line's points and error bars, as the library wants them.
type marks struct {
	plotter.XYs
	plotter.YErrors
}

func (c lineChart) figure() (figure, error) {
	p := newPlot(c.across.Path, cmp.Or(c.up, "win rate, %"))
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, faint
	p.Add(grid)
	legend := p.Legend
	legend.Top, legend.Padding, legend.ThumbnailWidth = true, 3, 30
	positions, numeric := positionsOf(c.across.Values)
	for index, line := range c.lines {
		marks := line.marks(positions)
		for mark := 0; c.apart && mark < len(marks.XYs); mark++ {
			marks.XYs[mark].X += 0.12 * (float64(index) - float64(len(c.lines)-1)/2)
		}
		dots, err := addLine(p, index, marks, numeric && !c.apart)
		if err != nil {
			return figure{}, err
		}
		legend.Add(shorten(line.name, 22), dots)
	}
	if c.up == "" {
		inPercent(&p.Y)
	}
	if c.up == marginAxis {
		p.Y.Min, p.Y.Max = -100, 100
		p.Y.Tick.Marker = plot.ConstantTicks{{Value: -100, Label: "-100"}, {Value: -50, Label: "-50"}, {Label: "0"}, {Value: 50, Label: "50"}, {Value: 100, Label: "100"}}
	}
	if c.level != nil {
		rule := plotter.NewFunction(func(float64) float64 { return 100 * c.level.Value })
		rule.Dashes = []vg.Length{3, 3}
		p.Add(rule)
	}
	if numeric {
		p.X.Tick.Marker = valueTicks(c.across.Values, positions)
	} else {
		p.X.Tick.Marker, p.X.Min, p.X.Max = namedTicks(c.across.Values, 54), -0.5, float64(len(positions))-0.5
	}
	return render(c.caption, p, &legend)
}

func inPercent(axis *plot.Axis) {
	axis.Min, axis.Max = 0, 100
	axis.Tick.Marker = plot.ConstantTicks{{Label: "0"}, {Value: 25, Label: "25"}, {Value: 50, Label: "50"}, {Value: 75, Label: "75"}, {Value: 100, Label: "100"}}
}

// positionsOf places values by their size if they are different numbers, and otherwise in their order.
func positionsOf(values []string) (positions []float64, numeric bool) {
	positions, numeric = make([]float64, len(values)), true
	for index, value := range values {
		digits, share := strings.CutSuffix(value, "%")
		positions[index], _ = strconv.ParseFloat(digits, 64)
		if share {
			positions[index] /= 100
		}
		numeric = numeric && plainNumber.MatchString(value) && math.Abs(positions[index]) < 1e12
	}
	if numeric && slices.Min(positions) < slices.Max(positions) {
		return positions, true
	}
	for index := range positions {
		positions[index] = float64(index)
	}
	return positions, false
}

// valueTicks labels the values as they were typed, but for those too close to the last label.
func valueTicks(values []string, positions []float64) plot.ConstantTicks {
	ticks := make(plot.ConstantTicks, len(values))
	for index, value := range values {
		ticks[index] = plot.Tick{Value: positions[index], Label: shorten(value, 8)}
	}
	slices.SortStableFunc(ticks, func(a, b plot.Tick) int { return cmp.Compare(a.Value, b.Value) })
	room, kept := (slices.Max(positions)-slices.Min(positions))/maxTicks, ticks[:1]
	for _, tick := range ticks[1:] {
		if tick.Value-kept[len(kept)-1].Value >= room {
			kept = append(kept, tick)
		}
	}
	return kept
}

func (l line) marks(positions []float64) marks {
	order := make([]int, len(positions))
	for index := range order {
		order[index] = index
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(positions[a], positions[b]) })
	var m marks
	for _, index := range order {
		value := l.values[index]
		if value == nil {
			continue
		}
		bounds := cmp.Or(value.Interval, &interval.Bounds{Low: value.Value, High: value.Value})
		m.XYs = append(m.XYs, plotter.XY{X: positions[index], Y: 100 * value.Value})
		m.YErrors = append(m.YErrors, struct{ Low, High float64 }{100 * (value.Value - bounds.Low), 100 * (bounds.High - value.Value)})
	}
	return m
}

// addLine draws one line's marks, and returns its dots for the legend.
func addLine(p *plot.Plot, index int, m marks, joined bool) (*plotter.Scatter, error) {
	path, dots, err := plotter.NewLinePoints(m.XYs)
	if err != nil {
		return nil, err
	}
	bars, err := plotter.NewYErrorBars(m)
	if err != nil {
		return nil, err
	}
	ink := inks[index%len(inks)]
	path.Color, bars.Color = ink, ink
	dots.GlyphStyle = draw.GlyphStyle{Color: ink, Radius: 2.5, Shape: glyphs[index%len(glyphs)]}
	if joined {
		p.Add(path)
	}
	p.Add(bars, dots)
	return dots, nil
}

// histogram plots how long battles took.
type histogram []sweep.Ending

func (h histogram) figure() (figure, error) {
	const mostBins = 40
	shortest, longest := h[0].Ticks, h[len(h)-1].Ticks
	width := (longest-shortest)/mostBins + 1
	bars := &plotter.Histogram{Bins: make([]plotter.HistogramBin, (longest-shortest)/width+1), FillColor: inks[0], LineStyle: plotter.DefaultLineStyle}
	bars.Color = faint
	for index := range bars.Bins {
		from := float64(shortest+index*width) - 0.5
		bars.Bins[index] = plotter.HistogramBin{Min: from, Max: from + float64(width)}
	}
	for _, ending := range h {
		bars.Bins[(ending.Ticks-shortest)/width].Weight += float64(ending.Runs)
	}
	p := newPlot("ticks", "battles")
	p.Add(bars)
	p.X.Min, p.X.Tick.Marker, p.Y.Tick.Marker = -0.5, plot.TickerFunc(wholeTicks), plot.TickerFunc(wholeTicks)
	return render(fmt.Sprintf("Length of battles, in bins of %d.", width), p, nil)
}
