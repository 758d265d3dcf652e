package vocabulary

import "github.com/fraysim/fray/components"

// Occurrences lists every event that a reaction can answer.
func Occurrences() []components.Occurrence {
	return []components.Occurrence{
		components.OccurrenceStart, components.OccurrenceTick, components.OccurrencePlayed,
		components.OccurrenceMoved, components.OccurrenceEnemyMoved,
		components.OccurrenceHit, components.OccurrenceMissed, components.OccurrenceStruck, components.OccurrenceAttacked,
		components.OccurrenceDamaged, components.OccurrenceHealed,
		components.OccurrenceDying, components.OccurrenceKill, components.OccurrenceDeath,
		components.OccurrenceAllyDeath, components.OccurrenceEnemyDeath, components.OccurrenceExpired,
	}
}

// HasOther reports whether an event has an other party.
func HasOther(event components.Occurrence) bool {
	return event != components.OccurrenceStart && event != components.OccurrenceTick &&
		event != components.OccurrenceMoved && event != components.OccurrenceExpired
}

// IsNearby reports whether an event happens to someone within a distance of the reaction's holder.
func IsNearby(event components.Occurrence) bool {
	return event == components.OccurrenceEnemyMoved || event == components.OccurrenceAllyDeath || event == components.OccurrenceEnemyDeath
}

// Recipients lists every recipient of an effect.
func Recipients() []components.Recipient {
	return []components.Recipient{
		components.RecipientOther, components.RecipientSelf, components.RecipientSource,
		components.RecipientAllies, components.RecipientEnemies, components.RecipientEveryone,
	}
}

// IsGroup reports whether a recipient is all those within a distance of a centre.
func IsGroup(to components.Recipient) bool {
	return to == components.RecipientAllies || to == components.RecipientEnemies || to == components.RecipientEveryone
}

// Centres lists whom a group can be around.
func Centres() []components.Recipient {
	return []components.Recipient{components.RecipientSelf, components.RecipientOther}
}

// Landings lists every landing of a jump.
func Landings() []components.Landing {
	return []components.Landing{components.LandingBeside, components.LandingBehind}
}

// Shapes lists every shape of an area.
func Shapes() []components.Shape {
	return []components.Shape{components.ShapeDisc, components.ShapeLine, components.ShapeCone}
}

// Resolutions lists every kind of resolution.
func Resolutions() []components.Resolution {
	return []components.Resolution{components.ResolutionSimultaneous, components.ResolutionByBeat}
}
