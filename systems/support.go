package systems

import (
	"github.com/fraysim/fray/internal/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/state"
)

// support plays the due heals and interrupts. Cards are cancelled last, so that all of them act.
func (r *runner) support() {
	world, interrupted := r.world, r.moved[:0]
	for number := range r.chunks {
		for _, place := range r.chunks[number].supports {
			card := world.Card(place)
			if skill := world.Skill(card); skill.Action == rulebook.Heal {
				r.playHeal(card, skill)
			} else if victim := r.playInterrupt(card, skill); victim != layout.None {
				interrupted = append(interrupted, victim)
			}
		}
	}
	for _, row := range interrupted {
		world.ClearCards(row)
	}
	r.moved = interrupted[:0]
}

func (r *runner) playHeal(card *layout.Card, skill *rulebook.Skill) {
	world, reached := r.world, false
	if centre, found := following(world, card); found {
		team := world.Status[card.Owner].Team
		for _, offset := range grid.Discs[skill.Area] {
			cell := world.Grid.Cell(centre + offset)
			if cell == 0 || skill.Area > 0 && !skill.FriendlyFire && cell.Team() != team {
				continue
			}
			event := cardEvent(state.Healed, card)
			event.Target, event.To, event.Amount = cell.Row(), centre+offset, heal(world, cell.Row(), skill.Healing)
			world.Log.Add(event)
			apply(world, skill, cell.Row())
			reached = true
		}
	}
	if !reached {
		world.Log.Add(whiffEvent(world, card))
	}
}

func (r *runner) playInterrupt(card *layout.Card, skill *rulebook.Skill) int32 {
	world, event := r.world, cardEvent(state.Interrupted, card)
	event.Target, event.To = world.Grid.Cell(card.Locked).Row(), card.Locked
	if event.Target != layout.None {
		event.Amount = int32(world.Timeline[event.Target].Count)
		apply(world, skill, event.Target)
	}
	world.Log.Add(event)
	return event.Target
}

// following returns the hex that a card which follows its target now reaches, unless that target is gone.
func following(world *state.World, card *layout.Card) (grid.Point, bool) {
	if card.Flags&layout.AtHex != 0 {
		return card.Locked, true
	}
	if world.Living(card.Target) == layout.None {
		return 0, false
	}
	return world.Position[card.Target], true
}

func whiffEvent(world *state.World, card *layout.Card) state.Event {
	event := cardEvent(state.Whiffed, card)
	event.Target, event.To = world.Living(card.Target), card.Locked
	return event
}
