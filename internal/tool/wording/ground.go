package wording

import (
	"cmp"
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

var bareGround = map[string]string{".": "open ground", "#": "wall"}

func (s Speaker) terrain(e sim.Event) Sentence { return s.changed(e, e.To.String()) }

// SayTerrain tells a run of terrain events that differ only in their hexes.
func (s Speaker) SayTerrain(first sim.Event, count int) string {
	if count == 1 {
		return s.whole(s.terrain(first))
	}
	return s.whole(s.changed(first, fmt.Sprint(count, " hexes")))
}

func (s Speaker) changed(e sim.Event, hexes string) Sentence {
	terrain := cmp.Or(bareGround[e.Terrain], Words(e.Terrain))
	if e.Skill == "" {
		return Sentence{Rest: fmt.Sprintf("The ground at %s becomes %s", hexes, terrain)}
	}
	return owned(e.Source, "%s turns %s to %s", s.Skill(e.Skill), hexes, terrain)
}

// Order completes "ordered to …".
func Order(squad sim.Squad) string {
	switch squad.Order {
	case components.OrderMove:
		return fmt.Sprint("move to ", squad.At)
	case components.OrderAttackMove:
		return fmt.Sprint("fight its way to ", squad.At)
	case components.OrderHold:
		return "hold its ground"
	case components.OrderFree:
	}
	return "fight freely"
}

func (Speaker) order(e sim.Event) Sentence {
	return Sentence{Rest: fmt.Sprintf("Squad %s is ordered to %s", terminal.Safe(e.Squad), Order(sim.Squad{Order: e.Order, At: e.To}))}
}

func (Speaker) arrive(e sim.Event) Sentence {
	return Sentence{Rest: fmt.Sprintf("Squad %s has reached %v, and holds there", terminal.Safe(e.Squad), e.To)}
}
