package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
)

// inquire returns a planner that has a character's timeline as it stands, and gives exact reasons.
// The caller must call its release.
func (r *runner) inquire(row int32) *planner {
	r.index.Refresh()
	p := &r.workers[0].planner
	p.begin(row, r.inquiry[:0], r.inquiry[:0])
	p.thorough = true
	cards := r.world.CardsOf(row)
	for index := range cards {
		p.add(cards[index])
	}
	return p
}

func (p *planner) add(card layout.Card) { *p.insert(card.Start, p.world.Skill(&card)) = card }

func (p *planner) release() { p.thorough = false }

// Try plans a commanded card, and changes nothing.
func (r *runner) Try(order engine.Order) engine.Attempt {
	p := r.inquire(order.Row)
	defer p.release()
	attempt := p.attempt(p.obey(order), order.Slot.Skill, 0)
	attempt.Card.Flags |= layout.Commanded
	if order.Place >= 0 {
		attempt.Card.Slot = p.list.IDs[order.Place]
	}
	return attempt
}

// obey is the checks of Decision without enabled, triggers and filter.
func (p *planner) obey(order engine.Order) engine.Reason {
	slot := order.Slot
	if reason := p.ready(slot.Skill, order.Place); reason != engine.Passed {
		return reason
	}
	earliest, latest := int(slot.Start), limit.Beats
	if order.Start >= 0 {
		earliest, latest = order.Start, order.Start
	}
	if reason := p.fit(slot.Skill, earliest, latest); reason != engine.Passed {
		return reason
	}
	guard := slot.Skill.Action == rules.Guard
	switch {
	case order.At != 0 && (guard || slot.Skill.Duels):
		return engine.NoTarget
	case order.At != 0:
		return p.aimAtHex(slot, order.At)
	case order.Target == layout.None:
		everyone := p.world.Catalog.Everyone()
		return p.aim(slot, &everyone)
	case guard && order.Target != p.Row, slot.Skill.Duels && p.Opponent(order.Target) < 0:
		return engine.NoTarget
	case slot.Skill.Duels:
		return p.aimAtOpponent(slot.Skill, p.Opponent(order.Target))
	default:
		return p.aimAt(slot, order.Target)
	}
}

// Play puts a card that Try planned on its owner's timeline.
func (r *runner) Play(card layout.Card) {
	cards, room := withRoom(append(r.inquiry[:0], r.world.CardsOf(card.Owner)...), card.Start)
	*room = card
	r.world.SetCards(card.Owner, cards)
}

// Spawn creates a character on a free hex.
func (r *runner) Spawn(recruit *rules.Recruit, faction uint8, at grid.Point) int32 {
	row := r.world.Add(recruit, faction, at)
	r.world.Log.Add(state.Spawned, row, layout.None).Between(0, at)
	r.moved = append(r.moved, row)
	r.reengage()
	publish(r.world, row)
	return row
}

// Remove takes a character off the board.
func (r *runner) Remove(row int32) { r.kill(row) }

// Teleport puts a character on a free hex.
func (r *runner) Teleport(row int32, to grid.Point) {
	r.world.Log.Add(state.Teleported, row, layout.None).Between(r.world.Position[row], to)
	r.displace(row, to)
	r.reengage()
}

// Hurt takes HP from a character, and removes it at 0.
func (r *runner) Hurt(row, amount int32) {
	r.world.Version++
	if hurt(r.world, row, amount); r.world.Health[row].Current == 0 {
		r.kill(row)
	}
}

// Heal restores a character's HP.
func (r *runner) Heal(row, amount int32) {
	r.world.Version++
	heal(r.world, row, amount)
}
