package sweep

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/sim"
)

const command = "sweep"

// WriteJSON writes the summary, which is for other programs, and the counts that Read needs to merge or resume the sweep.
func (r *Result) WriteJSON(w io.Writer) error {
	sealed, err := resultfile.Seal(r)
	if err != nil {
		return err
	}
	// The summary of a large grid is several times the size of its counts, so its points go in one at a time.
	frame, err := json.Marshal(struct {
		resultfile.Header
		Summary Summary `json:"summary"`
	}{resultfile.HeaderOf(command), r.outline()})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	out.Write(bytes.TrimSuffix(frame, []byte("null}}")))
	for point, separator := 0, "["; point < len(r.Points); point, separator = point+1, "," {
		summary, err := json.Marshal(r.summarisePoint(point))
		if err != nil {
			return err
		}
		out.WriteString(separator)
		out.Write(summary)
	}
	out.WriteString(`]},"result":`)
	out.Write(sealed.Result)
	out.WriteString(`,"checksum":"` + sealed.Checksum + "\"}\n")
	return out.Flush()
}

// Read reads what WriteJSON wrote.
func Read(r io.Reader) (*Result, error) {
	file, err := resultfile.Read(r, command)
	if err != nil {
		return nil, err
	}
	return Open(file)
}

// Open returns the sweep in a file.
func Open(file *resultfile.File) (*Result, error) {
	return resultfile.Open(file, command, (*Result).check)
}

// check holds a result to all that Summary and Merger rely on.
func (r *Result) check() error {
	if err := r.Plan.Check(); err != nil {
		return err
	}
	if r.Plan.Seed == nil || len(r.Points) != r.Plan.Points() || r.Done < 0 || r.Done > r.Wanted() {
		return errors.New("its counts don't fit its plan")
	}
	for index := range r.Points {
		if !r.Points[index].sound(r.Done) {
			return fmt.Errorf("the counts of point %d don't add up", index)
		}
	}
	return nil
}

func (p *Point) sound(runs int) bool {
	left := runs
	for index, ending := range p.Endings {
		won := ending.Outcome == sim.Victory
		if ending.Runs < 1 || ending.Runs > left || ending.Ticks < 0 || won != (p.side(ending.Winner) != nobody) ||
			index > 0 && compareEndings(p.Endings[index-1], ending) >= 0 {
			return false
		}
		left -= ending.Runs
	}
	for _, side := range p.Sides {
		if side.Gained < 0 || side.Lost < 0 || side.Gained > runs-side.Lost {
			return false
		}
	}
	return left == 0 && len(p.Sides) > 0 && p.Measured >= 0 && p.Measured <= runs
}
