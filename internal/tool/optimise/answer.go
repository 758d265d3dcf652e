package optimise

import (
	"context"
	"slices"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/trial"
)

// answer searches for one holder's best list against the other's latest, and adopts it if it is better.
func (s *session) answer(ctx context.Context, turn, round int) (*Answer, error) {
	hunt, err := s.newSearch(turn, round)
	if err != nil {
		return nil, err
	}
	present := s.latest(turn)
	forbidden := func(slot slot) bool { return !slices.Contains(hunt.pool, slot.written.Skill) }
	start := s.rules.completed(slices.DeleteFunc(slices.Clone(present), forbidden))
	s.doing = "searching for " + s.holders[turn].name
	err = hunt.run(ctx, start)
	found := hunt.best()
	if err == nil {
		s.doing = "removing what doesn't help"
		found, err = hunt.simplify(ctx, found, 2*hunt.finalRuns(), wins, 1.5)
	}
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	// A list that the pool forbids can't stay, even if nothing is as good.
	forced := slices.ContainsFunc(present, forbidden)
	return trial.Conclude(ctx, s.Runs, func(ctx context.Context, runs int) (*Answer, error) {
		return s.assess(ctx, hunt, turn, found, runs, forced)
	})
}

func (s *session) newSearch(turn, round int) (*search, error) {
	pool, err := s.pool(turn)
	if err != nil {
		return nil, err
	}
	placeholder := trial.Placeholder(pool[0])
	if len(s.rules.innate) > 0 { // It takes no slot that the list may lack.
		placeholder = trial.Placeholder(s.rules.innate[0])
	}
	course, err := s.course(turn, placeholder)
	if err != nil {
		return nil, err
	}
	for _, stage := range course.stages {
		if err := stage.Open(placeholder); err != nil {
			return nil, err
		}
	}
	course.seed += uint64(round) << 34
	return &search{course: course, changer: newChanger(s.rules, &s.scenario, pool, course.seed), work: s.work()}, nil
}

// assess judges a list, and then measures whichever list stands on fresh seeds.
func (s *session) assess(ctx context.Context, hunt *search, turn int, found list, runs int, forced bool) (*Answer, error) {
	s.doing = "measuring on fresh seeds"
	present, found := s.latest(turn), s.rules.list(found.written())
	judged, err := hunt.playFrom(ctx, s.seeds.Judging, max(runs, trial.LeastRuns), 0, present.playable(), found.playable())
	if err != nil {
		return nil, err
	}
	var gain edge
	gain.add(judged[0], judged[1], wins)
	answer := &Answer{
		Holder: s.holders[turn].name, Side: s.holders[turn].side, Gained: gain.ahead(3), Was: lines(present.written()),
		Pool: hunt.pool, Tried: hunt.tried, Steps: hunt.steps, Judged: trial.RecordOf(judged[1]).WinRate.Value,
	}
	if answer.Changed = answer.Gained || forced; !answer.Changed {
		found, answer.Judged = present, trial.RecordOf(judged[0]).WinRate.Value
	}
	after, err := s.compare(ctx, answer, turn, found, runs)
	if err != nil {
		return nil, err
	}
	for place, line := range lines(found.written()) {
		lacking, err := hunt.playFrom(ctx, s.seeds.Fresh, runs, 0, s.rules.lacking(found, place).playable())
		if err != nil {
			return nil, err
		}
		answer.Slots = append(answer.Slots, Slot{
			Skill: found[place].written.Skill, Written: line, Innate: s.rules.needs(found, place), Worth: pooledChange(lacking[0], after, runs),
		})
	}
	if answer.Changed {
		s.lists[turn] = append(s.lists[turn], found)
	}
	return answer, nil
}

// compare plays a holder's present list and another, each loaded as the user will load it. It returns the endings of the second.
func (s *session) compare(ctx context.Context, answer *Answer, turn int, found list, runs int) ([]trial.Ending, error) {
	var endings [][]trial.Ending
	for _, list := range []list{s.latest(turn), found} {
		course, err := s.course(turn, list.written())
		if err != nil {
			return nil, err
		}
		played, err := course.playFrom(ctx, s.seeds.Fresh, runs, 0, nil)
		if err != nil {
			return nil, err
		}
		endings = append(endings, played[0])
	}
	before, after := endings[0], endings[1]
	answer.Overall = Comparison{Before: pooledRecord(before, runs), After: pooledRecord(after, runs), Change: pooledChange(before, after, runs)}
	for index, opponent := range s.Against {
		before, after := before[index*runs:][:runs], after[index*runs:][:runs]
		answer.Opponents = append(answer.Opponents, Comparison{opponent, trial.RecordOf(before), trial.RecordOf(after), trial.Change(before, after)})
	}
	return after, nil
}

// The opponents share their seeds, so battles against several aren't independent. Seeds are, so an interval
// over them all comes from each seed's mean.

func pooledRecord(endings []trial.Ending, runs int) trial.Record {
	record := trial.RecordOf(endings)
	if len(endings) > runs && record.WinRate.Interval != nil {
		record.WinRate = bySeed(make([]trial.Ending, len(endings)), endings, runs).Within(0, 1)
	}
	return record
}

func pooledChange(before, after []trial.Ending, runs int) interval.Estimate {
	change := trial.Change(before, after)
	if len(before) > runs && change.Interval != nil {
		return bySeed(before, after, runs)
	}
	return change
}

func bySeed(before, after []trial.Ending, runs int) interval.Estimate {
	var sums interval.Sums
	for seed := range runs {
		var gain int64
		for run := seed; run < len(after); run += runs {
			gain += wins(after[run]) - wins(before[run])
		}
		sums.Add(gain)
	}
	return trial.Level().Mean(sums, runs, int64(len(after)/runs))
}
