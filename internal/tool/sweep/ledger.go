package sweep

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/sim"
)

// ledger follows a battle's events, and credits all that happens to the slot or the passive that first caused it.
//
// A condition's pulses and reactions go to whoever applied it last, and all that a summoned character does to its summoner.
type ledger struct {
	battle *sim.Battle
	book   *rules.Book
	roster *roster
	point  *Point

	people   []person // by id
	arrivals components.CharacterID
	passives map[passiveKey]*Effects
	holds    map[belonging]account // by holder and condition
	uses     map[belonging]account // by user and skill, for skills whose effects come without a slot

	changes []change // of this tick
	touched []components.CharacterID
}

// account is where something is credited, and on whose behalf. It has no Effects if it is nobody's.
type account struct {
	*Effects
	side string
}

type belonging struct {
	character components.CharacterID
	id        string
}

type person struct {
	side, owner string
	place       components.CharacterID // in the roster, or 0 if it was summoned
	summoner    account
	hp          int // as the tick began
	wounds
}

// fromTheStart names the passive of whoever was summoned before the first tick, of which there are no events.
const fromTheStart = "(summoned at the start)"

// ledgerEvents returns the events that some content needs followed.
func ledgerEvents(book *rules.Book) []sim.EventType {
	types := []sim.EventType{
		sim.EventAttack, sim.EventWhiff, sim.EventCharge, sim.EventHeal, sim.EventInterrupt, sim.EventCast, sim.EventPulse,
		sim.EventDamage, sim.EventHealing, sim.EventAbsorb, sim.EventApply, sim.EventSpawn, sim.EventReaction,
	}
	for index := range book.Skills {
		if book.Skills[index].OnOwner { // Its coming due has no event.
			return append(types, sim.EventCardPlayed)
		}
	}
	return types
}

// open starts on the runs of one task, which are counted in a point.
func (l *ledger) open(book *rules.Book, roster *roster, point *Point) {
	l.book, l.roster, l.point = book, roster, point
	l.passives, l.holds, l.uses = map[passiveKey]*Effects{}, map[belonging]account{}, map[belonging]account{}
	for _, key := range roster.passives { // Each has a row, though it does nothing that is counted.
		l.passives[key] = new(Effects)
	}
}

// close puts the passives' counts in the point.
func (l *ledger) close() {
	for key, effects := range l.passives {
		l.point.Passives = append(l.point.Passives, PassiveCounts{passiveKey: key, Effects: *effects})
	}
	l.point.Passives = joinPassives(l.point.Passives)
}

// begin starts on a battle that has been reset.
func (l *ledger) begin(battle *sim.Battle) {
	l.battle, l.people, l.arrivals = battle, l.people[:0], l.roster.starting
	clear(l.holds)
	clear(l.uses)
	for character := range battle.Characters() {
		if character.ID <= l.roster.starting {
			l.enrol(character.ID, character.ID).hp = character.HP
		} else {
			summoner := l.passive(character.Team, character.Archetype, fromTheStart)
			*l.person(character.ID) = person{side: character.Team, summoner: summoner, hp: character.HP}
		}
	}
}

func (l *ledger) person(id components.CharacterID) *person {
	for int(id) >= len(l.people) {
		l.people = append(l.people, person{})
	}
	return &l.people[id]
}

func (l *ledger) enrol(id, place components.CharacterID) *person {
	list, enrolled := l.roster.list(place), l.person(id)
	*enrolled = person{side: list.side, owner: list.owner, place: place}
	return enrolled
}

// slot returns the index in Point.Slots of a character's slot, if it has one.
func (l *ledger) slot(id components.CharacterID, slot components.SlotID) (int, bool) {
	place := l.person(id).place
	if place == 0 {
		return 0, false
	}
	list := l.roster.list(place)
	return list.first + int(slot) - 1, slot >= 1 && int(slot) <= list.size()
}

func (l *ledger) passive(side, owner, name string) account {
	key := passiveKey{Side: side, Owner: owner, Name: name}
	if l.passives[key] == nil {
		l.passives[key] = new(Effects)
	}
	return account{l.passives[key], side}
}

func (l *ledger) accountOfHold(holder components.CharacterID, condition string) account {
	if applied, found := l.holds[belonging{holder, condition}]; found {
		return applied
	}
	if holding := l.person(holder); holding.place != 0 {
		return l.passive(holding.side, holding.owner, condition)
	}
	return l.person(holder).summoner
}

// accountOf returns what an event is credited to, and whether it is that of a slot's own card.
func (l *ledger) accountOf(doer components.CharacterID, event *sim.Event) (credited account, own bool) {
	switch index, listed := l.slot(doer, event.Slot); {
	case event.Cause != "":
		credited = l.accountOfHold(doer, event.Cause)
	case event.Wave > 0:
		credited = l.uses[belonging{doer, event.Skill}]
	case listed:
		credited, own = account{&l.point.Slots[index].Effects, l.people[doer].side}, true
	default:
		credited = l.people[doer].summoner
	}
	if l.book.Reacts && event.Skill != "" {
		l.noteUse(doer, l.book.Skill(event.Skill), credited)
	}
	return credited, own
}

// noteUse remembers an account for a skill's effects, and for the skills that they use.
func (l *ledger) noteUse(user components.CharacterID, skill *rules.Skill, credited account) {
	l.uses[belonging{user, skill.ID}] = credited
	for index := range skill.Effects {
		if used := skill.Effects[index].Skill; used != nil {
			l.uses[belonging{user, used.ID}] = credited
		}
	}
}

// step plays one tick, and follows it.
func (l *ledger) step() {
	l.battle.Step()
	for event := range l.battle.Events() {
		l.follow(&event)
	}
	l.settle()
}

func (l *ledger) follow(event *sim.Event) {
	switch event.Type {
	case sim.EventSpawn:
		l.welcome(event)
	case sim.EventAbsorb:
		l.touch(event.Source).absorbed += event.Damage
	case sim.EventPulse:
		l.notePulse(event, l.fire(event.Source, event.Condition))
	case sim.EventReaction:
		l.fire(event.Source, event.Cause)
		if event.Reaction == components.OccurrenceDying {
			l.touch(event.Source).fell = true
		}
	case sim.EventCardPlayed:
		if l.book.Skill(event.Skill).OnOwner {
			credited, _ := l.accountOf(event.Source, event)
			l.reach(event.Skill, event.Source, credited)
		}
	default:
		l.followAction(event)
	}
}

// fire counts a pulse or a reaction, if it is a passive's own.
func (l *ledger) fire(holder components.CharacterID, condition string) account {
	credited := l.accountOfHold(holder, condition)
	if _, applied := l.holds[belonging{holder, condition}]; !applied && l.people[holder].place != 0 {
		credited.Answers++
	}
	return credited
}

func (l *ledger) followAction(event *sim.Event) {
	credited, own := l.accountOf(event.Source, event)
	if event.Type == sim.EventApply {
		l.holds[belonging{event.Target, event.Condition}] = credited
		return
	}
	missed := event.Type == sim.EventAttack && event.Outcome != "hit"
	reached := event.Type != sim.EventWhiff && event.Target != 0 && !missed
	if own {
		credited.count(missed, reached && !l.isIdleInterrupt(event))
	}
	if !reached {
		return
	}
	if event.Type != sim.EventDamage && event.Type != sim.EventHealing {
		l.reach(event.Skill, event.Target, credited)
	}
	l.noteChange(event.Target, event.Damage, event.Healing, credited)
}

func (l *ledger) isIdleInterrupt(event *sim.Event) bool {
	if event.Type != sim.EventInterrupt || event.Cancelled > 0 {
		return false
	}
	skill := l.book.Skill(event.Skill)
	return !skill.Applies.Given() && len(skill.Effects) == 0
}

func (e *Effects) count(missed, landed bool) {
	switch {
	case landed:
		e.Hits++
	case missed:
		e.Misses++
	default:
		e.Whiffs++
	}
}

// reach notes the condition that a skill applies, which has no event of its own.
func (l *ledger) reach(skill string, target components.CharacterID, credited account) {
	if applies := l.book.Skill(skill).Applies; applies.Given() {
		l.holds[belonging{target, l.book.Conditions[applies.Condition].ID}] = credited
	}
}

func (l *ledger) welcome(event *sim.Event) {
	if event.Wave == 0 {
		l.arrivals++
		l.enrol(event.Source, l.arrivals)
	} else {
		summoner, _ := l.accountOf(event.Target, event)
		side := l.person(event.Target).side
		*l.person(event.Source) = person{side: side, summoner: summoner}
	}
	// The tick is over by now, so one that was hurt as it came is credited only with what it has left.
	if character, alive := l.battle.Character(event.Source); alive {
		l.people[event.Source].hp, l.people[event.Source].side = character.HP, character.Team
	}
}
