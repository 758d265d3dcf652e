package systems

import (
	"math/bits"
	"sync"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// postures is a fast path of Overlay. A posture is the cards of a plan that empower its attacks, or those that
// protect its owner, with what they do to a blow in every window of beats. Number 0 has no cards.
type postures struct {
	mutex   sync.Mutex // Workers add to them in Decision, and only read them afterwards.
	numbers map[postureCards]uint8
	tables  [256]*postureTable
	version uint64
}

type postureCards struct {
	cards      [mostPlanCards]struct{ skill, start uint16 }
	count      int
	protecting bool
}

type postureTable [limit.Beats][limit.Beats + 1]struct {
	toHit, multiplier int32
	guard             int16
}

var noPosture = func() (table postureTable) {
	for start := range table {
		for end := range table[start] {
			table[start][end].multiplier, table[start][end].guard = int32(components.One), -1
		}
	}
	return table
}()

func newPostures() *postures {
	return &postures{numbers: map[postureCards]uint8{}, tables: [256]*postureTable{&noPosture}}
}

// describe gives the timeline of a plan its postures, while there are numbers left.
func (p *postures) describe(world *ecs.World, timeline *components.Timeline, cards []components.Card) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	book := world.Book
	if version := world.Caches.Version(cache.Postures); p.version != version { // The plans have been forgotten too.
		p.version = version
		clear(p.numbers)
	}
	timeline.SetPostures(p.number(book, cards, timeline.Empowering(), false), p.number(book, cards, timeline.Protecting(), true))
}

func (p *postures) number(book *rules.Book, cards []components.Card, mask uint16, protecting bool) uint8 {
	key := postureCards{protecting: protecting}
	for rest := mask; rest != 0; rest, key.count = rest&(rest-1), key.count+1 {
		card := &cards[bits.TrailingZeros16(rest)]
		key.cards[key.count].skill, key.cards[key.count].start = card.Skill, uint16(card.Start)
	}
	if mask == 0 || p.numbers[key] != 0 || len(p.numbers) == len(p.tables)-1 {
		return p.numbers[key]
	}
	table := new(postureTable)
	for start := range uint8(limit.Beats) {
		for end := start + 1; end <= limit.Beats; end++ {
			sample := blow{empowering: mask, protecting: mask, guard: -1}
			if protecting {
				sample.protect(book, cards, start, end, nil)
			} else {
				sample.empower(book, cards, start, end, nil)
			}
			table[start][end].toHit, table[start][end].multiplier, table[start][end].guard = sample.toHit, sample.multiplier, sample.guard
		}
	}
	p.numbers[key] = uint8(len(p.numbers) + 1)
	p.tables[p.numbers[key]] = table
	return p.numbers[key]
}

// gatherQuickly is gatherBlow for the usual attacks, which strike once and have no area. It reports whether it could take this one.
func (s *overlaySystem) gatherQuickly(blows *blowList, place int32) bool {
	world, timelines, byBeat := s.world, s.timeline, s.beat != everyBeat
	card := world.Card(place)
	source, target, skill, own := card.Owner, card.Target, world.Skill(card), &timelines[card.Owner]
	if !skill.SingleBlow {
		return false
	}
	if own.Count() == 0 || byBeat && s.health[source].Current == 0 {
		return true
	}
	var engagement int32
	strikes := 1 // or 0 for a whiff, which is then dropped with no branch to mispredict
	if skill.Reach != 0 {
		// A plan notes which engagement it meant, and that is seldom out of date.
		if engagement = world.Engaged[source].Entities[card.Detail%6]; card.Detail >= world.Status[source].Engagements || s.engagements[engagement].Other(source) != target {
			if engagement = world.Between(source, target); engagement == ecs.None {
				return false
			}
		}
		strikes = int(skill.Reach >> (s.engagements[engagement].Range & 15) & 1)
	} else if target = world.Grid.Cell(card.Locked).Row(); skill.Homing || skill.Sight && world.Book.WallsStopAll || target == source {
		return false
	} else if target == ecs.None {
		return !s.keepsWhiffs
	} else {
		engagement = world.Between(source, target)
	}
	if byBeat {
		strikes &= count(s.health[target].Current > 0)
	}
	if s.keepsWhiffs && strikes == 0 {
		return false
	}
	b, other := blows.add(card, place, target, engagement), &timelines[target]
	b.face(own, other)
	if !skill.Rolls || count(own.Offence() == 0)&count(b.empowering != 0)|count(other.Defence() == 0)&count(b.protecting != 0) != 0 {
		b.gather(world.Book, world.TimedCards, world.TimedCards, nil)
	} else {
		start, end := b.window(skill)
		offence, defence := &s.postures.tables[own.Offence()][start][end], &s.postures.tables[other.Defence()][start][end]
		b.toHit, b.multiplier, b.guard = offence.toHit+defence.toHit, offence.multiplier, defence.guard
	}
	blows.list = blows.list[:len(blows.list)-1+strikes]
	return true
}
