package sim

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/backstage"
)

func init() {
	backstage.World = func(battle any) *ecs.World { return battle.(*Battle).world }
	for _, command := range commandTypes {
		backstage.Commands[command.name] = command.zero
	}
}
