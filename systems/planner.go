package systems

import (
	"math/bits"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
	"github.com/fraysim/fray/internal/targeting"
)

// planner fills one character's timeline, and changes nothing in the world. Deciding, explaining,
// commanding and previewing all go through it.
type planner struct {
	targeting.Seeker
	world *state.World
	book  *rules.Book
	index *targeting.Index

	list       *rules.List
	cards      []layout.Card // in timeline order
	wholeCard  []layout.Card // the memory for a whole-tick card
	whole      *rules.Skill  // of the whole-tick card, if it has one
	taken      uint64        // the cells that they cover
	stamina    int32
	preventing uint32
	started    uint16 // places in the list whose cooldown must start
	netSteps   int    // of the cards so far
	stepped    bool
	travelled  bool
	// thorough asks for the exact reason of each failure. Play needs only to know that a slot fails.
	thorough bool

	// What the checks have found for the slot in hand.
	start, flags, projected, condition uint8
	target                             int32
	trigger                            int
	locked                             grid.Point

	mover path.Mover
	route router
}

func (p *planner) attach(world *state.World, index *targeting.Index) {
	p.world, p.book, p.index = world, world.Book, index
	p.Attach(index)
	p.mover.Grid, p.mover.Lookahead = world.Grid, world.Book.Lookahead
	p.route.Terrain = world.Book.Terrain
}

// begin starts an empty timeline, in memory that has room for a full one of either kind.
func (p *planner) begin(row int32, timed, whole []layout.Card) {
	p.Begin(row)
	p.list, p.cards, p.stamina = p.world.List(row), timed, p.world.Stamina[row].Current
	p.taken, p.started, p.netSteps, p.stepped, p.travelled = 0, 0, 0, false, false
	p.wholeCard, p.whole, p.preventing = whole, nil, preventing(p.world, row)
}

// decide tries each slot from the top. If record isn't nil, it gets the attempt of every slot that is reached.
func (p *planner) decide(record func(*rules.Slot, engine.Attempt)) {
	pending := uint16(1<<len(p.list.Slots) - 1)
	if record == nil {
		pending = p.prospects()
	}
	for ; pending != 0; pending &= pending - 1 {
		place := bits.TrailingZeros16(pending)
		slot := p.list.Slots[place]
		reason := p.consider(slot, place)
		if record != nil {
			record(slot, p.attempt(reason, slot.Skill, p.list.IDs[place]))
		}
		if reason != engine.Passed {
			continue
		}
		p.draft(p.insert(p.start, slot.Skill), slot.Skill, p.list.IDs[place])
		if slot.Skill.Cooldown > 0 {
			p.started |= 1 << place
		}
		if !slot.Skill.Timed {
			return
		}
	}
}

// prospects returns the slots that could pass, given where the enemy is. Most slots of most lists can't.
func (p *planner) prospects() uint16 {
	list := p.list
	ready := ^p.world.SkillList[p.Row].Cooling
	if p.Engaged > 0 {
		byRange := uint16(0)
		for _, rung := range p.Ranges[:p.Engaged] {
			byRange |= list.ByRange[rung]
		}
		return ready & byRange & list.ByDistance[1]
	}
	if !list.UsesDistance {
		return ready & list.ByDistance[2]
	}
	return ready & list.ByDistance[min(p.EnemyDistance(), len(list.ByDistance)-1)]
}

// consider is the checks of Decision, in order.
func (p *planner) consider(slot *rules.Slot, place int) engine.Reason {
	if !slot.Enabled {
		return engine.Disabled
	}
	if reason := p.ready(slot.Skill, place); reason != engine.Passed {
		return reason
	}
	for index := range slot.Triggers {
		if !p.holds(&slot.Triggers[index]) {
			p.trigger = index
			return engine.TriggerFailed
		}
	}
	if reason := p.fit(slot.Skill, int(slot.Start), limit.Beats); reason != engine.Passed {
		return reason
	}
	return p.aim(slot, &slot.Filter)
}

func (p *planner) ready(skill *rules.Skill, place int) engine.Reason {
	if condition := preventer(p.book, p.preventing, skill); condition >= 0 {
		p.condition = uint8(condition)
		return engine.Prevented
	}
	if place >= 0 && p.world.SkillList[p.Row].Cooling>>(place&15)&1 != 0 {
		return engine.OnCooldown
	}
	return engine.Passed
}

func (p *planner) holds(trigger *rules.Trigger) bool {
	if trigger.Scope == rules.Self {
		return p.Passes(&trigger.Query, p.Row) != trigger.Not
	}
	return p.Exists(&trigger.Query, trigger.Scope == rules.Ally) != trigger.Not
}

// fit starts the card in hand at the first beat, from earliest to latest, that has room.
func (p *planner) fit(skill *rules.Skill, earliest, latest int) engine.Reason {
	if skill.Stamina > p.stamina {
		return engine.NoStamina
	}
	if skill.Travels && p.travelled || len(p.cards) == limit.Cards {
		return engine.NoRoom
	}
	for beat, last := earliest, min(latest, limit.Beats-int(skill.Beats)); beat <= last; beat++ {
		if skill.Cells<<(beat&15)&p.taken == 0 {
			p.start, p.flags = uint8(beat), 0
			return engine.Passed
		}
	}
	return engine.NoRoom
}

// draft writes the card in hand.
func (p *planner) draft(into *layout.Card, skill *rules.Skill, slot uint16) {
	into.Set(p.Row, p.target, p.locked, skill.Index, slot, skill.TickCost, p.start, p.flags)
}

// attempt sums up the checks of the slot in hand.
func (p *planner) attempt(reason engine.Reason, skill *rules.Skill, slot uint16) engine.Attempt {
	attempt := engine.Attempt{
		Reason: reason, Candidate: p.target, Trigger: p.trigger, Test: -1, Stamina: p.stamina,
		Projected: p.projected, Condition: p.condition, Travelled: p.travelled && skill.Travels,
	}
	if p.draft(&attempt.Card, skill, slot); reason != engine.Passed && reason < engine.OutOfRange {
		attempt.Candidate = layout.None
	}
	return attempt
}

// insert makes room on the timeline for a card, and pays for it.
func (p *planner) insert(start uint8, skill *rules.Skill) (card *layout.Card) {
	if !skill.Timed {
		p.cards, p.whole = p.wholeCard, skill
	}
	p.cards, card = withRoom(p.cards, start)
	p.taken |= skill.Cells << (start & 15)
	p.stamina -= skill.Stamina
	p.netSteps += int(skill.Steps)
	p.stepped = p.stepped || skill.Steps != 0
	p.travelled = p.travelled || skill.Travels
	return card
}

// withRoom opens a gap for a card in timeline order, in the slice's spare capacity.
func withRoom(cards []layout.Card, start uint8) ([]layout.Card, *layout.Card) {
	place := len(cards)
	cards = cards[:place+1]
	for ; place > 0 && cards[place-1].Start > start; place-- {
		cards[place] = cards[place-1]
	}
	return cards, &cards[place]
}

// preventing returns the conditions that prevent some action of a character's.
func preventing(world *state.World, row int32) uint32 {
	book := world.Book
	if book.Preventing == 0 {
		return 0
	}
	conditions := &world.Conditions[row]
	return (conditions.Stored | conditions.Published&book.Computed) & book.Preventing
}

// preventer returns the first of some conditions that prevents a skill, or -1.
func preventer(book *rules.Book, conditions uint32, skill *rules.Skill) int {
	for ; conditions != 0; conditions &= conditions - 1 {
		if condition := bits.TrailingZeros32(conditions); book.Conditions[condition].Prevents>>skill.Action&1 != 0 {
			return condition
		}
	}
	return -1
}
