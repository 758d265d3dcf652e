//nolint:errname // A reason is an enum first, named as in the rules, and a verdict's is no error at all.
package sim

import "fmt"

// Reason says why a slot wasn't used, or a command was refused. It is an error, so that
// errors.Is(err, sim.NoStamina) works on a [Refusal].
type Reason string

// The reasons of Decision, in the order that they are checked.
const (
	Disabled      Reason = "disabled"
	Ordered       Reason = "ordered"
	Prevented     Reason = "prevented"
	OnCooldown    Reason = "on_cooldown"
	TriggerFailed Reason = "trigger_failed"
	NoStamina     Reason = "no_stamina"
	NoResource    Reason = "no_resource"
	NoRoom        Reason = "no_room"
	NoTarget      Reason = "no_target"
	FilterFailed  Reason = "filter_failed"
	OutOfRange    Reason = "out_of_range"
	NoSight       Reason = "no_sight"
	NoWay         Reason = "no_way" // a charge can't get nearer, under routed movement
	FullHealth    Reason = "full_health"
)

// The reasons that a character doesn't decide. The first two also refuse commands.
const (
	BattleOver       Reason = "battle_over"
	Busy             Reason = "busy"
	Commanded        Reason = "commanded"
	PlayerControlled Reason = "player_controlled"
)

// The reasons that only commands have.
const (
	AlreadyPlayed    Reason = "already_played"
	UnknownCharacter Reason = "unknown_character"
	UnknownSkill     Reason = "unknown_skill"
	UnknownSlot      Reason = "unknown_slot" // also a skill that the character doesn't have
	UnknownCondition Reason = "unknown_condition"
	UnknownStat      Reason = "unknown_stat"
	UnknownResource  Reason = "unknown_resource"
	UnknownSquad     Reason = "unknown_squad"
	NoSuchCard       Reason = "no_such_card"
	TooManySlots     Reason = "too_many_slots"
	TooManyInstances Reason = "too_many_instances"
	InnateSkill      Reason = "innate_skill"
	FactionExclusive Reason = "faction_exclusive"
	HexNotFree       Reason = "hex_not_free" // taken, blocked or off the board
	OverLimit        Reason = "over_limit"
	InvalidCommand   Reason = "invalid_command"
)

// Error returns the reason's name.
func (r Reason) Error() string { return string(r) }

// Refusal is the error of a command that changed nothing.
type Refusal struct {
	Reason Reason `json:"reason"`
	Text   string `json:"text"` // for a person; the wording may change
}

// Error returns the reason and the text.
func (r *Refusal) Error() string { return string(r.Reason) + ": " + r.Text }

// Unwrap returns the reason.
func (r *Refusal) Unwrap() error { return r.Reason }

func refuse(reason Reason, format string, values ...any) *Refusal {
	return &Refusal{Reason: reason, Text: fmt.Sprintf(format, values...)}
}
