package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// planner fills one character's timeline, and changes nothing in the world. Deciding, explaining,
// commanding and previewing all go through it.
type planner struct {
	targeting.Seeker
	world  *ecs.World
	router router
	// thorough asks for the exact reason of each failure. Play needs only to know that a slot fails.
	thorough bool

	list       *rules.List
	preventers []evaluate.Active
	taunter    int32  // or ecs.None
	barred     uint16 // the slots that its squad's order rules out
	walking    bool   // to its place

	// The timeline so far.
	cards              []components.Card // in timeline order
	wholeCard          []components.Card // the memory for a whole-tick card
	whole              *rules.Skill      // of the whole-tick card, if it has one
	taken              uint64            // the cells that the cards cover
	stamina            int32             // left
	spent              [limit.Resources]components.Fixed
	started            uint16 // places in the list whose cooldown must start
	netSteps           int
	stepped, travelled bool
	scratch            [limit.Cards]components.Card
}

func (p *planner) attach(world *ecs.World, index *targeting.Index) {
	p.world, p.taunter = world, ecs.None
	p.Attach(index)
	p.router.attach(world, index, &p.Seeker)
}

// prepare readies it for a run of choosers in a tick.
func (p *planner) prepare() { p.thorough, p.BetweenTicks = !p.world.Caches.On(cache.SlotMasks), false }

// begin starts an empty timeline, in memory that has room for a full one of either kind.
func (p *planner) begin(row int32, timed, whole []components.Card) {
	p.Begin(row)
	p.clearTimeline()
	p.list, p.cards, p.wholeCard, p.stamina = p.world.List(row), timed, whole, p.world.Stamina[row].Current
	if book := p.world.Book; book.Prevents || book.Taunts {
		p.findRestraints(row)
	}
	if p.world.Book.Costs {
		clear(p.spent[:])
	}
	if p.world.Members != nil {
		p.heed()
	}
}

func (p *planner) clearTimeline() {
	p.cards, p.whole, p.taken, p.started, p.netSteps, p.stepped, p.travelled = nil, nil, 0, 0, 0, false, false
}

// choice sums up a timeline that the planner has filled.
type choice struct {
	timeline     components.Timeline
	stamina      int32
	started, due uint16 // places in the list, and on the timeline
	timed        bool
}

func (p *planner) choose() choice {
	p.decide(nil)
	return choice{
		timeline: p.world.Summarise(p.cards), stamina: p.world.Stamina[p.Row].Current - p.stamina,
		started: p.started, due: dueCards(p.world, p.cards), timed: p.whole == nil,
	}
}

// decide tries each slot from the top. If record isn't nil, it gets the attempt of every slot that is reached.
func (p *planner) decide(record func(*rules.Slot, Attempt)) {
	var attempt Attempt
	for pending := p.slotsToTry(); pending != 0; pending &= pending - 1 {
		place := bits.TrailingZeros16(pending)
		slot := p.list.Slots[place]
		attempt.Reason = p.consider(&attempt, slot, place)
		if record != nil {
			record(slot, p.complete(attempt, slot.Skill, p.list.IDs[place]))
			attempt.Hidden = false
		}
		if attempt.Reason != Passed {
			continue
		}
		card, skill := &attempt.Card, slot.Skill
		placed := p.insert(card.Start, skill)
		placed.Set(p.Row, card.Target, card.Locked, p.list.IDs[place], skill.Index, skill.TickCost, card.Start, card.AtHex)
		placed.Detail = card.Detail
		if skill.Varies {
			p.vary(placed, skill)
		}
		if attempt.Moves > 0 {
			slow(placed, attempt.Moves)
		}
		if skill.Cooldown > 0 || skill.Varies {
			p.started |= 1 << place
		}
		if !skill.Timed {
			return
		}
	}
}

// slotsToTry leaves out the slots that can't pass, given where the enemy is. Those are most slots of most lists.
func (p *planner) slotsToTry() uint16 {
	list, ready := p.list, ^(p.world.SkillList[p.Row].Cooling() | p.barred)
	switch {
	case p.thorough:
		return uint16(1<<len(list.Slots) - 1)
	case p.walking:
		return ready
	case p.Engaged > 0:
		byRange := uint16(0)
		for _, rung := range p.Ranges[:p.Engaged] {
			byRange |= list.ByRange[rung]
		}
		return ready & byRange & list.ByDistance[1]
	case list.UsesDistance:
		return ready & list.ByDistance[min(p.EnemyDistance(), len(list.ByDistance)-1)]
	default:
		return ready & list.ByDistance[2]
	}
}

// consider is the checks of Decision, in order.
func (p *planner) consider(attempt *Attempt, slot *rules.Slot, place int) Reason {
	if !slot.Enabled {
		return Disabled
	}
	if p.barred>>(place&15)&1 != 0 {
		return Ordered
	}
	if reason := p.ready(attempt, slot.Skill, place); reason != Passed {
		return reason
	}
	if p.walking {
		return p.walk(attempt, slot)
	}
	triggers := slot.Open
	if p.thorough {
		triggers = slot.Triggers
	}
	for index := range triggers {
		if !p.holds(&triggers[index]) {
			attempt.Trigger = index
			return TriggerFailed
		}
	}
	if !slot.If.Is(components.One) && p.read(slot.If, slot.Skill) == 0 {
		attempt.Trigger = -1
		return TriggerFailed
	}
	if reason := p.fit(attempt, slot.Skill, int(slot.Start), limit.Beats); reason != Passed {
		return reason
	}
	return p.aim(attempt, slot, &slot.Filter)
}

func (p *planner) ready(attempt *Attempt, skill *rules.Skill, place int) Reason {
	if condition := p.preventer(skill); condition != nil {
		attempt.Condition = condition
		return Prevented
	}
	if place >= 0 && p.world.SkillList[p.Row].Cooling()>>(place&15)&1 != 0 {
		return OnCooldown
	}
	return Passed
}

func (p *planner) holds(trigger *rules.Trigger) bool {
	if trigger.Scope == rules.Self {
		return p.Passes(&trigger.Query, p.Row) != trigger.Not
	}
	return p.Exists(&trigger.Query, trigger.Scope == rules.Ally) != trigger.Not
}

// fit starts the card at the first beat, from earliest to latest, that has room.
func (p *planner) fit(attempt *Attempt, skill *rules.Skill, earliest, latest int) Reason {
	if skill.Stamina > p.stamina {
		return NoStamina
	}
	for _, cost := range skill.Cost {
		if left := p.world.Amount(p.Row, cost.Of) - p.spent[cost.Of]; cost.Value > max(left, 0) {
			attempt.Resource, attempt.Left = cost.Of, max(left, 0)
			return NoResource
		}
	}
	if skill.Travels && p.travelled || len(p.cards) == limit.Cards {
		return NoRoom
	}
	for beat, last := earliest, min(latest, limit.Beats-int(skill.Beats)); beat <= last; beat++ {
		if skill.Cells<<(beat&15)&p.taken == 0 {
			attempt.Card.Start, attempt.Card.AtHex, attempt.Card.Detail, attempt.Moves = uint8(beat), false, 0, 0
			return Passed
		}
	}
	return NoRoom
}

// complete fills in what only a reader of an attempt needs.
func (p *planner) complete(attempt Attempt, skill *rules.Skill, slot int32) Attempt {
	card := &attempt.Card
	card.Owner, card.Slot, card.Skill, card.Wait = p.Row, slot, skill.Index, skill.TickCost
	attempt.Taunter, attempt.Walking = p.taunter, p.walking && !card.Commanded
	if skill.Varies {
		p.vary(card, skill)
	}
	if attempt.Moves > 0 {
		slow(card, attempt.Moves)
	}
	attempt.Candidate, attempt.Test, attempt.Stamina, attempt.Travelled = card.Target, -1, p.stamina, p.travelled && skill.Travels
	if attempt.Reason != Passed && attempt.Reason < OutOfRange {
		attempt.Candidate = ecs.None
	}
	return attempt
}

// insert makes room on the timeline for a card, and pays for it.
func (p *planner) insert(start uint8, skill *rules.Skill) (card *components.Card) {
	if !skill.Timed {
		p.cards, p.whole = p.wholeCard, skill
	}
	p.cards, card = withRoom(p.cards, start)
	p.taken |= skill.Cells << (start & 15)
	p.stamina -= skill.Stamina
	for _, cost := range skill.Cost {
		p.spent[cost.Of] += cost.Value
	}
	p.netSteps += int(skill.Steps)
	p.stepped = p.stepped || skill.Steps != 0
	p.travelled = p.travelled || skill.Travels
	return card
}

// withRoom opens a gap for a card in timeline order, in the slice's spare capacity.
func withRoom(cards []components.Card, start uint8) ([]components.Card, *components.Card) {
	place := len(cards)
	cards = cards[:place+1]
	for ; place > 0 && cards[place-1].Start > start; place-- {
		cards[place] = cards[place-1]
	}
	return cards, &cards[place]
}
