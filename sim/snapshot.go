package sim

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/packing"
	"github.com/fraysim/fray/internal/store/snapshot"
)

// snapshotBody is format 1 of a snapshot: see package packing. Format 2 goes on with a list of snapshot.Added.
type snapshotBody struct {
	Content string // a content file, in JSON
	extensions
	State snapshot.State
}

// extensions are a game's own parts of a battle, which a file can only name.
type extensions struct {
	Components []string
	Systems    []systemName
}

type systemName struct {
	Name  string
	Phase Phase
}

// WriteSnapshot writes the battle and its content. It leaves out the events, tally, timings and recording.
// To replace a file safely, write another and rename it.
func (b *Battle) WriteSnapshot(w io.Writer) error {
	if err := b.betweenTicks("write a snapshot"); err != nil {
		return err
	}
	body, format, err := b.pack()
	if err != nil {
		return err
	}
	return envelope.Write(w, envelope.Snapshot, format, body)
}

func (b *Battle) betweenTicks(action string) error {
	if b.torn {
		return errors.New("a system panicked in the middle of a tick: roll back or reset first")
	}
	if b.stepping {
		return fmt.Errorf("can't %s during Step", action)
	}
	return nil
}

// pack returns the body of a snapshot, in the lowest format that can hold it.
func (b *Battle) pack() (body []byte, format uint32, err error) {
	text, err := encodeContent(b.world.Book.Set)
	whole := snapshot.Export(b.world)
	parts := []any{&snapshotBody{Content: text, extensions: extensionsOf(&b.settings), State: whole.State}}
	if len(whole.Added) > 0 {
		parts = append(parts, &whole.Added)
	}
	return packing.Pack(parts...), uint32(len(parts)), err
}

// ReadSnapshot makes a battle from a snapshot, and reads nothing past its end. The options must give it
// the components and systems that it had, and no more unless [WithAdditions] is among them.
// The seed is the snapshot's, whatever [WithSeed] says.
//
// It is safe for a file from anywhere. The error says whether it is cut, corrupt, newer or no snapshot.
func ReadSnapshot(r io.Reader, options ...Option) (*Battle, error) {
	body, err := envelope.Read(r, envelope.Snapshot)
	if err != nil {
		return nil, err
	}
	saved, err := openSnapshot(body, envelope.Snapshot)
	if err != nil {
		return nil, err
	}
	return saved.restore(options)
}

// savedBattle is a snapshot whose content has been built. Any number of battles can be made from it.
type savedBattle struct {
	snapshotBody
	added []snapshot.Added
	book  *rules.Book
	kind  envelope.Kind // of the file that it came in
}

func openSnapshot(body []byte, kind envelope.Kind) (*savedBattle, error) {
	saved := &savedBattle{kind: kind}
	err := packing.Unpack(body, &saved.snapshotBody, &saved.added)
	if err == nil {
		saved.book, err = decodeContent(saved.Content)
	}
	if err != nil {
		return nil, envelope.Corrupt(kind, err)
	}
	return saved, nil
}

func (s *savedBattle) restore(options []Option) (*Battle, error) {
	chosen, err := newSettings(options)
	if err != nil {
		return nil, err
	}
	given := extensionsOf(&chosen)
	if chosen.additions {
		given.Components = slices.DeleteFunc(given.Components, func(name string) bool { return !slices.Contains(s.Components, name) })
		given.Systems = slices.DeleteFunc(given.Systems, func(system systemName) bool { return !slices.Contains(s.Systems, system) })
	}
	if err := s.match(given, s.kind); err != nil {
		return nil, err
	}
	restored := newCore(s.book, &chosen)
	switch err := snapshot.Import(&snapshot.Whole{State: s.State, Added: s.added}, restored.world); {
	case errors.Is(err, snapshot.ErrField):
		return nil, fmt.Errorf("the %s doesn't fit the options: %w", s.kind, err)
	case err != nil:
		return nil, envelope.Corrupt(s.kind, err)
	}
	return newBattle(restored, chosen), nil
}

func encodeContent(set *content.Set) (string, error) {
	text, err := set.Scenario().MarshalJSON()
	return string(text), err
}

func decodeContent(text string) (*rules.Book, error) {
	var scenario content.Scenario
	if err := scenario.UnmarshalJSON([]byte(text)); err != nil {
		return nil, fmt.Errorf("its content: %w", err)
	}
	set, err := content.Build(scenario)
	if err != nil {
		return nil, fmt.Errorf("its content: %w", err)
	}
	return rules.Of(set)
}

func extensionsOf(chosen *settings) (names extensions) {
	for _, component := range chosen.components {
		names.Components = append(names.Components, component.Name)
	}
	for _, system := range chosen.systems {
		names.Systems = append(names.Systems, systemName{Name: system.Name, Phase: system.Phase})
	}
	return names
}

// match returns an error unless a battle would play with the given extensions as it did with these.
func (e *extensions) match(given extensions, kind envelope.Kind) error {
	if err := errors.Join(
		matchNames(e.Components, given.Components, kind, func(name string) string { return fmt.Sprintf("the component %.60q", name) }),
		matchNames(e.Systems, given.Systems, kind, func(system systemName) string {
			return fmt.Sprintf("the system %.60q at %.20q", system.Name, system.Phase)
		}),
	); err != nil {
		return err
	}
	for _, system := range given.Systems {
		if want := e.inPhase(system.Phase); !slices.Equal(want, given.inPhase(system.Phase)) {
			return fmt.Errorf("the %s needs the systems at %q in the order %.60q", kind, system.Phase, want)
		}
	}
	return nil
}

func matchNames[Name comparable](saved, given []Name, kind envelope.Kind, describe func(Name) string) error {
	for _, name := range saved {
		if !slices.Contains(given, name) {
			return fmt.Errorf("the %s needs %s, which only its game can give", kind, describe(name))
		}
	}
	for _, name := range given {
		if !slices.Contains(saved, name) {
			return fmt.Errorf("the %s was made without %s; to allow that, use WithAdditions", kind, describe(name))
		}
	}
	return nil
}

func (e *extensions) inPhase(phase Phase) (names []string) {
	for _, system := range e.Systems {
		if system.Phase == phase {
			names = append(names, system.Name)
		}
	}
	return names
}
