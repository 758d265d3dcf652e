package report

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// barChart plots some named figures down the page, each with its interval.
type barChart struct {
	caption, across string
	names           []string
	values          []interval.Estimate
}

const mostBars = 16

func (c barChart) figure() (figure, error) {
	count := min(len(c.names), mostBars)
	p := newPlot(c.across, "")
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = faint, nil
	var spans struct {
		plotter.XYs
		plotter.XErrors
	}
	lengths, ticks := make(plotter.Values, count), make(plot.ConstantTicks, count)
	for index, value := range c.values[:count] {
		row, bounds := count-1-index, cmp.Or(value.Interval, &interval.Bounds{Low: value.Value, High: value.Value})
		lengths[row], ticks[row] = 100*value.Value, plot.Tick{Value: float64(row), Label: shorten(c.names[index], 34)}
		spans.XYs = append(spans.XYs, plotter.XY{X: 100 * value.Value, Y: float64(row)})
		spans.XErrors = append(spans.XErrors, struct{ Low, High float64 }{100 * (value.Value - bounds.Low), 100 * (bounds.High - value.Value)})
	}
	bars, err := plotter.NewBarChart(lengths, min(140/vg.Length(count), 18))
	if err != nil {
		return figure{}, err
	}
	whiskers, err := plotter.NewXErrorBars(spans)
	if err != nil {
		return figure{}, err
	}
	bars.Horizontal, bars.Color, bars.LineStyle.Width = true, inks[5], 0
	p.Add(grid, bars, whiskers)
	p.Y.Tick.Length, p.Y.Tick.Width, p.Y.Width = 14, 0, 0 // This leaves room for a browser's wider font.
	p.Y.Tick.Marker, p.Y.Min, p.Y.Max = ticks, -0.5, float64(count)-0.5
	return render(c.caption, p, nil)
}

// stairChart plots lines that each hold their level until their next point.
type stairChart struct {
	caption, across string
	lines           []plotter.XYs
}

func (c stairChart) figure() (figure, error) {
	p := newPlot(c.across, "win rate, %")
	for _, line := range slices.DeleteFunc(slices.Clone(c.lines), func(line plotter.XYs) bool { return len(line) == 0 }) {
		path, dots, err := plotter.NewLinePoints(line)
		if err != nil {
			return figure{}, err
		}
		path.StepStyle, path.Color = plotter.PostStep, color.Gray{Y: 0xb0}
		dots.GlyphStyle = draw.GlyphStyle{Color: inks[0], Radius: 1.8, Shape: glyphs[0]}
		p.Add(path, dots)
	}
	p.X.Min, p.X.Tick.Marker = 0, plot.TickerFunc(wholeTicks)
	inPercent(&p.Y)
	return render(c.caption, p, nil)
}
