package formula

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// The levels of precedence, from the loosest.
const (
	orLevel = iota
	andLevel
	notLevel
	comparisonLevel
	sumLevel
	productLevel
	negationLevel
)

var operators = map[string]struct {
	op    Op
	level int
}{
	"or": {Or, orLevel}, "and": {And, andLevel},
	"<": {Less, comparisonLevel}, "<=": {LessOrEqual, comparisonLevel}, "==": {Equal, comparisonLevel},
	">": {Greater, comparisonLevel}, ">=": {GreaterOrEqual, comparisonLevel}, "!=": {NotEqual, comparisonLevel},
	"+": {Add, sumLevel}, "-": {Subtract, sumLevel}, "*": {Multiply, productLevel}, "/": {Divide, productLevel},
}

// parser keeps its first mistake, and then sees only the end of the text, so its methods need no error results.
type parser struct {
	text    string
	names   *Names
	tokens  []token
	place   int
	rolls   int
	mistake *Mistake
}

func parse(text string, names *Names) (*Node, *Mistake) {
	tokens, mistake := scan(text)
	if mistake != nil {
		return nil, mistake
	}
	p := &parser{text: text, names: names, tokens: tokens}
	root := p.expression(orLevel)
	if p.peek().kind != endToken {
		p.stray()
	}
	if p.mistake != nil {
		return nil, p.mistake
	}
	return root, nil
}

func (p *parser) peek() token { return p.tokens[p.place] }

func (p *parser) last() token { return p.tokens[max(p.place-1, 0)] }

func (p *parser) next() token {
	next := p.peek()
	p.place = min(p.place+1, len(p.tokens)-1)
	return next
}

func (p *parser) accept(sign string) bool {
	found := p.peek().folded == sign
	if found {
		p.next()
	}
	return found
}

func (p *parser) fail(offset int, format string, arguments ...any) {
	if p.mistake == nil {
		p.mistake = &Mistake{offset, fmt.Sprintf(format, arguments...)}
	}
	p.place = len(p.tokens) - 1
}

// finish gives a node the text from an offset to the last token read.
func (p *parser) finish(node *Node, offset int) *Node {
	node.Offset, node.Text = offset, p.text[offset:max(p.last().end(), offset)]
	return node
}

func (p *parser) require(node *Node, isTest bool) {
	if cause := typeFault(node, isTest); cause != "" {
		p.fail(node.Offset, "%s", cause)
	}
}

// expression reads operators of a level and tighter ones.
func (p *parser) expression(level int) *Node {
	left := p.prefixed(level)
	for compared := false; ; {
		operator, found := operators[p.peek().folded]
		if !found || operator.level < level {
			return left
		}
		if sign := p.next(); compared && operator.op.Compares() {
			p.fail(sign.offset, "comparisons don't chain; join two with and, as in 1 < x and x < 5")
		}
		compared = operator.op.Compares()
		right, joinsTests := p.expression(operator.level+1), operator.level < notLevel
		p.require(left, joinsTests)
		p.require(right, joinsTests)
		left = p.finish(&Node{Op: operator.op, IsTest: operator.level <= comparisonLevel, Operands: []*Node{left, right}}, left.Offset)
	}
}

func (p *parser) prefixed(level int) *Node {
	offset := p.peek().offset
	switch {
	case level <= notLevel && p.accept("not"):
		operand := p.expression(notLevel)
		p.require(operand, true)
		return p.finish(&Node{Op: Not, IsTest: true, Operands: []*Node{operand}}, offset)
	case p.accept("-"):
		operand := p.expression(negationLevel)
		p.require(operand, false)
		return p.finish(&Node{Op: Negate, Operands: []*Node{operand}}, offset)
	case p.accept("+"):
		operand := p.expression(negationLevel)
		p.require(operand, false)
		return p.finish(operand, offset)
	}
	return p.finish(p.value(), offset)
}

func (p *parser) value() *Node {
	first := p.next()
	_, isOperator := operators[first.folded]
	switch {
	case first.kind == numberToken:
		return &Node{Op: Number, Value: p.number(first)}
	case first.kind == wordToken && !isOperator && first.folded != "not":
		return p.named(first)
	case first.text == "(":
		inner := p.expression(orLevel)
		p.closeBracket(first)
		return inner
	case len(p.tokens) == 1:
		p.fail(0, "a formula can't be blank")
	case first.kind == endToken:
		p.fail(first.offset, "expected a number or a name after %s, but the formula ends", spelling.Quote(p.last().text))
	default:
		p.fail(first.offset, "expected a number or a name, not %s", spelling.Quote(first.text))
	}
	return &Node{}
}

func (p *parser) closeBracket(opening token) {
	if p.peek().kind == endToken {
		p.fail(opening.offset, "this ( is never closed")
	} else if !p.accept(")") {
		p.stray()
	}
}

// stray refuses the token that follows a whole value, where an operator belongs.
func (p *parser) stray() {
	switch next, last := p.peek(), p.last(); {
	case next.text == ")":
		p.fail(next.offset, "this ) closes no bracket")
	case next.text == "," && last.kind == numberToken && p.tokens[p.place+1].kind == numberToken:
		p.fail(next.offset, "a number has no comma in it; write 0.5 or 1000")
	case next.text == ",":
		p.fail(next.offset, "a comma only separates the values of a function")
	case numeral.IsPercent(last.text) && next.kind == numberToken:
		p.fail(last.end()-1, "%s", strange("%"))
	case next.folded == "x" || next.folded == "of":
		p.fail(next.offset, `write "*" in place of %q`, next.text)
	default:
		p.fail(next.offset, "expected an operator between %s and %s", spelling.Quote(last.text), spelling.Quote(next.text))
	}
}

var (
	dice      = regexp.MustCompile(`^\d*d(\d{1,6})$`)
	thousands = regexp.MustCompile(`^,0\d\d\b`)
)

func (p *parser) number(written token) components.Fixed {
	value, err := numeral.Fixed(written.text)
	switch {
	case errors.Is(err, numeral.ErrTooLarge) || value > limit.Value*components.One:
		p.fail(written.offset, "%.40s is over the limit of %d", written.text, limit.Value)
	case dice.MatchString(written.folded):
		p.refuseDice(written)
	case err != nil:
		p.fail(written.offset, "%v", err)
	case thousands.MatchString(p.text[written.end():]): // Between a function's brackets it would pass for two numbers.
		p.fail(written.end(), "a number has no comma in it; write 0.5 or 1000")
	}
	return value
}

func (p *parser) refuseDice(written token) {
	p.fail(written.offset, "a formula has no %.40s; write roll(1, %s) for each die", written.text, dice.FindStringSubmatch(written.folded)[1])
}
