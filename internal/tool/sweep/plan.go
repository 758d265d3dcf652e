package sweep

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
)

// The limits of a plan.
const (
	MaxRuns   = 1_000_000_000
	MaxPoints = 4096
	MaxShards = 100_000
)

// Plan says which battles a sweep plays.
type Plan struct {
	File      string           `json:"file"` // only shown, in titles and commands
	Set       []Setting        `json:"set,omitempty"`
	Axes      []Axis           `json:"vary,omitempty"`
	Runs      int              `json:"runs"` // at each point; with a Precision, at most
	Seed      *uint64          `json:"seed"` // of run 0; nil takes the scenario's
	NoMirror  bool             `json:"no_mirror,omitempty"`
	Precision components.Fixed `json:"precision,omitempty"` // the half-width of interval to stop at
	Shard     *Shard           `json:"shard,omitempty"`
}

// Setting is one override of the scenario.
type Setting struct {
	Path  string `json:"path"`
	Value string `json:"value"`
}

func (s Setting) String() string { return s.Path + "=" + s.Value }

// Shard is one of Count equal parts of the runs, at every point. Index counts from 0.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// ParseShard reads I/N.
func ParseShard(text string) (Shard, error) {
	indexText, countText, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(indexText)
	count, countErr := strconv.Atoi(countText)
	if indexErr != nil || countErr != nil {
		return Shard{}, fmt.Errorf("%q is not I/N, as in 0/8", text)
	}
	shard := Shard{Index: index, Count: count}
	return shard, shard.Check()
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Check returns what is wrong with a shard.
func (s Shard) Check() error {
	if s.Count < 1 || s.Count > MaxShards {
		return fmt.Errorf("shard %s: there can be 1 to %d shards", s, MaxShards)
	}
	if s.Index < 0 || s.Index >= s.Count {
		return fmt.Errorf("shard %s: shards count from 0, so these go from 0 to %d", s, s.Count-1)
	}
	return nil
}

// Points returns the size of the grid, or MaxPoints+1 if it is larger than that.
func (p Plan) Points() int {
	points := int64(1)
	for _, axis := range p.Axes {
		points = min(points*int64(len(axis.Values)), MaxPoints+1)
	}
	return int(points)
}

// Check returns what is wrong with a plan, whatever the scenario.
func (p Plan) Check() error {
	switch {
	case p.Runs < 1 || p.Runs > MaxRuns:
		return fmt.Errorf("runs must be from 1 to %d, not %d", MaxRuns, p.Runs)
	case p.Points() > MaxPoints:
		return fmt.Errorf("the grid has more than %d points", MaxPoints)
	case p.Precision < 0 || p.Precision >= components.One/2:
		return fmt.Errorf("precision must be above 0 and below 0.5, as in 0.01 or 1%%, not %s", p.Precision)
	case p.Precision > 0 && p.Shard != nil:
		return errors.New("a shard can't stop at a precision, since it doesn't see the other shards' runs")
	}
	if p.Shard != nil {
		if err := p.Shard.Check(); err != nil {
			return err
		}
	}
	return p.checkAxes()
}

func (p Plan) checkAxes() error {
	varied := map[string]bool{}
	for _, axis := range p.Axes {
		path := strings.ReplaceAll(strings.ToLower(axis.Path), "_", "-")
		switch {
		case len(axis.Values) == 0:
			return fmt.Errorf("%s has no values", axis.Path)
		case varied[path]:
			return fmt.Errorf("%s is varied twice", axis.Path)
		case path == "seed":
			return errors.New("seed can't be varied, since every point plays the same seeds")
		case path == "mirror" && !p.NoMirror:
			return errors.New("mirror can't be varied while half the runs are mirrored")
		}
		varied[path] = true
	}
	return nil
}

// Values returns the value of each axis at one point. The last axis changes fastest.
func (p Plan) Values(point int) []string {
	values := make([]string, len(p.Axes))
	for index := len(p.Axes) - 1; index >= 0; index-- {
		choices := p.Axes[index].Values
		values[index] = choices[point%len(choices)]
		point /= len(choices)
	}
	return values
}

// Settings returns all the overrides of one point, in the order that they apply.
func (p Plan) Settings(point int) []Setting {
	settings := append([]Setting{}, p.Set...)
	for index, value := range p.Values(point) {
		settings = append(settings, Setting{Path: p.Axes[index].Path, Value: value})
	}
	return settings
}

// Label names a point by its values, as in "skills.thrust.damage=18". It is empty if nothing is varied.
func (p Plan) Label(point int) string { return joinSettings(p.Settings(point)[len(p.Set):]) }

func joinSettings(settings []Setting) string {
	parts := make([]string, len(settings))
	for index, setting := range settings {
		parts[index] = setting.String()
	}
	return strings.Join(parts, " ")
}

// span is the runs from first up to end.
type span struct{ first, end int }

func (s span) size() int { return s.end - s.first }

func (s span) part(index, count int) span {
	edge := func(index int) int { return s.first + int(int64(s.size())*int64(index)/int64(count)) }
	return span{first: edge(index), end: edge(index + 1)}
}

func (p Plan) span() span {
	all := span{end: p.Runs}
	if p.Shard == nil {
		return all
	}
	return all.part(p.Shard.Index, p.Shard.Count)
}

// Share returns the first run of the plan's shard, and how many it has.
func (p Plan) Share() (first, runs int) { return p.span().first, p.span().size() }

func (p Plan) seedOf(run int) uint64 { return *p.Seed + uint64(run) }

// orientation is plain or mirrored.
type orientation int

const (
	plain orientation = iota
	mirrored
)

func (p Plan) orientationOf(run int) orientation {
	if p.NoMirror {
		return plain
	}
	return orientation(run % 2)
}
