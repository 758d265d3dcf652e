package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// support plays the due heals and interrupts. Cards are cancelled last, so that all of them act.
func (r *runner) support() {
	world, interrupted := r.world, r.moved[:0]
	for number := range r.chunks {
		for _, place := range r.chunks[number].supports {
			card := world.Card(place)
			if skill := world.Skill(card); skill.Action == rules.Heal {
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

func (r *runner) playHeal(card *layout.Card, skill *rules.Skill) {
	world, reached := r.world, false
	if centre, found := following(world, card); found {
		team := world.Status[card.Owner].Team
		for _, offset := range grid.Discs[skill.Area] {
			cell := world.Grid.Cell(centre + offset)
			if cell == 0 || skill.Area > 0 && !skill.FriendlyFire && cell.Team() != team {
				continue
			}
			restored := heal(world, cell.Row(), skill.Healing)
			world.Log.AddFor(state.Healed, card, cell.Row()).Between(0, centre+offset).With(restored, 0)
			apply(world, skill, cell.Row())
			reached = true
		}
	}
	if !reached {
		whiff(&world.Log, world, card)
	}
}

func (r *runner) playInterrupt(card *layout.Card, skill *rules.Skill) int32 {
	world := r.world
	victim, cancelled := world.Grid.Cell(card.Locked).Row(), int32(0)
	if victim != layout.None {
		cancelled = int32(world.Timeline[victim].Count)
		apply(world, skill, victim)
	}
	world.Log.AddFor(state.Interrupted, card, victim).Between(0, card.Locked).With(cancelled, 0)
	return victim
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

func whiff(log *state.Log, world *state.World, card *layout.Card) {
	if log.Wanted.Has(state.Whiffed) {
		log.AddFor(state.Whiffed, card, world.Living(card.Target)).Between(0, card.Locked)
	}
}
