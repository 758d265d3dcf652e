package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	return nil, s.branch(ctx, append(s.ordersThrough(order.Tick), order), order.Tick, label)
}

// withdraw takes back the card that a character was ordered to play at a tick and beat.
func (s *session) withdraw(ctx context.Context, card playback.Order) (any, error) {
	orders := s.ordersThrough(card.Tick)
	index := slices.IndexFunc(orders, func(order playback.Order) bool {
		return order.Tick == card.Tick && order.Character == card.Character && order.Skill == card.Skill &&
			order.Start != nil && card.Start != nil && *order.Start == *card.Start
	})
	if index < 0 {
		return nil, errors.New("no such card was laid")
	}
	return nil, s.branch(ctx, slices.Delete(orders, index, index+1), card.Tick, "Withdraw "+card.Skill)
}

func (s *session) ordersThrough(tick int) []playback.Order {
	return slices.DeleteFunc(slices.Clone(s.work.Orders), func(order playback.Order) bool { return order.Tick > tick })
}

func (s *session) branch(ctx context.Context, orders []playback.Order, tick int, label string) error {
	cursor, err := s.cursor.WithOrders(orders, tick)
	if err != nil {
		return err
	}
	notice := ""
	if later := len(s.work.Orders) - len(s.ordersThrough(tick)); later > 0 {
		notice = fmt.Sprintf("The battle takes a new course here, so your later orders (%d) are gone. Undo brings them back.", later)
	}
	s.undone.record(s.work, label)
	s.cursor, s.work.Orders = cursor, orders
	s.revision++
	s.publish(ctx, notice)
	s.lookAhead(ctx, nil, "")
	return nil
}
