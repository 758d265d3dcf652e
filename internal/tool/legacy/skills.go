package legacy

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// figures is what an old slot says about its skill. Slots with the same figures share a definition.
type figures struct {
	id, name                         string
	action                           components.Action
	tickCost, hexes, damage, healing int
}

// catalogue makes definitions out of the slots that it meets.
type catalogue struct {
	definitions map[string]content.Skill
	ids         map[figures]string
	taken       map[string]int // how often each id, folded, was asked for
}

func newCatalogue() *catalogue {
	return &catalogue{definitions: map[string]content.Skill{}, ids: map[figures]string{}, taken: map[string]int{}}
}

func (c *catalogue) list(skills value) []content.Slot {
	var slots []content.Slot
	instances := map[string]int{}
	for _, old := range skills.items(limit.Slots) {
		if !old.object("a skill", "id", "instanceId", "name", "tickCost", "range", "damage", "healing", "mode", "enabled", "triggers", "selectorOverride") {
			continue
		}
		read := readFigures(old)
		id := c.define(read)
		if instances[id]++; instances[id] > max(c.definitions[id].MaxInstances, 1) {
			skill := c.definitions[id]
			skill.MaxInstances = instances[id]
			c.definitions[id] = skill
		}
		slots = append(slots, content.Slot{Skill: id, Settings: readSettings(old, read.action)})
	}
	return slots
}

// define returns the id of the definition with some figures. A second one of an id is called id-2, and so on.
func (c *catalogue) define(read figures) string {
	base := read.id
	read.id = spelling.Fold(base)
	if id, known := c.ids[read]; known {
		return id
	}
	id := base
	for c.taken[spelling.Fold(id)] > 0 {
		c.taken[read.id]++
		id = base + "-" + strconv.Itoa(c.taken[read.id])
	}
	c.ids[read], c.taken[spelling.Fold(id)] = id, 1
	c.definitions[id] = content.Skill{
		Name: read.name, Action: read.action, TickCost: read.tickCost, Range: read.hexes, Damage: read.damage, Healing: read.healing,
	}
	return id
}

func readFigures(old value) figures {
	read := figures{id: old.get("id").text(), name: old.get("name").name(), tickCost: old.get("tickCost").number(0, limit.Ticks)}
	if spelling.Fold(read.id) == "move_towards" {
		read.id = "move"
	}
	given := slices.DeleteFunc([]string{"damage", "healing", "mode"}, func(key string) bool { return !old.get(key).given() })
	switch hexes := old.get("range"); {
	case len(given) == 0:
		old.fail("can't tell what %s does: it needs one of damage, healing and mode, and has none", spelling.Quote(read.id))
	case len(given) > 1:
		old.get(given[1]).fail("can't tell what %s does: it needs exactly one of damage, healing and mode, and has %s",
			spelling.Quote(read.id), strings.Join(given, " and "))
	case given[0] == "damage":
		read.action, read.damage, read.hexes = components.ActionAttack, old.get("damage").number(0, limit.HP), hexes.number(0, 2*limit.Radius)
	case given[0] == "healing":
		read.action, read.healing, read.hexes = components.ActionHeal, old.get("healing").number(0, limit.HP), hexes.number(0, 2*limit.Radius)
	default:
		read.action = components.ActionMove
		if hexes.given() && hexes.number(0, 2*limit.Radius) > 1 {
			hexes.warn("a move has no range, so this is dropped and it takes one step")
		}
	}
	return read
}

// readSettings leaves out what the new defaults already say.
func readSettings(old value, action components.Action) (settings content.Settings) {
	if enabled := old.get("enabled"); enabled.given() && !enabled.truth() {
		settings.Enabled = content.Ref(false)
	}
	if action == components.ActionMove {
		switch old.get("mode").choice("towards", "away", "hold") {
		case "away":
			settings.Behavior = components.BehaviorAway
		case "hold":
			settings.Enabled = content.Ref(false)
			old.get("mode").warn("the mode hold is deprecated, so this slot is disabled")
		}
	}
	settings.Target, settings.Criterion = readSelector(old.get("selectorOverride"))
	if action == components.ActionHeal && settings.Target == components.TargetAlly ||
		action != components.ActionHeal && settings.Target == components.TargetEnemy {
		settings.Target = ""
	}
	if settings.Criterion == components.CriterionNearest {
		settings.Criterion = ""
	}
	for _, trigger := range old.get("triggers").items(limit.Tests * limit.Tests) {
		settings.Triggers = appendTrigger(settings.Triggers, trigger)
	}
	if len(settings.Triggers) > limit.Tests {
		old.get("triggers").fail("has %d triggers, over the limit of %d", len(settings.Triggers), limit.Tests)
	}
	return settings
}

func readSelector(selector value) (components.Target, components.Criterion) {
	if !selector.given() || !selector.object("a selector, {type}", "type") {
		return components.TargetEnemy, components.CriterionNearest
	}
	choices := []string{"self"}
	for _, criterion := range []string{"nearest", "furthest", "lowest_hp", "highest_hp"} {
		choices = append(choices, criterion+"_enemy", criterion+"_ally")
	}
	choice := selector.get("type").choice(choices...)
	if cut := strings.LastIndexByte(choice, '_'); cut >= 0 {
		return components.Target(choice[cut+1:]), components.Criterion(choice[:cut])
	}
	return components.TargetSelf, ""
}

func appendTrigger(triggers []content.Trigger, old value) []content.Trigger {
	if !old.object("a trigger, {type, value}", "type", "value") {
		return triggers
	}
	scope, test := components.TargetEnemy, content.Test{Kind: components.TestInRange}
	switch old.get("type").choice("always", "enemy_in_range", "ally_in_range", "hp_below", "my_cell_targeted_by_enemy") {
	case "enemy_in_range":
		test.Distance = old.get("value").number(0, 2*limit.Radius)
	case "ally_in_range":
		scope, test.Distance = components.TargetAlly, old.get("value").number(0, 2*limit.Radius)
	case "hp_below":
		scope, test = components.TargetSelf, content.Test{Kind: components.TestHPBelow, Share: readPercent(old.get("value"))}
	case "my_cell_targeted_by_enemy":
		test.Kind = components.TestTargetingMe
	default:
		return triggers
	}
	return append(triggers, content.Trigger{Scope: scope, Tests: []content.Test{test}})
}

func readPercent(percent value) components.Fixed {
	if !percent.is(document.Scalar, "a percentage") {
		return 0
	}
	share, err := numeral.Fixed(strings.TrimSuffix(strings.TrimSpace(percent.node.Text), "%") + "%")
	switch {
	case err != nil || share < 0 || share > components.One:
		percent.fail("expected a percentage from 0 to 100, with at most 2 decimal places, not %s", percent.node.Describe())
	case share > 0 && share < components.Percent:
		percent.warn("this is a percentage, so it means less than a hundredth of the HP")
	}
	return share
}
