package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Condition is a compiled condition.
type Condition struct {
	Number     uint16
	Bit        uint32 // its bit in a mask of measured conditions, or 0
	BitsBefore uint32 // of those whose ids come earlier
	JudgedBit  uint8  // its bit in a mask of the first computed conditions that have no other, or 0
	Computed   bool   // it has a "when"
	Live       bool   // that is a measure, which each blow takes afresh
	Suspends   bool   // it has an "if"
	Does       Doings
	Hears      Heard

	ToHit, Exposed                         Number
	DamageMult, GuardMult, DamageTakenMult Number
	DamageTaken                            *Number // or nil
	HPPerTick                              Number
	Adds, Multiplies                       []Amount
	Prevents                               uint32 // a bit for each action
	PreventsTagged                         []string
	Untargetable, Taunts                   bool
	Reactions                              []*Reaction

	When            *Threshold
	WhenFormula, If Number
	MaxStacks       uint16
	ID              string
}

// Doings is a set of the things that a condition does. A character may hold many, of which a question concerns few.
type Doings uint8

// The things.
const (
	Stands      Doings = 1 << iota // every condition does
	Hiding                         // its holder is untargetable
	Modifying                      // a stat, or max_hp
	Restraining                    // it prevents, or taunts
)

// JudgedBits is how many conditions have a JudgedBit.
const JudgedBits = 8

// Preventing reports whether it prevents any skill.
func (c *Condition) Preventing() bool { return c.Prevents != 0 || len(c.PreventsTagged) > 0 }

// PreventedTag returns the first of a skill's tags that it prevents, or "".
func (c *Condition) PreventedTag(skill *Skill) string {
	for _, tag := range skill.Tags {
		if slices.Contains(c.PreventsTagged, tag) {
			return tag
		}
	}
	return ""
}

// numberConditions comes before any formula is compiled.
func (b *Book) numberConditions(conditions map[string]content.Condition) {
	b.conditionIndex, b.Conditions = make(map[string]uint16, len(conditions)), make([]Condition, len(conditions))
	for index, id := range slices.Sorted(maps.Keys(conditions)) {
		b.Conditions[index], b.conditionIndex[id] = Condition{ID: id, Number: uint16(index)}, uint16(index)
		for _, tag := range conditions[id].Tags {
			b.taggedConditions[tag] = append(b.taggedConditions[tag], uint16(index))
		}
	}
}

func (b *Book) compileConditions(conditions map[string]content.Condition) {
	b.ByBalance, b.ByPressure, b.ByControl = &ShareTable{}, &ShareTable{}, &ShareTable{}
	for index := range b.Conditions {
		condition := &b.Conditions[index]
		definition := conditions[condition.ID]
		b.compileModifiers(condition, &definition)
		b.compileWhen(condition, &definition)
		b.noteFeatures(condition, &definition)
	}
}

func (b *Book) compileModifiers(c *Condition, definition *content.Condition) {
	shift := func(name string, text content.Formula, constant components.Fixed) Number {
		return b.number(text, constant, c.ID+name, bounds{-limit.Multiplier, limit.Multiplier})
	}
	multiplier := func(name string, text content.Formula, constant *components.Fixed) Number {
		return b.number(text, optional.Or(constant, components.One), c.ID+name, bounds{0, limit.Multiplier})
	}
	c.ToHit, c.Exposed = shift(".to_hit", definition.ToHitFormula, definition.ToHit), shift(".exposed", definition.ExposedFormula, definition.Exposed)
	c.DamageMult = multiplier(".damage_mult", definition.DamageMultFormula, definition.DamageMult)
	c.GuardMult = multiplier(".guard_mult", definition.GuardMultFormula, definition.GuardMult)
	c.DamageTakenMult = multiplier(".damage_taken_mult", definition.DamageTakenMultFormula, definition.DamageTakenMult)
	if definition.DamageTaken != "" {
		c.DamageTaken = content.Ref(b.number(definition.DamageTaken, 0, c.ID+".damage_taken", bounds{0, limit.DamageTaken}))
	}
	c.HPPerTick = b.number(definition.HPPerTickFormula, Count(definition.HPPerTick), c.ID+".hp_per_tick", bounds{-limit.HP, limit.HP})
	c.Adds, c.Multiplies = amounts(definition.Adds, b.Stat), amounts(definition.Multiplies, b.Stat)
	for _, action := range definition.Prevents {
		c.Prevents |= 1 << number(vocabulary.Actions(), action)
	}
	c.PreventsTagged, c.Untargetable, c.Taunts = definition.PreventsTagged, definition.Untargetable, definition.Taunts
	c.MaxStacks = uint16(max(definition.MaxStacks, 1))
	c.Does = Stands | either(c.Untargetable, Hiding, 0) | either(len(c.Adds)+len(c.Multiplies) > 0, Modifying, 0) | either(c.Preventing() || c.Taunts, Restraining, 0)
}

func (b *Book) compileWhen(c *Condition, definition *content.Condition) {
	c.WhenFormula, c.If = b.number(definition.WhenFormula, 0, "", bounds{0, 1}), b.test(definition.If, "")
	c.Computed, c.Suspends = definition.When != nil || definition.WhenFormula != "", definition.If != ""
	c.Live, c.BitsBefore = definition.When != nil && !c.Suspends, 1<<len(b.ByBit)-1
	if when := definition.When; when != nil {
		const beyond = 100 * components.One // No measure comes near it, and a product with it can't overflow.
		c.When = &Threshold{Measure: when.Measure, Above: optional.Or(when.Above, -beyond), Below: optional.Or(when.Below, beyond)}
	}
	if c.Live {
		b.tabulate(c)
	}
	if c.Computed && c.Bit == 0 {
		c.JudgedBit, b.Judged = 1<<len(b.Judged), append(b.Judged, c)
	}
}

func (b *Book) noteFeatures(c *Condition, definition *content.Condition) {
	pulses, onBlows := !c.HPPerTick.Is(0), []Number{c.ToHit, c.Exposed, c.DamageMult, c.GuardMult, c.DamageTakenMult, optional.Or(c.DamageTaken, Number{})}
	b.Pulses, b.ComputedPulses = b.Pulses || pulses, b.ComputedPulses || pulses && c.Computed
	b.Prevents, b.Hides, b.Taunts, b.Suspends = b.Prevents || c.Preventing(), b.Hides || c.Untargetable, b.Taunts || c.Taunts, b.Suspends || c.Suspends
	b.ReadsAppliers = b.ReadsAppliers || c.Taunts || b.readsSource(definition.ToHitFormula, definition.ExposedFormula, definition.DamageMultFormula,
		definition.GuardMultFormula, definition.DamageTakenMultFormula, definition.DamageTaken, definition.HPPerTickFormula, definition.If)
	b.BlowFormulas = b.BlowFormulas || slices.ContainsFunc(onBlows, func(n Number) bool { return n.Formula != nil })
	b.FormulasReadMeasured = b.FormulasReadMeasured || c.WhenFormula.readsConditions() || c.If.readsConditions()
	b.MeasuredReadBattle = b.MeasuredReadBattle || c.Live && slices.ContainsFunc(onBlows, func(n Number) bool { return n.Formula != nil && n.Formula.Root.readsBattle() })
	for _, modifier := range slices.Concat(c.Adds, c.Multiplies) {
		if modifier.Of == MaxHP {
			b.ModifiesMaxHP = true
		} else {
			b.Stats[modifier.Of].Modified = true
		}
	}
}
