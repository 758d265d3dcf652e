package optimise

import (
	"cmp"
	"context"
	"slices"

	"github.com/fraysim/fray/internal/tool/trial"
)

// course is where lists are tried: a stage for each opponent, and the seeds that haven't been used yet.
type course struct {
	player *trial.Player
	stages []*trial.Stage
	seed   uint64
	// A race starts this many lists, on this many runs. Both shrink as battles grow.
	entrants, firstRuns int
}

// playFrom plays lists on the same seeds, and returns the endings of each: all of one stage, then all of the next.
func (c *course) playFrom(ctx context.Context, seed uint64, runsEach, limit int, lists ...*trial.List) ([][]trial.Ending, error) {
	var jobs []trial.Job
	for _, list := range lists {
		for _, stage := range c.stages {
			jobs = append(jobs, trial.Job{Stage: stage, List: list, Seed: seed, Runs: runsEach, Limit: limit})
		}
	}
	played, err := c.player.Play(ctx, jobs...)
	var endings [][]trial.Ending
	for parts := range slices.Chunk(played, len(c.stages)) {
		endings = append(endings, slices.Concat(parts...))
	}
	return endings, err
}

// play shares some runs among the stages, on seeds that nothing has been played on.
func (c *course) play(ctx context.Context, runs, limit int, lists ...*trial.List) ([][]trial.Ending, error) {
	each := trial.Even(runs / len(c.stages))
	c.seed += uint64(each)
	return c.playFrom(ctx, c.seed-uint64(each), each, limit, lists...)
}

// merit values an ending. HP count for a little, so that there is a slope to climb where every battle is lost.
func merit(ending trial.Ending) int64 {
	if ending.Won {
		return 1000 + int64(ending.Lead)/100
	}
	return int64(ending.Lead) / 100
}

func wins(ending trial.Ending) int64 {
	if ending.Won {
		return 1
	}
	return 0
}

func total(endings []trial.Ending, value func(trial.Ending) int64) (sum int64) {
	for _, ending := range endings {
		sum += value(ending)
	}
	return sum
}

// edge sums by how much one list did better than another, seed by seed.
type edge struct{ sum, squares int64 }

func (e *edge) add(before, after []trial.Ending, value func(trial.Ending) int64) {
	for run := range before {
		difference := value(after[run]) - value(before[run])
		e.sum, e.squares = e.sum+difference, e.squares+difference*difference
	}
}

// ahead reports whether the edge is more than some standard errors above 0.
func (e edge) ahead(errors float64) bool {
	return e.sum > 0 && float64(e.sum)*float64(e.sum) > errors*errors*float64(e.squares)
}

func (e edge) behind(errors float64) bool { return edge{-e.sum, e.squares}.ahead(errors) }

type entrant struct {
	list     list
	playable *trial.List
	edge
}

// patience returns the ticks after which a race gives a battle up. Many a change makes both sides wait for ever.
func patience(endings []trial.Ending) int {
	longest := slices.MaxFunc(endings, func(a, b trial.Ending) int { return cmp.Compare(a.Ticks, b.Ticks) })
	return max(60, 3*int(longest.Ticks))
}

// race returns the likeliest of some lists to beat a holder, or nil. Each heat drops half of them, and doubles the runs.
func (c *course) race(ctx context.Context, holder *trial.List, limit int, lists []list) (*entrant, error) {
	field := make([]*entrant, len(lists))
	for index, list := range lists {
		field[index] = &entrant{list: list, playable: list.playable()}
	}
	for heat := 0; len(field) > 1; heat++ {
		playing := []*trial.List{holder}
		for _, entrant := range field {
			playing = append(playing, entrant.playable)
		}
		endings, err := c.play(ctx, c.firstRuns<<max(heat-1, 0), limit, playing...)
		if err != nil {
			return nil, err
		}
		for index, entrant := range field {
			entrant.add(endings[0], endings[index+1], merit)
		}
		half := len(field) / 2
		field = slices.DeleteFunc(field, func(e *entrant) bool { return e.squares == 0 || e.behind(1.5) })
		slices.SortStableFunc(field, func(a, b *entrant) int { return cmp.Compare(b.sum, a.sum) })
		field = field[:min(len(field), half)]
	}
	if len(field) == 0 || field[0].sum <= 0 {
		return nil, nil
	}
	return field[0], nil
}

// duel compares two lists on new seeds, doubling the runs up to a most until the edge is clear. It also returns the second's endings.
func (c *course) duel(ctx context.Context, holder, challenger *trial.List, most, limit int, value func(trial.Ending) int64) (edge, []trial.Ending, error) {
	var found edge
	var played []trial.Ending
	for runs := max(most/16, 2); len(played) < most && !found.ahead(3) && !found.behind(3); runs = len(played) {
		endings, err := c.play(ctx, runs, limit, holder, challenger)
		if err != nil {
			return edge{}, nil, err
		}
		found.add(endings[0], endings[1], value)
		played = append(played, endings[1]...)
	}
	return found, played, nil
}
