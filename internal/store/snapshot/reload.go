package snapshot

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/store/wire"
)

// Reload fills a new world, which has other content, with the state of an old one. It only reads the old
// one. What the new content has no place for is an error, so nothing is lost but the engagements of new allies.
func Reload(old, world *ecs.World) error {
	carried := Export(old)
	if err := carried.checkNames(world.Book); err != nil {
		return err
	}
	if err := carried.carryCards(old.Book, world.Book); err != nil {
		return err
	}
	if err := carried.carryLists(old.Book, world.Book); err != nil {
		return err
	}
	if err := carried.carryAdded(old, world); err != nil {
		return err
	}
	carried.carryFactions(world.Book)
	if err := carried.checkExclusive(old.Book, world.Book); err != nil {
		return err
	}
	in := newImporter(carried, world)
	if err := in.fill(); err != nil {
		return err
	}
	return in.eachUnengagedPair(func(row, other int32) error {
		world.Open(row, other, world.Tick)
		return nil
	})
}

// checkNames names all that is lacking at once, each with the first character that uses it.
func (s *State) checkNames(book *rules.Book) error {
	lacking := map[[2]string]int32{}
	for _, character := range slices.Backward(s.Characters) {
		needSkill := func(id string) {
			if book.Skill(id) == nil {
				lacking[[2]string{"skill", id}] = character.ID
			}
		}
		needCondition := func(id string) {
			if _, found := book.Condition(id); !found {
				lacking[[2]string{"condition", id}] = character.ID
			}
		}
		for _, slot := range s.Lists[character.List].Slots {
			needSkill(slot.Skill)
		}
		for _, card := range character.Cards {
			needSkill(card.Skill)
		}
		for _, stored := range character.Stored {
			needCondition(stored.Condition)
		}
		for _, id := range character.Published {
			needCondition(id)
		}
	}
	if len(lacking) == 0 {
		return nil
	}
	var names []string
	for _, name := range slices.SortedFunc(maps.Keys(lacking), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		names = append(names, fmt.Sprintf("%s %.60q, which character %d has", name[0], name[1], lacking[name]))
	}
	return fmt.Errorf("the new content lacks %s", strings.Join(names, ", and "))
}

// carryCards leaves a wind-up its due tick. A commanded card hasn't been played yet, so it takes the new tick_cost.
func (s *State) carryCards(old, book *rules.Book) error {
	for _, character := range s.Characters {
		for index := range character.Cards {
			card := &character.Cards[index]
			before, after := old.Skill(card.Skill), book.Skill(card.Skill)
			if before.Action != after.Action || before.Timed != after.Timed || before.Duels != after.Duels {
				return fmt.Errorf("character %d has a card of %.60q, which would change from %s to %s", character.ID, card.Skill, kind(before), kind(after))
			}
			if cost := after.Formulas.TickCost; card.Commanded && cost.Formula == nil {
				moves := int32(1)
				if was := before.Formulas.TickCost; was.Formula == nil { // A slow step takes as long as several.
					moves = max((card.Wait+1)/(int32(rules.Whole(was.Constant))+1), 1)
				}
				card.Wait = min(moves*(int32(rules.Whole(cost.Constant))+1)-1, limit.Ticks)
			}
		}
	}
	return nil
}

func kind(skill *rules.Skill) string {
	words := "a whole-tick " + string(skill.ActionName)
	if skill.Timed {
		words = "a timed " + string(skill.ActionName)
	}
	if skill.Reach != 0 {
		words += " with a reach"
	}
	return words
}

func (s *State) carryLists(old, book *rules.Book) error {
	innate, own := innateSkills(book), map[[2]string]string{}
	for index := range s.Lists {
		list := &s.Lists[index]
		for place, slot := range list.Slots {
			key := [2]string{slot.Skill, slot.Settings}
			if own[key] == "" {
				settings, err := ownSettings(slot, old.Set)
				if err != nil {
					return err
				}
				own[key] = settings
			}
			list.Slots[place].Settings = own[key]
		}
		for _, skill := range innate {
			if !slices.ContainsFunc(list.Slots, func(slot Slot) bool { return slot.Skill == skill.ID }) {
				list.Slots = append(list.Slots, Slot{ID: list.NextSlot, Skill: skill.ID, Settings: "{}"})
				list.NextSlot++
			}
		}
	}
	return nil
}

// ownSettings leaves out the settings that are the same as the definition's, so that they follow the new one.
func ownSettings(slot Slot, old *content.Set) (string, error) {
	settings, err := wire.DecodeSettings([]byte(slot.Settings))
	if err != nil {
		return "", err
	}
	defaults, err := old.ResolveSlot(content.Slot{Skill: slot.Skill})
	if err != nil {
		return "", err
	}
	// A target and its hex are one setting.
	target, at := settings.Target, settings.At
	ownAim := target != defaults.Target || !reflect.DeepEqual(at, defaults.At)
	fields, inherited := reflect.ValueOf(&settings).Elem(), reflect.ValueOf(defaults.Settings)
	for index := range fields.NumField() {
		if reflect.DeepEqual(fields.Field(index).Interface(), inherited.Field(index).Interface()) {
			fields.Field(index).SetZero()
		}
	}
	if ownAim {
		settings.Target, settings.At = target, at
	}
	text, err := wire.EncodeSettings(settings)
	return string(text), err
}

// checkExclusive looks only at the skills that become exclusive, since an arrival may have shared the others.
func (s *State) checkExclusive(old, book *rules.Book) error {
	if !book.ExclusiveSkills {
		return nil
	}
	holders := map[[2]string]int32{}
	for _, character := range s.Characters {
		for _, slot := range s.Lists[character.List].Slots {
			if book.Skill(slot.Skill).Innate || old.ExclusiveSkills && !old.Skill(slot.Skill).Innate {
				continue
			}
			holding := [2]string{character.Faction, slot.Skill}
			if first := holders[holding]; first != 0 && first != character.ID {
				return fmt.Errorf("characters %d and %d of faction %.60q both hold %.60q, against faction_exclusive_skills",
					first, character.ID, character.Faction, slot.Skill)
			}
			holders[holding] = character.ID
		}
	}
	return nil
}

func (s *State) carryFactions(book *rules.Book) {
	for _, name := range book.Factions {
		if slices.Contains(s.Factions, name) {
			continue
		}
		if place := slices.IndexFunc(s.Factions, func(have string) bool { return spelling.Fold(have) == spelling.Fold(name) }); place >= 0 {
			s.respellFaction(place, name)
		} else {
			s.Factions = append(s.Factions, name)
		}
	}
	team := func(id int32) string {
		place, _ := slices.BinarySearchFunc(s.Characters, id, func(character Character, id int32) int { return int(character.ID - id) })
		return book.Team(s.Characters[place].Faction)
	}
	s.Engagements = slices.DeleteFunc(s.Engagements, func(engagement Engagement) bool { return team(engagement.A) == team(engagement.B) })
}

// respellFaction keeps a faction whole when the content changes only its letter case.
func (s *State) respellFaction(place int, name string) {
	for index := range s.Characters {
		if s.Characters[index].Faction == s.Factions[place] {
			s.Characters[index].Faction = name
		}
	}
	s.Factions[place] = name
}
