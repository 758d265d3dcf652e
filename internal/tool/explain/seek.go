package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// maxListed is the most characters that one line names.
const maxListed = 8

// seek plays up to a tick, with a replay's commands for it, and finds a character there. If it can't, it says when it could have.
func seek(battle *sim.Battle, replay *sim.Replay, tick int, who string) (sim.Character, error) {
	if tick < battle.Tick() {
		return sim.Character{}, fmt.Errorf("there is no tick %d: the file begins at tick %d", tick, battle.Tick())
	}
	search := search{battle: battle, who: who}
	if err := search.playTo(tick, replay); err != nil {
		return sim.Character{}, err
	}
	switch {
	case battle.Outcome() != sim.Active && battle.Tick() == 0:
		return search.subject, fmt.Errorf("the battle is over before its first tick (%s)", battle.Outcome())
	case battle.Outcome() != sim.Active:
		return search.subject, fmt.Errorf("there is no tick %d: the battle's last tick is %d", tick, battle.Tick()-1)
	case !search.found:
		return search.subject, fmt.Errorf("there is no character %q in tick %d; there are %s", who, tick, present(battle))
	default:
		return search.subject, nil
	}
}

// search follows one character through a battle, from when it first appears.
type search struct {
	battle  *sim.Battle
	who     string
	subject sim.Character
	found   bool
}

func (s *search) playTo(tick int, replay *sim.Replay) error {
	s.battle.SetEvents(sim.EventLeave)
	if replay != nil {
		if _, last := replay.Ticks(); tick > last {
			return fmt.Errorf("there is no tick %d: the recording stops at the start of tick %d", tick, last)
		}
	}
	for s.battle.Tick() < tick && (replay != nil || s.battle.Outcome() == sim.Active) {
		if err := s.look(); err != nil {
			return err
		}
		if replay == nil {
			s.battle.Step()
		} else if err := replay.Advance(s.battle); err != nil {
			return err
		}
	}
	if err := s.look(); err != nil || replay == nil {
		return err
	}
	if err := replay.GiveCommands(s.battle); err != nil {
		return err
	}
	s.found = false // A command may have spawned or removed it.
	return s.look()
}

// look finds the subject, and fails if it has gone since it was last found.
func (s *search) look() error {
	if !s.found {
		s.subject, s.found = find(s.battle, s.who)
		return nil
	}
	if now, alive := s.battle.Character(s.subject.ID); alive {
		s.subject = now
		return nil
	}
	went := "fell"
	for departure := range s.battle.Events() {
		if departure.Source == s.subject.ID {
			went = "left"
		}
	}
	return fmt.Errorf("%s %s in tick %d, so there is no later tick to explain", wording.Name(s.subject), went, s.battle.Tick()-1)
}

// find takes a name, an id, a name as the log prints it for a member of an army ("archer #7"), or an archetype that only one has.
func find(battle *sim.Battle, who string) (sim.Character, bool) {
	if character, found := battle.Named(who); found {
		return character, true
	}
	if id, err := strconv.Atoi(who[strings.LastIndex(who, "#")+1:]); err == nil {
		return battle.Character(components.CharacterID(id))
	}
	var member sim.Character
	members := 0
	for character := range battle.Characters() {
		if strings.EqualFold(character.Name, who) {
			return character, true
		} else if strings.EqualFold(character.Archetype, who) {
			member, members = character, members+1
		}
	}
	return member, members == 1
}

func present(battle *sim.Battle) string {
	var names []string
	for character := range battle.Characters() {
		if names = append(names, wording.Name(character)); len(names) == maxListed {
			break
		}
	}
	return someOf(names, battle.Population())
}

// someOf lists the first few of many.
func someOf(names []string, total int) string {
	if total > len(names) {
		names = append(names, terminal.Number(total-len(names))+" more")
	}
	return wording.List(names)
}
