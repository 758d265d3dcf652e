package sim

import (
	"encoding/json"
	"iter"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Battle is one fight. Make one with [New].
type Battle struct{}

// Option sets up a battle.
type Option func(*settings)
type settings struct{}

// WithSeed replaces the content's seed.
func WithSeed(seed uint64) Option { panic("pending") }

// WithWorkers lets a large battle use up to count goroutines during Step. The default is 1.
func WithWorkers(count int) Option { panic("pending") }

// WithEvents records events of these types. The default is none. WithEvents(EventTypes()...) records all.
func WithEvents(types ...EventType) Option { panic("pending") }

// WithTimings times each system with the given clock, such as time.Now.
func WithTimings(now func() time.Time) Option { panic("pending") }

// WithTally counts the cards and damage of every slot, far more cheaply than reading events.
func WithTally() Option { panic("pending") }

// WithSystem adds a game's own system. Systems of one phase run in the order given.
func WithSystem(system System) Option { panic("pending") }

// WithComponent gives every character a game's own component, which starts as zero.
func WithComponent[T any](component *Component[T]) Option { panic("pending") }

// New creates the battle that a content set describes.
func New(set *content.Set, options ...Option) (*Battle, error) { panic("pending") }

// Reset starts the battle again with a seed, reusing its memory. It stops any recording.
func (b *Battle) Reset(seed uint64) error { panic("pending") }

// Step plays one tick. It does nothing once the battle has ended.
func (b *Battle) Step() { panic("pending") }

// Tick returns the number of ticks played, which is also the number of the coming tick.
func (b *Battle) Tick() int                    { panic("pending") }
func (b *Battle) Seed() uint64                 { panic("pending") }
func (b *Battle) Content() *content.Set        { panic("pending") }
func (b *Battle) Outcome() Outcome             { panic("pending") }
func (b *Battle) Winner() string               { panic("pending") } // a team, or ""
func (b *Battle) Population() int              { panic("pending") }
func (b *Battle) Factions() iter.Seq[Faction]  { panic("pending") } // in faction order, the extinct too
func (b *Battle) SetEvents(types ...EventType) { panic("pending") }

// Timings yields each system's name and its total time so far.
func (b *Battle) Timings() iter.Seq2[string, time.Duration] { panic("pending") }

// Tally yields every slot that has played a card since the battle began, those of the dead too, by character and slot.
func (b *Battle) Tally() iter.Seq[SlotTally] { panic("pending") }

func (b *Battle) Characters() iter.Seq[Character]                       { panic("pending") } // in id order
func (b *Battle) Character(id components.CharacterID) (Character, bool) { panic("pending") }
func (b *Battle) Named(name string) (Character, bool)                   { panic("pending") } // the lowest id
func (b *Battle) At(at hex.Hex) (Character, bool)                       { panic("pending") }
func (b *Battle) Free(at hex.Hex) bool                                  { panic("pending") } // on the board, unblocked and empty
func (b *Battle) Engagements() iter.Seq[Engagement]                     { panic("pending") } // A < B, by A then B
func (b *Battle) Cards() iter.Seq[Card]                                 { panic("pending") } // by owner, in timeline order
func (b *Battle) Events() iter.Seq[Event]                               { panic("pending") } // of the last Step

func (b *Battle) EngagementsOf(id components.CharacterID) iter.Seq[Engagement] { panic("pending") } // seen from id, from its first
func (b *Battle) CardsOf(id components.CharacterID) iter.Seq[Card]             { panic("pending") }
func (b *Battle) ConditionsOf(id components.CharacterID) iter.Seq[string]      { panic("pending") } // published, alphabetically
func (b *Battle) StoredConditionsOf(id components.CharacterID) iter.Seq[content.StoredCondition] {
	panic("pending")
}
func (b *Battle) TagsOf(id components.CharacterID) iter.Seq[string] { panic("pending") }
func (b *Battle) SlotsOf(id components.CharacterID) []Slot          { panic("pending") }
func (b *Battle) DataOf(id components.CharacterID) json.RawMessage  { panic("pending") }

// Do carries out a command, or returns a [*Refusal] and changes nothing.
func (b *Battle) Do(command Command) (Result, error) { panic("pending") }

// Check returns the error that Do would, and changes nothing.
func (b *Battle) Check(command Command) error { panic("pending") }

// Explain says what a character will decide in the coming tick.
func (b *Battle) Explain(id components.CharacterID) (Explanation, error) { panic("pending") }

// Playable yields a command for each slot and spare slot of a character, with its refusal or nil.
func (b *Battle) Playable(id components.CharacterID) iter.Seq2[PlayCard, error] { panic("pending") }

// Assignable yields a command for each skill, alphabetically, with its refusal or nil.
func (b *Battle) Assignable(id components.CharacterID) iter.Seq2[AssignSkill, error] {
	panic("pending")
}

// Targets yields a command aimed at each character of the kind that its slot aims at, with its refusal or nil.
func (b *Battle) Targets(play PlayCard) iter.Seq2[PlayCard, error] { panic("pending") }

// Beats yields a command started at each of the ten beats, with its refusal or nil.
func (b *Battle) Beats(play PlayCard) iter.Seq2[PlayCard, error] { panic("pending") }

// Preview says what a card would do, without playing it.
func (b *Battle) Preview(play PlayCard) (Preview, error) { panic("pending") }

// Account itemises an attack or charge event of the last Step.
func (b *Battle) Account(event Event) (Account, bool) { panic("pending") }

// Checkpoint is an opaque copy of a battle in memory. The zero value is ready to use, and reusing one allocates nothing.
type Checkpoint struct{}

// Tick returns the tick that it was taken at.
func (c *Checkpoint) Tick() int { panic("pending") }

// Checkpoint copies the battle into a checkpoint.
func (b *Battle) Checkpoint(into *Checkpoint) error { panic("pending") }

// Rollback returns to a checkpoint of this battle, earlier or later. The events are then empty.
func (b *Battle) Rollback(to *Checkpoint) error { panic("pending") }

// Fork returns an independent copy of the battle, with the same options and no recording.
func (b *Battle) Fork() (*Battle, error) { panic("pending") }

// Phase is a point in the tick at which a game's own system runs.
type Phase string

// The phases.
const (
	BeforeDecision Phase = "before_decision"
	BeforeUpkeep   Phase = "before_upkeep"
	AfterUpkeep    Phase = "after_upkeep"
)

// System is a game's own system. Update may read the battle (Events has those of this tick so far), write
// its components, take draws, and Do any command but PlayCard and WithdrawCard, which only BeforeDecision may.
type System struct {
	Name   string
	Phase  Phase
	Update func(*Battle)
}

// Draw returns a number from 0 to bound-1 that depends only on the seed, the tick, the purpose and the keys.
func (b *Battle) Draw(purpose string, bound int, keys ...int) int { panic("pending") }

// Component is a game's own component, of a type made of integers, booleans, arrays and structs.
type Component[T any] struct{}

func NewComponent[T any](name string) (*Component[T], error)                { panic("pending") }
func (c *Component[T]) Of(b *Battle, id components.CharacterID) *T          { panic("pending") } // nil if there is none
func (c *Component[T]) All(b *Battle) iter.Seq2[components.CharacterID, *T] { panic("pending") }
func (c *Component[T]) Set(id components.CharacterID, value T) SetComponent { panic("pending") }

func (PlayCard) plan(*Battle) (change, *Refusal)        { panic("pending") }
func (WithdrawCard) plan(*Battle) (change, *Refusal)    { panic("pending") }
func (AssignSkill) plan(*Battle) (change, *Refusal)     { panic("pending") }
func (UnassignSlot) plan(*Battle) (change, *Refusal)    { panic("pending") }
func (DuplicateSlot) plan(*Battle) (change, *Refusal)   { panic("pending") }
func (ReorderSlot) plan(*Battle) (change, *Refusal)     { panic("pending") }
func (EnableSlot) plan(*Battle) (change, *Refusal)      { panic("pending") }
func (ChangeSlot) plan(*Battle) (change, *Refusal)      { panic("pending") }
func (SetControl) plan(*Battle) (change, *Refusal)      { panic("pending") }
func (Spawn) plan(*Battle) (change, *Refusal)           { panic("pending") }
func (Remove) plan(*Battle) (change, *Refusal)          { panic("pending") }
func (Teleport) plan(*Battle) (change, *Refusal)        { panic("pending") }
func (Damage) plan(*Battle) (change, *Refusal)          { panic("pending") }
func (Heal) plan(*Battle) (change, *Refusal)            { panic("pending") }
func (AddCondition) plan(*Battle) (change, *Refusal)    { panic("pending") }
func (RemoveCondition) plan(*Battle) (change, *Refusal) { panic("pending") }
func (SetComponent) plan(*Battle) (change, *Refusal)    { panic("pending") }
func (End) plan(*Battle) (change, *Refusal)             { panic("pending") }
