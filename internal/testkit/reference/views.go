package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Standing is the state of a battle, apart from its characters.
type Standing struct {
	Tick     int
	Outcome  sim.Outcome
	Winner   string
	Factions []sim.Faction
	Squads   []sim.Squad
	Ground   []sim.Ground // what has changed
}

// Sheet is everything that a game can read of one character.
type Sheet struct {
	Character   sim.Character
	Tags        []string
	Slots       []sim.Slot
	Cards       []sim.Card
	Engagements []sim.Engagement
	Stored      []content.StoredCondition
	Published   []string
	Passives    map[string]int
	Stats       []sim.Stat
	Resources   []sim.Resource
	Facing      components.Direction
	Squad       sim.Squad
	Place       *hex.Hex
}

// Standing returns the state of the battle, apart from its characters.
func (b *Battle) Standing() Standing {
	standing := Standing{Tick: b.tick, Ground: b.changedGround()}
	for _, name := range alphabetical(b.squads) {
		standing.Squads = append(standing.Squads, b.viewSquad(b.squads[name]))
	}
	standing.Outcome, standing.Winner = b.judge()
	for _, faction := range b.factions {
		survivors := keep(b.characters, func(someone *character) bool { return someone.faction == faction })
		standing.Factions = append(standing.Factions, sim.Faction{Name: faction, Team: b.teamOf(faction), Survivors: len(survivors)})
	}
	return standing
}

// Sheets returns the state of every character, in id order.
func (b *Battle) Sheets() []Sheet {
	sheets := make([]Sheet, len(b.characters))
	for index, someone := range b.characters {
		sheets[index] = b.sheet(someone)
	}
	return sheets
}

// sheet shows commanded cards as paid for.
func (b *Battle) sheet(c *character) Sheet {
	stamina, resources := c.left(b.unpaid(c))
	sheet := Sheet{Passives: c.passives, Tags: append([]string(nil), c.tags...), Published: c.published, Character: sim.Character{
		ID: c.id, Name: c.name, Faction: c.faction, Team: c.team, Archetype: c.archetype, At: c.at, HP: c.hp, MaxHP: c.maxHP,
		Stamina: stamina, MaxStamina: c.maxStamina, StaminaRegen: c.staminaRegen, Balance: c.balance, Control: c.control,
	}}
	if sheet.Facing, sheet.Squad = c.facing, b.viewSquad(c.squad); c.place != nil {
		sheet.Place = content.Ref(c.place.at)
	}
	for _, each := range c.slots {
		cooldown := each.cooldown
		if commanded := first(b.unpaid(c), func(held *card) bool { return held.slot == each }); commanded != nil {
			cooldown = b.cooldownOf(commanded)
		}
		sheet.Slots = append(sheet.Slots, sim.Slot{ID: each.id, Skill: each.skillID, Cooldown: cooldown, Settings: each.Settings})
	}
	for _, held := range c.cards {
		sheet.Cards = append(sheet.Cards, b.viewCard(held))
	}
	for _, each := range c.engagements {
		sheet.Engagements = append(sheet.Engagements, sim.Engagement{
			A: c.id, B: each.opponent(c).id, Range: components.Ladder()[each.rung],
			Pressure: each.seenBy(c, each.pressure), Control: each.seenBy(c, each.control),
		})
	}
	for _, id := range alphabetical(c.stored) {
		sheet.Stored = append(sheet.Stored, c.stored[id].view(id))
	}
	for _, id := range alphabetical(c.bases) {
		sheet.Stats = append(sheet.Stats, sim.Stat{Name: id, Base: c.bases[id], Value: b.stat(c, id)})
	}
	for _, id := range b.resources {
		sheet.Resources = append(sheet.Resources, sim.Resource{Name: id, Value: resources[id], Max: b.capacity(c, id)})
	}
	return sheet
}

func (s storedCondition) view(id string) content.StoredCondition {
	view := content.StoredCondition{Condition: id, Permanent: s.ticks == endless}
	if !view.Permanent {
		view.Ticks = s.ticks
	}
	if s.stacks > 1 {
		view.Stacks = s.stacks
	}
	return view
}

func (b *Battle) viewCard(held *card) sim.Card {
	return sim.Card{
		Owner: held.owner.id, Skill: held.skillID, Action: held.skill.Action, Slot: held.id, Target: idOf(held.target),
		At: held.locked, Due: held.due, Start: held.start, End: held.end, Commanded: held.placed == b.tick,
	}
}

// Explain says what a living character will decide in the coming tick: each slot's status, and its reason or card.
func (b *Battle) Explain(id components.CharacterID) sim.Explanation {
	chooser := b.character(id)
	explanation := sim.Explanation{Character: id, Reason: b.abstains(chooser)}
	verdicts := b.decide(chooser)
	if b.Outcome() != sim.Active {
		explanation.Reason = sim.BattleOver
		clear(verdicts)
	}
	for index, each := range verdicts {
		answer := sim.Verdict{Slot: chooser.slots[index].id, Skill: chooser.slots[index].skillID, Status: sim.Skipped}
		if each.reason != "" {
			answer.Status, answer.Reason = sim.Rejected, each.reason
		}
		if each.card != nil {
			answer.Status, answer.Card = sim.Selected, content.Ref(b.viewCard(each.card))
			answer.Card.Commanded = false
		}
		explanation.Slots = append(explanation.Slots, answer)
	}
	return explanation
}
