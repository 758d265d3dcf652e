package sweep

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/sim"
)

// Summary is the statistics of a result. Rates are shares of all runs, draws and timeouts included.
type Summary struct {
	Runs     int  `json:"runs"` // at each point
	Complete bool `json:"complete"`
	// Precise says whether the plan's precision was reached, if it has one.
	Precise *bool          `json:"precision_reached,omitempty"`
	Points  []PointSummary `json:"points"`
}

// PointSummary is the statistics of one point.
type PointSummary struct {
	Values   []string      `json:"values"`    // of each axis
	NoChance bool          `json:"no_chance"` // every seed plays the same battle, so no rate has an interval
	Draws    int           `json:"draws"`
	Timeouts int           `json:"timeouts"`
	Ticks    Lengths       `json:"ticks"`
	Longest  *Example      `json:"longest"`
	Sides    []SideSummary `json:"sides"`
	Slots    []SlotSummary `json:"slots"`
	// Measured is how many runs the slots' Outcomes and Landings, and the passives, are from.
	Measured int              `json:"runs_measured"`
	Passives []PassiveSummary `json:"passives"`
}

// Lengths describes how long battles took, in ticks.
type Lengths struct {
	Mean   float64 `json:"mean"`
	Min    int     `json:"min"`
	Median int     `json:"median"`
	P90    int     `json:"p90"`
	Max    int     `json:"max"`
}

// SideSummary is the statistics of one team at one point.
type SideSummary struct {
	Name    string            `json:"side"`
	Wins    int               `json:"wins"`
	Losses  int               `json:"losses"`
	WinRate interval.Estimate `json:"win_rate"`
	// Difference is the win rate less that at the first point. The first point has none, nor a side that it lacks.
	Difference *interval.Estimate `json:"difference"`
	// Bias is the win rate of the plain runs less that of the mirrored ones, if there are both.
	Bias        *interval.Estimate `json:"bias"`
	Survivors   float64            `json:"mean_survivors"`
	TypicalWin  *Example           `json:"typical_win"`
	TypicalLoss *Example           `json:"typical_loss"`
}

// SlotSummary is the use of one slot, summed over the characters that have it.
type SlotSummary struct {
	Side       string  `json:"side"`
	Owner      string  `json:"owner"`
	Slot       int     `json:"slot"`
	Skill      string  `json:"skill"`
	Fired      float64 `json:"fired_per_battle"`
	Damage     float64 `json:"damage_per_battle"` // of its own blows, in full, whomever they struck
	NeverFired bool    `json:"never_fired"`
	// Rejection is the commonest reason in a sample of Rejections, and RejectionShare is its share of them.
	Rejections     int64      `json:"rejections_sampled"`
	Rejection      sim.Reason `json:"rejection,omitempty"`
	RejectionShare float64    `json:"rejection_share,omitempty"`
	// These are nil if no run was measured.
	*Outcomes
	*Landings
}

// Summary works out the statistics.
func (r *Result) Summary() Summary {
	summary := r.outline()
	for point := range r.Points {
		summary.Points = append(summary.Points, r.summarisePoint(point))
	}
	return summary
}

// outline is the summary without its points.
func (r *Result) outline() Summary {
	summary := Summary{Runs: r.Done, Complete: r.Complete()}
	if r.Plan.Precision > 0 {
		precise := summary.Complete && r.precise()
		summary.Precise = &precise
	}
	return summary
}

func (r *Result) summarisePoint(point int) PointSummary {
	counts := &r.Points[point]
	all := endings(counts.Endings)
	summary := PointSummary{
		Values:   r.Plan.Values(point),
		NoChance: r.noChance(point),
		Draws:    all.only(func(ending Ending) bool { return ending.Outcome == sim.Draw }).runs(),
		Timeouts: all.only(func(ending Ending) bool { return ending.Outcome == sim.Timeout }).runs(),
		Ticks:    all.lengths(),
		Longest:  r.example(point, all, 100),
		Slots:    make([]SlotSummary, len(counts.Slots)),
		Measured: counts.Measured,
		Passives: make([]PassiveSummary, len(counts.Passives)),
	}
	for side := range counts.Sides {
		summary.Sides = append(summary.Sides, r.summariseSide(point, side))
	}
	for index, slot := range counts.Slots {
		if summary.Slots[index] = summariseSlot(slot, r.Done); counts.Measured > 0 {
			summary.Slots[index].Outcomes, summary.Slots[index].Landings = slot.outcomes(counts.Measured), slot.landings(counts.Measured)
		}
	}
	for index, passive := range counts.Passives {
		summary.Passives[index] = PassiveSummary{passive.passiveKey, interval.Ratio(passive.Answers, counts.Measured), *passive.outcomes(counts.Measured)}
	}
	return summary
}

func (r *Result) summariseSide(point, side int) SideSummary {
	counts, wins := r.Points[point].Sides[side], r.wins(point, side)
	losses := endings(r.Points[point].Endings).only(func(ending Ending) bool {
		return ending.Outcome == sim.Victory && ending.Winner != counts.Name
	})
	return SideSummary{
		Name:        counts.Name,
		Wins:        wins.runs(),
		Losses:      losses.runs(),
		WinRate:     r.winRate(point, side),
		Difference:  r.difference(point, side),
		Bias:        r.bias(point, side),
		Survivors:   interval.Ratio(counts.Survivors, r.Done),
		TypicalWin:  r.example(point, wins, 50),
		TypicalLoss: r.example(point, losses, 50),
	}
}

func summariseSlot(slot SlotCounts, runs int) SlotSummary {
	summary := SlotSummary{
		Side: slot.Side, Owner: slot.Owner, Slot: slot.Slot, Skill: slot.Skill,
		Fired: interval.Ratio(slot.Played, runs), Damage: interval.Ratio(slot.Damage, runs), NeverFired: slot.Played == 0,
	}
	var most, total int64
	for _, reason := range slices.Sorted(maps.Keys(slot.Rejected)) {
		if total += slot.Rejected[reason]; slot.Rejected[reason] > most {
			summary.Rejection, most = reason, slot.Rejected[reason]
		}
	}
	summary.Rejections, summary.RejectionShare = total, interval.Ratio(most, int(total))
	return summary
}

// noChance reports whether every orientation that was played is proved to have no chance in it.
func (r *Result) noChance(point int) bool {
	orientations := min(r.Done, 2)
	if r.Plan.NoMirror {
		orientations = 1
	}
	return r.Done > 0 && r.Points[point].Proofs == orientations
}

func (r *Result) wins(point, side int) endings {
	name := r.Points[point].Sides[side].Name
	return endings(r.Points[point].Endings).only(func(ending Ending) bool { return ending.Winner == name })
}

// settle takes the interval from an estimate whose points all have no chance in them.
func (r *Result) settle(estimate interval.Estimate, points ...int) *interval.Estimate {
	if !slices.ContainsFunc(points, func(point int) bool { return !r.noChance(point) }) {
		estimate = estimate.Exact()
	}
	return &estimate
}

func (r *Result) winRate(point, side int) interval.Estimate {
	return *r.settle(r.Plan.level().Rate(r.wins(point, side).runs(), r.Done), point)
}

func (r *Result) difference(point, side int) *interval.Estimate {
	counts := r.Points[point].Sides[side]
	if point == 0 || r.Points[0].side(counts.Name) == nobody {
		return nil
	}
	return r.settle(r.Plan.level().Paired(counts.Gained, counts.Lost, r.Done), 0, point)
}

func (r *Result) bias(point, side int) *interval.Estimate {
	isMirrored := func(ending Ending) bool { return ending.Mirrored }
	mirroredRuns := endings(r.Points[point].Endings).only(isMirrored).runs()
	if mirroredRuns == 0 || mirroredRuns == r.Done {
		return nil
	}
	wins := r.wins(point, side)
	mirroredWins := wins.only(isMirrored).runs()
	return r.settle(r.Plan.level().Unpaired(wins.runs()-mirroredWins, r.Done-mirroredRuns, mirroredWins, mirroredRuns), point)
}
