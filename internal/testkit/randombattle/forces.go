package randombattle

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/formation"
	"github.com/fraysim/fray/internal/rules/limit"
)

// makeForces lists some characters, each with a skill list of its own, and puts the rest in armies.
func (m *maker) makeForces(size int) {
	size = min(size, m.room(m.camps[0], m.spread))
	if m.scenario.Rules.FactionExclusiveSkills { // No two members of an army could share a skill.
		m.listCharacters(size)
		return
	}
	for index := range m.between(2, 6) {
		m.scenario.Archetypes[fmt.Sprintf("kind-%d", index)] = m.traits(m.knownNames(), "")
	}
	listed := min(size, pick(m.dice, []int{0, 2, 8, 20, 80}))
	m.listCharacters(listed)
	m.raiseArmies(size - listed)
	for range sometimes(m.dice, 3, m.between(1, 3)) {
		m.addLateArmy(m.between(1, size/3+2))
	}
}

func (m *maker) listCharacters(count int) {
	for index := range count {
		character := content.Character{Name: fmt.Sprintf("Name %d", index+1), Faction: m.factions[index%len(m.factions)], At: m.place()}
		for m.taken[character.At] {
			character.At = m.place()
		}
		m.taken[character.At] = true
		if !m.scenario.Rules.FactionExclusiveSkills && m.oneIn(4) {
			character.Archetype = pick(m.dice, ids(m.scenario.Archetypes))
		} else {
			character.Traits = m.traits(m.knownNames(), character.Faction)
		}
		m.overrideEngagements(character)
		m.scenario.Characters = append(m.scenario.Characters, character)
	}
}

func (m *maker) overrideEngagements(character content.Character) {
	for _, other := range m.scenario.Characters {
		if other.At.Distance(character.At) == 1 && m.team(other.Faction) != m.team(character.Faction) && m.oneIn(2) {
			m.scenario.Engagements = append(m.scenario.Engagements, content.Engagement{
				Between:  some(m.dice, []string{character.Name, other.Name}, 2),
				Range:    sometimes(m.dice, 2, pick(m.dice, components.Ladder())),
				Pressure: sometimes(m.dice, 2, content.Ref(m.percent(0, 100))),
				Control:  sometimes(m.dice, 2, content.Ref(m.percent(0, 100))),
			})
		}
	}
}

func (m *maker) team(faction string) string {
	if listed, ok := m.scenario.Factions[faction]; ok {
		return listed.Team
	}
	return faction
}

func (m *maker) traits(words knownNames, faction string) content.Traits {
	traits := content.Traits{
		MaxHP:        pick(m.dice, []int{20, 40, 60, 100, 100, 137}),
		StaminaRegen: sometimes(m.dice, 2, content.Ref(m.percent(0, 600))),
		Balance:      sometimes(m.dice, 3, content.Ref(m.percent(0, 100))),
		Control:      sometimes(m.dice, 15, components.ControlPlayer),
		Tags:         some(m.dice, tags(), m.IntN(3)),
		Skills:       m.skillList(words, faction),
	}
	if m.oneIn(40) {
		traits.MaxHP = limit.HP
	}
	traits.HP = sometimes(m.dice, 2, m.between(traits.MaxHP/4, traits.MaxHP))
	if m.oneIn(3) {
		most := pick(m.dice, []int{0, 400, 800, 2000})
		traits.MaxStamina, traits.Stamina = content.Ref(components.Fixed(most)*components.Percent), content.Ref(m.percent(0, most))
	}
	if m.oneIn(3) {
		traits.Conditions = []content.StoredCondition{words.storedCondition()}
	}
	return traits
}

// skillList leaves room for the innate skills, which the loader appends.
func (m *maker) skillList(words knownNames, faction string) []content.Slot {
	slots, instances := []content.Slot{}, map[string]int{}
	repertoire := m.repertoire(words.skills)
	for range m.between(2, max(m.scenario.Rules.MaxSlots-3, 2)) {
		id := words.nameFrom(repertoire)
		if m.oneIn(10) {
			id = "move"
		}
		skill, holding := m.scenario.Skills[id], [2]string{faction, id}
		if instances[id] == skill.MaxInstances || m.scenario.Rules.FactionExclusiveSkills && !skill.Innate && m.held[holding] {
			continue
		}
		instances[id]++
		m.held[holding] = true
		slot := content.Slot{Skill: id}
		if m.oneIn(2) {
			slot.Settings = words.settings(skill)
		}
		if skill.Action == components.ActionMove && m.oneIn(6) {
			slot.Target, slot.At, slot.Criterion = pick(m.dice, []components.Target{components.TargetEnemies, components.TargetAllies}), nil, ""
		}
		slots = append(slots, slot)
	}
	return slots
}

// repertoire makes some characters duellists and some attackers. Lists drawn evenly seldom come to blows.
func (m *maker) repertoire(skills []string) []string {
	style := m.IntN(3)
	return slices.DeleteFunc(slices.Clone(skills), func(id string) bool {
		skill := m.scenario.Skills[id]
		return style == 0 && skill.Time == 0 || style == 1 && skill.Action != components.ActionAttack && !m.oneIn(3)
	})
}

func (m *maker) army(faction string, count int) content.Army {
	army := content.Army{
		Faction:    faction,
		Archetypes: some(m.dice, ids(m.scenario.Archetypes), m.between(1, 5)),
		Count:      count,
		Mirrored:   m.oneIn(3),
	}
	if m.oneIn(6) {
		army.Traits = m.traits(m.knownNames(), faction)
		army.HP = army.MaxHP
		army.Stamina, army.MaxStamina = nil, nil
	}
	return army
}

// raiseArmies puts the formed armies first, since the scattered ones can go round them.
func (m *maker) raiseArmies(count int) {
	var scattered []content.Army
	formed := m.oneIn(2)
	for index, faction := range m.factions {
		share := count / (len(m.factions) - index)
		if share == 0 {
			continue
		}
		count -= share
		army := m.army(faction, share)
		if hexes := m.form(&army, m.taken); formed && hexes != nil {
			for _, at := range hexes {
				m.taken[at] = true
			}
			m.scenario.Armies = append(m.scenario.Armies, army)
			continue
		}
		army.At, army.Width, army.Scatter = pick(m.dice, m.camps), 0, content.Ref(m.spread)
		if len(m.blocked) > 0 { // Another camp may have less room than the first.
			army.At = m.camps[0]
		}
		scattered = append(scattered, army)
	}
	m.scenario.Armies = append(m.scenario.Armies, scattered...)
}

// form looks for a place where an army can stand in ranks, and returns its hexes if there is one.
func (m *maker) form(army *content.Army, taken map[hex.Hex]bool) []hex.Hex {
	for range 30 {
		army.At, army.Width = m.place(), m.between(1, min(army.Count, 3*radiusFor(army.Count)))
		geometry := formation.Army{At: army.At, Width: army.Width, Mirrored: army.Mirrored}
		var hexes []hex.Hex
		for member := range army.Count {
			at := geometry.Formed(member)
			if !m.isOpen(at) || taken[at] {
				break
			}
			hexes = append(hexes, at)
		}
		if len(hexes) == army.Count {
			return hexes
		}
	}
	return nil
}

// addLateArmy pays no heed to who stands where, so that arrivals find their hexes taken.
func (m *maker) addLateArmy(count int) {
	army := m.army(pick(m.dice, m.factions), count)
	army.Arrives = m.between(1, 8)
	if m.oneIn(2) || m.form(&army, nil) == nil {
		army.At, army.Width, army.Scatter = m.place(), 0, content.Ref(radiusFor(count))
		army.Count = min(count, m.room(army.At, *army.Scatter))
	}
	if army.Count > 0 {
		m.scenario.Armies = append(m.scenario.Armies, army)
	}
}
