package ecs

import (
	"slices"

	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/limit"
)

// census counts each team's characters above 0 HP, by tag and under "" in all. Once it is built it is kept
// up to date, since a chain of deaths may ask after each.
type census struct {
	cache.Lazy
	byTag map[string]*[limit.Factions]int32
}

// clear keeps the memory of the tags that were in use, so that a rollback allocates nothing.
func (c *census) clear() {
	if c.byTag == nil {
		c.byTag = map[string]*[limit.Factions]int32{}
	}
	for tag, counts := range c.byTag {
		if *counts == [limit.Factions]int32{} {
			delete(c.byTag, tag)
		}
		clear(counts[:])
	}
}

// Counts reports whether a character is above 0 HP, and has a tag if one is given.
func (w *World) Counts(row int32, tag string) bool {
	return (tag == "" || slices.Contains(w.Tags(row), tag)) && w.Health[row].Current > 0
}

// Census returns how many characters Counts is true of, in one team and in the others.
func (w *World) Census(team uint8, tag string) (own, others int32) {
	var counts [limit.Factions]int32
	if w.Caches.On(cache.Census) {
		if found := w.takeCensus()[tag]; found != nil {
			counts = *found
		}
	} else {
		for row := range w.Rows {
			if w.Status[row].Alive() && w.Counts(row, tag) {
				counts[w.Status[row].Team]++
			}
		}
	}
	for _, count := range counts[:w.TeamCount] {
		others += count
	}
	return counts[team], others - counts[team]
}

func (w *World) takeCensus() map[string]*[limit.Factions]int32 {
	if version := w.Caches.Version(cache.Census); w.census.Begin(version) {
		w.census.clear()
		for row := range w.Rows {
			if w.Status[row].Alive() && w.Health[row].Current > 0 {
				w.enterInCensus(row, 1)
			}
		}
		w.census.Finish(version)
	}
	return w.census.byTag
}

// updateCensus is told of a character that has come above 0 HP, or has ceased to be.
func (w *World) updateCensus(row, change int32) {
	if w.census.byTag != nil && w.census.Fresh(w.Caches.Version(cache.Census)) {
		w.enterInCensus(row, change)
	}
}

func (w *World) enterInCensus(row, change int32) {
	enter := func(tag string) {
		if w.census.byTag[tag] == nil {
			w.census.byTag[tag] = new([limit.Factions]int32)
		}
		w.census.byTag[tag][w.Status[row].Team] += change
	}
	enter("")
	for _, tag := range w.Tags(row) {
		enter(tag)
	}
}
