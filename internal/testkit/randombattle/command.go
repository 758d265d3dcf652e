package randombattle

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// Command returns a command for a battle as it now stands. Most are valid, and some will be refused. It
// gives every kind but SetComponent, and an End about once in 600.
func Command(rng *rand.Rand, battle *sim.Battle) sim.Command {
	orders := newCommander(dice{rng}, battle)
	switch roll := rng.IntN(600); {
	case roll == 0:
		return orders.end()
	case roll < 170:
		return orders.playCard()
	case roll < 195:
		return orders.withdrawCard()
	case roll < 310:
		return orders.edit()
	case roll < 350:
		return orders.spawn()
	case roll < 375:
		return orders.cast()
	case roll < 390:
		return orders.setValue()
	case roll < 425:
		return orders.setTerrain()
	case roll < 455:
		return orders.setSquad()
	case roll < 490:
		return orders.giveOrder()
	default:
		return orders.intervene()
	}
}

// Affliction returns a command that gives a character a condition. If the content can hide characters, it mostly does.
func Affliction(rng *rand.Rand, battle *sim.Battle, id components.CharacterID) sim.Command {
	names, conditions := knownNames{dice: dice{rng}}, scenarioOf(battle.Content()).Conditions
	given := ids(conditions)
	if hiding := slices.IndexFunc(given, func(name string) bool { return conditions[name].Untargetable }); hiding >= 0 && !names.oneIn(3) {
		given = given[hiding:][:1]
	}
	return sim.AddCondition{Character: id, Condition: names.nameFrom(given), Ticks: 1}
}

// commander makes one command, about one subject.
type commander struct {
	knownNames
	battle    *sim.Battle
	scenario  content.Scenario
	living    []components.CharacterID
	commanded []sim.Card
	subject   sim.Character
}

// copied is a set and its scenario, which nobody may change.
type copied struct {
	set      *content.Set
	scenario content.Scenario
}

// lastCopied spares a deep copy for each command, which would cost more than all the rest.
var lastCopied atomic.Pointer[copied]

func scenarioOf(set *content.Set) content.Scenario {
	last := lastCopied.Load()
	if last == nil || last.set != set {
		last = &copied{set, set.Scenario()}
		lastCopied.Store(last)
	}
	return last.scenario
}

func newCommander(d dice, battle *sim.Battle) *commander {
	c := &commander{battle: battle, scenario: scenarioOf(battle.Content())}
	for character := range battle.Characters() {
		c.living = append(c.living, character.ID)
	}
	for card := range battle.Cards() {
		if card.Commanded {
			c.commanded = append(c.commanded, card)
		}
	}
	c.knownNames = namesOf(d, c.scenario, c.nearby)
	c.subject = c.anyone()
	// Going back to a character with commanded cards fills timelines, and disturbs cards already laid.
	if len(c.commanded) > 0 && !d.oneIn(3) {
		c.subject, _ = battle.Character(pick(d, c.commanded).Owner)
	}
	return c
}

// anyone is now and then nobody, or dead.
func (c *commander) anyone() sim.Character {
	if len(c.living) == 0 || c.oneIn(30) {
		return sim.Character{ID: components.CharacterID(c.between(-1, len(c.living)+5))}
	}
	character, _ := c.battle.Character(pick(c.dice, c.living))
	return character
}

// nearby may be taken, blocked or off the board.
func (c *commander) nearby() hex.Hex { return c.near(c.subject.At, pick(c.dice, []int{1, 2, 5})) }

func (c *commander) mostlyFrom(names []string) string {
	if c.oneIn(25) {
		return unknown
	}
	return c.nameFrom(names)
}

func (c *commander) slot() sim.Slot {
	slots := c.battle.SlotsOf(c.subject.ID)
	if len(slots) == 0 || c.oneIn(25) {
		return sim.Slot{ID: limit.SlotID, Skill: c.mostlyFrom(c.skills)}
	}
	return pick(c.dice, slots)
}

// playCard mostly looks for a card that the battle will take.
func (c *commander) playCard() sim.Command {
	play := c.anyCard()
	for tries := pick(c.dice, []int{0, 8, 8}); tries > 0 && c.battle.Check(play) != nil; tries-- {
		play = c.anyCard()
	}
	return play
}

func (c *commander) anyCard() sim.PlayCard {
	play := sim.PlayCard{Character: c.subject.ID, Start: sometimes(c.dice, 4, content.Ref(c.between(-1, limit.Beats)))}
	switch c.IntN(3) {
	case 0:
		play.Slot = c.slot().ID
	case 1:
		play.Skill = c.slot().Skill
	default:
		play.Skill = c.mostlyFrom(slices.DeleteFunc(slices.Clone(c.skills), func(id string) bool { return !c.scenario.Skills[id].AlwaysAvailable }))
	}
	switch c.IntN(8) {
	case 0:
		play.Target = c.anyone().ID
	case 1, 2:
		neighbour, _ := c.battle.At(c.near(c.subject.At, 1))
		play.Target = neighbour.ID
	case 3:
		play.At = content.Ref(c.nearby())
	}
	if c.oneIn(30) { // Too much is given, and may not agree.
		play.Slot, play.Skill, play.At = c.slot().ID, c.slot().Skill, content.Ref(c.nearby())
	}
	return play
}

func (c *commander) withdrawCard() sim.Command {
	card := sim.Card{Owner: c.subject.ID, Skill: c.slot().Skill}
	if len(c.commanded) > 0 && !c.oneIn(6) {
		card = pick(c.dice, c.commanded)
	}
	if card.Slot != 0 && c.oneIn(2) {
		return sim.WithdrawCard{Character: card.Owner, Slot: card.Slot, Skill: sometimes(c.dice, 5, c.slot().Skill)}
	}
	return sim.WithdrawCard{Character: card.Owner, Skill: card.Skill}
}

func (c *commander) edit() sim.Command {
	id, slot := c.subject.ID, c.slot()
	switch c.IntN(7) {
	case 0:
		return sim.AssignSkill{Character: id, Skill: c.mostlyFrom(c.skills)}
	case 1:
		return sim.UnassignSlot{Character: id, Slot: slot.ID}
	case 2:
		return sim.DuplicateSlot{Character: id, Slot: slot.ID}
	case 3:
		return sim.ReorderSlot{Character: id, Slot: slot.ID, Index: c.between(-1, len(c.battle.SlotsOf(id)))}
	case 4:
		return sim.EnableSlot{Character: id, Slot: slot.ID, Enabled: c.oneIn(2)}
	}
	skill := c.scenario.Skills[slot.Skill]
	if c.oneIn(10) {
		skill = c.scenario.Skills[c.mostlyFrom(c.skills)] // Its settings may not suit the slot.
	}
	settings := c.settings(skill)
	if c.oneIn(6) {
		settings.Triggers, settings.Filter = []content.Trigger{}, []content.Test{}
	}
	if c.oneIn(5) {
		c.addFormulas(&settings)
	}
	return sim.ChangeSlot{Character: id, Slot: slot.ID, Settings: settings}
}

func (c *commander) spawn() sim.Command {
	factions := []string{stranger}
	for faction := range c.battle.Factions() {
		factions = append(factions, faction.Name, faction.Name)
	}
	character := content.Character{Name: sometimes(c.dice, 2, "Newcomer"), Faction: pick(c.dice, factions), At: c.nearby()}
	if c.oneIn(2) {
		character.Archetype = c.mostlyFrom(ids(c.scenario.Archetypes))
	} else {
		character.Traits = (&maker{dice: c.dice, scenario: c.scenario, held: map[[2]string]bool{}}).traits(c.knownNames, "")
	}
	if c.oneIn(4) {
		character.Stats, character.Resources = c.values(c.stats, 0, 2000), c.values(c.resources, 0, 500)
		character.Passives, character.Wounds = some(c.dice, c.conditions, c.IntN(2)), c.IntN(10)
	}
	character.Squad, character.Facing = sometimes(c.dice, 4, pick(c.dice, squadNames())), sometimes(c.dice, 4, pick(c.dice, vocabulary.Directions()))
	return sim.Spawn{Character: character}
}

func (c *commander) intervene() sim.Command {
	id, source := c.subject.ID, sometimes(c.dice, 2, c.anyone().ID)
	switch c.IntN(12) {
	case 0:
		return sim.SetControl{Character: id, Control: pick(c.dice, append(vocabulary.Controls(), components.ControlAuto, "remote"))}
	case 1:
		return sim.Remove{Character: id}
	case 2, 3, 4:
		return sim.Teleport{Character: id, To: c.nearby()}
	case 5, 6:
		return sim.Damage{Character: id, Amount: c.between(-2, 50), Source: source}
	case 7:
		return sim.Heal{Character: id, Amount: c.between(-2, 50), Source: source}
	case 8, 9:
		stored := c.storedCondition()
		return sim.AddCondition{
			Character: id, Condition: c.mostlyFrom(c.conditions), Ticks: stored.Ticks, Permanent: stored.Permanent != c.oneIn(20),
			Stacks: sometimes(c.dice, 3, c.between(-1, 6)), Source: source,
		}
	default:
		held := []string{c.mostlyFrom(c.conditions)}
		for stored := range c.battle.StoredConditionsOf(id) {
			held = append(held, stored.Condition, stored.Condition)
		}
		return sim.RemoveCondition{Character: id, Condition: pick(c.dice, held)}
	}
}

func (c *commander) cast() sim.Command {
	castable := slices.DeleteFunc(slices.Clone(c.skills), func(id string) bool { return !isUsable(c.scenario.Skills[id]) && !c.oneIn(10) })
	cast := sim.Cast{Faction: c.mostlyFrom([]string{c.anyone().Faction}), Skill: c.mostlyFrom(castable)}
	if c.oneIn(2) {
		cast.Target = c.subject.ID
	}
	if (cast.Target == 0) != c.oneIn(20) {
		cast.At = content.Ref(c.nearby())
	}
	return cast
}

func (c *commander) setValue() sim.Command {
	value := c.percent(-500, 3000)
	if c.oneIn(8) {
		value = limit.Value*components.One + components.Fixed(c.IntN(2))
	}
	if c.oneIn(2) {
		return sim.SetStat{Character: c.subject.ID, Stat: c.mostlyFrom(c.stats), Value: value}
	}
	return sim.SetResource{Character: c.subject.ID, Resource: c.mostlyFrom(c.resources), Value: value}
}

func (c *commander) end() sim.Command {
	return sim.End{Winner: pick(c.dice, []string{"", unknown, c.subject.Team})}
}
