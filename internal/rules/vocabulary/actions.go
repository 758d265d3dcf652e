package vocabulary

import "github.com/fraysim/fray/components"

// Stage is the part of the tick in which a due card acts.
type Stage uint8

// The stages. A card of NoStage acts only through the timeline that it is in.
const (
	NoStage Stage = iota
	SupportStage
	ChargeStage
	MoveStage
	AttackStage
	Stages // how many there are
)

// Action describes what a skill does.
type Action struct {
	Word    components.Action
	Stage   Stage
	Travels bool // a timeline holds one such card at most
	// OnOwner says that it has no range in hexes, and that what it applies goes to its owner.
	OnOwner bool
}

var actions = []Action{
	{Word: components.ActionAttack, Stage: AttackStage},
	{Word: components.ActionHeal, Stage: SupportStage},
	{Word: components.ActionMove, Stage: MoveStage, Travels: true, OnOwner: true},
	{Word: components.ActionCharge, Stage: ChargeStage, Travels: true},
	{Word: components.ActionInterrupt, Stage: SupportStage},
	{Word: components.ActionGuard, OnOwner: true},
	{Word: components.ActionManoeuvre, OnOwner: true},
	{Word: components.ActionCast, Stage: SupportStage},
}

// Actions lists every action.
func Actions() []components.Action {
	return words(actions, func(action *Action) components.Action { return action.Word })
}

// ActionAt returns the descriptor at one place of Actions.
func ActionAt(place uint8) *Action { return &actions[place] }

func words[Descriptor, Word any](descriptors []Descriptor, word func(*Descriptor) Word) []Word {
	list := make([]Word, len(descriptors))
	for index := range descriptors {
		list[index] = word(&descriptors[index])
	}
	return list
}
