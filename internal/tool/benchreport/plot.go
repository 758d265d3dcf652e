package main

import (
	"errors"
	"image/color"
	"io"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// curve is the cost of one workload at each of the sizes.
type curve struct {
	label     string
	workload  int
	reference bool
	costs     []float64
}

func (r *results) curves() []curve {
	var engine, reference []curve
	for index, load := range workload.Main() {
		fast := curve{label: load.Name, workload: index}
		slow := curve{label: load.Name + ", reference engine", workload: index, reference: true}
		for _, agents := range sizes() {
			fast.costs = append(fast.costs, r.cost(plain(load.Name, agents)))
			slow.costs = append(slow.costs, r.cost(sized("Reference", load.Name, agents)))
		}
		engine, reference = append(engine, fast), append(reference, slow)
	}
	return append(engine, reference...)
}

func (c curve) points() plotter.XYs {
	var points plotter.XYs
	for index, agents := range sizes() {
		if c.costs[index] > 0 {
			points = append(points, plotter.XY{X: float64(agents), Y: c.costs[index]})
		}
	}
	return points
}

// drawCost writes an SVG of cost against agents. Both scales are logarithmic, so a linear engine is a level line.
func drawCost(r *results, w io.Writer) error {
	chart := plot.New()
	chart.X.Label.Text, chart.Y.Label.Text = "agents", "nanoseconds per agent-tick"
	chart.Legend.Top = true
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{Y: 225}, color.Gray{Y: 225}
	chart.Add(grid)
	for _, curve := range r.curves() {
		if err := addCurve(chart, curve); err != nil {
			return err
		}
	}
	if chart.X.Min > chart.X.Max {
		return errors.New("there is nothing to plot: neither main workload was measured")
	}
	byDecades(&chart.X)
	byDecades(&chart.Y)
	chart.X.Min, chart.X.Max = chart.X.Min/1.3, chart.X.Max*1.3
	image, err := chart.WriterTo(18*vg.Centimeter, 10*vg.Centimeter, "svg")
	if err != nil {
		return err
	}
	_, err = image.WriteTo(w)
	return err
}

func addCurve(chart *plot.Plot, curve curve) error {
	points := curve.points()
	if len(points) == 0 {
		return nil
	}
	line, marks, err := plotter.NewLinePoints(points)
	if err != nil {
		return err
	}
	// Blue and vermilion stay apart for colour-blind readers, and the shapes in print.
	colors := []color.Color{color.RGBA{G: 114, B: 178, A: 255}, color.RGBA{R: 213, G: 94, A: 255}}
	shapes := []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}}
	line.Color, line.Width = colors[curve.workload%len(colors)], vg.Points(1.5)
	marks.Color, marks.Shape = line.Color, shapes[curve.workload%len(shapes)]
	if curve.reference {
		line.Dashes = []vg.Length{vg.Points(4), vg.Points(3)}
	}
	chart.Add(line, marks)
	chart.Legend.Add(curve.label, line, marks)
	return nil
}

// byDecades widens an axis to whole powers of ten, and marks each.
func byDecades(axis *plot.Axis) {
	lowest := int(math.Floor(math.Log10(axis.Min) + 1e-9))
	highest := max(lowest+1, int(math.Ceil(math.Log10(axis.Max)-1e-9)))
	var ticks plot.ConstantTicks
	for power := lowest; power <= highest; power++ {
		ticks = append(ticks, plot.Tick{Value: math.Pow10(power), Label: terminal.Number(int64(math.Pow10(power)))})
	}
	axis.Min, axis.Max = math.Pow10(lowest), math.Pow10(highest)
	axis.Scale, axis.Tick.Marker = plot.LogScale{}, ticks
}
