package randombattle

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// addEffects lets a skill use only those before it, so that few battles run away.
func (m *designer) addEffects() {
	m.addTags()
	order := some(m.dice, m.skills, len(m.skills))
	if heal := slices.IndexFunc(order, func(id string) bool { return m.scenario.Skills[id].Action == components.ActionHeal }); heal > 0 && m.oneIn(2) {
		order[0], order[heal] = order[heal], order[0] // There are few, so one would seldom be used.
	}
	for _, id := range order {
		skill := m.scenario.Skills[id]
		if skill.Action == components.ActionCast || m.oneIn(3) {
			skill.Effects = m.effects("")
			m.scenario.Skills[id] = skill
		}
		if isUsable(skill) && len(m.usable) < 6 {
			m.usable = append(m.usable, id)
		}
	}
}

func (m *designer) addReactions() {
	if m.usable == nil {
		m.usable = slices.DeleteFunc(slices.Clone(m.skills), func(id string) bool { return !isUsable(m.scenario.Skills[id]) })
	}
	editSome(m.dice, m.scenario.Conditions, 8, func(condition *content.Condition) { condition.Reactions = []content.Reaction{m.reaction()} })
	for range m.between(1, 6) {
		condition := content.Condition{MaxStacks: m.IntN(3), Tags: some(m.dice, tags(), m.IntN(2)), If: sometimes(m.dice, 6, m.seeing(seesSelf).likely())}
		for range m.between(1, 3) {
			condition.Reactions = append(condition.Reactions, m.reaction())
		}
		m.bestow(condition)
	}
}

// sightOf returns what the formulas of a reaction to an event may read. The event of a skill's effects is "".
func sightOf(event components.Occurrence) sight {
	switch sees := seesSelf | seesAmount | seesRolls; {
	case event == "":
		return sees | seesOther
	case vocabulary.HasOther(event):
		return sees | seesOther | seesSource
	default:
		return sees | seesSource
	}
}

func (m *designer) reaction() content.Reaction {
	event := pick(m.dice, vocabulary.Occurrences())
	write := m.seeing(sightOf(event))
	reaction := content.Reaction{
		Event: event, Effects: m.effects(event), If: sometimes(m.dice, 4, write.likely()),
		Chance: sometimes(m.dice, 4, write.share(30, 90)), Cooldown: sometimes(m.dice, 4, write.wholeOrPlain(0, 3)),
	}
	if vocabulary.IsNearby(event) {
		reaction.Within = write.wholeOrPlain(1, 4)
	}
	if event == components.OccurrenceDying && m.oneIn(2) {
		reaction.Effects = append(reaction.Effects, content.Effect{Heal: "5", To: components.RecipientSelf, Chance: "0.6"})
	}
	return reaction
}

func (m *designer) effects(event components.Occurrence) []content.Effect {
	effects := make([]content.Effect, pick(m.dice, []int{1, 1, 2, 3}))
	for index := range effects {
		effect, sees := &effects[index], sightOf(event)
		if m.address(effect, event); effect.To != "" && effect.To != components.RecipientSelf {
			sees |= seesOther
		}
		write := m.seeing(sees)
		effect.If, effect.Chance = sometimes(m.dice, 5, write.likely()), sometimes(m.dice, 5, write.share(20, 90))
		m.addVerb(effect, write)
	}
	return effects
}

func (m *designer) address(effect *content.Effect, event components.Occurrence) {
	write := m.seeing(sightOf(event))
	effect.To = pick(m.dice, append(vocabulary.Recipients(), "", "", "", components.RecipientSelf))
	if effect.To == components.RecipientOther && write.sees&seesOther == 0 || effect.To == components.RecipientSource && event == "" {
		effect.To = ""
	}
	if !vocabulary.IsGroup(effect.To) {
		return
	}
	effect.Within, effect.Most = write.wholeOrPlain(1, 2), sometimes(m.dice, 2, write.wholeOrPlain(1, 3))
	if write.sees&seesOther != 0 {
		effect.Around = sometimes(m.dice, 2, pick(m.dice, vocabulary.Centres()))
	}
}

func (m *designer) addVerb(effect *content.Effect, write phraser) {
	switch verb := m.IntN(20); {
	case verb < 2:
		effect.Heal = write.wholeOrPlain(0, 10)
	case verb < 4:
		effect.Gain = map[string]content.Formula{}
		for _, id := range some(m.dice, append(some(m.dice, m.resources, 2), "stamina"), m.between(1, 2)) {
			effect.Gain[id] = write.share(-300, 600)
		}
	case verb < 7:
		effect.Apply, effect.Stacks = m.nameFrom(m.conditions), sometimes(m.dice, 3, write.wholeOrPlain(1, 3))
		if effect.Permanent = m.oneIn(6); !effect.Permanent {
			effect.Ticks = write.wholeOrPlain(1, 3)
		}
	case verb == 7:
		effect.Remove, effect.Stacks = m.nameFrom(m.conditions[len(m.conditions)/2:]), sometimes(m.dice, 2, write.wholeOrPlain(1, 2))
	case verb == 8:
		effect.RemoveTagged = pick(m.dice, tags())
	case verb < 11:
		effect.Push = write.wholeOrPlain(-3, 3)
	case verb == 11:
		effect.Jump = pick(m.dice, vocabulary.Landings())
	case verb == 12:
		m.addSpawn(effect, write)
	case verb == 13:
		effect.Leave, effect.Chance = true, "0.15"
	case verb < 16 && m.usable != nil:
		effect.Use = pick(m.dice, m.usable)
		if effect.Within != "" {
			effect.Most = "2"
		}
	default:
		effect.Damage = write.wholeOrPlain(0, 8)
	}
}

// addSpawn keeps the battle near its size, which the reference can afford.
func (m *designer) addSpawn(effect *content.Effect, write phraser) {
	effect.Spawn, effect.Count = m.minion(), sometimes(m.dice, 3, formulaf("min(%s, 3)", write.whole(1, 2)))
	if effect.If = formulaf("allies(all) + enemies(all) < %d", m.size+4); effect.Within != "" {
		effect.Most, effect.Chance = "1", "0.5"
	}
}

// addRunaway gives everyone what only a limit stops: the 16 firings, the 32 waves, the budget or the four rounds of starts.
func (m *designer) addRunaway() {
	self, everyone := components.RecipientSelf, components.RecipientEveryone
	reaction := content.Reaction{Event: components.OccurrenceTick, If: formulaf("tick == %d", m.IntN(4)), Effects: []content.Effect{{Use: "echo"}}}
	echo := content.Skill{Action: components.ActionCast, Range: 1, Effects: []content.Effect{{Use: "echo", To: self}, {Damage: "1", Chance: "0.5"}}}
	reactions := []content.Reaction{reaction}
	switch m.IntN(5) {
	case 0:
		echo.Effects = slices.Repeat([]content.Effect{{Use: "echo", To: self}}, limit.Effects)
		for index := range echo.Effects[3:] { // These count against the budget, and cost little.
			echo.Effects[3+index].If = "tick < 0"
		}
	case 1, 2:
		reactions = append(reactions, content.Reaction{Event: components.OccurrenceDamaged, Effects: []content.Effect{{Heal: "1", To: everyone, Within: "2"}}},
			content.Reaction{Event: components.OccurrenceHealed, Effects: []content.Effect{{Damage: "1", To: everyone, Within: "2"}}})
	case 3:
		crowded := fmt.Sprint("allies(all) + enemies(all) < ", 3*m.size+8)
		reactions = []content.Reaction{{Event: components.OccurrenceStart, If: content.Formula(crowded), Effects: []content.Effect{{Spawn: m.minion(), Chance: "0.5"}}}}
	}
	m.scenario.Skills["echo"] = echo
	m.giveEveryone(m.define(content.Condition{Reactions: reactions}))
}
