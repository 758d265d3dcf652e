// Package backstage lends the bindings what sim keeps out of its public API. Importing sim fills it in.
package backstage

import "github.com/fraysim/fray/ecs"

var (
	// World returns the present world of a *sim.Battle, to read in bulk.
	World func(battle any) *ecs.World
	// Commands has the zero value of each sim.Command, by its name in the encoding.
	Commands = map[string]any{}
)
