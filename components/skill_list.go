package components

import "math/bits"

// SkillList refers to a shared, immutable list of slots, and says which are on cooldown. The ticks left
// of each cooldown are in a component that the content sizes.
type SkillList struct {
	List    int32 // in the catalog
	cooling uint16
}

// Cooling returns a bit for each slot whose cooldown is above 0.
func (l SkillList) Cooling() uint16 { return l.cooling }

// StartCooldown sets the cooldown of the slot at one place.
func (l *SkillList) StartCooldown(cooldowns []uint16, place int, ticks uint16) {
	if ticks > 0 {
		cooldowns[place] = ticks
		l.cooling |= 1 << place
	}
}

// CoolDown lowers every cooldown by 1, but for some places.
func (l *SkillList) CoolDown(cooldowns []uint16, except uint16) {
	for cooling := l.cooling &^ except; cooling != 0; cooling &= cooling - 1 {
		place := bits.TrailingZeros16(cooling)
		cooldowns[place]--
		if cooldowns[place] == 0 {
			l.cooling &^= 1 << place
		}
	}
}
