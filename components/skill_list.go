package components

import "math/bits"

// SkillList refers to a shared, immutable list of slots, and says which are on cooldown. The ticks left of
// each cooldown above 1 are in a component that the content sizes, which most ticks then needn't touch.
type SkillList struct {
	List          int32 // in the catalog
	cooling, long uint16
}

// Cooling returns a bit for each slot whose cooldown is above 0.
func (l SkillList) Cooling() uint16 { return l.cooling }

// Long returns a bit for each slot whose cooldown is above 1.
func (l SkillList) Long() uint16 { return l.long }

// Cooldown returns the ticks left of the slot at one place.
func (l SkillList) Cooldown(cooldowns []uint16, place int) uint16 {
	if l.long>>place&1 != 0 {
		return cooldowns[place]
	}
	return l.cooling >> place & 1
}

// StartCooldown sets the cooldown of a ready slot.
func (l *SkillList) StartCooldown(cooldowns []uint16, place int, ticks uint16) {
	if l.StartShortCooldown(place, min(ticks, 1)); ticks > 1 {
		cooldowns[place] = ticks
		l.long |= 1 << (place & 15)
	}
}

// StartShortCooldown is StartCooldown for 0 or 1 ticks.
func (l *SkillList) StartShortCooldown(place int, ticks uint16) { l.cooling |= ticks << (place & 15) }

// StartShortCooldowns starts one of 1 tick for each of a mask of places.
func (l *SkillList) StartShortCooldowns(places uint16) { l.cooling |= places }

// EndShortCooldowns is all of CoolDown for the cooldowns that aren't long.
func (l *SkillList) EndShortCooldowns(except uint16) { l.cooling &= l.long | except }

// CoolDown lowers every cooldown by 1, but for a mask of places.
func (l *SkillList) CoolDown(cooldowns []uint16, except uint16) {
	l.EndShortCooldowns(except)
	for long := l.long &^ except; long != 0; long &= long - 1 {
		place := bits.TrailingZeros16(long)
		if cooldowns[place]--; cooldowns[place] == 1 {
			l.long &^= 1 << place
		}
	}
}
