package report

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// heatMap plots rates over two axes. It is a [plotter.GridXYZ], with its first row on top as in a table.
type heatMap struct {
	caption      string
	down, across sweep.Axis
	cells        []*interval.Estimate // row by row; nil is blank
	margins      bool                 // they go from -1 to 1
}

func (h heatMap) Dims() (columns, rows int) { return len(h.across.Values), len(h.down.Values) }
func (h heatMap) X(column int) float64      { return float64(column) }
func (h heatMap) Y(row int) float64         { return float64(row) }

func (h heatMap) Z(column, row int) float64 {
	columns, rows := h.Dims()
	if cell := h.cells[(rows-1-row)*columns+column]; cell != nil {
		return 100 * cell.Value
	}
	return math.NaN()
}

// shades runs from orange through white, at even odds, to blue. Black text can be read on all of them.
type shades struct{}

func (shades) Colors() []color.Color {
	const steps = 20
	colors := make([]color.Color, 2*steps+1)
	for index := range colors {
		end, depth := color.RGBA{R: 0x4a, G: 0x9b, B: 0xd4}, index-steps
		if depth < 0 {
			end, depth = color.RGBA{R: 0xe8, G: 0x84, B: 0x3c}, -depth
		}
		mix := func(full uint8) uint8 { return uint8(0xf7 + (int(full)-0xf7)*depth/steps) }
		colors[index] = color.RGBA{R: mix(end.R), G: mix(end.G), B: mix(end.B), A: 0xff}
	}
	return colors
}

func (h heatMap) figure() (figure, error) {
	p := newPlot(h.across.Path, h.down.Path)
	heat := plotter.NewHeatMap(h, shades{})
	if heat.Min, heat.Max = 0, 100; h.margins {
		heat.Min = -100
	}
	p.Add(heat)
	if columns, rows := h.Dims(); columns <= 16 && rows <= 16 {
		numbers, err := h.numbers()
		if err != nil {
			return figure{}, err
		}
		p.Add(numbers)
	}
	upwards := slices.Clone(h.down.Values)
	slices.Reverse(upwards)
	p.X.Tick.Marker, p.Y.Tick.Marker = namedTicks(h.across.Values, 60), namedTicks(upwards, 14*min(len(upwards), maxTicks))
	return render(fmt.Sprintf("%s Orange is %.0f, white is %.0f and blue is 100.", h.caption, heat.Min, (heat.Min+100)/2), p, nil)
}

func (h heatMap) numbers() (*plotter.Labels, error) {
	var cells plotter.XYLabels
	columns, rows := h.Dims()
	for cell := range columns * rows {
		column, row := cell%columns, cell/columns
		if rate := h.Z(column, row); !math.IsNaN(rate) {
			cells.XYs = append(cells.XYs, plotter.XY{X: h.X(column), Y: h.Y(row)})
			cells.Labels = append(cells.Labels, strconv.Itoa(int(math.RoundToEven(rate))))
		}
	}
	labels, err := plotter.NewLabels(cells)
	if err != nil {
		return nil, err
	}
	for index := range labels.TextStyle {
		style := &labels.TextStyle[index]
		style.Font, style.XAlign, style.YAlign = typeface, text.XCenter, text.YCenter
	}
	return labels, nil
}
