package sweep

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// Result is all that a sweep, or a part of one, has counted.
type Result struct {
	Plan   Plan    `json:"plan"` // its Seed is never nil
	Done   int     `json:"done"` // runs finished at every point, from the first of its shard
	Points []Point `json:"counts"`
}

// Point is the counts at one point of the grid.
type Point struct {
	Fingerprint string `json:"fingerprint"` // of its content
	// Turned is set if the scenario has mirror: true itself, so that mirror=false gives the mirrored runs.
	Turned bool `json:"turned,omitempty"`
	// Proofs counts the orientations that have been shown to have no chance in them.
	Proofs  int          `json:"no_chance_proofs"`
	Sides   []SideCounts `json:"sides"`
	Endings []Ending     `json:"endings"`
	Slots   []SlotCounts `json:"slots"`
	// Measured counts the runs that Effects are from. It leaves out those that the first release played.
	Measured int             `json:"measured,omitempty"`
	Passives []PassiveCounts `json:"passives,omitempty"`
}

// SideCounts is the counts of one team.
type SideCounts struct {
	Name      string `json:"name"`
	Survivors int64  `json:"survivors"` // summed over the runs
	Gained    int    `json:"gained"`    // runs that it won here, and not at the first point
	Lost      int    `json:"lost"`      // runs that it won at the first point, and not here
}

// Ending counts the runs that ended in one way. There are only so many ways, which keeps memory flat.
type Ending struct {
	Ticks    int         `json:"ticks"`
	Outcome  sim.Outcome `json:"outcome"`
	Winner   string      `json:"winner,omitempty"`
	Mirrored bool        `json:"mirrored,omitempty"`
	Runs     int         `json:"runs"`
	FirstRun int         `json:"first_run"`
}

// SlotCounts is the counts of one slot, over all the characters that share its list.
type SlotCounts struct {
	Side     string               `json:"side"`
	Owner    string               `json:"owner"` // a name or an archetype
	Slot     int                  `json:"slot"`
	Skill    string               `json:"skill"`
	Played   int64                `json:"played"`
	Damage   int64                `json:"damage"`
	Rejected map[sim.Reason]int64 `json:"rejected,omitempty"` // in the studied runs only
	Effects
}

// blank returns a point with the same names, and no counts.
func (p *Point) blank() *Point {
	blank := &Point{Fingerprint: p.Fingerprint, Turned: p.Turned, Endings: []Ending{}}
	blank.Sides, blank.Slots = make([]SideCounts, len(p.Sides)), make([]SlotCounts, len(p.Slots))
	for index, side := range p.Sides {
		blank.Sides[index].Name = side.Name
	}
	for index, slot := range p.Slots {
		blank.Slots[index] = SlotCounts{Side: slot.Side, Owner: slot.Owner, Slot: slot.Slot, Skill: slot.Skill}
	}
	return blank
}

// add joins in the counts of other runs at the same point.
func (p *Point) add(other *Point) {
	p.Proofs, p.Measured = p.Proofs+other.Proofs, p.Measured+other.Measured
	for index, side := range other.Sides {
		p.Sides[index].Survivors += side.Survivors
		p.Sides[index].Gained += side.Gained
		p.Sides[index].Lost += side.Lost
	}
	for index, slot := range other.Slots {
		p.Slots[index].Played += slot.Played
		p.Slots[index].Damage += slot.Damage
		p.Slots[index].add(slot.Effects)
		for reason, times := range slot.Rejected {
			p.Slots[index].reject(reason, times)
		}
	}
	p.Endings, p.Passives = joinEndings(append(p.Endings, other.Endings...)), joinPassives(append(p.Passives, other.Passives...))
}

func (s *SlotCounts) reject(reason sim.Reason, times int64) {
	if s.Rejected == nil {
		s.Rejected = map[sim.Reason]int64{}
	}
	s.Rejected[reason] += times
}

// side returns the index of a team, or nobody.
func (p *Point) side(name string) int {
	return slices.IndexFunc(p.Sides, func(side SideCounts) bool { return side.Name == name })
}

// nobody is the winning side of a draw or a timeout.
const nobody = -1

// joinEndings sorts endings from the shortest, and leaves one of each kind.
func joinEndings(endings []Ending) []Ending {
	slices.SortFunc(endings, compareEndings)
	joined := endings[:0]
	for _, ending := range endings {
		if last := len(joined) - 1; last >= 0 && compareEndings(joined[last], ending) == 0 {
			joined[last].Runs += ending.Runs
			joined[last].FirstRun = min(joined[last].FirstRun, ending.FirstRun)
		} else {
			joined = append(joined, ending)
		}
	}
	return joined
}

func compareEndings(a, b Ending) int {
	return cmp.Or(cmp.Compare(a.Ticks, b.Ticks), cmp.Compare(a.Outcome, b.Outcome), cmp.Compare(a.Winner, b.Winner),
		cmp.Compare(a.orientation(), b.orientation()))
}

func (e Ending) orientation() orientation {
	if e.Mirrored {
		return mirrored
	}
	return plain
}

// blank returns a result of the same plan and points, with nothing played.
func (r *Result) blank() *Result {
	blank := &Result{Plan: r.Plan, Points: make([]Point, len(r.Points))}
	for index := range r.Points {
		blank.Points[index] = *r.Points[index].blank()
	}
	return blank
}

// add joins in the runs that follow this result's.
func (r *Result) add(other *Result) {
	r.Done += other.Done
	for index := range r.Points {
		r.Points[index].add(&other.Points[index])
	}
}

// Wanted returns how many runs at each point the plan or its shard asks for, at most.
func (r *Result) Wanted() int {
	stops := r.Plan.stops()
	return stops[len(stops)-1]
}

// Complete reports whether there is nothing left to play.
func (r *Result) Complete() bool {
	return r.Done == r.Wanted() || slices.Contains(r.Plan.stops(), r.Done) && r.precise()
}

// FirstSeed returns the seed of the first run of the plan's shard.
func (r *Result) FirstSeed() uint64 { return r.Plan.seedOf(r.Plan.span().first) }

// Progress says how much has been played, or is empty if nothing has.
func (r *Result) Progress() string {
	if r.Done == 0 {
		return ""
	}
	return terminal.Count(r.Done, "run") + " at each point"
}
