package ecs

import (
	"math"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// declareHolds declares what format 1 doesn't say of a character's conditions.
func (w *World) declareHolds() {
	book := w.Book
	w.declareHeld("stacks", func(hold *Hold) int64 {
		if hold.Stacks == 1 {
			return 0
		}
		return int64(hold.Stacks)
	}, func(hold *Hold, stacks int64) bool {
		stored := hold.Stacks > 0 && stacks > 0
		hold.Stacks = uint16(min(stacks, int64(book.Conditions[hold.Condition].MaxStacks))) // A reload may have lowered it.
		return stored
	})
	// Those of the rules and the archetype follow from the content.
	w.declareHeld("passives", func(hold *Hold) int64 { return int64(hold.OwnPassives) }, func(hold *Hold, count int64) bool {
		allowed := hold.OwnPassives == 0 && count > 0 && count <= limit.Passives && !book.Conditions[hold.Condition].Computed
		hold.OwnPassives, hold.Passives = uint8(count), hold.Passives+uint8(count)
		return allowed
	})
	appliers := w.declareHeld("appliers", func(hold *Hold) int64 {
		if !book.ReadsAppliers && book.Conditions[hold.Condition].HPPerTick.Is(0) {
			return 0
		}
		return int64(w.ID(w.Row(components.CharacterID(hold.Applier))))
	}, func(hold *Hold, id int64) bool {
		hold.Applier = int32(id)
		return hold.Stacks > 0 && id == int64(hold.Applier) && w.Row(components.CharacterID(id)) != None
	})
	appliers.Cosmetic = !book.ReadsAppliers // It then only names a killer.
}

func (w *World) declareHeld(name string, get func(*Hold) int64, set func(*Hold, int64) bool) *Declaration {
	return w.addDeclaration(&Declaration{
		Name: name, Fields: namesOf(w.Book.Conditions, func(condition *rules.Condition) string { return condition.ID }), OfHolds: true,
		Append: func(values []Value, row int32) []Value {
			holds := w.HoldsOf(row)
			for index := range holds {
				values = appendValue(values, int(holds[index].Condition), get(&holds[index]))
			}
			return values
		},
		Set: func(row int32, field int, value int64) (allowed bool) {
			w.EditHold(row, uint16(field), func(hold *Hold) { allowed = set(hold, value) })
			return allowed
		},
	})
}

// ReactionCooldown is the ticks until a character can fire one reaction again.
type ReactionCooldown struct {
	Reaction, Ticks uint16
}

// ReactionCooldownsOf returns a character's reaction cooldowns, in the order of their reactions.
func (w *World) ReactionCooldownsOf(row int32) []ReactionCooldown {
	if w.reactionRuns == nil {
		return nil
	}
	return w.reactionCooldowns.Of(w.reactionRuns[row])
}

// Cooling reports whether one of a character's reactions is on cooldown, and gives its place among them.
func (w *World) Cooling(row int32, reaction uint16) (place int, cooling bool) {
	return slices.BinarySearchFunc(w.ReactionCooldownsOf(row), reaction, func(have ReactionCooldown, want uint16) int { return int(have.Reaction) - int(want) })
}

// StartReactionCooldown reports false if the reaction is already on cooldown.
func (w *World) StartReactionCooldown(row int32, reaction, ticks uint16) bool {
	place, cooling := w.Cooling(row, reaction)
	if !cooling {
		w.reactionCooldowns.Insert(&w.reactionRuns[row], place, ReactionCooldown{reaction, ticks})
		w.Caches.Changed(cache.Added)
	}
	return !cooling
}

// CoolReactions lowers every reaction cooldown by 1.
func (w *World) CoolReactions() {
	for row := int32(0); w.reactionCooldowns.Used() && row < w.Rows; row++ {
		for place := w.reactionRuns[row].Len() - 1; place >= 0; place-- {
			cooldown := &w.ReactionCooldownsOf(row)[place]
			cooldown.Ticks--
			if cooldown.Ticks == 0 {
				w.reactionCooldowns.Delete(&w.reactionRuns[row], place)
			}
			w.Caches.Changed(cache.Added)
		}
	}
}

func (w *World) declareReactionCooldowns() {
	if !w.Book.ReactionCooldowns {
		return
	}
	declareArray(w, "ReactionCooldowns", &w.reactionRuns, 1, cache.Added)
	w.addDeclaration(&Declaration{
		Name: "reaction_cooldowns", Droppable: true,
		Fields: namesOf(w.Book.Reactions, func(reaction **rules.Reaction) string {
			return (*reaction).Condition.ID + "." + strconv.Itoa((*reaction).Place)
		}),
		Append: func(values []Value, row int32) []Value {
			for _, cooldown := range w.ReactionCooldownsOf(row) {
				values = appendValue(values, int(cooldown.Reaction), int64(cooldown.Ticks))
			}
			return values
		},
		Set: func(row int32, field int, ticks int64) bool {
			return ticks > 0 && ticks <= limit.Ticks && w.StartReactionCooldown(row, uint16(field), uint16(ticks))
		},
	})
}

// declareCounts declares the count of commands, and the distance that a formula gave a pending charge.
func (w *World) declareCounts() {
	w.addDeclaration(&Declaration{
		Name: "commands", Fields: []string{""}, OfBattle: true,
		Append: func(values []Value, _ int32) []Value { return appendValue(values, 0, int64(w.Commands)) },
		Set: func(_ int32, _ int, count int64) bool {
			w.Commands = int(count)
			return count > 0 && count <= math.MaxInt32
		},
	})
	if w.Book.ChargeFormulas {
		w.declareCardDetail("charge_distance", rules.Charge, 0, limit.Distance, func(skill *rules.Skill) bool { return skill.Formulas.Distance.Formula != nil })
	}
}
