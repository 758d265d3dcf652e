package optimise

import (
	"cmp"
	"context"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/trial"
)

// search is the hunt for one holder's best list.
type search struct {
	*course
	*changer
	work   int64 // that it may do
	climbs []*climb
	tried  int
	steps  []Step
	began  int64 // the player's battles
}

// climb is one line of ever better lists.
type climb struct {
	number   int
	list     list
	merit    int64 // the mean, when it was last measured
	failures int   // races in a row that found nothing
}

// phases share out the work, in percent for each climb. Only the best go on, so most of it goes where it pays.
var phases = []struct {
	climbs  int
	percent int64
}{{8, 4}, {4, 7}, {2, 10}, {1, 12}}

// mostFailures ends a climb that has reached its top.
const mostFailures = 25

// run climbs from a list, and from some that are nearly empty, since the best list may be nothing like it.
func (s *search) run(ctx context.Context, start list) error {
	for number := range phases[0].climbs {
		if number >= phases[0].climbs/2 {
			start = s.vary(s.vary(s.completed(nil)))
		}
		s.climbs = append(s.climbs, &climb{number: number + 1, list: start})
	}
	s.began = s.player.Battles
	spent := s.player.Work
	for _, phase := range phases {
		s.climbs = s.climbs[:phase.climbs]
		for _, climb := range s.climbs {
			spent = max(spent, s.player.Work-s.work/10) + s.work*phase.percent/100
			if err := s.ascend(ctx, climb, min(spent, s.player.Work+s.work*phase.percent/50)); err != nil {
				return err
			}
		}
		if err := s.rank(ctx); err != nil {
			return err
		}
	}
	return nil
}

// best returns the best list so far.
func (s *search) best() list {
	return slices.MaxFunc(s.climbs, func(a, b *climb) int { return cmp.Compare(a.merit, b.merit) }).list
}

func (s *search) finalRuns() int { return s.firstRuns * s.entrants }

func (s *search) rank(ctx context.Context) error {
	lists := make([]*trial.List, len(s.climbs))
	for index, climb := range s.climbs {
		lists[index] = climb.list.playable()
	}
	endings, err := s.play(ctx, s.finalRuns(), 0, lists...)
	if err != nil {
		return err
	}
	for index, climb := range s.climbs {
		climb.measure(endings[index])
	}
	slices.SortStableFunc(s.climbs, func(a, b *climb) int { return cmp.Compare(b.merit, a.merit) })
	return nil
}

func (c *climb) measure(endings []trial.Ending) {
	c.merit = 100 * total(endings, merit) / int64(len(endings))
}

// ascend races changes until the player has done some work in all.
func (s *search) ascend(ctx context.Context, c *climb, until int64) error {
	for s.player.Work < until && c.failures < mostFailures {
		gained, err := s.step(ctx, c)
		if err != nil {
			return err
		}
		if c.failures++; gained {
			c.failures = 0
		}
		if gained && len(c.list) >= s.maxSlots-1 { // Dead slots would leave no room for new ones.
			if c.list, err = s.simplify(ctx, c.list, s.finalRuns()/8, merit, 0); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *search) step(ctx context.Context, c *climb) (gained bool, err error) {
	holder := c.list.playable()
	sample, err := s.play(ctx, s.firstRuns, 0, holder)
	if err != nil {
		return false, err
	}
	limit, lists := patience(sample[0]), make([]list, s.entrants)
	for index := range lists {
		lists[index] = s.vary(c.list)
	}
	s.tried += len(lists)
	winner, err := s.race(ctx, holder, limit, lists)
	if winner == nil {
		return false, err
	}
	// The winner of a race is partly lucky, so it has to win again.
	edge, endings, err := s.duel(ctx, holder, winner.playable, s.finalRuns(), limit, merit)
	if !edge.ahead(1) {
		return false, err
	}
	c.list = winner.list
	c.measure(endings)
	s.steps = append(s.steps, Step{Climb: c.number, Battles: s.player.Battles - s.began, WinRate: trial.RecordOf(endings).WinRate.Value})
	return true, nil
}

// simplify takes out each slot and setting whose loss is within some standard errors, until all that is left helps.
func (s *search) simplify(ctx context.Context, l list, runs int, value func(trial.Ending) int64, errors float64) (list, error) {
	for changed := true; changed; {
		changed = false
		for place := len(l) - 1; place >= 0; place-- {
			for _, plainer := range simplifications {
				simpler, differs := s.simplified(l, place, plainer)
				if !differs {
					continue
				}
				edge, _, err := s.duel(ctx, l.playable(), simpler.playable(), runs, 0, value)
				if err != nil {
					return l, err
				}
				if !edge.behind(errors) {
					l, changed = simpler, errors > 0
					break
				}
			}
		}
	}
	return l, nil
}

// simplifications each leave something out of a slot's settings, and report whether it was there. nil takes out the slot.
var simplifications = []func(*content.Settings) bool{
	nil,
	func(s *content.Settings) bool { return leaveOutList(&s.Triggers) },
	func(s *content.Settings) bool { return leaveOutList(&s.Filter) },
	func(s *content.Settings) bool { return leaveOut(&s.Start) },
	func(s *content.Settings) bool { return leaveOut(&s.Criterion) },
	func(s *content.Settings) bool { return leaveOut(&s.Behavior) },
	func(s *content.Settings) bool { return leaveOut(&s.Enabled) },
	func(s *content.Settings) bool { s.At = nil; return leaveOut(&s.Target) },
	func(s *content.Settings) bool { return leaveOut(&s.If) },
	func(s *content.Settings) bool { return leaveOut(&s.Where) },
	func(s *content.Settings) bool { return leaveOut(&s.Prefer) },
}

func leaveOut[T comparable](field *T) bool {
	var none T
	given := *field != none
	*field = none
	return given
}

func leaveOutList[T any](field *[]T) bool {
	given := *field != nil
	*field = nil
	return given
}

func (s *search) simplified(l list, place int, plainer func(*content.Settings) bool) (list, bool) {
	if plainer == nil {
		if s.needs(l, place) { // Left out, it goes to the end.
			return s.completed(l.without(place)), slices.ContainsFunc(l[place+1:], func(later slot) bool { return !s.skills[later.written.Skill].Innate })
		}
		return l.without(place), true
	}
	written := l[place].written
	if !plainer(&written.Settings) {
		return nil, false
	}
	made, legal := s.slot(written, l[place].id)
	return l.replacing(place, made), legal
}
