package play

import (
	"encoding/json"
	"io"
	"maps"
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

	// These are left out where the content has no use for them.
	MaxHP     int                         `json:"max_hp,omitempty"`
	Stacks    map[string]int              `json:"stacks,omitempty"`
	Stats     map[string]components.Fixed `json:"stats,omitempty"`
	Resources map[string]components.Fixed `json:"resources,omitempty"`
	Terrain   string                      `json:"terrain,omitempty"`
	Facing    components.Direction        `json:"facing,omitempty"`
	Squad     string                      `json:"squad,omitempty"`
}

type traceReport struct {
	battle     *sim.Battle
	showsMaxHP bool
}

// Trace reports a battle as lines of JSON: its starting state, then its state and events after each tick.
func Trace(battle *sim.Battle) Report {
	battle.SetEvents(sim.EventTypes()...)
	report := traceReport{battle: battle}
	for _, condition := range battle.Content().Scenario().Conditions {
		_, adds := condition.Adds["max_hp"]
		_, multiplies := condition.Multiplies["max_hp"]
		report.showsMaxHP = report.showsMaxHP || adds || multiplies
	}
	return report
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
		line.Characters = append(line.Characters, t.character(c))
	}
	return json.NewEncoder(w).Encode(line)
}

func (t traceReport) character(c sim.Character) traceCharacter {
	ground, _ := t.battle.GroundAt(c.At)
	squad, _ := t.battle.SquadOf(c.ID)
	traced := traceCharacter{
		ID: c.ID, Name: c.Name, Faction: c.Faction, Q: c.At.Q, R: c.At.R, HP: c.HP, Stamina: c.Stamina, Balance: c.Balance,
		Conditions: slices.AppendSeq([]string{}, t.battle.ConditionsOf(c.ID)), Terrain: ground.Terrain, Facing: t.battle.FacingOf(c.ID), Squad: squad.Name,
		Stacks: maps.Collect(t.battle.PassivesOf(c.ID)), Stats: map[string]components.Fixed{}, Resources: map[string]components.Fixed{},
	}
	if t.showsMaxHP {
		traced.MaxHP = c.MaxHP
	}
	for stored := range t.battle.StoredConditionsOf(c.ID) {
		traced.Stacks[stored.Condition] += max(stored.Stacks, 1)
	}
	maps.DeleteFunc(traced.Stacks, func(_ string, stacks int) bool { return stacks < 2 })
	for stat := range t.battle.StatsOf(c.ID) {
		traced.Stats[stat.Name] = stat.Value
	}
	for resource := range t.battle.ResourcesOf(c.ID) {
		traced.Resources[resource.Name] = resource.Value
	}
	return traced
}
