package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/compare"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// work is all that the designer has done on top of the open scenario. Its slices are never written to,
// so the history shares them.
type work struct {
	Edits  []draft.Edit     `json:"edits,omitempty"`
	Orders []playback.Order `json:"orders,omitempty"`
}

type editParams struct {
	draft.Edit
	// List takes the place of Skills: the engine works out the list that it gives.
	List *draft.ListChange `json:"list"`
}

func (s *session) edit(ctx context.Context, params editParams) (any, error) {
	edit, err := s.complete(params)
	if err != nil {
		return nil, err
	}
	set, err := draft.Apply(ctx, s.cursor.Script().Set, edit)
	if err != nil {
		return nil, err
	}
	before, next := s.work, work{Edits: draft.Append(s.work.Edits, edit), Orders: s.work.Orders}
	undone := s.undone
	s.undone.record(before, edit.Label)
	if err := s.adopt(ctx, playback.Script{Set: set}, next, edit.Label, ""); err != nil {
		s.undone = undone
		return nil, err
	}
	return nil, nil
}

// complete fills in what the page leaves to the server: the edit's label, name and skill list.
func (s *session) complete(params editParams) (draft.Edit, error) {
	edit := params.Edit
	switch {
	case edit.Kind == draft.SetValue:
		edit.Label = edit.Path + " = " + edit.Value
		return edit, nil
	case edit.Kind == draft.Add && edit.Character != nil:
		return s.completeAdd(edit)
	}
	fitting, err := s.fit(edit.Who.ID)
	if err != nil {
		return edit, err
	}
	edit.Who.Name = fitting.Entry.Character().Name
	label := s.cursor.Cast.Member(edit.Who.ID).Label
	switch {
	case edit.Kind == draft.SetSkills && params.List != nil:
		if edit.Shared {
			label = fitting.Entry.Sharers()
		}
		edit.Label = label + ": " + fitting.Describe(*params.List)
		edit.Skills, err = fitting.List(*params.List)
	case edit.Kind == draft.SetHP && edit.HP < 1:
		err = errors.New("a character starts with at least 1 HP")
	case edit.Kind == draft.SetHP:
		edit.Label = fmt.Sprintf("%s starts with %d HP", label, edit.HP)
	case edit.Kind == draft.Move:
		edit.Label = fmt.Sprintf("%s starts at %v", label, edit.At)
		if fitting.Entry.Arrives() == 0 { // An army would make way, and shift the others.
			err = fitting.Battle.Check(sim.Teleport{Character: fitting.ID, To: edit.At})
		}
	case edit.Kind == draft.Remove:
		edit.Label = "Remove " + label
	default:
		err = errors.New("the edit doesn't say what to change")
	}
	return edit, err
}

// completeAdd names a new character, and refuses a hex that is taken: a scattered army would make way,
// and so move all its members.
func (s *session) completeAdd(edit draft.Edit) (draft.Edit, error) {
	battle, err := s.cursor.Script().Start()
	if err != nil {
		return edit, err
	}
	added := edit.Character
	for number, taken := 1, true; taken; number++ {
		added.Name = fmt.Sprintf("%s %d", cmp.Or(added.Archetype, "newcomer"), number)
		_, taken = battle.Named(added.Name)
	}
	edit.Label = fmt.Sprintf("Add %s at %v", added.Name, added.At)
	return edit, battle.Check(sim.Spawn{Character: *added})
}

func (s *session) fit(id components.CharacterID) (*draft.Fitting, error) {
	if s.fitting == nil || s.fitting.Entry.ID != id {
		fitting, err := draft.NewFitting(s.cursor.Script().Set, s.scenario, id)
		if err != nil {
			return nil, err
		}
		s.fitting = fitting
	}
	return s.fitting, nil
}

// adopt replaces the battle with one of other content, and has the two compared. The work's orders
// were given in the old battle, so they are renumbered.
func (s *session) adopt(ctx context.Context, script playback.Script, next work, cause, notice string) error {
	if len(next.Orders) > 0 {
		old, oldErr := s.cursor.Script().Start()
		now, nowErr := script.Start()
		if err := errors.Join(oldErr, nowErr); err != nil {
			return err
		}
		next.Orders = renumber(next.Orders, compare.NewMatch(old, now))
	}
	script.Orders = next.Orders
	return s.replace(ctx, script, next, cause, notice)
}

func (s *session) replace(ctx context.Context, script playback.Script, next work, cause, notice string) error {
	before := s.cursor.Script()
	if err := s.load(script); err != nil {
		return err
	}
	s.work = next
	s.publish(ctx, notice)
	s.lookAhead(ctx, &before, cause)
	return nil
}

func renumber(orders []playback.Order, match *compare.Match) []playback.Order {
	orders = slices.Clone(orders)
	for index := range orders {
		orders[index].Character, orders[index].Target = match.After(orders[index].Character), match.After(orders[index].Target)
	}
	return slices.DeleteFunc(orders, func(order playback.Order) bool { return order.Character < 0 || order.Target < 0 })
}
