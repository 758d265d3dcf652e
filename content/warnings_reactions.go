package content

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
)

func below(path []string, keys ...string) []string { return slices.Concat(path, keys) }

func (a *adviser) reactions(id string, condition *Condition) {
	way, isHeld := a.can.held[id]
	for index := range condition.Reactions {
		reaction, path := &condition.Reactions[index], []string{"conditions", id, "reactions", strconv.Itoa(index)}
		if !isHeld {
			a.warnAt(path, "can never fire: whatever applies this condition never happens, so nobody can hold it")
		} else if cause := a.reactionFault(reaction, way); cause != "" {
			a.warnAt(path, "can never fire: "+cause)
		} else {
			a.effects(path, reaction.Effects, reaction.Event, way)
		}
	}
}

func (a *adviser) reactionFault(reaction *Reaction, way holding) string {
	switch {
	case reaction.Chance == "0":
		return "its chance is 0"
	case reaction.Event == components.OccurrenceExpired && !way.timed:
		return "nothing gives this condition for a number of ticks, so it never expires"
	case reaction.Event == components.OccurrenceStart && !way.fromStart && !a.can.spawns:
		return "start is when its holder enters the battle, and nobody has this condition then"
	case a.placed:
		return a.can.lacks(reaction.Event)
	}
	return "" // The file that includes this one may bring the cause.
}

// effects judges those of a reaction, or with no event, those of a skill.
func (a *adviser) effects(owner []string, effects []Effect, event components.Occurrence, way holding) {
	for index := range effects {
		if cause := a.effectFault(&effects[index], event, way); cause != "" {
			a.warnAt(below(owner, "effects", strconv.Itoa(index)), "can never happen: "+cause)
		}
	}
}

func (a *adviser) effectFault(effect *Effect, event components.Occurrence, way holding) string {
	to, needsLiving := cmp.Or(effect.To, components.RecipientOther), effect.Spawn == ""
	otherIsDead := event == components.OccurrenceKill || event == components.OccurrenceAllyDeath || event == components.OccurrenceEnemyDeath
	switch {
	case effect.Chance == "0":
		return "its chance is 0"
	case needsLiving && otherIsDead && to == components.RecipientOther:
		return "it goes to the other party, who is dead; did you mean to: self?"
	case needsLiving && event == components.OccurrenceDeath && to == components.RecipientSelf:
		return "it goes to the holder, who is dead; to save the holder, heal it on dying"
	case to == components.RecipientSource && !way.applied:
		return "no skill or effect applies this condition, so it has no source"
	case effect.Jump != "" && to == components.RecipientSelf:
		return "a jump ends next to its recipient, so that can't be self"
	case effect.Remove != "" && a.placed && has(a.can.held, effect.Remove) && !a.can.held[effect.Remove].stored:
		return "only a stored condition can be removed, and " + spelling.Quote(effect.Remove) +
			" is only ever passive or computed; give it in a character's conditions, with permanent: true"
	case effect.RemoveTagged != "" && a.placed && !has(a.conditionTags, effect.RemoveTagged):
		return noneTagged("no condition has", effect.RemoveTagged, a.conditionTags)
	}
	return ""
}

func noneTagged(nobodyHas, tag string, known ids) string {
	return nobodyHas + " the tag " + spelling.Quote(tag) + spelling.Suggest(tag, known.list())
}
