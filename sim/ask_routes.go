package sim

import (
	"fmt"

	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/systems"
)

// explainRoute adds to the verdict of a selected move why it stays, and who is in its way.
func (b *Battle) explainRoute(verdict *Verdict, attempt systems.Attempt, slot *rules.Slot, aim string) {
	card, obstacle := attempt.Card, ""
	if attempt.InTheWay != 0 {
		row := b.world.Grid.Cell(attempt.InTheWay).Row()
		verdict.InTheWay, obstacle = b.world.ID(row), b.world.Name(row)
	}
	switch {
	case card.Locked == attempt.InTheWay && b.world.Book.Marching:
		verdict.Text += fmt.Sprintf(", if %s leaves that hex", obstacle)
	case card.Locked == attempt.InTheWay:
		verdict.Text += fmt.Sprintf(", but %s is in the way", obstacle)
	case card.Locked != b.world.At(card.Owner) || card.Locked == slot.At:
	case attempt.Stay == systems.EmptyGroup:
		verdict.Text = fmt.Sprintf("stays, with no %s to move by", slot.Source.Target)
	case attempt.Stay == systems.GivesWay:
		verdict.Text = fmt.Sprintf("waits for %s, since they have been going round each other", aim)
	case attempt.Stay == systems.NoWalk:
		verdict.Text = fmt.Sprintf("stays as near as it can get, since no walk leads to %s", aim)
	case attempt.Stay == systems.Obstructed:
		verdict.Text = fmt.Sprintf("stays, since %s is in the way to %s, with no free path round", obstacle, aim)
	case attempt.Stay == systems.Arrived && obstacle != "" && attempt.Walking: // It may be aiming at a hex on the way.
		verdict.Text = fmt.Sprintf("stays, since %s is in the way to %s", obstacle, aim)
	case attempt.Stay == systems.Arrived && obstacle != "":
		verdict.Text = fmt.Sprintf("stays next to %s, which %s is on", aim, obstacle)
	case attempt.Stay == systems.Arrived:
		verdict.Text = "stays next to " + aim
	}
}
