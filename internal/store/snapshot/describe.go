package snapshot

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// field is one value as a person reads it.
type field struct {
	name, value string
	otherwise   string  // what it is in a state that lacks it
	parts       []field // if it has any, they are compared in place of the value
}

func show(name string, value any, parts ...field) field {
	return field{name: name, value: fmt.Sprint(value), otherwise: "none", parts: parts}
}

func count(name string, value any) field {
	return field{name: name, value: fmt.Sprint(value), otherwise: "0"}
}

func names(name string, list []string) field { return show(name, fmt.Sprintf("%q", list)) }

func (s *State) describe() []field {
	return []field{
		show("seed", s.Seed), show("tick", s.Tick), show("next_id", s.NextID),
		names("factions", s.Factions), show("ended", s.Ended), show("winner", s.Winner),
	}
}

func (e *Engagement) describe() []field {
	return []field{show("range", e.Range), show("pressure", e.Pressure), show("control", e.Control), show("opened", e.Opened)}
}

func (c *Character) describe(state *State) []field {
	profile, control := &state.Profiles[c.Profile], components.ControlAuto
	if c.Player {
		control = components.ControlPlayer
	}
	fields := []field{
		show("name", profile.Name), show("archetype", profile.Archetype), names("tags", profile.Tags), show("data", profile.Data),
		show("faction", c.Faction), show("control", control), show("at", hex.At(int(c.Q), int(c.R))),
		show("hp", c.HP), show("max_hp", c.MaxHP), show("stamina", c.Stamina), show("max_stamina", c.MaxStamina),
		show("stamina_regen", c.StaminaRegen), show("balance", c.Balance), names("published", c.Published),
	}
	fields = append(fields, state.Lists[c.List].describe(c.Cooldowns)...)
	for _, stored := range c.Stored {
		lasts := show("stored."+stored.Condition, stored.Ticks)
		if stored.Permanent {
			lasts.value = "permanent"
		}
		fields = append(fields, lasts)
	}
	for place, card := range c.Cards {
		fields = append(fields, show(fmt.Sprintf("cards.%d", place), card.Skill, card.describe()...))
	}
	for _, value := range c.Values {
		fields = append(fields, count("components."+value.name(), value.Value))
	}
	return fields
}

func (v Value) name() string {
	if v.Field == "" {
		return v.Component
	}
	return v.Component + "." + v.Field
}

func (c Card) describe() []field {
	return []field{
		show("skill", c.Skill), show("slot", c.Slot), show("target", c.Target), show("at", hex.At(int(c.Q), int(c.R))),
		show("wait", c.Wait), show("start", c.Start), show("commanded", c.Commanded), show("at_hex", c.AtHex),
	}
}

func (l *List) describe(cooldowns []Cooldown) []field {
	order := make([]int32, len(l.Slots))
	var fields []field
	for place, slot := range l.Slots {
		order[place] = slot.ID
		parts := slot.describe()
		for _, cooldown := range cooldowns {
			if cooldown.Slot == slot.ID {
				parts = append(parts, count("cooldown", cooldown.Ticks))
			}
		}
		fields = append(fields, show(fmt.Sprintf("slots.%d", slot.ID), slot.Skill, parts...))
	}
	return append(fields, show("slot_order", order), show("next_slot", l.NextSlot))
}

func (s Slot) describe() []field {
	var settings map[string]json.RawMessage
	_ = json.Unmarshal([]byte(s.Settings), &settings) // Export wrote them.
	if string(settings["start"]) == "0" {             // The hash can't tell it from the start that a whole-tick skill lacks.
		delete(settings, "start")
	}
	fields := []field{show("skill", s.Skill)}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		setting, word := show(name, string(settings[name])), ""
		if json.Unmarshal(settings[name], &word) == nil {
			setting.value = word
		}
		if name == "start" {
			setting.otherwise = "0"
		}
		fields = append(fields, setting)
	}
	return fields
}

func (w *Whole) addedFields() map[int32][]field {
	byCharacter := map[int32][]field{}
	for _, added := range w.Added {
		byCharacter[added.Character] = append(byCharacter[added.Character], count(added.name(), added.Value.Value))
	}
	return byCharacter
}
