package content

import (
	"reflect"
	"sync"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// The bounds that only the loader enforces.
const (
	mostRange   = 2 * limit.Radius // the width of the largest board
	mostSteps   = 8                // the length of the range ladder
	one         = int64(components.One)
	mostFactor  = limit.Multiplier * one
	mostValue   = limit.Value * one
	mostStamina = limit.Stamina * one
)

type (
	rule  = schema.Rule
	rules = map[string]schema.Rule
)

// shapes describes the types that stand alone in JSON or in a check.
type shapes struct {
	scenario, skill, slot, settings, character, army, traits, trigger, test *schema.Shape
	condition, resource, reaction, effect, terrain                          *schema.Shape
}

// format is the one description of the file: its keys come from the json tags, and all else from these tables.
var format = sync.OnceValue(func() shapes {
	table := schema.Table{}
	for _, part := range []schema.Table{scenarioFields(), characterFields(), skillFields(), slotFields(), conditionFields(), effectFields(), groundFields()} {
		for goType, description := range part {
			table[goType] = description
		}
	}
	return shapes{
		scenario:  table.Of(reflect.TypeFor[Scenario]()),
		skill:     table.Of(reflect.TypeFor[Skill]()),
		slot:      table.Of(reflect.TypeFor[Slot]()),
		settings:  table.Of(reflect.TypeFor[Settings]()),
		character: table.Of(reflect.TypeFor[Character]()),
		army:      table.Of(reflect.TypeFor[Army]()),
		traits:    table.Of(reflect.TypeFor[Traits]()),
		trigger:   table.Of(reflect.TypeFor[Trigger]()),
		test:      table.Of(reflect.TypeFor[Test]()),
		condition: table.Of(reflect.TypeFor[Condition]()),
		resource:  table.Of(reflect.TypeFor[Resource]()),
		reaction:  table.Of(reflect.TypeFor[Reaction]()),
		terrain:   table.Of(reflect.TypeFor[Terrain]()),
		effect:    table.Of(reflect.TypeFor[Effect]()),
	}
})

func words[T ~string](values []T) []string {
	list := make([]string, len(values))
	for index, value := range values {
		list[index] = string(value)
	}
	return list
}

func share(doc string) rule      { return rule{Doc: doc, Max: one} }
func multiplier(doc string) rule { return rule{Doc: doc, Max: mostFactor} }
func additive(doc string) rule   { return rule{Doc: doc, Min: -mostFactor, Max: mostFactor} }
func stamina(doc string) rule    { return rule{Doc: doc, Max: mostStamina, Unit: "stamina"} }
func rung(doc string) rule       { return rule{Doc: doc, Values: words(components.Ladder())} }

func gameData() rule {
	return rule{Doc: "Any value, kept for the game. It means nothing to the engine.", Cosmetic: true}
}

func scenarioFields() schema.Table {
	return schema.Table{
		reflect.TypeFor[Scenario](): {Noun: "a content file", Fields: rules{
			"Format":      {Doc: "Chooses the default rules and the stock. Absent means 1, or that of the file that includes this one.", Min: firstFormat, Max: latestFormat},
			"Name":        {Doc: "The name of the scenario, for display.", Cosmetic: true},
			"Stock":       {Doc: "false starts from no skills, conditions, outcomes or archetypes. The default is true."},
			"Seed":        {Doc: "Decides every roll and scatter. The default is 1.", Cosmetic: true},
			"MaxTicks":    {Doc: "The battle times out after this many ticks. The default is 1000.", Min: 1, Max: limit.MaxTicks},
			"Mirror":      {Doc: "Turns the scenario half a turn about the centre as it loads."},
			"Board":       {Doc: "The hexes that the battle is fought on."},
			"Terrain":     {Doc: "Kinds of ground by id, for the board's map and hexes.", Most: limit.Terrains},
			"Orders":      {Doc: "Orders that squads get as the battle goes on.", Most: limit.Orders, Appends: true, Named: "squad"},
			"Rules":       {Doc: "Settings of the whole battle."},
			"Factions":    {Doc: "Puts factions in teams. One that isn't listed is a team of its own.", Most: limit.Factions},
			"Stats":       statValues("The game's own numbers, each with its default base value."),
			"Resources":   {Doc: "The pools that every character has, such as mana, by id.", Most: limit.Resources},
			"Skills":      {Doc: "Skill definitions by id. An entry whose id exists replaces just the fields it names.", Most: limit.Skills},
			"Conditions":  {Doc: "Condition definitions by id.", Most: limit.Conditions},
			"Outcomes":    {Doc: "The shifts that each result of a rolled attack causes: hit, missed, or a guard's outcome.", Most: limit.Outcomes},
			"Archetypes":  {Doc: "Named sets of traits, for characters and armies to start from."},
			"Characters":  {Doc: "Characters placed one by one. They get ids 1, 2, 3… in this order.", Most: limit.Characters, Appends: true, Named: "name"},
			"Armies":      {Doc: "Characters placed in numbers, after those listed one by one.", Most: limit.Characters, Appends: true, Named: "faction"},
			"Engagements": {Doc: "The opening state of pairs of adjacent enemies.", Most: 3 * limit.Characters, Appends: true},
			"Data":        gameData(),
		}, Directives: []string{"include"}, Meant: map[string]string{
			"version": "format", "title": "name", "units": "characters", "teams": "factions", "ticks": "max_ticks", "army": "armies",
			"map": "board", "terrains": "terrain", "squads": "orders", "radius": "board", "description": "data", "anchors": "data", "defaults": "data", "templates": "data",
		}},
		reflect.TypeFor[Rules](): {Noun: "the rules", Fields: rules{
			"MaxSlots":               {Doc: "The most slots in a skill list, innate skills included.", Min: 1, Max: limit.Slots},
			"Lookahead":              {Doc: "How many steps a mover searches for a way round others.", Min: 1, Max: limit.Lookahead},
			"OpeningRange":           rung("The range at which an engagement opens."),
			"MinHit":                 share("The least chance that a rolled attack has."),
			"MaxHit":                 share("The greatest chance that a rolled attack has."),
			"BalanceRegen":           share("Balance regained each tick."),
			"FactionExclusiveSkills": {Doc: "Only one character of a faction may hold a skill that isn't innate."},
			"Ending":                 {Doc: "last_team ends the battle when one team or none is left. manual plays on.", Values: words(vocabulary.Endings())},
			"Marching":               {Doc: "Movers follow allies into hexes vacated in the same tick."},
			"Ties":                   {Doc: "fair favours no side, seat or id. alternating reverses board order for every second team.", Values: words(vocabulary.Ties())},
			"Resolution":             {Doc: "by_beat lands a tick's blows in order, and simultaneous lands them together.", Values: words(vocabulary.Resolutions())},
			"MarchingGiven":          {Hidden: true},
			"Movement":               {Doc: "routed finds a way round any crowd. local looks only a few steps ahead.", Values: words(vocabulary.Movements())},
			"Targeting":              {Doc: "usable picks among those in range, in sight and, for a heal, wounded. any picks first.", Values: words(vocabulary.Targetings())},
			"Cooldowns":              {Doc: "always runs them down in every tick. when_idle pauses them during a wind-up.", Values: words(vocabulary.Cooldowns())},
			"Walls":                  {Doc: "With stop_all, what blocks sight also stops areas and shots.", Values: words(vocabulary.Walls())},
			"Footwork":               {Doc: "contested stops steps at the edge of a fighter's reach. summed only adds them up.", Values: words(vocabulary.Footworks())},
			"Facing":                 {Doc: "Characters face a direction, which formulas read as angle."},
			"Passives":               passives("Conditions that everyone has for good."),
		}},
		reflect.TypeFor[Faction](): {Noun: "a faction", Fields: rules{
			"Team": {Doc: "The team that it fights for. The default is the faction's own name."},
			"Data": gameData(),
		}},
	}
}

func characterFields() schema.Table {
	faction := rule{Doc: "The side that it is on. Any name will do.", Required: true}
	noPrice := rule{Doc: "For archetypes only.", Max: limit.HP, Unused: func(any) string { return "only an archetype has a price" }}
	noParent := rule{Doc: "For archetypes only.", Unused: func(any) string { return "only an archetype extends another; name one as the archetype instead" }}
	meant := map[string]string{
		"position": "at", "pos": "at", "hex": "at", "team": "faction", "side": "faction", "health": "hp", "id": "name",
		"class": "archetype", "type": "archetype",
	}
	return schema.Table{
		reflect.TypeFor[Traits](): {Noun: "an archetype", Meant: map[string]string{"health": "hp"}, Fields: rules{
			"Extends":      extends("archetype"),
			"Price":        {Doc: "What one of it costs, for armies of equal budgets. It has no part in a battle.", Max: limit.HP},
			"Wounds":       {Doc: "HP that it starts without, once its conditions have modified max_hp. At least 1 is left.", Max: limit.HP},
			"Stats":        adding(statValues("Its base values of stats, one by one over those of its archetype.")),
			"Resources":    adding(amounts("What its resources open at, one by one over those of its archetype.")),
			"Passives":     adding(passives("Conditions that it has for good, besides those of the rules and its archetype.")),
			"HP":           {Doc: "Hit points at the start. Given alone, it also sets max_hp. The default is 100.", Min: 1, Max: limit.HP},
			"MaxHP":        {Doc: "The most hit points. Given alone, it also sets hp.", Min: 1, Max: limit.HP},
			"Stamina":      stamina("Stamina at the start. Given alone, it also sets max_stamina. The default is 10."),
			"MaxStamina":   stamina("The most stamina. Given alone, it also sets stamina."),
			"StaminaRegen": stamina("Stamina regained each tick. The default is 4."),
			"Balance":      share("Balance at the start. The default is 1."),
			"Control":      {Doc: "player acts on commands only. The default is auto.", Values: words(vocabulary.Controls())},
			"Facing":       {Doc: "The way that it faces at the start, with the rule facing. The default is towards its nearest enemy.", Values: words(vocabulary.Directions())},
			"Squad":        {Doc: "The squad whose orders it follows. Any name will do."},
			"Tags":         tags("Words that the test tagged looks for."),
			"Conditions":   {Doc: "Stored conditions at the start.", Most: limit.Conditions, Single: true, Named: "condition"},
			"Skills":       {Doc: "The skill list, tried from the top each tick.", Most: limit.Slots, Named: "skill"},
			"Data":         gameData(),
		}},
		reflect.TypeFor[Character](): {Noun: "a character", Meant: meant, Fields: rules{
			"Name":      {Doc: "Its name, for display, engagements and overrides."},
			"Faction":   faction,
			"Extends":   noParent,
			"Price":     noPrice,
			"At":        {Doc: "The hex that it starts on.", Required: true},
			"Archetype": {Doc: "The archetype whose traits it starts from."},
		}},
		reflect.TypeFor[Army](): {Noun: "an army", Meant: map[string]string{"position": "at", "team": "faction", "size": "count"}, Fields: rules{
			"Faction":    faction,
			"Extends":    noParent,
			"Price":      noPrice,
			"Archetypes": {Doc: "Its members take these archetypes in turn.", Single: true, Most: limit.Characters},
			"Count":      {Doc: "How many members it has.", Min: 1, Max: limit.Characters, Required: true},
			"At":         {Doc: "The first hex of its first rank, or the centre of its scatter.", Required: true},
			"Width":      {Doc: "Stands it in ranks of this many. An army has either width or scatter.", Min: 1, Max: limit.Characters},
			"Scatter":    {Doc: "Stands it on free hexes within this distance of at, drawn from the seed.", Max: mostRange},
			"Mirrored":   {Doc: "Turns it half a turn about at."},
			"Arrives":    {Doc: "The first tick that it takes part in. The default is 0.", Max: limit.MaxTicks},
		}},
		reflect.TypeFor[Engagement](): {Noun: "an engagement", Fields: rules{
			"Between":  {Doc: "The names of two adjacent enemies.", Fewest: 2, Most: 2, Required: true},
			"Range":    rung("The range that they start at. The default is the rule opening_range."),
			"Pressure": share("The first one's share of the pressure. The default is 0.5."),
			"Control":  share("The first one's share of the control. The default is 0.5."),
		}},
	}
}

func conditionFields() schema.Table {
	return schema.Table{
		reflect.TypeFor[Condition](): {Noun: "a condition", Fields: rules{
			"Extends":                extends("condition"),
			"Tags":                   tags("Words by which an effect can remove it."),
			"WhenFormula":            {Doc: "A test, which gives it to everyone for whom it holds.", Beside: "When", Formula: schema.TestResult},
			"If":                     test("A test that suspends it for a holder while it is false."),
			"MaxStacks":              {Doc: "The most stacks of it that can be stored. The default is 1.", Min: 1, Max: limit.Stacks},
			"Adds":                   modifiers(rule{Doc: "Added to its holder's stats or max_hp, once for each stack.", Min: -mostValue, Max: mostValue}),
			"Multiplies":             modifiers(multiplier("Multiplies its holder's stats or max_hp, after all adds, once for each stack.")),
			"ToHitFormula":           formulaFor("ToHit"),
			"ExposedFormula":         formulaFor("Exposed"),
			"DamageMultFormula":      formulaFor("DamageMult"),
			"GuardMultFormula":       formulaFor("GuardMult"),
			"DamageTakenMultFormula": formulaFor("DamageTakenMult"),
			"HPPerTickFormula":       formulaFor("HPPerTick"),
			"DamageTaken":            fractional(rule{Doc: "Replaces the damage to its holder, which is amount, after all multipliers.", Max: limit.DamageTaken * one, Unit: "HP"}),
			"PreventsTagged":         tags("Its holder can't play skills with these tags."),
			"Untargetable":           {Doc: "Its holder is no candidate or trigger for its enemies. Areas still reach it."},
			"Taunts":                 {Doc: "Whoever applied it is its holder's only enemy candidate."},
			"Zone":                   {Doc: "An enemy's move or charge ends on entering a hex next to its holder."},
			"Reactions":              {Doc: "Effects that answer what happens to its holder.", Most: limit.Reactions, Single: true, Named: "event"},
			"When":                   {Doc: "Makes it computed: it is active whenever this holds."},
			"ToHit":                  additive("Added to the chance of its holder's attacks."),
			"Exposed":                additive("Added to the chance of attacks on its holder."),
			"DamageMult":             multiplier("Multiplies the damage that its holder deals."),
			"GuardMult":              multiplier("Multiplies the defense of its holder's guards."),
			"DamageTakenMult":        multiplier("Multiplies the damage of attacks and charges on its holder."),
			"HPPerTick":              {Doc: "Changes its holder's HP each tick. Negative hurts.", Min: -limit.HP, Max: limit.HP},
			"Prevents":               {Doc: "Its holder can't play cards of these actions.", Values: words(vocabulary.Actions()), Unique: true, Single: true, Most: len(vocabulary.Actions())},
			"Data":                   gameData(),
		}},
		reflect.TypeFor[When](): {Noun: "a when", Fields: rules{
			"Measure": {Doc: "The quantity that is watched.", Values: words(vocabulary.Measures()), Required: true},
			"Below":   {Doc: "Holds while the measure is strictly below this.", Max: mostFactor},
			"Above":   {Doc: "Holds while the measure is strictly above this.", Max: mostFactor},
		}},
		reflect.TypeFor[StoredCondition](): {Noun: "a stored condition", Meant: map[string]string{"duration": "ticks"}, Fields: rules{
			"Condition": {Doc: "The id of a condition.", Required: true},
			"Ticks":     {Doc: "How many ticks it is active for.", Min: 1, Max: limit.Ticks},
			"Permanent": {Doc: "true, in place of ticks, keeps it until something removes it."},
			"Stacks":    {Doc: "How many stacks, up to the condition's max_stacks. The default is 1.", Min: 1, Max: limit.Stacks},
		}},
		reflect.TypeFor[Outcome](): {Noun: "an outcome", Fields: rules{
			"Pressure":      additive("Added to the attacker's share of the pressure."),
			"Control":       additive("Added to the attacker's share of the control."),
			"SelfBalance":   additive("Added to the attacker's balance."),
			"TargetBalance": additive("Added to the defender's balance."),
			"Data":          gameData(),
		}},
	}
}
