package ecs

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// List returns a character's skill list.
func (w *World) List(row int32) *rules.List { return w.Catalog.Lists[w.SkillList[row].List] }

func (w *World) longCooldowns(row int32) []uint16 {
	return w.cooldowns[int(row)*w.Book.MaxSlots:][:w.Book.MaxSlots]
}

// Cooldown returns the ticks left of the cooldown of the slot at one place of a character's list.
func (w *World) Cooldown(row int32, place int) uint16 {
	return w.SkillList[row].Cooldown(w.longCooldowns(row), place)
}

// StartCooldown sets that cooldown. Workers may call it for their own rows.
func (w *World) StartCooldown(row int32, place int, ticks uint16) {
	w.SkillList[row].StartCooldown(w.longCooldowns(row), place, ticks)
}

// CoolDown lowers a character's cooldowns by 1, but for a mask of places. Workers may call it for their own rows.
func (w *World) CoolDown(row int32, except uint16) {
	w.SkillList[row].CoolDown(w.longCooldowns(row), except)
}

// SetList gives a character another list. Slots that keep their instance id keep their cooldown.
func (w *World) SetList(row, number int32) {
	before, skills, previous := w.List(row), w.SkillList[row], slices.Clone(w.longCooldowns(row))
	w.SkillList[row] = components.SkillList{List: number}
	for place, id := range w.List(row).IDs {
		if was := before.Find(int(id)); was >= 0 {
			w.StartCooldown(row, place, skills.Cooldown(previous, was))
		}
	}
	w.Caches.Changed(cache.SkillLists)
}

// RenewCatalog frees the lists and names that nobody has any more, once enough have been added to pay for
// looking. A checkpoint keeps the catalog that it was taken with.
func (w *World) RenewCatalog() {
	old := w.Catalog
	if old.Added() < 2*w.catalogKept+int(w.Rows)+1024 {
		return
	}
	w.Catalog = w.Book.NewCatalog()
	for row := range w.Rows {
		w.SkillList[row].List = w.Catalog.CarryList(old, w.SkillList[row].List)
		w.Identity[row].Profile = w.Catalog.CarryProfile(old, w.Identity[row].Profile)
	}
	w.catalogKept = w.Catalog.Added()
	w.Caches.Changed(cache.Everything)
}
