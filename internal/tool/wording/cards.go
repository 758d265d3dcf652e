package wording

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

func (s Speaker) cardPlayed(tick int, e sim.Event) Sentence {
	sentence := about(e.Source, "plays %s", s.Skill(e.Skill))
	if e.Target != 0 && e.Target != e.Source {
		sentence.Rest += " at " + s.Name(e.Target)
	}
	if e.Beat > 0 {
		sentence.Rest += fmt.Sprint(" from beat ", e.Beat)
	}
	if e.Due > tick {
		sentence.Rest += fmt.Sprint(", due in tick ", e.Due)
	}
	return sentence
}

func (s Speaker) cardCancelled(e sim.Event) Sentence {
	return about(e.Source, "%s, and loses %s", Having(e.Condition), s.Skill(e.Skill))
}

func (s Speaker) cast(e sim.Event) Sentence {
	if e.Target == e.Source {
		return about(e.Source, "uses %s", s.means(e))
	}
	return about(e.Source, "uses %s on %s", s.means(e), s.Name(e.Target))
}

func (s Speaker) heal(e sim.Event) Sentence {
	switch {
	case e.Healing == 0:
		return s.cast(e)
	case e.Source == e.Target:
		return about(e.Source, "recovers %d%s", e.Healing, optional(" from %s", Words(e.Cause)))
	default:
		return about(e.Source, "heals %s%s for %d", s.Name(e.Target), optional(" (%s)", Words(e.Cause)), e.Healing)
	}
}

func (s Speaker) interrupt(e sim.Event) Sentence {
	if e.Cancelled == 0 {
		return owned(e.Source, "%s interrupts nothing", s.Skill(e.Skill))
	}
	return about(e.Source, "interrupts %s with %s", s.Name(e.Target), s.Skill(e.Skill))
}

func (s Speaker) charge(e sim.Event) Sentence {
	if e.Target == 0 {
		return about(e.Source, "charges, and reaches nobody")
	}
	return about(e.Source, "charges into %s%s", s.Name(e.Target), wound(e))
}

func (s Speaker) attack(e sim.Event) Sentence {
	odds := ""
	if s.Odds && e.Chance != components.One {
		odds = ", at " + Percent(e.Chance)
	}
	switch e.Outcome {
	case "hit":
		return about(e.Source, "hits %s with %s%s%s", s.Name(e.Target), s.means(e), wound(e), odds)
	case "missed":
		return owned(e.Source, "%s misses %s%s", s.means(e), s.Name(e.Target), odds)
	default:
		return owned(e.Source, "%s is %s by %s%s", s.means(e), Words(e.Outcome), s.Name(e.Target), odds)
	}
}

// Again returns a clause for an attack that follows another like it, as in "then hits for 6".
func Again(attack sim.Event) string {
	switch attack.Outcome {
	case "hit":
		return "then hits" + wound(attack)
	case "missed":
		return "then misses"
	default:
		return "then is " + Words(attack.Outcome)
	}
}

func wound(e sim.Event) string {
	if e.Damage == 0 {
		return ""
	}
	return fmt.Sprint(" for ", e.Damage)
}

func (s Speaker) whiff(e sim.Event) Sentence {
	skill, known := s.Scenario.Skills[e.Skill]
	name := s.Skill(e.Skill)
	switch follows := skill.Homing || skill.Action != components.ActionAttack; {
	case e.Target == 0:
		return owned(e.Source, "%s finds nobody", name)
	case !known || skill.Reach != nil:
		return owned(e.Source, "%s can't reach %s", name, s.Name(e.Target))
	case skill.LineOfSight && s.Scenario.Rules.Walls == components.WallsStopAll && follows:
		return about(e.Source, "loses sight of %s, and wastes %s", s.Name(e.Target), name)
	case follows:
		return owned(e.Source, "%s reaches nobody around %s", name, s.Name(e.Target))
	default:
		return owned(e.Source, "%s lands where %s was", name, s.Name(e.Target))
	}
}
