package content

import (
	"reflect"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/optional"
)

// prospects is what can come about in some content without a game's commands. It errs towards yes: every
// definition of the user's counts, placed or not, but one of the stock's only if something leads to it.
type prospects struct {
	*library
	held           map[string]holding
	gained         map[string]bool // resources, and stamina
	skills, kinds  map[string]bool
	waiting        []string // conditions that are held, and not yet looked into
	moves, blows   bool
	misses, spawns bool
	hurts, heals   bool
	hides          bool // someone can be untargetable
}

// holding is the ways in which a condition can be had.
type holding struct {
	fromStart bool
	given     bool // as a passive or a stored condition, and not only by its when
	stored    bool
	timed     bool
	applied   bool // by a skill or an effect
}

func (l *library) prospects() *prospects {
	p := &prospects{library: l, held: map[string]holding{}, gained: map[string]bool{}, skills: map[string]bool{}, kinds: map[string]bool{}}
	scenario, stock := &l.scenario, &l.scenario.stock().values
	p.traits(&Traits{Passives: optional.Or(scenario.Rules.Passives, nil)})
	for _, terrain := range scenario.Terrain {
		p.traits(&Traits{Passives: terrain.Grants})
	}
	for id, skill := range scenario.Skills {
		if !has(stock.Skills, id) || skill.Innate || skill.AlwaysAvailable || skill.Effects != nil || !reflect.DeepEqual(skill.Applies, stock.Skills[id].Applies) {
			p.skill(id)
		}
	}
	for id, condition := range scenario.Conditions {
		if condition.isComputed() {
			p.hold(id, holding{fromStart: true})
		}
	}
	for id := range scenario.Archetypes {
		p.archetype(id, !l.hasStockList(id))
	}
	for index := range scenario.Characters {
		p.traits(&scenario.Characters[index].Traits)
		p.archetype(scenario.Characters[index].Archetype, true)
	}
	for index := range scenario.Armies {
		p.traits(&scenario.Armies[index].Traits)
		for _, id := range scenario.Armies[index].Archetypes {
			p.archetype(id, true)
		}
	}
	for len(p.waiting) > 0 {
		condition := scenario.Conditions[p.waiting[0]]
		p.waiting = p.waiting[1:]
		p.condition(&condition)
	}
	return p
}

func (p *prospects) archetype(id string, withSkills bool) {
	if p.kinds[id] {
		return
	}
	traits := p.scenario.Archetypes[id]
	if p.kinds[id] = withSkills; !withSkills {
		traits.Skills = nil
	}
	p.traits(&traits)
}

func (p *prospects) traits(traits *Traits) {
	for _, id := range traits.Passives {
		p.hold(id, holding{fromStart: true, given: true})
	}
	for _, stored := range traits.Conditions {
		p.hold(stored.Condition, holding{fromStart: true, given: true, stored: true, timed: !stored.Permanent})
	}
	for index := range traits.Skills {
		p.skill(traits.Skills[index].Skill)
	}
}

func (p *prospects) hold(id string, way holding) {
	before, found := p.held[id]
	p.held[id] = holding{before.fromStart || way.fromStart, before.given || way.given, before.stored || way.stored, before.timed || way.timed, before.applied || way.applied}
	if !found {
		p.waiting = append(p.waiting, id)
	}
}

func (p *prospects) skill(id string) {
	if p.skills[id] {
		return
	}
	p.skills[id] = true
	skill := p.scenario.Skills[id]
	p.moves = p.moves || skill.Action == move || skill.Action == charge || skill.Push > 0
	p.blows = p.blows || skill.Action == attack || skill.Action == charge
	p.misses = p.misses || skill.Hit != nil || skill.HitFormula != ""
	p.hurts, p.heals = p.hurts || p.blows, p.heals || skill.Action == heal
	if skill.Applies != nil {
		p.hold(skill.Applies.Condition, holding{given: true, stored: true, timed: !skill.Applies.Permanent, applied: true})
	}
	p.effects(skill.Effects)
}

func (p *prospects) condition(condition *Condition) {
	p.hurts = p.hurts || condition.HPPerTick < 0 || condition.HPPerTickFormula != ""
	p.heals = p.heals || condition.HPPerTick > 0 || condition.HPPerTickFormula != ""
	p.hides = p.hides || condition.Untargetable
	for _, reaction := range condition.Reactions {
		p.effects(reaction.Effects)
	}
}

func (p *prospects) effects(effects []Effect) {
	for index := range effects {
		effect := &effects[index]
		p.moves = p.moves || effect.Push != "" || effect.Jump != ""
		p.hurts, p.heals = p.hurts || effect.Damage != "", p.heals || effect.Heal != ""
		for id, amount := range effect.Gain {
			p.gained[id] = p.gained[id] || amount.mayBePositive()
		}
		switch {
		case effect.Apply != "":
			p.hold(effect.Apply, holding{given: true, stored: true, timed: !effect.Permanent, applied: true})
		case effect.Use != "":
			p.skill(effect.Use)
		case effect.Spawn != "":
			p.spawns = true
			p.archetype(effect.Spawn, true)
		}
	}
}

// constant returns the value of a formula that is a plain number.
func (f Formula) constant() (components.Fixed, bool) {
	value, err := numeral.Fixed(string(f))
	return value, err == nil
}

func (f Formula) mayBePositive() bool {
	value, isConstant := f.constant()
	return f != "" && (!isConstant || value > 0)
}

// lacks returns what it would take for an event to happen, or "" if it can.
func (p *prospects) lacks(event components.Occurrence) string {
	unless := func(met bool, what string) string {
		if met {
			return ""
		}
		return what
	}
	switch event {
	case components.OccurrencePlayed:
		return unless(len(p.skills) > 0, "nobody has a skill")
	case components.OccurrenceMoved, components.OccurrenceEnemyMoved:
		return unless(p.moves, "nothing moves, pushes or jumps")
	case components.OccurrenceHit, components.OccurrenceStruck, components.OccurrenceAttacked:
		return unless(p.blows, "nobody has an attack or a charge")
	case components.OccurrenceMissed:
		return unless(p.misses, "nobody has an attack with a hit chance, and any other always lands")
	case components.OccurrenceDamaged, components.OccurrenceDying, components.OccurrenceKill,
		components.OccurrenceDeath, components.OccurrenceAllyDeath, components.OccurrenceEnemyDeath:
		return unless(p.hurts, "nothing deals damage")
	case components.OccurrenceHealed:
		return unless(p.heals, "nothing heals")
	case components.OccurrenceStart, components.OccurrenceTick, components.OccurrenceExpired:
	}
	return ""
}
