// Package vocabulary describes the words that content is written in. A test, a criterion and an action
// each have one descriptor, which says all about it: its value, its meaning, its wording, and what it reads.
//
// The loader, the schema, the engine, the workbench, the random battles and the benchmark matrix all read
// these lists, so a new word joins them by being added here. The engine numbers a word by its place.
package vocabulary

import "github.com/fraysim/fray/components"

// Targets lists every target.
func Targets() []components.Target {
	return append(Scopes(), components.TargetFocal, components.TargetHex, components.TargetEnemies, components.TargetAllies)
}

// Scopes lists the targets that a trigger can look at.
func Scopes() []components.Target {
	return []components.Target{components.TargetEnemy, components.TargetAlly, components.TargetSelf}
}

// Behaviors lists every behavior.
func Behaviors() []components.Behavior {
	return []components.Behavior{components.BehaviorTowards, components.BehaviorAway}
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
	return []components.Ties{components.TiesBoardOrder, components.TiesAlternating, components.TiesFair}
}
