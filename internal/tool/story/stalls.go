package story

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// patience is how many moves in a row a character may play in vain before the story asks why.
const patience = 3

// stall counts the moves that a character has played since it last changed hex.
type stall struct {
	moves int
	told  bool
}

// stalls tells, once each, why those who keep trying to move get nowhere.
func (n *narrator) stalls() (lines []string) {
	for _, a := range n.cast.present {
		if a.stall.moves < patience || a.stall.told {
			continue
		}
		explanation, _ := n.battle.Explain(a.ID) // It is alive, and the battle is between ticks.
		for _, verdict := range explanation.Slots {
			if why := n.whyStalled(a, verdict); why != "" {
				lines, a.stall.told = append(lines, n.cast.name(a.ID)+" "+why+"."), true
			}
		}
	}
	return lines
}

// whyStalled returns "" unless a verdict is of a move that can't get to where it is going.
func (n *narrator) whyStalled(a *actor, verdict sim.Verdict) string {
	card := verdict.Card
	switch {
	case card == nil || card.Action != components.ActionMove:
		return ""
	case card.Target != 0 && n.cast.of(card.Target).At.Distance(a.At) <= 1:
		return ""
	case verdict.InTheWay != 0 && (card.At == a.At || card.At == n.cast.of(verdict.InTheWay).At):
		return "is held up by " + n.cast.name(verdict.InTheWay)
	case card.At == a.At && card.Target != 0:
		return terminal.Safe(verdict.Text)
	default:
		return ""
	}
}
