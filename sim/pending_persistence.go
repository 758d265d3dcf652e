package sim

import (
	"io"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// Hash returns a hash of the battle's logical state. Print it with %016x.
func (b *Battle) Hash() uint64 { panic("pending") }

// Difference is one field on which two battles differ.
type Difference struct {
	Entity    string                 `json:"entity"`              // as in "battle", "character 3" or "engagement 3-7"
	Character components.CharacterID `json:"character,omitempty"` // whom the entity belongs to
	Field     string                 `json:"field"`
	A         string                 `json:"a"`
	B         string                 `json:"b"`
}

func (d Difference) String() string { panic("pending") }

// Diff returns every difference between the logical states of two battles. It is empty when their hashes match.
func Diff(a, b *Battle) []Difference { panic("pending") }

// WriteSnapshot writes the battle and its content.
func (b *Battle) WriteSnapshot(w io.Writer) error { panic("pending") }

// ReadSnapshot makes a battle from a snapshot. The options must give it the components and systems that it had.
func ReadSnapshot(r io.Reader, options ...Option) (*Battle, error) { panic("pending") }

// Reload changes the rules and definitions of a running battle, or returns an error and changes nothing.
func (b *Battle) Reload(set *content.Set) error { panic("pending") }

// Record starts a recording from the present state. Rollback takes the recording back too.
func (b *Battle) Record() error { panic("pending") }

// WriteReplay writes what has been recorded so far.
func (b *Battle) WriteReplay(w io.Writer) error { panic("pending") }

// Replay is a recording that has been read. It never changes.
type Replay struct{}

// ReadReplay reads what WriteReplay wrote.
func ReadReplay(r io.Reader) (*Replay, error) { panic("pending") }

// Start returns a new battle in the state that the recording began with.
func (r *Replay) Start(options ...Option) (*Battle, error) { panic("pending") }

// Advance gives a battle the commands recorded at its tick, plays that tick, and checks the hash. At the
// last tick it gives the closing commands, checks, and returns io.EOF: call it no more after that. A hash that
// differs is a [*Desync]. It keeps no position, so the battle may be rolled back between calls.
func (r *Replay) Advance(b *Battle) error { panic("pending") }

// Ticks returns the ticks at which the recording began and ended.
func (r *Replay) Ticks() (first, last int) { panic("pending") }

// Desync is the error of a replay that plays differently from its recording.
type Desync struct {
	Tick      int // the first whose state differs
	Want, Got uint64
}

func (d *Desync) Error() string { panic("pending") }
