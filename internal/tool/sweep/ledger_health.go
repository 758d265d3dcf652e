package sweep

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// wounds sums what events say happened to one character's HP in one tick. They give damage and pulses in full.
type wounds struct {
	damage, absorbed   int
	healed             int // really, by all but pulses
	pulseHarm, regrown int
	fell, touched      bool
	// What it really lost, and really regained by pulses, and how much of the sums has been shared out.
	lost, regained             int
	damageShared, regainShared int
}

// change is some damage, or the healing of a pulse, that waits to be told how much of it was real.
type change struct {
	account
	target          components.CharacterID
	damage, regrown int
}

func (l *ledger) touch(id components.CharacterID) *wounds {
	wounds := &l.person(id).wounds
	if !wounds.touched {
		wounds.touched, l.touched = true, append(l.touched, id)
	}
	return wounds
}

func (l *ledger) noteChange(target components.CharacterID, damage, healed int, credited account) {
	wounds := l.touch(target)
	wounds.damage, wounds.healed = wounds.damage+damage, wounds.healed+healed
	if damage > 0 {
		l.changes = append(l.changes, change{account: credited, target: target, damage: damage})
	}
	if credited.Effects != nil {
		credited.Healing += int64(healed)
	}
}

func (l *ledger) notePulse(event *sim.Event, credited account) {
	wounds := l.touch(event.Source)
	wounds.damage, wounds.pulseHarm, wounds.regrown = wounds.damage+event.Damage, wounds.pulseHarm+event.Damage, wounds.regrown+event.Healing
	l.changes = append(l.changes, change{credited, event.Source, event.Damage, event.Healing})
}

// settle shares out what each character really lost in a tick, in proportion to the damage that it was dealt.
func (l *ledger) settle() {
	for _, id := range l.touched {
		after, _ := l.battle.Character(id)
		l.people[id].reckon(after.HP)
	}
	for _, change := range l.changes {
		victim := &l.people[change.target]
		taken := portion(victim.lost, victim.damage, &victim.damageShared, change.damage)
		regained := portion(victim.regained, victim.regrown, &victim.regainShared, change.regrown)
		switch {
		case change.Effects == nil:
			continue
		case change.side == victim.side:
			change.FriendlyFire += taken
		default:
			change.Taken += taken
		}
		change.Healing += regained
	}
	for _, id := range l.touched {
		l.people[id].wounds = wounds{}
	}
	l.changes, l.touched = l.changes[:0], l.touched[:0]
	if l.book.ModifiesMaxHP { // HP then change with no event.
		for character := range l.battle.Characters() {
			l.person(character.ID).hp = character.HP
		}
	}
}

// reckon works out how much of a tick's damage and pulses was real, from the HP that are left.
func (p *person) reckon(after int) {
	p.lost = max(p.damage-p.absorbed, 0)
	if after == 0 || p.fell { // Only then can a blow have been more than was needed.
		p.lost = min(p.lost, max(p.hp+p.healed+min(p.regrown, p.pulseHarm)-after, 0))
	}
	p.regained, p.hp = min(max(after-p.hp+p.lost-p.healed, 0), p.regrown), after
}

// portion returns one part's share of an amount. The shares of all the parts add up to it exactly.
func portion(amount, whole int, shared *int, part int) int64 {
	if amount == whole {
		return int64(part)
	}
	upTo := func(parts int) int64 { return int64(amount) * int64(parts) / int64(whole) }
	*shared += part
	return upTo(*shared) - upTo(*shared-part)
}
