// Package vocabulary lists the values of each enum. The loader, the schema, the workbench and the benchmark
// matrix all read these lists, so a new value joins them by being added here.
//
// The engine numbers a value by its place in its list.
package vocabulary

import "github.com/fraysim/fray/components"

// Actions lists every action.
func Actions() []components.Action {
	return []components.Action{
		components.ActionAttack, components.ActionHeal, components.ActionMove, components.ActionCharge,
		components.ActionInterrupt, components.ActionGuard, components.ActionManoeuvre, components.ActionCast,
	}
}

// Targets lists every target.
func Targets() []components.Target {
	return append(Scopes(), components.TargetFocal, components.TargetHex)
}

// Scopes lists the targets that a trigger can look at.
func Scopes() []components.Target {
	return []components.Target{components.TargetEnemy, components.TargetAlly, components.TargetSelf}
}

// Criteria lists every criterion.
func Criteria() []components.Criterion {
	return []components.Criterion{
		components.CriterionNearest, components.CriterionFurthest, components.CriterionLowestHP,
		components.CriterionHighestHP, components.CriterionMostEnemiesNearby,
	}
}

// Behaviors lists every behavior.
func Behaviors() []components.Behavior {
	return []components.Behavior{components.BehaviorTowards, components.BehaviorAway}
}

// Tests lists every test.
func Tests() []components.TestKind {
	return []components.TestKind{
		components.TestInRange, components.TestHPBelow, components.TestHPAbove, components.TestStaminaBelow,
		components.TestChanneling, components.TestIdle, components.TestTargetingMe, components.TestTargetingAlly,
		components.TestHas, components.TestRangeAbove, components.TestRangeBelow, components.TestTagged,
	}
}

// Value is the kind of value that a test takes.
type Value string

// The kinds of value.
const (
	NoValue        Value = ""
	DistanceValue  Value = "distance"
	ShareValue     Value = "share"
	ConditionValue Value = "condition"
	RangeValue     Value = "range"
	TagValue       Value = "tag"
)

// ValueOf returns the kind of value that a test takes.
func ValueOf(test components.TestKind) Value {
	switch test {
	case components.TestInRange:
		return DistanceValue
	case components.TestHPBelow, components.TestHPAbove, components.TestStaminaBelow:
		return ShareValue
	case components.TestHas:
		return ConditionValue
	case components.TestRangeAbove, components.TestRangeBelow:
		return RangeValue
	case components.TestTagged:
		return TagValue
	default:
		return NoValue
	}
}

// Channels lists every channel.
func Channels() []components.Channel {
	return []components.Channel{
		components.ChannelWeapon, components.ChannelOffHand, components.ChannelFootwork, components.ChannelConcentration,
	}
}

// Measures lists every measure.
func Measures() []components.Measure {
	return []components.Measure{
		components.MeasureFootwork, components.MeasureBalance, components.MeasurePressure, components.MeasureControl,
		components.MeasureEngagements, components.MeasureHP, components.MeasureStamina,
	}
}

// Controls lists every kind of control.
func Controls() []components.Control {
	return []components.Control{components.ControlAuto, components.ControlPlayer}
}

// Endings lists every ending.
func Endings() []components.Ending {
	return []components.Ending{components.EndingLastTeam, components.EndingManual}
}

// Ties lists every way to settle ties.
func Ties() []components.Ties {
	return []components.Ties{components.TiesBoardOrder, components.TiesAlternating}
}
