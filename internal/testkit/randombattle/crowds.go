package randombattle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// author writes a scenario's text with seeded choices.
type author struct {
	*rand.Rand
	strings.Builder
}

func (a *author) oneOf(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) line(format string, values ...any) { fmt.Fprintf(a, format+"\n", values...) }

func (a *author) rung() components.Range { return components.Ladder()[1+a.IntN(7)] }

func (a *author) scenario(size int) content.Scenario {
	set, err := content.Parse("crowd", []byte(a.String()+a.oneOf("format: 1", "format: 2")))
	if err != nil {
		panic(err) // The text is this package's own.
	}
	scenario := set.Scenario()
	dice{a.Rand}.mixRules(&scenario.Rules)
	if a.IntN(2) == 0 { // Most mechanics keep a crowd from the caches that it is made for.
		addMechanics(dice{a.Rand}, &scenario, size)
	}
	return scenario
}

// Duellists is a crowd whose lists ask only about ranges and their own stamina. The engine remembers what
// such a list chose in each situation, and random lists seldom qualify.
func Duellists(seed uint64, size int) content.Scenario {
	radius := radiusFor(size)
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0))}
	a.line("name: duellists\nseed: %d\nboard: {radius: %d}", seed, radius)
	a.line("rules: {max_slots: 16, opening_range: %s, ties: %s}", a.rung(), a.oneOf("board_order", "alternating", "fair"))
	a.line("conditions: {pinned: {prevents: [manoeuvre]}}\nskills:")
	for index := range 4 {
		a.timedSkill(fmt.Sprint("cut-", index), "action: attack, damage: 2, hit: 0.6, reach: [%s, %s]%s",
			a.oneOf("clinch", "dagger", "sabre"), a.oneOf("sabre", "spear", "far"), a.oneOf("", "", "", "", ", applies: {condition: pinned, ticks: 1}", ", push: 1"))
		a.timedSkill(fmt.Sprint("step-", index), "action: manoeuvre, steps: %d, propagate: %t", a.IntN(7)-3, a.IntN(3) > 0)
	}
	a.timedSkill("ward", "action: guard, defense: 0.2, outcome: blocked")
	a.line("  swing: {action: attack, tick_cost: %d, damage: 2, reach: [%s, %s]}", a.IntN(2), a.oneOf("clinch", "mace", "sabre"), a.oneOf("sabre", "spear"))
	a.line("archetypes:\n  slugger: {skills: [swing]}") // It decides by a shortcut, between those who plan steps.
	for _, kind := range []string{"a", "b"} {
		a.line("  %s:\n    stamina: %s\n    stamina_regen: %s\n    skills:", kind, a.oneOf("2", "6", "30"), a.oneOf("0.5", "2", "30", "30"))
		a.line("      - {skill: move, %s}", a.oneOf("enabled: false", "triggers: [{scope: enemy, test: in_range, value: 1, not: true}]"))
		for range 2 + a.IntN(14) {
			a.duellingSlot()
		}
	}
	a.line("armies:")
	factions := []string{"red", "blue", "green"}[:2+a.IntN(2)]
	staminas := []string{", stamina: 3, max_stamina: 4, stamina_regen: 1", ", stamina: 3, max_stamina: 30, stamina_regen: 1", ""}
	if a.IntN(4) == 0 {
		slices.Reverse(staminas)
	}
	for index, faction := range factions {
		a.line("  - {faction: %s, archetypes: [a, b, a, b, slugger], count: %d, at: [0, 0], scatter: %d%s}", faction, size/len(factions), radius,
			staminas[index])
	}
	return a.scenario(size)
}

func (a *author) timedSkill(id, format string, values ...any) {
	a.line("  %s: {%s, time: %s, channels: [%s], stamina: %d, cooldown: %s, max_instances: 16}", id, fmt.Sprintf(format, values...),
		a.oneOf("0.1", "0.1", "0.2", "0.4"), a.oneOf("weapon", "weapon", "footwork", "off_hand", "weapon, footwork"), a.IntN(4), a.oneOf("0", "0", "0", "2", "3"))
}

func (a *author) duellingSlot() {
	rangeTest := func() string {
		return fmt.Sprintf("test: %s, value: %s", a.oneOf("range_above", "range_below"), a.rung())
	}
	negation := func() string { return a.oneOf("", "", ", not: true") }
	aim := "target: enemy, criterion: " + a.oneOf("nearest", "furthest") + a.oneOf("", ", filter: {"+rangeTest()+negation()+"}")
	cut, step := fmt.Sprint("cut-", a.IntN(4)), fmt.Sprint("step-", a.IntN(4))
	trigger := a.oneOf("scope: enemy, "+rangeTest(), "scope: self, test: stamina_below, value: 0.5", "scope: self, test: stamina_below, value: 0.2", "scope: enemy, test: in_range, value: 2")
	a.line("      - {skill: %s, start: %s, triggers: [%s]}",
		a.oneOf(cut+", "+aim, cut+", "+aim, step+", "+aim, step, "ward"), a.oneOf("0", "0", "0", "0.3"), a.oneOf("", "", "{"+trigger+negation()+"}"))
}

// Thresholds is 120 characters with too many filters for each to have an index, so that they search a shared one.
func Thresholds(seed uint64) content.Scenario {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0))}
	a.line("name: thresholds\nboard: {radius: 30}\nrules: {ties: alternating}")
	a.line("skills: {aim: {action: attack, tick_cost: 0, range: %s, damage: 3, stamina: 1}}\ncharacters:", a.oneOf("7", "60"))
	threshold := func() string {
		return fmt.Sprintf("{test: %s, value: %d%%, not: %t}", a.oneOf("hp_below", "hp_above", "stamina_below"), 1+a.IntN(99), a.IntN(3) == 0)
	}
	for index := range 120 {
		a.line("  - {faction: %s, at: [%d, %d], hp: %d, max_hp: %s, stamina: %d, max_stamina: 20, stamina_regen: 0, skills: [", a.oneOf("red", "blue"),
			index%12*2-12, index/12*2-10, 1+a.IntN(50), a.oneOf("50", "100"), a.IntN(21))
		for _, skill := range []string{"aim", "move"} {
			a.line("      {skill: %s, target: %s, criterion: %s, filter: [%s], triggers: [%s]},", skill, a.oneOf("enemy", "ally"),
				a.oneOf("nearest", "furthest", "lowest_hp", "highest_hp"), threshold()+a.oneOf("", "", ", "+threshold()),
				a.oneOf("", "{scope: enemy, tests: ["+threshold()+", "+threshold()+"]}"))
		}
		a.line("    ]}")
	}
	return a.scenario(120)
}
