package terminal

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// Progress is a bar that shows only on a terminal, and leaves no trace. It is safe for concurrent use.
type Progress struct {
	bar *progressbar.ProgressBar // nil off a terminal
	w   io.Writer
}

// NewProgress starts a bar that counts up to total. Call Close before printing anything else.
func NewProgress(w io.Writer, label string, total int64) *Progress {
	if !Is(w) || total < 1 {
		return &Progress{}
	}
	return &Progress{w: w, bar: progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetDescription(Safe(label)),
		progressbar.OptionSetWidth(20),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)}
}

// Set says how much is done. A bar that can't be drawn is no reason to stop, so there is no error.
func (p *Progress) Set(done int64) {
	if p.bar != nil {
		_ = p.bar.Set64(done)
	}
}

// Add counts more as done.
func (p *Progress) Add(done int64) {
	if p.bar != nil {
		_ = p.bar.Add64(done)
	}
}

// Label changes the text before the bar.
func (p *Progress) Label(label string) {
	if p.bar != nil {
		p.bar.Describe(Safe(label))
	}
}

// Close wipes the bar.
func (p *Progress) Close() {
	if p.bar != nil {
		_ = p.bar.Finish()
		// The terminal echoes Ctrl-C just past the part that the bar wipes.
		fmt.Fprintf(p.w, "\r%*s\r", max(columns(p.w)-1, 0), "")
	}
}
