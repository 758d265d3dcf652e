package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// cards imports a timeline. Between ticks that is one wind-up, or commanded cards that fit together.
func (in *importer) cards(row int32, character *Character) error {
	if err := within("the number of its cards", int32(len(character.Cards)), 0, limit.Cards); err != nil {
		return err
	}
	in.timeline = in.timeline[:0]
	var taken room
	for index := range character.Cards {
		source := &character.Cards[index]
		card, err := in.card(row, source)
		if err == nil {
			err = cmp.Or(in.checkSlot(&card), taken.add(in.world.Skill(&card), source, character))
		}
		if err != nil {
			return fmt.Errorf("its card %.60q: %w", source.Skill, err)
		}
		in.timeline = append(in.timeline, card)
	}
	in.world.SetCards(row, in.timeline)
	return nil
}

func (in *importer) card(row int32, source *Card) (components.Card, error) {
	skill := in.world.Book.Skill(source.Skill)
	if skill == nil {
		return components.Card{}, errors.New("unknown skill")
	}
	locked, err := in.point(source.Q, source.R)
	card := components.Card{
		Owner: row, Target: in.world.Row(components.CharacterID(source.Target)), Locked: locked,
		Skill: skill.Index, Slot: source.Slot, Wait: uint16(source.Wait), Start: uint8(source.Start), Commanded: source.Commanded, AtHex: source.AtHex,
	}
	if err := cmp.Or(
		err, within("its slot", source.Slot, 0, int32(in.world.List(row).NextID)-1),
		within("its start", source.Start, 0, limit.Beats-int32(skill.Beats)), checkWait(skill, source),
	); err != nil {
		return card, err
	}
	return card, in.checkAim(skill, source, &card)
}

// checkWait lets a wind-up outlast its skill's tick_cost, which a reload may have lowered.
func checkWait(skill *rules.Skill, card *Card) error {
	switch {
	case card.Commanded && skill.Formulas.TickCost.Formula != nil:
		return within("its wait", card.Wait, 0, limit.Ticks)
	case card.Commanded && skill.Action == rules.Move && !skill.Timed: // A slow step takes longer.
		wait := int32(rules.Whole(skill.Formulas.TickCost.Constant))
		return within("its wait", card.Wait, wait, min(limit.Cost*(wait+1)-1, limit.Ticks))
	case card.Commanded:
		wait := int32(rules.Whole(skill.Formulas.TickCost.Constant))
		return within("its wait", card.Wait, wait, wait)
	case skill.Timed:
		return errors.New("a timed skill can't be winding up")
	default:
		return within("its wait", card.Wait, 0, limit.Ticks-1)
	}
}

// checkAim allows a blocked hex, since a wall may have been built on it since it was locked.
func (in *importer) checkAim(skill *rules.Skill, source *Card, card *components.Card) error {
	switch {
	case source.Target != 0 && card.Target == ecs.None:
		return fmt.Errorf("its target %d is not a living character", source.Target)
	case source.AtHex && (source.Target != 0 || skill.Duels || skill.Action == rules.Guard):
		return errors.New("it can't be aimed at a hex")
	case skill.Action == rules.Guard && card.Target != card.Owner:
		return errors.New("a guard takes only its owner")
	case skill.Duels && card.Target == card.Owner:
		return errors.New("it can't be aimed at its owner")
	case skill.Action == rules.Move && in.world.At(card.Owner).Distance(card.Locked) > limit.Distance:
		return fmt.Errorf("%v is further than any move goes", card.Locked.Hex())
	}
	return nil
}

// checkSlot lets a card outlive its slot, since an edit leaves the timeline alone.
func (in *importer) checkSlot(card *components.Card) error {
	list := in.world.List(card.Owner)
	if place := list.Find(int(card.Slot)); place >= 0 && list.Slots[place].Skill.Index != card.Skill {
		return fmt.Errorf("slot %d holds another skill", card.Slot)
	}
	if slices.ContainsFunc(in.timeline, func(other components.Card) bool {
		return other.Slot == card.Slot && (card.Slot != 0 || other.Skill == card.Skill)
	}) {
		return fmt.Errorf("slot %d is played twice", card.Slot)
	}
	return nil
}

// room is what the cards of a timeline have taken so far.
type room struct {
	cells   uint64
	start   int32
	stamina components.Fixed
	travels bool
}

func (r *room) add(skill *rules.Skill, card *Card, owner *Character) error {
	cells := skill.Cells << card.Start
	if card.Commanded {
		r.stamina += components.Fixed(skill.Stamina)
	}
	switch {
	case !card.Commanded && len(owner.Cards) > 1:
		return errors.New("a wind-up must be alone on its timeline")
	case card.Start < r.start:
		return errors.New("it is out of timeline order")
	case cells&r.cells != 0:
		return errors.New("it overlaps another card on one channel")
	case skill.Travels && r.travels:
		return errors.New("a timeline holds one move or charge at most")
	case r.stamina > owner.Stamina:
		return fmt.Errorf("the commanded cards cost %v stamina, and there is %v", r.stamina, owner.Stamina)
	}
	r.cells, r.start, r.travels = r.cells|cells, card.Start, r.travels || skill.Travels
	return nil
}
