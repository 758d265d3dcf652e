package view

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// A view is close, and shows each character in full, from this scale and up to this many characters.
const (
	closeScale = 16
	mostPieces = 2_500
)

// Board is what the viewport shows: dots from afar, and everything else from close by.
type Board struct {
	// Dots has four numbers for each character: q, r, its faction's place in the list, and its HP in
	// tenths of its maximum, plus 100 if it has just been struck.
	Dots  []int `json:"dots,omitempty"`
	Grain int   `json:"grain"` // hexes across that one dot stands for

	Pieces      []Piece  `json:"pieces,omitempty"`
	Intents     []Intent `json:"intents,omitempty"`
	Marks       []Mark   `json:"marks,omitempty"`
	Engagements []Link   `json:"engagements,omitempty"`
}

// Piece is a character on the board.
type Piece struct {
	playback.Member
	At         hex.Hex          `json:"at"`
	From       *hex.Hex         `json:"from,omitempty"` // if it moved in the last tick
	HP         int              `json:"hp"`
	MaxHP      int              `json:"max_hp"`
	Stamina    components.Fixed `json:"stamina"`
	MaxStamina components.Fixed `json:"max_stamina"`
	Conditions []string         `json:"conditions,omitempty"`
	Player     bool             `json:"player,omitempty"`

	Stacks    map[string]int       `json:"stacks,omitempty"` // of the conditions that it has several of
	Resources []sim.Resource       `json:"resources,omitempty"`
	Facing    components.Direction `json:"facing,omitempty"`
	Squad     string               `json:"squad,omitempty"`
}

// Intent is a card that is winding up, or is about to be played.
type Intent struct {
	Owner  components.CharacterID `json:"owner"`
	Action components.Action      `json:"action"`
	From   hex.Hex                `json:"from"`
	To     hex.Hex                `json:"to"`
	Aim    *hex.Hex               `json:"aim,omitempty"` // where the target of a move stands
	Left   int                    `json:"left"`          // ticks until it acts; 0 is the coming one
}

// Mark is something that happened on a hex in the last tick.
type Mark struct {
	Kind    string         `json:"kind"`              // damage, healing, failed, whiff, interrupted or death
	Outcome string         `json:"outcome,omitempty"` // of an attack that failed
	At      hex.Hex        `json:"at"`
	Amount  int            `json:"amount,omitempty"`
	Blow    *playback.Blow `json:"blow,omitempty"`
}

// Link is an engagement on the board.
type Link struct {
	From  hex.Hex          `json:"from"`
	To    hex.Hex          `json:"to"`
	Range components.Range `json:"range"`
}

// DrawBoard returns what a viewport shows of the battle at a cursor.
func DrawBoard(cursor *playback.Cursor, viewport Viewport) (Board, error) {
	var seen []dot
	places := factionPlaces(cursor.Battle)
	for character := range cursor.Battle.Characters() {
		if viewport.has(character.At) {
			tenths := int((int64(character.HP)*10 + int64(character.MaxHP) - 1) / int64(max(character.MaxHP, 1)))
			seen = append(seen, dot{character.ID, character.At, places[character.Faction], tenths})
		}
	}
	if viewport.Scale < closeScale || len(seen) > mostPieces {
		return drawDistant(cursor, seen), nil
	}
	closeUp := closeUp{cursor: cursor, viewport: viewport, skills: newSkillCache(cursor.Battle)}
	closeUp.addPieces(seen)
	closeUp.addMarks()
	err := closeUp.addIntents(seen)
	return closeUp.Board, err
}

type dot struct {
	id              components.CharacterID
	at              hex.Hex
	faction, tenths int
}

func factionPlaces(battle *sim.Battle) map[string]int {
	places := map[string]int{}
	for faction := range battle.Factions() {
		places[faction.Name] = len(places)
	}
	return places
}

func drawDistant(cursor *playback.Cursor, seen []dot) Board {
	struck := map[components.CharacterID]int{}
	for index := range cursor.Events {
		if event := &cursor.Events[index]; event.Damage > 0 {
			struck[event.Target] = 100
		}
	}
	seen, grain := sample(seen, func(one dot) hex.Hex { return one.at })
	board := Board{Grain: grain, Dots: make([]int, 0, 4*len(seen))}
	for _, one := range seen {
		board.Dots = append(board.Dots, one.at.Q, one.at.R, one.faction, one.tenths+struck[one.id])
	}
	return board
}

type closeUp struct {
	Board
	cursor   *playback.Cursor
	viewport Viewport
	skills   skillCache
}

func (c *closeUp) addPieces(seen []dot) {
	battle := c.cursor.Battle
	origins := map[components.CharacterID]*hex.Hex{}
	for _, event := range slices.Backward(c.cursor.Events) {
		switch event.Type {
		case sim.EventPush:
			origins[event.Target] = content.Ref(event.From)
		case sim.EventMove, sim.EventCharge, sim.EventJump:
			origins[event.Source] = content.Ref(event.From)
		default:
		}
	}
	for _, one := range seen {
		piece := pieceOf(c.cursor, one.id)
		piece.From = origins[one.id]
		c.Pieces = append(c.Pieces, piece)
		for engagement := range battle.EngagementsOf(one.id) {
			if opponent, _ := battle.Character(engagement.B); one.id < opponent.ID {
				c.Engagements = append(c.Engagements, Link{From: one.at, To: opponent.At, Range: engagement.Range})
			}
		}
	}
}

func pieceOf(cursor *playback.Cursor, id components.CharacterID) Piece {
	battle := cursor.Battle
	character, _ := battle.Character(id)
	squad, _ := battle.SquadOf(id)
	stacks := maps.Collect(battle.PassivesOf(id))
	for stored := range battle.StoredConditionsOf(id) {
		stacks[stored.Condition] += max(stored.Stacks, 1)
	}
	maps.DeleteFunc(stacks, func(_ string, count int) bool { return count < 2 })
	return Piece{
		Stacks: stacks, Resources: slices.Collect(battle.ResourcesOf(id)), Facing: battle.FacingOf(id), Squad: squad.Name,
		Member: cursor.Cast.Member(id), At: character.At, HP: character.HP, MaxHP: character.MaxHP,
		Stamina: character.Stamina, MaxStamina: character.MaxStamina,
		Conditions: slices.Collect(cursor.Battle.ConditionsOf(id)),
		Player:     character.Control == components.ControlPlayer,
	}
}

func (c *closeUp) addIntents(seen []dot) error {
	coming, err := c.cursor.Coming()
	if err != nil || c.cursor.Ended() {
		return err
	}
	inView := make(map[components.CharacterID]bool, len(seen))
	for _, one := range seen {
		inView[one.id] = true
		for card := range c.cursor.Battle.CardsOf(one.id) {
			if !card.Commanded { // Those are among the coming events.
				c.addIntent(card)
			}
		}
	}
	for index := range coming {
		if inView[coming[index].Source] {
			c.addIntent(c.skills.cardOf(coming[index]))
		}
	}
	return nil
}

func (c *closeUp) addIntent(card sim.Card) {
	battle := c.cursor.Battle
	owner, _ := battle.Character(card.Owner)
	intent := Intent{Owner: card.Owner, Action: card.Action, From: owner.At, To: card.At, Left: card.Due - battle.Tick()}
	if target, alive := battle.Character(card.Target); alive && card.Action == components.ActionMove {
		intent.Aim = &target.At
	}
	if card.Action != components.ActionManoeuvre {
		c.Intents = append(c.Intents, intent)
	}
}

func (c *closeUp) addMarks() {
	tick := c.cursor.Battle.Tick() - 1
	fallen := map[components.CharacterID]hex.Hex{}
	for index := range c.cursor.Events {
		if event := &c.cursor.Events[index]; event.Type == sim.EventDeath || event.Type == sim.EventLeave {
			fallen[event.Source] = event.From
		}
	}
	for index := range c.cursor.Events {
		event := &c.cursor.Events[index]
		mark, on := markOf(event)
		if mark.Kind == "" {
			continue
		}
		// A mark follows a character that has been pushed since.
		if character, alive := c.cursor.Battle.Character(on); alive {
			mark.At = character.At
		} else if at, fell := fallen[on]; fell {
			mark.At = at
		}
		if c.viewport.has(mark.At) {
			mark.Blow = playback.BlowOf(tick, *event)
			c.Marks = append(c.Marks, mark)
		}
	}
}

// markOf returns an event's mark, if it has one, and the character that it is on.
func markOf(event *sim.Event) (Mark, components.CharacterID) {
	on := event.Target
	if event.Type == sim.EventPulse {
		on = event.Source
	}
	switch {
	case event.Type == sim.EventAbsorb: // The blow has it already.
		return Mark{}, 0
	case event.Type == sim.EventAttack && event.Outcome != "hit":
		return Mark{Kind: "failed", Outcome: event.Outcome, At: event.To}, on
	case event.Type == sim.EventAttack || event.Damage > 0:
		return Mark{Kind: "damage", At: event.To, Amount: event.Damage}, on
	case event.Healing > 0:
		return Mark{Kind: "healing", At: event.To, Amount: event.Healing}, on
	case event.Type == sim.EventInterrupt && event.Cancelled > 0:
		return Mark{Kind: "interrupted", At: event.To}, on
	case event.Type == sim.EventWhiff:
		return Mark{Kind: "whiff", At: event.To}, 0
	case event.Type == sim.EventDeath:
		return Mark{Kind: "death", At: event.From}, 0
	default:
		return Mark{}, 0
	}
}
