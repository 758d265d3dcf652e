package components

import "github.com/fraysim/fray/internal/layout"

// The components of a character. Their layout is tuned for speed and may change, so they have no
// exported fields: read them through package sim.
type (
	// Identity is a character's id, name, tags and data.
	Identity struct{ _ layout.Identity }
	// Status is a character's faction, team and control.
	Status struct{ _ layout.Status }
	// Position is the hex that a character stands on.
	Position struct{ _ layout.Position }
	// Health is a character's present and maximum HP.
	Health struct{ _ layout.Health }
	// Stamina is a character's present and maximum stamina, and its regeneration.
	Stamina struct{ _ layout.Stamina }
	// Balance is how steady a character is.
	Balance struct{ _ layout.Balance }
	// SkillList refers to a shared list of slots, and says which are on cooldown.
	SkillList struct{ _ layout.SkillList }
	// Conditions is a character's stored and published conditions.
	Conditions struct{ _ layout.Conditions }
	// Timeline refers to a character's card entities.
	Timeline struct{ _ layout.Timeline }
	// Engaged refers to a character's engagement entities.
	Engaged struct{ _ layout.Engaged }
)

// Card is the component of a card entity: its skill, its beat, and what it has locked.
type Card struct{ _ layout.Card }

// Engagement is the component of an engagement entity: its members, range, pressure and control.
type Engagement struct{ _ layout.Engagement }
