package sim_test

import (
	"hash/fnv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/snapshot"
	"github.com/fraysim/fray/internal/store/wire"
	"github.com/fraysim/fray/sim"
)

// hashRecord and the functions on it are the definition in docs/storage.md, with no thought for speed.
type hashRecord map[string]any

func hashMix(bits uint64) uint64 {
	bits = (bits ^ bits>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return bits ^ bits>>31
}

func hashValue(value any) uint64 {
	switch value := value.(type) {
	case hashRecord:
		var sum uint64
		for name, field := range value {
			sum += (hashValue(name) | 1) * hashValue(field)
		}
		return hashMix(sum)
	case string:
		if value == "" {
			return 0
		}
		digest := fnv.New64a()
		digest.Write([]byte(value))
		return hashMix(digest.Sum64())
	case bool:
		return map[bool]uint64{true: 1}[value]
	case int:
		return uint64(value)
	case int32:
		return uint64(value)
	case components.Fixed:
		return uint64(value)
	default:
		return value.(uint64)
	}
}

func hashEach[T any](members []T, describe func(place int, member T) any) (sum uint64) {
	for index, member := range members {
		sum += hashValue(describe(index+1, member))
	}
	return sum
}

func hashNames(names []string) uint64 {
	return hashEach(names, func(_ int, name string) any { return name })
}

func hashTests(tests []content.Test) uint64 {
	return hashEach(tests, func(place int, test content.Test) any {
		return hashRecord{
			"place": place, "test": string(test.Kind), "not": test.Not, "distance": test.Distance, "share": test.Share, "tag": test.Tag,
			"condition": test.Condition, "range": string(test.Range), "skill": test.Skill, "action": string(test.Action),
		}
	})
}

func hashSlot(place int, slot snapshot.Slot) any {
	settings, _ := wire.DecodeSettings([]byte(slot.Settings))
	record := hashRecord{
		"place": place, "id": slot.ID, "skill": slot.Skill, "disabled": !*settings.Enabled, "target": string(settings.Target),
		"criterion": string(settings.Criterion), "behavior": string(settings.Behavior), "filter": hashTests(settings.Filter),
		"if": string(settings.If), "where": string(settings.Where), "prefer": string(settings.Prefer),
		"triggers": hashEach(settings.Triggers, func(place int, trigger content.Trigger) any {
			return hashRecord{"place": place, "scope": string(trigger.Scope), "tests": hashTests(trigger.Tests), "not": trigger.Not}
		}),
	}
	if settings.At != nil {
		record["q"], record["r"] = settings.At.Q, settings.At.R
	}
	if settings.Start != nil {
		record["start"] = *settings.Start / components.Beat
	}
	return record
}

func hashValues(values []snapshot.Value) uint64 {
	return hashEach(values, func(_ int, value snapshot.Value) any {
		return hashRecord{"component": value.Component, "field": value.Field, "value": hashMix(uint64(value.Value))}
	})
}

func hashCharacter(c snapshot.Character, profile snapshot.Profile, list snapshot.List, added []snapshot.Value) hashRecord {
	return hashRecord{
		"id": c.ID, "name": profile.Name, "archetype": profile.Archetype, "tags": hashNames(profile.Tags), "data": profile.Data,
		"faction": c.Faction, "player": c.Player, "q": c.Q, "r": c.R, "hp": c.HP, "max_hp": c.MaxHP, "stamina": c.Stamina,
		"max_stamina": c.MaxStamina, "stamina_regen": c.StaminaRegen, "balance": c.Balance,
		"slots": hashEach(list.Slots, hashSlot), "next_slot": list.NextSlot, "published": hashNames(c.Published),
		"cooldowns": hashEach(c.Cooldowns, func(_ int, left snapshot.Cooldown) any { return hashRecord{"slot": left.Slot, "ticks": left.Ticks} }),
		"stored": hashEach(c.Stored, func(_ int, stored snapshot.Stored) any {
			return hashRecord{"condition": stored.Condition, "ticks": stored.Ticks, "permanent": stored.Permanent}
		}),
		"cards": hashEach(c.Cards, func(place int, card snapshot.Card) any {
			return hashRecord{
				"place": place, "skill": card.Skill, "slot": card.Slot, "target": card.Target, "q": card.Q, "r": card.R,
				"wait": card.Wait, "start": card.Start, "commanded": card.Commanded, "at_hex": card.AtHex,
			}
		}),
		"components": hashValues(c.Values), "added": hashValues(added),
	}
}

func definedHash(state snapshot.State, added map[int32][]snapshot.Value) uint64 {
	return hashValue(hashRecord{
		"added": hashValues(added[0]),
		"seed":  hashMix(state.Seed), "tick": state.Tick, "next_id": state.NextID, "ended": state.Ended, "winner": state.Winner,
		"factions": hashEach(state.Factions, func(place int, name string) any { return hashRecord{"place": place, "faction": name} }),
		"characters": hashEach(state.Characters, func(_ int, c snapshot.Character) any {
			return hashCharacter(c, state.Profiles[c.Profile], state.Lists[c.List], added[c.ID])
		}),
		"engagements": hashEach(state.Engagements, func(_ int, e snapshot.Engagement) any {
			return hashRecord{"a": e.A, "b": e.B, "range": string(e.Range), "pressure": e.Pressure, "control": e.Control, "opened": e.Opened}
		}),
	})
}

func TestHashIsAsDefined(t *testing.T) {
	check := func(battle *sim.Battle) {
		var stored []snapshot.Added
		state, added := unsealed[storedSnapshot](t, envelope.Snapshot, snapshotOf(t, battle), &stored).State, map[int32][]snapshot.Value{}
		book, err := rules.Of(battle.Content())
		require.NoError(t, err)
		for _, each := range stored {
			if each.Component != "appliers" || book.ReadsAppliers {
				added[each.Character] = append(added[each.Character], each.Value)
			}
		}
		require.Equal(t, definedHash(state, added), battle.Hash())
	}
	check(goldenBattle(t))
	check(goldenRecording(t, goldenBattle(t)))
	for seed := range *storageFights {
		fight := newRandomFight(t, seed)
		for range 5 {
			fight.command()
			check(fight.Battle)
			stepTimes(fight.Battle, 3)
		}
	}
}

func TestHashLeavesOutContentAndDefaults(t *testing.T) {
	plain := stepTimes(battleOf(t, pinnedSet(t)), 12)
	// These come first alphabetically, so every skill and condition has another number.
	renumbered := pinnedSet(t, "skills.a", "{action: move, tick_cost: 1}", "conditions.a", "{to_hit: 0.1}", "rules.max_slots", "16")
	requireSameState(t, plain, stepTimes(battleOf(t, renumbered, sim.WithComponent(gritComponent)), 12))
}

func TestHashAllocatesNothingOnceWarm(t *testing.T) {
	battle := goldenBattle(t)
	assert.Zero(t, testing.AllocsPerRun(10, func() { battle.Hash() }))
}

func TestDiffNamesTheEntityAndField(t *testing.T) {
	for _, example := range []struct {
		command sim.Command
		want    []string
	}{
		{sim.Heal{Character: 1, Amount: 5}, nil},
		{sim.Damage{Character: 1, Amount: 5}, []string{"character 1: hp: 900 vs 895"}},
		{sim.Teleport{Character: 1, To: hex.At(9, 9)}, []string{"character 1: at: [0, 0] vs [9, 9]", "engagement 1-2: exists: true vs false"}},
		{sim.Remove{Character: 3}, []string{"character 3: exists: true vs false"}},
		{sim.End{Winner: "iron"}, []string{"battle: ended: false vs true", `battle: winner: "" vs iron`}},
		{sim.PlayCard{Character: 1, Skill: "sway"}, []string{"character 1: cards.0: none vs sway"}},
		{sim.AddCondition{Character: 2, Condition: "venom", Ticks: 2}, []string{"character 2: stored.venom: none vs 2"}},
		{sim.ChangeSlot{Character: 2, Slot: 3, Settings: content.Settings{Criterion: "furthest"}}, []string{"character 2: slots.3.criterion: nearest vs furthest"}},
		{sim.ReorderSlot{Character: 3, Slot: 3}, []string{"character 3: slot_order: [1 2 3] vs [3 1 2]"}},
		{gritComponent.Set(2, grit{Level: -4}), []string{"character 2: components.grit.Level: 0 vs -4"}},
		{sim.Spawn{Character: content.Character{Faction: "elm", At: hex.At(9, 9)}}, []string{"battle: next_id: 4 vs 5", "character 4: exists: false vs true"}},
	} {
		set := pinnedSet(t, "armies", "[]")
		before, after := battleOf(t, set), battleOf(t, set, sim.WithComponent(gritComponent))
		obey(t, after, example.command)
		var got []string
		for _, difference := range sim.Diff(before, after) {
			got = append(got, difference.String())
		}
		assert.Equal(t, example.want, got)
		assert.Equal(t, got == nil, before.Hash() == after.Hash(), "%#v", example.command)
	}
}

func TestADifferenceIsSafeToPrint(t *testing.T) {
	a, b := battleOf(t, pinnedSet(t)), battleOf(t, pinnedSet(t, "characters.1.name", `"\e[2J"`))
	differences := sim.Diff(a, b)
	require.Equal(t, []sim.Difference{{Entity: "character 2", Character: 2, Field: "name", A: "Flint", B: "\x1b[2J"}}, differences)
	assert.Equal(t, `character 2: name: Flint vs \x1b[2J`, differences[0].String())
}

func TestDiffIsEmptyJustWhenHashesMatch(t *testing.T) {
	matches := map[bool]int{}
	for seed := range *storageFights {
		fight := newRandomFight(t, seed)
		for turn := range 20 {
			before, err := fight.Fork()
			require.NoError(t, err)
			given := fight.command()
			same := before.Hash() == fight.Hash()
			require.Equal(t, same, len(sim.Diff(before, fight.Battle)) == 0, "seed %d, turn %d: %#v", seed, turn, given)
			matches[same]++
			fight.Step()
		}
	}
	assert.Greater(t, min(matches[true], matches[false]), 20)
}
