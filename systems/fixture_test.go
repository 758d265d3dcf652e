package systems

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// fixture is an engine that a test runs one system at a time. Characters have the rows 0, 1, 2… in file order.
type fixture struct {
	*Engine
	next int // in the schedule
}

func load(t *testing.T, text string) *fixture {
	t.Helper()
	set, err := content.Parse("test.yaml", []byte(text))
	require.NoError(t, err)
	book, err := rules.Of(set)
	require.NoError(t, err)
	engine := New(ecs.NewWorld(book, nil), Config{Workers: 1})
	require.NoError(t, engine.Deploy())
	engine.world.Log.Wanted = ^ecs.Kinds(0)
	return &fixture{Engine: engine}
}

// through runs the schedule up to the next turn of one system, and returns the kinds of that system's events.
func (f *fixture) through(name string) (kinds []ecs.Kind) {
	for found := false; !found; f.next = (f.next + 1) % len(f.schedule) {
		f.world.Log.Clear()
		f.schedule[f.next].update()
		found = f.schedule[f.next].name == name
	}
	for _, event := range f.world.Log.Events {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

func (f *fixture) skillsOf(row int32) (ids []string) {
	for _, card := range f.world.CardsOf(row) {
		ids = append(ids, f.world.Skill(&card).ID)
	}
	return ids
}

func (f *fixture) hp() (all []int32) {
	for _, health := range f.world.Health[:f.world.Rows] {
		all = append(all, health.Current)
	}
	return all
}
