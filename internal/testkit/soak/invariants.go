package soak

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

// checkInvariants needs no second engine, and is linear, so it serves at any size.
func checkInvariants(battle *sim.Battle) error {
	var (
		previous components.CharacterID
		named    = map[string]bool{"": true}
		members  = map[string]int{}
		engaged  = make([]sim.Engagement, 0, battle.Population())
	)
	for character := range battle.Characters() {
		if character.ID <= previous {
			return fmt.Errorf("character %d comes after %d", character.ID, previous)
		}
		previous = character.ID
		if name := character.Name; !named[name] {
			named[name] = true
			if found, _ := battle.Named(name); found != character {
				return fmt.Errorf("the name %q finds character %d, and not %d", name, found.ID, character.ID)
			}
		}
		var memory [6]sim.Engagement
		own := memory[:0]
		for each := range battle.EngagementsOf(character.ID) {
			own = append(own, each)
		}
		slices.SortFunc(own, func(one, other sim.Engagement) int { return int(one.B - other.B) })
		err := cmp.Or(checkBody(battle, &character), checkEngagements(battle, &character, own), checkCards(battle, character.ID), checkMember(battle, character.ID, members))
		if err != nil {
			return fmt.Errorf("character %s: %w", show(character), err)
		}
		engaged = append(engaged, slices.DeleteFunc(own, func(each sim.Engagement) bool { return each.B < each.A })...)
	}
	if listed := slices.AppendSeq(make([]sim.Engagement, 0, len(engaged)), battle.Engagements()); !slices.Equal(listed, engaged) {
		return same("engagements", listed, engaged)
	}
	return checkSquads(battle, members)
}

// checkMember also counts a character among the members of its squad.
func checkMember(battle *sim.Battle, id components.CharacterID, members map[string]int) error {
	squad, isMember := battle.SquadOf(id)
	if !isMember {
		return nil
	}
	members[squad.Name]++
	walks := squad.Order == components.OrderMove || squad.Order == components.OrderAttackMove
	place, isPlaced := battle.PlaceOf(id)
	if _, isInside := battle.GroundAt(place); isPlaced && (!walks || !isInside) {
		return fmt.Errorf("it has the place %v in %s", place, show(squad))
	}
	return nil
}

func checkSquads(battle *sim.Battle, members map[string]int) error {
	for squad := range battle.Squads() {
		if members[squad.Name] != squad.Members {
			return fmt.Errorf("%d characters are in %s", members[squad.Name], show(squad))
		}
		delete(members, squad.Name)
	}
	return same("squads that aren't listed", len(members), 0)
}

func between(value, most components.Fixed) bool { return value >= 0 && value <= most }

func checkBody(battle *sim.Battle, character *sim.Character) error {
	if holder, _ := battle.At(character.At); holder.ID != character.ID || battle.Free(character.At) {
		return fmt.Errorf("its hex is held by %d", holder.ID)
	}
	if _, canStand := battle.CostOf(character.ID, character.At); !canStand {
		return errors.New("it stands where it couldn't enter")
	}
	if character.HP < 1 || character.HP > character.MaxHP || !between(character.Stamina, character.MaxStamina) || !between(character.Balance, components.One) {
		return errors.New("its HP, stamina or balance is out of bounds")
	}
	return nil
}

var steps = hex.Hex{}.Neighbors()

func checkEngagements(battle *sim.Battle, character *sim.Character, engagements []sim.Engagement) error {
	enemies, opponents := make([]components.CharacterID, 0, 6), make([]components.CharacterID, 0, 6)
	for _, step := range steps {
		if other, found := battle.At(character.At.Add(step)); found && other.Team != character.Team {
			enemies = append(enemies, other.ID)
		}
	}
	for _, each := range engagements {
		opponents = append(opponents, each.B)
		if !between(each.Pressure, components.One) || !between(each.Control, components.One) {
			return fmt.Errorf("engagement %s is out of bounds", show(each))
		}
	}
	if slices.Sort(enemies); !slices.Equal(enemies, opponents) {
		return fmt.Errorf("it is engaged with %v, and next to the enemies %v", slices.Clone(opponents), slices.Clone(enemies))
	}
	return nil
}

func checkCards(battle *sim.Battle, id components.CharacterID) error {
	for card := range battle.CardsOf(id) {
		if _, lives := battle.Character(card.Target); card.Due < battle.Tick() || card.Target != 0 && !lives {
			return fmt.Errorf("card %s is overdue, or its target is gone", show(card))
		}
	}
	return nil
}

// checkAccounts requires that the terms of each blow and each effect's damage of the last tick come to what its event says.
func checkAccounts(battle *sim.Battle, events []sim.Event) error {
	inWaves := 0
	for index := range events {
		event := &events[index]
		isEffect := event.Type == sim.EventDamage && event.Wave > 0
		if event.Type != sim.EventAttack && !isEffect && (event.Type != sim.EventCharge || event.Target == 0) {
			continue
		}
		if inWaves += min(event.Wave, 1); event.Wave > 0 && inWaves > 200 { // Each takes a search of all the tick's waves.
			continue
		}
		account, found := battle.Account(*event)
		if !found && event.Wave > 0 && mayPassTermLimit(events) {
			continue
		}
		if !found {
			return fmt.Errorf("no account of %s", show(event))
		}
		chance, damage := components.Fixed(0), damageOf(account.DamageTerms)
		for _, term := range account.ChanceTerms {
			chance += term.Value
		}
		landed := event.Type != sim.EventAttack || event.Outcome == "hit"
		if !isEffect && chance != account.Chance || damage != account.Damage || event.Type == sim.EventAttack && chance != event.Chance || landed && damage != event.Damage {
			return fmt.Errorf("%s doesn't add up to %s", show(account), show(event))
		}
	}
	return nil
}

// mayPassTermLimit reports whether a tick's waves did so much that some of their blows may have no account.
func mayPassTermLimit(events []sim.Event) bool {
	const mostTermsEach = 50
	inWaves := 0
	for index := range events {
		inWaves += min(events[index].Wave, 1)
	}
	return inWaves*mostTermsEach > limit.WaveTerms
}

// damageOf returns the base times its multipliers, unless a damage_taken replaces that.
func damageOf(terms []sim.Term) int {
	if last := terms[len(terms)-1]; last.Kind == sim.TermDamageTaken {
		return whole(last.Value)
	}
	multiplier := components.One
	for _, term := range terms[1:] {
		for range max(term.Stacks, 1) {
			multiplier = min(multiplier.Mul(term.Value), 100*components.One)
		}
	}
	return whole(terms[0].Value.Mul(multiplier))
}

func whole(value components.Fixed) int { return int((value + components.One/2) / components.One) }
