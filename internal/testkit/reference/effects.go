package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// call is a list of effects for a wave: those of a reaction that fired, or of a skill that reached someone.
type call struct {
	origin
	effects []content.Effect
	event   components.Occurrence // "" for a skill
	read    reading
}

// reach returns the condition that a skill applies to a character, if any, and calls for its effects.
func (b *Battle) reach(from origin, someone *character, amount int) []application {
	skill := b.content.Skills[from.skillID]
	if skill.Effects != nil {
		read := b.reading(from, someone)
		read.amount, from.card, from.cause = fixed(amount), nil, ""
		b.calls = append(b.calls, call{origin: from, effects: skill.Effects, read: read})
	}
	if skill.Applies == nil {
		return nil
	}
	return []application{{from, someone, *skill.Applies}}
}

// deed is one effect on one recipient.
type deed struct {
	call
	content.Effect
	recipient *character
	centre    *character // from which a push goes
}

// add works out what a call does. It changes nothing in the battle.
func (p *plan) add(asked call) {
	for place, effect := range asked.effects {
		if effect.To == "" && asked.event != "" && !vocabulary.HasOther(asked.event) {
			effect.To = components.RecipientSelf
		}
		each := deed{call: asked, Effect: effect}
		each.key = asked.key.Effect(place)
		each.read.key = each.key
		each.centre = each.findCentre()
		for _, recipient := range p.recipients(each) {
			p.reached++
			if one := each.on(recipient); one.read.holds("if", effect.If) && one.read.isLucky(effect.Chance) {
				p.addVerb(one)
			}
		}
	}
}

func (d deed) findCentre() *character {
	if d.To == components.RecipientSelf || d.Around == components.RecipientOther || vocabulary.IsGroup(d.To) && d.doer == nil {
		return d.read.other
	}
	return d.doer
}

func (d deed) on(recipient *character) deed {
	d.recipient, d.origin = recipient, d.reaching(recipient, 0)
	if d.read.key = d.key; d.To != components.RecipientSelf {
		d.read.other = recipient
	}
	return d
}

func (b *Battle) recipients(d deed) []*character {
	canReceive := func(someone *character) bool { return someone != nil && (!someone.isDead || d.Spawn != "") }
	switch {
	case d.To == components.RecipientSelf:
		return keep([]*character{d.doer}, canReceive)
	case d.To == components.RecipientSource:
		return keep([]*character{d.read.source}, canReceive)
	case !vocabulary.IsGroup(d.To):
		return keep([]*character{d.read.other}, canReceive)
	case d.centre == nil:
		return nil
	}
	centre, team := d.centre.at, b.teamOf(d.faction)
	group := keep(b.within(centre, d.read.wholeOr(0, "within", d.Within, 1, limit.Distance)), func(someone *character) bool {
		return someone != d.centre && canReceive(someone) && !b.isSheltered(centre, someone.at) &&
			(d.To == components.RecipientEveryone || (someone.team == team) == (d.To == components.RecipientAllies))
	})
	slices.SortFunc(group, func(one, other *character) int {
		return cmp.Or(cmp.Compare(centre.Distance(one.at), centre.Distance(other.at)), cmp.Compare(d.key.Reaching(one.id, 0), d.key.Reaching(other.id, 0)))
	})
	return group[:min(len(group), d.read.wholeOr(limit.Recipients, "most", d.Most, 1, limit.Recipients))]
}

func (p *plan) addVerb(d deed) {
	read, to := d.read, d.recipient
	switch {
	case d.Damage != "":
		p.damages = append(p.damages, &change{origin: d.origin, to: to, amount: p.damageTaken(d.origin, to, read.number("damage", d.Damage, 0, limit.HP), nil)})
	case d.Heal != "":
		p.heals = append(p.heals, &change{origin: d.origin, to: to, amount: read.wholeOr(0, "heal", d.Heal, 0, limit.HP)})
	case d.Gain != nil:
		p.addGains(d)
	case d.Apply != "":
		p.applies = append(p.applies, application{d.origin, to, content.StoredCondition{
			Condition: d.Apply, Permanent: d.Permanent,
			Ticks: read.wholeOr(0, "ticks", d.Ticks, 1, limit.Ticks), Stacks: read.wholeOr(1, "stacks", d.Stacks, 1, limit.Stacks),
		}})
	case d.Remove != "" || d.RemoveTagged != "":
		p.removes = append(p.removes, counted{d, read.wholeOr(limit.Stacks, "stacks", d.Stacks, 1, limit.Stacks)})
	case d.Push != "":
		p.addPush(d)
	case d.Jump != "":
		p.shoves = append(p.shoves, shove{origin: d.origin, to: to, landing: d.Jump})
	case d.Spawn != "":
		p.spawns = append(p.spawns, counted{d, read.wholeOr(1, "count", d.Count, 1, limit.Spawns)})
	case d.Use != "":
		if d.doer != nil && (d.doer.isUp() || d.event == components.OccurrenceDeath) && p.canUse(d.doer, d.Use, to) {
			d.skillID = d.Use
			p.addUse(d.origin, aimAt(d.doer, to))
		}
	default:
		p.leavers = append(p.leavers, to)
	}
}

func (p *plan) addGains(d deed) {
	for _, id := range alphabetical(d.Gain) {
		most := d.recipient.maxStamina
		if id != stamina {
			most = p.capacity(d.recipient, id)
		}
		p.gains = append(p.gains, gain{d.origin, pool{d.recipient, id, most}, d.read.number("gain."+id, d.Gain[id], -limit.Value, limit.Value)})
	}
}

func (p *plan) addPush(d deed) {
	if d.centre == nil || d.centre == d.recipient {
		return
	}
	from, to, hexes := d.centre.at, d.recipient.at, d.read.wholeOr(0, "push", d.Push, -limit.Distance, limit.Distance)
	lead := from.Distance(to)
	if hexes < 0 {
		from, to, hexes, lead = to, from, -hexes, -lead
	}
	p.shoves = append(p.shoves, shove{origin: d.origin, to: d.recipient, direction: p.direction(d.faction, from, to), hexes: hexes, lead: lead})
}

func (b *Battle) canUse(user *character, skillID string, target *character) bool {
	skill := b.content.Skills[skillID]
	if skill.Reach != nil {
		between := user.engagementWith(target)
		return between != nil && reaches(skill, between.rung)
	}
	return b.checkRangeAndSight(user, skillID, target.at) == ""
}

// addUse resolves an attack, heal or cast that has no card.
func (p *plan) addUse(from origin, at aim) {
	skill := p.content.Skills[from.skillID]
	p.left = append(p.left, p.marksOf(from, at)...)
	for _, someone := range keep(p.reachedBy(from, at), func(someone *character) bool { return !someone.isDead }) {
		for place := range max(len(skill.Strikes), 1) {
			if p.reached++; skill.Action == components.ActionAttack {
				p.blows = append(p.blows, p.roll(blow{origin: from.reaching(someone, place), place: place, victim: someone, centre: at.centre}))
			} else {
				p.supports = append(p.supports, p.support(from, someone))
			}
		}
	}
}
