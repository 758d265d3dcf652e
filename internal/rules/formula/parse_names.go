package formula

import (
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// named reads a name or a call, whose first token has been read.
func (p *parser) named(first token) *Node {
	party, name := p.party(first)
	found, id, known := p.names.find(name)
	for _, joined := range slices.Backward(p.hyphenated(name)) {
		if _, _, isName := p.names.find(joined); isName || p.names.conditions[joined] != "" {
			p.fail(p.peek().offset, "a name with - is written with _, as %s; to subtract, put spaces around the -", spelling.Quote(joined))
		}
	}
	node := &Node{Op: found.op, Party: party, IsTest: found.isTest, ID: id}
	switch {
	case !known && dice.MatchString(first.folded):
		p.refuseDice(first)
	case !known && party != Self:
		_, written, _ := strings.Cut(first.text, ".")
		p.fail(first.end()-len(written), "%s", p.names.unknown(written))
	case !known:
		p.fail(first.offset, "%s", p.names.unknown(first.text))
	case party != Self && !found.op.HasParty():
		p.fail(first.offset, "%s belongs to no character; write it alone", name)
	case found.takes != noBrackets:
		p.call(node, found, first)
	case p.peek().text == "(":
		p.fail(p.peek().offset, "%s takes no brackets; to multiply, write *", spelling.Quote(first.text))
	}
	return node
}

// party splits a word such as other.hp.
func (p *parser) party(written token) (Party, string) {
	owner, name, dotted := strings.Cut(written.folded, ".")
	party, known := parties[owner]
	switch _, isWord := words[written.folded]; {
	case !dotted || isWord:
		return Self, written.folded
	case name == "":
		p.fail(written.end()-1, "expected a name straight after the dot")
	case owner == "skill":
		p.fail(written.offset, "all that a formula can ask of a skill is skill.tagged(tag)")
	case slices.Contains([]string{"self", "me", "my", "user", "holder"}, owner):
		p.fail(written.offset, "a bare name is the character's own; write %s", spelling.Quote(name))
	case !known:
		hint := spelling.Suggest(owner, []string{"other", "source", "skill"})
		if hint == "" {
			hint = "; write " + spelling.Quote("other."+name) + " for the other party's"
		}
		p.fail(written.offset, "unknown party %s%s", spelling.Quote(owner), hint)
	}
	return party, name
}

// hyphenated returns the names that the word just read would make with the next few, if only hyphens part them.
func (p *parser) hyphenated(name string) (joined []string) {
	const mostHyphens = 6
	for place := p.place; p.tokens[place].text == "-" && len(joined) < mostHyphens; place += 2 {
		after := p.tokens[place+1]
		if after.kind != wordToken && after.kind != numberToken || after.offset != p.tokens[place-1].end()+1 {
			break
		}
		name += "_" + after.folded
		joined = append(joined, name)
	}
	return joined
}

func (p *parser) call(node *Node, function word, name token) {
	opening := p.peek()
	if !p.accept("(") || p.peek().text == ")" {
		p.fail(name.offset, "write %s", function.usage)
	}
	switch function.takes {
	case aCondition:
		node.ID = p.defined(function, "condition", p.names.conditions)
	case aTerrain:
		node.ID = p.defined(function, "terrain", p.names.terrain)
	case aTag:
		node.ID = p.id(function).folded
	case withinAndTag:
		if node.Within = p.within(); p.accept(",") {
			node.ID = p.id(function).folded
		}
	default:
		p.operands(node, function, name)
	}
	if p.peek().text == "," {
		p.fail(p.peek().offset, "too many values; write %s", function.usage)
	}
	p.closeBracket(opening)
}

// defined reads an id, and returns it as its definition spells it.
func (p *parser) defined(function word, noun string, known map[string]string) string {
	written := p.id(function)
	if known[written.folded] == "" {
		p.fail(written.offset, "unknown %s %s%s", noun, spelling.Quote(written.text), spelling.Hint(written.folded, slices.Sorted(maps.Keys(known))))
	}
	return known[written.folded]
}

func (p *parser) id(function word) token {
	written := p.next()
	if written.kind != wordToken && written.kind != numberToken {
		p.fail(written.offset, "expected a name; write %s", function.usage)
	} else if joined := p.hyphenated(written.folded); joined != nil {
		p.fail(p.peek().offset, "a name with - is written with _, as %s", spelling.Quote(joined[len(joined)-1]))
	}
	return written
}

func (p *parser) within() int {
	written := p.next()
	if written.folded == "all" {
		return All
	}
	hexes, err := numeral.Int(written.text)
	if _, goesOn := operators[p.peek().folded]; err != nil || hexes < 1 || hexes > limit.Distance || goesOn {
		p.fail(written.offset, "expected a plain number of hexes from 1 to %d, or all", limit.Distance)
	}
	return int(hexes)
}

func (p *parser) operands(node *Node, function word, name token) {
	if node.Op == Roll {
		node.Draw = p.rolls
		p.rolls++
	}
	for more := true; more; more = (function.most == 0 || len(node.Operands) < function.most) && p.accept(",") {
		node.Operands = append(node.Operands, p.expression(orLevel))
	}
	if len(node.Operands) < function.fewest && p.peek().text == ")" {
		p.fail(name.offset, "too few values; write %s", function.usage)
	}
	rest := node.Operands
	if function.takes == testAndBranches && len(rest) > 1 {
		p.require(rest[0], true)
		node.IsTest, rest = rest[1].IsTest, rest[1:]
	} else if function.takes == testAndBranches {
		return // The closing bracket is missing, which the caller reports.
	}
	for _, operand := range rest {
		p.require(operand, node.IsTest)
	}
}
