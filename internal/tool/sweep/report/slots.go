package report

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
)

func slotsKey(point sweep.PointSummary) string {
	if point.Measured == 0 {
		return "Slots, per battle: damage is that of their own blows in full, as an older version counted it; rejections are sampled"
	}
	return "Slots, per battle: damage is the HP really taken from enemies, by all that a slot caused; rejections are sampled"
}

// mean writes a mean per battle. It is blank for none, and never rounds some to none.
func mean(value float64, places int) string {
	text := strconv.FormatFloat(value, 'f', places, 64)
	switch rounded, _ := strconv.ParseFloat(text, 64); {
	case value == 0:
		return ""
	case rounded == 0:
		return "<" + text[:len(text)-1] + "1"
	}
	return text
}

func outcomeCells(outcomes sweep.Outcomes) []string {
	return []string{mean(outcomes.EffectiveDamage, 1), mean(outcomes.FriendlyFire, 1), mean(outcomes.Healing, 1)}
}

func slots(point sweep.PointSummary) *table {
	slots := newTable(nil, "side", "owner", ">slot", "skill", ">fired", ">hits", ">whiffs", ">damage", ">friendly fire", ">healing", "commonest rejection")
	passives := slices.Clone(point.Passives)
	for index, slot := range point.Slots {
		slots.add([]string{slot.Side, slot.Owner, strconv.Itoa(slot.Slot), slot.Skill}, slotCells(slot))
		if index+1 == len(point.Slots) || point.Slots[index+1].Slot == 1 { // Its owner's passives follow its last slot.
			passives = slices.DeleteFunc(passives, func(passive sweep.PassiveSummary) bool {
				own := passive.Side == slot.Side && passive.Owner == slot.Owner
				if own {
					slots.add(passiveCells(passive))
				}
				return own
			})
		}
	}
	for _, passive := range passives {
		slots.add(passiveCells(passive))
	}
	slots.dropIfBlank("hits", "whiffs", "friendly fire", "healing")
	return slots
}

func slotCells(slot sweep.SlotSummary) []string {
	fired, rejection := mean(slot.Fired, 2), ""
	if slot.NeverFired {
		fired = "never"
	} else if fired == "" {
		fired = "<0.01"
	}
	if slot.Rejection != "" {
		rejection = fmt.Sprintf("%s (%.0f%% of %s)", string(slot.Rejection), 100*slot.RejectionShare, terminal.Number(slot.Rejections))
	}
	if slot.Outcomes == nil {
		return []string{fired, "", "", mean(slot.Damage, 1), "", "", rejection}
	}
	hits := mean(slot.Hits, 2)
	if slot.NeverLanded {
		hits = "never"
	}
	return slices.Concat([]string{fired, hits, mean(slot.Whiffs, 2)}, outcomeCells(*slot.Outcomes), []string{rejection})
}

func passiveCells(passive sweep.PassiveSummary) []string {
	return slices.Concat([]string{passive.Side, passive.Owner, "passive", passive.Name, mean(passive.Fired, 2), "", ""}, outcomeCells(passive.Outcomes), []string{""})
}

func slotName(slot sweep.SlotSummary) string {
	return fmt.Sprintf("%s's slot %d (%s)", slot.Owner, slot.Slot, slot.Skill)
}

func neverFired(slot sweep.SlotSummary) bool  { return slot.NeverFired }
func neverLanded(slot sweep.SlotSummary) bool { return slot.Landings != nil && slot.NeverLanded }

// failedSlots calls out the slots that never fired at some point, and those that fired in vain.
func (s sheet) failedSlots() []remark {
	remarks := []remark{{"Slots that never fired", s.slotsThat(neverFired)}, {"Slots that fired and never landed", s.slotsThat(neverLanded)}}
	return slices.DeleteFunc(remarks, func(remark remark) bool { return len(remark.Items) == 0 || s.summary.Runs == 0 })
}

func (s sheet) slotsThat(failed func(sweep.SlotSummary) bool) []string {
	var names []string
	failures := map[string]int{}
	for _, point := range s.summary.Points {
		for _, slot := range point.Slots {
			if !failed(slot) {
				continue
			}
			name := slot.Side + ": " + slotName(slot)
			if failures[name]++; failures[name] == 1 {
				names = append(names, name)
			}
		}
	}
	for index, name := range names {
		if points := len(s.summary.Points); failures[name] < points {
			names[index] += fmt.Sprintf(", at %d of the %d points", failures[name], points)
		}
	}
	return names
}
