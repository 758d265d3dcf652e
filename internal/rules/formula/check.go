package formula

import (
	"cmp"
	"fmt"

	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Place is what a field asks of its formula. Each text says why a formula there can't read something, and is "" if it can.
type Place struct {
	IsTest   bool
	NoSelf   string // the bare values, distance, and the skill
	NoOther  string
	NoSource string
	NoAmount string
	NoRoll   string
}

// Check returns the first mistake in a formula, or nil.
func Check(text string, names *Names, place Place) *Mistake {
	root, mistake := parse(text, names)
	if mistake != nil {
		return mistake
	}
	if cause := typeFault(root, place.IsTest); cause != "" {
		return &Mistake{root.Offset, cause}
	}
	for node := range root.Nodes() {
		if reason := place.lacks(node); reason != "" {
			return &Mistake{node.Offset, spelling.Quote(node.Text) + " can't be used here: " + reason}
		}
		if amount, share := node.ComparedWithPercentage(); amount != nil && (amount.Op == HP || amount.Op == MaxHP || amount.Op == Stamina) {
			return &Mistake{share.Offset, percentageFault(amount, share)}
		}
	}
	return nil
}

func (p Place) lacks(node *Node) string {
	switch op := node.Op; {
	case op == Roll:
		return p.NoRoll
	case op == Amount:
		return p.NoAmount
	case node.Party == Source:
		return p.NoSource
	case op == Angle: // It reads both parties.
		return cmp.Or(p.NoOther, p.NoSelf)
	case node.Party == Other, op == Distance && p.NoOther != "":
		return p.NoOther
	case op.HasParty(), op == Distance, op == SkillTagged:
		return p.NoSelf
	}
	return ""
}

func typeFault(node *Node, isTest bool) string {
	switch {
	case node.IsTest == isTest:
		return ""
	case isTest:
		return spelling.Quote(node.Text) + ` is a number, and a test belongs here; compare it, as with "> 0"`
	}
	return spelling.Quote(node.Text) + " is a test, and a number belongs here; choose one with if(test, yes, no)"
}

// ComparedWithPercentage returns the two sides of a comparison such as hp < 50%, or nil for any other node.
func (n *Node) ComparedWithPercentage() (amount, share *Node) {
	for side := 0; n.Op.Compares() && side < 2; side++ {
		if share := n.Operands[side]; share.Op == Number && numeral.IsPercent(share.Text) {
			return n.Operands[1-side], share
		}
	}
	return nil, nil
}

func percentageFault(amount, share *Node) string {
	cause := fmt.Sprintf("%.40s is a number of points, and %.40s is just %v", amount.Text, share.Text, share.Value)
	if amount.Op != HP {
		return cause + "; write the points that you mean"
	}
	owner := [...]string{Self: "", Other: "other.", Source: "source."}[amount.Party]
	return fmt.Sprintf("%s; did you mean %smax_hp * %.40s?", cause, owner, share.Text)
}
