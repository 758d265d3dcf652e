package story

import (
	"fmt"
	"io"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// Names remembers what to call each character, since events name the dead too.
type Names map[components.CharacterID]string

// Learn adds the living that are new.
func (n Names) Learn(battle *sim.Battle) {
	for character := range battle.Characters() {
		if n[character.ID] == "" {
			n[character.ID] = wording.Name(character)
		}
	}
}

// Of returns a name, even for one who came and went within a tick.
func (n Names) Of(id components.CharacterID) string {
	if name := n[id]; name != "" {
		return name
	}
	return wording.Name(sim.Character{ID: id})
}

// eventList is the report that leaves nothing out.
type eventList struct {
	battle  *sim.Battle
	set     *content.Set
	names   Names
	speaker wording.Speaker // of set
}

// Events reports every event of a battle in words, on a line each.
func Events(battle *sim.Battle) play.Report {
	battle.SetEvents(sim.EventTypes()...)
	names := Names{}
	names.Learn(battle)
	return &eventList{battle: battle, names: names, speaker: wording.Speaker{Name: names.Of, Odds: true}}
}

func (*eventList) Begin(io.Writer) error { return nil }

func (l *eventList) Tick(w io.Writer) error {
	if set := l.battle.Content(); set != l.set {
		l.set, l.speaker.Scenario = set, set.Scenario()
	}
	l.names.Learn(l.battle)
	var text strings.Builder
	tick := l.battle.Tick() - 1
	for event := range l.battle.Events() {
		wave := ""
		if event.Wave > 0 {
			wave = fmt.Sprintf("wave %d: ", event.Wave)
		}
		fmt.Fprintf(&text, "%*d  %s%s.\n", labelWidth-2, tick, wave, l.speaker.Say(tick, event))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (l *eventList) End(w io.Writer, _ play.Work) error {
	_, err := fmt.Fprintln(w, verdict(l.battle))
	return err
}
