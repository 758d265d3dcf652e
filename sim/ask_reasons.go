package sim

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

var reasons = [...]Reason{
	engine.Disabled: Disabled, engine.Prevented: Prevented, engine.OnCooldown: OnCooldown, engine.TriggerFailed: TriggerFailed,
	engine.NoStamina: NoStamina, engine.NoRoom: NoRoom, engine.NoTarget: NoTarget, engine.FilterFailed: FilterFailed,
	engine.OutOfRange: OutOfRange, engine.NoSight: NoSight, engine.FullHealth: FullHealth,
}

// rejection is a failed attempt, and what was attempted.
type rejection struct {
	engine.Attempt
	order engine.Order
	laid  []layout.Card // already on the timeline
	given bool          // a command gave the target
}

// reject puts a failed attempt into words and numbers.
func (b *Battle) reject(failed rejection) Verdict {
	verdict := Verdict{Status: Rejected, Reason: reasons[failed.Reason], Candidate: b.world.ID(failed.Candidate)}
	row, skill := failed.order.Row, failed.order.Slot.Skill
	switch failed.Reason {
	case engine.Disabled:
		verdict.Text = "the slot is disabled"
	case engine.Prevented:
		verdict.Text = fmt.Sprintf("%s has %s, which prevents any %s", b.name(row), b.world.Book.Conditions[failed.Condition].ID, skill.ActionName)
	case engine.OnCooldown:
		left := int(b.world.CooldownsOf(row)[failed.order.Place])
		verdict.Actual, verdict.Text = whole(left), counted(left, "tick", "ticks")+" of cooldown left"
	case engine.TriggerFailed:
		b.rejectTrigger(&verdict, failed)
	case engine.NoStamina:
		verdict.Actual, verdict.Required = components.Fixed(failed.Stamina), components.Fixed(skill.Stamina)
		verdict.Text = fmt.Sprintf("it costs %v stamina, and %v is left", verdict.Required, verdict.Actual)
	case engine.NoRoom:
		verdict.Text = b.noRoom(failed)
	case engine.NoTarget:
		verdict.Text = noTarget(failed)
	case engine.FilterFailed:
		b.rejectFilter(&verdict, failed)
	case engine.OutOfRange:
		b.rejectRange(&verdict, failed)
	case engine.NoSight:
		verdict.Text = b.subject(failed) + " is behind a wall"
	default:
		verdict.Text = b.subject(failed) + " is at full health"
	}
	return verdict
}

func whole(number int) components.Fixed { return components.Fixed(number) * components.One }

func counted(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}

// subject names what an attempt was aimed at.
func (b *Battle) subject(failed rejection) string {
	switch slot := failed.order.Slot; {
	case failed.Candidate == layout.None:
		return failed.Card.Locked.Hex().String()
	case failed.given || slot.Target == rules.Self:
		return b.name(failed.Candidate)
	default:
		return pickName(slot)
	}
}

func (b *Battle) noRoom(failed rejection) string {
	slot := failed.order.Slot
	start, end, from := int(slot.Start), limit.Beats, "from"
	if failed.order.Start >= 0 {
		start, end, from = failed.order.Start, failed.order.Start+int(slot.Skill.Beats), "at"
	}
	switch beats := int(slot.Skill.Beats); {
	case failed.Travelled:
		return "the timeline already has a move or a charge"
	case len(failed.laid) == limit.Cards:
		return fmt.Sprintf("a timeline holds %d cards at most", limit.Cards)
	case !slot.Skill.Timed && start > 0:
		return "it takes the whole tick, so it starts at beat 0"
	case start+beats > limit.Beats:
		return fmt.Sprintf("its %d beats from beat %d run past the end of the tick", beats, start)
	case !slot.Skill.Timed:
		return "it takes the whole tick, and the timeline has " + b.obstacles(failed, start, end)
	default:
		definition, _ := b.Content().Skill(slot.Skill.ID)
		channels := strings.ReplaceAll(strings.Trim(fmt.Sprint(definition.Channels), "[]"), " ", " and ")
		return fmt.Sprintf("it needs %s of %s %s beat %d, and the timeline has %s",
			counted(beats, "beat", "beats"), channels, from, start, b.obstacles(failed, start, end))
	}
}

// obstacles names the laid cards that take a channel of the attempt's between two beats.
func (b *Battle) obstacles(failed rejection, start, end int) string {
	skill, wanted := failed.order.Slot.Skill, uint64(0)
	for beat := start; beat+int(skill.Beats) <= end; beat++ {
		wanted |= skill.Cells << beat
	}
	var names []string
	for _, card := range failed.laid {
		if other := b.world.Skill(&card); other.Cells<<card.Start&wanted != 0 {
			names = append(names, fmt.Sprintf("%s from %d to %d", other.ID, card.Start, card.Start+other.Beats))
		}
	}
	return strings.Join(names, ", ")
}

func noTarget(failed rejection) string {
	switch slot := failed.order.Slot; {
	case slot.Skill.Action == rules.Guard:
		return "a guard is for its owner only"
	case slot.Skill.Duels && failed.given:
		return "its target must be an engaged enemy"
	case slot.Skill.Duels:
		return "no enemy is engaged"
	default:
		return "there is no " + string(slot.Source.Target)
	}
}

func (b *Battle) rejectRange(verdict *Verdict, failed rejection) {
	skill := failed.order.Slot.Skill
	if skill.Reach == 0 {
		distance := b.world.Position[failed.order.Row].Distance(failed.Card.Locked)
		verdict.Actual, verdict.Required = whole(distance), whole(int(skill.Range))
		verdict.Text = fmt.Sprintf("%s is %d away, range is %d", b.subject(failed), distance, skill.Range)
		return
	}
	closest, furthest := bits.TrailingZeros16(skill.Reach), bits.Len16(skill.Reach)-1
	verdict.Actual, verdict.Required = whole(int(failed.Projected)), whole(min(max(int(failed.Projected), closest), furthest))
	verdict.Text = fmt.Sprintf("%s would be at %s, reach is %s", b.name(failed.Candidate), ladder[failed.Projected], ladder[closest])
	if furthest != closest {
		verdict.Text += " to " + string(ladder[furthest])
	}
}

func (b *Battle) rejectFilter(verdict *Verdict, failed rejection) {
	slot := failed.order.Slot
	verdict.Test = content.Ref(slot.Source.Filter[failed.Test])
	wanted := describeTests(slot.Source.Filter[:failed.Test+1], b.name(failed.order.Row))
	scope := string(slot.Source.Target)
	if slot.Skill.Duels && !strings.HasPrefix(wanted, "engaged") {
		scope = "engaged enemy"
	}
	verdict.Text = fmt.Sprintf("it needs an %s that is %s: %s", scope, wanted, b.fact(verdict, failed, *verdict.Test))
}

func (b *Battle) rejectTrigger(verdict *Verdict, failed rejection) {
	trigger := cloneSettings(failed.order.Slot.Source.Settings).Triggers[failed.Trigger]
	verdict.Trigger = &trigger
	owner := b.name(failed.order.Row)
	switch self, wanted := trigger.Scope == components.TargetSelf, describeTests(trigger.Tests, owner); {
	case self && trigger.Not:
		verdict.Text = fmt.Sprintf("it needs %s not to be %s", owner, wanted)
	case self:
		verdict.Text = fmt.Sprintf("it needs %s to be %s", owner, wanted)
	case trigger.Not:
		verdict.Text = fmt.Sprintf("it needs no %s to be %s", trigger.Scope, wanted)
	default:
		verdict.Text = fmt.Sprintf("it needs an %s that is %s", trigger.Scope, wanted)
	}
	if failed.Candidate == layout.None {
		verdict.Text += fmt.Sprintf(": there is no %s", trigger.Scope)
		return
	}
	verdict.Test = content.Ref(trigger.Tests[max(failed.Test, 0)])
	verdict.Text += ": " + b.fact(verdict, failed, *verdict.Test)
}
