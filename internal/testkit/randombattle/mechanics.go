package randombattle

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// designer adds mechanics to a scenario that is already whole.
type designer struct {
	knownNames
	scenario *content.Scenario
	size     int
	usable   []string // the skills that an effect may use; no such skill leads back to itself
}

// addMechanics adds some features of the ground, and then some of a game's own rules, whose formulas may read them.
func addMechanics(d dice, scenario *content.Scenario, size int) {
	m := &designer{knownNames: namesOf(d, *scenario, nil), scenario: scenario, size: size}
	m.addSome(m.addTerrain, m.addOutside, m.addZones, m.addFacing, m.addSquads)
	count := m.addSome(
		m.addStats, m.addResources, m.addStacks, m.addSkillFormulas, m.addSlotFormulas, m.addConditionFormulas, m.addJudgements, m.addHeadcount,
		m.addTargeting, m.addShapes, m.addStrikes, m.addCasts, m.addEffects, m.addReactions, m.addManyConditions, m.addHeirs,
	)
	if count > 2 && size <= 100 && d.oneIn(8) {
		m.addRunaway()
	}
	if m.terrains != nil {
		m.addSome(m.addGrants, m.addLeaves)
	}
}

// addSome adds none of some features a third of the time. The engine runs only what content uses, so another
// third get just one or two. The rest get most of them. It keeps their order, and returns how many it added.
func (m *designer) addSome(features ...func()) int {
	count := pick(m.dice, []int{0, m.between(1, 2), m.between(len(features)*3/4, len(features))})
	for _, index := range slices.Sorted(slices.Values(m.Perm(len(features))[:count])) {
		features[index]()
	}
	return count
}

// editSome changes about one entry in count.
func editSome[T any](d dice, entries map[string]T, count int, edit func(*T)) {
	for _, id := range ids(entries) {
		if entry := entries[id]; d.oneIn(count) {
			edit(&entry)
			entries[id] = entry
		}
	}
}

// eachTraits edits those of every archetype and listed character.
func (m *designer) eachTraits(edit func(*content.Traits)) {
	editSome(m.dice, m.scenario.Archetypes, 1, edit)
	for index := range m.scenario.Characters {
		edit(&m.scenario.Characters[index].Traits)
	}
}

func (m *designer) define(condition content.Condition) string {
	id := fmt.Sprintf("%s-trait-%d", pick(m.dice, []string{"arcane", "noble", "wild"}), len(m.conditions))
	m.scenario.Conditions[id], m.conditions = condition, append(m.conditions, id)
	return id
}

// bestow defines a condition and sees that it is held: as a passive, stored from the start, or applied by skills.
func (m *designer) bestow(condition content.Condition) {
	id := m.define(condition)
	switch m.IntN(6) {
	case 0:
		m.giveEveryone(id)
	case 1, 2:
		m.eachTraits(func(traits *content.Traits) {
			traits.Passives = append(traits.Passives, slices.Repeat([]string{id}, pick(m.dice, []int{0, 0, 1, 1, 2}))...)
		})
	default:
		m.store(id)
	}
}

func (m *designer) giveEveryone(id string) {
	if m.scenario.Rules.Passives == nil {
		m.scenario.Rules.Passives = &[]string{}
	}
	*m.scenario.Rules.Passives = append(*m.scenario.Rules.Passives, id)
}

func (m *designer) store(id string) {
	stored := func() content.StoredCondition {
		stored := m.storedCondition()
		stored.Condition, stored.Stacks = id, m.IntN(min(m.scenario.Conditions[id].MaxStacks, 3)+1)
		return stored
	}
	m.eachTraits(func(traits *content.Traits) {
		if m.oneIn(3) {
			traits.Conditions = append(traits.Conditions, stored())
		}
	})
	editSome(m.dice, m.scenario.Skills, 4, func(skill *content.Skill) { skill.Applies = content.Ref(stored()) })
}

// values gives some of the names a number, from low to high percent.
func (v knownNames) values(names []string, low, high int) map[string]components.Fixed {
	values := map[string]components.Fixed{}
	for _, name := range some(v.dice, names, v.between(1, 2)) {
		values[name] = v.percent(low, high)
	}
	return values
}

func (m *designer) addStats() {
	m.scenario.Stats = map[string]components.Fixed{}
	for index := range pick(m.dice, []int{1, 2, 3, 3, 4, limit.Stats}) {
		m.scenario.Stats[fmt.Sprint("stat-", index)] = m.percent(-200, 1500)
	}
	m.stats = ids(m.scenario.Stats)
	m.eachTraits(func(traits *content.Traits) {
		traits.Stats, traits.Wounds = sometimes(m.dice, 2, m.values(m.stats, 0, 2000)), sometimes(m.dice, 5, m.between(1, 40))
	})
	modifiable := append(some(m.dice, m.stats, 3), "max_hp")
	modify := func(condition *content.Condition) {
		condition.Adds, condition.Multiplies = m.values(modifiable, -1000, 2000), sometimes(m.dice, 2, m.values(modifiable, 50, 160))
	}
	editSome(m.dice, m.scenario.Conditions, 4, modify)
	item := content.Condition{MaxStacks: m.IntN(4)}
	modify(&item)
	m.bestow(item)
}

func (m *designer) addResources() {
	m.scenario.Resources = map[string]content.Resource{}
	for index := range pick(m.dice, []int{1, 2, 2, 3, 3, limit.Resources}) {
		m.resources = append(m.resources, fmt.Sprint("pool-", index))
	}
	own := m.seeing(seesSelf | seesRolls)
	for index, id := range m.resources {
		m.scenario.Resources[id] = content.Resource{
			Max: own.wholeOrPlain(5, 20), Start: sometimes(m.dice, 2, content.Ref(m.percent(0, 500))),
			Regen: sometimes(m.dice, 2, own.wholeOrPlain(-1, 4)), Absorbs: index < 3 && m.oneIn(2),
		}
	}
	m.eachTraits(func(traits *content.Traits) { traits.Resources = sometimes(m.dice, 3, m.values(m.resources, 0, 500)) })
	editSome(m.dice, m.scenario.Skills, 3, func(skill *content.Skill) { skill.Cost = m.values(m.resources, 0, 400) })
}

func (m *designer) addStacks() {
	editSome(m.dice, m.scenario.Conditions, 2, func(condition *content.Condition) { condition.MaxStacks = pick(m.dice, []int{3, 3, 5, limit.Stacks}) })
	m.bestow(content.Condition{MaxStacks: 4, HPPerTick: m.between(-2, 1), ToHit: m.percent(-10, 10), DamageTakenMult: content.Ref(m.percent(70, 130))})
}

func (m *designer) addSkillFormulas() {
	blow, card := m.seeing(seesSelf|seesOther|seesRolls), m.seeing(seesSelf)
	editSome(m.dice, m.scenario.Skills, 2, func(skill *content.Skill) {
		replace := func(constant *int, formula *content.Formula, isUsed bool, text content.Formula) {
			if isUsed && m.oneIn(2) {
				*constant, *formula = 0, text
			}
		}
		replace(&skill.Damage, &skill.DamageFormula, skill.Damage > 0, blow.whole(1, 25))
		replace(&skill.Healing, &skill.HealingFormula, skill.Action == components.ActionHeal, blow.whole(0, 20))
		replace(&skill.Range, &skill.RangeFormula, skill.Range > 0, card.whole(1, skill.Range+2))
		replace(&skill.Distance, &skill.DistanceFormula, skill.Distance > 0, card.whole(1, 3))
		replace(&skill.TickCost, &skill.TickCostFormula, skill.Time == 0, formulaf("min(%s, 3)", card.whole(0, 1)))
		replace(&skill.Cooldown, &skill.CooldownFormula, !skill.AlwaysAvailable, card.whole(0, 2))
		if skill.Action == components.ActionAttack && m.oneIn(2) {
			skill.Hit, skill.HitFormula = nil, blow.share(30, 100)
		}
	})
}

func (v knownNames) addFormulas(settings *content.Settings) {
	settings.If = sometimes(v.dice, 3, v.seeing(seesSelf).likely())
	settings.Where = sometimes(v.dice, 2, v.seeing(seesOther).likely())
	if !vocabulary.IsGroupTarget(settings.Target) {
		settings.Prefer = sometimes(v.dice, 2, formulaf("0 + %s", v.seeing(seesOther).sum(1)))
	}
}

func (m *designer) addSlotFormulas() {
	editSome(m.dice, m.scenario.Skills, 5, func(skill *content.Skill) { m.addFormulas(&skill.Settings) })
	m.eachTraits(func(traits *content.Traits) {
		for index := range traits.Skills {
			if m.oneIn(3) {
				m.addFormulas(&traits.Skills[index].Settings)
			}
		}
	})
}

func (m *designer) addConditionFormulas() {
	sees := seesSelf | seesRolls | sometimes(m.dice, 2, seesSource)
	blow := m.seeing(sees | seesOther)
	for range m.between(1, 4) {
		m.bestow(content.Condition{
			MaxStacks:              m.IntN(4),
			ToHitFormula:           sometimes(m.dice, 3, blow.share(-20, 20)),
			ExposedFormula:         sometimes(m.dice, 3, blow.share(-20, 20)),
			GuardMultFormula:       sometimes(m.dice, 3, blow.share(50, 150)),
			DamageMultFormula:      sometimes(m.dice, 3, blow.share(50, 150)),
			DamageTakenMultFormula: sometimes(m.dice, 3, blow.share(50, 150)),
			DamageTaken:            sometimes(m.dice, 2, formulaf("amount * 90%% - (%s)", m.seeing(blow.sees|seesAmount).whole(-2, 4))),
			HPPerTickFormula:       sometimes(m.dice, 3, m.seeing(sees).whole(-3, 2)),
		})
	}
}

// addJudgements adds what is judged at publishing: a formula for a when, and an if.
func (m *designer) addJudgements() {
	suspension := m.seeing(seesSelf | sometimes(m.dice, 2, seesSource))
	for range m.between(1, 3) {
		m.define(content.Condition{
			WhenFormula: content.Formula(m.seeing(seesSelf).question(1)), DamageMult: content.Ref(m.percent(60, 150)),
			Adds: sometimes(m.dice, 2, m.values(append(some(m.dice, m.stats, 1), "max_hp"), -500, 1000)),
		})
	}
	editSome(m.dice, m.scenario.Conditions, 3, func(condition *content.Condition) { condition.If = suspension.likely() })
	m.bestow(content.Condition{If: suspension.likely(), HPPerTick: -1, Adds: map[string]components.Fixed{"max_hp": m.percent(100, 1000)}})
}

// addHeadcount counts characters both in a blow and after it, with a condition that comes and goes with each death.
func (m *designer) addHeadcount() {
	for _, within := range []string{"all", pick(m.dice, []string{"1", "2", "3"})} {
		count := pick(m.dice, []string{"allies(", "enemies("}) + within + sometimes(m.dice, 4, ", "+pick(m.dice, tags())) + ")"
		m.define(content.Condition{WhenFormula: formulaf("floor(%s / 2) * 2 == %[1]s", count), DamageMultFormula: formulaf("1 + min(%s, 2)", count)})
	}
}

func (m *designer) addTargeting() {
	m.addTags()
	m.store(m.define(content.Condition{Untargetable: true}))
	m.store(m.define(content.Condition{PreventsTagged: some(m.dice, tags(), 1)}))
	for range m.IntN(3) {
		m.store(m.define(content.Condition{Taunts: true}))
	}
}

func (m *designer) addTags() {
	editSome(m.dice, m.scenario.Skills, 2, func(skill *content.Skill) { skill.Tags = some(m.dice, tags(), m.between(1, 2)) })
	editSome(m.dice, m.scenario.Conditions, 2, func(condition *content.Condition) { condition.Tags = some(m.dice, tags(), m.between(1, 2)) })
}

func (m *designer) addShapes() {
	editSome(m.dice, m.scenario.Skills, 2, func(skill *content.Skill) {
		if isUsable(*skill) && skill.Reach == nil {
			skill.Area, skill.Shape = pick(m.dice, []int{1, 2, 3, 4, limit.Distance}), pick(m.dice, vocabulary.Shapes())
		}
	})
}

func isUsable(skill content.Skill) bool {
	return skill.Action == components.ActionAttack || skill.Action == components.ActionHeal || skill.Action == components.ActionCast
}

func (m *designer) addStrikes() {
	m.scenario.Rules.Resolution = pick(m.dice, vocabulary.Resolutions())
	editSome(m.dice, m.scenario.Skills, 2, func(skill *content.Skill) {
		if skill.Action != components.ActionAttack {
			return
		}
		beats := limit.Beats
		if skill.Time > 0 {
			beats = int(skill.Time / components.Beat)
		}
		for _, beat := range slices.Sorted(slices.Values(m.Perm(beats)[:min(m.between(1, 3), beats)])) {
			skill.Strikes = append(skill.Strikes, components.Fixed(beat)*components.Beat)
		}
	})
}

// addCasts turns heals and ranged attacks into casts, since those are already in skill lists.
func (m *designer) addCasts() {
	editSome(m.dice, m.scenario.Skills, 3, func(skill *content.Skill) {
		if isUsable(*skill) && skill.Reach == nil {
			skill.Action, skill.Applies = components.ActionCast, content.Ref(m.storedCondition())
			skill.Damage, skill.DamageFormula, skill.Healing, skill.HealingFormula = 0, "", 0, ""
			skill.Hit, skill.HitFormula, skill.Push, skill.Homing, skill.Strikes = nil, "", 0, false, nil
		}
	})
}

// addManyConditions passes the 32 that fit one word, with measured ones and with others.
func (m *designer) addManyConditions() {
	for range sometimes(m.dice, 3, m.between(34, 70)) {
		m.define(content.Condition{When: m.when(), ToHit: m.percent(-2, 2), DamageMult: sometimes(m.dice, 8, content.Ref(m.percent(90, 110)))})
		if id := m.define(content.Condition{Exposed: m.percent(-5, 5), HPPerTick: sometimes(m.dice, 4, -1)}); m.oneIn(12) {
			m.store(id)
		}
	}
}

// addHeirs adds entries that extend others. Commands bring them into play.
func (m *designer) addHeirs() {
	m.scenario.Skills["heir"] = content.Skill{Extends: m.nameFrom(m.skills), Stamina: components.One}
	if m.scenario.Skills[m.scenario.Skills["heir"].Extends].Innate {
		delete(m.scenario.Skills, "heir") // No list has room for it.
	}
	m.scenario.Conditions["heir"] = content.Condition{Extends: m.nameFrom(m.conditions), MaxStacks: limit.Stacks}
	m.scenario.Archetypes["heir"] = content.Traits{Extends: m.minion(), Wounds: 2, Price: 3}
}

// minion returns an archetype for effects to spawn.
func (m *designer) minion() string {
	id := pick(m.dice, []string{"minion", "familiar"})
	if _, found := m.scenario.Archetypes[id]; !found {
		traits := content.Traits{HP: m.between(3, 20), Skills: []content.Slot{}, Conditions: sometimes(m.dice, 2, []content.StoredCondition{m.storedCondition()})}
		if !m.scenario.Rules.FactionExclusiveSkills {
			traits.Skills = []content.Slot{{Skill: m.nameFrom(m.skills)}}
		}
		m.scenario.Archetypes[id] = traits
	}
	return id
}
