package rules

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Query is some tests on one candidate, sorted by how an index can help with them. Comparisons of the
// quantities that indexes know become bounds. Every other test is asked of its descriptor.
type Query struct {
	Shared    *Shared // never nil
	Near, Far int32   // inclusive bounds on the distance
	Ranges    uint16  // the rungs that pass, and Unengaged

	Plain       bool // nothing but Near and Far can fail
	OnlyRanges  bool // nothing but Ranges can fail
	NeedsSight  bool // only those in sight can pass
	NeedsCover  bool // only those out of sight can
	OnlyLockers bool // only those who are locked on the chooser can pass
	AlsoLockers bool // those who are locked on the chooser may pass, though the team's index leaves them out

	Personal []vocabulary.Check
	Usable   *Query // if it isn't nil, it also leaves out those on whom its slot's skill would be wasted
	Reads    cache.Parts
	Checks   []vocabulary.Check // all of them, as written
}

// The bits of Query.Ranges.
const (
	Unengaged uint16 = 1 << Rungs
	AnyRange         = 2*Unengaged - 1
)

// Shared is the part of a query that is the same for every chooser of a team. Equal ones are interned,
// so that all who ask for the same candidates share one index.
type Shared struct {
	Index       int32  // in the catalog; 0 is the one that everyone passes
	Family      uint32 // the same for those that differ only in their thresholds
	HP, Stamina Levels
	Bounded     bool // HP or Stamina can fail
	Asks        bool // Visible or Where can fail
	Visible     bool // the untargetable fail
	Checks      []vocabulary.Check

	Prefer, Where Number
	// Wider is the one whose index serves until this has its own: it has the same Prefer, and fewer tests or none. With none it is nil.
	Wider *Shared
	Tag   string // one that a candidate must have, or ""
}

// Levels are inclusive bounds on a vocabulary.Level.
type Levels struct {
	Low, High int32
}

// AnyLevel is the bounds that every share is in.
func AnyLevel() Levels { return Levels{High: vocabulary.FullLevel} }

// Contain reports whether a share's level is in bounds, with no division.
func (l Levels) Contain(current, maximum int32) bool {
	if maximum == 0 {
		current, maximum = 1, 1
	}
	scaled, whole := int64(current)*int64(components.One), int64(maximum)
	return scaled >= int64(l.Low>>1)*whole+int64(l.Low&1) && scaled <= int64((l.High+1)>>1)*whole-int64(l.High&1)
}

// Query compiles the filter, where and prefer of some checked settings, for one scope.
func (c *Catalog) Query(scope Target, settings content.Settings) Query {
	query, shared := Query{Far: Unbounded, Ranges: AnyRange, Plain: true, OnlyRanges: true}, Shared{HP: AnyLevel(), Stamina: AnyLevel()}
	for _, test := range settings.Filter {
		check := vocabulary.Check{Test: vocabulary.TestOf(test.Kind), Written: vocabulary.Written(test), ConditionNumber: c.book.conditionIndex[test.Condition]}
		query.Checks, query.Reads = append(query.Checks, check), query.Reads|check.Reads
		query.Plain = query.Plain && check.Quantity == vocabulary.Distance
		query.OnlyRanges = query.OnlyRanges && check.Quantity == vocabulary.Rung
		switch check.Quantity {
		case vocabulary.Distance:
			narrow(&query.Near, &query.Far, &check)
		case vocabulary.HP:
			narrow(&shared.HP.Low, &shared.HP.High, &check)
		case vocabulary.Stamina:
			narrow(&shared.Stamina.Low, &shared.Stamina.High, &check)
		case vocabulary.Rung:
			low, high := check.Bounds()
			query.Ranges &= 1<<(min(high, Rungs-1)+1) - 1<<low | either(check.Not, Unengaged, 0)
		default:
			query.add(&shared, check)
		}
	}
	shared.Bounded = shared.HP != AnyLevel() || shared.Stamina != AnyLevel()
	shared.Visible, shared.Where = (scope == Enemy || scope == Enemies) && c.book.Hides, c.book.test(settings.Where, "")
	shared.Asks, shared.Prefer = shared.Visible || settings.Where != "", c.book.number(settings.Prefer, 0, "", bounds{-limit.Value, limit.Value})
	if shared.Asks || settings.Prefer != "" {
		query.Plain, query.OnlyRanges, query.Reads = false, false, cache.Characters
	}
	if shared.Asks || shared.Bounded || len(shared.Checks) > 0 {
		wider := content.Settings{Prefer: settings.Prefer}
		// Most filters on HP want some of the hurt, who are few, and one view of those serves them all.
		if hurt := vocabulary.FullLevel - 1; shared.HP.High < hurt || shared.HP.High == hurt && len(settings.Filter) > 1 && (shared.HP.Low > 0 || len(shared.Checks) > 0) {
			wider.Filter = []content.Test{{Kind: components.TestHPBelow, Share: components.One}}
		}
		shared.Wider = c.Query(Ally, wider).Shared
	}
	query.Shared = c.internShared(shared, &settings)
	return query
}

func narrow(low, high *int32, check *vocabulary.Check) {
	from, to := check.Bounds()
	*low, *high = max(*low, from), min(*high, to)
}

func (q *Query) add(shared *Shared, check vocabulary.Check) {
	switch check.Sharing {
	case vocabulary.Shared, vocabulary.SharedButLockers:
		shared.Checks = append(shared.Checks, check)
		q.AlsoLockers = q.AlsoLockers || check.Sharing == vocabulary.SharedButLockers && check.Not
	case vocabulary.Personal, vocabulary.OnlyLockers:
		q.Personal = append(q.Personal, check)
		q.OnlyLockers = q.OnlyLockers || check.Sharing == vocabulary.OnlyLockers && !check.Not
	}
	q.NeedsSight = q.NeedsSight || check.Word == components.TestInSight && !check.Not
	q.NeedsCover = q.NeedsCover || check.Word == components.TestInSight && check.Not
	if check.Word == components.TestTagged && !check.Not && shared.Tag == "" {
		shared.Tag = check.Tag
	}
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
