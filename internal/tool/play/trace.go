package play

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

type traceLine struct {
	Tick        int              `json:"tick"`
	Outcome     sim.Outcome      `json:"outcome"`
	Hash        string           `json:"hash"`
	Characters  []traceCharacter `json:"characters"`
	Engagements []sim.Engagement `json:"engagements"`
	Events      []sim.Event      `json:"events"`
}

type traceCharacter struct {
	ID         components.CharacterID `json:"id"`
	Name       string                 `json:"name"`
	Faction    string                 `json:"faction"`
	Q          int                    `json:"q"`
	R          int                    `json:"r"`
	HP         int                    `json:"hp"`
	Stamina    components.Fixed       `json:"stamina"`
	Balance    components.Fixed       `json:"balance"`
	Conditions []string               `json:"conditions"`
}

type traceReport struct{ battle *sim.Battle }

// Trace reports a battle as lines of JSON: its starting state, then its state and events after each tick.
func Trace(battle *sim.Battle) Report {
	battle.SetEvents(sim.EventTypes()...)
	return traceReport{battle}
}

func (t traceReport) Begin(w io.Writer) error { return t.write(w, []sim.Event{}) }
func (traceReport) End(io.Writer, Work) error { return nil }

func (t traceReport) Tick(w io.Writer) error {
	return t.write(w, slices.AppendSeq([]sim.Event{}, t.battle.Events()))
}

// write starts each list from an empty one, since nil would be null.
func (t traceReport) write(w io.Writer, events []sim.Event) error {
	line := traceLine{
		Tick:        t.battle.Tick(),
		Outcome:     t.battle.Outcome(),
		Hash:        Hash(t.battle),
		Characters:  make([]traceCharacter, 0, t.battle.Population()),
		Engagements: slices.AppendSeq([]sim.Engagement{}, t.battle.Engagements()),
		Events:      events,
	}
	for c := range t.battle.Characters() {
		line.Characters = append(line.Characters, traceCharacter{
			ID: c.ID, Name: c.Name, Faction: c.Faction, Q: c.At.Q, R: c.At.R, HP: c.HP, Stamina: c.Stamina, Balance: c.Balance,
			Conditions: slices.AppendSeq([]string{}, t.battle.ConditionsOf(c.ID)),
		})
	}
	return json.NewEncoder(w).Encode(line)
}
