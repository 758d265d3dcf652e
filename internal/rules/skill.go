package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Skill is a compiled definition. The fields that Decision reads come first.
type Skill struct {
	// Cells is the part of a timeline that its card covers from beat 0: sixteen bits a channel, a bit a beat.
	Cells    uint64
	Stamina  int32
	Range    int32 // hexes; Unbounded if it has none
	Index    uint16
	TickCost uint16
	Cooldown uint16
	Reach    uint16 // a bit for each rung; 0 if it has none
	Action   Action
	Beats    uint8
	Stage    vocabulary.Stage
	Steps    int8
	Timed    bool
	Weapon   bool // it takes the weapon channel
	Travels  bool // a move or a charge
	Duels    bool // its candidates are the engaged enemies
	Sight    bool
	OnOwner  bool // it gives something to its owner in Manoeuvre

	Timeline components.Timeline // the summary of its card alone

	Propagates, Rolls, Homing, FriendlyFire bool
	IgnoresZones                            bool
	Area, Push, Distance, FirstChannel      uint8
	Outcome                                 uint16
	Damage, Healing                         int32
	Applies                                 Lasting
	Hit, Defense                            components.Fixed
	Overlay                                 Overlay

	ID                      string
	ActionName              components.Action
	MaxInstances            int
	Innate, AlwaysAvailable bool
}

// Overlay is a manoeuvre's overlay. Other skills have one that changes nothing.
type Overlay struct {
	ToHit, DamageMult, Defense components.Fixed
}

// Lasting is a condition and how long it lasts. The zero value is none.
type Lasting struct {
	Ticks     uint16
	Condition uint16
	Permanent bool
}

// Given reports whether there is a condition.
func (l Lasting) Given() bool { return l.Ticks > 0 || l.Permanent }

// Unbounded is a distance that no two hexes have.
const Unbounded = 1 << 13

// Lasting compiles a checked stored condition.
func (b *Book) Lasting(stored content.StoredCondition) Lasting {
	return Lasting{Condition: b.conditionIndex[stored.Condition], Ticks: uint16(stored.Ticks), Permanent: stored.Permanent}
}

func (b *Book) compileSkills(skills map[string]content.Skill) {
	b.skillIndex = make(map[string]uint16, len(skills))
	for index, id := range slices.Sorted(maps.Keys(skills)) {
		definition := skills[id]
		skill := b.compileEffects(&definition)
		skill.ID, skill.Index = id, uint16(index)
		skill.compileTime(&definition)
		skill.compileAim(&definition)
		b.Skills = append(b.Skills, skill)
		b.skillIndex[id] = skill.Index
	}
}

func (b *Book) compileEffects(definition *content.Skill) Skill {
	overlay := valueOr(definition.Overlay, content.Overlay{})
	skill := Skill{
		Action: Action(number(vocabulary.Actions(), definition.Action)), ActionName: definition.Action,
		Stamina: int32(definition.Stamina), Cooldown: uint16(definition.Cooldown),
		Damage: int32(definition.Damage), Healing: int32(definition.Healing), Defense: definition.Defense,
		Rolls: definition.Hit != nil, Hit: valueOr(definition.Hit, components.One),
		Area: uint8(definition.Area), Push: uint8(definition.Push), Distance: uint8(definition.Distance),
		Homing: definition.Homing, FriendlyFire: definition.FriendlyFire, IgnoresZones: definition.IgnoresZones,
		Steps: int8(definition.Steps), Propagates: valueOr(definition.Propagate, true),
		Overlay:      Overlay{ToHit: overlay.ToHit, DamageMult: valueOr(overlay.DamageMult, components.One), Defense: overlay.Defense},
		MaxInstances: definition.MaxInstances, Innate: definition.Innate, AlwaysAvailable: definition.AlwaysAvailable,
	}
	if definition.Applies != nil {
		skill.Applies = b.Lasting(*definition.Applies)
	}
	action := vocabulary.ActionAt(uint8(skill.Action))
	skill.Stage, skill.Travels, skill.OnOwner = action.Stage, action.Travels, action.OnOwner && skill.Applies.Given()
	skill.Timeline = components.TimelineOf(int32(definition.Recover), valueOr(definition.Moves, false), skill.Steps != 0,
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
