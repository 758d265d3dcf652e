package content

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Scenario is a content file as Go values, field for field. Its JSON is a valid file.
//
// A zero field is one that the file leaves out. A field is a pointer where zero is a value of its
// own, and a nil slice is left out where an empty one says "none". Unlike in a file, an entry of a map
// replaces the stock's entry whole: to change one field, start from the entry in [Stock].
// An entry with Extends takes each of its zero fields from that parent.
type Scenario struct {
	Format      int                         `json:"format,omitempty"`
	Name        string                      `json:"name,omitempty"`
	Stock       *bool                       `json:"stock,omitempty"`
	Seed        *uint64                     `json:"seed,omitempty"`
	MaxTicks    int                         `json:"max_ticks,omitempty"`
	Mirror      bool                        `json:"mirror,omitempty"` // turn everything half a turn about the centre
	Board       Board                       `json:"board"`
	Terrain     map[string]Terrain          `json:"terrain,omitempty"`
	Rules       Rules                       `json:"rules"`
	Factions    map[string]Faction          `json:"factions,omitempty"`
	Stats       map[string]components.Fixed `json:"stats,omitempty"` // the default base values
	Resources   map[string]Resource         `json:"resources,omitempty"`
	Skills      map[string]Skill            `json:"skills,omitempty"`
	Conditions  map[string]Condition        `json:"conditions,omitempty"`
	Outcomes    map[string]Outcome          `json:"outcomes,omitempty"`
	Archetypes  map[string]Traits           `json:"archetypes,omitempty"`
	Characters  []Character                 `json:"characters,omitempty"`
	Armies      []Army                      `json:"armies,omitempty"`
	Engagements []Engagement                `json:"engagements,omitempty"`
	Orders      []Order                     `json:"orders,omitempty"`
	Data        json.RawMessage             `json:"data,omitempty"`
}

// Rules are the settings of a whole battle.
type Rules struct {
	MaxSlots               int                   `json:"max_slots,omitempty"`
	Lookahead              int                   `json:"lookahead,omitempty"` // steps
	OpeningRange           components.Range      `json:"opening_range,omitempty"`
	MinHit                 *components.Fixed     `json:"min_hit,omitempty"`
	MaxHit                 *components.Fixed     `json:"max_hit,omitempty"`
	BalanceRegen           *components.Fixed     `json:"balance_regen,omitempty"` // a tick
	FactionExclusiveSkills bool                  `json:"faction_exclusive_skills,omitempty"`
	Ending                 components.Ending     `json:"ending,omitempty"`
	Marching               bool                  `json:"marching,omitempty"`
	MarchingGiven          bool                  `json:"-"` // Marching holds even if it is false, which in format 2 isn't the default
	Ties                   components.Ties       `json:"ties,omitempty"`
	Resolution             components.Resolution `json:"resolution,omitempty"`
	Movement               components.Movement   `json:"movement,omitempty"`
	Targeting              components.Targeting  `json:"targeting,omitempty"`
	Cooldowns              components.Cooldowns  `json:"cooldowns,omitempty"`
	Walls                  components.Walls      `json:"walls,omitempty"`
	Footwork               components.Footwork   `json:"footwork,omitempty"`
	Facing                 bool                  `json:"facing,omitempty"`
	Passives               *[]string             `json:"passives,omitempty"` // a pointer, so that Rules is comparable
}

// Faction says which team a faction fights for.
type Faction struct {
	Team string          `json:"team,omitempty"`
	Data json.RawMessage `json:"data,omitempty"`
}

// Traits are the fields that an archetype, a character and an army all have.
type Traits struct {
	Extends      string                      `json:"extends,omitempty"` // for archetypes only
	Price        int                         `json:"price,omitempty"`   // for archetypes only
	HP           int                         `json:"hp,omitempty"`
	MaxHP        int                         `json:"max_hp,omitempty"`
	Wounds       int                         `json:"wounds,omitempty"` // HP that it starts without
	Stamina      *components.Fixed           `json:"stamina,omitempty"`
	MaxStamina   *components.Fixed           `json:"max_stamina,omitempty"`
	StaminaRegen *components.Fixed           `json:"stamina_regen,omitempty"` // a tick
	Balance      *components.Fixed           `json:"balance,omitempty"`
	Control      components.Control          `json:"control,omitempty"`
	Facing       components.Direction        `json:"facing,omitempty"`
	Squad        string                      `json:"squad,omitempty"`
	Tags         []string                    `json:"tags,omitempty"`
	Stats        map[string]components.Fixed `json:"stats,omitempty"`
	Resources    map[string]components.Fixed `json:"resources,omitempty"`
	Passives     []string                    `json:"passives,omitempty"`
	Conditions   []StoredCondition           `json:"conditions,omitempty"`
	Skills       []Slot                      `json:"skills,omitempty"`
	Data         json.RawMessage             `json:"data,omitempty"`
}

// Character places one character. Its own traits replace those of its archetype.
type Character struct {
	Name      string  `json:"name,omitempty"`
	Faction   string  `json:"faction"`
	At        hex.Hex `json:"at"`
	Archetype string  `json:"archetype,omitempty"`
	Traits
}

// Army places many characters, in ranks of Width or scattered. Its traits replace those of its archetypes.
type Army struct {
	Faction    string   `json:"faction"`
	Archetypes []string `json:"archetypes,omitempty"`
	Count      int      `json:"count"`
	At         hex.Hex  `json:"at"`
	Width      int      `json:"width,omitempty"`
	Scatter    *int     `json:"scatter,omitempty"`  // hexes from At
	Mirrored   bool     `json:"mirrored,omitempty"` // turn the army half a turn about At
	Arrives    int      `json:"arrives,omitempty"`  // the first tick that it takes part in
	Traits
}

// Engagement sets the opening state of two adjacent enemies, as seen from the first one named.
type Engagement struct {
	Between  []string          `json:"between"`
	Range    components.Range  `json:"range,omitempty"`
	Pressure *components.Fixed `json:"pressure,omitempty"`
	Control  *components.Fixed `json:"control,omitempty"`
}

// Ref returns a pointer to a value, for the fields where zero and "left out" differ.
func Ref[T any](value T) *T { return &value }
