package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

type character struct {
	id                                components.CharacterID
	name, faction, team, archetype    string
	tags                              []string
	control                           components.Control
	at                                hex.Hex
	hp, maxHP, baseMaxHP              int
	stamina, maxStamina, staminaRegen components.Fixed
	balance                           components.Fixed
	written                           content.Traits // as it was created
	bases, resources                  map[string]components.Fixed
	moved                             int // hexes, in this tick
	facing                            components.Direction
	squad                             *squad // or nil
	place                             *place // or nil
	trail                             *trail // or nil

	hasStarted        bool
	hasFallen         bool // to 0 HP, since its last dying
	isDead, isLeaving bool
	fatal             origin // of the damage that last took it to 0 HP

	slots             []*slot
	lastSlotID        components.SlotID
	cards             []*card        // in timeline order
	engagements       []*engagement  // from its first
	passives          map[string]int // stacks
	stored            map[string]storedCondition
	reactionCooldowns map[reactionID]int
	published         []string
}

func (c *character) isEnemy(other *character) bool { return other.team != c.team }
func (c *character) isAlly(other *character) bool  { return other.team == c.team && other != c }

func (c *character) isUp() bool { return c.hp > 0 }

func (c *character) hpShare() ratio { return share(components.Fixed(c.hp), components.Fixed(c.maxHP)) }

// changeHP returns the change that fitted between 0 and the maximum.
func (c *character) changeHP(change int) int {
	change = clamp(change, -c.hp, c.maxHP-c.hp)
	c.hp += change
	return change
}

// idOf returns 0 for nobody.
func idOf(someone *character) components.CharacterID {
	if someone == nil {
		return 0
	}
	return someone.id
}

type slot struct {
	content.Settings
	id       components.SlotID
	skillID  string
	skill    content.Skill
	cooldown int
}

// newSlot takes a resolved entry of a skill list.
func (b *Battle) newSlot(id components.SlotID, entry content.Slot) *slot {
	return &slot{Settings: entry.Settings, id: id, skillID: entry.Skill, skill: b.content.Skills[entry.Skill]}
}

type card struct {
	*slot
	owner       *character
	aim         components.Target
	target      *character
	locked      hex.Hex
	start, end  int          // beats
	placed, due int          // ticks
	distance    int          // hexes, for a move or a charge
	lastStep    hex.Hex      // of a move
	second      *hex.Hex     // where a routed move goes if it is blocked
	rivals      []*character // who would do as well as a move's target, or who are its group
}

func (c *card) is(action components.Action) bool { return c.skill.Action == action }

func (c *card) overlaps(other *card) bool { return c.start < other.end && other.start < c.end }

func (c *card) takes(channel components.Channel) bool {
	return c.skill.Time == 0 || slices.Contains(c.skill.Channels, channel)
}

// key is what the card's draws depend on.
func (c *card) key() uint64 {
	return draw.Card(c.id, c.start, slices.IndexFunc(vocabulary.Channels(), c.takes))
}

func (c *card) describe(event sim.Event) sim.Event {
	event.Source, event.Skill, event.Slot, event.Beat = c.owner.id, c.skillID, c.id, c.start
	return event
}

func (c *card) whiff() sim.Event {
	return c.describe(sim.Event{Type: sim.EventWhiff, Target: idOf(c.target), To: c.locked})
}

// place puts a card on its owner's timeline. Decision pays for it.
func (c *card) place() { c.owner.cards = inTimelineOrder(c.owner.cards, c) }

func (c *card) discard() {
	c.owner.cards = keep(c.owner.cards, func(held *card) bool { return held != c })
}

// unpaid returns the cards that have been placed for the coming Decision.
func (b *Battle) unpaid(owner *character) []*card {
	return keep(owner.cards, func(held *card) bool { return held.placed == b.tick })
}

// inTimelineOrder returns a new timeline with one more card.
func inTimelineOrder(timeline []*card, latest *card) []*card {
	timeline = append(slices.Clone(timeline), latest)
	slices.SortStableFunc(timeline, func(one, other *card) int { return one.start - other.start })
	return timeline
}

// due returns the cards of some actions that act in this tick, by owner and then in timeline order.
func (b *Battle) due(actions ...components.Action) []*card {
	var cards []*card
	for _, owner := range b.characters {
		cards = append(cards, keep(owner.cards, func(held *card) bool { return held.due == b.tick && slices.ContainsFunc(actions, held.is) })...)
	}
	return cards
}
