package wording

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// occasions says when a reaction fires. OTHER stands for the other party, and what follows | is for when there is none.
var occasions = map[components.Occurrence]string{
	components.OccurrenceStart:      "on entering the battle",
	components.OccurrenceTick:       "as the tick passes",
	components.OccurrencePlayed:     "on playing a card at OTHER|on playing a card",
	components.OccurrenceMoved:      "on moving",
	components.OccurrenceEnemyMoved: "as OTHER moves near by",
	components.OccurrenceHit:        "on hitting OTHER",
	components.OccurrenceMissed:     "on failing to hit OTHER",
	components.OccurrenceStruck:     "on being hit by OTHER|on being hit",
	components.OccurrenceAttacked:   "on being attacked by OTHER|on being attacked",
	components.OccurrenceDamaged:    "on being hurt by OTHER|on being hurt",
	components.OccurrenceHealed:     "on being healed by OTHER|on being healed",
	components.OccurrenceDying:      "on coming to 0 HP",
	components.OccurrenceKill:       "on killing OTHER",
	components.OccurrenceDeath:      "on dying",
	components.OccurrenceAllyDeath:  "as OTHER falls near by",
	components.OccurrenceEnemyDeath: "as OTHER falls near by",
	components.OccurrenceExpired:    "on running out",
}

func (s Speaker) reaction(e sim.Event) Sentence {
	occasion, alone, optional := strings.Cut(occasions[e.Reaction], "|")
	if optional && (e.Target == 0 || e.Target == e.Source) {
		occasion = alone
	} else if before, after, named := strings.Cut(occasion, "OTHER"); named {
		occasion = before + s.Name(e.Target) + after
	}
	return owned(e.Source, "%s %s %s", Words(e.Cause), agree(e.Cause, "react"), occasion)
}

// isOwn reports whether an effect is better told from its recipient's side.
func (s Speaker) isOwn(e sim.Event) bool {
	return e.Source == 0 || e.Source == e.Target || s.means(e) == ""
}

func (s Speaker) damage(e sim.Event) Sentence {
	if s.isOwn(e) {
		return about(e.Target, "takes %d%s", e.Damage, optional(" from %s", s.origin(e, e.Source, e.Target)))
	}
	return owned(e.Source, "%s %s %d to %s", s.means(e), agree(s.means(e), "deal"), e.Damage, s.Name(e.Target))
}

func (s Speaker) healing(e sim.Event) Sentence {
	if s.isOwn(e) {
		return about(e.Target, "recovers %d%s", e.Healing, optional(" from %s", s.origin(e, e.Source, e.Target)))
	}
	return owned(e.Source, "%s %s %s for %d", s.means(e), agree(s.means(e), "heal"), s.Name(e.Target), e.Healing)
}

// because returns the origin of an effect on its target, in brackets.
func (s Speaker) because(e sim.Event) string {
	return optional(" (%s)", s.origin(e, e.Source, e.Target))
}

func (s Speaker) gain(e sim.Event) Sentence {
	if e.Amount < 0 {
		return about(e.Target, "loses %v %s%s", -e.Amount, Words(e.Resource), s.because(e))
	}
	return about(e.Target, "gains %v %s%s", e.Amount, Words(e.Resource), s.because(e))
}

// stacks counts the stacks of a condition that can have several.
func (s Speaker) stacks(e sim.Event) string {
	if e.Stacks > 1 || s.Scenario.Conditions[e.Condition].MaxStacks > 1 {
		return fmt.Sprintf("%s of %s", terminal.Count(e.Stacks, "stack"), Words(e.Condition))
	}
	return Words(e.Condition)
}

func (s Speaker) apply(e sim.Event) Sentence {
	state, lasting := Having(e.Condition), "for good"
	if stacks := s.stacks(e); stacks != Words(e.Condition) || strings.HasPrefix(state, "has ") {
		state = "gets " + stacks
	}
	if e.Ticks == 1 {
		lasting = "for the next tick"
	} else if e.Ticks > 1 {
		lasting = "for the next " + terminal.Count(e.Ticks, "tick")
	}
	return about(e.Target, "%s %s%s", state, lasting, s.because(e))
}

func (s Speaker) remove(e sim.Event) Sentence {
	switch stacks := s.stacks(e); {
	case e.Source == e.Target && e.Cause == e.Condition && e.Skill == "":
		return about(e.Target, "uses up %s", stacks)
	case stacks == Words(e.Condition) && strings.HasPrefix(Having(e.Condition), "is "):
		return about(e.Target, "is no longer %s%s", stacks, s.because(e))
	default:
		return about(e.Target, "loses %s%s", stacks, s.because(e))
	}
}

func (s Speaker) push(e sim.Event) Sentence {
	if e.Wave == 0 {
		return about(e.Target, "is thrown back to %v", e.To)
	}
	return about(e.Target, "is forced to %v%s", e.To, s.because(e)) // An effect may pull.
}

func (s Speaker) jump(e sim.Event) Sentence {
	return about(e.Source, "jumps to %v, next to %s%s", e.To, s.Name(e.Target), optional(" (%s)", s.means(e)))
}

// Summoner names what spawned a character, or returns "" if it simply arrived.
func (s Speaker) Summoner(spawn sim.Event) string { return s.origin(spawn, spawn.Target, 0) }

func (s Speaker) spawn(e sim.Event) Sentence {
	if summoner := s.Summoner(e); summoner != "" {
		return about(e.Source, "appears at %v (%s)", e.To, summoner)
	}
	return about(e.Source, "arrives at %v", e.To)
}
