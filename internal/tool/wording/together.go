package wording

import (
	"strings"

	"github.com/fraysim/fray/sim"
)

// plurals has the verbs with which a sentence about a condition can open.
var plurals = [][2]string{{" is ", " are "}, {" gets ", " get "}, {" no longer has ", " no longer have "}}

// SayTogether tells casts, applications or losses of a condition that differ only in whom they happen to.
func (s Speaker) SayTogether(tick int, alike []sim.Event) string {
	if len(alike) == 1 {
		return s.Say(tick, alike[0])
	} else if alike[0].Type == sim.EventCast {
		return s.whole(s.castOnAll(alike))
	}
	var names []string
	for _, e := range alike {
		names = append(names, s.Name(s.Event(tick, e).Subject))
	}
	rest := s.Event(tick, alike[0]).Rest
	for _, verb := range plurals {
		if after, found := strings.CutPrefix(rest, verb[0]); found {
			rest = verb[1] + after
		}
	}
	return List(names) + rest
}

// castOnAll leaves out the caster, as the sentence for one cast does.
func (s Speaker) castOnAll(casts []sim.Event) Sentence {
	var names []string
	for _, e := range casts {
		if e.Target != e.Source {
			names = append(names, s.Name(e.Target))
		}
	}
	return about(casts[0].Source, "uses %s%s", s.means(casts[0]), optional(" on %s", List(names)))
}
