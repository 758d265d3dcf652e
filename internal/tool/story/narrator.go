package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// narrator puts events into sentences. It leaves out what changed nothing, such as a guard that met no blow.
type narrator struct {
	battle   *sim.Battle
	set      *content.Set
	scenario content.Scenario // of set
	cast     *cast
	// aims is the target of each character's last move card, which the move's own event doesn't name.
	aims map[components.CharacterID]components.CharacterID

	// These are of the tick being told.
	tick     int
	lines    []string
	moves    *moves
	arrivals *moves
	movesAt  int // where in lines they belong
	footwork map[components.CharacterID][]string
	previous sim.Event // of the last line
}

func newNarrator(battle *sim.Battle, scenario content.Scenario, cast *cast) *narrator {
	n := &narrator{battle: battle, set: battle.Content(), scenario: scenario, cast: cast, aims: map[components.CharacterID]components.CharacterID{}}
	for card := range battle.Cards() {
		n.aims[card.Owner] = card.Target
	}
	return n
}

// tell returns the passage of the tick just played.
func (n *narrator) tell() passage {
	n.tick, n.lines, n.moves, n.arrivals = n.battle.Tick()-1, nil, &moves{cast: n.cast}, &moves{cast: n.cast}
	n.footwork, n.movesAt, n.previous = map[components.CharacterID][]string{}, 0, sim.Event{}
	if set := n.battle.Content(); set != n.set { // a replay has reloaded the rules
		n.set, n.scenario = set, set.Scenario()
	}
	n.cast.admit()
	n.rewindHealth()
	for event := range n.battle.Events() {
		if clause := n.sequel(event); clause != "" {
			last := &n.lines[len(n.lines)-1]
			*last = strings.TrimSuffix(*last, ".") + clause + "."
		} else if sentence := n.sentence(event); sentence != "" {
			n.lines, n.previous = append(n.lines, sentence), event
		}
	}
	n.cast.refresh()
	n.lines = append(n.lines, n.arrivals.lines()...)
	told := passage{first: n.tick, last: n.tick, lines: slices.Insert(n.lines, n.movesAt, n.moves.lines()...)}
	if len(n.lines) == 0 {
		told.moves = n.moves
	}
	return told
}

func (n *narrator) sentence(e sim.Event) string {
	source, target, skill := n.cast.name(e.Source), n.cast.name(e.Target), n.skill(e.Skill)
	switch e.Type {
	case sim.EventCardPlayed:
		n.cardPlayed(e)
	case sim.EventCardCancelled:
		return fmt.Sprintf("%s %s, and loses %s.", source, having(e.Condition), skill)
	case sim.EventHeal:
		return n.heal(e)
	case sim.EventInterrupt:
		if e.Cancelled == 0 {
			return fmt.Sprintf("%s's %s interrupts nothing.", source, skill)
		}
		return fmt.Sprintf("%s interrupts %s with %s.", source, target, skill)
	case sim.EventCharge:
		if e.Target == 0 {
			return fmt.Sprintf("%s charges, and reaches nobody.", source)
		}
		return fmt.Sprintf("%s charges into %s%s.", source, target, n.wound(e))
	case sim.EventMove:
		n.move(e)
	case sim.EventSpawn:
		n.arrivals.add(move{mover: e.Source, gait: arriving})
	case sim.EventRangeChanged:
		return n.rangeChanged(e)
	case sim.EventAttack:
		return n.attack(e)
	case sim.EventWhiff:
		return n.whiff(e)
	case sim.EventPush:
		return fmt.Sprintf("%s is thrown back to %s.", target, e.To)
	case sim.EventPulse:
		return n.pulse(e)
	case sim.EventConditionGained:
		if n.noteworthy(e) {
			return fmt.Sprintf("%s %s.", source, having(e.Condition))
		}
	case sim.EventDeath:
		return source + " falls."
	}
	return ""
}

// sequel returns a clause for an event that carries on the last sentence, or "".
func (n *narrator) sequel(e sim.Event) string {
	switch last := n.previous; {
	case e.Type != last.Type || e.Source != last.Source || e.Target != last.Target || e.Skill != last.Skill:
		return ""
	case e.Type == sim.EventConditionGained && n.noteworthy(e):
		verb, _, _ := strings.Cut(having(last.Condition), " ")
		return " and " + strings.TrimPrefix(having(e.Condition), verb+" ")
	case e.Type != sim.EventAttack:
		return ""
	case e.Outcome == "hit":
		return ", then hits" + n.wound(e)
	case e.Outcome == "missed":
		return ", then misses"
	default:
		return ", then is " + terminal.Safe(e.Outcome)
	}
}

// noteworthy leaves out the conditions of the dying, and those of footwork, which come and go with every step.
func (n *narrator) noteworthy(gain sim.Event) bool {
	when := n.scenario.Conditions[gain.Condition].When
	return n.cast.of(gain.Source).HP > 0 && (when == nil || when.Measure != components.MeasureFootwork)
}

func (n *narrator) attack(e sim.Event) string {
	source, target, skill := n.cast.name(e.Source), n.cast.name(e.Target), n.skill(e.Skill)
	switch e.Outcome {
	case "hit":
		return fmt.Sprintf("%s hits %s with %s%s.", source, target, skill, n.wound(e))
	case "missed":
		return fmt.Sprintf("%s's %s misses %s.", source, skill, target)
	default:
		return fmt.Sprintf("%s's %s is %s by %s.", source, skill, terminal.Safe(e.Outcome), target)
	}
}

func (n *narrator) wound(e sim.Event) string {
	if e.Damage == 0 {
		return ""
	}
	return fmt.Sprintf(" for %d%s", e.Damage, n.change(e.Target, -e.Damage))
}

func (n *narrator) skill(id string) string {
	return terminal.Safe(cmp.Or(n.scenario.Skills[id].Name, id))
}

// having words a condition by its id: "is stunned", "is burning", but "has poison".
func having(condition string) string {
	words := strings.NewReplacer("_", " ", "-", " ").Replace(terminal.Safe(condition))
	for _, ending := range []string{"ed", "ing", "bound", "en"} {
		if strings.HasSuffix(words, ending) {
			return "is " + words
		}
	}
	return "has " + words
}

func (n *narrator) whiff(e sim.Event) string {
	source, skill := n.cast.name(e.Source), n.skill(e.Skill)
	switch {
	case e.Target == 0:
		return fmt.Sprintf("%s's %s finds nobody.", source, skill)
	case n.scenario.Skills[e.Skill].Reach != nil:
		return fmt.Sprintf("%s's %s can't reach %s.", source, skill, n.cast.name(e.Target))
	default:
		return fmt.Sprintf("%s's %s lands where %s was.", source, skill, n.cast.name(e.Target))
	}
}

func (n *narrator) heal(e sim.Event) string {
	source, target := n.cast.name(e.Source), n.cast.name(e.Target)
	switch self := e.Source == e.Target; {
	case e.Healing == 0 && self:
		return fmt.Sprintf("%s uses %s.", source, n.skill(e.Skill))
	case e.Healing == 0:
		return fmt.Sprintf("%s uses %s on %s.", source, n.skill(e.Skill), target)
	case self:
		return fmt.Sprintf("%s recovers %d%s.", source, e.Healing, n.change(e.Target, e.Healing))
	default:
		return fmt.Sprintf("%s heals %s for %d%s.", source, target, e.Healing, n.change(e.Target, e.Healing))
	}
}

func (n *narrator) pulse(e sim.Event) string {
	actor, verb, amount := n.cast.of(e.Source), "loses", e.Damage
	if e.Healing > 0 {
		verb, amount = "regains", min(e.Healing, actor.MaxHP-actor.HP)
	}
	if amount == 0 {
		return ""
	}
	left := n.change(e.Source, e.Healing-e.Damage)
	return fmt.Sprintf("%s %s, and %s %d%s.", n.cast.name(e.Source), having(e.Condition), verb, amount, left)
}

// rewindHealth works out the survivors' HP as the tick began, which a replay's commands may have changed
// since it was last seen. A pulse may have been cut short by the maximum, so its holder is left as it is.
func (n *narrator) rewindHealth() {
	lost, unknown := map[components.CharacterID]int{}, map[components.CharacterID]bool{}
	for e := range n.battle.Events() {
		if e.Type == sim.EventPulse {
			unknown[e.Source] = true
		}
		lost[e.Target] += e.Damage - e.Healing
	}
	for character := range n.battle.Characters() {
		if !unknown[character.ID] {
			n.cast.of(character.ID).HP = character.HP + lost[character.ID]
		}
	}
}

// change keeps a running count of HP within the tick, and returns the words for what is left.
func (n *narrator) change(id components.CharacterID, by int) string {
	actor := n.cast.of(id)
	actor.HP = max(0, min(actor.HP+by, actor.MaxHP))
	if by > 0 {
		return fmt.Sprintf(" (now%s%d)", unbroken, actor.HP)
	}
	return fmt.Sprintf(" (%d%sleft)", actor.HP, unbroken)
}
