package vocabulary

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
)

// Battle is what a descriptor may ask of a battle. Characters are rows.
type Battle interface {
	Board() *grid.Grid
	At(row int32) grid.Point
	HealthOf(row int32) components.Health
	StaminaOf(row int32) components.Stamina
	Winding(row int32) *components.Card
	SkillWords(card *components.Card) (id string, action components.Action)
	Rung(row, other int32) int32 // or -1, if they aren't engaged
	Publishes(row int32, condition uint16) bool
	PublishedNames(row int32) []string
	Tags(row int32) []string
	Name(row int32) string
}

// Subject is a candidate in the eyes of a chooser. An index that a whole team shares asks with a Chooser of -1.
type Subject struct {
	Battle
	Row, Chooser int32
	Team         uint8
}

func (s Subject) lockedOnChooser() bool {
	card := s.Winding(s.Row)
	return card != nil && s.Chooser >= 0 && card.Locked == s.At(s.Chooser)
}

func (s Subject) describeWindUp() string {
	card := s.Winding(s.Row)
	if card == nil {
		return "is idle"
	}
	skill, _ := s.SkillWords(card)
	return fmt.Sprintf("is winding up %s on %v", skill, card.Locked.Hex())
}

func (s Subject) inSight() bool { return s.Board().Terrain.InSight(s.At(s.Chooser), s.At(s.Row)) }

func (s Subject) describeSight() string {
	if s.inSight() {
		return "is in sight"
	}
	return "is out of sight"
}

// Percent writes a share as people read it.
func Percent(share components.Fixed) string { return (share * 100).String() + "%" }

// Counted writes a number and its noun.
func Counted(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}

func listed(words []string, none string) string { return cmp.Or(strings.Join(words, ", "), none) }
