package ecs

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// List returns a character's skill list.
func (w *World) List(row int32) *rules.List { return w.Catalog.Lists[w.SkillList[row].List] }

// CooldownsOf returns a character's cooldowns, by place in its list.
func (w *World) CooldownsOf(row int32) []uint16 {
	return w.Cooldowns[int(row)*w.Book.MaxSlots:][:w.Book.MaxSlots]
}

// SetList gives a character another list. Slots that keep their instance id keep their cooldown.
func (w *World) SetList(row, number int32) {
	before, cooldowns := w.List(row), w.CooldownsOf(row)
	previous := slices.Clone(cooldowns)
	clear(cooldowns)
	w.SkillList[row] = components.SkillList{List: number}
	for place, id := range w.List(row).IDs {
		if was := before.Find(int(id)); was >= 0 {
			w.SkillList[row].StartCooldown(cooldowns, place, previous[was])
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
