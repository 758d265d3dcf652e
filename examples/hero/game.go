package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// game is one level in play. It knows nothing of terminals.
type game struct {
	battle *sim.Battle
	level  content.Scenario
	hint   string
	hero   components.CharacterID
	team   string
	// cast remembers everyone as last seen, since the log speaks of the dead too.
	cast map[components.CharacterID]sim.Character

	turn
	laid []sim.Card // in the order laid, to take back
	past []*moment
}

// turn is what the game shows of the ticks so far.
type turn struct {
	log    []line
	played []sim.Event // the card_played events of the last tick
}

// moment is a turn to rewind to.
type moment struct {
	turn
	checkpoint sim.Checkpoint
}

func newGame(level *content.Set, seed uint64) (*game, error) {
	battle, err := sim.New(level, sim.WithSeed(seed), sim.WithEvents(sim.EventTypes()...))
	if err != nil {
		return nil, err
	}
	g := &game{battle: battle, level: level.Scenario(), cast: map[components.CharacterID]sim.Character{}}
	var data struct{ Hint string }
	_ = json.Unmarshal(g.level.Data, &data) // A level needn't have a hint.
	g.hint = data.Hint
	g.remember()
	for character := range battle.Characters() {
		if character.Control == components.ControlPlayer {
			g.hero, g.team = character.ID, character.Team
			return g, nil
		}
	}
	return nil, errors.New("there is no hero: give one character control: player")
}

func (g *game) remember() {
	for character := range g.battle.Characters() {
		g.cast[character.ID] = character
	}
}

func (g *game) name(id components.CharacterID) string {
	character := g.cast[id]
	return cmp.Or(character.Name, fmt.Sprintf("%s #%d", cmp.Or(character.Archetype, character.Faction), id))
}

func (g *game) over() bool {
	_, alive := g.battle.Character(g.hero)
	return !alive || g.battle.Outcome() != sim.Active
}

func (g *game) won() bool { return g.battle.Winner() == g.team }

func (g *game) lay(play sim.PlayCard) error {
	result, err := g.battle.Do(play)
	if err == nil {
		g.laid = append(g.laid, result.Card)
	}
	return err
}

func (g *game) takeBack() error {
	if len(g.laid) == 0 {
		return errors.New("you have laid no card")
	}
	last := g.laid[len(g.laid)-1]
	g.laid = g.laid[:len(g.laid)-1]
	_, err := g.battle.Do(sim.WithdrawCard{Character: g.hero, Slot: last.Slot, Skill: last.Skill})
	return err
}

func (g *game) takeAllBack() (err error) {
	for len(g.laid) > 0 && err == nil {
		err = g.takeBack()
	}
	return err
}

// advise lays the cards that the hero's own list would. It asks a fork, in which the hero decides for itself.
func (g *game) advise() error {
	if err := g.takeAllBack(); err != nil {
		return err
	}
	fork, err := g.battle.Fork()
	if err != nil {
		return err
	}
	if _, err := fork.Do(sim.SetControl{Character: g.hero, Control: components.ControlAuto}); err != nil {
		return err
	}
	explanation, err := fork.Explain(g.hero)
	for _, verdict := range explanation.Slots {
		if card := verdict.Card; card != nil && err == nil {
			err = g.lay(sim.PlayCard{Character: g.hero, Slot: card.Slot, Target: card.Target, Start: &card.Start})
		}
	}
	return err
}

// endTurn plays a tick, and then any that the hero spends winding up.
func (g *game) endTurn() error {
	before := &moment{turn: g.turn}
	if err := g.battle.Checkpoint(&before.checkpoint); err != nil {
		return err
	}
	g.past, g.laid = append(g.past, before), nil
	for busy := true; busy && !g.over(); busy = len(slices.Collect(g.battle.CardsOf(g.hero))) > 0 {
		g.battle.Step()
		g.remember()
		g.played = slices.DeleteFunc(slices.Collect(g.battle.Events()), func(event sim.Event) bool { return event.Type != sim.EventCardPlayed })
		g.log = append(g.log, g.narrate()...)
	}
	return nil
}

// rewind goes back a turn, to the cards that were laid then. Draws are keyed, so the same cards meet the same luck.
func (g *game) rewind() error {
	if len(g.past) == 0 {
		return errors.New("this is the first turn")
	}
	last := g.past[len(g.past)-1]
	if err := g.battle.Rollback(&last.checkpoint); err != nil {
		return err
	}
	g.past, g.turn, g.laid = g.past[:len(g.past)-1], last.turn, slices.Collect(g.battle.CardsOf(g.hero))
	g.remember()
	return nil
}
