package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/snapshot"
	"github.com/fraysim/fray/sim"
)

// crafted is a snapshot in which Ash (1) is engaged with Flint (2), and Sentry (3) stands apart.
type crafted struct {
	*storedSnapshot
	ash, flint *snapshot.Character
	list       *snapshot.List // Ash's: walk, close, cut, cut, ward
}

func (c crafted) lay(cards ...snapshot.Card) { c.ash.Cards = cards }

func commandedCard(skill string, slot, target, start int32) snapshot.Card {
	return snapshot.Card{Skill: skill, Slot: slot, Target: target, Start: start, Commanded: true}
}

var craftedFaults = map[string]func(c crafted){
	"its content: ":                     func(c crafted) { c.Content = `{"board": {"radius": 2001}}` },
	"the tick is -1":                    func(c crafted) { c.Tick = -1 },
	"the next id is 2147483647":         func(c crafted) { c.NextID = 1<<31 - 1 },
	"a winner, but no end command":      func(c crafted) { c.Winner = "wood" },
	`the winner "oak" is not a team`:    func(c crafted) { c.Ended, c.Winner = true, "oak" },
	"the number of factions is 17":      func(c crafted) { c.Factions = make([]string, 17) },
	`faction "oak" is blank, repeated`:  func(c crafted) { c.Factions = append(c.Factions, "oak") },
	`faction "elm" of the content`:      func(c crafted) { c.Factions = c.Factions[:2] },
	`character 1: unknown faction "ox"`: func(c crafted) { c.ash.Faction = "ox" },

	"character 1: its id is 1, and must be from 2": func(c crafted) { c.flint.ID = 1 },
	"character 3: its id is 3":                     func(c crafted) { c.NextID = 3 },
	"character 2: character 1 is on [0, 0] too":    func(c crafted) { c.flint.Q = 0 },
	"[-2147483648, 0] is off the board":            func(c crafted) { c.ash.Q = -1 << 31 },
	"[0, 3] is blocked":                            func(c crafted) { c.ash.R = 3 },
	": hp is 0":                                    func(c crafted) { c.ash.HP = 0 },
	": hp is 901":                                  func(c crafted) { c.ash.HP++ },
	"max_hp is 1000001":                            func(c crafted) { c.ash.MaxHP = 1_000_001 },
	": stamina is 10.0001":                         func(c crafted) { c.ash.Stamina++ },
	"max_stamina is -0.0001":                       func(c crafted) { c.ash.MaxStamina = -1 },
	"stamina_regen is 429496.7296":                 func(c crafted) { c.ash.StaminaRegen = 1 << 32 },
	"balance is 1.0001":                            func(c crafted) { c.ash.Balance++ },
	"its profile is 3":                             func(c crafted) { c.ash.Profile = 3 },
	"its name or archetype is not text":            func(c crafted) { c.Profiles[0].Name = "\xff" },
	"its tags are":                                 func(c crafted) { c.Profiles[0].Tags = []string{"b", "a"} },
	"its data is not JSON":                         func(c crafted) { c.Profiles[0].Data = "{" },

	"its skill list is -1":                    func(c crafted) { c.ash.List = -1 },
	"it needs 10 slots, and max_slots is 8":   func(c crafted) { c.list.Slots = slices.Repeat(c.list.Slots, 2) },
	"its next slot id is 2000000002":          func(c crafted) { c.list.NextSlot = limit.SlotID + 2 },
	"slot id 1 is repeated":                   func(c crafted) { c.list.Slots[1].ID = 1 },
	"slot id 5 is repeated, or was never":     func(c crafted) { c.list.NextSlot = 5 },
	`slot 2 ("fly"): skill: unknown skill`:    func(c crafted) { c.list.Slots[1].Skill = "fly" },
	`slot 5 ("ward"): target`:                 func(c crafted) { c.list.Slots[4].Settings = `{"target":"enemy"}` },
	`3 slots of "cut", whose max_instances`:   func(c crafted) { c.list.Slots[4] = snapshot.Slot{ID: 5, Skill: "cut", Settings: "{}"} },
	`it lacks the innate skill "walk"`:        func(c crafted) { c.list.Slots = c.list.Slots[1:] },
	"a cooldown for slot 9, but no such slot": func(c crafted) { c.ash.Cooldowns = []snapshot.Cooldown{{Slot: 9, Ticks: 1}} },
	"a cooldown is 65536":                     func(c crafted) { c.ash.Cooldowns = []snapshot.Cooldown{{Slot: 1, Ticks: 65536}} },
	`unknown condition "wet"`:                 func(c crafted) { c.ash.Stored = []snapshot.Stored{{Condition: "wet", Ticks: 1}} },
	`unknown condition "dry"`:                 func(c crafted) { c.ash.Published = []string{"dry"} },
	`condition "venom" must be permanent`:     func(c crafted) { c.ash.Stored = []snapshot.Stored{{Condition: "venom"}} },

	"the number of its cards is 17":      func(c crafted) { c.lay(make([]snapshot.Card, 17)...) },
	`its card "fly": unknown skill`:      func(c crafted) { c.lay(snapshot.Card{Skill: "fly"}) },
	"[0, 99] is off the board":           func(c crafted) { c.lay(snapshot.Card{Skill: "bolt", R: 99}) },
	"its slot is 6":                      func(c crafted) { c.lay(snapshot.Card{Skill: "bolt", Slot: 6}) },
	"slot 1 holds another skill":         func(c crafted) { c.lay(snapshot.Card{Skill: "bolt", Slot: 1}) },
	"its target 4 is not a living":       func(c crafted) { c.lay(snapshot.Card{Skill: "bolt", Target: 4}) },
	"its wait is 65535":                  func(c crafted) { c.lay(snapshot.Card{Skill: "bolt", Wait: 65535}) },
	"its wait is 0, and must be from 1":  func(c crafted) { c.lay(commandedCard("walk", 1, 2, 0)) },
	"a timed skill can't be winding up":  func(c crafted) { c.lay(snapshot.Card{Skill: "sway"}) },
	"a wind-up must be alone":            func(c crafted) { c.lay(snapshot.Card{Skill: "bolt"}, commandedCard("sway", 0, 0, 0)) },
	"further than any move goes":         func(c crafted) { c.lay(snapshot.Card{Skill: "walk", Slot: 1, Q: 9}) },
	"it can't be aimed at a hex":         func(c crafted) { c.lay(snapshot.Card{Skill: "bolt", Target: 2, AtHex: true}) },
	"it can't be aimed at its owner":     func(c crafted) { c.lay(commandedCard("cut", 3, 1, 0)) },
	"a guard takes only its owner":       func(c crafted) { c.lay(commandedCard("ward", 5, 2, 0)) },
	"its start is 8":                     func(c crafted) { c.lay(commandedCard("cut", 3, 2, 8)) },
	"slot 3 is played twice":             func(c crafted) { c.lay(commandedCard("cut", 3, 2, 0), commandedCard("cut", 3, 2, 5)) },
	"out of timeline order":              func(c crafted) { c.lay(commandedCard("cut", 3, 2, 5), commandedCard("cut", 4, 2, 0)) },
	"overlaps another card":              func(c crafted) { c.lay(commandedCard("cut", 3, 2, 0), commandedCard("cut", 4, 2, 2)) },
	"cost 2.5 stamina, and there is 0":   func(c crafted) { c.ash.Stamina = 0; c.lay(commandedCard("cut", 3, 2, 0)) },
	"adjacent enemies, but aren't":       func(c crafted) { c.Engagements = nil },
	"engagement 1-2: it is repeated":     func(c crafted) { c.Engagements = slices.Repeat(c.Engagements, 7) },
	"engagement 1-3: they aren't":        func(c crafted) { c.Engagements[0].B = 3 },
	"engagement 1-2: they aren't":        func(c crafted) { c.flint.Faction = "elm" },
	"engagement 1-1: it needs two":       func(c crafted) { c.Engagements[0].B = 1 },
	"engagement 0-2: it needs two":       func(c crafted) { c.Engagements[0].A = 0 },
	`unknown range "moon"`:               func(c crafted) { c.Engagements[0].Range = "moon" },
	"pressure is -0.0001":                func(c crafted) { c.Engagements[0].Pressure = -1 },
	"control is 1.0001":                  func(c crafted) { c.Engagements[0].Control = 10_001 },
	"its first tick is 1, and must be f": func(c crafted) { c.Engagements[0].Opened = 1 },
}

func TestACraftedSnapshotIsRefusedWithItsFault(t *testing.T) {
	file := snapshotOf(t, battleOf(t, pinnedSet(t, "armies", "[]")))
	_, err := unsealed[storedSnapshot](t, envelope.Snapshot, file).read(t)
	require.NoError(t, err)
	for want, spoil := range craftedFaults {
		body := unsealed[storedSnapshot](t, envelope.Snapshot, file)
		spoil(crafted{storedSnapshot: body, ash: &body.Characters[0], flint: &body.Characters[1], list: &body.Lists[0]})
		_, err := body.read(t)
		assert.ErrorContains(t, err, "the snapshot is corrupt: ", want)
		assert.ErrorContains(t, err, want)
	}
}

func TestACraftedTimelineHasOneMoveAtMost(t *testing.T) {
	hop := "{action: move, time: 0.1, channels: [footwork], always_available: true}"
	battle := battleOf(t, pinnedSet(t, "armies", "[]", "skills.hop", hop, "skills.skip", hop))
	body := unsealed[storedSnapshot](t, envelope.Snapshot, snapshotOf(t, battle))
	body.Characters[0].Cards = []snapshot.Card{commandedCard("hop", 0, 2, 0), commandedCard("skip", 0, 2, 1)}
	_, err := body.read(t)
	assert.ErrorContains(t, err, "one move or charge at most")
}

func TestSlotIdsRunOut(t *testing.T) {
	body := unsealed[storedSnapshot](t, envelope.Snapshot, snapshotOf(t, newArena(t, arenaYard).Battle))
	body.Lists[body.Characters[di-1].List].NextSlot = limit.SlotID
	battle, err := body.read(t)
	require.NoError(t, err)
	a := arena{battle, t}
	assert.EqualValues(t, limit.SlotID, a.do(sim.AssignSkill{Character: di, Skill: "kick"}).Slot)
	assert.ErrorIs(t, a.Check(sim.AssignSkill{Character: di, Skill: "dash"}), sim.OverLimit)
}
