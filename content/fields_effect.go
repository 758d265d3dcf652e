package content

import (
	"reflect"

	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// formulaFor describes the field that takes a formula under the key of a constant.
func formulaFor(constant string) rule {
	return rule{Doc: "A formula.", Beside: constant, Formula: schema.BesideResult}
}

func test(doc string) rule { return rule{Doc: doc, Formula: schema.TestResult} }

func whole(doc string, least, most int64) rule {
	return rule{Doc: doc + " It may be a formula.", Min: least, Max: most, Formula: schema.WholeResult}
}

func fractional(field rule) rule {
	field.Doc, field.Formula = field.Doc+" It may be a formula.", schema.FixedResult
	return field
}

func adding(field rule) rule {
	field.Adds = true
	return field
}

func extends(noun string) rule {
	return rule{Doc: "The id of another " + noun + ", which this one is laid over."}
}

func tags(doc string) rule     { return rule{Doc: doc, Most: limit.Tags, Single: true} }
func passives(doc string) rule { return rule{Doc: doc, Most: limit.Passives, Single: true} }
func effects(doc string) rule  { return rule{Doc: doc, Most: limit.Effects, Single: true} }

func statValues(doc string) rule {
	return rule{Doc: doc, Min: -mostValue, Max: mostValue, Most: limit.Stats, Expects: "stats and their values, as in {attack: 10}"}
}

func modifiers(field rule) rule {
	field.Most, field.Expects = limit.Stats+1, "stats and numbers, as in {attack: 2}"
	return field
}

func amounts(doc string) rule {
	return rule{Doc: doc, Max: mostValue, Unit: "a resource", Most: limit.Resources, Expects: "resources and amounts, as in {mana: 10}"}
}

func effectFields() schema.Table {
	most := fractional(rule{Doc: "The most that it holds.", Max: mostValue, Unit: "a resource", Required: true})
	gain := fractional(amounts("A verb: changes resources, or stamina. Negative takes."))
	gain.Min, gain.Most = -mostValue, limit.Resources+1
	answers := effects("What happens. The condition's holder is the doer.")
	answers.Required, answers.Fewest = true, 1
	return schema.Table{
		reflect.TypeFor[Resource](): {Noun: "a resource", Partial: true, Meant: map[string]string{"initial": "start"}, Fields: rules{
			"Max":     most,
			"Start":   {Doc: "What it opens at. The default is max.", Max: mostValue, Unit: "a resource"},
			"Regen":   fractional(rule{Doc: "Gained each tick. Negative drains.", Min: -mostValue, Max: mostValue, Unit: "a resource"}),
			"Absorbs": {Doc: "It takes damage before HP does."},
		}},
		reflect.TypeFor[Reaction](): {Noun: "a reaction", Meant: map[string]string{"on": "event", "when": "event", "trigger": "event", "do": "effects", "range": "within"}, Fields: rules{
			"Event":    {Doc: "What it answers.", Values: words(vocabulary.Occurrences()), Required: true},
			"Within":   whole("For enemy_moved, ally_death and enemy_death: how many hexes away that may be.", 1, limit.Distance),
			"If":       test("A test that must hold for it to fire."),
			"Chance":   fractional(share("The chance that it fires.")),
			"Cooldown": whole("Ticks before it can fire again for the same holder.", 0, limit.Ticks),
			"Effects":  answers,
		}},
		reflect.TypeFor[Effect](): {Noun: "an effect", Fields: rules{
			"Damage":       whole("A verb: hurts, with no roll.", 0, limit.HP),
			"Heal":         whole("A verb: restores HP.", 0, limit.HP),
			"Gain":         gain,
			"Apply":        {Doc: "A verb: stores this condition, from the next tick."},
			"Remove":       {Doc: "A verb: drops this stored condition at once."},
			"RemoveTagged": {Doc: "{tagged: t} drops all that have a tag.", Beside: "Remove", Wrapper: "tagged"},
			"Push":         whole("A verb: moves the recipient this many hexes. Negative pulls.", -limit.Distance, limit.Distance),
			"Jump":         {Doc: "A verb: the doer goes to the nearest or the furthest free hex next to the recipient.", Values: words(vocabulary.Landings())},
			"Spawn":        {Doc: "A verb: creates characters of this archetype near the recipient."},
			"Use":          {Doc: "A verb: the doer resolves this attack, heal or cast on the recipient at once."},
			"Leave":        {Doc: "A verb: true takes the recipient from the battle, alive."},
			"Ticks":        whole("For apply: how many ticks it is active for.", 1, limit.Ticks),
			"Permanent":    {Doc: "For apply: true, in place of ticks, keeps it until something removes it."},
			"Stacks":       whole("How many stacks to apply, by default 1, or to remove, by default all.", 1, limit.Stacks),
			"Count":        whole("For spawn: how many. The default is 1.", 1, limit.Spawns),
			"To":           {Doc: "Whom it happens to. The default is other, or self if the event has no other party.", Values: words(vocabulary.Recipients())},
			"Within":       whole("For allies, enemies and everyone: how many hexes from the centre.", 1, limit.Distance),
			"Around":       {Doc: "For allies, enemies and everyone: the centre. The default is self.", Values: words(vocabulary.Centres())},
			"Most":         whole("For allies, enemies and everyone: keeps only so many, the nearest.", 1, limit.Recipients),
			"If":           test("A test that must hold, judged for each recipient."),
			"Chance":       fractional(share("The chance that it happens, drawn for each recipient.")),
		}, Meant: map[string]string{
			"target": "to", "healing": "heal", "applies": "apply", "condition": "apply", "duration": "ticks", "summon": "spawn",
			"skill": "use", "radius": "within", "range": "within", "area": "within", "when": "if",
		}},
	}
}
