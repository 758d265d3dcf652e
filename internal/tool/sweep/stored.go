package sweep

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/sim"
)

const (
	storedKind   = "fray-sweep"
	storedFormat = 1
	// maxStoredBytes only stops an endless stream. The largest grids write far less.
	maxStoredBytes = 1 << 30
)

type header struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

// stored is a result as a file. The summary is for other programs, and is never read back.
type stored struct {
	header
	Summary  *Summary        `json:"summary,omitempty"`
	Result   json.RawMessage `json:"result"`
	Checksum string          `json:"checksum"`
}

// WriteJSON writes the summary, and the counts that Read needs to merge or resume the sweep.
func (r *Result) WriteJSON(w io.Writer) error {
	counts, err := json.Marshal(r)
	if err != nil {
		return err
	}
	summary := r.Summary()
	return json.NewEncoder(w).Encode(stored{
		header: header{Kind: storedKind, Format: storedFormat}, Summary: &summary, Result: counts, Checksum: checksum(counts),
	})
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Read reads what WriteJSON wrote.
func Read(r io.Reader) (*Result, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxStoredBytes))
	if err != nil {
		return nil, err
	}
	var file struct {
		header
		Result   json.RawMessage `json:"result"`
		Checksum string          `json:"checksum"`
	}
	data, _ = document.ToUTF8(data) // Windows PowerShell's > writes UTF-16.
	err = json.Unmarshal(data, &file)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("it is empty, as the output of a sweep that didn't finish is")
	case file.Kind == storedKind && file.Format > storedFormat:
		return nil, fmt.Errorf("it has sweep format %d, and this version reads up to %d", file.Format, storedFormat)
	case err != nil && bytes.TrimSpace(data)[0] == '{':
		return nil, fmt.Errorf("it is cut short, or isn't the output of sweep --output json: %w", err)
	case err != nil, file.header != header{Kind: storedKind, Format: storedFormat}:
		return nil, errors.New("it isn't the output of sweep --output json")
	}
	result, err := decode(file.Result, file.Checksum)
	if err != nil {
		return nil, fmt.Errorf("it is corrupt: %w", err)
	}
	return result, nil
}

// decode sums the counts as WriteJSON lays them out, so a file may be indented or have its keys sorted.
func decode(counts []byte, sum string) (*Result, error) {
	result := &Result{}
	if err := json.Unmarshal(counts, result); err != nil {
		return nil, err
	}
	canonical, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	if checksum(canonical) != sum {
		return nil, errors.New("its checksum doesn't match its counts")
	}
	return result, result.check()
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
	return left == 0 && len(p.Sides) > 0
}
