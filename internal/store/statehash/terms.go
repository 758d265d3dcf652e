package statehash

import (
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules"
)

// mix is the SplitMix64 finaliser. It takes 0 to 0, so a record of defaults is itself a default.
func mix(bits uint64) uint64 {
	bits = (bits ^ bits>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return bits ^ bits>>31
}

// text is FNV-1a, mixed, and 0 for the empty text.
func text[Text ~string | ~[]byte](value Text) uint64 {
	if len(value) == 0 {
		return 0
	}
	bits := uint64(0xcbf29ce484222325)
	for index := range len(value) {
		bits = (bits ^ uint64(value[index])) * 0x100000001b3
	}
	return mix(bits)
}

// key is what a field's value is multiplied by. It is odd, so no change of one field goes unseen.
func key(name string) uint64 { return text(name) | 1 }

func flag(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// keys has the keys of the fields that are hashed on every call.
var keys = struct {
	id, faction, player, q, r, hp, maxHP, stamina, maxStamina, staminaRegen, balance uint64
	cooldowns, stored, published, cards, components, added                           uint64
	slot, ticks, condition, permanent, value, component, field                       uint64
	place, skill, target, wait, start, commanded, atHex                              uint64
	a, b, rung, pressure, control, opened                                            uint64
}{
	id: key("id"), faction: key("faction"), player: key("player"), q: key("q"), r: key("r"), hp: key("hp"), maxHP: key("max_hp"),
	stamina: key("stamina"), maxStamina: key("max_stamina"), staminaRegen: key("stamina_regen"), balance: key("balance"),
	cooldowns: key("cooldowns"), stored: key("stored"), published: key("published"), cards: key("cards"), components: key("components"),
	slot: key("slot"), ticks: key("ticks"), condition: key("condition"), permanent: key("permanent"), value: key("value"), added: key("added"),
	place: key("place"), skill: key("skill"), target: key("target"), wait: key("wait"), start: key("start"),
	commanded: key("commanded"), atHex: key("at_hex"),
	component: key("component"), field: key("field"),
	a: key("a"), b: key("b"), rung: key("range"), pressure: key("pressure"), control: key("control"), opened: key("opened"),
}

// profileTerms returns a profile's part of a character's sum.
func profileTerms(profile *rules.Profile) uint64 {
	var tags uint64
	for _, tag := range profile.Tags {
		tags += text(tag)
	}
	return key("name")*text(profile.Name) + key("archetype")*text(profile.Archetype) + key("tags")*tags + key("data")*text(profile.Data)
}

// listTerms returns a skill list's part of a character's sum.
func listTerms(list *rules.List) uint64 {
	var slots uint64
	for place, slot := range list.Slots {
		slots += mix(keys.place*uint64(place+1) + keys.id*uint64(list.IDs[place]) + slotTerms(slot))
	}
	return key("slots")*slots + key("next_slot")*uint64(list.NextID)
}

func slotTerms(slot *rules.Slot) uint64 {
	source := &slot.Source
	sum := keys.skill*text(source.Skill) + key("disabled")*flag(!slot.Enabled) + keys.target*text(source.Target) +
		key("criterion")*text(source.Criterion) + key("behavior")*text(source.Behavior) + keys.start*uint64(slot.Start) +
		key("filter")*tests(source.Filter) + key("if")*text(source.If) + key("where")*text(source.Where) + key("prefer")*text(source.Prefer)
	if source.At != nil {
		sum += keys.q*uint64(source.At.Q) + keys.r*uint64(source.At.R)
	}
	for place, trigger := range source.Triggers {
		sum += key("triggers") * mix(keys.place*uint64(place+1)+
			key("scope")*text(trigger.Scope)+key("tests")*tests(trigger.Tests)+key("not")*flag(trigger.Not))
	}
	return sum
}

func tests(list []content.Test) (sum uint64) {
	for place, test := range list {
		sum += mix(keys.place*uint64(place+1) + key("test")*text(test.Kind) + key("not")*flag(test.Not) +
			key("distance")*uint64(test.Distance) + key("share")*uint64(test.Share) + keys.condition*text(test.Condition) +
			keys.rung*text(test.Range) + key("tag")*text(test.Tag) + keys.skill*text(test.Skill) + key("action")*text(test.Action))
	}
	return sum
}
