package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/story"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// maxListed is the most characters that one line names.
const maxListed = 8

// seek plays up to a tick, and finds a character there. If it can't, it says when it could have.
func seek(battle *sim.Battle, tick int, who string) (sim.Character, error) {
	battle.SetEvents(sim.EventSpawn)
	subject, found := find(battle, who)
	for battle.Tick() < tick && battle.Outcome() == sim.Active {
		battle.Step()
		if found {
			now, alive := battle.Character(subject.ID)
			if !alive {
				return subject, fmt.Errorf("%s fell in tick %d, so there is no later tick to explain", wording.Name(subject), battle.Tick()-1)
			}
			subject = now
			continue
		}
		for range battle.Events() {
			subject, found = find(battle, who)
			break
		}
	}
	switch {
	case battle.Outcome() != sim.Active && battle.Tick() == 0:
		return subject, fmt.Errorf("the battle is over before its first tick (%s)", battle.Outcome())
	case battle.Outcome() != sim.Active:
		return subject, fmt.Errorf("there is no tick %d: the battle's last tick is %d", tick, battle.Tick()-1)
	case !found:
		return subject, fmt.Errorf("there is no character %q in tick %d; there are %s", who, tick, present(battle))
	default:
		return subject, nil
	}
}

// find takes a name, an id, or a name as the log prints it for a member of an army: "archer #7".
func find(battle *sim.Battle, who string) (sim.Character, bool) {
	if character, found := battle.Named(who); found {
		return character, true
	}
	if id, err := strconv.Atoi(who[strings.LastIndex(who, "#")+1:]); err == nil {
		return battle.Character(components.CharacterID(id))
	}
	for character := range battle.Characters() {
		if strings.EqualFold(character.Name, who) {
			return character, true
		}
	}
	return sim.Character{}, false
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
