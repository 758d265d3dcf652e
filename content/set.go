package content

import (
	"slices"

	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/setdata"
)

// Set is content that has been loaded and checked. It never changes, so any number of battles and
// goroutines can share one. A nil or zero Set has the default rules and nothing else.
type Set setdata.Box

// loaded is what a Set holds.
type loaded struct {
	*library
	files       []string
	fingerprint func() uint64
	warnings    func() []Problem
}

// SkillUses is for setdata.SkillUses.
func (*loaded) SkillUses(skill any, key string) bool { return format().skill.Uses(skill, key) }

func (s *Set) loaded() *loaded {
	if s != nil {
		if content, ok := setdata.Source((*setdata.Box)(s)).(*loaded); ok {
			return content
		}
	}
	return emptySet().loaded()
}

// Scenario returns a copy of the whole content, from which [Build] makes an equal set.
//
// It stands alone: the stock, includes and overrides are merged in, Extends is resolved and gone, Stock is false, Mirror is applied,
// and the board's Map and Layout have become Blocked, Hexes and Inside, in board order. Format, Seed, MaxTicks, Radius and the rules are
// filled in, but that format 1 leaves Movement, Targeting, Cooldowns, Resolution, Walls, Footwork and Outside empty at
// its own defaults. So are each skill's MaxInstances, Moves and Settings, and its Distance and Propagate where
// its action has them. Archetypes, characters and armies are as written: see [Set.ResolveCharacter].
func (s *Set) Scenario() Scenario {
	scenario := s.loaded().scenario
	format().scenario.Detach(&scenario)
	return scenario
}

// Skill returns a copy of one definition, as [Set.Scenario] has it. The id may be in any letter case, with - or _.
func (s *Set) Skill(id string) (Skill, bool) {
	content := s.loaded()
	skill, found := content.scenario.Skills[content.skills.find(id)]
	format().skill.Detach(&skill)
	return skill, found
}

// ResolveSlot checks a slot, and fills in its settings. Enabled, Target, Criterion, Triggers and Filter
// are never left out of the result, nor Behavior for a move, nor Start for a timed skill. Resolving a
// resolved slot changes nothing. Its error is an [Errors].
func (s *Set) ResolveSlot(slot Slot) (Slot, error) {
	check := checker{library: s.loaded().library, Report: &schema.Report{}}
	format().slot.Detach(&slot)
	format().slot.Check(check.Report, &slot)
	resolved := check.slot(&slot)
	if check.Count() > 0 {
		return Slot{}, errorsOf(check.Report, format().slot)
	}
	return copySlots([]Slot{resolved})[0], nil
}

// ResolveCharacter checks a character's fields but for At, and fills in every trait from its archetype and
// the defaults. Its slots are resolved, innate skills are appended, and its tags are sorted. Stats and
// Resources hold what it or its archetype sets. Passives are only its own, since those of the archetype and the rules
// add to them in a battle. Its error is an [Errors].
func (s *Set) ResolveCharacter(character Character) (Character, error) {
	check := checker{library: s.loaded().library, Report: &schema.Report{}}
	at := character.At
	character.At.Q, character.At.R = 0, 0
	format().character.Detach(&character)
	format().character.Check(check.Report, &character)
	own := check.character(&character)
	if check.Count() > 0 {
		return Character{}, errorsOf(check.Report, format().character)
	}
	if known := check.sides.find(character.Faction); known != "" {
		character.Faction = known
	}
	character.At, character.Traits = at, check.complete(own)
	return character, nil
}

// Fingerprint identifies all that can change the play of a battle, apart from the seed. Peers compare it before they start.
func (s *Set) Fingerprint() uint64 { return s.loaded().fingerprint() }

// Warnings returns what is legal but surely wrong.
func (s *Set) Warnings() []Problem { return slices.Clone(s.loaded().warnings()) }

// Files returns the names of the files that were read: the one asked for, then those it includes.
func (s *Set) Files() []string { return slices.Clone(s.loaded().files) }
