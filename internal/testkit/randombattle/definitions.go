package randombattle

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// makeDefinitions adds home-made conditions, outcomes and skills to the stock's, or puts them in its place.
func (m *maker) makeDefinitions() {
	scenario := &m.scenario
	if m.oneIn(4) {
		scenario.Skills = map[string]content.Skill{"move": scenario.Skills["move"]}
		scenario.Conditions = map[string]content.Condition{}
		scenario.Archetypes = map[string]content.Traits{}
		scenario.Rules.MaxSlots = pick(m.dice, []int{5, 5, 8, limit.Slots})
	}
	count := m.between(2, 7)
	if m.oneIn(12) {
		count = 32 - len(scenario.Conditions)
	}
	for index := range count {
		// The names sort before, among and after the stock's.
		scenario.Conditions[fmt.Sprintf("%s-%d", pick(m.dice, []string{"aura", "rage", "zeal"}), index)] = m.condition()
	}
	for _, id := range append(some(m.dice, []string{"hit", "missed", "blocked"}, m.IntN(4)), "deflected") {
		scenario.Outcomes[id] = content.Outcome{
			Pressure: m.percent(-40, 40), Control: m.percent(-40, 40), SelfBalance: m.percent(-40, 20), TargetBalance: m.percent(-40, 20),
		}
	}
	plain := slices.DeleteFunc(vocabulary.Actions(), func(action components.Action) bool { return action == components.ActionCast })
	actions := append(slices.Clone(plain), slices.Repeat([]components.Action{components.ActionAttack}, 6)...)
	for index, action := range append(actions, some(m.dice, plain, 4)...) {
		skill := m.skill(action)
		skill.Innate = index < 2 && m.oneIn(6)
		scenario.Skills[fmt.Sprintf("%s-%d", action, index)] = skill
	}
}

func (m *maker) multiplier() *components.Fixed {
	if m.oneIn(20) {
		return content.Ref(pick(m.dice, []components.Fixed{0, 1, limit.Multiplier * components.One}))
	}
	return content.Ref(m.percent(40, 180))
}

func (m *maker) condition() content.Condition {
	return content.Condition{
		When:            sometimes(m.dice, 2, m.when()),
		ToHit:           sometimes(m.dice, 3, m.percent(-30, 30)),
		Exposed:         sometimes(m.dice, 3, m.percent(-30, 30)),
		DamageMult:      sometimes(m.dice, 3, m.multiplier()),
		GuardMult:       sometimes(m.dice, 3, m.multiplier()),
		DamageTakenMult: sometimes(m.dice, 3, m.multiplier()),
		HPPerTick:       sometimes(m.dice, 3, m.between(-8, 5)),
		Prevents:        sometimes(m.dice, 4, some(m.dice, vocabulary.Actions(), m.between(1, 4))),
	}
}

func (d dice) when() *content.When {
	when := &content.When{Measure: pick(d, vocabulary.Measures())}
	threshold, band := d.percent(10, 60), 35*components.Percent
	if when.Measure == components.MeasureFootwork || when.Measure == components.MeasureEngagements {
		threshold, band = components.Fixed(d.IntN(3))*components.One, 2*components.One
	}
	switch d.IntN(5) {
	case 0:
		when.Above, when.Below = content.Ref(threshold), content.Ref(threshold+band)
	case 1, 2:
		when.Above = content.Ref(threshold)
	default:
		when.Below = content.Ref(max(threshold, band/2))
	}
	return when
}

func (m *maker) skill(action components.Action) content.Skill {
	skill := content.Skill{
		Action:       action,
		Stamina:      sometimes(m.dice, 2, m.percent(0, 500)),
		Cooldown:     sometimes(m.dice, 2, m.between(1, 4)),
		Moves:        sometimes(m.dice, 5, content.Ref(m.oneIn(2))),
		Applies:      sometimes(m.dice, 3, content.Ref(m.knownNames().storedCondition())),
		MaxInstances: m.between(1, 3),
	}
	if action == components.ActionCast && skill.Applies == nil {
		skill.Applies = content.Ref(m.knownNames().storedCondition())
	}
	skill.AlwaysAvailable = skill.Cooldown == 0 && m.oneIn(4)
	if action == components.ActionGuard || action == components.ActionManoeuvre || m.oneIn(2) {
		skill.Time = components.Fixed(pick(m.dice, []int{1, 1, 2, 2, 3, 3, 4, 6, 10})) * components.Beat
		skill.Channels = some(m.dice, vocabulary.Channels(), pick(m.dice, []int{1, 1, 1, 2, 3}))
	} else {
		skill.TickCost = pick(m.dice, []int{0, 0, 1, 1, 2, 3})
	}
	m.addEffect(&skill)
	skill.LineOfSight = skill.Range > 0 && m.oneIn(2)
	if m.oneIn(4) {
		skill.Settings = m.knownNames().settings(skill)
		skill.Enabled = nil
		if skill.Target == components.TargetHex { // A slot that named another target would be left with its "at".
			skill.Target, skill.At = "", nil
		}
	}
	return skill
}

func (m *maker) addEffect(skill *content.Skill) {
	switch skill.Action {
	case components.ActionAttack:
		m.addAttack(skill)
	case components.ActionHeal:
		skill.Healing, skill.Range = pick(m.dice, []int{0, 3, 10, 25}), m.between(1, 6)
		m.addArea(skill)
	case components.ActionMove:
		skill.Distance = pick(m.dice, []int{1, 1, 2, 3, limit.Distance})
	case components.ActionCharge:
		skill.Damage, skill.Distance, skill.Range = m.between(1, 25), m.between(1, 4), m.between(1, 6)
	case components.ActionInterrupt:
		skill.Range = m.between(1, 4)
	case components.ActionGuard:
		skill.Defense, skill.Outcome = m.percent(20, 40), pick(m.dice, []string{"blocked", "parried", "deflected"})
	case components.ActionManoeuvre:
		skill.Steps = m.between(-3, 3)
		skill.Propagate = sometimes(m.dice, 3, content.Ref(false))
		skill.Recover = sometimes(m.dice, 3, m.percent(0, 300))
		if !m.oneIn(4) {
			skill.Overlay = &content.Overlay{ToHit: m.percent(-10, 20), DamageMult: sometimes(m.dice, 2, m.multiplier()), Defense: m.percent(0, 20)}
		}
	case components.ActionCast: // The mechanics make casts of other skills.
	}
}

func (m *maker) addAttack(skill *content.Skill) {
	skill.Damage = m.between(1, 30)
	if m.oneIn(60) {
		skill.Damage = limit.HP
	}
	if !m.oneIn(3) {
		skill.Hit = content.Ref(m.percent(20, 100))
	}
	skill.Push = sometimes(m.dice, 4, m.between(1, 3))
	if m.oneIn(3) {
		ladder := components.Ladder()
		closest := m.IntN(len(ladder) - 2)
		skill.Reach = []components.Range{ladder[closest], ladder[m.between(closest, len(ladder)-1)]}
		return
	}
	skill.Range = pick(m.dice, []int{1, 1, 2, 3, 5, 9, 40})
	skill.Homing = m.oneIn(4)
	m.addArea(skill)
}

func (m *maker) addArea(skill *content.Skill) {
	if m.oneIn(3) {
		skill.Area, skill.FriendlyFire = pick(m.dice, []int{1, 1, 1, 2, 2, 4}), m.oneIn(2)
	}
}
