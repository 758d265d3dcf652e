package ruletest

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// fight is a battle whose characters go by name. Any error fails the test.
type fight struct {
	*sim.Battle
	t *testing.T
}

// begin loads the lines of a scenario.
func begin(t *testing.T, lines ...string) fight {
	t.Helper()
	return open(t, parse(t, lines...))
}

func parse(t *testing.T, lines ...string) *content.Set {
	t.Helper()
	set, err := content.Parse(t.Name(), []byte(strings.Join(lines, "\n")))
	require.NoError(t, err)
	return set
}

func open(t *testing.T, set *content.Set) fight {
	t.Helper()
	battle, err := sim.New(set, sim.WithEvents(sim.EventTypes()...))
	require.NoError(t, err)
	return fight{battle, t}
}

// cast lists characters, each as "NAME FACTION FIELDS". One with no skills does nothing.
func cast(characters ...string) string {
	text := "characters:"
	for _, character := range characters {
		words := strings.SplitN(character, " ", 3)
		if !strings.Contains(words[2], "skills:") && !strings.Contains(words[2], "control:") {
			words[2] += ", control: player"
		}
		text += "\n  - {name: " + words[0] + ", faction: " + words[1] + ", " + words[2] + "}"
	}
	return text
}

// still keeps a character from using its innate move.
const still = "{skill: move, enabled: false}"

func (f fight) who(name string) sim.Character {
	f.t.Helper()
	character, found := f.Named(name)
	require.True(f.t, found, "%s is gone", name)
	return character
}

func (f fight) id(name string) components.CharacterID { return f.who(name).ID }
func (f fight) hp(name string) int                    { return f.who(name).HP }
func (f fight) at(name string) hex.Hex                { return f.who(name).At }

func (f fight) lives(name string) bool {
	_, found := f.Named(name)
	return found
}

func (f fight) do(command sim.Command) sim.Result {
	f.t.Helper()
	result, err := f.Do(command)
	require.NoError(f.t, err)
	return result
}

// play lays cards, leaving each slot to choose its target and beat.
func (f fight) play(name string, skills ...string) {
	f.t.Helper()
	for _, skill := range skills {
		f.do(sim.PlayCard{Character: f.id(name), Skill: skill})
	}
}

func (f fight) aim(name, skill, target string) {
	f.t.Helper()
	f.do(sim.PlayCard{Character: f.id(name), Skill: skill, Target: f.id(target)})
}

func (f fight) step(ticks int) fight {
	for range ticks {
		f.Step()
	}
	return f
}

func (f fight) finish() fight {
	for f.Outcome() == sim.Active {
		f.Step()
	}
	return f
}

// hpOver returns a character's HP after each of the next ticks.
func (f fight) hpOver(name string, ticks int) []int {
	var history []int
	for range ticks {
		history = append(history, f.step(1).hp(name))
	}
	return history
}

// events returns those of one type in the last tick.
func (f fight) events(kind sim.EventType) []sim.Event {
	return slices.DeleteFunc(slices.Collect(f.Events()), func(event sim.Event) bool { return event.Type != kind })
}

func (f fight) only(kind sim.EventType) sim.Event {
	f.t.Helper()
	events := f.events(kind)
	require.Len(f.t, events, 1, "events of type %s", kind)
	return events[0]
}

// verdict returns what Decision will do with the slot at one place of a list.
func (f fight) verdict(name string, place int) sim.Verdict {
	f.t.Helper()
	explanation, err := f.Explain(f.id(name))
	require.NoError(f.t, err)
	return explanation.Slots[place]
}

// adasPick returns the name of the target that Ada's top slot will lock.
func (f fight) adasPick() string {
	f.t.Helper()
	verdict := f.verdict("Ada", 0)
	require.Equal(f.t, sim.Selected, verdict.Status, verdict.Text)
	target, _ := f.Character(verdict.Card.Target)
	return target.Name
}

func (f fight) engagement(name, opponent string) sim.Engagement {
	f.t.Helper()
	for engagement := range f.EngagementsOf(f.id(name)) {
		if engagement.B == f.id(opponent) {
			return engagement
		}
	}
	require.Fail(f.t, "not engaged", "%s and %s", name, opponent)
	return sim.Engagement{}
}

// adasRanges returns Ada's range to each opponent, joined by spaces.
func (f fight) adasRanges(opponents ...string) string {
	f.t.Helper()
	var names []string
	for _, opponent := range opponents {
		names = append(names, string(f.engagement("Ada", opponent).Range))
	}
	return strings.Join(names, " ")
}

func (f fight) has(name, condition string) bool {
	return slices.Contains(slices.Collect(f.ConditionsOf(f.id(name))), condition)
}
