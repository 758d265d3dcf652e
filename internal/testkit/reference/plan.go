package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

// plan is all that a wave will do, with every formula already read.
type plan struct {
	*Battle
	reached int // recipients, for the budget

	damages, heals  []*change
	blows           []blow    // of the attacks that are used
	supports        []*change // of the heals and casts that are used
	removes, spawns []counted
	gains           []gain
	applies         []application
	shoves          []shove
	leavers         []*character
	left            []mark
}

// counted is a deed with its stacks or its count.
type counted struct {
	deed
	count int
}

// stamina is its name among the resources of a gain.
const stamina = "stamina"

// pool is one character's stamina or resource.
type pool struct {
	owner *character
	id    string
	most  components.Fixed
}

type gain struct {
	origin
	pool
	amount components.Fixed
}

func (p *plan) carryOut() {
	p.marks = append(p.marks, p.left...)
	applied := append(p.hurt(), p.mend()...)
	for _, each := range inDrawnOrder(p.removes) {
		p.removeStacks(each)
	}
	p.updateMaxHP(p.characters...)
	p.gain()
	for _, each := range inDrawnOrder(p.applies) {
		p.emit(each.describe(sim.Event{Type: sim.EventApply, Target: each.to.id, Condition: each.Condition, Stacks: each.Stacks, Ticks: each.Ticks}))
	}
	p.hand(append(applied, p.applies...))
	p.shove(inDrawnOrder(p.shoves))
	for _, each := range inDrawnOrder(p.spawns) {
		p.spawnNear(each)
	}
	for _, someone := range p.leavers {
		someone.isLeaving = true
	}
}

// hurt returns the conditions that the blows apply.
func (p *plan) hurt() []application {
	var reports []report
	for _, each := range p.damages {
		reports = append(reports, report{each.origin, sim.Event{Type: sim.EventDamage, Target: each.to.id, Damage: each.amount}})
	}
	for _, each := range p.blows {
		reports = append(reports, report{each.origin, each.event()})
	}
	p.emitInDrawnOrder(reports)
	p.shoves = append(p.shoves, p.pushesOf(p.blows)...)
	return p.landBlows(p.blows, p.damages)
}

// mend returns the conditions that the heals and casts apply.
func (p *plan) mend() (applied []application) {
	p.landHeals(slices.Concat(p.heals, p.supports))
	var reports []report
	for _, each := range p.heals {
		reports = append(reports, report{each.origin, sim.Event{Type: sim.EventHealing, Target: each.to.id, Healing: each.restored}})
	}
	for _, each := range p.supports {
		reports = append(reports, report{each.origin, p.supportEvent(each)})
		applied = append(applied, p.reach(each.origin, each.to, each.restored)...)
	}
	p.emitInDrawnOrder(reports)
	return applied
}

func (b *Battle) removeStacks(order counted) {
	holder := order.recipient
	for _, id := range alphabetical(holder.stored) {
		if id != order.Remove && !slices.Contains(b.definitions[id].Tags, order.RemoveTagged) {
			continue
		}
		stored := holder.stored[id]
		removed := min(order.count, stored.stacks)
		stored.stacks -= removed
		if holder.stored[id] = stored; stored.stacks == 0 {
			delete(holder.stored, id)
		}
		b.emit(order.describe(sim.Event{Type: sim.EventRemove, Target: holder.id, Condition: id, Stacks: removed}))
	}
}

// gain sums the gains to each pool, and then clamps once.
func (p *plan) gain() {
	sums := map[pool]components.Fixed{}
	for _, each := range inDrawnOrder(p.gains) {
		sums[each.pool] += each.amount
		p.emit(each.describe(sim.Event{Type: sim.EventGain, Target: each.owner.id, Resource: each.id, Amount: each.amount}))
	}
	for to, sum := range sums {
		if to.id == stamina {
			to.owner.stamina = clamp(to.owner.stamina+sum, 0, to.most)
		} else {
			to.owner.resources[to.id] = clamp(to.owner.resources[to.id]+sum, 0, to.most)
		}
	}
}

func (b *Battle) spawnNear(order counted) {
	written := content.Character{Faction: order.faction, Archetype: order.Spawn}
	for range order.count {
		var free []hex.Hex
		for distance, tags := 1, b.tagsOf(written); distance <= limit.Distance && free == nil; distance++ {
			free = keep(b.ringByRule(order.recipient.at, distance, b.openTo(tags)), b.freeFor(tags))
		}
		if free == nil || b.spawnsNothing {
			return
		}
		written.At = drawHex(order.key, free)
		b.arrive(written, order.describe(sim.Event{Target: idOf(order.doer)}))
	}
}

func drawHex(key draw.Key, hexes []hex.Hex) hex.Hex { return lowest(hexes, key.Hex)[0] }
