package sim

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/systems"
)

var reasons = [...]Reason{
	systems.Disabled: Disabled, systems.Ordered: Ordered, systems.Prevented: Prevented, systems.OnCooldown: OnCooldown, systems.TriggerFailed: TriggerFailed,
	systems.NoStamina: NoStamina, systems.NoResource: NoResource, systems.NoRoom: NoRoom, systems.NoTarget: NoTarget, systems.FilterFailed: FilterFailed,
	systems.OutOfRange: OutOfRange, systems.NoSight: NoSight, systems.NoWay: NoWay, systems.FullHealth: FullHealth,
}

// rejection is a failed attempt, and what was attempted.
type rejection struct {
	systems.Attempt
	order systems.Order
	laid  []components.Card // already on the timeline
	given bool              // a command gave the target
}

// reject puts a failed attempt into words and numbers.
func (b *Battle) reject(failed rejection) Verdict {
	verdict := Verdict{Status: Rejected, Reason: reasons[failed.Reason], Candidate: b.world.ID(failed.Candidate)}
	row, skill := failed.order.Row, failed.order.Slot.Skill
	switch failed.Reason {
	case systems.Disabled:
		verdict.Text = "the slot is disabled"
	case systems.Ordered:
		verdict.Text = b.underOrders(row)
	case systems.Prevented:
		prevented := string(skill.ActionName)
		if tag := failed.Condition.PreventedTag(skill); tag != "" {
			prevented = "skill tagged " + tag
		}
		verdict.Text = fmt.Sprintf("%s has %s, which prevents any %s", b.world.Name(row), failed.Condition.ID, prevented)
	case systems.OnCooldown:
		left := int(b.world.Cooldown(row, failed.order.Place))
		verdict.Actual, verdict.Text = rules.Count(left), vocabulary.Counted(left, "tick", "ticks")+" of cooldown left"
	case systems.TriggerFailed:
		b.rejectTrigger(&verdict, failed)
	case systems.NoStamina:
		verdict.Actual, verdict.Required = components.Fixed(failed.Stamina), components.Fixed(skill.Stamina)
		verdict.Text = fmt.Sprintf("it costs %v stamina, and %v is left", verdict.Required, verdict.Actual)
	case systems.NoResource:
		verdict.Actual, verdict.Required = failed.Left, skill.CostIn(failed.Resource)
		verdict.Text = fmt.Sprintf("it costs %v %s, and %v is left", verdict.Required, b.world.Book.ResourceName(failed.Resource), verdict.Actual)
	case systems.NoRoom:
		verdict.Text = b.noRoom(failed)
	case systems.NoTarget:
		verdict.Text = b.noTarget(failed)
	case systems.FilterFailed:
		b.rejectFilter(&verdict, failed)
	case systems.OutOfRange:
		b.rejectRange(&verdict, failed)
	case systems.NoSight:
		verdict.Text = b.subject(failed) + " is behind a wall"
	case systems.NoWay:
		verdict.Text = "the charge can get no nearer to " + b.subject(failed)
	case systems.FullHealth:
		verdict.Text = b.subject(failed) + " is at full health"
	case systems.Passed:
	}
	return verdict
}

func (b *Battle) underOrders(row int32) string {
	squad := b.world.SquadOf(row)
	text := fmt.Sprintf("its squad %.60q has the order %s", squad.Name, orders[squad.Order.Kind])
	if squad.Order.Kind == rules.OrderAttackMove {
		text += fmt.Sprintf(", no enemy is within %d", squad.Order.Within)
	}
	switch place, placed := b.PlaceOf(b.world.ID(row)); {
	case !squad.Order.Walks():
		return text + ", so it plays no move or charge"
	case placed && place == b.world.At(row).Hex():
		return text + ", and it is in its place"
	default:
		return text + ", so it only walks"
	}
}

// subject names what an attempt was aimed at.
func (b *Battle) subject(failed rejection) string {
	switch slot := failed.order.Slot; {
	case failed.Candidate == ecs.None:
		return failed.Card.Locked.Hex().String()
	case failed.given || slot.Target == rules.Self:
		return b.world.Name(failed.Candidate)
	default:
		return pickName(slot, b.world.Name(failed.order.Row))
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
			vocabulary.Counted(beats, "beat", "beats"), channels, from, start, b.obstacles(failed, start, end))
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

func (b *Battle) noTarget(failed rejection) string {
	switch slot := failed.order.Slot; {
	case slot.Skill.Action == rules.Guard:
		return "a guard is for its owner only"
	case failed.Taunter != ecs.None && (failed.given || slot.Target == rules.Enemy):
		return fmt.Sprintf("it is taunted by %s, and can aim at no other enemy", b.world.Name(failed.Taunter))
	case failed.Hidden && failed.given:
		return "its target is untargetable"
	case failed.Hidden:
		return "every enemy that it could aim at is untargetable"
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
		distance, most := b.world.At(failed.order.Row).Distance(failed.Card.Locked), systems.RangeOf(b.world, failed.order.Row, skill)
		verdict.Actual, verdict.Required = rules.Count(distance), rules.Count(int(most))
		verdict.Text = fmt.Sprintf("%s is %d away, range is %d", b.subject(failed), distance, most)
		if picks := failed.order.Slot.Source; b.world.Book.UsableTargets && !failed.given && failed.Candidate != ecs.None &&
			(picks.Criterion != components.CriterionNearest || picks.Prefer != "") {
			verdict.Text += ", and no other will do"
		}
		return
	}
	closest, furthest := bits.TrailingZeros16(skill.Reach), bits.Len16(skill.Reach)-1
	verdict.Actual, verdict.Required = rules.Count(int(failed.Projected)), rules.Count(min(max(int(failed.Projected), closest), furthest))
	verdict.Text = fmt.Sprintf("%s would be at %s, reach is %s", b.world.Name(failed.Candidate), ladder[failed.Projected], ladder[closest])
	if furthest != closest {
		verdict.Text += " to " + string(ladder[furthest])
	}
}

func (b *Battle) rejectFilter(verdict *Verdict, failed rejection) {
	if failed.Test < 0 {
		b.rejectWhere(verdict, failed)
		return
	}
	slot := failed.order.Slot
	wanted := describeTests(slot.Filter.Checks[:failed.Test+1], b.world.Name(failed.order.Row))
	scope := string(slot.Source.Target)
	if slot.Skill.Duels && !strings.HasPrefix(wanted, "engaged") {
		scope = "engaged enemy"
	}
	verdict.Text = fmt.Sprintf("it needs an %s that is %s: %s", scope, wanted, b.finding(verdict, failed, &slot.Filter.Checks[failed.Test]))
}

func (b *Battle) rejectTrigger(verdict *Verdict, failed rejection) {
	if failed.Trigger < 0 {
		b.rejectIf(verdict, failed)
		return
	}
	trigger := cloneSettings(failed.order.Slot.Source.Settings).Triggers[failed.Trigger]
	verdict.Trigger = &trigger
	owner, checks := b.world.Name(failed.order.Row), failed.order.Slot.Triggers[failed.Trigger].Checks
	switch self, wanted := trigger.Scope == components.TargetSelf, describeTests(checks, owner); {
	case self && trigger.Not:
		verdict.Text = fmt.Sprintf("it needs %s not to be %s", owner, wanted)
	case self:
		verdict.Text = fmt.Sprintf("it needs %s to be %s", owner, wanted)
	case trigger.Not:
		verdict.Text = fmt.Sprintf("it needs no %s to be %s", trigger.Scope, wanted)
	default:
		verdict.Text = fmt.Sprintf("it needs an %s that is %s", trigger.Scope, wanted)
	}
	if failed.Candidate == ecs.None {
		verdict.Text += fmt.Sprintf(": there is no %s", trigger.Scope)
		return
	}
	verdict.Text += ": " + b.finding(verdict, failed, &checks[max(failed.Test, 0)])
}

// describeTests completes "an enemy is …".
func describeTests(checks []vocabulary.Check, owner string) string {
	phrases := make([]string, len(checks))
	for index, check := range checks {
		phrases[index] = check.Wanted(&check, owner)
		if check.Not {
			phrases[index] = "not " + phrases[index]
		}
	}
	return strings.Join(phrases, " and ")
}

// finding says what a test saw in the candidate of a failed attempt, and puts the test and its two numbers in the verdict.
func (b *Battle) finding(verdict *Verdict, failed rejection, check *vocabulary.Check) (text string) {
	verdict.Test = content.Ref(content.Test(check.Written))
	text, verdict.Actual, verdict.Required = check.Finding(vocabulary.Subject{Battle: b.world, Row: failed.Candidate, Chooser: failed.order.Row})
	return text
}
