package optimise

import (
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/trial"
)

// slot is one entry of a candidate. It keeps its id while it is moved or changed, and so keeps its luck.
type slot struct {
	written, resolved content.Slot
	id                int32
}

// list is a candidate. It is never changed once it is made, and it spells out its innate skills.
type list []slot

func (l list) playable() *trial.List {
	playable := &trial.List{Slots: make([]content.Slot, len(l)), IDs: make([]int32, len(l))}
	for place, slot := range l {
		playable.Slots[place], playable.IDs[place] = slot.resolved, slot.id
	}
	return playable
}

func (l list) written() []content.Slot {
	slots := make([]content.Slot, len(l))
	for place, slot := range l {
		slots[place] = slot.written
	}
	return slots
}

func (l list) instances(skill string) (count int) {
	for place := range l {
		if l[place].written.Skill == skill {
			count++
		}
	}
	return count
}

func (l list) unusedID() int32 {
	id := int32(1)
	for slices.ContainsFunc(l, func(s slot) bool { return s.id == id }) {
		id++
	}
	return id
}

func (l list) without(place int) list { return slices.Concat(l[:place], l[place+1:]) }

func (l list) inserting(place int, added slot) list {
	return slices.Concat(l[:place], list{added}, l[place:])
}

func (l list) replacing(place int, with slot) list {
	return slices.Concat(l[:place], list{with}, l[place+1:])
}

// rulebook holds lists to what the content allows.
type rulebook struct {
	set      *content.Set
	skills   map[string]content.Skill
	innate   []string
	maxSlots int
}

func newRulebook(set *content.Set, scenario *content.Scenario) (*rulebook, error) {
	bare, err := set.ResolveCharacter(content.Character{Faction: "anyone"})
	book := &rulebook{set: set, skills: scenario.Skills, maxSlots: scenario.Rules.MaxSlots}
	for _, slot := range bare.Skills {
		book.innate = append(book.innate, slot.Skill)
	}
	return book, err
}

// slot resolves a slot, if it is legal.
func (r *rulebook) slot(written content.Slot, id int32) (slot, bool) {
	resolved, err := r.set.ResolveSlot(written)
	return slot{written: written, resolved: resolved, id: id}, err == nil
}

// list makes a candidate of slots that have been loaded. Its ids are those that a battle would give them.
func (r *rulebook) list(slots []content.Slot) list {
	made := make(list, len(slots))
	for place, written := range slots {
		made[place], _ = r.slot(written, int32(place+1))
	}
	return r.completed(made)
}

// completed appends the innate skills that a list lacks, as loading would.
func (r *rulebook) completed(l list) list {
	for _, skill := range r.innate {
		if l.instances(skill) == 0 {
			added, _ := r.slot(content.Slot{Skill: skill}, l.unusedID())
			l = l.inserting(len(l), added)
		}
	}
	return l
}

func (r *rulebook) allows(l list) bool {
	return len(l) <= r.maxSlots && !slices.ContainsFunc(l, func(s slot) bool {
		return l.instances(s.written.Skill) > r.skills[s.written.Skill].MaxInstances
	})
}

// needs reports whether a slot is a list's last of an innate skill, which can only be disabled.
func (r *rulebook) needs(l list, place int) bool {
	skill := l[place].written.Skill
	return r.skills[skill].Innate && l.instances(skill) == 1
}

// lacking returns a list in which one slot does nothing.
func (r *rulebook) lacking(l list, place int) list {
	if !r.needs(l, place) {
		return l.without(place)
	}
	disabled, _ := r.slot(content.Slot{Skill: l[place].written.Skill, Settings: content.Settings{Enabled: content.Ref(false)}}, l[place].id)
	return l.replacing(place, disabled)
}
