package content

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func (c checker) reaction(reaction *Reaction) {
	// An unknown event is taken for one that allows everything, so that it is the only mistake.
	event := reaction.Event
	reaction.Event = cmp.Or(event, components.OccurrenceHit)
	switch nearby := vocabulary.IsNearby(event); {
	case nearby && reaction.Within == "":
		c.Refuse("within", "missing: %s needs within, the hexes from the holder that count", event)
	case !nearby && reaction.Within != "" && event != "":
		c.Refuse("within", "only enemy_moved, ally_death and enemy_death have a within; for a group of recipients, put it in the effect")
	}
	c.formulas(reaction.formulas())
	c.effects(&reaction.Effects, reaction.Event)
}

// effects checks those of a reaction to an event, or with no event, those of a skill.
func (c checker) effects(list *[]Effect, event components.Occurrence) {
	*list = nilIfEmpty(*list)
	eachItem(c.Report, "effects", *list, func(_ int, effect *Effect) {
		c.verb(effect)
		c.recipients(effect, event)
		c.formulas(effect.formulas(event))
		eachEntry(c.Report, "gain", &effect.Gain, func(_ string, amount *Formula) { c.formula("", amount, effect.place(event)) })
		referKeys(c, "gain", "resource", c.resources, &effect.Gain, "stamina")
	})
}

var verbs = []string{"damage", "heal", "gain", "apply", "remove", "push", "jump", "spawn", "use", "leave"}

// verbs returns those that an effect has.
func (e *Effect) verbs() (found []string) {
	for index, given := range []bool{
		e.Damage != "", e.Heal != "", len(e.Gain) > 0, e.Apply != "", e.Remove != "" || e.RemoveTagged != "",
		e.Push != "", e.Jump != "", e.Spawn != "", e.Use != "", e.Leave,
	} {
		if given {
			found = append(found, verbs[index])
		}
	}
	return found
}

func (c checker) verb(effect *Effect) {
	found := effect.verbs()
	if len(found) > 1 {
		c.Fail(found[1], "an effect has one verb, and this one has %s too; make two effects", found[0])
	} else if len(found) == 0 && !slices.ContainsFunc(verbs, c.Spoiled) {
		c.Fail("", "an effect needs a verb: %s", spelling.Or(verbs))
	}
	c.refer("apply", "condition", c.conditions, &effect.Apply)
	c.refer("remove", "condition", c.conditions, &effect.Remove)
	c.refer("spawn", "archetype", c.archetypes, &effect.Spawn)
	if c.refer("use", "skill", c.skills, &effect.Use) {
		if action := c.scenario.Skills[effect.Use].Action; action != attack && action != heal && action != cast && action != "" {
			c.Fail("use", "takes an attack, a heal or a cast, and %s is %s", spelling.Quote(effect.Use), article(action))
		}
	}
	if tag := effect.RemoveTagged; tag != "" {
		if effect.RemoveTagged = spelling.Fold(tag); effect.RemoveTagged == "" {
			c.Fail("remove", "a tag can't be blank")
		}
	}
	if len(found) == 1 {
		c.verbSettings(effect)
	}
}

// verbSettings checks the fields that go with only some verbs.
func (c checker) verbSettings(effect *Effect) {
	only := func(key string, given, allowed bool, verb string) {
		if given && !allowed {
			c.Refuse(key, "goes only with %s", verb)
		}
	}
	only("ticks", effect.Ticks != "", effect.Apply != "", "apply")
	only("permanent", effect.Permanent, effect.Apply != "", "apply")
	only("stacks", effect.Stacks != "", effect.Apply != "" || effect.Remove != "", "apply, or remove of one condition")
	only("count", effect.Count != "", effect.Spawn != "", "spawn")
	if effect.Apply != "" && effect.Permanent == (effect.Ticks != "") && !c.Spoiled("ticks") && !c.Spoiled("permanent") {
		c.Fail("", "apply has either ticks or permanent: true")
	}
}

func (c checker) recipients(effect *Effect, event components.Occurrence) {
	if alone := ofEvent(event).NoOther; alone != "" && effect.To == components.RecipientOther {
		c.Fail("to", "%s", alone)
	} else if alone != "" && effect.Around == components.RecipientOther {
		c.Fail("around", "%s", alone)
	}
	if effect.To == components.RecipientSource && event == "" {
		c.Fail("to", "source is who applied a stored condition, so only a reaction has it; a skill's user is self")
	}
	const groupsOnly = "goes only with to: allies, enemies or everyone"
	switch group := vocabulary.IsGroup(effect.To); {
	case c.Spoiled("to"):
	case group && effect.Within == "":
		c.Refuse("within", "missing: to: %s needs within, the hexes from the centre that count", effect.To)
	case group:
	case effect.Within != "":
		c.Refuse("within", groupsOnly)
	case effect.Around != "":
		c.Refuse("around", groupsOnly)
	case effect.Most != "":
		c.Refuse("most", groupsOnly)
	}
}
