package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// overlaySystem finds whom each due attack strikes, and gathers the cards on both sides that overlap it.
// It leaves the blows in each chunk.
type overlaySystem struct {
	world        *ecs.World
	chunks       *chunks
	timeline     []components.Timeline
	health       []components.Health
	engagements  []components.Engagement
	beat         uint8 // that is being gathered, or everyBeat
	postures     *postures
	keepsWhiffs  bool // something will ask about the attacks that strike nobody
	sort, gather task
}

func newOverlay(world *ecs.World, chunks *chunks, postures *postures) *overlaySystem {
	s := &overlaySystem{world: world, chunks: chunks, postures: postures}
	query := world.Query()
	ecs.Read(query, &s.timeline)
	ecs.Read(query, &s.health)
	ecs.Read(query, &s.engagements)
	s.sort, s.gather = s.sortChunk, s.gatherChunk
	return s
}

const everyBeat = limit.Beats

// update gathers all the blows, unless Resolution will ask for them beat by beat.
func (s *overlaySystem) update() {
	for _, chunk := range s.chunks.visits {
		chunk.blows.clear()
	}
	s.keepsWhiffs = s.world.Book.Leaves || s.world.Log.Wanted.Has(ecs.Whiffed)
	if !s.world.Book.ByBeat && s.chunks.anyDue(vocabulary.AttackStage) {
		s.gatherBeat(everyBeat)
	}
}

// beats sorts the due attacks by the beats of their blows, and returns a bit for each beat that has any.
func (s *overlaySystem) beats() (beats uint16) {
	s.chunks.each(s.sort)
	for _, chunk := range s.chunks.visits {
		beats |= chunk.blows.beats
	}
	return beats
}

func (s *overlaySystem) sortChunk(_ int, chunk *chunk) {
	blows := &chunk.blows
	for ; blows.beats != 0; blows.beats &= blows.beats - 1 {
		beat := bits.TrailingZeros16(blows.beats)
		blows.byBeat[beat] = blows.byBeat[beat][:0]
	}
	for _, place := range chunk.agenda.due[vocabulary.AttackStage] {
		card, own := s.world.Card(place), uint16(0)
		for _, strike := range s.world.Skill(card).Strikes {
			if beat := card.Start + strike; own>>beat&1 == 0 {
				own, blows.byBeat[beat] = own|1<<beat, append(blows.byBeat[beat], place)
			}
		}
		blows.beats |= own
	}
}

func (s *overlaySystem) gatherBeat(beat uint8) {
	s.beat = beat
	s.chunks.each(s.gather)
}

func (s *overlaySystem) gatherChunk(_ int, chunk *chunk) {
	blows, attacks := &chunk.blows, chunk.agenda.due[vocabulary.AttackStage]
	blows.list = slices.Grow(blows.list, max(len(attacks)-len(blows.list), 0))
	if s.beat != everyBeat {
		attacks = blows.byBeat[s.beat]
	}
	quick := s.world.Caches.On(cache.Postures)
	for _, place := range attacks {
		if quick && s.gatherQuickly(blows, place) {
			continue
		}
		card := dueCard(s.world, place)
		if card == nil {
			continue
		}
		for strike, beat := range s.world.Skill(card).Strikes {
			if s.beat == everyBeat || s.beat == card.Start+beat && s.health[card.Owner].Current > 0 {
				s.gatherBlow(blows, card, place, uint8(strike))
			}
		}
	}
}

func (s *overlaySystem) gatherBlow(blows *blowList, card *components.Card, place int32, strike uint8) {
	world, first := s.world, len(blows.list)
	blows.addVictims(world, card, place, strike, s.beat != everyBeat)
	for index := first; index < len(blows.list); index++ {
		blow := &blows.list[index]
		blow.face(&s.timeline[blow.source], &s.timeline[blow.target])
		blow.gather(world.Book, world.TimedCards, world.TimedCards, nil)
	}
	if len(blows.list) == first && s.keepsWhiffs {
		blows.add(card, place, ecs.None, ecs.None)
	}
}

// addVictims adds a blow for each character that an attack would strike now.
func (l *blowList) addVictims(world *ecs.World, card *components.Card, place int32, strike uint8, sparesDead bool) {
	skill := world.Skill(card)
	if skill.Reach != 0 {
		between := world.Between(card.Owner, card.Target)
		if between != ecs.None && skill.Reach>>world.Engagements[between].Range&1 != 0 && (!sparesDead || world.Health[card.Target].Current > 0) {
			l.add(card, place, card.Target, between).place = strike
		}
		return
	}
	if at, found := aimOf(world, card, skill); found {
		l.reached = at.reached(l.reached[:0], world, skill)
		for _, row := range l.reached {
			if !sparesDead || world.Health[row].Current > 0 {
				l.add(card, place, row, world.Between(card.Owner, row)).place = strike
			}
		}
	}
}

// face notes the cards on both sides that could bear on an attack. Only timed cards can.
func (b *blow) face(own, other *components.Timeline) {
	b.own, b.empowering, b.other, b.protecting = own.First(), own.Empowering(), other.First(), other.Protecting()
}

// window returns the beats, from the first to past the last, in which other cards meet a blow.
func (b *blow) window(attack *rules.Skill) (start, end uint8) {
	if attack.Pinpoint {
		return b.start + attack.Strikes[b.place], b.start + attack.Strikes[b.place] + 1
	}
	return b.start, b.start + attack.Beats
}

// gather sums the overlays on an attack, and finds the guard against it.
func (b *blow) gather(book *rules.Book, own, other []components.Card, notes *ledger) {
	attack := &book.Skills[b.skill]
	start, end := b.window(attack)
	b.empower(book, own, start, end, notes)
	if attack.Rolls {
		b.protect(book, other, start, end, notes)
	}
}

func (b *blow) empower(book *rules.Book, own []components.Card, start, end uint8, notes *ledger) {
	toHit, multiplier := components.Fixed(0), components.One
	for mask := b.empowering; mask != 0; mask &= mask - 1 {
		card := &own[int(b.own)+bits.TrailingZeros16(mask)]
		if skill := &book.Skills[card.Skill]; max(card.Start, start) < min(card.Start+skill.Beats, end) {
			toHit += skill.Overlay.ToHit
			multiplier = rules.Stacked(multiplier, skill.Overlay.DamageMult, 1)
			notes.multiply(OverlayTerm, skill.ID, b.source, skill.Overlay.DamageMult)
			notes.add(OverlayTerm, skill.ID, b.source, skill.Overlay.ToHit)
		}
	}
	b.toHit, b.multiplier = int32(toHit), int32(multiplier)
}

func (b *blow) protect(book *rules.Book, other []components.Card, start, end uint8, notes *ledger) {
	for mask := b.protecting; mask != 0; mask &= mask - 1 {
		card := &other[int(b.other)+bits.TrailingZeros16(mask)]
		if skill := &book.Skills[card.Skill]; max(card.Start, start) < min(card.Start+skill.Beats, end) {
			b.toHit -= int32(skill.Overlay.Defense)
			notes.add(OverlayTerm, skill.ID, b.target, -skill.Overlay.Defense)
			if skill.Action == rules.Guard && (b.guard < 0 || skill.Defense > book.Skills[b.guard].Defense) {
				b.guard = int16(skill.Index)
			}
		}
	}
}
