package view

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// beats is the number of beats in a tick.
const beats = int(components.One / components.Beat)

// Timeline is one character's cards in the last tick and the coming one.
type Timeline struct {
	Who    playback.Member `json:"who"`
	Last   []Card          `json:"last"`
	Coming []Card          `json:"coming"`
}

// Card is a card as a timeline draws it.
type Card struct {
	Skill     string               `json:"skill"`
	Action    components.Action    `json:"action"`
	Channels  []components.Channel `json:"channels,omitempty"` // none is all of them
	Start     int                  `json:"start"`
	End       int                  `json:"end"`
	Left      int                  `json:"left"` // ticks of wind-up after this one
	Target    string               `json:"target,omitempty"`
	Commanded bool                 `json:"commanded,omitempty"`
	Result    *Mark                `json:"result,omitempty"` // the first of the results
	Results   []Mark               `json:"results,omitempty"`
}

// skillCache saves copying a definition for every card.
type skillCache struct {
	set   *content.Set
	known map[string]*content.Skill
}

func newSkillCache(battle *sim.Battle) skillCache {
	return skillCache{set: battle.Content(), known: map[string]*content.Skill{}}
}

func (s skillCache) skill(id string) *content.Skill {
	if s.known[id] == nil {
		skill, _ := s.set.Skill(id)
		s.known[id] = &skill
	}
	return s.known[id]
}

// cardOf returns the card of a card_played event.
func (s skillCache) cardOf(event sim.Event) sim.Card {
	skill := s.skill(event.Skill)
	card := sim.Card{
		Owner: event.Source, Skill: event.Skill, Action: skill.Action, Slot: event.Slot,
		Target: event.Target, At: event.To, Due: event.Due, Start: event.Beat, End: beats,
	}
	if skill.Time > 0 {
		card.End = event.Beat + int(skill.Time/components.Beat)
	}
	return card
}

// played returns a character's cards in one tick: those it held, and those of the tick's events.
func (s skillCache) played(id components.CharacterID, held []sim.Card, events []sim.Event) []sim.Card {
	var cards []sim.Card
	for _, card := range held {
		if card.Owner == id && !card.Commanded {
			cards = append(cards, card)
		}
	}
	for index := range events {
		if event := &events[index]; event.Source == id && event.Type == sim.EventCardPlayed {
			cards = append(cards, s.cardOf(*event))
		}
	}
	return cards
}

func (f *focusing) timeline(id components.CharacterID) Timeline {
	battle := f.cursor.Battle
	timeline := Timeline{Who: f.cursor.Cast.Member(id), Last: []Card{}, Coming: []Card{}}
	for _, card := range f.lastCards(id) {
		drawn := f.draw(card, battle.Tick()-1)
		if drawn.Results = f.resultsOf(card); drawn.Results != nil {
			drawn.Result = &drawn.Results[0]
		}
		timeline.Last = append(timeline.Last, drawn)
	}
	for _, card := range f.comingCards(id) {
		for own := range battle.CardsOf(id) {
			card.Commanded = card.Commanded || own.Commanded
		}
		timeline.Coming = append(timeline.Coming, f.draw(card, battle.Tick()))
	}
	return timeline
}

func (f *focusing) lastCards(id components.CharacterID) []sim.Card {
	return f.skills.played(id, f.cursor.Held, f.cursor.Events)
}

func (f *focusing) comingCards(id components.CharacterID) []sim.Card {
	if f.cursor.Ended() {
		return nil
	}
	var held []sim.Card
	for card := range f.cursor.Battle.CardsOf(id) {
		held = append(held, card)
	}
	return f.skills.played(id, held, f.coming)
}

func (f *focusing) draw(card sim.Card, tick int) Card {
	drawn := Card{
		Skill: card.Skill, Action: card.Action, Channels: f.skills.skill(card.Skill).Channels,
		Start: card.Start, End: card.End, Left: card.Due - tick, Commanded: card.Commanded,
	}
	if card.Target != 0 && card.Target != card.Owner {
		drawn.Target = f.cursor.Cast.Member(card.Target).Label
	}
	return drawn
}

// resultsOf returns what came of a card in the last tick: a mark for each blow on each victim.
func (f *focusing) resultsOf(card sim.Card) (marks []Mark) {
	for index := range f.cursor.Events {
		event := &f.cursor.Events[index]
		if event.Source != card.Owner || event.Skill != card.Skill || event.Cause != "" || event.Wave == 0 && event.Beat != card.Start {
			continue
		}
		if mark, _ := markOf(event); mark.Kind != "" {
			mark.Blow = playback.BlowOf(f.cursor.Battle.Tick()-1, *event)
			marks = append(marks, mark)
		}
	}
	return marks
}
