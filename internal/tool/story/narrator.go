package story

import (
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// narrator chooses the events that are worth telling, and joins their sentences. It leaves out what changed nothing,
// such as a guard that met no blow.
type narrator struct {
	battle  *sim.Battle
	set     *content.Set
	speaker wording.Speaker // of set
	cast    *cast
	// aims is the target of each character's last move card, which the move's own event doesn't name.
	aims map[components.CharacterID]components.CharacterID

	// These are of the tick being told.
	tick     int
	lines    []string
	moves    *moves
	arrivals *moves
	movesAt  int // where in lines they belong
	footwork map[components.CharacterID][]string
	applied  map[holding]bool   // or otherwise told already
	changes  map[sim.Event]int  // of terrain, without their hexes
	gathered map[sim.Event]bool // by their likeness
	incomes  map[income]int
	losses   []sim.Event // of conditions
	previous sim.Event   // the last in the last line
	joined   bool        // that line has several
}

type holding struct {
	holder    components.CharacterID
	condition string
}

func newNarrator(battle *sim.Battle, scenario content.Scenario, cast *cast) *narrator {
	n := &narrator{
		battle: battle, set: battle.Content(), speaker: wording.Speaker{Name: cast.name, Scenario: scenario}, cast: cast,
		aims: map[components.CharacterID]components.CharacterID{},
	}
	for card := range battle.Cards() {
		n.aims[card.Owner] = card.Target
	}
	return n
}

// tell returns the passage of the tick just played.
func (n *narrator) tell() passage {
	n.tick, n.lines, n.moves, n.arrivals = n.battle.Tick()-1, nil, newMoves(n.cast), newMoves(n.cast)
	n.footwork, n.applied, n.changes = map[components.CharacterID][]string{}, map[holding]bool{}, map[sim.Event]int{}
	n.movesAt, n.previous, n.gathered, n.losses = 0, sim.Event{}, map[sim.Event]bool{}, nil
	if set := n.battle.Content(); set != n.set { // a replay has reloaded the rules
		n.set, n.speaker.Scenario = set, set.Scenario()
	}
	events := slices.Collect(n.battle.Events())
	entries := entriesOf(events)
	n.cast.admit(events)
	n.cast.openAccounts(entries)
	n.countIncome(events)
	for index, event := range events {
		if clause := n.sequel(event); clause != "" {
			last := &n.lines[len(n.lines)-1]
			if event.Type == sim.EventConditionGained && n.joined {
				*last = replaceLast(*last, " and ", ", ")
			}
			n.previous, n.joined = event, true
			*last = strings.TrimSuffix(*last, ".") + clause + n.cast.enter(entries[index]) + "."
		} else if sentence, left := n.sentence(event, events[index+1:], entries[index]), n.cast.enter(entries[index]); sentence != "" {
			n.lines = append(n.lines, sentence+left+n.upshot(event, events[index+1:])+".")
			n.previous, n.joined = event, false
		}
	}
	n.cast.refresh()
	n.lines = slices.Concat(n.lines, n.endings(), n.balances(events), n.stalls(), n.arrivals.lines())
	told := passage{first: n.tick, last: n.tick, lines: slices.Insert(n.lines, n.movesAt, n.moves.lines()...)}
	if len(n.lines) == 0 {
		told.moves = n.moves
	}
	return told
}

// sentence returns the words for an event, or "" if it is left out or is told with others.
func (n *narrator) sentence(e sim.Event, later []sim.Event, effect entry) string {
	switch e.Type {
	case sim.EventTerrain:
		return n.terrain(e, later)
	case sim.EventCardPlayed:
		n.cardPlayed(e)
	case sim.EventMove:
		n.move(e)
		return n.halt(e)
	case sim.EventRangeChanged:
		return n.rangeChanged(e)
	case sim.EventReaction:
		return n.fall(deadOf(e))
	case sim.EventDeath:
		return n.fall(e.Source)
	case sim.EventConditionLost: // It waits for the deaths, which may be its cause.
		if n.noteworthy(e) {
			n.losses = append(n.losses, e)
		}
	case sim.EventPulse:
		return n.pulse(e, effect)
	default:
		n.note(e)
		if n.noteworthy(e) {
			return n.together(e, later)
		}
	}
	return ""
}

// note keeps what a later sentence needs.
func (n *narrator) note(e sim.Event) {
	switch {
	case e.Type == sim.EventApply || e.Type == sim.EventRemove:
		n.applied[holding{e.Target, e.Condition}] = true
	case e.Type == sim.EventLeave:
		n.cast.of(e.Source).left = true
	case e.Type == sim.EventSpawn && e.Wave == 0:
		n.arrivals.add(move{mover: e.Source, gait: arriving})
	}
}

func (n *narrator) noteworthy(e sim.Event) bool {
	switch e.Type {
	case sim.EventMoveBlocked, sim.EventEngagementOpened, sim.EventEngagementClosed, sim.EventAbsorb:
		return false
	case sim.EventConditionLost: // The end of any other can be foreseen, or is told as a removal.
		condition := n.speaker.Scenario.Conditions[e.Condition]
		return n.cast.of(e.Source).HP > 0 && !n.applied[holding{e.Source, e.Condition}] && (condition.WhenFormula != "" || condition.If != "")
	case sim.EventWhiff: // By beat, the blows that were meant for one who has just fallen.
		return e.Target == 0 || n.cast.of(e.Target).HP > 0
	case sim.EventSpawn:
		return e.Wave > 0
	case sim.EventHealing:
		return e.Healing > 0
	case sim.EventGain:
		return e.Amount != 0 && n.cast.of(e.Target).HP > 0 && !n.routine(e)
	case sim.EventApply:
		return n.cast.of(e.Target).HP > 0
	case sim.EventConditionGained: // Those of footwork come and go with every step.
		when := n.speaker.Scenario.Conditions[e.Condition].When
		return n.cast.of(e.Source).HP > 0 && !n.applied[holding{e.Source, e.Condition}] && (when == nil || when.Measure != components.MeasureFootwork)
	default:
		return true
	}
}

// sequel returns a clause for an event that carries on the last sentence, or "".
func (n *narrator) sequel(e sim.Event) string {
	switch last := n.previous; {
	case e.Type != last.Type || e.Source != last.Source || e.Target != last.Target || e.Skill != last.Skill || e.Cause != last.Cause:
		return ""
	case e.Type == sim.EventConditionGained && n.noteworthy(e):
		verb, _, _ := strings.Cut(wording.Having(last.Condition), " ")
		return " and " + strings.TrimPrefix(wording.Having(e.Condition), verb+" ")
	case e.Type == sim.EventAttack:
		return ", " + wording.Again(e)
	default:
		return ""
	}
}

// terrain tells all the hexes that one skill changed with the last of them.
func (n *narrator) terrain(e sim.Event, later []sim.Event) string {
	change := e
	change.To = hex.Hex{}
	n.changes[change]++
	if slices.ContainsFunc(later, func(next sim.Event) bool { next.To = hex.Hex{}; return next == change }) {
		return ""
	}
	return n.speaker.SayTerrain(e, n.changes[change])
}

func replaceLast(text, old, with string) string {
	at := strings.LastIndex(text, old)
	return text[:at] + with + text[at+len(old):]
}

// deadOf returns whose death a reaction answers, or 0.
func deadOf(reaction sim.Event) components.CharacterID {
	switch reaction.Reaction {
	case components.OccurrenceDeath:
		return reaction.Source
	case components.OccurrenceKill, components.OccurrenceAllyDeath, components.OccurrenceEnemyDeath:
		return reaction.Target
	default:
		return 0
	}
}

// fall tells a death once, before whatever it sets off, although its own event waits for Upkeep.
func (n *narrator) fall(id components.CharacterID) string {
	if id == 0 || n.cast.of(id).gone {
		return ""
	}
	n.cast.of(id).gone = true
	return n.speaker.Say(n.tick, sim.Event{Type: sim.EventDeath, Source: id})
}

// pulse tells only as much healing as there was room for.
func (n *narrator) pulse(e sim.Event, effect entry) string {
	n.applied[holding{e.Source, e.Condition}] = true
	if holder := n.cast.of(e.Source); e.Healing > 0 && effect.change == e.Healing {
		if e.Healing = min(e.Healing, holder.MaxHP-holder.HP); e.Healing == 0 {
			return ""
		}
	}
	return n.speaker.Say(n.tick, e)
}
