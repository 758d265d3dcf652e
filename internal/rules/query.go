package rules

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Query is some tests on one candidate, folded into bounds and masks. Those that depend on who asks
// are here, and the rest are in Traits, which many queries share.
type Query struct {
	Traits     *Traits // never nil
	Near, Far  int32   // inclusive bounds on the distance
	Ranges     uint16  // the rungs that pass, and Unengaged
	OnMe       Demand  // targeting_me
	OnAlly     Demand  // targeting_ally
	Plain      bool    // nothing but Near and Far can fail
	OnlyRanges bool    // nothing but Ranges can fail
}

// The bits of Query.Ranges.
const (
	Unengaged uint16 = 1 << Rungs
	AnyRange         = 2*Unengaged - 1
)

// Demand is the answers to one yes-or-no test that fail.
type Demand uint8

// The demands. Both together fail everyone.
const (
	Must Demand = 1 << iota
	MustNot
)

// Met reports whether an answer passes.
func (d Demand) Met(answer bool) bool {
	if answer {
		return d&MustNot == 0
	}
	return d&Must == 0
}

func demand(not bool) Demand {
	if not {
		return MustNot
	}
	return Must
}

// Query folds checked tests into one query.
func (c *Catalog) Query(tests ...content.Test) Query {
	query, traits := c.book.fold(tests)
	query.Traits = c.internTraits(traits)
	return query
}

// Everyone returns the query that has no tests.
func (c *Catalog) Everyone() Query {
	query, _ := c.book.fold(nil)
	query.Traits = c.Traits[0]
	return query
}

// LooseQuery is a query that leaves no trace in the catalog. It can test a candidate, but not search.
func (b *Book) LooseQuery(tests ...content.Test) Query {
	query, traits := b.fold(tests)
	query.Traits = &traits
	return query
}

func (b *Book) fold(tests []content.Test) (Query, Traits) {
	query, traits := Query{Far: Unbounded, Ranges: AnyRange, Plain: true, OnlyRanges: true}, anyTraits()
	for _, test := range tests {
		query.Plain = query.Plain && test.Kind == components.TestInRange
		query.OnlyRanges = query.OnlyRanges && vocabulary.ValueOf(test.Kind) == vocabulary.RangeValue
		switch test.Kind {
		case components.TestInRange:
			if test.Not {
				query.Near = max(query.Near, int32(test.Distance)+1)
			} else {
				query.Far = min(query.Far, int32(test.Distance))
			}
		case components.TestRangeAbove:
			query.Ranges &= rungs(Unengaged-2<<Rung(test.Range), test.Not)
		case components.TestRangeBelow:
			query.Ranges &= rungs(1<<Rung(test.Range)-1, test.Not)
		case components.TestTargetingMe:
			query.OnMe |= demand(test.Not)
		case components.TestTargetingAlly:
			query.OnAlly |= demand(test.Not)
			traits.OnTeam |= demand(test.Not)
		default:
			traits.add(b, test)
		}
	}
	traits.settle()
	return query, traits
}

func rungs(passing uint16, not bool) uint16 {
	if not {
		return AnyRange &^ passing
	}
	return passing
}

func actionBit(action components.Action) uint8 { return 1 << number(vocabulary.Actions(), action) }
