package content

import (
	"io/fs"

	"github.com/fraysim/fray/internal/sealed"
)

// Set is content that has been loaded and checked. It never changes, so any number of battles and
// goroutines can share one.
type Set sealed.Box

// Option changes how content is loaded.
type Option func(*loading)

type loading struct{}

// Override sets the field at a dotted path, such as skills.thrust.damage or characters.0.hp, to a value in YAML.
func Override(path, value string) Option { panic("pending") }

// Load reads a file, and those it includes, from a file system. Its error is an [Errors].
func Load(files fs.FS, name string, options ...Option) (*Set, error) { panic("pending") }

// LoadFile is [Load] for a path of the operating system.
func LoadFile(path string, options ...Option) (*Set, error) { panic("pending") }

// Parse is [Load] for text in memory, which can't include files. Errors call it by the given name.
func Parse(name string, text []byte, options ...Option) (*Set, error) { panic("pending") }

// Build is [Load] for Go values, which it copies.
func Build(scenario Scenario, options ...Option) (*Set, error) { panic("pending") }

// Stock returns the stock rules, skills, conditions, outcomes and archetypes, with nobody placed.
func Stock() *Set { panic("pending") }

// StockScenarios returns the stock scenarios, as files named like duel.yaml.
func StockScenarios() fs.FS { panic("pending") }

// Scenario returns a copy of the whole content, from which [Build] makes an equal set.
//
// It stands alone: the stock, includes and overrides are merged in, Stock is false, Mirror is applied,
// and the board's Map has become Blocked, in board order. Format, Seed, MaxTicks, Radius and the rules are
// filled in. So are each skill's MaxInstances, Moves and Settings, and its Distance and Propagate where
// its action has them. Archetypes, characters and armies are as written: see [Set.ResolveCharacter].
func (s *Set) Scenario() Scenario { panic("pending") }

// Skill returns a copy of one definition, as [Set.Scenario] has it.
func (s *Set) Skill(id string) (Skill, bool) { panic("pending") }

// ResolveSlot checks a slot, and fills in its settings. Enabled, Target, Criterion, Triggers and Filter
// are never left out of the result, nor Behavior for a move, nor Start for a timed skill. Resolving a
// resolved slot changes nothing.
func (s *Set) ResolveSlot(slot Slot) (Slot, error) { panic("pending") }

// ResolveCharacter checks a character's fields but for At, and fills in every trait from its archetype and
// the defaults. Its slots are resolved, innate skills are appended, and its tags are sorted.
func (s *Set) ResolveCharacter(character Character) (Character, error) { panic("pending") }

// Fingerprint identifies all that can change the play of a battle, apart from the seed. Peers compare it before they start.
func (s *Set) Fingerprint() uint64 { panic("pending") }

// Warnings returns what is legal but surely wrong.
func (s *Set) Warnings() []Problem { panic("pending") }

// Files returns the names of the files that were read, includes too.
func (s *Set) Files() []string { panic("pending") }

// YAML returns a scenario as a tidy file that loads as [Build] would build it.
func (s Scenario) YAML() ([]byte, error) { panic("pending") }

// Problem is one mistake in content, or one warning.
type Problem struct {
	File         string
	Line, Column int    // from 1; 0 for Go values and overrides
	Field        string // dotted, as in skills.thrust.damage
	Cause        string
	Source       string // the offending line
}

// String returns "file:line:column: field: cause", and the offending line below it.
func (p Problem) String() string { panic("pending") }

// Errors is all the mistakes in some content, in file order.
type Errors []Problem

func (e Errors) Error() string { panic("pending") }
