package report

import (
	"html/template"
	"image/color"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/fraysim/fray/internal/tool/terminal"
)

// figure is a finished picture.
type figure struct {
	Caption string
	Picture template.HTML
}

const (
	figureWidth  vg.Length = 400
	figureHeight vg.Length = 270
	maxTicks               = 12
)

var (
	typeface = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
	faint    = color.Gray{Y: 0xe4}
	// inks are Okabe and Ito's colours, which stay distinct with colour blindness. Lines also differ in glyph.
	inks = []color.Color{
		color.RGBA{0x00, 0x72, 0xb2, 0xff}, color.RGBA{0xd5, 0x5e, 0x00, 0xff}, color.RGBA{0x00, 0x9e, 0x73, 0xff},
		color.RGBA{0xcc, 0x79, 0xa7, 0xff}, color.RGBA{0xe6, 0x9f, 0x00, 0xff}, color.RGBA{0x56, 0xb4, 0xe9, 0xff},
	}
	glyphs = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.CrossGlyph{}}
)

func newPlot(across, up string) *plot.Plot {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = shorten(across, 60), shorten(up, 44)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font, axis.Label.Padding = typeface, typeface, 6
		axis.Color, axis.Tick.Color = color.Gray{Y: 0x90}, color.Gray{Y: 0x90}
	}
	p.Legend.TextStyle.Font = typeface
	return p
}

func shorten(text string, most int) string {
	letters := []rune(terminal.Safe(text))
	if len(letters) > most {
		letters = append(letters[:most-1], '…')
	}
	return string(letters)
}

// namedTicks labels the positions 0, 1, 2… It leaves labels out, and shortens them, to fit a width in letters.
func namedTicks(names []string, width int) plot.ConstantTicks {
	every := (len(names) + maxTicks - 1) / maxTicks
	var ticks plot.ConstantTicks
	for index := 0; index < len(names); index += every {
		ticks = append(ticks, plot.Tick{Value: float64(index), Label: shorten(names[index], max(width*every/len(names), 6))})
	}
	return ticks
}

// render draws a plot, with room on its right for its legend if it has one.
func render(caption string, p *plot.Plot, legend *plot.Legend) (figure, error) {
	picture := vgsvg.New(figureWidth, figureHeight)
	canvas := draw.Crop(draw.New(picture), 0, -8, 2, -4)
	if legend != nil {
		area := canvas
		canvas = draw.Crop(canvas, 0, -legend.Rectangle(canvas).Size().X-8, 0, 0)
		p.Draw(canvas)
		legend.Draw(area)
	} else {
		p.Draw(canvas)
	}
	var text strings.Builder
	if _, err := picture.WriteTo(&text); err != nil {
		return figure{}, err
	}
	_, inline, _ := strings.Cut(text.String(), "<svg")
	inline = strings.ReplaceAll(inline, "font-family:Liberation Sans", "font-family:Liberation Sans,Arial,sans-serif")
	return figure{Caption: caption, Picture: template.HTML("<svg" + inline)}, nil // The library escapes all text.
}

// wholeTicks labels an axis of counts from 0, at a round step.
func wholeTicks(_, most float64) []plot.Tick {
	step := 1.0
	for index := 0; most/step > 7; index++ {
		step *= [...]float64{2, 2.5, 2}[index%3]
	}
	var ticks []plot.Tick
	for value := 0.0; value <= most; value += step {
		ticks = append(ticks, plot.Tick{Value: value, Label: terminal.Number(int64(value))})
	}
	return ticks
}
