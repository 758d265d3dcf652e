package reference

import (
	"maps"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
)

func (b *Battle) stat(someone *character, id string) components.Fixed {
	return b.modified(someone, id, someone.bases[id])
}

// modified returns (base + all adds) × all multiplies, of a stat or of max_hp.
func (b *Battle) modified(someone *character, id string, base components.Fixed) components.Fixed {
	var multipliers []components.Fixed
	for _, held := range b.standing(someone, func(held holding) bool { return held.Adds != nil || held.Multiplies != nil }) {
		base = saturated(base + saturated(held.Adds[id]*components.Fixed(held.stacks)))
		if multiplier, given := held.Multiplies[id]; given {
			multipliers = append(multipliers, held.forEachStack(multiplier)...)
		}
	}
	if multipliers == nil {
		return base
	}
	return scaled(base, product(multipliers), components.One)
}

// updateMaxHP moves HP with its maximum, but never below 1, and never from 0.
func (b *Battle) updateMaxHP(characters ...*character) {
	for _, someone := range characters {
		most := clamp(rounded(b.modified(someone, "max_hp", fixed(someone.baseMaxHP))), 1, limit.HP)
		if someone.hp > 0 {
			someone.hp = max(someone.hp+most-someone.maxHP, 1)
		}
		someone.maxHP = most
	}
}

// capacity returns the most that a character can now hold of a resource.
func (b *Battle) capacity(someone *character, id string) components.Fixed {
	return b.about(someone).number(id+".max", b.content.Resources[id].Max, 0, limit.Value)
}

// openResources goes alphabetically, so a max that reads a later resource finds it at 0.
func (b *Battle) openResources(someone *character) {
	for _, id := range b.resources {
		most := b.capacity(someone, id)
		opening, given := someone.written.Resources[id]
		if start := b.content.Resources[id].Start; !given && start != nil {
			opening = *start
		} else if !given {
			opening = most
		}
		someone.resources[id] = clamp(opening, 0, most)
	}
}

func (b *Battle) regenerate(someone *character) {
	next := map[string]components.Fixed{}
	for _, id := range b.resources {
		regen := b.about(someone).numberOr(0, id+".regen", b.content.Resources[id].Regen, -limit.Value, limit.Value)
		next[id] = clamp(someone.resources[id]+regen, 0, b.capacity(someone, id))
	}
	someone.resources = next
}

// left returns the stamina and resources that a character would have, once it had paid for some cards.
func (c *character) left(cards []*card) (stamina components.Fixed, resources map[string]components.Fixed) {
	stamina, resources = c.stamina, maps.Clone(c.resources)
	for _, held := range cards {
		stamina = max(stamina-held.skill.Stamina, 0)
		for id, cost := range held.skill.Cost {
			resources[id] = max(resources[id]-cost, 0)
		}
	}
	return stamina, resources
}

func canPay(resources map[string]components.Fixed, skill content.Skill) bool {
	return all(alphabetical(skill.Cost), func(id string) bool { return skill.Cost[id] <= resources[id] })
}
