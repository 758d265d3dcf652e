package ecs

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

// These are most of what the descriptors of package vocabulary ask of a battle.

// Board returns the lookup by hex.
func (w *World) Board() *grid.Grid { return w.Grid }

// At returns where a character stands.
func (w *World) At(row int32) grid.Point { return w.Position[row].At }

// HealthOf returns a character's HP.
func (w *World) HealthOf(row int32) components.Health { return w.Health[row] }

// StaminaOf returns a character's stamina.
func (w *World) StaminaOf(row int32) components.Stamina { return w.Stamina[row] }

// SkillWords returns the id and the action of a card's skill.
func (w *World) SkillWords(card *components.Card) (string, components.Action) {
	return w.Skill(card).ID, w.Skill(card).ActionName
}

// Profile returns a character's name, tags and data.
func (w *World) Profile(row int32) *rules.Profile {
	return &w.Catalog.Profiles[w.Identity[row].Profile]
}

// Tags returns a character's tags.
func (w *World) Tags(row int32) []string { return w.Profile(row).Tags }

// Name returns a character's name for a sentence, or its archetype or faction and its id.
func (w *World) Name(row int32) string {
	profile := w.Profile(row)
	name := profile.Name
	if name == "" {
		name = cmp.Or(profile.Archetype, w.Factions[w.Status[row].Faction].Name) + " #" + strconv.Itoa(int(w.ID(row)))
	}
	if strings.ContainsFunc(name, unicode.IsControl) {
		return strconv.Quote(name)
	}
	return name
}
