package rules

import (
	"maps"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Verb is what an effect does. Each has its descriptor in package systems.
type Verb uint8

// The verbs, in the order that a wave carries them out. A use counts as its damage or heal, and a jump as a push.
const (
	DamageVerb Verb = iota
	HealVerb
	RemoveVerb
	GainVerb
	ApplyVerb
	PushVerb
	SpawnVerb
	LeaveVerb
	JumpVerb
	UseVerb
	Verbs // how many there are
)

// Effect is a compiled effect.
type Effect struct {
	Verb                     Verb
	To                       components.Recipient
	Group, AroundOther       bool
	Within, Most, If, Chance Number

	Amount     Number // of damage, healing, stacks, hexes of a push, or spawns
	Ticks      Number // 0 is permanent
	Gains      []Gain
	Conditions []uint16 // to apply or remove
	Subject    string   // what its verb names, for a preview
	Behind     bool
	Skill      *Skill
	Recruit    *Recruit
}

// Gain is a change of one resource, or of Stamina.
type Gain struct {
	Resource int
	Amount   Number
}

// Occurrence is a place in vocabulary.Occurrences.
type Occurrence uint8

// The occurrences.
const (
	OnStart Occurrence = iota
	OnTick
	OnPlayed
	OnMoved
	OnEnemyMoved
	OnHit
	OnMissed
	OnStruck
	OnAttacked
	OnDamaged
	OnHealed
	OnDying
	OnKill
	OnDeath
	OnAllyDeath
	OnEnemyDeath
	OnExpired
	Occurrences // how many there are
)

// Heard is a set of occurrences.
type Heard uint32

// Has reports whether an occurrence is in the set.
func (h Heard) Has(event Occurrence) bool { return h>>event&1 != 0 }

// Reaction is a compiled reaction.
type Reaction struct {
	Earshot                      int // the most that its within can be
	Condition                    *Condition
	Event                        Occurrence
	Number                       uint16 // in the book
	Place                        int    // in its condition
	Name                         draw.Purpose
	Within, If, Chance, Cooldown Number
	Effects                      []Effect
}

// compileEffects comes once every skill and condition has its place.
func (b *Book) compileEffects(scenario *content.Scenario) error {
	for index := range b.Skills {
		skill := &b.Skills[index]
		effects, err := b.effects(scenario.Skills[skill.ID].Effects, components.RecipientOther)
		if err != nil {
			return err
		}
		skill.Effects = effects
	}
	for index := range b.Conditions {
		for place, source := range scenario.Conditions[b.Conditions[index].ID].Reactions {
			if err := b.compileReaction(&b.Conditions[index], place, &source); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *Book) compileReaction(condition *Condition, place int, source *content.Reaction) (err error) {
	reaction := &Reaction{
		Condition: condition, Event: Occurrence(number(vocabulary.Occurrences(), source.Event)), Number: uint16(len(b.Reactions)),
		Place: place, Name: draw.Reaction(condition.ID, place),
		Within: b.number(source.Within, 0, "within", bounds{1, limit.Distance}), If: b.test(source.If, "if"),
		Chance: b.test(source.Chance, "chance"), Cooldown: b.number(source.Cooldown, 0, "cooldown", bounds{0, limit.Ticks}),
	}
	reaction.Effects, err = b.effects(source.Effects, either(vocabulary.HasOther(source.Event), components.RecipientOther, components.RecipientSelf))
	condition.Reactions, condition.Hears = append(condition.Reactions, reaction), condition.Hears|1<<reaction.Event
	b.Reactions, b.Hears, b.Reacts = append(b.Reactions, reaction), b.Hears|condition.Hears, true
	b.ReactionCooldowns = b.ReactionCooldowns || !reaction.Cooldown.Is(0)
	within, notPlain := strconv.Atoi(string(source.Within))
	reaction.Earshot = either(notPlain == nil, min(within, limit.Distance), limit.Distance)
	b.Earshot[reaction.Event] = max(b.Earshot[reaction.Event], reaction.Earshot)
	return err
}

func (b *Book) effects(sources []content.Effect, to components.Recipient) (effects []Effect, err error) {
	for index := range sources {
		source := &sources[index]
		effect := Effect{
			To: either(source.To == "", to, source.To), Group: vocabulary.IsGroup(source.To), AroundOther: source.Around == components.RecipientOther,
			Within:  b.number(source.Within, 0, "within", bounds{1, limit.Distance}),
			Most:    b.number(source.Most, Count(limit.Recipients), "most", bounds{1, limit.Recipients}),
			Subject: source.Apply + source.Remove + source.RemoveTagged + source.Spawn + source.Use + string(source.Jump),
			If:      b.test(source.If, "if"), Chance: b.test(source.Chance, "chance"),
		}
		if err := b.compileVerb(&effect, source); err != nil {
			return nil, err
		}
		effects, b.Reacts = append(effects, effect), true
		b.Rearranges = b.Rearranges || slices.Contains([]Verb{PushVerb, JumpVerb, SpawnVerb}, effect.Verb) || effect.Verb == UseVerb && effect.Skill.Push > 0
	}
	return effects, nil
}

func (b *Book) compileVerb(effect *Effect, source *content.Effect) (err error) {
	switch {
	case source.Damage != "":
		effect.Verb, effect.Amount = DamageVerb, b.number(source.Damage, 0, "damage", bounds{0, limit.HP})
	case source.Heal != "":
		effect.Verb, effect.Amount = HealVerb, b.number(source.Heal, 0, "heal", bounds{0, limit.HP})
	case source.Gain != nil:
		effect.Verb = GainVerb
		for _, id := range slices.Sorted(maps.Keys(source.Gain)) {
			effect.Gains = append(effect.Gains, Gain{b.Resource(id), b.number(source.Gain[id], 0, "gain."+id, bounds{-limit.Value, limit.Value})})
		}
	case source.Apply != "":
		effect.Verb, effect.Conditions = ApplyVerb, []uint16{b.conditionIndex[source.Apply]}
		effect.Amount, effect.Ticks = b.number(source.Stacks, components.One, "stacks", bounds{1, limit.Stacks}), b.number(source.Ticks, 0, "ticks", bounds{1, limit.Ticks})
	case source.Remove != "" || source.RemoveTagged != "":
		effect.Verb, effect.Amount = RemoveVerb, b.number(source.Stacks, Count(limit.Stacks), "stacks", bounds{1, limit.Stacks})
		effect.Conditions = either(source.Remove != "", []uint16{b.conditionIndex[source.Remove]}, b.taggedConditions[source.RemoveTagged])
	case source.Push != "":
		effect.Verb, effect.Amount = PushVerb, b.number(source.Push, 0, "push", bounds{-limit.Distance, limit.Distance})
	case source.Jump != "":
		effect.Verb, effect.Behind = JumpVerb, source.Jump == components.LandingBehind
	case source.Spawn != "":
		effect.Verb, effect.Amount = SpawnVerb, b.number(source.Count, components.One, "count", bounds{1, limit.Spawns})
		effect.Recruit, err = b.summoned(source.Spawn)
	case source.Use != "":
		effect.Verb, effect.Skill = UseVerb, b.Skill(source.Use)
	default:
		effect.Verb = LeaveVerb
	}
	return err
}

func (b *Book) summoned(archetype string) (*Recruit, error) {
	if b.summons[archetype] == nil {
		resolved, err := b.Set.ResolveCharacter(content.Character{Faction: "summoned", Archetype: archetype})
		if err != nil {
			return nil, err
		}
		b.summons[archetype] = content.Ref(b.catalog.Recruit(&resolved))
	}
	return b.summons[archetype], nil
}
