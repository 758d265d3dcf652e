package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/draw"
)

// everyBeat stands for all the beats of a tick at once.
const everyBeat = -1

func (b *Battle) resolutionSystem() {
	if b.content.Rules.Resolution != components.ResolutionByBeat {
		b.resolve(everyBeat)
		return
	}
	for beat := range beats {
		b.resolve(beat)
	}
}

// resolve works out the blows of a beat, and then lands them together.
func (b *Battle) resolve(beat int) {
	var blows []blow
	for _, attack := range b.due(components.ActionAttack) {
		for place, time := range attack.strikes() {
			if beat == everyBeat || beat == time && attack.owner.isUp() {
				blows = append(blows, b.strike(attack, place, time)...)
			}
		}
	}
	b.hand(b.landBlows(blows, nil))
	shoves := b.pushesOf(blows)
	slices.SortStableFunc(shoves, func(one, other shove) int { return cmp.Compare(b.pushRank(one), b.pushRank(other)) })
	b.shove(shoves)
	b.runWaves()
}

// strike works out one of an attack's blows, on each of its victims.
func (b *Battle) strike(attack *card, place, beat int) (blows []blow) {
	byBeat, start, end := b.content.Rules.Resolution == components.ResolutionByBeat, attack.start, attack.end
	if byBeat || attack.skill.Strikes != nil {
		start, end = beat, beat+1
	}
	at, victims := b.victims(attack)
	for _, victim := range keep(victims, func(victim *character) bool { return !byBeat || victim.isUp() }) {
		struck := b.roll(blow{origin: b.originOf(attack).reaching(victim, place), place: place, victim: victim, centre: at.centre, start: start, end: end})
		b.emitFor(attack, struck.event())
		blows = append(blows, struck)
	}
	if blows == nil {
		b.emit(attack.whiff())
	}
	return blows
}

// strikes returns the beat of each of an attack's blows.
func (c *card) strikes() []int {
	if c.skill.Strikes == nil {
		return []int{c.end - 1}
	}
	var times []int
	for _, seconds := range c.skill.Strikes {
		times = append(times, c.start+int(seconds/components.Beat))
	}
	return times
}

func (b *Battle) victims(attack *card) (aim, []*character) {
	if attack.skill.Reach == nil {
		at, victims, _ := b.comeDown(attack)
		return at, victims
	}
	if between := attack.owner.engagementWith(attack.target); between != nil && reaches(attack.skill, between.rung) {
		return aim{centre: attack.locked}, []*character{attack.target}
	}
	return aim{}, nil
}

func (b *Battle) pushRank(push shove) uint64 {
	return draw.For(b.seed, b.tick, draw.Push).Blow(push.place).PushRank(push.doer.id, push.card.key(), push.to.id)
}
