package components

// Occurrence is an event that a reaction can answer.
type Occurrence string

// The occurrences, each as the reaction's holder meets it.
const (
	OccurrenceStart      Occurrence = "start"
	OccurrenceTick       Occurrence = "tick"
	OccurrencePlayed     Occurrence = "played"
	OccurrenceMoved      Occurrence = "moved"
	OccurrenceEnemyMoved Occurrence = "enemy_moved"
	OccurrenceHit        Occurrence = "hit"
	OccurrenceMissed     Occurrence = "missed"
	OccurrenceStruck     Occurrence = "struck"
	OccurrenceAttacked   Occurrence = "attacked"
	OccurrenceDamaged    Occurrence = "damaged"
	OccurrenceHealed     Occurrence = "healed"
	OccurrenceDying      Occurrence = "dying"
	OccurrenceKill       Occurrence = "kill"
	OccurrenceDeath      Occurrence = "death"
	OccurrenceAllyDeath  Occurrence = "ally_death"
	OccurrenceEnemyDeath Occurrence = "enemy_death"
	OccurrenceExpired    Occurrence = "expired"
)

// Recipient is whom an effect happens to. Self and other are also the centres of a group.
type Recipient string

// The recipients.
const (
	RecipientOther    Recipient = "other"
	RecipientSelf     Recipient = "self"
	RecipientSource   Recipient = "source"
	RecipientAllies   Recipient = "allies"
	RecipientEnemies  Recipient = "enemies"
	RecipientEveryone Recipient = "everyone"
)

// Landing is the side of its recipient on which a jump ends.
type Landing string

// The landings.
const (
	LandingBeside Landing = "beside"
	LandingBehind Landing = "behind"
)

// Shape is the outline of a skill's area.
type Shape string

// The shapes.
const (
	ShapeDisc Shape = "disc"
	ShapeLine Shape = "line"
	ShapeCone Shape = "cone"
)

// Resolution says whether the blows of a tick land together or in order.
type Resolution string

// The kinds of resolution.
const (
	ResolutionSimultaneous Resolution = "simultaneous"
	ResolutionByBeat       Resolution = "by_beat"
)
