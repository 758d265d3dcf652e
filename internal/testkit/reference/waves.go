package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

const (
	mostFirings = 16 // of one reaction, for one holder, in a scope
	mostWaves   = 32 // with no new death
	startRounds = 4
)

// scope is what the waves of a tick, of the starts or of a command share.
type scope struct {
	waves   int
	budget  int // recipients
	answers int // that may still be weighed
	fired   map[firing]int
}

type firing struct {
	holder   *character
	reaction reactionID
}

func (b *Battle) openScope() {
	budget := 100_000 + 256*len(b.characters)
	b.scope = scope{budget: budget, answers: budget, fired: map[firing]int{}}
}

// runWaves goes on until all is quiet: waves, then the dying and their waves, then the dead and theirs. Terrain changes last.
func (b *Battle) runWaves() {
	for waves := 0; ; {
		flooded := len(b.answers) > b.scope.answers
		if b.scope.answers = max(b.scope.answers-len(b.answers), 0); flooded {
			b.answers = nil
		}
		calls := append(b.admit(b.scope.waves+1), drain(&b.calls)...)
		switch {
		case len(calls) > 0 || flooded:
			b.scope.waves++
			if waves++; waves > mostWaves || flooded || !b.runWave(calls) {
				b.emit(sim.Event{Type: sim.EventWavesCut, Wave: b.scope.waves})
			}
		case waves <= mostWaves && b.raiseDying():
		case b.raiseDeaths():
			waves = 0
		default:
			b.leaveMarks()
			return
		}
	}
}

// runWave reports whether the budget could bear the wave. If it couldn't, nothing is left of it.
func (b *Battle) runWave(calls []call) bool {
	planned := plan{Battle: b}
	for _, each := range calls {
		each.wave = b.scope.waves
		if planned.add(each); planned.reached > b.scope.budget {
			b.scope.budget = 0
			return false
		}
	}
	b.scope.budget -= planned.reached
	planned.carryOut()
	return true
}

// deathOccurrence returns an event of a character's fall. It descends from nothing.
func deathOccurrence(fallen *character, kind components.Occurrence, other *character) occurrence {
	return occurrence{kind: kind, other: other, skillID: fallen.fatal.skillID, key: fallen.fatal.key}
}

// raiseDying reports whether anyone has fallen to 0 HP since its last dying.
func (b *Battle) raiseDying() bool {
	fallen := keep(b.characters, func(someone *character) bool { return someone.hasFallen && !someone.isUp() })
	for _, someone := range fallen {
		someone.hasFallen = false
		event := deathOccurrence(someone, components.OccurrenceDying, someone.fatal.doer)
		event.descent.dying = someone
		b.raise(someone, event)
	}
	return len(fallen) > 0
}

// raiseDeaths reports whether anyone has died. They all die before any event is raised.
func (b *Battle) raiseDeaths() bool {
	died := keep(b.characters, func(someone *character) bool { return !someone.isUp() && !someone.isDead })
	for _, dead := range died {
		dead.isDead, dead.hasFallen = true, false
	}
	for _, dead := range died {
		b.raise(dead.fatal.doer, deathOccurrence(dead, components.OccurrenceKill, dead))
		b.raise(dead, deathOccurrence(dead, components.OccurrenceDeath, dead.fatal.doer))
		b.raiseNearby(deathOccurrence(dead, components.OccurrenceAllyDeath, dead), dead.isAlly, dead.at)
		b.raiseNearby(deathOccurrence(dead, components.OccurrenceEnemyDeath, dead), dead.isEnemy, dead.at)
	}
	return len(died) > 0
}

// settle runs waves between ticks, and then does what the rest of a tick would have done.
func (b *Battle) settle() {
	b.runWaves()
	b.storeNow(drain(&b.applications))
	b.updateMaxHP(b.characters...)
	b.clearAway()
}

// runStarts raises start for everyone new, and then for those whom they spawn.
func (b *Battle) runStarts() {
	b.openScope()
	for round := 1; round <= startRounds; round++ {
		newcomers := keep(b.characters, func(someone *character) bool { return !someone.hasStarted })
		if len(newcomers) == 0 {
			break
		}
		for _, someone := range newcomers {
			someone.hasStarted = true
			b.raise(someone, b.ownOccurrence(someone, components.OccurrenceStart))
		}
		b.spawnsNothing = round == startRounds
		b.settle()
	}
	b.spawnsNothing = false
}
