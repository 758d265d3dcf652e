package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Skill is a compiled definition. The fields that Decision reads come first.
type Skill struct {
	// Cells is the part of a timeline that its card covers from beat 0: sixteen bits a channel, a bit a beat.
	Cells      uint64
	Stamina    int32
	Range      int32 // hexes; Unbounded if it has none
	Index      uint16
	TickCost   uint16
	Cooldown   uint16
	Reach      uint16 // a bit for each rung; 0 if it has none
	Action     Action
	Beats      uint8
	Stage      vocabulary.Stage
	Steps      int8
	Timed      bool
	Weapon     bool // it takes the weapon channel
	Travels    bool // a move or a charge
	Duels      bool // its candidates are the engaged enemies
	Sight      bool
	Varies     bool // it has one of Formulas
	OnOwner    bool // it gives something to its owner in Manoeuvre
	OnlyMoves  bool // a move that doesn't
	SingleBlow bool // it strikes once, and has no area

	Timeline components.Timeline // the summary of its card alone

	Propagates, Rolls, Homing, FriendlyFire bool
	IgnoresZones                            bool
	Area, Push, Distance, FirstChannel      uint8
	Leaves                                  grid.Kind // or grid.Plain
	Outcome                                 uint16
	Damage, Healing, Hit                    Number
	Applies                                 Lasting
	Defense                                 components.Fixed
	Overlay                                 Overlay
	Shape                                   components.Shape // empty for a disc
	Strikes                                 []uint8          // the beat of each blow, from the start of its card
	// Pinpoint says that a blow meets only the cards that cover its beat, and not all that overlap its card.
	Pinpoint bool
	Cost     []Amount
	Effects  []Effect
	Formulas CardFormulas
	Tags     []string

	ID                      string
	ActionName              components.Action
	MaxInstances            int
	Innate, AlwaysAvailable bool
}

// NeedsWounds reports whether it is a heal that can't be aimed at someone at full health.
func (s *Skill) NeedsWounds() bool { return s.Action == Heal && !s.Healing.Is(0) && s.Area == 0 }

// CostIn returns how much of one resource it costs.
func (s *Skill) CostIn(resource int) components.Fixed {
	for _, cost := range s.Cost {
		if cost.Of == resource {
			return cost.Value
		}
	}
	return 0
}

// CardFormulas are the fields that are read as a card is placed. Where one has no formula, the skill has it as a whole number.
type CardFormulas struct {
	Range, Distance, TickCost, Cooldown Number
}

// Overlay is a manoeuvre's overlay. Other skills have one that changes nothing.
type Overlay struct {
	ToHit, DamageMult, Defense components.Fixed
}

// Lasting is a condition and how long it lasts. The zero value is none.
type Lasting struct {
	Ticks     uint16
	Condition uint16
	Stacks    uint16
	Permanent bool
}

// Given reports whether there is a condition.
func (l Lasting) Given() bool { return l.Ticks > 0 || l.Permanent }

// Unbounded is a distance that no two hexes have.
const Unbounded = 1 << 13

// Lasting compiles a checked stored condition.
func (b *Book) Lasting(stored content.StoredCondition) Lasting {
	return Lasting{Condition: b.conditionIndex[stored.Condition], Ticks: uint16(stored.Ticks), Permanent: stored.Permanent, Stacks: uint16(max(stored.Stacks, 1))}
}

func (b *Book) compileSkills(skills map[string]content.Skill) {
	b.skillIndex, b.Failures = make(map[string]uint16, len(skills)), []uint16{Missed}
	for index, id := range slices.Sorted(maps.Keys(skills)) {
		definition := skills[id]
		skill := b.compileResults(&definition)
		skill.ID, skill.Index = id, uint16(index)
		skill.compileTime(&definition)
		skill.compileAim(&definition)
		b.compileFormulas(&skill, &definition)
		b.Skills, b.Failures, b.Pushes = append(b.Skills, skill), append(b.Failures, skill.Outcome), b.Pushes || skill.Push > 0
		b.skillIndex[id] = skill.Index
	}
}

func (b *Book) compileResults(definition *content.Skill) Skill {
	overlay := optional.Or(definition.Overlay, content.Overlay{})
	skill := Skill{
		Action: Action(number(vocabulary.Actions(), definition.Action)), ActionName: definition.Action,
		Stamina: int32(definition.Stamina), Cooldown: uint16(definition.Cooldown),
		Defense: definition.Defense,
		Rolls:   definition.Hit != nil || definition.HitFormula != "", Tags: definition.Tags, Cost: amounts(definition.Cost, b.Resource),
		Shape: either(definition.Shape == components.ShapeDisc, "", definition.Shape),
		Area:  uint8(definition.Area), Push: uint8(definition.Push), Distance: uint8(definition.Distance),
		Homing: definition.Homing, FriendlyFire: definition.FriendlyFire, IgnoresZones: definition.IgnoresZones,
		Steps: int8(definition.Steps), Propagates: optional.Or(definition.Propagate, true),
		Overlay:      Overlay{ToHit: overlay.ToHit, DamageMult: optional.Or(overlay.DamageMult, components.One), Defense: overlay.Defense},
		MaxInstances: definition.MaxInstances, Innate: definition.Innate, AlwaysAvailable: definition.AlwaysAvailable,
	}
	if definition.Leaves != "" {
		skill.Leaves, b.Leaves = b.TerrainKind(definition.Leaves)
	}
	if definition.Applies != nil {
		skill.Applies = b.Lasting(*definition.Applies)
	}
	action := vocabulary.ActionAt(uint8(skill.Action))
	skill.Stage, skill.Travels, skill.OnOwner = action.Stage, action.Travels, action.OnOwner && (skill.Applies.Given() || len(definition.Effects) > 0)
	skill.OnlyMoves = skill.Action == Move && !skill.OnOwner
	skill.Timeline = components.TimelineOf(int32(definition.Recover), optional.Or(definition.Moves, false), skill.Steps != 0,
		skill.Overlay.ToHit != 0 || skill.Overlay.DamageMult != components.One, skill.Action == Guard || skill.Overlay.Defense != 0)
	if skill.Action == Guard {
		skill.Outcome = uint16(max(slices.IndexFunc(b.Outcomes, func(row Outcome) bool { return row.ID == definition.Outcome }), int(Missed)))
	}
	return skill
}

func (s *Skill) compileTime(definition *content.Skill) {
	s.Timed, s.TickCost, s.Beats = definition.Time > 0, uint16(definition.TickCost), limit.Beats
	if s.Timed {
		s.Beats = uint8(definition.Time / components.Beat)
	}
	for index, channel := range slices.Backward(vocabulary.Channels()) {
		if !s.Timed || slices.Contains(definition.Channels, channel) {
			s.Cells |= (1<<s.Beats - 1) << (16 * index)
			s.FirstChannel = uint8(index)
			s.Weapon = channel == components.ChannelWeapon
		}
	}
}

func (s *Skill) compileAim(definition *content.Skill) {
	s.Range, s.Sight = int32(definition.Range), definition.LineOfSight
	if len(definition.Reach) == 2 {
		s.Reach = 2<<Rung(definition.Reach[1]) - 1<<Rung(definition.Reach[0])
	}
	s.Duels = s.Reach != 0 || s.Action == Manoeuvre
	if s.Duels || vocabulary.ActionAt(uint8(s.Action)).OnOwner {
		s.Range = Unbounded
	}
}

func (b *Book) compileFormulas(s *Skill, definition *content.Skill) {
	s.Damage = b.number(definition.DamageFormula, Count(definition.Damage), "damage", bounds{0, limit.HP})
	s.Healing = b.number(definition.HealingFormula, Count(definition.Healing), "healing", bounds{0, limit.HP})
	s.Hit = b.number(definition.HitFormula, optional.Or(definition.Hit, components.One), "hit", bounds{0, 1})
	s.Formulas = CardFormulas{
		Range:    b.number(definition.RangeFormula, Count(s.Range), "", bounds{0, 2 * limit.Radius}),
		Distance: b.number(definition.DistanceFormula, Count(s.Distance), "", bounds{1, limit.Distance}),
		TickCost: b.number(definition.TickCostFormula, Count(s.TickCost), "", bounds{0, limit.Ticks}),
		Cooldown: b.number(definition.CooldownFormula, Count(s.Cooldown), "", bounds{0, limit.Ticks}),
	}
	s.Varies = definition.RangeFormula+definition.DistanceFormula+definition.TickCostFormula+definition.CooldownFormula != ""
	if definition.RangeFormula != "" {
		s.Range = Unbounded
	}
	s.Strikes, s.Pinpoint = []uint8{s.Beats - 1}, b.ByBeat || len(definition.Strikes) > 0
	for place, time := range definition.Strikes {
		s.Strikes = append(s.Strikes[:place], uint8(time/components.Beat))
	}
	s.SingleBlow = len(s.Strikes) == 1 && s.Area == 0
	b.Costs, b.BlowFormulas = b.Costs || len(s.Cost) > 0, b.BlowFormulas || s.Damage.Formula != nil || s.Hit.Formula != nil
	b.ChargeFormulas = b.ChargeFormulas || s.Action == Charge && s.Formulas.Distance.Formula != nil
}
