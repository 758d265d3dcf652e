package reference

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

const (
	closeBy    = 4 // the slack of a walk to a squad's hex
	nearEnough = 2 // hexes from a place that can't be had
)

// place is where an order sends one member.
type place struct {
	at      hex.Hex
	isClose bool // the member has left its squad's route, for good
}

func (c *character) isOnPlace() bool { return c.place != nil && c.place.at == c.at }

func (b *Battle) handOutPlaces() {
	for _, group := range b.squads {
		if members := b.membersOf(group); group.walks() && members != nil {
			b.placeMembers(members)
		}
	}
}

// placeMembers keeps the shape of those who have no place, as far as it can. Ties go as the first member breaks them.
func (b *Battle) placeMembers(members []*character) {
	leader, centre := members[0], members[0].squad.at
	unplaced := keep(members, func(member *character) bool { return member.place == nil })
	if unplaced == nil {
		return
	}
	slices.SortFunc(unplaced, func(one, other *character) int { return b.boardOrder(leader, one.at, other.at) })
	isUnclaimed := func(at hex.Hex) bool {
		return !slices.ContainsFunc(members, func(member *character) bool { return member.place != nil && member.place.at == at })
	}
	if all(unplaced, func(member *character) bool { return b.stepsTo(member, centre)(member.at) == endless }) {
		centre = b.closest(unplaced[0], leader, centre)
	}
	shift := line(b.meanOf(leader, unplaced), centre)
	for _, member := range unplaced {
		steps, wanted := b.stepsTo(member, centre), member.at.Add(shift)
		if steps(member.at) == endless {
			b.claim(member, member.at)
		} else if b.cost(member.tags, wanted) > 0 && isUnclaimed(wanted) && steps(wanted) <= 2*wanted.Distance(centre)+closeBy {
			b.claim(member, wanted)
		}
	}
	for _, member := range keep(unplaced, func(member *character) bool { return member.place == nil }) {
		steps := flood(centre, len(members), b.openTo(member.tags)) // So many steps reach more hexes than the others can have claimed.
		spare := keep(slices.Collect(maps.Keys(steps)), func(at hex.Hex) bool { return b.cost(member.tags, at) > 0 && isUnclaimed(at) })
		if spare == nil {
			spare = []hex.Hex{member.at}
		}
		b.claim(member, slices.MinFunc(spare, func(one, other hex.Hex) int {
			return cmp.Or(steps[one]-steps[other], b.boardOrder(leader, one, other))
		}))
	}
}

// meanOf rounds the two coordinates that a chooser's ties compare, with halves upwards.
func (b *Battle) meanOf(chooser *character, members []*character) hex.Hex {
	var sum hex.Hex
	for _, member := range members {
		sum = sum.Add(member.at)
	}
	count := len(members)
	rough := hex.At(sum.Q/count, sum.R/count)
	return keep(slices.Concat([]hex.Hex{rough}, rough.Ring(1), rough.Ring(2), rough.Ring(3)), func(at hex.Hex) bool {
		excess := b.tieCoordinates(chooser, line(sum, hex.At(at.Q*count, at.R*count)))
		return all(excess, func(each int) bool { return -count < 2*each && 2*each <= count })
	})[0]
}

func (b *Battle) openTo(tags []string) func(hex.Hex) bool {
	return func(at hex.Hex) bool { return b.cost(tags, at) > 0 }
}

// stepsTo returns how many steps a member would take from a hex to a centre, or endless.
func (b *Battle) stepsTo(member *character, centre hex.Hex) func(hex.Hex) int {
	if !b.isUneven() {
		return centre.Distance
	}
	return orEndless(flood(centre, endless, b.openTo(member.tags)))
}

func (b *Battle) claim(member *character, at hex.Hex) {
	member.place = &place{at: at}
	b.noteIfClose(member)
}

func (b *Battle) noteIfClose(member *character) {
	if member.place.isClose {
		return
	}
	walk := b.walksTo(member.tags, member.squad.at)
	isBesideSettled := slices.ContainsFunc(b.within(member.at, 1), func(mate *character) bool {
		return mate != member && mate.squad == member.squad && mate.isOnPlace() && mate.place.isClose
	})
	member.place.isClose = !b.isUneven() || isBesideSettled || member.at.Distance(member.place.at) <= 8 || walk(member.at) == endless || walk(member.at)-closeBy <= walk(member.place.at)
}

func (c *character) canWalk() bool {
	return c.walkingSlot() != nil && c.control != components.ControlPlayer
}

// isMate reports whether the other, who may be nobody, is of the same squad and can walk.
func (c *character) isMate(other *character) bool {
	return other != nil && other.squad == c.squad && other.canWalk()
}

func (b *Battle) hasArrived(member *character) bool {
	at := member.place.at
	return member.isOnPlace() || !member.canWalk() ||
		member.at.Distance(at) <= nearEnough && !b.isFreeFor(member.tags, at) && !member.isMate(b.holder(at))
}

// trade gives a close member another's place, where that untangles them.
func (b *Battle) trade(member *character) {
	if !member.place.isClose {
		return
	}
	if mate := cmp.Or(b.crossedWith(member), b.settledInTheWay(member)); mate != nil {
		mate.place, member.place = member.place, &place{at: mate.place.at, isClose: true}
	}
}

func (b *Battle) canTrade(member, other *character) bool {
	return member.isMate(other) && b.cost(member.tags, other.place.at) > 0 && b.cost(other.tags, member.place.at) > 0
}

// crossedWith returns the neighbour who is on a member's place, if it is no nearer its own place than the member is.
func (b *Battle) crossedWith(member *character) *character {
	mate := b.holder(member.place.at)
	if !b.canTrade(member, mate) || mate.at.Distance(member.at) != 1 ||
		b.walksTo(member.tags, mate.place.at)(member.at) > b.walksTo(mate.tags, mate.place.at)(mate.at) {
		return nil
	}
	return mate
}

// settledInTheWay returns the first neighbour who is on its own place and nearer a member's, if no free one is nearer or the member is waiting.
func (b *Battle) settledInTheWay(member *character) *character {
	walk := b.walksTo(member.tags, member.place.at)
	nearer := keep(b.neighbours(member, member.at), func(next hex.Hex) bool { return walk(next) < walk(member.at) })
	if b.paceOf(member) != waiting && slices.ContainsFunc(nearer, b.freeFor(member.tags)) {
		return nil
	}
	for _, next := range nearer {
		if mate := b.holder(next); b.canTrade(member, mate) && mate.isOnPlace() {
			return mate
		}
	}
	return nil
}
