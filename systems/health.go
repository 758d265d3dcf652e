package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// health is the one path that all damage and healing takes. Damage is gathered for a step, and lands as the step ends.
type health struct {
	world     *ecs.World
	fates     *fates
	reactions *reactions

	step     uint32
	injuries []injury
	order    drawnOrder
	fatal    []*injury
	absorbed []absorption
	fallen   []fall
}

type injury struct {
	origin
	target, amount, taken int32
}

type absorption struct {
	row, resource, amount int32
}

// fall is a character's coming to 0 HP, with the origin of the fatal damage.
type fall struct {
	origin
	row int32
}

// needsOrigins reports whether anything will ask where damage came from.
func (h *health) needsOrigins() bool {
	return h.world.Book.Reacts || h.world.Book.Absorbs || h.world.Log.Wanted.Has(ecs.Died)
}

func (h *health) hurt(from origin, target, amount int32) {
	h.injuries = append(h.injuries, injury{origin: from, target: target, amount: amount})
}

// heal returns the HP that it restored. The caller gives a step's heals in drawn order.
func (h *health) heal(from origin, target, amount int32) int32 {
	if h.world.Health[target].Current == 0 && from.rescues != target+1 {
		return 0
	}
	restored := h.world.Heal(target, amount)
	if h.world.Book.Reacts {
		h.noteContest(target, restored != amount)
		if restored > 0 {
			h.reactions.raise(rules.OnHealed, target, from.doer, restored, &from)
		}
	}
	return restored
}

// endStep lands the damage that has been gathered.
func (h *health) endStep() {
	if h.step++; len(h.injuries) > 0 {
		h.landAll()
	}
}

func (h *health) landAll() {
	if h.world.Book.Reacts {
		for _, next := range inDrawnOrder(&h.order, h.injuries) {
			h.land(&h.injuries[next.place])
		}
	} else { // Nothing can tell one order from another.
		for index := range h.injuries {
			h.land(&h.injuries[index])
		}
	}
	h.reportAbsorbed()
	h.findKillers()
	h.injuries = h.injuries[:0]
	h.step++
}

func (h *health) land(i *injury) {
	left := i.amount
	for resource := 0; h.world.Book.Absorbs && resource < len(h.world.Book.Resources); resource++ {
		pool := h.world.Amount(i.target, resource)
		if amount := int32(min(pool/components.One, components.Fixed(left))); h.world.Book.Resources[resource].Absorbs && amount > 0 {
			h.world.SetAmount(i.target, resource, pool-rules.Count(amount))
			h.absorbed, left = append(h.absorbed, absorption{i.target, int32(resource), amount}), left-amount
		}
	}
	i.taken = h.world.Hurt(i.target, left)
	if h.world.Book.Reacts {
		h.noteContest(i.target, i.taken != i.amount || h.world.Health[i.target].Current == 0)
		if i.taken > 0 {
			h.reactions.raise(rules.OnDamaged, i.target, i.doer, i.taken, &i.origin)
		}
	}
}

// noteContest notes a draw if the order of a step's changes to one character decides what each does.
func (h *health) noteContest(row int32, short bool) {
	fate := h.fates.of(row)
	if fate.step == h.step+1 && (short || fate.short) {
		h.world.NoteDraw()
	}
	fate.step, fate.short = h.step+1, short
}

func (h *health) reportAbsorbed() {
	slices.SortFunc(h.absorbed, func(a, b absorption) int {
		return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.resource, b.resource))
	})
	total := int32(0)
	for index, part := range h.absorbed {
		total += part.amount
		if next := h.absorbed[index+1:]; len(next) == 0 || next[0].row != part.row || next[0].resource != part.resource {
			h.world.Log.Add(ecs.Absorbed, part.row, ecs.None).With(total, uint16(part.resource))
			total = 0
		}
	}
	h.absorbed = h.absorbed[:0]
}

func (h *health) findKillers() {
	h.fatal = h.fatal[:0]
	for index := range h.injuries {
		if injury := &h.injuries[index]; h.world.Health[injury.target].Current == 0 {
			h.fatal = append(h.fatal, injury)
		}
	}
	slices.SortFunc(h.fatal, func(a, b *injury) int {
		return cmp.Or(cmp.Compare(a.target, b.target), cmp.Compare(a.doer, b.doer), cmp.Compare(a.key, b.key))
	})
	for rest := h.fatal; len(rest) > 0; {
		count := runOf(rest, func(i *injury) int32 { return i.target })
		if slices.ContainsFunc(rest[:count], func(i *injury) bool { return i.taken > 0 }) {
			h.fell(h.fatalOf(rest[:count]))
		}
		rest = rest[count:]
	}
}

// runOf returns how many injuries from the first have the same value.
func runOf(injuries []*injury, value func(*injury) int32) (count int) {
	for count < len(injuries) && value(injuries[count]) == value(injuries[0]) {
		count++
	}
	return count
}

// fatalOf returns the greatest damage of the source that did the most. The injuries are by source, in drawn order.
func (h *health) fatalOf(injuries []*injury) (fatal *injury) {
	var earliest *injury
	most := int64(-1)
	for len(injuries) > 0 {
		own := injuries[:runOf(injuries, func(i *injury) int32 { return i.doer })]
		total, greatest := int64(0), own[0]
		for _, injury := range own {
			total += int64(injury.amount)
			if injury.amount > greatest.amount {
				greatest = injury
			}
		}
		if total > most || total == most && own[0].key < earliest.key {
			most, earliest, fatal = total, own[0], greatest
		}
		injuries = injuries[len(own):]
	}
	return fatal
}

func (h *health) fell(fatal *injury) {
	fate := h.fates.of(fatal.target)
	fate.killer, h.fates.departing = fatal.doer+1, append(h.fates.departing, fatal.target)
	if h.world.Book.Reacts {
		h.fallen = append(h.fallen, fall{origin: origin{key: fatal.key, skill: fatal.skill, doer: fatal.doer}, row: fatal.target})
		fate.fall = int32(len(h.fallen))
	}
}
