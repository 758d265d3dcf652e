package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// order gives a command before a tick. History branches there, so the orders of later ticks go.
func (s *session) order(ctx context.Context, order playback.Order) (any, error) {
	if err := s.goTo(ctx, order.Tick); err != nil {
		return nil, err
	}
	battle := s.cursor.Battle
	command := order.Command(battle)
	if err := battle.Check(command); err != nil {
		return nil, err
	}
	label := fmt.Sprintf("%s: control %s", s.cursor.Cast.Member(order.Character).Label, order.Control)
	if play, isPlay := command.(sim.PlayCard); isPlay {
		preview, err := battle.Preview(play)
		if err != nil {
			return nil, err
		}
		// A card keeps its beat when one laid before it is withdrawn.
		order.Skill, order.Slot, order.Start = preview.Card.Skill, preview.Card.Slot, &preview.Card.Start
		label = fmt.Sprintf("%s plays %s", s.cursor.Cast.Member(order.Character).Label, order.Skill)
	}
	orders := s.ordersThrough(order.Tick)
	if order.Control != "" && order.Control != components.ControlPlayer { // Handing a character back takes up its cards.
		orders = slices.DeleteFunc(orders, func(laid playback.Order) bool { return laid.Tick == order.Tick && laid.Character == order.Character })
	}
	return nil, s.branch(append(orders, order), order.Tick, label)
}

// withdraw takes back the card that a character was ordered to play at a tick and beat, and any that needed it.
func (s *session) withdraw(ctx context.Context, card playback.Order) (any, error) {
	orders := s.ordersThrough(card.Tick)
	index := slices.IndexFunc(orders, func(order playback.Order) bool {
		return order.Tick == card.Tick && order.Character == card.Character && order.Skill == card.Skill &&
			order.Start != nil && card.Start != nil && *order.Start == *card.Start
	})
	if index < 0 {
		return nil, errors.New("no such card was laid")
	}
	if err := s.branch(slices.Delete(orders, index, index+1), card.Tick, "Withdraw "+card.Skill); err != nil {
		return nil, err
	}
	return nil, s.dropRefused(ctx)
}

// dropRefused drops the orders that the battle now refuses, which would otherwise come back unasked.
func (s *session) dropRefused(ctx context.Context) error {
	script := s.cursor.Script()
	kept, refusals, err := script.Sift(ctx)
	if err != nil || len(refusals) == 0 {
		return err
	}
	for _, refused := range refusals[:min(len(refusals), mostProblems)] {
		s.notify(fmt.Sprintf("Your order of %s in tick %d is withdrawn: %s.", cmp.Or(refused.Skill, "control"), refused.Tick, inWords(refused.Cause)))
	}
	s.draft = draft.New(s.draft.Document, kept)
	s.cursor, err = s.cursor.WithOrders(kept, refusals[0].Tick)
	return err
}

func (s *session) ordersThrough(tick int) []playback.Order {
	return slices.DeleteFunc(slices.Clone(s.cursor.Script().Orders), func(order playback.Order) bool { return order.Tick > tick })
}

func (s *session) branch(orders []playback.Order, tick int, label string) error {
	before, kept := s.cursor.Script().Orders, len(s.ordersThrough(tick))
	cursor, err := s.cursor.WithOrders(orders, tick)
	if err != nil {
		return err
	}
	if later := len(before) - kept; later > 0 {
		s.notify(fmt.Sprintf("The battle takes a new course here, so your later orders (%d) are gone. Undo brings them back.", later))
	}
	s.undone.record(step{Label: label, Orders: before})
	s.cursor, s.draft, s.stale = cursor, draft.New(s.draft.Document, orders), true
	s.revision++
	return nil
}
