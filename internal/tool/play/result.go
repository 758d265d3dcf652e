package play

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/fraysim/fray/sim"
)

// Hash returns a battle's hash as it is printed.
func Hash(battle *sim.Battle) string { return fmt.Sprintf("%016x", battle.Hash()) }

type resultReport struct{ battle *sim.Battle }

// Result reports a battle as one JSON object, at its end.
func Result(battle *sim.Battle) Report { return resultReport{battle} }

func (resultReport) Begin(io.Writer) error { return nil }
func (resultReport) Tick(io.Writer) error  { return nil }

func (r resultReport) End(w io.Writer, work Work) error {
	survivors := map[string]int{}
	for faction := range r.battle.Factions() {
		survivors[faction.Name] = faction.Survivors
	}
	return json.NewEncoder(w).Encode(struct {
		Outcome     sim.Outcome    `json:"outcome"`
		Winner      string         `json:"winner"`
		Ticks       int            `json:"ticks"`
		Survivors   map[string]int `json:"survivors"`
		Hash        string         `json:"hash"`
		AgentTicks  int64          `json:"agent_ticks"`
		StepSeconds float64        `json:"step_seconds"`
	}{
		r.battle.Outcome(), r.battle.Winner(), r.battle.Tick(), survivors, Hash(r.battle),
		work.AgentTicks, work.Stepping.Seconds(),
	})
}
