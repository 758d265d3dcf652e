package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// verdicts is a fast path of Resolution: one worker's memory of the chance and the damage of blows between
// characters who hold no condition. Those follow from a few numbers, and a crowd repeats them.
type verdicts struct {
	known   []verdict // direct-mapped
	on      bool
	holds   bool // someone may have one
	version uint64
}

// circumstances is all that such a blow depends on.
type circumstances struct {
	measured uint64 // of the source and of the target
	overlays uint64 // the sum to hit, and the multiplier
	skills   uint64 // the attack, the guard, and the distance if a formula reads it; never 0
}

type verdict struct {
	circumstances
	chance, damage int32
}

func (v *verdicts) prepare(world *ecs.World) {
	book := world.Book
	// An account runs a blow's sums again unless they were noted, and by then the distance may have changed.
	v.on = world.Caches.On(cache.Verdicts) && len(book.Unmasked) == 0 && !book.MeasuredReadBattle && !(book.BlowFormulas && world.Log.Wanted&accountable != 0)
	v.holds = world.AnyHolds()
	if version := world.Caches.Version(cache.Verdicts); v.version != version {
		v.version = version
		clear(v.known)
	}
	if wanted := min(4096, 64<<(bits.Len32(uint32(world.Rows))/2)); v.on && len(v.known) < wanted {
		v.known = make([]verdict, wanted)
	}
}

// assess reports whether it has given a blow its chance and its damage.
func (v *verdicts) assess(s *resolutionSystem, sums *assessor, b *blow, skill *rules.Skill) bool {
	if !v.on || skill.Damage.Formula != nil || skill.Hit.Formula != nil || v.holds && s.conditions[b.source].Holds.Len()|s.conditions[b.target].Holds.Len() != 0 {
		return false
	}
	book := s.world.Book
	if len(book.Untabled) > 0 {
		b.sourceMeasured, b.targetMeasured = s.stance(b.source, b).Measured(), s.stance(b.target, b).Measured()
	} else if len(book.ByBit) > 0 {
		b.sourceMeasured = book.Alone(s.timeline[b.source].Footwork(), s.status[b.source].Engagements, s.balance[b.source].Value)
		b.targetMeasured = book.Alone(s.timeline[b.target].Footwork(), s.status[b.target].Engagements, s.balance[b.target].Value)
		if b.engagement != ecs.None {
			const one = int32(components.One)
			pressure, control := s.engagements[b.engagement].SharesAgainst(b.source)
			b.sourceMeasured |= book.ByPressure[pressure] | book.ByControl[control]
			b.targetMeasured |= book.ByPressure[one-pressure] | book.ByControl[one-control]
		}
	}
	ofTarget := book.OfTarget | book.OfGuard&uint32(-count(b.guard >= 0))
	measured, overlays := uint64(b.sourceMeasured&book.OfSource)<<32|uint64(b.targetMeasured&ofTarget), uint64(uint32(b.toHit))<<32|uint64(uint32(b.multiplier))
	skills := 1<<63 | uint64(b.skill)<<16 | uint64(uint16(b.guard))
	if book.BlowFormulas {
		skills |= uint64(s.world.At(b.source).Distance(s.world.At(b.target))) << 32
	}
	known := &v.known[int((measured*0x9e3779b97f4a7c15+overlays*0xbf58476d1ce4e5b9+skills*0x94d049bb133111eb)>>52)&(len(v.known)-1)]
	if known.measured != measured || known.overlays != overlays || known.skills != skills {
		sums.begin(b, nil, skill, 0, s.timeline[b.source].Footwork(), s.timeline[b.target].Footwork())
		sums.assessChance(b)
		sums.assessDamage(b)
		*known = verdict{circumstances{measured, overlays, skills}, b.chance, b.damage}
	}
	b.chance, b.damage = known.chance, known.damage
	return true
}
