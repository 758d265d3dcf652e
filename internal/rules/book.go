// Package rules compiles content into the form that the systems read: numbers for names, and tables
// and masks in place of searches.
package rules

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/load/setdata"
	"github.com/fraysim/fray/internal/rules/formula"
)

// Book is one content set, compiled. It never changes, and battles share it.
type Book struct {
	Set      *content.Set
	Seed     uint64
	MaxTicks int
	Ground
	Rules

	Skills     []Skill // alphabetical, like Conditions
	Conditions []Condition
	Outcomes   []Outcome
	Failures   []uint16 // the outcome of a blow that fails: with no guard, and then against each skill
	Measured
	Judged      []*Condition // the computed conditions that have no bit
	Stats       []Stat
	Resources   []Resource
	Reactions   []*Reaction
	CountedTags []string // that formulas count within a distance; "" is everyone
	Features
	Spares []*Slot // one for each always-available skill

	Factions []string // in faction order
	Teams    map[string]string
	Roster

	Everyone, Visible Query          // have no tests, but the second leaves out the untargetable
	CachesOff         cache.Switches // only a test sets it, before it plays

	skillIndex              map[string]uint16
	conditionIndex          map[string]uint16
	catalog                 *Catalog
	names                   *formula.Names
	namesMoved, anyPassives bool
	sealed                  bool // it is compiled, and battles may share it
	taggedConditions        map[string][]uint16
	passives                map[string][]uint16 // of the rules, and of an archetype
	summons                 map[string]*Recruit
}

// Rules are the content's rules.
type Rules struct {
	MaxSlots, Lookahead          int
	OpeningRange                 uint8
	MinHit, MaxHit, BalanceRegen components.Fixed
	ExclusiveSkills              bool
	ManualEnding                 bool
	Marching                     bool
	AlternatingTies              bool
	ByBeat                       bool
}

// Features says what the content uses, so that it pays for nothing else.
type Features struct {
	Pulses, ComputedPulses, Prevents, Hides, Taunts, Suspends bool // some condition does
	ModifiesMaxHP, Absorbs, Regenerates, Costs, Pushes        bool
	MeasuredReadBattle                                        bool // a measured condition's effect on a blow depends on more than the skill and the distance
	BlowFormulas, ChargeFormulas                              bool
	Reacts                                                    bool // there are effects or reactions
	Rearranges                                                bool // some effect can move or create a character
	FormulasReadMeasured                                      bool // some "when" or "if" of a condition may ask about another
	ReactionCooldowns, ReadsAppliers, TracksMoves             bool
	Hears                                                     Heard
	Earshot                                                   [Occurrences]int // the furthest that each nearby event is heard from
}

// Outcome is the shifts of one result of a roll.
type Outcome struct {
	ID string
	content.Outcome
}

// The outcomes that every book has.
const (
	Hit uint16 = iota
	Missed
)

// Of returns the book of a set, compiling it on first use.
func Of(set *content.Set) (*Book, error) {
	type result struct {
		book *Book
		err  error
	}
	compiled := setdata.Compiled((*setdata.Box)(set), func() result {
		book, err := compile(set)
		return result{book, err}
	})
	return compiled.book, compiled.err
}

func compile(set *content.Set) (*Book, error) {
	scenario := set.Scenario()
	rules := scenario.Rules
	book := &Book{
		Set: set, Seed: *scenario.Seed, MaxTicks: scenario.MaxTicks,
		Rules: Rules{
			MaxSlots: rules.MaxSlots, Lookahead: rules.Lookahead, OpeningRange: Rung(rules.OpeningRange),
			MinHit: *rules.MinHit, MaxHit: *rules.MaxHit, BalanceRegen: *rules.BalanceRegen,
			ExclusiveSkills: rules.FactionExclusiveSkills, ManualEnding: rules.Ending == components.EndingManual,
			Marching: rules.Marching, AlternatingTies: rules.Ties == components.TiesAlternating,
			ByBeat: rules.Resolution == components.ResolutionByBeat,
		},
		names: formula.NamesOf(scenario.Stats, scenario.Resources, scenario.Conditions, scenario.Terrain), taggedConditions: map[string][]uint16{}, summons: map[string]*Recruit{},
	}
	book.compileGround(&scenario)
	book.compileOutcomes(scenario.Outcomes)
	book.numberStats(&scenario)
	book.numberConditions(scenario.Conditions)
	book.compileResources(scenario.Resources)
	book.compileConditions(scenario.Conditions)
	book.compilePassives(&scenario)
	book.compileGrants(scenario.Terrain)
	book.compileSkills(scenario.Skills)
	book.catalog = &Catalog{book: book}
	book.Everyone, book.Visible = book.catalog.Query(Ally, content.Settings{}), book.catalog.Query(Enemy, content.Settings{})
	if err := book.compileEffects(&scenario); err != nil {
		return nil, err
	}
	book.ReadsAppliers = book.ReadsAppliers || book.Reacts
	book.TracksMoves = book.Rearranges || book.namesMoved || book.Hears.Has(OnMoved) || book.Hears.Has(OnEnemyMoved)
	if err := book.compileSpares(); err != nil {
		return nil, err
	}
	err := book.compileRoster(&scenario)
	book.sealed = true
	return book, err
}

func (b *Book) compileOutcomes(outcomes map[string]content.Outcome) {
	ids := []string{Hit: "hit", Missed: "missed"}
	for _, id := range slices.Sorted(maps.Keys(outcomes)) {
		if id != ids[Hit] && id != ids[Missed] {
			ids = append(ids, id)
		}
	}
	for _, id := range ids {
		b.Outcomes = append(b.Outcomes, Outcome{ID: id, Outcome: outcomes[id]})
	}
}

func (b *Book) compileSpares() error {
	for index := range b.Skills {
		if skill := &b.Skills[index]; skill.AlwaysAvailable {
			slot, err := b.Set.ResolveSlot(content.Slot{Skill: skill.ID})
			if err != nil {
				return err
			}
			b.Spares = append(b.Spares, b.catalog.Slot(slot))
		}
	}
	return nil
}

// Skill finds a skill by the canonical spelling of its id, or returns nil.
func (b *Book) Skill(id string) *Skill {
	if index, found := b.skillIndex[id]; found {
		return &b.Skills[index]
	}
	return nil
}

// Condition finds a condition's number by the canonical spelling of its id.
func (b *Book) Condition(id string) (uint16, bool) {
	index, found := b.conditionIndex[id]
	return index, found
}

// Team returns the team that a faction fights for.
func (b *Book) Team(faction string) string {
	if team := b.Teams[faction]; team != "" {
		return team
	}
	return faction
}

// NewCatalog returns a battle's own catalog, which starts with the lists of this content.
func (b *Book) NewCatalog() *Catalog { return b.catalog.child() }

// Rung returns a range's place on the ladder.
func Rung(name components.Range) uint8 { return number(components.Ladder(), name) }
