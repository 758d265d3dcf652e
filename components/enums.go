package components

// Action is what a skill does.
type Action string

// The actions.
const (
	ActionAttack    Action = "attack"
	ActionHeal      Action = "heal"
	ActionMove      Action = "move"
	ActionCharge    Action = "charge"
	ActionInterrupt Action = "interrupt"
	ActionGuard     Action = "guard"
	ActionManoeuvre Action = "manoeuvre"
	ActionCast      Action = "cast"
)

// Target is what a slot aims at. Enemy, ally and self are also the scopes of a trigger.
type Target string

// The targets.
const (
	TargetEnemy Target = "enemy"
	TargetAlly  Target = "ally"
	TargetSelf  Target = "self"
	TargetFocal Target = "focal"
	TargetHex   Target = "hex"
	// A move can also aim at a whole group.
	TargetEnemies Target = "enemies"
	TargetAllies  Target = "allies"
)

// Criterion picks one of a slot's candidates.
type Criterion string

// The criteria.
const (
	CriterionNearest           Criterion = "nearest"
	CriterionFurthest          Criterion = "furthest"
	CriterionLowestHP          Criterion = "lowest_hp"
	CriterionHighestHP         Criterion = "highest_hp"
	CriterionMostEnemiesNearby Criterion = "most_enemies_nearby"
)

// Behavior is the way that a slot carries out its action.
type Behavior string

// The behaviors of a move.
const (
	BehaviorTowards Behavior = "towards"
	BehaviorAway    Behavior = "away"
)

// TestKind is the question that a trigger or filter asks of a candidate.
type TestKind string

// The tests.
const (
	TestInRange       TestKind = "in_range"
	TestHPBelow       TestKind = "hp_below"
	TestHPAbove       TestKind = "hp_above"
	TestStaminaBelow  TestKind = "stamina_below"
	TestChanneling    TestKind = "channeling"
	TestIdle          TestKind = "idle"
	TestTargetingMe   TestKind = "targeting_me"
	TestTargetingAlly TestKind = "targeting_ally"
	TestHas           TestKind = "has"
	TestRangeAbove    TestKind = "range_above"
	TestRangeBelow    TestKind = "range_below"
	TestTagged        TestKind = "tagged"
	TestInSight       TestKind = "in_sight"
)

// Channel is a lane of the timeline.
type Channel string

// The channels.
const (
	ChannelWeapon        Channel = "weapon"
	ChannelOffHand       Channel = "off_hand"
	ChannelFootwork      Channel = "footwork"
	ChannelConcentration Channel = "concentration"
)

// Range is a rung of an engagement's range ladder.
type Range string

// The ranges, from the closest.
const (
	RangeClinch    Range = "clinch"
	RangeDagger    Range = "dagger"
	RangeMace      Range = "mace"
	RangeSabre     Range = "sabre"
	RangeLongsword Range = "longsword"
	RangeSpear     Range = "spear"
	RangeNear      Range = "near"
	RangeMedium    Range = "medium"
	RangeFar       Range = "far"
)

// Ladder returns every range, from the closest.
func Ladder() []Range {
	return []Range{RangeClinch, RangeDagger, RangeMace, RangeSabre, RangeLongsword, RangeSpear, RangeNear, RangeMedium, RangeFar}
}

// Measure is the quantity that a computed condition watches.
type Measure string

// The measures.
const (
	MeasureFootwork    Measure = "footwork"
	MeasureBalance     Measure = "balance"
	MeasurePressure    Measure = "pressure"
	MeasureControl     Measure = "control"
	MeasureEngagements Measure = "engagements"
	MeasureHP          Measure = "hp"
	MeasureStamina     Measure = "stamina"
)

// Control says who picks a character's cards.
type Control string

// The kinds of control.
const (
	ControlAuto   Control = "auto"
	ControlPlayer Control = "player"
)

// Ending says when a battle is over.
type Ending string

// The endings.
const (
	EndingLastTeam Ending = "last_team"
	EndingManual   Ending = "manual"
)

// Ties says how choices of equal merit are settled.
type Ties string

// The ways to settle ties.
const (
	TiesBoardOrder  Ties = "board_order"
	TiesAlternating Ties = "alternating"
	TiesFair        Ties = "fair"
)
