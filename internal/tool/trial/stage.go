// Package trial plays many battles for one side, and says only how each ended. Searches and round robins are built on it.
//
// As in a sweep, run i has the first seed plus i, and is mirrored if i is odd.
package trial

import (
	"fmt"
	"slices"
	"sync"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/tool/dial"
)

// Stage is a scenario that is ready to play, as written and mirrored, seen from one side.
// It holds its workers' worlds, so it should be dropped when it is out of play.
type Stage struct {
	side  string
	books [2]*rules.Book // as written, and mirrored
	panel *dial.Panel    // in place of books
	open  [2]int32       // the number of the list that a job may replace

	lock sync.Mutex
	idle []*[2]field
}

// NewStage prepares a scenario. The side is a team, as [Sides] spells it.
func NewStage(set *content.Set, side string) (*Stage, error) {
	turned := set.Scenario()
	turned.Mirror = true
	mirrored, err := content.Build(turned)
	if err != nil {
		return nil, err
	}
	stage := &Stage{side: side}
	for index, set := range []*content.Set{set, mirrored} {
		if stage.books[index], err = rules.Of(set); err != nil {
			return nil, err
		}
	}
	return stage, nil
}

// NewDialledStage prepares a scenario whose jobs each give values to the dials of a panel.
func NewDialledStage(panel *dial.Panel, side string) *Stage { return &Stage{side: side, panel: panel} }

// Placeholder returns a skill list that no scenario has of its own. See [Stage.Open].
func Placeholder(skill string) []content.Slot {
	never := content.Trigger{Scope: "self", Tests: []content.Test{{Kind: "tagged", Tag: "stand-in-for-a-searched-list"}}}
	return []content.Slot{{Skill: skill, Settings: content.Settings{Triggers: []content.Trigger{never}}}}
}

// Open lets a job replace the list of everyone who has a [Placeholder], be they listed, in an army or summoned.
func (s *Stage) Open(placeholder []content.Slot) error {
	for index, book := range s.books {
		holder, err := book.Set.ResolveCharacter(content.Character{Faction: s.side, Traits: content.Traits{Skills: placeholder}})
		if err != nil {
			return err
		}
		s.open[index] = book.NewCatalog().Recruit(&holder).List
	}
	return nil
}

// borrow returns a worker's pair of worlds, which are built when they are first played.
func (s *Stage) borrow() *[2]field {
	s.lock.Lock()
	defer s.lock.Unlock()
	if len(s.idle) == 0 {
		return &[2]field{{stage: s}, {stage: s, orientation: 1}}
	}
	fields := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	return fields
}

func (s *Stage) giveBack(fields *[2]field) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.idle = append(s.idle, fields)
}

// Pick finds a name among some, in any letter case, or says what may have been meant.
func Pick(noun, name string, names []string) (string, error) {
	if places := spelling.Among(name, names); len(places) > 0 {
		return names[places[0]], nil
	}
	return "", fmt.Errorf("unknown %s %s%s", noun, spelling.Quote(name), spelling.Hint(name, slices.Compact(slices.Clone(names))))
}
