package ecs

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// StatsOf returns the base values of a character's stats.
func (w *World) StatsOf(row int32) []components.Fixed {
	return w.Stats[int(row)*len(w.Book.Stats):][:len(w.Book.Stats)]
}

// ResourcesOf returns a character's resources.
func (w *World) ResourcesOf(row int32) []components.Fixed {
	return w.Resources[int(row)*len(w.Book.Resources):][:len(w.Book.Resources)]
}

// SetStat sets a stat's base value.
func (w *World) SetStat(row int32, stat int, value components.Fixed) {
	w.StatsOf(row)[stat] = value
	w.Caches.Changed(cache.Added)
}

// Amount returns how much a character has of a resource, or of rules.Stamina.
func (w *World) Amount(row int32, resource int) components.Fixed {
	if resource == rules.Stamina {
		return components.Fixed(w.Stamina[row].Current)
	}
	return w.ResourcesOf(row)[resource]
}

// SetAmount sets a resource, or rules.Stamina, to a value that is within its bounds.
func (w *World) SetAmount(row int32, resource int, value components.Fixed) {
	if resource == rules.Stamina {
		w.Stamina[row].Current = int32(value)
	} else {
		w.ResourcesOf(row)[resource] = value
	}
	w.Caches.Changed(cache.Added | cache.Stamina)
}

// BaseMaxHP returns a character's max_hp before any condition.
func (w *World) BaseMaxHP(row int32) int32 {
	if w.maxHPBonus == nil {
		return w.Health[row].Maximum
	}
	return w.Health[row].Maximum - w.maxHPBonus[row]
}

// SetMaxHP gives a character its modified max_hp.
func (w *World) SetMaxHP(row, maximum int32) {
	w.maxHPBonus[row] += maximum - w.Health[row].Maximum
	w.Health[row].SetMaximum(maximum)
	w.Caches.ChangedRow(row, cache.Health|cache.Added)
}

// MovedBy returns how many hexes a character has moved in this tick, if the content can ask.
func (w *World) MovedBy(row int32) int32 {
	if w.moved == nil {
		return 0
	}
	return w.moved[row]
}

// SetMoved sets what MovedBy returns.
func (w *World) SetMoved(row, hexes int32) {
	w.moved[row] = hexes
	w.Caches.Changed(cache.Added)
}

func (w *World) declareStats() {
	book := w.Book
	declareNumbers(w, "stats", &w.Stats, namesOf(book.Stats, func(stat *rules.Stat) string { return stat.ID }), -rules.MostValue, rules.MostValue)
	declareNumbers(w, "resources", &w.Resources, namesOf(book.Resources, func(resource *rules.Resource) string { return resource.ID }), 0, rules.MostValue)
	if book.ModifiesMaxHP {
		bonus := declareNumbers(w, "max_hp_bonus", &w.maxHPBonus, []string{""}, -limit.HP, limit.HP)
		set := bonus.Set
		bonus.Droppable = true
		bonus.Set = func(row int32, field int, value int64) bool {
			return set(row, field, value) && w.BaseMaxHP(row) >= 1 && w.BaseMaxHP(row) <= limit.HP
		}
	}
	if book.TracksMoves {
		declareArray(w, "Moved", &w.moved, 1, cache.Added) // It is 0 between ticks, and so is never stored.
	}
}
