package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// A preview plays the tick up to mostRehearsals times, and fewer if that would pass rehearsalWork agent-ticks.
const (
	mostRehearsals = 16
	rehearsalWork  = 20_000
)

// Rehearsal is what a preview adds, from playing the tick with everyone's cards but with other luck than the battle's.
type Rehearsal struct {
	// Failures are the character's cards that come to nothing, in words.
	Failures []playback.Line `json:"failures,omitempty"`
	// Uncertain says that what happens earlier in the tick, by luck, can change or prevent a blow.
	Uncertain bool `json:"uncertain,omitempty"`
}

type blowKey struct {
	target     components.CharacterID
	skill      string
	beat, blow int
}

func keyOf(account sim.Account) blowKey {
	return blowKey{account.Target, account.Skill, account.Beat, account.Blow}
}

// rehearse corrects a preview, which supposes that nobody else does anything, for the cards that they will play.
func rehearse(cursor *playback.Cursor, play sim.PlayCard, preview *sim.Preview) (Rehearsal, error) {
	var rehearsal Rehearsal
	alone, seen := preview.Attacks, map[blowKey]int{}
	times := min(max(rehearsalWork/cursor.Battle.Population(), 2), mostRehearsals)
	preview.Attacks = []sim.Account{}
	for turn := range times {
		battle, err := cursor.Battle.ForkWithLuck(cursor.Battle.Seed() + uint64(turn) + 1)
		if err != nil {
			return rehearsal, err
		}
		if _, err := battle.Do(play); err != nil {
			return rehearsal, err
		}
		battle.SetEvents(sim.EventAttack, sim.EventCharge, sim.EventWhiff, sim.EventInterrupt, sim.EventCardCancelled, sim.EventRangeChanged)
		battle.Step()
		if turn == 0 {
			rehearsal.Failures = cursor.Cast.Tell(cursor.Battle.Tick(), settle(battle, play.Character, preview.Ranges))
		}
		for _, account := range blowsOf(battle, play.Character) {
			account = withoutRolls(account, alone)
			place := slices.IndexFunc(preview.Attacks, func(other sim.Account) bool { return keyOf(other) == keyOf(account) })
			if seen[keyOf(account)]++; place < 0 {
				preview.Attacks = append(preview.Attacks, account)
			} else if first := preview.Attacks[place]; first.Chance != account.Chance || first.Damage != account.Damage {
				rehearsal.Uncertain = true
			}
		}
	}
	for _, count := range seen {
		rehearsal.Uncertain = rehearsal.Uncertain || count < times
	}
	slices.SortStableFunc(preview.Attacks, func(a, b sim.Account) int { return cmp.Compare(a.Beat, b.Beat) })
	return rehearsal, nil
}

// settle sets each range to where the tick took it, and returns the events in which a character's cards failed.
func settle(battle *sim.Battle, id components.CharacterID, ranges []sim.ProjectedRange) (failures []sim.Event) {
	for index := range ranges {
		ranges[index].Projected = ranges[index].Present
	}
	for event := range battle.Events() {
		switch {
		case event.Type == sim.EventRangeChanged && (event.Source == id || event.Target == id):
			opponent := event.Source + event.Target - id
			if index := slices.IndexFunc(ranges, func(one sim.ProjectedRange) bool { return one.Opponent == opponent }); index >= 0 {
				ranges[index].Projected = event.Range
			}
		case event.Source == id && (event.Type == sim.EventWhiff || event.Type == sim.EventCardCancelled),
			event.Type == sim.EventInterrupt && event.Target == id && event.Cancelled > 0:
			failures = append(failures, event)
		}
	}
	return failures
}

func blowsOf(battle *sim.Battle, id components.CharacterID) (accounts []sim.Account) {
	for event := range battle.Events() {
		if event.Source != id || event.Wave > 0 {
			continue
		}
		if account, found := battle.Account(event); found {
			account.Outcome, account.Chain = "", nil
			accounts = append(accounts, account)
		}
	}
	return accounts
}

// withoutRolls puts the bounds of a formula that rolls in place of what it rolled this time.
func withoutRolls(account sim.Account, alone []sim.Account) sim.Account {
	place := slices.IndexFunc(alone, func(other sim.Account) bool { return keyOf(other) == keyOf(account) })
	if place < 0 {
		return account
	}
	rolls := func(term sim.Term) bool { return strings.Contains(strings.ToLower(string(term.Formula)), "roll") }
	bounded := alone[place]
	if slices.ContainsFunc(account.DamageTerms, rolls) {
		account.Damage, account.MostDamage, account.DamageTerms = bounded.Damage, bounded.MostDamage, bounded.DamageTerms
	}
	for index, term := range account.ChanceTerms {
		if lowest := slices.IndexFunc(bounded.ChanceTerms, func(other sim.Term) bool { return other.Formula == term.Formula }); rolls(term) && lowest >= 0 {
			account.ChanceTerms[index] = bounded.ChanceTerms[lowest]
			account.Chance = min(max(account.Chance+account.ChanceTerms[index].Value-term.Value, 0), components.One)
			account.MostChance = min(account.Chance+max(bounded.MostChance-bounded.Chance, 0), components.One)
		}
	}
	return account
}
