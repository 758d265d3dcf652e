package optimise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// session is a question being answered.
type session struct {
	Question
	load      sweep.Loader
	player    *trial.Player
	scenario  content.Scenario // before any list is changed
	rules     *rulebook
	holders   []holder        // the one that was asked about, and with rounds its rival
	lists     [][]list        // of each holder, from the one that it began with
	separated []sweep.Setting // see holder.separate
	seeds     trial.Seeds
	battles   int64 // about how many one search can afford
	doing     string
}

// Run answers a question. If the context ends while it searches, it returns the best so far with the context's error.
func Run(ctx context.Context, load sweep.Loader, question Question, options trial.Options) (*Result, error) {
	if err := question.Check(); err != nil {
		return nil, err
	}
	question.File = strings.ToValidUTF8(question.File, "\ufffd") // as JSON will store it
	question.Rounds, question.Effort = max(question.Rounds, 1), cmp.Or(question.Effort, 100)
	s := &session{Question: question, load: load, player: trial.NewPlayer(options.Workers), doing: "sizing up"}
	if options.Progress != nil {
		total := s.work() * int64(s.Rounds) * 11 / 10
		s.player.Report = func(_, work int64) {
			options.Progress(trial.Progress{Doing: s.doing, Done: min(work, total-1), Total: total})
		}
	}
	fingerprint, err := s.prepare(ctx)
	if err != nil {
		return nil, err
	}
	result := &Result{Question: s.Question, Fingerprint: fmt.Sprintf("%016x", fingerprint)}
	err = s.playRounds(ctx, result)
	if len(result.Answers) == 0 || err != nil && ctx.Err() == nil {
		return nil, err
	}
	result.Stopped, result.Battles, result.Edits = err != nil, s.player.Battles, s.answerEdits()
	return result, err
}

func (s *session) work() int64 { return trial.UsualWork / 100 * int64(s.Effort) }

func (s *session) loadWith(edits ...sweep.Setting) (*content.Set, error) {
	return s.load.With(slices.Concat(s.Set, s.separated, edits))()
}

func (s *session) prepare(ctx context.Context) (fingerprint uint64, err error) {
	set, err := s.loadWith()
	if err != nil {
		return 0, err
	}
	s.scenario = set.Scenario()
	s.Seed = cmp.Or(s.Seed, s.scenario.Seed)
	s.seeds = trial.SeedsFrom(*s.Seed, s.restart())
	if s.rules, err = newRulebook(set, &s.scenario); err != nil {
		return 0, err
	}
	if err := s.findHolders(); err != nil {
		return 0, err
	}
	for _, holder := range s.holders {
		s.lists = append(s.lists, []list{s.rules.list(holder.slots)})
	}
	return set.Fingerprint(), s.sizeUp(ctx)
}

func (s *session) findHolders() (err error) {
	var asked holder
	if empty := len(trial.Sides(&s.scenario)) == 0; empty && s.Archetype != "" && len(s.Against) == 0 {
		s.Against = []string{s.Archetype}
	}
	if s.Archetype != "" {
		trial.Seat(&s.scenario)
		asked, err = findArchetype(&s.scenario, s.Archetype, s.Side)
	} else {
		asked, err = findCharacter(&s.scenario, s.Character)
	}
	if err != nil {
		return err
	}
	if len(trial.Sides(&s.scenario)) < 2 {
		return fmt.Errorf("%s has no enemy to beat", asked.name)
	}
	s.holders, s.Against = []holder{asked}, slices.Clone(s.Against)
	for index, name := range s.Against {
		if s.Against[index], err = trial.Archetype(&s.scenario, name); err != nil {
			return err
		}
	}
	if len(s.Against) == 0 {
		return s.findRival()
	}
	return nil
}

// findRival parts the holder's list from its enemies', and with rounds makes them a holder too.
func (s *session) findRival() error {
	asked := s.holders[0]
	s.separated = asked.separate(&s.scenario)
	if s.Rounds == 1 {
		return nil
	}
	set, err := s.loadWith()
	if err != nil {
		return err
	}
	s.scenario = set.Scenario()
	rival, err := rivalOf(&s.scenario, asked)
	s.holders = append(s.holders, rival)
	return err
}

// sizeUp plays a few battles, to see how many the work comes to.
func (s *session) sizeUp(ctx context.Context) error {
	course, err := s.course(0, s.lists[0][0].written())
	if err != nil {
		return err
	}
	if _, err := course.playFrom(ctx, s.seeds.Search, 4, 0, nil); err != nil {
		return err
	}
	each := max(s.player.Work/s.player.Battles, 20)
	s.battles = s.work() / each
	if s.Runs == 0 {
		s.Runs = trial.Even(int(min(max(trial.UsualWork/each/60/int64(len(course.stages)), trial.LeastRuns), usualRuns)))
	}
	return nil
}

// course loads the scenario with a list for one holder, and the latest list of any other.
func (s *session) course(turn int, slots []content.Slot) (*course, error) {
	edits := s.latestEdits()
	edits[turn] = s.holders[turn].edit(slots)
	return s.courseWith(s.holders[turn], edits)
}

func (s *session) courseWith(holder holder, edits []sweep.Setting) (*course, error) {
	set, err := s.loadWith(edits...)
	if err != nil {
		return nil, err
	}
	c := &course{
		player: s.player, seed: s.seeds.Search,
		entrants: int(min(max(s.battles/2000, 8), 96)), firstRuns: int(min(max(s.battles/20_000, 2), 16)),
	}
	for index := range max(len(s.Against), 1) {
		cast, err := s.cast(set, holder, index)
		if err != nil {
			return nil, err
		}
		stage, err := trial.NewStage(cast, holder.side)
		if err != nil {
			return nil, err
		}
		c.stages = append(c.stages, stage)
	}
	return c, nil
}

// cast puts a holder on the board if it isn't there, and one opponent in the place of its enemies.
func (s *session) cast(set *content.Set, holder holder, opponent int) (*content.Set, error) {
	if !holder.absent && len(s.Against) == 0 {
		return set, nil
	}
	scenario := set.Scenario()
	trial.Seat(&scenario)
	if holder.absent {
		trial.Recast(&scenario, holder.archetype, func(side string) bool { return side == holder.side })
	}
	if len(s.Against) > 0 { // A copy, since the holder may be of this archetype or its parent.
		id := trial.UnusedID(&scenario, s.Against[opponent])
		scenario.Archetypes[id] = s.scenario.Archetypes[s.Against[opponent]]
		trial.Recast(&scenario, id, func(side string) bool { return side != holder.side })
	}
	return content.Build(scenario)
}

func (s *session) latest(turn int) list { return s.lists[turn][len(s.lists[turn])-1] }

func (s *session) latestEdits() []sweep.Setting {
	edits := make([]sweep.Setting, len(s.holders))
	for turn, holder := range s.holders {
		edits[turn] = holder.edit(s.latest(turn).written())
	}
	return edits
}

func (s *session) answerEdits() []sweep.Setting {
	if !slices.ContainsFunc(s.lists, func(lists []list) bool { return len(lists) > 1 }) {
		return []sweep.Setting{}
	}
	return slices.Concat(s.separated, s.latestEdits())
}

// pool returns the skills that a holder may choose from.
func (s *session) pool(turn int) ([]string, error) {
	all := slices.Sorted(maps.Keys(s.scenario.Skills))
	pool := slices.Clone(s.rules.innate)
	for _, name := range s.Skills {
		id, err := trial.Pick("skill", name, all)
		switch {
		case err == nil:
			pool = append(pool, id)
		case strings.EqualFold(name, OwnSkills):
			for _, slot := range s.holders[turn].slots {
				pool = append(pool, slot.Skill)
			}
		default:
			return nil, err
		}
	}
	if len(s.Skills) == 0 {
		pool = all
	}
	slices.Sort(pool)
	if pool = slices.Compact(pool); s.scenario.Rules.FactionExclusiveSkills {
		pool = slices.DeleteFunc(pool, func(skill string) bool {
			_, err := s.course(turn, []content.Slot{{Skill: skill}})
			return err != nil
		})
	}
	if len(pool) == 0 {
		return nil, errors.New("there is no skill to choose from")
	}
	return pool, nil
}
