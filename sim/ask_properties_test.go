package sim_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

// foretold returns the card_played events that Explain promises, and those of the commanded cards.
func (a arena) foretold(seen map[sim.Reason]int) (events []sim.Event) {
	for _, id := range a.ids() {
		cards := slices.DeleteFunc(slices.Collect(a.CardsOf(id)), func(card sim.Card) bool { return !card.Commanded })
		for _, verdict := range a.explain(id).Slots {
			if verdict.Text == "" || (verdict.Status == sim.Rejected) != (verdict.Reason != "") {
				a.t.Fatalf("an incomplete verdict: %+v", verdict)
			}
			if seen[verdict.Reason]++; verdict.Status == sim.Selected {
				cards = append(cards, *verdict.Card)
			}
		}
		slices.SortStableFunc(cards, func(a, b sim.Card) int { return cmp.Compare(a.Start, b.Start) })
		for _, card := range cards {
			events = append(events, sim.Event{
				Type: sim.EventCardPlayed, Source: id, Target: card.Target, Skill: card.Skill, Slot: card.Slot, Beat: card.Start, To: card.At, Due: card.Due,
			})
		}
	}
	return events
}

// Decision skips slots and bounds its searches, and more so in large battles. Explain does neither.
func TestExplainSelectsExactlyTheCardsThatAreThenPlayed(t *testing.T) {
	seen := map[sim.Reason]int{}
	for size, count := range map[int]int{4: 30, 24: 30, 300: 4, 900: 1} {
		inRandomArenas(t, count, size, func(a arena, rng *rand.Rand) {
			for a.Outcome() == sim.Active && a.Tick() < 20 {
				want := a.foretold(seen)
				a.Step()
				played := a.eventsOf(sim.EventCardPlayed)
				require.Len(a.t, played, len(want), "tick %d", a.Tick()-1)
				for index := range want {
					require.Equal(a.t, want[index], played[index], "tick %d", a.Tick()-1)
				}
				a.meddle(rng, rng.IntN(3))
			}
		})
	}
	if !testing.Short() {
		assert.Subset(t, slices.Collect(maps.Keys(seen)), []sim.Reason{
			"disabled", "prevented", "on_cooldown", "trigger_failed", "no_stamina", "no_resource", "no_room", "no_target",
			"filter_failed", "out_of_range", "no_sight", "full_health",
		})
	}
}

func (a arena) askEverything(id components.CharacterID) {
	_, _ = a.Explain(id)
	_ = accepted(a.Assignable(id))
	for play := range a.Playable(id) {
		_, _ = a.Preview(play)
		_, _ = accepted(a.Targets(play)), accepted(a.Beats(play))
	}
	for event := range a.Events() {
		a.Account(event)
	}
}

func TestAskingChangesNothing(t *testing.T) {
	inRandomArenas(t, 12, 14, func(a arena, rng *rand.Rand) {
		quiet := a.fork()
		for a.Outcome() == sim.Active && a.Tick() < 15 {
			for range 3 {
				command := randombattle.Command(rng, quiet.Battle)
				a.askEverything(components.CharacterID(rng.IntN(16)))
				_ = a.Check(randombattle.Command(rng, a.Battle))
				got, gotErr := a.Do(command)
				want, wantErr := quiet.Do(command)
				require.Equal(a.t, wantErr, gotErr)
				require.Equal(a.t, want, got)
			}
			a.Step()
			quiet.Step()
			a.askEverything(components.CharacterID(rng.IntN(16)))
			require.Equal(a.t, quiet.Hash(), a.Hash(), "tick %d", a.Tick())
			require.Equal(a.t, slices.Collect(quiet.Events()), slices.Collect(a.Events()))
		}
	})
}

func TestCheckAgreesWithDoAndARefusalChangesNothing(t *testing.T) {
	refused := 0
	inRandomArenas(t, 16, 10, func(a arena, rng *rand.Rand) {
		for range 100 {
			command, before := randombattle.Command(rng, a.Battle), a.Hash()
			checked := a.Check(command)
			require.Equal(a.t, before, a.Hash())
			_, err := a.Do(command)
			require.Equal(a.t, checked, err, "%#v", command)
			if err != nil {
				refused++
				require.Equal(a.t, before, a.Hash(), "%#v", command)
			}
			if rng.IntN(8) == 0 {
				a.Step()
			}
		}
	})
	assert.Greater(t, refused, 100)
}

func TestOptionsAgreeWithDo(t *testing.T) {
	played := 0
	inRandomArenas(t, 24, 10, func(a arena, rng *rand.Rand) {
		for a.Outcome() == sim.Active && a.Tick() < 8 {
			a.meddle(rng, 3)
			id, saved := components.CharacterID(1+rng.IntN(10)), a.save()
			agrees := func(command sim.Command, offered error) {
				_, err := a.Do(command)
				require.Equal(a.t, offered, err, "%#v", command)
				if err == nil {
					played++
					a.restore(saved)
				}
			}
			for assign, err := range a.Assignable(id) {
				agrees(assign, err)
			}
			for play, err := range a.Playable(id) {
				agrees(play, err)
				for aimed, err := range a.Targets(play) {
					agrees(aimed, err)
				}
				for timed, err := range a.Beats(play) {
					agrees(timed, err)
				}
				a.checkOptionsCover(play)
			}
			a.Step()
		}
	})
	assert.Greater(t, played, 1000)
}

// checkOptionsCover checks that the target and beat which a slot would choose are among those offered.
func (a arena) checkOptionsCover(play sim.PlayCard) {
	preview, err := a.Preview(play)
	if err != nil {
		return
	}
	card := preview.Card
	assert.True(a.t, slices.ContainsFunc(accepted(a.Beats(play)), func(timed sim.PlayCard) bool { return *timed.Start == card.Start }), "%+v", card)
	if card.Target != 0 {
		assert.True(a.t, slices.ContainsFunc(accepted(a.Targets(play)), func(aimed sim.PlayCard) bool { return aimed.Target == card.Target }), "%+v", card)
	}
}

func TestAccountsAddUpToTheirEventsUntilTheNextTick(t *testing.T) {
	kinds := map[sim.TermKind]int{}
	inRandomArenas(t, 40, 30, func(a arena, rng *rand.Rand) {
		for a.Outcome() == sim.Active && a.Tick() < 20 {
			a.Step()
			a.meddle(rng, rng.IntN(3))
			events := slices.Collect(a.Events())
			for _, event := range events[:min(len(events), 1000)] {
				account, found := a.Account(event)
				blow := event.Type == sim.EventAttack || event.Type == sim.EventDamage || event.Type == sim.EventCharge && event.Target != 0
				require.Equal(a.t, blow, found, "%+v", event)
				if found {
					checkAccount(a.t, event, account)
					for _, term := range slices.Concat(account.ChanceTerms, account.DamageTerms) {
						kinds[term.Kind]++
					}
				}
			}
		}
	})
	assert.Len(t, kinds, 6, "every kind of term came up")
}

func checkAccount(t *testing.T, event sim.Event, account sim.Account) {
	chance, multiplier := components.Fixed(0), components.One
	for _, term := range account.ChanceTerms {
		chance += term.Value
	}
	damage := account.DamageTerms[0].Value
	for _, term := range account.DamageTerms[1:] {
		if term.Kind == sim.TermDamageTaken {
			damage = term.Value
			continue
		}
		for range max(term.Stacks, 1) {
			multiplier = min(multiplier.Mul(term.Value), 100*components.One)
		}
		damage = account.DamageTerms[0].Value.Mul(multiplier)
	}
	if event.Type != sim.EventDamage {
		require.Equal(t, account.Chance, chance, "%+v", account)
	}
	require.EqualValues(t, account.Damage, (damage+components.One/2)/components.One, "%+v", account)

	want := sim.Event{
		Type: event.Type, Source: account.Source, Target: account.Target, Skill: account.Skill, Slot: account.Slot, Beat: account.Beat, Blow: account.Blow,
		From: event.From, To: event.To, Wave: event.Wave, Cause: event.Cause,
	}
	if event.Type == sim.EventAttack {
		want.Chance, want.Outcome = account.Chance, account.Outcome
	}
	if account.Outcome == "hit" {
		want.Damage = account.Damage
	}
	require.Equal(t, want, event)
}
