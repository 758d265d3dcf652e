// This plays the corpus on package sim itself, so what it expects owes nothing to the bindings.
package corpus_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

var update = flag.Bool("update", false, "rewrite what the scripts expect")

func TestCorpus(t *testing.T) {
	scripts, _ := filepath.Glob("*.script")
	require.NotEmpty(t, scripts)
	for _, path := range scripts {
		t.Run(path, func(t *testing.T) {
			script, err := os.ReadFile(path)
			require.NoError(t, err)
			p := &player{T: t}
			for _, line := range strings.Split(strings.TrimSpace(string(script)), "\n") {
				if !strings.HasPrefix(line, ">") {
					fmt.Fprintln(&p.out, line)
					verb, rest, _ := strings.Cut(line, " ")
					p.play(verb, rest)
				}
			}
			if *update {
				require.NoError(t, os.WriteFile(path, p.out.Bytes(), 0o666))
			} else {
				assert.Equal(t, string(script), p.out.String())
			}
		})
	}
}

type player struct {
	*testing.T
	out     bytes.Buffer
	battle  *sim.Battle
	systems []sim.Option
	saved   sim.Checkpoint
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (p *player) play(verb, rest string) {
	b := p.battle
	var file bytes.Buffer
	switch verb {
	case "systems":
		for number, phase := range []sim.Phase{sim.BeforeDecision, sim.BeforeUpkeep, sim.AfterUpkeep} {
			p.systems = append(p.systems, sim.WithSystem(sim.System{
				Name: fmt.Sprint("bolt-", number), Phase: phase, Events: []sim.EventType{sim.EventCardPlayed},
				Update: func(b *sim.Battle) {
					_, _ = b.Do(sim.Damage{Character: components.CharacterID(1 + b.Random("bolt", 7, number)), Amount: 1 + len(slices.Collect(b.Events()))})
				},
			}))
		}
	case "open":
		name, seed, _ := strings.Cut(rest, " ")
		p.battle = must(sim.New(must(content.LoadFile(name)), append(p.systems, sim.WithSeed(must(strconv.ParseUint(seed, 10, 64))))...))
	case "stock":
		p.battle = must(sim.New(must(content.Load(content.StockScenarios(), rest+".yaml")), p.systems...))
	case "listen":
		b.SetEvents(slices.DeleteFunc(sim.EventTypes(), func(kind sim.EventType) bool {
			return rest != "all" && !slices.Contains(strings.Fields(rest), string(kind))
		})...)
	case "step":
		for range must(strconv.Atoi(rest)) {
			b.Step()
		}
	case "reset":
		require.NoError(p, b.Reset(must(strconv.ParseUint(rest, 10, 64))))
	case "reload":
		require.NoError(p, b.Reload(must(content.LoadFile(rest))))
	case "do":
		p.do(rest)
	case "ask":
		p.ask(rest)
	case "checkpoint":
		require.NoError(p, b.Checkpoint(&p.saved))
	case "rollback":
		require.NoError(p, b.Rollback(&p.saved))
	case "record":
		require.NoError(p, b.Record())
	case "fork":
		p.battle = must(b.Fork())
	case "reopen":
		require.NoError(p, b.WriteSnapshot(&file))
		p.battle = must(sim.ReadSnapshot(&file, p.systems...))
	case "replay":
		require.NoError(p, b.WriteReplay(&file))
		replay := must(sim.ReadReplay(&file))
		p.battle = must(replay.Start(p.systems...))
		var err error
		for err == nil {
			err = replay.Advance(p.battle)
		}
		require.ErrorIs(p, err, io.EOF)
	default:
		p.read(verb, rest)
	}
}

func (p *player) do(batch string) {
	var messages []json.RawMessage
	require.NoError(p, json.Unmarshal([]byte(batch), &messages))
	var results []string
	var events []sim.Event
	for _, message := range messages {
		result, err := p.battle.Do(must(sim.DecodeCommand(message)))
		var reason sim.Reason
		if err != nil {
			require.ErrorAs(p, err, &reason)
		}
		results, events = append(results, line("reason character slot", string(reason), result.Character, result.Slot)), append(events, result.Events...)
	}
	p.table(results)
	p.table(lines(slices.Values(events), eventLine))
}

func (p *player) ask(text string) {
	var question struct {
		Ask       string
		Character components.CharacterID
		Command   json.RawMessage
	}
	require.NoError(p, json.Unmarshal([]byte(text), &question))
	answer := map[string]func() any{
		"squads":  func() any { return slices.Collect(p.battle.Squads()) },
		"explain": func() any { return must(p.battle.Explain(question.Character)) },
		"preview": func() any { return must(p.battle.Preview(must(sim.DecodeCommand(question.Command)).(sim.PlayCard))) },
	}[question.Ask]()
	p.out.WriteString("> ")
	encoder := json.NewEncoder(&p.out)
	encoder.SetEscapeHTML(false)
	require.NoError(p, encoder.Encode(answer))
}

func (p *player) read(verb, rest string) {
	b := p.battle
	switch verb {
	case "state":
		outcome := slices.Index([]sim.Outcome{sim.Active, sim.Victory, sim.Draw, sim.Timeout}, b.Outcome())
		fmt.Fprintf(&p.out, "> seed %d, tick %d, outcome %d, winner [%s], population %d, hash %016x, handshake %016x\n",
			b.Seed(), b.Tick(), outcome, b.Winner(), b.Population(), b.Hash(), b.Handshake())
	case "characters":
		p.table(lines(b.Characters(), p.characterLine))
	case "cards":
		p.table(lines(b.Cards(), func(c sim.Card) string {
			return line("owner skill action slot target q r due start end commanded", c.Owner, c.Skill, c.Action, c.Slot, c.Target, c.At.Q, c.At.R, c.Due, c.Start, c.End, c.Commanded)
		}))
	case "engagements":
		p.table(lines(b.Engagements(), func(e sim.Engagement) string {
			return line("a b range pressure control", e.A, e.B, e.Range, e.Pressure, e.Control)
		}))
	case "events":
		p.table(lines(b.Events(), eventLine))
	case "changed":
		p.table(lines(b.ChangedGround(), groundLine))
	case "ground":
		var all []string
		const radius = 50
		for place := range (2*radius + 1) * (2*radius + 1) {
			if ground, inside := b.GroundAt(hex.At(place%(2*radius+1)-radius, place/(2*radius+1)-radius)); inside {
				all = append(all, groundLine(ground))
			}
		}
		p.table(all)
	case "values":
		kind, name, _ := strings.Cut(rest, " ")
		p.table(lines(b.Characters(), func(c sim.Character) string {
			stat, _ := b.StatOf(c.ID, name)
			resource, _ := b.ResourceOf(c.ID, name)
			if kind == "condition" && slices.Contains(slices.Collect(b.ConditionsOf(c.ID)), name) {
				stat = components.One
			}
			return line("value", stat+resource)
		}))
	default:
		p.Fatal("unknown verb ", verb)
	}
}

func (p *player) characterLine(c sim.Character) string {
	squad, _ := p.battle.SquadOf(c.ID)
	facing := slices.Index([]components.Direction{"east", "south_east", "south_west", "west", "north_west", "north_east"}, p.battle.FacingOf(c.ID))
	return line("id q r hp max_hp faction team archetype name squad facing player stamina max_stamina balance",
		c.ID, c.At.Q, c.At.R, c.HP, c.MaxHP, c.Faction, c.Team, c.Archetype, c.Name, squad.Name, facing, c.Control == components.ControlPlayer, c.Stamina, c.MaxStamina, c.Balance)
}

func groundLine(g sim.Ground) string {
	return line("q r terrain wall cost blocks_sight", g.At.Q, g.At.R, g.Terrain, g.Wall, g.Cost, g.BlocksSight)
}

func eventLine(e sim.Event) string {
	return line("type source target skill slot beat from_q from_r to_q to_r due chance outcome damage healing cancelled range previous_range "+
		"condition killer blow wave cause reaction amount resource stacks ticks squad order terrain",
		e.Type, e.Source, e.Target, e.Skill, e.Slot, e.Beat, e.From.Q, e.From.R, e.To.Q, e.To.R, e.Due, e.Chance, e.Outcome, e.Damage, e.Healing, e.Cancelled, e.Range, e.PreviousRange,
		e.Condition, e.Killer, e.Blow, e.Wave, e.Cause, e.Reaction, e.Amount, e.Resource, e.Stacks, e.Ticks, e.Squad, e.Order, e.Terrain)
}

// line has each field that isn't zero or empty.
func line(fields string, values ...any) string {
	text := ""
	for place, field := range strings.Fields(fields) {
		value := fmt.Sprint(values[place])
		switch typed := values[place].(type) {
		case components.Fixed:
			value = fmt.Sprint(int64(typed))
		case bool:
			value = map[bool]string{true: "1"}[typed]
		}
		if value != "" && value != "0" {
			text += " " + field + "=" + value
		}
	}
	return text
}

func lines[T any](records iter.Seq[T], write func(T) string) (all []string) {
	for record := range records {
		all = append(all, write(record))
	}
	return all
}

func (p *player) table(all []string) {
	digest := fnv.New32a()
	for place, text := range all {
		fmt.Fprintln(digest, text)
		if place < 3 {
			fmt.Fprintf(&p.out, ">%s\n", text)
		}
	}
	fmt.Fprintf(&p.out, "> %d in all, %08x\n", len(all), digest.Sum32())
}
