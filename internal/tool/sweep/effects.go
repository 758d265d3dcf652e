package sweep

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// Effects is what a slot or a passive really did, in the runs that were measured. Files of the first
// release have none of it, and their checksums hold only while it is left out when it is zero.
type Effects struct {
	Aimed        int64 `json:"aimed,omitempty"`   // cards that were meant to reach somebody
	Answers      int64 `json:"answers,omitempty"` // a passive's pulses and reactions
	Hits         int64 `json:"hits,omitempty"`
	Misses       int64 `json:"misses,omitempty"`
	Whiffs       int64 `json:"whiffs,omitempty"`
	Taken        int64 `json:"taken,omitempty"` // HP, from enemies
	FriendlyFire int64 `json:"friendly_fire,omitempty"`
	Healing      int64 `json:"healing,omitempty"`
}

func (e *Effects) add(other Effects) {
	e.Aimed += other.Aimed
	e.Answers += other.Answers
	e.Hits += other.Hits
	e.Misses += other.Misses
	e.Whiffs += other.Whiffs
	e.Taken += other.Taken
	e.FriendlyFire += other.FriendlyFire
	e.Healing += other.Healing
}

// PassiveCounts is the counts of a condition that no slot applied: a passive, or one from the ground or the start.
type PassiveCounts struct {
	passiveKey
	Effects
}

type passiveKey struct {
	Side  string `json:"side"`
	Owner string `json:"owner"`
	Name  string `json:"passive"`
}

// joinPassives sorts passives, and leaves one row of each.
func joinPassives(passives []PassiveCounts) []PassiveCounts {
	slices.SortFunc(passives, func(a, b PassiveCounts) int {
		return cmp.Or(cmp.Compare(a.Side, b.Side), cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Name, b.Name))
	})
	joined := passives[:0]
	for _, passive := range passives {
		if last := len(joined) - 1; last >= 0 && joined[last].passiveKey == passive.passiveKey {
			joined[last].add(passive.Effects)
		} else {
			joined = append(joined, passive)
		}
	}
	return joined
}

// Outcomes are what a slot or a passive did in a mean battle, with all that it caused.
type Outcomes struct {
	EffectiveDamage float64 `json:"effective_damage_per_battle"` // HP really taken from enemies
	FriendlyFire    float64 `json:"friendly_fire_per_battle"`
	Healing         float64 `json:"healing_per_battle"`
}

// Landings are how a slot's own cards fared in a mean battle.
type Landings struct {
	Hits        float64 `json:"hits_per_battle"`
	Misses      float64 `json:"misses_per_battle"`
	Whiffs      float64 `json:"whiffs_per_battle"`
	NeverLanded bool    `json:"never_landed"` // though it fired
}

// PassiveSummary is the work of one passive, summed over the characters that have it.
type PassiveSummary struct {
	passiveKey
	Fired float64 `json:"fired_per_battle"`
	Outcomes
}

func (e Effects) outcomes(runs int) *Outcomes {
	return &Outcomes{interval.Ratio(e.Taken, runs), interval.Ratio(e.FriendlyFire, runs), interval.Ratio(e.Healing, runs)}
}

func (e Effects) landings(runs int) *Landings {
	return &Landings{interval.Ratio(e.Hits, runs), interval.Ratio(e.Misses, runs), interval.Ratio(e.Whiffs, runs), e.Aimed > 0 && e.Hits == 0}
}
