package workbench

import (
	"context"
	"errors"

	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// accounted is an itemised blow, and who it was between.
type accounted struct {
	Account sim.Account     `json:"account"`
	Tick    int             `json:"tick"`
	Source  playback.Member `json:"source"`
	Target  playback.Member `json:"target"`
	Cause   string          `json:"cause,omitempty"` // the condition whose reaction it is
	// Chain is the first links of the account's, in words. Links counts them all.
	Chain []link `json:"chain,omitempty"`
	Links int    `json:"links,omitempty"`
}

type link struct {
	playback.Line
	Depth int `json:"depth"`
}

// mostLinks bounds a chain, which explosions can make as long as the battle is large.
const mostLinks = 300

type accountsParams struct {
	Blows []playback.Blow `json:"blows"` // of one tick
}

func (s *session) accounts(ctx context.Context, params accountsParams) (any, error) {
	return s.itemise(ctx, params.Blows)
}

func (s *session) account(ctx context.Context, blow playback.Blow) (any, error) {
	itemised, err := s.itemise(ctx, []playback.Blow{blow})
	if err != nil {
		return nil, err
	}
	return itemised[0], nil
}

func (s *session) itemise(ctx context.Context, blows []playback.Blow) ([]accounted, error) {
	if len(blows) == 0 {
		return nil, errors.New("there is no blow to itemise")
	}
	accounts, err := s.cursor.Accounts(ctx, blows)
	if err != nil {
		return nil, err
	}
	cast := s.cursor.Cast
	itemised := make([]accounted, len(blows))
	for index, blow := range blows {
		chain := accounts[index].Chain
		one := accounted{Account: accounts[index], Tick: blow.Tick, Source: cast.Member(blow.Source), Target: cast.Member(blow.Target), Cause: blow.Cause, Links: len(chain)}
		for _, each := range chain[:min(len(chain), mostLinks)] {
			one.Chain = append(one.Chain, link{cast.Tell(blow.Tick, []sim.Event{each.Event})[0], each.Depth})
		}
		one.Account.Chain = nil
		itemised[index] = one
	}
	return itemised, nil
}
