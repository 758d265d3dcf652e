package workbench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/workbench/compare"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

type editParams struct {
	draft.Edit
	// Revision is that of the battle that the designer saw. In another, an id or an index may mean something else.
	Revision int `json:"revision"`
}

// mistake is why a scenario wouldn't load after an edit, for the page to show beside the field.
type mistake struct {
	Field string `json:"field"`
	Cause string `json:"cause"`
}

// mistakes returns those of an error that is the loader's.
func mistakes(err error) (found []mistake) {
	var problems content.Errors
	if errors.As(err, &problems) {
		for _, problem := range problems[:min(len(problems), mostProblems)] {
			found = append(found, mistake{problem.Field, problem.Cause})
		}
	}
	return found
}

func (s *session) edit(ctx context.Context, params editParams) (any, error) {
	if params.Revision != 0 && params.Revision != s.revision {
		return nil, errors.New("the scenario changed just before that edit, so it wasn't made")
	}
	edited, err := s.draft.Apply(ctx, params.Edit)
	var problems content.Errors
	if errors.As(err, &problems) {
		for index, problem := range problems { // Their lines are in a text that was never kept.
			problems[index] = content.Problem{Field: problem.Field, Cause: problem.Cause}
		}
	}
	if err != nil || maps.Equal(edited.Texts, s.draft.Texts) {
		return nil, err
	}
	if !s.isUnsaved() {
		s.undone.settle()
	}
	if err := s.adopt(ctx, edited.Document, s.cursor.Script().Orders, edited.Label); err != nil {
		return nil, err
	}
	s.undone.Past[len(s.undone.Past)-1].Edit = true
	s.notify(edited.Notices...)
	s.follow(ctx)
	return nil, nil
}

// adopt makes a change that can be undone. The orders were given in the old battle, so they are renumbered.
func (s *session) adopt(ctx context.Context, scenario *draft.Document, orders []playback.Order, label string) error {
	given := len(orders)
	if given > 0 {
		old, oldErr := s.cursor.Script().Start()
		now, nowErr := playback.Script{Set: scenario.Set}.Start()
		if err := errors.Join(oldErr, nowErr); err != nil {
			return err
		}
		orders = renumber(orders, compare.NewMatch(old, now))
	}
	back := s.stepBack(scenario, label)
	if err := s.replace(scenario, orders, label); err != nil {
		return err
	}
	s.undone.record(back)
	if lost := given - len(orders); lost > 0 {
		s.notify(fmt.Sprintf("Your orders for characters who have gone (%d) are withdrawn.", lost))
	}
	return s.dropRefused(ctx)
}

// replace makes a scenario the session's, and has its battle compared with the last. New comments alone make no new battle.
func (s *session) replace(scenario *draft.Document, orders []playback.Order, cause string) error {
	before := s.cursor.Script()
	if draft.Same(scenario.Set, before.Set) && slices.EqualFunc(orders, before.Orders, func(a, b playback.Order) bool { return reflect.DeepEqual(a, b) }) {
		s.draft, s.stale = draft.New(scenario, orders), true
		return nil
	}
	if err := s.play(scenario, playback.Script{Set: scenario.Set, Orders: orders}); err != nil {
		return err
	}
	if s.cause = cause; s.compared == nil {
		s.compared = &before
	}
	return nil
}

func renumber(orders []playback.Order, match *compare.Match) []playback.Order {
	orders = slices.Clone(orders)
	for index := range orders {
		orders[index].Character, orders[index].Target = match.After(orders[index].Character), match.After(orders[index].Target)
	}
	return slices.DeleteFunc(orders, func(order playback.Order) bool { return order.Character < 0 || order.Target < 0 })
}
