package flat

// Each record is the struct of fray.h that has its name, field for field. Add fields only at the end.
type (
	stateRecord struct {
		Seed                              uint64
		Tick, Outcome, Winner, Population int32
		Radius, NameCount                 int32
	}
	characterRecord struct {
		ID, Q, R, HP, MaxHP                   int32
		Faction, Team, Archetype, Name, Squad int32
		Facing, Player                        int32
		Stamina, MaxStamina, Balance          int32
	}
	cardRecord struct {
		Owner, Skill, Action, Slot, Target int32
		Q, R, Due, Start, End, Commanded   int32
	}
	engagementRecord struct{ A, B, Range, Pressure, Control int32 }
	groundRecord     struct{ Q, R, Terrain, Wall, Cost, BlocksSight int32 }
	eventRecord      struct {
		Type, Source, Target, Skill, Slot, Beat        int32
		FromQ, FromR, ToQ, ToR                         int32
		Due, Chance, Outcome, Damage, Healing          int32
		Cancelled, Range, PreviousRange, Condition     int32
		Killer, Blow, Wave, Cause, Reaction            int32
		Amount                                         int64
		Resource, Stacks, Ticks, Squad, Order, Terrain int32
	}
	resultRecord struct{ Reason, Character, Slot int32 }
)

func flag(set bool) int32 {
	if set {
		return 1
	}
	return 0
}
